"""A modal, or a phrase such as "have to" or "used to", that comes, goes or changes."""

import re
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import helper_before
from explaingec.rules.en.meanings import term
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import clause_of, conjunction_of, finite_verb
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.words import DO, MODALS, PAST_MODALS, words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

_MODAL = re.compile(
    r"(?:(?:do|does|did) (?=not (?:have|need) to)|(?:am|is|are|was|were|be|been|'s) (?:not )?)?"
    r"(not (?:have|need) to|must not|(?:ha(?:ve|s|d)|needs?|able|going|use[ds]?|ought) to|"
    r"can|could|may|might|must|shall|should|will|would|'d(?! better))\b"
)
_PASTS = PAST_MODALS | {"must": "had to", "shall": "-"}


def _read(forms: list[str]) -> tuple[str, list[str]]:
    """The modal that opens these words, and the words after it other than "do" and adverbs."""
    text = " ".join(forms)
    match = _MODAL.match(text)
    modal, rest = (match[1], text[match.end() :]) if match else ("", text)
    kept = [form for form in rest.split() if form not in words("verbs.skipped")]
    is_helped = len(kept) > 1 and kept[0] in DO and " not " in f"{rest} "
    return words.table("same-modal").get(modal, modal), kept[is_helped:]


class Modal(Setting):
    """The verb after the modal stays the same."""

    name = "modal"

    def __init__(self, change: Change) -> None:
        super().__init__(change, change.word(change.start))
        after = change.sentence.forms[change.end : change.end + 4]
        # The "to" of "should" to "have to" may be an edit of its own.
        skips = after[:1] == ["to"] and not (MODALS - {"ought"}).isdisjoint(change.old[-1:])
        self._old, self._new = _read([*change.old, *after[skips:]]), _read([*change.new, *after])

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not words("verbs.modal-words").isdisjoint(f"{old} {new}".split())

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        (old, before), (new, after) = view._old, view._new
        is_other = old != new and {old, new} != {"have to", "had to"}
        if not (is_other and before and after and before[1:] == after[1:]):
            return None
        if before[0] == after[0] and old and new and not verb_forms(after[0]):
            return view
        is_same = verb_forms(before[0]).keys() & verb_forms(after[0]).keys()
        sides = ((old, before[0]), (new, after[0]))
        fit = all("VB" in tags_of(verb) for modal, verb in sides if modal)
        has_tense = new or view.verb.upos == "ADV" or finite_verb(view.clause)
        return view if is_same and fit and has_tense else None

    @fact
    def old_modal(self) -> str:
        """The learner's modal in its dictionary form, or none."""
        return self._old[0]

    @fact
    def new_modal(self) -> str:
        """The correction's."""
        return self._new[0]

    @fact
    def old_sense(self) -> Term | None:
        """What the old modal is for."""
        return term("modals", "modals", self.old_modal)

    @fact
    def new_sense(self) -> Term | None:
        """What the new modal is for."""
        return term("modals", "modals", self.new_modal)

    @fact
    def helper(self) -> Word:
        """The auxiliary or "to" before the edit."""
        return helper_before(self.verb)

    @fact
    def next_verb(self) -> str:
        """The first verb after the modal."""
        return next(filter(verb_forms, self._new[1]), "")

    @fact
    def time(self) -> str:
        """The time that explains the change, if one does: "past", "present", "future", "habit"."""
        old, new = self.old_modal, self.new_modal
        if {old, new} <= {"", "will", "going to"} or (old, new) == ("would", "will"):
            return "future"
        if {old, new} <= {"", "would", "used to"} and "used to" in (old, new):
            return "habit"
        if self.condition or self.next_verb in words("verbs.wishing"):
            return ""
        if _PASTS.get(new) == old != "might":
            return "present" if self.present_verb and not self.past_time else ""
        # A story in the sentences before seldom explains "would", which is mostly imagined.
        is_near = isinstance(self.past_verb, Word)
        is_story = is_near or not (old == "will" or isinstance(self.present_verb, Word))
        is_story = self.follows_past if self._last_tensed else is_story
        is_past = self.past_time or self.report or (self.past_verb and is_story)
        return "past" if _PASTS.get(old) == new and is_past else ""

    @lazy
    def _last_tensed(self) -> Word:
        earlier = reversed(self.sentence.words[: self.verb.index])
        tensed = (w for w in earlier if w.tag in ("VBD", "VBZ", "VBP") or w.form == "could")
        return next(tensed, NOBODY)

    @fact
    def follows_past(self) -> bool:
        """Whether the last verb with a tense is a past that no "if" makes imagined."""
        verb = self._last_tensed
        return verb.tag in ("VBD", "MD") and conjunction_of(clause_of(verb)).form != "if"
