"""The rule book, which is installed as `explaingec.book`. README.md says how to read it."""
