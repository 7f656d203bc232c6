"""A verb that changes its tense, its voice or its auxiliaries."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import word_before
from explaingec.rules.en.phrases import (
    FINITE,
    SUBJECT,
    adverbials,
    conjunction_of,
    finite_verb,
    noun_phrase,
    number_of,
    time_phrase,
)
from explaingec.rules.en.usage import is_person, is_time
from explaingec.rules.en.verb_rows import Form
from explaingec.rules.en.verbgroups import VerbChange, may_change_verbs, verb_change
from explaingec.rules.en.views.setting import DATING, Setting
from explaingec.rules.en.words import HAVE, PAST_MODALS, words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word


def _how(old: bool, new: bool) -> str:
    return ("kept" if old else "gained") if new else "lost" if old else "none"


class VerbGroup(Setting):
    """The main verb stays, and its form or its auxiliaries change, in one edit or several."""

    name = "verb-group"

    def __init__(self, change: Change, verbs: VerbChange) -> None:
        super().__init__(change, verbs.group[0])
        self.verbs = verbs

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return may_change_verbs(old.split(), new.split())

    @classmethod
    def of(cls, change: Change) -> Self | None:
        verbs = change.seen_as(verb_change)
        return cls(change, verbs) if verbs else None

    @fact
    def first_edit(self) -> Change | None:
        """An earlier edit of the same verbs."""
        return None if self.verbs.edits[0] is self.change else self.verbs.edits[0]

    @fact
    def old_verbs(self) -> str:
        """The learner's whole verb, with its auxiliaries."""
        return self.verbs.texts[0]

    @fact
    def new_verbs(self) -> str:
        """The correction's whole verb."""
        return self.verbs.texts[1]

    @fact
    def main(self) -> Word:
        """The main verb."""
        return self.verbs.main

    @fact
    def lemma(self) -> str:
        """Its dictionary form."""
        return min(self.verbs.lemmas, key=lambda lemma: (lemma != self.main.lemma, lemma))

    @fact
    def doer(self) -> list[Word]:
        """The subject, with the words that describe it."""
        return noun_phrase(self.subject)

    @fact
    def now(self) -> str:
        """The new tense, as `Form.tenses` names it; none if the verb has none, or clashes."""
        new = self.verbs.new
        if not self.verbs.is_finite or self._clashes(new):
            return ""
        # "put" and "read" look the same in the present, so the tagger decides.
        return (min if self.verb.tag == "VBD" else max)(new.tenses)

    def _clashes(self, form: Form) -> bool:
        number = "plural" if self.subject.form in ("i", "you") else number_of(self.subject)
        is_other = number == ("plural" if "VBZ" in form.tags else "singular")
        return is_other and not form.is_past and not form.modal

    @fact
    def old_clashes(self) -> bool:
        """Whether the old verb is a present that does not agree with its subject: "he send"."""
        is_sure = self.clause.child("nsubj", "nsubj:pass") or self.subject.tag in ("PRP", "NNP")
        is_sure = is_sure and word_before(self.verb).form != "which"
        had_did = any(other.swap == ("did", "") for other in self.change.others)
        # An edit of its capital, or of the words round it, leaves the subject the learner's.
        edit = self.change.edit_of(self.subject)
        is_kept = not edit or self.subject.form not in edit.new or self.subject.form in edit.old
        is_theirs = is_kept and not had_did
        return bool(is_sure) and is_theirs and self._clashes(self.verbs.old)

    @fact
    def was(self) -> set[str]:
        """The tenses that the old verbs may be, if they are sound and of the same voice."""
        old = self.verbs.old
        # "has went" is ill formed, but its writer meant a perfect.
        if old.broken_after in HAVE and (len(self.verbs.group) == 1 or self.verbs.new.perfect):
            return old._replace(perfect=True).tenses
        is_sound = not old.broken_after and old.passive == self.verbs.new.passive
        return ({self.now} & old.tenses or old.tenses) if is_sound else set()

    @fact
    def old_tags(self) -> frozenset[str]:
        """The tags that the first of the old verbs may have."""
        return self.verbs.old.tags

    @fact
    def progress(self) -> str:
        """What became of the continuous: "gained", "lost", "kept" or "none"."""
        return _how(self.verbs.old.continuous, self.verbs.new.continuous)

    @fact
    def passive(self) -> str:
        """What became of the passive, in the same words."""
        return _how(self.verbs.old.passive, self.verbs.new.passive)

    @fact
    def shift(self) -> str:
        """Whether the tense is "kept", or moves "back", as from "is" to "was"."""
        steps = PAST_MODALS | {"present": "past", "present perfect": "past perfect", "shall": "-"}
        is_back = any(steps.get(tense) == self.now for tense in self.was)
        return "kept" if self.now in self.was else "back" if is_back else ""

    @fact
    def misfit(self) -> str:
        """The old auxiliary that had the wrong form after it."""
        return self.verbs.old.broken_after if "to" not in self.verbs.old.verbs else ""

    @fact
    def is_broken(self) -> bool:
        """Whether an old auxiliary, or "to", had the wrong form after it."""
        return bool(self.verbs.old.broken_after)

    @fact
    def past_clause(self) -> list[Word]:
        """The start of the learner's own past clause with "when" or "after" that dates this one."""
        begun = self.clause.dependents("xcomp") if self.lemma in ("start", "begin") else ()
        for clause in (c for word in (self.clause, *begun) for c in word.dependents("advcl")):
            link, verb = conjunction_of(clause), finite_verb(clause)
            is_added = link.index > self.verb.index and word_before(link).form == ","
            dates = link.form == "when" or (link.index < self.verb.index and link.form in DATING)
            if dates and not is_added and self.is_learners(verb, "VBD"):
                return self.sentence.words[link.index : verb.index + 1]
        return []

    @fact
    def timed_present(self) -> Word:
        """The learner's own present verb that "when" or "whenever" ties to this one."""
        pairs = [(clause, clause) for clause in self.clause.dependents("advcl")]
        dates_noun = is_time(word_before(conjunction_of(self.clause)))
        if self.clause.relation == "advcl" and not dates_noun:
            pairs.append((self.clause, self.clause.head))
        verbs = (finite_verb(c) for own, c in pairs if conjunction_of(own).form.startswith("when"))
        return next((verb for verb in verbs if self.is_learners(verb, "VBZ", "VBP")), NOBODY)

    @fact
    def old_times(self) -> list[Word]:
        """A phrase such as "in the past", which allows a present perfect but no present."""
        phrases = {" ".join(w.form for w in phrase): phrase for phrase in adverbials(self.clause)}
        return next((phrases[text] for text in phrases if text in words("verbs.old-times")), [])

    @fact
    def object(self) -> Word:
        """The head of the main verb's object."""
        return self.main.child("obj")

    @fact
    def gain(self) -> set[str]:
        """What a new auxiliary is: "added" to the same verbs, and the "first" that they have."""
        old, new = self.verbs.old.verbs, self.verbs.new.verbs
        tests = {"added": old == new[1:], "first": len(old) == 1 < len(new)}
        return {name for name, holds in tests.items() if holds}

    @fact
    def mood(self) -> str:
        """Whether the clause is a "question", or is "negative" as the learner's was."""
        change, first = self.change, self.verb.index
        if first < self.subject.index < self.main.index and "?" in change.sentence.forms:
            return "question"
        after = change.sentence.forms[first + 1 : first + 3]
        was_negative = "not" not in change.new or {"not", "no"} & set(change.old)
        return "negative" if was_negative and after[:1] == ["not"] and after[1:] != ["only"] else ""

    @fact
    def needs_tense(self) -> str:
        """Whether the clause "surely" or "probably" needs a verb with a tense."""
        subject, sentence = self.clause.child(*SUBJECT), self.sentence
        cue = word_before(self.verb)
        if not subject or cue.upos in ("VERB", "ADP", "CCONJ", "PUNCT") or cue.form == "like":
            return ""
        if any(word.form in words("verbs.before-ing-clause") for word in self.lead[-1:]):
            return ""
        is_only = [word for word in sentence.words if word.tag in FINITE] == [self.verb]
        signs = {subject.form, self.clause.child("mark").form} & words("verbs.before-tense")
        return "surely" if signs or (is_only and sentence.forms[-1] in ".!?") else "probably"

    @fact
    def just_before(self) -> set[str]:
        """The three words before the verbs."""
        return set(self.sentence.forms[max(0, self.verb.index - 3) : self.verb.index])

    @fact
    def follows_it(self) -> bool:
        """Whether "it" stands shortly before, as in "it is hard to be understood"."""
        return "it" in self.sentence.forms[max(0, self.verb.index - 6) : self.verb.index]

    @fact
    def after_main(self) -> Word:
        """The word after the main verb."""
        return self.change.word(self.main.index + 1)

    @fact
    def by_person(self) -> bool:
        """Whether the main verb has "by" and a person."""
        nouns = self.main.dependents("obl:agent", "obl")
        return any(noun.child("case").form == "by" and is_person(noun) for noun in nouns)

    @fact
    def complement(self) -> str:
        """What follows the main verb: an "object", a "clause", or an "agent" with "by"."""
        first, second = (self.change.word(self.main.index + step) for step in (1, 2))
        if first.form == "by":
            return "agent" if second.tag not in ("VBG", "CD") else ""
        is_degree = (
            second.form in ("lot", "bit") and self.change.word(second.index + 1).form != "of"
        )
        if is_degree or (first.form in ("every", "last") and is_time(second)):
            return ""
        if self.main.child("obj", "iobj") or first.tag in ("DT", "PRP$", "PRP", "CD"):
            return "object"
        return "clause" if self.main.child("ccomp", "xcomp") else ""

    @fact
    def present_time(self) -> list[Word]:
        """A phrase such as "now" or "every day"."""
        return time_phrase(self.clause, "present")

    @fact
    def future_time(self) -> list[Word]:
        """A phrase such as "next week"."""
        return time_phrase(self.clause, "future")

    @fact
    def until_now(self) -> list[Word]:
        """A word such as "ever", "yet" or "so far"."""
        return time_phrase(self.clause, "until now")

    @fact
    def period(self) -> list[Word]:
        """A phrase such as "since May" or "for years"."""
        return time_phrase(self.clause, "period")

    @fact
    def period_words(self) -> set[str]:
        """The words of the period."""
        return {word.form for word in self.period}
