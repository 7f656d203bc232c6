"""The sheets and cells inside an .xlsx file.

openpyxl's streaming reader does not say what is hidden, and builds every missing row and cell, so
a tiny file can take it gigabytes or hours. Here each part is read once, as a stream.
"""

import datetime
import posixpath
import zipfile
from collections.abc import Iterator
from typing import IO, NamedTuple
from xml.parsers import expat

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from explaingec.errors import InputError
from explaingec.formats.files import unpacking_limit

ALWAYS_UNPACKED, MAX_UNPACKED_BYTES = 10_000_000, 1_000_000_000
MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384

_BLOCK = 65_536
_TRUE = ("1", "true")

_Event = tuple[str, dict[str, str] | None, str]
"""An element's name, then its attributes at its start, or None and its last text at its end."""


class Sheet(NamedTuple):
    """A tab of the workbook."""

    name: str
    part: str
    is_visible: bool


class SheetRow(NamedTuple):
    """A row that holds something. Its cells are by column, from 0."""

    number: int
    is_hidden: bool
    cells: dict[int, str]
    hidden: set[int]
    """The hidden columns in which it holds something. They are not among its cells."""
    failed: set[int]
    """The columns in which it has an error, or a formula with no value."""


class Package:
    """An open workbook."""

    def __init__(self, stream: IO[bytes], name: str) -> None:
        self._zip, self._name = zipfile.ZipFile(stream), name
        size = sum(part.file_size for part in self._zip.infolist())
        limit = unpacking_limit(stream.seek(0, 2), ALWAYS_UNPACKED, MAX_UNPACKED_BYTES)
        if size > limit:
            raise InputError(f"{name} unpacks to over {limit:,} bytes. Save it as CSV.")
        book = next(part for kind, part in self._links("").values() if kind == "officeDocument")
        links = self._links(book)
        parts = dict(links.values())
        self.sheets: list[Sheet] = []
        self._epoch = WINDOWS_EPOCH
        for tag, given in self._starts(book):
            if tag == "workbookPr" and given.get("date1904") in _TRUE:
                self._epoch = MAC_EPOCH
            elif tag == "sheet":
                kind, part = links[next(given[name] for name in given if name.endswith(" id"))]
                if kind == "worksheet":
                    is_visible = given.get("state", "visible") == "visible"
                    self.sheets.append(Sheet(given["name"], part, is_visible))
        self._strings = list(self._shared_strings(parts.get("sharedStrings")))
        self._formats = list(self._number_formats(parts.get("styles")))

    def rows(self, sheet: Sheet) -> Iterator[SheetRow]:
        """The rows that hold something."""
        is_hidden = bytearray(MAX_COLUMNS)
        row, column, cell = SheetRow(0, False, {}, set(), set()), -1, dict[str, str]()
        texts: list[str] | None = None
        has_formula = False
        for tag, given, text in self._events(sheet.part):
            if given is None:
                if tag in ("v", "t") and (text or cell.get("t") == "str"):
                    texts = texts or []
                    texts.append(text)
                elif tag == "c" and (texts or has_formula):
                    value = self._value(cell, "".join(texts)) if texts else ""
                    if not texts or cell.get("t") == "e":
                        row.failed.add(column)
                    if value and is_hidden[column]:
                        row.hidden.add(column)
                    elif value:
                        row.cells[column] = value
                elif tag == "row" and (row.cells or row.hidden or row.failed):
                    yield row
            elif tag == "c":
                cell, texts, has_formula = given, None, False
                letters = given.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) - 1 if letters else column + 1
                self._check(sheet, column + 1, MAX_COLUMNS, "column")
            elif tag == "f":
                has_formula = True
            elif tag == "row":
                number, column = int(float(given.get("r", row.number + 1))), -1
                self._check(sheet, number, MAX_ROWS, "row")
                row = SheetRow(number, _is_hidden(given, "ht"), {}, set(), set())
            elif tag == "col" and _is_hidden(given, "width"):
                first, last = int(given["min"]) - 1, min(int(given["max"]), MAX_COLUMNS)
                is_hidden[first:last] = b"\1" * (last - first)

    def _check(self, sheet: Sheet, number: int, most: int, what: str) -> None:
        if number > most:
            raise InputError(
                f"{self._name}, sheet {sheet.name}: there is a {what} {number:,}, and a sheet has "
                f"at most {most:,}. Save it again from your spreadsheet, or as CSV UTF-8."
            )

    def _value(self, cell: dict[str, str], text: str) -> str:
        kind = cell.get("t", "n")
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return str(text in _TRUE)
        if kind != "n":
            return _unescaped(text)
        number = int(text) if text.lstrip("-").isdecimal() else float(text)
        style = int(cell.get("s", 0))
        code = self._formats[style] if style < len(self._formats) else None
        if code is None or not 0 <= number < 2_958_466:  # The last day of the year 9999.
            return str(number)
        moment = from_excel(number, self._epoch, is_timedelta_format(code))
        is_day = isinstance(moment, datetime.datetime) and moment.time() == datetime.time()
        return str(moment).removesuffix(" 00:00:00" * is_day)

    def _shared_strings(self, part: str | None) -> Iterator[str]:
        runs: list[str] = []
        for tag, given, text in self._events(part):
            if given is None and tag == "t":
                runs.append(text)
            elif given is None and tag == "si":
                yield _unescaped("".join(runs))
                runs = []

    def _number_formats(self, part: str | None) -> Iterator[str | None]:
        """For each style of cell, its format if that is of a date or a time."""
        codes, is_of_cells = dict(BUILTIN_FORMATS), False
        for tag, given in self._starts(part):
            if tag == "numFmt":
                codes[int(given["numFmtId"])] = given["formatCode"][:255]
            elif tag.endswith("Xfs"):
                is_of_cells = tag == "cellXfs"
            elif tag == "xf" and is_of_cells:
                code = codes.get(int(given.get("numFmtId", 0)), "")
                yield code if is_date_format(code) else None

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to."""
        folder, name = posixpath.split(part)
        return {
            given["Id"]: (
                posixpath.basename(given["Type"]),
                posixpath.normpath(posixpath.join(folder, given["Target"])).lstrip("/"),
            )
            for tag, given in self._starts(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    def _starts(self, part: str | None) -> Iterator[tuple[str, dict[str, str]]]:
        return ((tag, given) for tag, given, _ in self._events(part) if given is not None)

    def _events(self, part: str | None) -> Iterator[_Event]:
        if part is None:
            return
        events: list[_Event] = []
        text: list[str] = []
        is_read = True

        def note(name: str, given: dict[str, str] | None = None) -> None:
            nonlocal is_read
            tag = name.rpartition(" ")[2]
            if tag == "rPh":  # A guide to pronunciation, and no part of the text.
                is_read = given is None
            elif is_read:
                events.append((tag, given, "".join(text)))
            text.clear()

        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = parser.EndElementHandler = note
        parser.CharacterDataHandler, parser.buffer_text = text.append, True
        parser.EntityDeclHandler = _refuse_entities
        with self._zip.open(part) as stream:
            while block := stream.read(_BLOCK):
                parser.Parse(block)
                yield from events
                events.clear()
        parser.Parse(b"", True)
        yield from events


def _refuse_entities(*_: object) -> None:
    raise ValueError("it declares XML entities")


def _is_hidden(given: dict[str, str], size: str) -> bool:
    return given.get("hidden") in _TRUE or not float(given.get(size, 1))


def _unescaped(text: str) -> str:
    """Excel writes a carriage return, like other control characters, as _x000D_."""
    return unescape(text).replace("\r\n", "\n")
