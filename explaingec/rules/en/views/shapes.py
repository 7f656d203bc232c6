"""A verb that changes its form, or the "to" before it."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import helper_before, word_before
from explaingec.rules.en.morphology import is_noun, singulars, verb_forms
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.words import DO, MODALS, PREPOSITIONS, words
from explaingec.rules.views import fact
from explaingec.syntax import Word


def _split(*sides: str) -> tuple[str, str]:
    """The prepositions that open one side of some edits, and the rest."""
    forms = [form for side in sides for form in side.split() if form != "not"]
    count = next((n for n, f in enumerate(forms) if f not in PREPOSITIONS or f == "like"), None)
    return " ".join(forms[:count]), " ".join(forms[count:] if count is not None else ())


class Reshaped(Setting):
    """A shape is a verb's tag, after any changed prepositions: "VBG", "to VB", "for VBG"."""

    def __init__(self, change: Change) -> None:
        self._edits = [change]
        for other in change.others:
            link, form = sorted((change, other), key=lambda edit: edit.number)
            # "for doing" becomes "to do" in two edits.
            is_pair = link.end == form.start and form.is_one_word and not _split(*link.swap)[1]
            if is_pair and (not link.new or "to" in link.swap) and self.suits(*form.swap):
                self._edits = [link, form]
        kept = ["to"] * (change.swap == ("for", "") and change.after.form == "to")
        self._old, self._new = (_split(*(e.swap[n] for e in self._edits), *kept) for n in (0, 1))
        at = self._edits[-1].end - bool(self._new[1]) + len(kept)
        at += not self._new[1] and change.word(at).upos == "ADV"
        super().__init__(change, change.word(at))
        self._first = change.word(self._edits[0].start)
        self._old_verb = self._old[1] or self.verb.form

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        (old_link, first), (new_link, second) = _split(old), _split(new)
        if first or second:
            is_same = not verb_forms(first).keys().isdisjoint(verb_forms(second))
            # Another verb may take the place of one that had the wrong form as well.
            was, now = tags_of(old), tags_of(new)
            is_same = is_same or bool(was and now & {"VB", "VBG"} and was.isdisjoint(now))
            return is_same and ("not" in old.split()) == ("not" in new.split())
        return "to" in f"{old_link} {new_link}".split() or (old, new) == ("for", "")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        verb_edit = change.edit_of(view.verb)
        if not change.old and verb_edit and not verb_edit.old:
            return None
        if not view.lemmas:
            is_plain = view.helper.form in MODALS | DO | {"to"} and view.verb.tag == "VB"
            is_ing = view.verb.tag == "VBG" and not view.helper and not is_noun(view._old_verb)
            return view if change.is_one_word and (is_plain or is_ing) and not view.may_be else None
        # The tagger calls many participles adjectives, and many gerunds nouns.
        is_participle = view._new[1] and tags_of(view.verb.form).isdisjoint(("VB", "VBZ"))
        return (
            view if (view.verb.upos in ("VERB", "AUX") or is_participle) and view.becomes else None
        )

    def _shapes(self, link: str, form: str) -> set[str]:
        return {f"{link} {tag}".strip() for tag in tags_of(form, self.lemmas)}

    @fact
    def lemmas(self) -> set[str]:
        """The verb's dictionary forms, even where it is tagged as a noun."""
        return verb_forms(self._old_verb).keys() & verb_forms(self.verb.form).keys()

    @fact
    def was(self) -> set[str]:
        """The shapes that the old words may have."""
        return self._shapes(self._old[0], self._old_verb)

    @fact
    def becomes(self) -> set[str]:
        """The shapes that only the new words may have."""
        return self._shapes(self._new[0], self.verb.form) - self.was

    @fact
    def old_link(self) -> str:
        """The old words before the verb."""
        return self._old[0]

    @fact
    def form(self) -> list[Word]:
        """The new words, up to the verb."""
        return self.sentence.words[self._first.index : self.verb.index + 1]

    @fact
    def cue(self) -> Word:
        """The word before the edit, past any adverbs."""
        return word_before(self._first)

    @fact
    def helper(self) -> Word:
        """The auxiliary or "to" that sets the verb's form."""
        return helper_before(self._first)

    @fact
    def may_be(self) -> set[str]:
        """What else the old word may be: a "noun" that needs no article, or an "adjective"."""
        old, following = self._old_verb, self.change.word(self.verb.index + 1)
        has_object = following.tag in ("DT", "PRP$", "PRP") or self.verb.child("obj", "ccomp")
        is_bare = old in words("built.mass") or singulars(old) & words("built.countable")
        kinds = {"noun"} if is_bare and not has_object and "to" not in self.old_link else set()
        is_graded = self.change.before.form in words("verbs.grading")
        return kinds | (
            {"adjective"} if is_graded or old in words("verbs.also-adjectives") else set()
        )
