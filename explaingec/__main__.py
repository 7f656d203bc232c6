"""``python -m explaingec``."""

from explaingec.cli import program

if __name__ == "__main__":
    program()
