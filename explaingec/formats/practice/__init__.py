"""Exercises from a class's own errors: a worksheet with its key, and a quiz for Moodle."""

from explaingec.formats.practice.gift import write_gift
from explaingec.formats.practice.sheets import sheets_of
from explaingec.formats.practice.worksheet import write_worksheets

__all__ = ["sheets_of", "write_gift", "write_worksheets"]
