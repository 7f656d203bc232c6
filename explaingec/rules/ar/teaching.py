"""From an Arabic edit to its explanation: the tagger finds its faults, and the book their rules."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from explaingec.models.packaged import data_path, read_table
from explaingec.results import Edit, Explanation, Pair
from explaingec.rules.ar.change import Change, Part
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.script import loose, visible
from explaingec.rules.ar.tagger import Tagger
from explaingec.rules.ar.tags import CLASS_OF
from explaingec.rules.ar.views.spelling import Spelling, spelt_so
from explaingec.rules.ar.views.words import ArabicView, Words
from explaingec.rules.ar.words import DIALECT
from explaingec.rules.book import Book
from explaingec.rules.entries import Finding, RuleCase
from explaingec.rules.frames import joined, knock_on, vindication, what_changed
from explaingec.rules.offsets import Offsets
from explaingec.rules.shelf import Selection, Shelf
from explaingec.rules.wordings import Wordings

_MOST_REASONS = 3
_MOST_ACCUSED = 2
_NEAR_SPELLING = 2
_OTHER_FORM = frozenset(["XG", "XN", "MI", "MT", "SW"])
_SENTENCE_END = re.compile(r"[.!?؟]+(?!\S)|\n")
# Laplace's rule keeps a small sample without a miss from promising certainty.
_CONFIDENCE = {
    (claim, group): round((right + 1) / (judged + 2), 2)
    for claim, groups in read_table(data_path(__package__, "data/confidence.toml")).items()
    for group, (right, judged) in groups.items()
}


class Teacher:
    """Explains Arabic edits in one language."""

    def __init__(self, lexicon: Lexicon, book: Book, wordings: Wordings) -> None:
        self.tagger, self._book, self._wordings = Tagger(lexicon), book, wordings
        own = [case for case in book.cases.values() if not case.from_pack]
        self._cases, self._accusers = _by_tag(own), _by_tag([c for c in own if c.accuses])

    def explain(self, pair: Pair) -> list[Explanation]:
        """One explanation for each edit."""
        offsets, text = Offsets(pair), pair.correction
        ends = [0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]
        changes = (Change(offsets, number, self.tagger) for number in range(len(pair.edits)))
        return [self._explain(change, _sentence(change, ends)) for change in changes]

    def _explain(self, change: Change, sentence: tuple[int, int]) -> Explanation:
        parts = change.parts()
        found = self._of_packs(parts) or _to_the_point(_reasons(parts, self._cases), parts)
        is_undone = False
        best = found[0].case if found else None
        if not (best and (best.from_pack or best.verdict == "needed")) and (
            broken := self._broken(change)
        ):
            found, is_undone, best = broken, True, broken[0].case
        if best and not best.rule and len(parts) > 1:
            found, best = [], None
        is_wrong = is_undone or bool(best and best.verdict == "wrong")
        verdict = "wrong" if is_wrong else best.verdict if best else None
        stated = _each_rule_once(found)
        follows = found[0].follows if len(stated) == 1 and not is_wrong else None
        if best and best.say:
            message, values = self._wordings.reason(found[0])
            if len(stated) > 1:
                message = joined(self._wordings, stated)
            if is_undone:
                message = vindication(self._wordings, change.old, change.new, message)
            elif not _is_complete(found, parts):
                message = f"{self._what_changed(parts[0])[0]} {message}"
        else:
            message, values = self._what_changed(parts[0])
        if follows is not None:
            message = knock_on(self._wordings, change.offsets.pair, follows, message)
        tags = sorted({fault.tag for fault in change.path.faults})
        lesson = best.lesson if best and best.from_pack else "+".join(tags)
        evidence = [value for finding in stated for value in finding.evidence]
        return Explanation(
            change.edit,
            tags,
            found[0].view.spans(evidence) if evidence else (),
            None if is_wrong else lesson,
            message,
            _CONFIDENCE[("rule", verdict) if verdict else ("tags", change.path.route)],
            best.rule if best else None,
            verdict,
            follows,
            values,
            sentence,
        )

    def _of_packs(self, parts: Sequence[Part]) -> list[Finding]:
        found = (self._book.surface_findings(part) for part in parts if self._book.packs)
        return next(filter(None, found), [])[:1]

    def _broken(self, change: Change) -> list[Finding]:
        """The rules that the learner's words keep and the correction breaks."""
        if not (self._book.packs or _could_be_right(change)):
            return []
        parts = change.undone().parts()
        for part in parts if self._book.packs else ():
            cases = self._book.accusers(Part(change, part.fault)).surface
            if found := cases.findings(part):
                return found[:1]
        found = _reasons(parts, self._accusers)
        if not _is_complete(found, parts):
            words = change.words
            is_misspelt = len(words) == len(change.old_words) == 1 and not spelt_so(
                words[0].letters, change.lexicon
            )
            found = [f for f in found if f.case.view.stands_alone and is_misspelt]
        return [f for f in found if isinstance(f.view, ArabicView) and f.view.is_certain]

    def _what_changed(self, part: Part) -> tuple[str, dict[str, str]]:
        """An edit inside a word is told as a change of that word."""
        old, new = (side if visible(side) else "" for side in part.key)
        edit = Edit(0, len(old), old, new) if old or new else part.change.edit
        return what_changed(self._wordings, edit, "" if old else Words(part).previous_word)


def _could_be_right(change: Change) -> bool:
    """No rule vouches for a long rewrite's words, for no word at all, or against a known word."""
    old, new = change.old_words, [word for word in change.words if not word.is_mark]
    is_reworded = any(fault.kind in ("word", "derivation") for fault in change.path.faults)
    is_reworded = is_reworded and Levenshtein.distance(change.old, change.new) > _NEAR_SPELLING
    if is_reworded and all(w.pos not in ("", "prep") and loose(w.base) not in DIALECT for w in new):
        return False
    if len(old) == len(new) == 1 and change.path.route != "marks":
        return bool(change.lexicon.readings(old[0]))
    return max(len(old), len(new)) <= _MOST_ACCUSED


def _by_tag(cases: Sequence[RuleCase]) -> dict[str, Selection]:
    """Our own cases test a fault's letters, and so fit an edit whatever its words."""
    shelves = {tag: Shelf(case for case in cases if tag in case.view.tags) for tag in CLASS_OF}
    return {tag: shelf.select(("", "")) for tag, shelf in shelves.items()}


def _reasons(parts: Sequence[Part], cases: dict[str, Selection]) -> list[Finding]:
    """The best finding of each fault, the weightiest first. A plain entry yields to any rule."""
    found = [finding for part in parts for finding in cases[part.fault.tag].findings(part)]
    found.sort(key=lambda finding: finding.case.rank)
    whole = [finding for finding in found if finding.case.view.is_whole]
    return whole[:1] or [finding for finding in found if finding.case.rule] or found


def _to_the_point(found: list[Finding], parts: Sequence[Part]) -> list[Finding]:
    """A word's spelling is not the reason for an unexplained change to another word or form."""
    if _is_complete(found, parts):
        return found
    explained = [f.view.part for f in found if isinstance(f.view, ArabicView)]
    if not any(part.fault.tag in _OTHER_FORM and part not in explained for part in parts):
        return found
    return [finding for finding in found if not isinstance(finding.view, Spelling)]


def _is_complete(found: Sequence[Finding], parts: Sequence[Part]) -> bool:
    return len(found) == len(parts) or any(f.case.from_pack or f.case.view.is_whole for f in found)


def _each_rule_once(found: Sequence[Finding]) -> list[Finding]:
    firsts: dict[str | None, Finding] = {}
    for finding in found:
        firsts.setdefault(finding.case.rule, finding)
    return list(firsts.values())[:_MOST_REASONS]


def _sentence(change: Change, ends: Sequence[int]) -> tuple[int, int]:
    start = ends[min(bisect_right(ends, change.start), len(ends) - 1) - 1]
    end = ends[bisect_left(ends, max(change.end, min(start + 1, ends[-1])))]
    start += change.correction[start : start + 1] == " " and start < change.start
    return change.offsets.stretch_in_source(start, end, change.number)
