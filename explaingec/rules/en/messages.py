"""Filling a lesson's wording with the learner's own words."""

import re
from collections.abc import Sequence

from explaingec.rules.en.change import Change, is_mark
from explaingec.rules.en.findings import Finding, Slot
from explaingec.rules.en.lessons import WORDINGS
from explaingec.rules.en.verbgroups import verb_change
from explaingec.syntax import Word

LONGEST_QUOTE = 80
WIDEST_GAP = 3
_QUOTATION = re.compile('"([^"]*)"')
_SECOND_STOP = re.compile(r'(?<=\w[.!?]["”])\.$')
_NO_QUOTES = str.maketrans("", "", '"“”')


def message(change: Change, lesson: str | None, finding: Finding) -> str:
    """The message of a lesson that holds or, with no lesson, one that says what changed."""
    # A caller's edit may be a few letters, and two accepted forms are whole words.
    slots = _Slots(change, finding, lesson is None and finding.wording != "variant")
    text = slots.fill(WORDINGS[lesson][finding.wording])
    text = _SECOND_STOP.sub("", text)
    has_words = change.old or change.new
    is_whole = len(change.old_tokens) + len(change.new_tokens) == len(change.old) + len(change.new)
    if lesson and has_words and not is_whole and any(change.marks):
        return f"{text} {slots.fill(WORDINGS[None]['marks-too'])}"
    return text


class _Slots(dict[str, str]):
    """Works out only the slots that the wording asks for."""

    def __init__(self, change: Change, finding: Finding, whole: bool) -> None:
        self._change = change
        self._finding = finding
        written = change.edit.original, change.edit.replacement
        quotes_words = (change.old or change.new) and not whole
        self["old"], self["new"] = map(_shortened, change.texts if quotes_words else written)

    def fill(self, wording: str) -> str:
        """The wording, with curly marks round any quotation that holds a straight one."""
        parts = [part.format_map(self) for part in _QUOTATION.split(wording)]
        parts[1::2] = [f"“{part}”" if '"' in part else f'"{part}"' for part in parts[1::2]]
        return "".join(parts)

    def __missing__(self, name: str) -> str:
        change = self._change
        if name in self._finding.slots:
            return self._quote(self._finding.slots[name])
        if name == "evidence":
            return self._quote(self._finding.evidence)
        if name == "verbs":
            view = change.seen_as(verb_change)
            return self._quote(view.group) if view else self["new"]
        if name == "place":
            word = change.previous_token
            return "" if not word or is_mark(word) else f' after "{_shortened(word)}"'
        if name == "change":
            kind = "replace" if self["old"] and self["new"] else "add" if self["new"] else "remove"
            return self.fill(WORDINGS[None][kind])
        raise KeyError(name)

    def _quote(self, slot: Slot) -> str:
        if isinstance(slot, str):
            return _shortened(slot)
        words: Sequence[Word] = [slot] if isinstance(slot, Word) else slot
        runs: list[list[int]] = []
        for index in sorted(word.index for word in words if word):
            if runs and index - runs[-1][1] <= WIDEST_GAP:
                runs[-1][1] = index
            else:
                runs.append([index, index])
        text = " ... ".join(self._change.sentence.quote(*run) for run in runs)
        return _shortened(text.translate(_NO_QUOTES))


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    if len(text) <= LONGEST_QUOTE:
        return text
    half = LONGEST_QUOTE // 2
    start, end = text[:half], text[-half:]
    return f"{start.rpartition(' ')[0] or start} ... {end.partition(' ')[2] or end}"
