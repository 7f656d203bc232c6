"""A user's pack: new rules, new wordings for ours, rules to switch off, and translations."""

import os
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import rtoml

from explaingec.errors import ConfigError
from explaingec.rules.conditions import BadRuleError, unknown
from explaingec.rules.entries import Chapter, Rule
from explaingec.rules.loader import ChapterReader, checked_table, reading, slots_of
from explaingec.rules.views import Grammar

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
LARGEST_PACK = 5_000_000


class Pack(NamedTuple):
    """A file of the same form as a chapter. It runs no code."""

    path: Path
    signature: str
    chapter: Chapter
    off: Sequence[str]
    wordings: Mapping[str, str]
    """New wordings for cases of the book, by their names."""
    translations: Mapping[str, Any]
    """For each language's code, tables like those of `say/CODE.toml`."""


def pack_paths(packs: Paths) -> list[Path]:
    """The files that the option `packs` names."""
    given = [packs] if isinstance(packs, str | os.PathLike) else packs
    if not isinstance(given, Sequence) or not all(isinstance(p, str | os.PathLike) for p in given):
        raise ConfigError(f"packs must be a list of paths, not {packs!r}.")
    return [Path(path) for path in given]


def read_pack(grammar: Grammar, path: Path, known: Mapping[str, Rule]) -> Pack:
    """The pack in a file, which may reword, replace or switch off the `known` rules."""
    text = _text(path)
    try:
        content = rtoml.loads(text)
    except rtoml.TomlParsingError as error:
        raise ConfigError(f"{path} is not TOML: {error}.") from None
    off, translations = content.pop("off", []), content.pop("translation", {})
    with reading(path, "off"):
        for name in off if isinstance(off, list) else [off]:
            if not isinstance(name, str) or name not in known:
                raise unknown("rule", name, known)
    with reading(path, "translation"):
        codes = translations if isinstance(translations, dict) else ()
        checked_table(translations, dict.fromkeys(codes, dict))
    wordings: dict[str, str] = {}
    for name, entry in list(content.items()):
        if isinstance(entry, dict) and entry.keys() & {"say", "case"} and _only_words(name, entry):
            with reading(path, name):
                if name not in known:
                    raise unknown("rule to reword named", name, known)
                wordings |= _reworded(known[name], content.pop(name))
    chapter = ChapterReader(grammar, path, content, is_pack=True).chapter()
    signature = f"{path.stem}@{zlib.crc32(text.encode()):08x}"
    return Pack(
        path, signature, chapter, off if isinstance(off, list) else [off], wordings, translations
    )


def _text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_PACK + 1)
    except OSError as error:
        raise ConfigError(f"Cannot read the pack {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise ConfigError(f"The pack {path} is not in UTF-8 ({error}). Save it so.") from error
    if len(text) > LARGEST_PACK:
        raise ConfigError(f"{path} has over {LARGEST_PACK:,} characters. Split it into packs.")
    return text


def _only_words(name: str, entry: Mapping[str, Any]) -> bool:
    return entry.keys() <= {"say", "case"} and name not in ("words", "lessons", "plain")


def _reworded(rule: Rule, entry: Mapping[str, Any]) -> dict[str, str]:
    """A rule's own `say` stands for all its cases."""
    checked_table(entry, {"say": str, "case": dict})
    cases = {case.name: case for case in rule.cases}
    wordings = dict.fromkeys(cases, entry["say"]) if "say" in entry else {}
    for part, own in entry.get("case", {}).items():
        if (name := f"{rule.name}.{part}") not in cases:
            raise unknown("case", part, [key.partition(".")[2] for key in cases])
        if "say" not in checked_table(own, {"say": str}):
            raise BadRuleError(f"the case {part!r} has no say.")
        wordings[name] = own["say"]
    for name, wording in wordings.items():
        slots_of(wording, cases[name].view)
    return wordings
