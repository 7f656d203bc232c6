"""Messages: a case's wording in the reader's language, filled with the learner's own words."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from explaingec.errors import ConfigError
from explaingec.models.packaged import read_table
from explaingec.rules.book import Book
from explaingec.rules.conditions import BadRuleError, unknown
from explaingec.rules.entries import EVIDENCE_SLOT, Finding
from explaingec.rules.loader import SLOT, checked_table, reading
from explaingec.rules.views import Term, View
from explaingec.rules.wordlists import book_folder, flattened, word_lists

BOOK_LANGUAGE = "en"
"""The language in which chapters are written."""
_TABLES = ("frames", "say", "titles", "statements", "meanings")
_SECOND_STOP = re.compile(r'(?<=[.!?]["”])\.$')


@lru_cache(maxsize=4096)
def _pieces(wording: str) -> tuple[tuple[str, ...], ...]:
    """The parts outside and inside quotation marks in turn, each as text and slots in turn."""
    return tuple(tuple(SLOT.split(part)) for part in re.split('"([^"]*)"', wording))


def fill(wording: str, values: Mapping[str, str]) -> str:
    """The wording, with curly marks round any quotation that holds a straight one."""
    parts = []
    for number, pieces in enumerate(_pieces(wording)):
        part = "".join([values[piece] if at % 2 else piece for at, piece in enumerate(pieces)])
        parts.append(part if not number % 2 else f"“{part}”" if '"' in part else f'"{part}"')
    text = "".join(parts)
    return _SECOND_STOP.sub("", text) if wording.endswith('}".') else text


def message_languages(lang: str) -> list[str]:
    """The languages in which the book of `lang` can speak."""
    return sorted({BOOK_LANGUAGE, *(path.stem for path in book_folder(lang).glob("say/*.toml"))})


def translation(lang: str, code: str) -> Mapping[str, Any]:
    """The tables of say/CODE.toml; none for a language that only a pack gives."""
    # The English frames are the same for every book, so they stand once, in the English one.
    folder = book_folder(BOOK_LANGUAGE if code == BOOK_LANGUAGE else lang)
    return read_table(folder / "say" / f"{code}.toml") if code in message_languages(lang) else {}


class Wordings:
    """What a book says in one language. What a pack's translation lacks is said in English."""

    def __init__(self, book: Book, code: str) -> None:
        lang = book.grammar.lang
        known = {*message_languages(lang), *(c for pack in book.packs for c in pack.translations)}
        if not isinstance(code, str) or code not in known:
            raise ConfigError(
                f"message_lang must be one of {', '.join(sorted(known))}, not {code!r}."
            )
        self.book = book
        self._lists = word_lists(lang)
        self._texts: dict[str, dict[str, str]] = {name: {} for name in _TABLES}
        for tables in (translation(lang, BOOK_LANGUAGE), translation(lang, code)):
            for name, table in tables.items():
                self._texts[name] |= flattened(table)
        for pack in book.packs:
            with reading(pack.path, f"translation.{code}"):
                self._add(pack.translations.get(code, {}))

    def title(self, name: str) -> str:
        """What a teacher calls a rule, a lesson or a type. One that is unknown keeps its name."""
        entry = self.book.rules.get(name) or self.book.lessons.get(name)
        return self._texts["titles"].get(name) or (entry.title if entry else name)

    def statement(self, rule: str) -> str:
        """The rule in a sentence."""
        return self._texts["statements"].get(rule) or self.book.rules[rule].statement

    def reason(self, finding: Finding) -> tuple[str, dict[str, str]]:
        """The message of a case that holds, and the words that fill it."""
        wording = self._texts["say"].get(finding.case.name) or finding.case.say
        values = {
            slot: self._quoted(
                finding.view,
                finding.evidence if slot == EVIDENCE_SLOT else getattr(finding.view, slot),
            )
            for slot in finding.case.slots
        }
        return fill(wording, values), values

    def frame(self, name: str, **values: str) -> str:
        """One of the sentences that belong to no rule."""
        return fill(self._texts["frames"][name], values)

    def _quoted(self, view: View, value: object) -> str:
        if not isinstance(value, Term):
            return view.quoted(value)
        if text := self._texts["meanings"].get(".".join((value.table, *value.keys))):
            return text
        entry: Any = self._lists.meanings(value.table)
        for key in value.keys:
            entry = entry[key]
        return str(entry)

    def _add(self, tables: object) -> None:
        for name, table in checked_table(tables, dict.fromkeys(_TABLES, dict)).items():
            for key, text in flattened(table).items():
                if not isinstance(text, str) or not text.strip():
                    raise BadRuleError(f"{name}.{key} cannot be {text!r}.")
                if name in ("say", "frames"):
                    self._check_slots(name, key, text)
                self._texts[name][key] = text

    def _check_slots(self, table: str, key: str, text: str) -> None:
        originals = self._texts[table]
        if table == "say":
            if key not in self.book.cases:
                if any(key.partition(".")[0] in pack.off for pack in self.book.packs):
                    return
                raise unknown("wording", key, self.book.cases)
            originals = {key: self.book.cases[key].say}
        elif key not in originals:
            raise unknown("frame", key, originals)
        if extra := set(SLOT.findall(text)) - set(SLOT.findall(originals[key])):
            raise BadRuleError(f"{table}.{key} has the slot {{{min(extra)}}}, which ours lacks.")
