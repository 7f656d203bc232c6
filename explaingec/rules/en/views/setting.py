"""What stands round a verb and bears on its tense: times, other verbs, conditions and reports."""

from collections.abc import Iterator

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import word_before
from explaingec.rules.en.phrases import (
    SUBJECT,
    clause_of,
    conjunction_of,
    finite_verb,
    first_conjunct,
    subject_of,
    time_phrase,
)
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.sentence import Sentence
from explaingec.rules.en.usage import is_person
from explaingec.rules.en.verb_rows import tags_of, tense_of
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

SENTENCES_BACK = 3
DATING = ("when", "while", "after", "before", "until")
_QUOTES = frozenset('"“”')


def _ending(phrase: list[Word], name: str) -> list[Word]:
    """The last words of the phrase, if the list has them."""
    ends = (phrase[-size:] for size in (3, 2, 1))
    return next((end for end in ends if " ".join(w.form for w in end) in words(name)), [])


def _link_of(clause: Word) -> list[Word]:
    """The "if", "when" or "as soon as" that opens a clause, unless it opens a question."""
    subject = clause.child("nsubj", "nsubj:pass", "expl") or subject_of(clause)
    lead = clause.sentence.words[: subject.subtree()[0].index] if subject else []
    link = _ending(lead, "verbs.links")
    asks = link and word_before(link[0]).lemma in words("verbs.asking-whether")
    is_question = len(link) == 1 and link[0].tag == "WRB" and clause.relation != "advcl"
    return [] if asks or is_question else link


def _is_reported(clause: Word) -> bool:
    opener = conjunction_of(clause).form
    return opener == "that" or (opener == "if" and clause.head.lemma in ("ask", "wonder"))


def _is_active(before: str, verb: str, after: str = "") -> bool:
    """Whether a past form has an object, and so is no participle: "Tom opened the door"."""
    opens = after in words("articles") or after in words("possessives")
    return opens and before not in words("be") and verb not in words("verbs.naming")


def _tensed(sentence: Sentence) -> Iterator[tuple[int, str]]:
    """The verbs that show their tense with no parse, the last first."""
    forms = sentence.forms if _QUOTES.isdisjoint(sentence.forms) else []
    for at in range(len(forms) - 1, 0, -1):
        tags = tags_of(forms[at])
        has_subject = forms[at - 1] in words("verbs.subject-pronouns")
        is_past, is_present = "VBD" in tags, not tags.isdisjoint(("VBP", "VBZ"))
        has_object = is_past and _is_active(*forms[at - 1 : at + 2])
        is_sure = has_subject or has_object or tags == {"VBD"} or forms[at] in words("verbs.tensed")
        if is_sure and is_past != is_present and forms[at - 1] not in words("have"):
            yield at, "VBD" if is_past else "VBP"


class Setting(EnglishView):
    """The facts of the clause of a verb."""

    def __init__(self, change: Change, verb: Word) -> None:
        super().__init__(change)
        self._verb = verb

    @lazy
    def clause(self) -> Word:
        """The head of the verb's clause."""
        return clause_of(self._verb)

    @fact
    def verb(self) -> Word:
        """The first of the new verbs."""
        return self._verb

    @fact
    def role(self) -> Word:
        """The head of the clause, or the first of those that it is joined to."""
        return first_conjunct(self.clause)

    @fact
    def subject(self) -> Word:
        """The head of the phrase that the verb agrees with."""
        return subject_of(self.verb)

    @lazy
    def lead(self) -> list[Word]:
        """The few words before the subject."""
        start = min(self.verb.index, (self.subject or self.verb).subtree()[0].index)
        return self.sentence.words[max(0, start - 5) : start]

    @fact
    def past_time(self) -> list[Word]:
        """A phrase such as "last year"."""
        return time_phrase(self.clause, "past")

    def _other_verb(self, *tags: str) -> Word | Token:
        """The nearest verb with such a tag that the learner wrote, within the same speech."""
        change, here, sentence = self.change, self.verb.index, self.sentence
        for word in (*reversed(sentence.words[:here]), *sentence.words[here + 1 :]):
            between = sentence.forms[min(here, word.index) : max(here, word.index)]
            is_fit = word.tag in tags and word.tag in tags_of(word.form)
            is_fit = is_fit and conjunction_of(clause_of(word)).form not in ("if", "since")
            if is_fit and _QUOTES.isdisjoint(between) and not change.is_corrected(word):
                return word
        for earlier in sentence.earlier(SENTENCES_BACK * _QUOTES.isdisjoint(sentence.forms)):
            found = list(_tensed(earlier))
            for at, tag in found:
                if tag in tags and not change.offsets.is_corrected(*earlier.span(at)):
                    return Token(earlier, at)
            if found and not any(tag in tags for _, tag in found):
                break
        return NOBODY

    @fact
    def past_verb(self) -> Word | Token:
        """A verb of this sentence, or of one just before it, that tells of the past."""
        return self._other_verb("VBD")

    def is_learners(self, verb: Word, *tags: str) -> bool:
        """Whether the learner wrote this verb, and it surely has one of these tenses."""
        is_sure = verb.tag in tags and len(tags_of(verb.form) & {"VBD", "VBP"}) < 2
        between = self.sentence.forms[slice(*sorted((verb.index, self.verb.index)))]
        return is_sure and _QUOTES.isdisjoint(between) and not self.change.is_corrected(verb)

    @fact
    def joined_past(self) -> Word:
        """The learner's past verb that "and", or a word such as "while", joins this one to."""
        clause, link = self.clause, self.clause.child("cc").form
        fellows = [w for w in (self.role, *self.role.dependents("conj")) if w is not clause]
        near = [w for w in fellows if w.index < clause.index][-1:]
        is_shared = not clause.child(*SUBJECT) or any(
            subject_of(w).form == self.subject.form for w in near
        )
        near *= is_shared and link != "or"
        if clause.relation == "advcl" and conjunction_of(clause).form in DATING:
            near = [clause.head]
        return next((v for v in map(finite_verb, near) if self.is_learners(v, "VBD")), NOBODY)

    @fact
    def present_verb(self) -> Word | Token:
        """The same, in the present."""
        return self._other_verb("VBZ", "VBP")

    @fact
    def link(self) -> list[Word]:
        """The words of time or condition that open the clause."""
        return _link_of(self.clause if self.clause.child("nsubj", "nsubj:pass") else self.role)

    @fact
    def main_tense(self) -> str:
        """The tense of the clause that this one depends on."""
        return next(filter(None, map(tense_of, self.role.ancestors())), "")

    @lazy
    def _supposition(self) -> Word:
        clauses = (*self.clause.dependents("advcl"), *self.role.dependents("advcl"))
        return next((c for c in clauses if _ending(_link_of(c), "verbs.if-links")), NOBODY)

    @fact
    def condition(self) -> list[Word]:
        """The start of the "if" clause whose result this is, up to its verb."""
        if not self.condition_tense:
            return []
        clause = self._supposition
        last = clause if clause.upos == "VERB" else finite_verb(clause)
        return self.sentence.words[_link_of(clause)[0].index : last.index + 1]

    @fact
    def condition_tense(self) -> str:
        """The tense of that clause."""
        return tense_of(self._supposition)

    @fact
    def wish(self) -> list[Word]:
        """The "wish", "if only", "as if" or "it is time" that makes the clause unreal."""
        return _ending([word for word in self.lead if word.form != "that"], "verbs.unreal-openers")

    @fact
    def demand(self) -> Word:
        """The word whose "that" clause this is, as in "I urge that she take"."""
        has_that = "that" in (self.role.child("mark").form, *(w.form for w in self.lead[-1:]))
        head = self.role.head if self.role.relation in ("ccomp", "csubj", "acl") else NOBODY
        for word in (head, *self.lead[0 if has_that else -1 :]):
            is_listed = word.lemma in words("verbs.mandative") and word.index < self.verb.index
            # "The figures suggest that" gives a fact.
            doer = subject_of(word) if word.lemma == "suggest" else NOBODY
            is_asked = not doer or doer.tag in ("PRP", "NNP") or is_person(doer)
            if is_listed and is_asked and (has_that or word.upos not in ("NOUN", "ADV")):
                return word
        return NOBODY

    @fact
    def report(self) -> Word:
        """The past verb of saying or thinking whose clause this is, outside direct speech."""
        role = self.role
        while role.relation in ("advcl", "xcomp") and not _is_reported(role):
            role = first_conjunct(role.head)
        report, forms = role.head, self.sentence.forms
        between = forms[report.index + 1 : self.verb.index] or [","]
        is_indirect = between[0] not in ",:" and _QUOTES.isdisjoint(between)
        is_past = tense_of(report) in ("past", "past perfect", "would have")
        is_report = report.lemma in words("verbs.thinking") and role.relation in ("ccomp", "advcl")
        return report if is_report and is_past and is_indirect else NOBODY
