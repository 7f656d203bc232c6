"""The `explaingec` command."""
