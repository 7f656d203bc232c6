"""Pairs that are whole documents: marked Word essays, and folders of essays."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from explaingec.errors import InputError
from explaingec.formats.columns import key
from explaingec.formats.essays import whole_text
from explaingec.formats.files import File
from explaingec.formats.folders import WORD, essays_in, is_folder, is_lock, listed, partners
from explaingec.formats.rows import Row, bad_row

_Tell = Callable[[str], None]


def read_marked(paths: Sequence[File], authors: Sequence[str], tell: _Tell) -> Iterator[Row]:
    """A row for each of these Word files, or each in this folder: its changes rejected and made."""
    from explaingec.formats.word.package import open_document
    from explaingec.formats.word.tracked import Essay, has_changes_elsewhere

    folder = paths[0] if is_folder(paths[0]) else None
    files = essays_in(folder, [WORD], tell) if folder else [p for p in paths if not is_lock(p)]
    if not files:
        raise InputError(f"{paths[0]} is Word's lock file. Give the essay, whose name has no ~$.")
    people: dict[str, None] = {}
    unseen = {key(name): name for name in authors}
    unchanged, shared, partly, held = list[File](), list[str](), list[File](), list[Row]()
    for path in files:
        columns = _columns(path, folder)
        try:
            document = open_document(path)
        except InputError as error:
            held.append(bad_row(path, 0, error)._replace(columns=columns))
        else:
            essay = Essay(document.element.body, authors)
            columns["authors"] = "; ".join(essay.authors)
            held.append(Row(str(path), 0, essay.source, essay.correction, columns, is_tracked=True))
            people |= essay.authors
            for name in essay.authors:
                unseen.pop(key(name), None)
            unchanged += [path] * (essay.source == essay.correction)
            shared += [f"{path} ({listed(essay.authors)})"] * (len(essay.authors) > 1)
            partly += [path] * has_changes_elsewhere(document)
        # A mistyped name is refused before any output.
        if not unseen:
            yield from held
            held = []
    if unseen:
        raise InputError(
            f'No tracked change in {listed(paths)} is by "{next(iter(unseen.values()))}". '
            + (f"They are by {listed(people)}. Check --author." if people else "There are none.")
        )
    if shared and not authors:
        tell(
            f"Several people made changes, and all count as the correction: {listed(shared)}. "
            "--author NAME takes only one person's."
        )
    if unchanged:
        whose = f" by {listed(authors)}" if authors else ""
        tell(
            f"No tracked changes{whose} to the text, so no errors are counted: {listed(unchanged)}."
        )
    if partly:
        tell(f"Changes in text boxes, notes, headers or footers are not read: {listed(partly)}.")


def is_marked(path: File) -> bool:
    """Whether a Word file has tracked changes."""
    from explaingec.formats.word.package import open_document
    from explaingec.formats.word.tracked import Essay

    return bool(Essay(open_document(path).element.body).authors)


def read_folders(paths: Sequence[File], encoding: str, tell: _Tell) -> Iterator[Row]:
    """A row for each essay of the first folder that has a partner in the second."""
    if len(paths) != 2 or not all(map(is_folder, paths)):
        raise InputError(
            "Give one folder of marked Word files, or a folder of originals and a folder of "
            f"their corrections, not {listed(paths)}."
        )
    return read_partners(partners(paths[0], paths[1], tell), paths[0], encoding, tell)


def read_partners(
    pairs: Iterable[Sequence[File]], folder: File | None, encoding: str, tell: _Tell
) -> Iterator[Row]:
    """A row for each original and its correction."""
    unchanged = []
    for original, corrected in pairs:
        columns = _columns(original, folder)
        try:
            source, correction = (whole_text(path, encoding) for path in (original, corrected))
        except InputError as error:
            yield bad_row(original, 0, error)._replace(columns=columns)
            continue
        unchanged += [corrected] * (source == correction)
        yield Row(str(original), 0, source, correction, columns, corrected_in=str(corrected))
    if unchanged:
        tell(f"No changes from the original, so no errors are counted: {listed(unchanged)}.")


def _columns(path: File, folder: File | None) -> dict[str, str]:
    below = Path(path).relative_to(folder).parent.parts if folder else ()
    return {"file": Path(path).name, "subfolder": "/".join(below)}
