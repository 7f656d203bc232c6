"""The rule book's loader and matcher, and each language's views and facts."""
