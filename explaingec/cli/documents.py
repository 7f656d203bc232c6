"""Writing a Word document or a folder of them, and telling the teacher what to check."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from explaingec.formats.files import STANDARD_STREAM, place
from explaingec.formats.folders import WORD
from explaingec.formats.output import open_binary_output, open_folder
from explaingec.formats.readers import holds_documents
from explaingec.formats.rows import Explained
from explaingec.formats.terminal import in_context
from explaingec.formats.titles import Titles
from explaingec.results import printable

_SUFFIX = re.compile(r"\.[a-z]\w*", re.IGNORECASE)


def names_folder(output: str, files: Sequence[str]) -> bool:
    """Whether the output is a folder: it is one, ends as one, or is a bare name for a class."""
    path = Path(output)
    if output == STANDARD_STREAM or (path.exists() and not path.is_dir()):
        return False
    is_bare = not _SUFFIX.fullmatch(path.suffix)
    return path.is_dir() or output.endswith(("/", "\\")) or (is_bare and holds_documents(files))


def write_documents(
    explained: Iterable[Explained],
    output: str,
    files: Sequence[str],
    titles: Titles,
    authors: Sequence[str],
    show: Sequence[str],
) -> None:
    """Write one document, or one for each pair. Then list the corrections that look wrong."""
    from explaingec.formats.word.writing import Writing, name_in_folder, write_document

    writing, doubts = Writing(titles, authors, show), list[str]()
    pairs = _noting_doubts(explained, doubts)
    if names_folder(output, files) or holds_documents(files):
        if output == STANDARD_STREAM:
            raise click.UsageError("Each essay gets its own document. Name a folder with --output.")
        with open_folder(output, WORD, files) as create:
            for row, result in pairs:
                with create(name_in_folder(row)) as out:
                    write_document([(row, result)], out, writing)
    else:
        with open_binary_output(output, WORD, files) as out:
            write_document(pairs, out, writing)
    if doubts:
        click.echo("Check these corrections. They look wrong, and have no comment:", err=True)
        click.echo("\n".join(doubts), err=True)


def _noting_doubts(explained: Iterable[Explained], doubts: list[str]) -> Iterator[Explained]:
    for row, result in explained:
        for at, explanation in enumerate(result):
            if explanation.verdict == "wrong":
                doubts.append(f"  {printable(place(row.file, row.line))}: {in_context(result, at)}")
                doubts.append(f"    {printable(explanation.message)}")
        yield row, result
