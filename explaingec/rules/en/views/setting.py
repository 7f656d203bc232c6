"""What stands round a verb and bears on its tense: times, other verbs, conditions and reports."""

from __future__ import annotations

from collections.abc import Iterator

from explaingec.rules.en.change import Change
from explaingec.rules.en.phrases import (
    adverbials,
    conjunction_of,
    finite_verb,
    first_conjunct,
    subject_of,
    time_phrase,
)
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.sentence import Sentence
from explaingec.rules.en.usage import is_person, is_time
from explaingec.rules.en.verbgroups import is_past_verb, tags_of, word_before
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

SENTENCES_BACK = 3
_QUOTES = frozenset('"“”')


def _text(phrase: list[Word]) -> str:
    return " ".join([word.form for word in phrase])


def _link_of(clause: Word) -> list[Word]:
    """The word that opens a clause, or all of "as soon as"."""
    opener = conjunction_of(clause)
    start = (opener or min(clause.subtree(), key=lambda word: word.index)).index + bool(opener)
    for phrase in (clause.sentence.words[max(0, at - 3) : at] for at in (start, start + 2)):
        if _text(phrase) in ("as soon as", "as long as", "by the time"):
            return list(phrase)
    return [opener] if opener else []


def _tense_of(clause: Word) -> str:
    """The tense of a clause of the correction, named as `Form.tenses` names it."""
    verb = finite_verb(clause) or finite_verb(first_conjunct(clause))
    is_perfect = any(word.lemma == "have" for word in clause.dependents("aux"))
    if verb.tag == "MD":
        return verb.form.replace("'d", "would") + " have" * is_perfect
    return ("past" if verb.tag == "VBD" else "present") + " perfect" * is_perfect if verb else ""


def _tensed(sentence: Sentence) -> Iterator[tuple[int, bool]]:
    """The verbs that show their tense with no parse, last first, and whether each is past."""
    forms = sentence.forms if _QUOTES.isdisjoint(sentence.forms) else []
    for at in range(len(forms) - 1, 0, -1):
        tags, has_subject = tags_of(forms[at]), forms[at - 1] in words("verbs.subject-pronouns")
        if forms[at] in words("verbs.present-auxiliaries"):
            yield at, False
        elif tags == {"VBD"} or (has_subject and ("VBD" in tags) != bool(tags & {"VBP", "VBZ"})):
            yield at, "VBD" in tags


class Setting(EnglishView):
    """The facts of a clause whose first verb is `verb`."""

    def __init__(self, change: Change, verb: Word, clause: Word) -> None:
        super().__init__(change)
        self.verb, self.clause = verb, clause

    @fact
    def subject(self) -> Word:
        """The head of the phrase that the verb agrees with."""
        return subject_of(self.verb)

    @fact
    def past_time(self) -> list[Word]:
        """A phrase such as "last year"."""
        return time_phrase(self.clause, "past")

    @fact
    def present_time(self) -> list[Word]:
        """A phrase such as "now" or "every day"."""
        return time_phrase(self.clause, "present")

    @fact
    def future_time(self) -> list[Word]:
        """A phrase such as "next week"."""
        return time_phrase(self.clause, "future")

    @fact
    def period(self) -> list[Word]:
        """A phrase such as "since May" or "for years", or the "since" that opens a clause."""
        for phrase in adverbials(self.clause):
            first, last = phrase[0].form, phrase[-1]
            is_recent = first in ("in", "over", "during") and _text(phrase[1:3]) in (
                "the last",
                "the past",
            )
            if "since" in (first, last.form) or (
                (first == "for" or is_recent)
                and is_time(last)
                and last.form != "past"
                and "first" not in _text(phrase)
            ):
                return phrase
        clauses = [c for c in self.clause.dependents("advcl") if _tense_of(c) == "past"]
        return [word for word in map(conjunction_of, clauses) if word.form == "since"]

    @fact
    def period_words(self) -> set[str]:
        """The words of the period."""
        return {word.form for word in self.period}

    @fact
    def until_now(self) -> list[Word]:
        """A word such as "ever", "yet" or "so far"."""
        phrases = adverbials(self.clause)
        return next((p for p in phrases if _text(p) in words("verbs.up-to-now")), [])

    def _other_verb(self, *, past: bool) -> Word | Token:
        """The nearest verb in this tense that the learner wrote, within the same speech."""
        change, here = self.change, self.verb.index
        sentence = change.sentence
        quotes = [at for at, form in enumerate(sentence.forms) if form in _QUOTES]
        verbs = [
            word
            for word in sentence.words
            if word.tag in (("VBD",) if past else ("VBZ", "VBP"))
            and word.tag in tags_of(word.form)
            and word is not self.verb
            and not change.is_corrected(word)
            and not any(min(here, word.index) < at < max(here, word.index) for at in quotes)
            and not (
                past
                and conjunction_of(word.head if word.upos == "AUX" else word).form
                in ("if", "since")
            )
        ]
        if verbs or quotes:
            return min(verbs, key=lambda w: (w.index > here, abs(w.index - here)), default=NOBODY)
        for earlier in sentence.earlier(SENTENCES_BACK):
            found = list(_tensed(earlier))
            for at, is_past in found:
                if is_past == past and not change.offsets.is_corrected(*earlier.span(at)):
                    return Token(earlier, at)
            if found and all(is_past != past for _, is_past in found):
                break
        return NOBODY

    @fact
    def past_verb(self) -> Word | Token:
        """A verb of this sentence, or of one just before it, that tells of the past."""
        return self._other_verb(past=True)

    @fact
    def present_verb(self) -> Word | Token:
        """The same, in the present."""
        return self._other_verb(past=False)

    @fact
    def link(self) -> list[Word]:
        """The "if", "when" or "as soon as" that opens the clause, unless it opens a question."""
        role = first_conjunct(self.clause)
        link = _link_of(self.clause) or _link_of(role)
        asks = bool(link) and word_before(link[0]).lemma in words("verbs.asking-whether")
        is_own = role.relation in ("root", "ccomp", "acl:relcl", "advcl:relcl", "acl")
        return [] if asks or (is_own and len(link) == 1 and link[0].form != "if") else link

    @fact
    def link_words(self) -> str:
        """The link in lower case."""
        return _text(self.link)

    @fact
    def main_tense(self) -> str:
        """The tense of the clause that this one depends on."""
        head = first_conjunct(self.clause).head
        while head and not _tense_of(head) and head.relation != "root":
            head = head.head
        return _tense_of(head) if head else ""

    @lazy
    def _supposition(self) -> Word:
        clauses = (
            *self.clause.dependents("advcl"),
            *first_conjunct(self.clause).dependents("advcl"),
        )
        return next((c for c in clauses if _text(_link_of(c)) in words("verbs.if-links")), NOBODY)

    @fact
    def condition(self) -> list[Word]:
        """The start of the "if" clause whose result this is, up to its verb."""
        verb = finite_verb(self._supposition)
        last = self._supposition if self._supposition.upos == "VERB" else verb
        return (
            verb.sentence.words[_link_of(self._supposition)[0].index : last.index + 1]
            if verb
            else []
        )

    @fact
    def condition_tense(self) -> str:
        """The tense of that clause."""
        return _tense_of(self._supposition) if self.condition else ""

    @lazy
    def _lead(self) -> list[Word]:
        """The few words before the clause's subject, without a last "that"."""
        subject = self.subject if self.subject.index < self.verb.index else NOBODY
        start = min([w.index for w in (subject.subtree() if subject else [self.verb])])
        lead = self.change.sentence.words[max(0, start - 6) : start]
        return lead[:-1] if lead and lead[-1].form == "that" else lead

    @fact
    def wish(self) -> list[Word]:
        """The "wish", "if only", "as if" or "it is time" that makes the clause unreal."""
        for phrase in (self._lead[-size:] for size in (1, 2, 3)):
            if _text(phrase) in words("verbs.unreal-openers"):
                return phrase
        return []

    @fact
    def demand(self) -> Word:
        """The word whose "that" clause this is, as in "I urge that she take"."""
        role = first_conjunct(self.clause)
        has_that = role.child("mark").form == "that"
        near = self._lead[-4 if has_that else -1 :]
        for word in (role.head if role.relation in ("ccomp", "csubj", "acl") else NOBODY, *near):
            is_listed = word.lemma in words("verbs.mandative") and word.index < self.verb.index
            # "The figures suggest that" gives a fact.
            doer = subject_of(word)
            reports = (
                word.lemma == "suggest"
                and doer
                and not (doer.tag in ("PRP", "NNP") or is_person(doer))
            )
            if (
                is_listed
                and not reports
                and (has_that or word.upos == "VERB" or word.form == "lest")
            ):
                return word
        return NOBODY

    @fact
    def report(self) -> Word:
        """The past verb of saying or thinking whose clause this is, outside direct speech."""
        role = first_conjunct(self.clause)
        while role.relation in ("advcl", "xcomp") and role.head.lemma not in words(
            "verbs.thinking"
        ):
            role = first_conjunct(role.head)
        report = role.head
        between = set(self.change.sentence.forms[report.index : self.verb.index])
        is_reported = role.relation == "ccomp" or conjunction_of(role).form in ("that", "whether")
        is_past = is_past_verb(finite_verb(report) or finite_verb(first_conjunct(report)))
        is_indirect = (
            bool(between)
            and between.isdisjoint(_QUOTES | {":"})
            and self.change.word(report.index + 1).form != ","
        )
        is_report = report.lemma in words("verbs.thinking") and finite_verb(report).tag != "MD"
        return report if is_report and is_reported and is_past and is_indirect else NOBODY
