"""A verb in place of another that cannot stand before the words which follow."""

from explaingec.rules.en.glosses import entries
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.usage import is_time
from explaingec.rules.en.views.swaps import Swap
from explaingec.rules.en.words import words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word


class Misfit(Swap):
    """One verb in place of another, with the learner's own words after it."""

    name = "misfit"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_verb = " " not in old and verb_forms(old) and verb_forms(new.partition(" ")[0])
        return bool(is_verb) and super().suits(old, new) and entries(old)[-1] not in entries(new)

    def _is(self, listed: str) -> bool:
        return not self.old_lemma.isdisjoint(words(listed))

    def _is_plain(self) -> bool:
        is_kept = not self.change.is_corrected(self.after)
        return is_kept and self.head.upos == "VERB" and not self.head.child("aux:pass")

    @fact
    def refused_object(self) -> Word:
        """The object that follows at once, if the learner's verb takes none."""
        noun = self.head.child("obj")
        is_next = noun and noun.subtree()[0] is self.after and not self.change.is_corrected(noun)
        is_adverb = is_time(noun) and noun.form != "time"
        is_object = is_next and not is_adverb and noun.form not in words("adverb-nouns")
        return noun if is_object and self._is_plain() and self._is("no-object") else NOBODY

    @fact
    def lacks_object(self) -> bool:
        """Whether the learner's verb needs an object, and none follows or is understood."""
        verb = top = self.head
        while top.relation in ("xcomp", "conj"):
            top = top.head
        has_one = any(w.index >= self.after.index for w in verb.dependents("obj", "ccomp", "xcomp"))
        is_closed = self.after.upos == "ADP" or self.after.form in (".", "!", "there", "here")
        has_gap = top.relation[:3] == "acl" or top.upos != "VERB" or top.tag == "VBN"
        is_asked = not words("question-words").isdisjoint(self.sentence.forms[: verb.index])
        is_active = self._is_plain() and verb.tag != "VBN" and self.after.form != "of"
        is_bare = is_active and is_closed and not (has_one or has_gap or is_asked)
        return is_bare and self._is("with-object") and verb.lemma in words("no-object")

    @fact
    def refused_pattern(self) -> list[Word]:
        """The new verb and the start of a clause or complement that the learner's cannot take."""
        verb, after = self.head, self.after
        person, second = verb.child("obj", "iobj"), verb.child("xcomp", "ccomp")
        mark = second.child("mark")
        if not self._is_plain() or second.index < after.index:
            return []
        if person and person.subtree()[0] is after:
            listed = {"that": "person-then-that", "to": "built.takes-object-then-to"}.get(mark.form)
            listed, last = ("object-then-outcome", second) if self.outcome else (listed, mark)
        elif mark is after and mark.form == "that":
            listed, last = "built.takes-that-clause", mark
        elif mark is after and mark.form == "to" and self._is("with-object"):
            listed, last = "built.takes-to-infinitive", mark
        else:
            return []
        fits = listed and verb.lemma in words(listed) and not self._is(listed)
        is_own = not self.change.is_corrected(last)
        return self.sentence.words[verb.index : last.index + 1] if fits and is_own else []
