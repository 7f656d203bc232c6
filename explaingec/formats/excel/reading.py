"""The pairs in a workbook."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import combinations, islice

from explaingec.errors import InputError
from explaingec.formats.columns import Wanted, key
from explaingec.formats.excel.package import Package, Sheet, SheetRow
from explaingec.formats.files import File, fault, open_bytes
from explaingec.formats.headers import (
    Cells,
    Header,
    Record,
    find_header,
    is_pair,
    likeliest_header,
    table_rows,
)
from explaingec.formats.rows import Row
from explaingec.formats.text import HEAD

_COMPARED_CELLS = 6
_NO_VALUE = (
    "a text is a formula with no value or a failed one. If it starts with = + - or @, type ' "
    "before it; then save the file from your spreadsheet."
)


def read_workbook(
    path: File, wanted: Wanted, sheets: Sequence[str], tell: Callable[[str], None]
) -> Iterator[Row]:
    """The visible rows and columns of these sheets, or else of every visible table of texts."""
    with open_bytes(path) as stream:
        try:
            yield from _rows(Package(stream, str(path)), path, wanted, sheets, tell)
        except InputError:
            raise
        except Exception as error:  # A damaged file can fail anywhere, in any way.
            raise InputError(
                f"{path} cannot be read as an Excel workbook ({error}). Open it in your "
                "spreadsheet, and save it as .xlsx without a password, or as CSV UTF-8."
            ) from error


def _rows(
    book: Package, path: File, wanted: Wanted, names: Sequence[str], tell: Callable[[str], None]
) -> Iterator[Row]:
    visible = [sheet for sheet in book.sheets if sheet.is_visible]
    chosen = _named(book.sheets, names, path) or visible
    places = {s: f"{path}, sheet {s.name}" if len(visible) > 1 or names else path for s in chosen}
    heads = {sheet: _head(book.rows(sheet)) for sheet in chosen}
    headers = {s: header for s in chosen if (header := find_header(heads[s], wanted))}
    if not all(wanted.found_in(header.titles) for header in headers.values()) and len(chosen) > 1:
        # A number fits any table, so its cells have to show that it is one of texts.
        headers = {s: header for s, header in headers.items() if _holds_texts(heads[s], wanted)}
    others = [sheet for sheet in chosen if sheet not in headers]
    amiss = [sheet for sheet in others if names or _holds_texts(heads[sheet], wanted)]
    if amiss or not headers:
        sheet = (amiss or [s for s in others if heads[s]] or others)[0]
        error = wanted.missing(places[sheet], *likeliest_header(heads[sheet], wanted))
        advice = " Or name the sheets to read with --sheet." * bool(headers)
        if any(row.is_hidden or row.hidden for row in islice(book.rows(sheet), HEAD)):
            advice += " Hidden rows and columns are not read."
        raise InputError(f"{error}{advice}")
    if passed := [sheet.name for sheet in others if heads[sheet]]:
        tell(f"{path}: sheets skipped, as they hold no table of texts: {', '.join(passed)}.")
    unread = _Unread(0 if names else len(book.sheets) - len(visible))
    for sheet, header in headers.items():
        records = _records(unread.shown(book.rows(sheet), sheet), header, places[sheet])
        extra = {"sheet": sheet.name} if len(headers) > 1 else {}
        yield from table_rows(places[sheet], header, records, extra)
    if counts := str(unread):
        tell(f"{path}: skipped as hidden: {counts}.")


class _Unread:
    """How much is hidden."""

    def __init__(self, sheets: int) -> None:
        self._sheets, self._rows = sheets, 0
        self._columns: set[tuple[Sheet, int]] = set()

    def shown(self, rows: Iterable[SheetRow], sheet: Sheet) -> Iterator[SheetRow]:
        for row in rows:
            self._rows += row.is_hidden
            self._columns.update((sheet, at) for at in row.hidden)
            if not row.is_hidden:
                yield row

    def __str__(self) -> str:
        counts = {"row": self._rows, "column": len(self._columns), "sheet": self._sheets}
        return ", ".join(f"{n:,} {name}{'s' * (n > 1)}" for name, n in counts.items() if n)


def _named(sheets: Sequence[Sheet], names: Sequence[str], path: File) -> list[Sheet]:
    known = {key(sheet.name): sheet for sheet in sheets}
    for name in names:
        if key(name) not in known:
            choices = ", ".join(sheet.name for sheet in sheets)
            raise InputError(f"{path} has no sheet {name!r}. Choose from: {choices}.")
    return list(dict.fromkeys(known[key(name)] for name in names))


def _head(rows: Iterator[SheetRow]) -> list[Cells]:
    shown = islice((row for row in rows if row.cells and not row.is_hidden), HEAD)
    return [(row.number, _filled(row, max(row.cells) + 1)) for row in shown]


def _filled(row: SheetRow, width: int) -> list[str]:
    cells = [""] * width
    for at, text in row.cells.items():
        if at < width:
            cells[at] = text
    return cells


def _holds_texts(head: Sequence[Cells], wanted: Wanted) -> bool:
    """Whether a row has a text beside its correction, or words stand under nearly right names."""
    for index, (_, cells) in enumerate(head):
        longest = sorted(cells, key=len)[-_COMPARED_CELLS:]
        if any(is_pair(*two) for two in combinations(longest, 2)):
            return True
        keys = [key(cell[:40]) for cell in cells]
        near = [get_close_matches(key(name), set(keys), 1, 0.7) for name in wanted.names]
        places = {keys.index(found[0]) for found in near if found}
        for _, below in head[index + 1 :] if places else ():
            texts = {at for at, text in enumerate(below) if any(map(str.isalpha, text))}
            phrases = {at for at in texts if " " in below[at].strip()}
            if places <= texts and (len(places) > 1 or (places <= phrases and len(phrases) > 1)):
                return True
    return False


def _records(rows: Iterable[SheetRow], header: Header, path: File) -> Iterator[Record]:
    for row in rows:
        if row.number > header.line:
            is_broken = not row.failed.isdisjoint(header.places)
            cells = _filled(row, min(len(header.titles), max(*header.places, *row.cells) + 1))
            yield row.number, fault(path, row.number, _NO_VALUE) if is_broken else cells
