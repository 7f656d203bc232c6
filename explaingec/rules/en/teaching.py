"""From the rule that was chosen for an English edit to its explanation."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from explaingec.results import Explanation, Span, Verdict
from explaingec.rules.book import Book
from explaingec.rules.en.change import Change
from explaingec.rules.en.own_faults import carries_over, is_knock_on, is_own, is_side_issue
from explaingec.rules.en.sentence import parse, release
from explaingec.rules.en.views.irregulars import is_known
from explaingec.rules.en.views.words import EnglishView, Words
from explaingec.rules.entries import Finding
from explaingec.rules.frames import joined, knock_on, vindication, what_changed
from explaingec.rules.wordings import Wordings


class Choice(NamedTuple):
    """What is to be said of an edit."""

    finding: Finding | None
    type: str
    confidence: float
    evidence: tuple[Span, ...]
    signs: Mapping[str, float]
    """What the confidence was worked out from."""
    is_undone: bool = False
    """Whether the finding is of the opposite edit, and so shows the correction to be wrong."""
    parts: Sequence[Finding | None] = ()
    """If the reasons are those of the edit's parts, each part's; None for one that has none."""
    is_proven: bool = False
    """Whether another part shows the learner's words to be wrong, which its rule does not."""
    is_contested: bool = False
    """Whether a rule holds for the edit undone, though a network would not let it accuse."""

    @property
    def verdict(self) -> Verdict | None:
        """The verdict that is given."""
        if self.is_undone:
            return "wrong"
        if self.is_proven:
            return "needed"
        return self.finding.case.verdict if self.finding else None

    @property
    def rule(self) -> str | None:
        """The rule that is stated."""
        return self.finding.case.rule if self.finding else None

    @property
    def is_open(self) -> bool:
        """Whether it has no reason, and is no code, lost tail or sentence written anew."""
        finding = self.finding
        is_apart = finding and not finding.view.parsed and finding.case.lesson != "spelling"
        return not (self.rule or is_apart)

    @property
    def leaves_out_marks(self) -> bool:
        """Whether its reason is about words, and marks change too."""
        view = self.finding.view if self.finding and self.finding.case.lesson else None
        return isinstance(view, EnglishView) and not self.is_undone and view.leaves_out_marks

    @property
    def leaves_out_article(self) -> bool:
        """Whether its reason is about another word, and an article changes too."""
        view = self.finding.view if self.finding and not self.is_undone else None
        return isinstance(view, EnglishView) and view.leaves_out_article


def from_parts(whole: Choice, parts: Sequence[tuple[Change, Choice]]) -> Choice:
    """The reasons of all of an edit's parts; or else those that hold whatever the rest does."""
    if any(choice.is_contested for _, choice in parts):
        whole = whole._replace(is_contested=True)
    changes = [part for part, _ in parts]
    taught = [(part, choice, choice.finding) for part, choice in parts if choice.finding]
    taught = [(p, c, f) for p, c, f in taught if c.rule and not is_knock_on(p, f, changes)]
    if len(taught) < len(parts):
        taught = [(p, c, f) for p, c, f in taught if not c.is_undone and is_own(p, f, changes)]
    main = [c for p, c, f in taught if not is_side_issue(p, f)]
    if not main and any((p.old or p.new) and not _respelling(c) for p, c in parts):
        return whole
    if any(choice.verdict == "needed" for _, choice, _ in taught):
        # That both choices of words are right would be read of the whole edit.
        taught = [(p, c, f) for p, c, f in taught if c.verdict != "style" or not (p.old or p.new)]
    kept = [choice for _, choice, _ in taught]
    if not kept or len({choice.is_undone for choice in kept}) > 1 or (whole.rule and not kept[1:]):
        return whole
    best = min([choice for choice in main if choice.verdict != "style"] or kept, key=_rank)
    if best.verdict == "meaning" and any(choice.verdict == "needed" for choice in kept):
        best = best._replace(is_proven=True)
    others = [choice for _, choice in parts if choice not in kept]
    mended = [choice for part, choice in parts if choice in others and _mends_non_word(part)]
    if mended and best.verdict in ("style", "meaning"):
        # The learner's words were no valid choice, so a comma's mild verdict is not the edit's.
        if not all(map(_respelling, mended)):
            return whole
        best = mended[0]
    evidence = {span for choice in kept for span in choice.evidence}
    reasons = [finding for choice in kept for finding in choice.parts or [choice.finding]]
    return best._replace(
        confidence=min(choice.confidence for choice in kept),
        evidence=tuple(sorted(evidence, key=lambda span: (span.start, span.end))),
        parts=reasons + list(map(_respelling, others)),
    )


def from_stand_in(change: Change, own: Choice, choice: Choice) -> Choice:
    """The reason of the edit's stand-in, if it is true of the learner's words too."""
    finding, respelling = choice.finding, _respelling(own)
    if not (finding and choice.rule and finding.view.parsed):
        return own
    if not carries_over(finding, is_respelt=bool(respelling)):
        return own
    if choice.verdict != "needed" and _mends_non_word(change):
        choice = choice._replace(is_proven=True)
    return choice._replace(parts=[respelling, finding] if respelling else [finding, None])


def _rank(choice: Choice) -> tuple[int, ...]:
    return choice.finding.case.rank[:2] if choice.finding else ()


def _mends_non_word(part: Change) -> bool:
    old, new = (set(side.split()) for side in part.key)
    return any(word.isalpha() and not is_known(word) for word in old - new)


def _respelling(choice: Choice) -> Finding | None:
    """What is said of a part that has no reason, if it is only respelt."""
    finding = choice.finding
    is_respelt = finding and finding.case.say and finding.case.lesson and not finding.view.parsed
    return finding if is_respelt and not choice.rule else None


def accusations(
    book: Book, changes: Sequence[Change], seconded: Container[Change] = ()
) -> dict[Change, Finding]:
    """The corrections that break a rule which the learner's words keep, each with that rule.

    For those `seconded`, which a model will judge too, it may be a rule that does not accuse.
    """
    found, waiting, tried = {}, [], {}
    for change in changes:
        surface, parsed = book.accusers(change)
        later = [parsed, book.suspects(change)] if change in seconded else [parsed]
        if not (surface or any(later)) or (undone := change.undone()) is None:
            continue
        tried[change] = undone.sentence
        if broken := surface.findings(undone):
            found[change] = broken[0]
        elif any(later) and undone.is_placed:
            with undone.unparsed():
                if any(cases.may_hold(undone) for cases in later):
                    waiting.append((change, undone, later))
    parse(undone.sentence for _, undone, _ in waiting)
    for change, undone, later in waiting:
        if broken := [finding for cases in later for finding in cases.findings(undone)]:
            found[change] = broken[0]
    release(sentence for change, sentence in tried.items() if change not in found)
    return found


def explanation(
    wordings: Wordings, change: Change, choice: Choice, follows: int | None
) -> Explanation:
    """The one path from an edit to its message."""
    case = choice.finding.case if choice.finding else None
    if choice.finding and choice.finding.case.say:
        message, values = wordings.reason(choice.finding)
        if choice.parts:
            message = joined(wordings, filter(None, choice.parts))
            if not all(choice.parts):
                message = wordings.frame("rest-reworded", reason=message)
        elif choice.leaves_out_marks:
            message = wordings.frame("marks-too", reason=message)
        if choice.is_undone:
            view = Words(change)
            old, new = (view.old, view.new) if change.old or change.new else ("", "")
            message = vindication(wordings, old, new, message)
    else:
        message, values = what_changed(wordings, change.edit, Words(change).previous)
    if follows is not None:
        message = knock_on(wordings, change.offsets.pair, follows, message)
    sentence = change.sentence
    return Explanation(
        change.edit,
        (choice.type,),
        choice.evidence,
        case.lesson if case and choice.verdict != "wrong" else None,
        message,
        round(choice.confidence, 3),
        case.rule if case else None,
        choice.verdict,
        follows,
        values,
        change.offsets.stretch_in_source(sentence.start, sentence.end, change.number),
    )
