"""From the files that a user names to rows, whatever their format."""

import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from explaingec.errors import InputError
from explaingec.formats.columns import Wanted
from explaingec.formats.delimited import read_delimited
from explaingec.formats.documents import is_marked, read_folders, read_marked, read_partners
from explaingec.formats.essays import has_headings, read_essays, read_whole
from explaingec.formats.files import File, check_one_stream, fault, name_of
from explaingec.formats.folders import is_folder, is_lock, is_word
from explaingec.formats.jsonl import read_jsonl
from explaingec.formats.line_ids import shared_id, without_ids
from explaingec.formats.m2 import is_m2, m2_rows, read_m2
from explaingec.formats.parallel import read_parallel
from explaingec.formats.rows import Row, bad_row
from explaingec.formats.screening import counting_unwritten, only_related, without_unmarked
from explaingec.formats.text import checked_lines, marked_lines, peek
from explaingec.pipeline.inputs import checked_text

_WORKBOOKS = (".xlsx", ".xlsm")
_JSON = (".jsonl", ".ndjson", ".json")
_UNREADABLE = (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".zip")
_OTHER_DOCUMENTS = (".doc", ".docm", ".dotx", ".odt", ".rtf", ".pages")
_MOST_LATE_COLUMNS = 1000


class Reading(NamedTuple):
    """How to read."""

    encoding: str = "utf-8"
    wanted: Wanted = Wanted()
    sheets: Sequence[str] = ()
    annotator: int | str | None = None
    record_errors: bool = False
    """Whether a bad row is given with its error, in place of raising it."""
    whole: bool = False
    """Whether each text file is one text."""
    empty_correction: str | None = None
    """"deleted" or "unchanged". By default it is an unmarked text, but a sole file's is deleted."""
    allow_unrelated: bool = False
    tell: Callable[[str], None] = lambda _: None
    """Is told what was skipped."""
    authors: Sequence[str] = ()
    """Whose tracked changes are the correction. By default, everyone's."""
    line_ids: bool = False
    """Whether each line of parallel text starts with an id, which is dropped."""


def read_rows(paths: Sequence[File], reading: Reading) -> Iterator[Row]:
    """The pairs of a table, JSON Lines or M2 file, of text or Word files, or of folders."""
    rows, by_line = _rows(paths, reading)
    meaning = reading.empty_correction or ("deleted" if by_line and len(paths) == 2 else None)
    rows = without_unmarked(map(_checked, rows), meaning, by_line, reading.tell)
    rows = rows if reading.record_errors else map(_unless_bad, rows)
    rows = rows if by_line else counting_unwritten(rows, reading.tell)
    yield from rows if reading.allow_unrelated else only_related(rows, list(map(name_of, paths)))


def holds_documents(paths: Sequence[File]) -> bool:
    """Whether these are a class's essays, each a file: folders, or several marked Word files."""
    return any(map(is_folder, paths)) or (len(paths) > 1 and _are_marked(paths))


def _are_marked(paths: Sequence[File]) -> bool:
    """Two Word files are an original and its correction, unless the first has tracked changes."""
    if len(paths) == 1 and is_folder(paths[0]):
        return True
    if not all(is_word(path) and not is_folder(path) for path in paths):
        return False
    return len(paths) != 2 or any(map(is_lock, paths)) or is_marked(paths[0])


def _rows(paths: Sequence[File], reading: Reading) -> tuple[Iterator[Row], bool]:
    """The rows, and whether they are text files paired line by line."""
    is_parallel = len(paths) > 1 and not any(is_word(path) or is_folder(path) for path in paths)
    if reading.line_ids and (reading.whole or not is_parallel):
        raise InputError("--line-ids needs two or more text files, with a sentence on each line.")
    if (len(paths) == 1 or not reading.whole) and _are_marked(paths):
        return read_marked(paths, reading.authors, reading.tell), False
    if reading.authors:
        raise InputError("--author needs a Word file with tracked changes, or one folder of them.")
    if any(map(is_folder, paths)):
        return read_folders(paths, reading.encoding, reading.tell), False
    for path in paths:
        if (suffix := Path(path).suffix.lower()) in _OTHER_DOCUMENTS:
            raise InputError(f"{path}: {suffix} files cannot be read. Save it as .docx.")
    return _texts(paths, reading) if len(paths) > 1 else (_pairs(paths[0], reading), False)


def _checked(row: Row) -> Row:
    try:
        checked_text(row.source, "source")
        checked_text(row.correction, "correction")
    except InputError as error:
        return bad_row(row.file, row.line, fault(row.file, row.line, str(error)))
    return row


def _unless_bad(row: Row) -> Row:
    if row.error:
        raise InputError(row.error)
    return row


def _texts(paths: Sequence[File], reading: Reading) -> tuple[Iterator[Row], bool]:
    """The rows of several text files, and whether they are paired line by line."""
    for path in paths:
        if Path(path).suffix.lower() in (*_WORKBOOKS, *_JSON, *_UNREADABLE, ".csv", ".tsv", ".m2"):
            raise InputError(
                f"Several files are read as parallel text, a sentence a line, and {path} is "
                "not named as plain text. Give it alone, or rename it to .txt."
            )
    if len(paths) == 2 and any(map(is_word, paths)):
        return read_partners([paths], None, reading.encoding, reading.tell), False
    if reading.whole or any(map(is_word, paths)):
        return read_whole(paths, reading.encoding), False
    check_one_stream(paths)
    files = [marked_lines(path, reading.encoding) for path in paths]
    if not reading.line_ids and (found := shared_id(paths, reading.encoding)):
        reading.tell(f'Every line starts with "{found}", which is dropped as an id.')
        reading = reading._replace(line_ids=True)
    files = list(map(without_ids, files)) if reading.line_ids else files
    head, files[0] = peek(files[0])
    if not has_headings(head):
        return read_parallel(paths, files, reading.encoding), True
    lines = [checked_lines(*file, reading.encoding) for file in zip(files, paths, strict=True)]
    return read_essays(paths, lines), False


def _pairs(path: File, reading: Reading) -> Iterator[Row]:
    suffix = Path(path).suffix.lower()
    if reading.whole:
        raise InputError(
            f"--whole needs the file of a text and that of its correction, not {path}."
        )
    if suffix in (*_UNREADABLE, ".gz"):
        raise InputError(f"{path}: {suffix} files cannot be read. Save it as .xlsx or CSV UTF-8.")
    if suffix in _WORKBOOKS:
        from explaingec.formats.excel.reading import read_workbook

        return read_workbook(path, reading.wanted, reading.sheets, reading.tell)
    head, lines = peek(marked_lines(path, reading.encoding))
    if not head:
        raise InputError(f"{name_of(path)} is empty. Check the path, and that it was saved.")
    if is_m2(path, head):
        sentences = read_m2(lines, path, reading.encoding)
        return m2_rows(sentences, path, reading.annotator)
    if suffix in _JSON or "".join(head).lstrip().startswith('{"'):
        return read_jsonl(lines, path, reading.encoding, reading.wanted)
    return read_delimited(lines, path, reading.encoding, reading.wanted)


def with_same_columns(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows, each with every column that any of them has. They wait on disk meanwhile."""
    names: dict[str, None] = {}
    count = widest = 0
    with tempfile.TemporaryFile() as spool:
        for row in rows:
            names |= dict.fromkeys(row.columns)
            widest = max(widest, len(row.columns))
            if len(names) > widest + _MOST_LATE_COLUMNS:
                cause = f"by here the rows differ in over {_MOST_LATE_COLUMNS:,} columns."
                raise fault(row.file, row.line, f"{cause} Give them the same keys, or write jsonl.")
            pickle.dump(row, spool)
            count += 1
        spool.seek(0)
        for _ in range(count):
            row = pickle.load(spool)
            yield row._replace(columns={**names, **row.columns})
