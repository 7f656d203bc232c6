"""The id, such as "s", that starts each line of ARETA's inputs."""

import re
from collections.abc import Iterator, Sequence

from explaingec.formats.files import File, can_reread
from explaingec.formats.text import marked_lines
from explaingec.pipeline.scripts import language_of

_FIRST_WORD = re.compile(r"[^\S\n]*(\S*)[^\S\n]*(.*)", re.DOTALL)
_LATIN = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
_LONGEST_LONE_ID = 3


def without_ids(lines: Iterator[str]) -> Iterator[str]:
    """Each line, less its first word."""
    return (_split(line)[1] for line in lines)


def shared_id(paths: Sequence[File], encoding: str) -> str | None:
    """The Latin word that starts every line of these Arabic files, if one does."""
    if not all(map(can_reread, paths)):
        return None
    found, count, is_arabic = None, 0, False
    for path in paths:
        for word, rest in map(_split, filter(str.strip, marked_lines(path, encoding))):
            found, count, lang = found or word, count + 1, language_of(rest)
            is_arabic = is_arabic or lang == "ar"
            if word != found or not _LATIN.fullmatch(word) or (lang == "en" and not is_arabic):
                return None
    # One sentence may well start with a name, such as Google.
    is_sure = count > len(paths) or len(found or "") <= _LONGEST_LONE_ID
    return found if is_arabic and is_sure else None


def _split(line: str) -> tuple[str, str]:
    match = _FIRST_WORD.match(line)
    assert match is not None
    return match[1], match[2]
