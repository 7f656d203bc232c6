"""Text files that are paired essay by essay, and not line by line."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from explaingec.errors import InputError
from explaingec.formats.files import File, check_one_stream, fault, name_of
from explaingec.formats.folders import is_word
from explaingec.formats.rows import Row, rows_of
from explaingec.formats.text import read_lines

# The layout of the MultiGEC corpora.
_HEADING = re.compile(r"###\s*essay_id\s*=\s*(\S.*)")

_Essay = tuple[str, int, str]
"""Its name, the line of its heading, and its text."""


def read_whole(paths: Sequence[File], encoding: str) -> Iterator[Row]:
    """Each file as one text: a source and its corrections, or many sources and then their twins."""
    check_one_stream(paths)
    half, names = len(paths) // 2, [Path(path).name for path in paths]
    twins = dict(zip(names[half:], paths[half:], strict=True))
    if len(twins) > 1 and sorted(names[:half]) == sorted(names[half:]) == sorted(twins):
        groups = [
            ([paths[at], twins[name]], {"file": name}) for at, name in enumerate(names[:half])
        ]
    else:
        groups = [(list(paths), {})]
    for files, columns in groups:
        texts = [whole_text(path, encoding) for path in files]
        for row, path in zip(rows_of(files[0], 1, texts, columns), files[1:], strict=True):
            yield row._replace(corrected_in=name_of(path))


def whole_text(path: File, encoding: str) -> str:
    """The text of a file. That of a Word document has any tracked changes accepted."""
    if not is_word(path):
        return "\n".join(read_lines(path, encoding))
    from explaingec.formats.word.package import open_document
    from explaingec.formats.word.tracked import Essay

    return Essay(open_document(path).element.body).correction


def has_headings(head: Sequence[str]) -> bool:
    """Whether a file's first lines open an essay with its ``### essay_id = NAME``."""
    return bool(_HEADING.match("".join(head).lstrip()))


def read_essays(paths: Sequence[File], lines: Sequence[Iterator[str]]) -> Iterator[Row]:
    """The essays of the first file, each with the text under its name in the others, if any."""
    corrected = [
        {name: (line, text) for name, line, text in _essays(*file)}
        for file in zip(paths[1:], lines[1:], strict=True)
    ]
    for name, line, source in _essays(paths[0], lines[0]):
        texts = [source, *(essays.pop(name, (0, ""))[1] for essays in corrected)]
        yield from rows_of(paths[0], line, texts, {"essay_id": name})
    for path, essays in zip(paths[1:], corrected, strict=True):
        for name, (line, _) in essays.items():
            cause = f'{name_of(paths[0])} has no essay "{name[:40]}". Check the files and the id.'
            raise fault(path, line, cause)


def _essays(path: File, lines: Iterator[str]) -> Iterator[_Essay]:
    name, start, text, names = "", 0, list[str](), set[str]()
    for number, line in enumerate(lines, 1):
        if heading := _HEADING.match(line):
            if name:
                yield name, start, "\n".join(text).strip("\n")
            name, start, text = heading[1].strip(), number, []
            if name in names:
                raise fault(path, number, f'a second essay has the id "{name[:40]}". Rename it.')
            names.add(name)
        elif name:
            text.append(line)
        elif line.strip():
            raise fault(path, number, 'expected "### essay_id = ...", as the first file has.')
    if not name:
        raise InputError(f"{name_of(path)} has no essays. Check the path, and that it was saved.")
    yield name, start, "\n".join(text).strip("\n")
