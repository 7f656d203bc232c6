"""Writing a workbook in which every text stays text."""

import re
from collections.abc import Iterable, Mapping
from contextlib import closing
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from explaingec.errors import InputError
from explaingec.formats.excel.package import MAX_COLUMNS, MAX_ROWS
from explaingec.formats.sheets import cell_text, guarded

_LONGEST_CELL = 32_767
_EXACT_NUMBERS = 10**15
# What XML cannot hold, and the start of what would be read as the escape for it.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_WIDTHS = {"source": 50, "correction": 50, "message": 70, "lesson": 26, "rule": 26, "type": 22}
_WIDTH = 14
_REMEDY = "Write .csv or .jsonl instead."


def write_workbook(records: Iterable[Mapping[str, Any]], out: IO[bytes]) -> None:
    """One sheet: a header that stays in view, then the records, which all have the same keys."""
    book = Workbook(write_only=True)
    with closing(book.create_sheet("explaingec")) as sheet:
        for number, record in enumerate(records, 2):
            if number > MAX_ROWS or len(record) > MAX_COLUMNS:
                limits = f"{MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns"
                raise InputError(f"A sheet holds {limits}, and this table has more. {_REMEDY}")
            if number == 2:
                _start(sheet, list(record))
            sheet.append([_cell(sheet, value, number) for value in record.values()])
    book.save(out)


def _start(sheet: Any, titles: list[str]) -> None:
    sheet.freeze_panes = "A2"
    cells = [_cell(sheet, title or " ", 1) for title in titles]
    for at, (title, cell) in enumerate(zip(titles, cells, strict=True), 1):
        sheet.column_dimensions[get_column_letter(at)].width = _WIDTHS.get(title, _WIDTH)
        cell.font = Font(bold=True)
    sheet.append(cells)


def _cell(sheet: Any, value: Any, row: int) -> Any:
    if isinstance(value, int | float) and abs(value) < _EXACT_NUMBERS:
        return value
    text = _UNWRITABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", cell_text(value))
    if len(text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        raise InputError(
            f"A workbook's cell holds {_LONGEST_CELL:,} characters, and row {row} of the output "
            f'needs more, for "{text[:30]}…". {_REMEDY}'
        )
    if not text:
        return None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # openpyxl takes "=1" for a formula, and "#N/A" for an error.
    if guarded(text) != text:
        cell.quotePrefix = True  # It then stays text when the cell is edited.
    return cell
