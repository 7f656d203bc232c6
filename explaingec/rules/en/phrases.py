"""Dependency rules that find the phrases which explain an edit."""

from collections.abc import Sequence
from typing import Literal

from explaingec.rules.en.usage import is_person, is_time
from explaingec.rules.en.words import words
from explaingec.syntax import NOBODY, Word

AUXILIARY = ("aux", "aux:pass", "cop")
SUBJECT = ("nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass", "csubj:outer")
MODIFIER = ("det", "det:predet", "amod", "compound", "nummod", "nmod:poss", "nmod:desc")
NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
FINITE = ("VBD", "VBZ", "VBP", "MD")
LONGEST_PHRASE = 7

AMOUNTS = words("amounts")
SINGULAR_PRONOUNS = words("singular-pronouns")
PLURAL_PRONOUNS = words("plural-pronouns")
RELATIVES = words("relatives")
_TIME_WORDS = {time: words(f"{time}-time") for time in ("past", "present", "future")}

Time = Literal["past", "present", "future", "period", "until now"]
Number = Literal["singular", "plural", "either", ""]


def noun_phrase(noun: Word) -> list[Word]:
    """The noun with the determiners and modifiers before it, and the rest of a name or price."""
    phrase = [noun] if noun else []
    for child in noun.children:
        if child.index < noun.index:
            phrase += child.subtree() if child.relation in MODIFIER else ()
        elif child.relation in ("flat", "nummod") and child.index - noun.index <= 2:
            phrase.append(child)
    return sorted(phrase, key=lambda word: word.index)


def noun_opened_by(word: Word) -> Word:
    """The head of the noun phrase that starts with this word."""
    while word.head.index > word.index and (
        word.relation in MODIFIER or (word.relation == "advmod" and word.head.relation == "amod")
    ):
        if word.relation == "nmod:poss" and word.upos != "PRON":
            break
        word = word.head
    return word


def determiner_of(noun: Word) -> Word:
    """The article, demonstrative or possessive of a noun."""
    return noun.child("det", "nmod:poss")


def of_phrase(noun: Word) -> Word:
    """The noun after "of" in "the top of the page"."""
    return next((n for n in noun.dependents("nmod") if n.child("case").form == "of"), NOBODY)


def clause_of(verb: Word) -> Word:
    """The word that heads the clause of a verb, which an auxiliary does not."""
    return verb.head if verb.relation in AUXILIARY else verb


def first_conjunct(word: Word) -> Word:
    """The first of the words joined by "and" or "or", which has their role in the sentence."""
    while word.relation == "conj":
        word = word.head
    return word


def subject_of(verb: Word) -> Word:
    """The head of the phrase that the verb agrees with."""
    clause = clause_of(verb)
    while not clause.child(*SUBJECT, "expl") and clause.relation == "conj":
        clause = clause.head
    filler = clause.child("expl")
    subjects = clause.dependents(*SUBJECT)
    if filler.form == "it" or not subjects:
        return filler if filler.form == "it" else NOBODY
    # In "the problem is that we are late", one clause holds both subjects.
    subject = next((s for s in reversed(subjects) if s.index < verb.index), subjects[0])
    if subject.form in RELATIVES and first_conjunct(clause).relation.endswith(":relcl"):
        noun = first_conjunct(clause).head
        if subject.form == "who" and noun.relation == "nmod" and not is_person(noun):
            noun = noun.head if is_person(noun.head) else noun
        return noun if noun.upos != "VERB" and noun.index < subject.index else NOBODY
    return subject


def subject_phrase(subject: Word, verb: Word) -> list[Word]:
    """The whole subject where that is short, and otherwise the words that give its number."""
    is_clause = subject.upos == "VERB" or subject.relation.startswith("csubj")
    if is_clause or subject.child("conj") or subject.form in AMOUNTS:
        near = (
            w for w in subject.subtree() if (w.index < verb.index) == (subject.index < verb.index)
        )
        whole = [w for w in near if w.head is not subject or is_clause or w.relation != "case"]
        start = 0 if is_clause else noun_phrase(subject)[0].index
        whole = [w for w in whole if w.index >= start]
        while whole and (whole[-1].upos == "PUNCT" or whole[-1].form in RELATIVES):
            whole.pop()
        if 0 < len(whole) <= 2 * LONGEST_PHRASE:
            return whole
    return noun_phrase(subject)


def number_of(noun: Word) -> Number:
    """The number that a verb or pronoun takes from this phrase; "" when it is not clear."""
    if noun.upos == "ADJ" and noun.child("conj"):
        return ""
    if any(conjunct.child("cc").form in ("and", "&") for conjunct in noun.dependents("conj")):
        return "plural"
    if noun.child("conj"):
        return ""
    if noun.form in AMOUNTS and of_phrase(noun) and determiner_of(noun).form != "the":
        return number_of(of_phrase(noun))
    if (
        noun.form in PLURAL_PRONOUNS
        or noun.form in words("nouns.plural-only")
        or noun.form == "them"
    ):
        return "plural"
    if noun.form in SINGULAR_PRONOUNS or noun.form in words("nouns.singular-in-s"):
        return "singular"
    if noun.form in words("nouns.collective") or noun.form in ("majority", "rest"):
        return "either"
    if noun.tag in ("NNS", "NNPS"):
        return "plural"
    return "singular" if noun.tag in ("NN", "NNP", "VBG") or noun.relation == "csubj" else ""


def object_of(verb: Word) -> Word:
    """The direct object, which verbs joined by "and" may share."""
    return verb.child("obj", "iobj")


def conjunction_of(clause: Word) -> Word:
    """The word that opens a subordinate clause: "if", "because", "when", "that"."""
    for word in (clause, first_conjunct(clause)):
        for child in word.children:
            opens = child.relation == "mark" or (child.relation == "advmod" and child.tag == "WRB")
            if opens and child.form != "to":
                return child
    return NOBODY


def finite_verb(clause: Word) -> Word:
    """The word that carries a clause's tense."""
    helpers = clause.dependents(*AUXILIARY)
    # In "the problem is that we are late", the first verb belongs to the outer clause.
    inner = clause.child("nsubj", "nsubj:pass", "expl")
    if inner and clause.child("nsubj:outer"):
        helpers = [verb for verb in helpers if verb.index > inner.index]
    verb = helpers[0] if helpers else clause
    return verb if verb.tag in FINITE else NOBODY


def adverbials(clause: Word) -> list[list[Word]]:
    """The adverbs and short phrases that say when, where or how, the nearest first."""
    relations = ("advmod", "obl", "obl:unmarked", "obl:tmod", "obl:npmod")
    heads = clause.dependents(*relations) + clause.child("xcomp").dependents(*relations)
    # A phrase that opens the first of two joined clauses is shared: "Yesterday I ran and fell."
    if (first := first_conjunct(clause)) is not clause:
        heads += [head for head in first.dependents(*relations) if head.index < first.index]
    # The parser often hangs a time phrase on the object that it follows.
    heads += filter(is_time, object_of(clause).dependents("nmod", "nmod:unmarked", "nmod:tmod"))
    heads.sort(key=lambda head: abs(head.index - clause.index))
    phrases = ([w for w in head.subtree() if w.upos != "PUNCT"] for head in heads)
    return [phrase for phrase in phrases if 0 < len(phrase) <= LONGEST_PHRASE]


def time_phrase(clause: Word, time: Time) -> list[Word]:
    """A phrase of the clause that places it in this time."""
    phrases = adverbials(clause)
    # The parser often misplaces the "last year" that opens a sentence, and what follows "ago".
    earlier = clause.sentence.words[: clause.index] if clause else []
    if len(earlier) > 2 and earlier[0].form == "last":
        has_verb = any(finite_verb(word) for word in earlier if word.relation not in AUXILIARY)
        phrases += [] if has_verb else [earlier[:2]]
    phrases += [p[: at + 1] for p in phrases for at, w in enumerate(p) if w.form == "ago"]
    if time == "period":
        clauses = (c for c in clause.dependents("advcl") if finite_verb(c).tag == "VBD")
        phrases += [
            c.subtree()[:LONGEST_PHRASE] for c in clauses if c.child("mark").form == "since"
        ]
        inner = (clause, *clause.dependents("obj", "xcomp"))
        near = (c.subtree() for word in inner for c in word.dependents("nmod", "obl"))
        phrases += [p for p in near if p[0].form == "since" or p[-1].form == "ages"]
    return next((phrase for phrase in phrases if _time_of(phrase) == time), [])


def _time_of(phrase: Sequence[Word]) -> str:
    forms = [word.form for word in phrase]
    if " ".join(forms) in words("verbs.up-to-now"):
        return "until now"
    is_length = forms[0] == "for" or " ".join(forms[1:3]) in ("the last", "the past")
    is_length = is_length and is_time(phrase[-1]) and forms[-1] != "past" and "first" not in forms
    if is_length or "since" in (forms[0], forms[-1]) or forms[:2] == ["ever", "since"]:
        return "period"
    if forms[0] in words("verbs.not-a-point"):
        return ""
    for time, signs in _TIME_WORDS.items():
        if forms[-1] in signs or forms[0] in signs:
            return time
    if " ".join(forms) in words("verbs.past-phrases"):
        return "past"
    if not is_time(phrase[-1]):
        return ""
    if forms[0] in ("last", "next"):
        return "past" if forms[0] == "last" else "future"
    if forms[0] in ("every", "these"):
        return "present"
    # Only a year that was over before any of our readers wrote is surely past.
    return "past" if forms[0] == "in" and "1000" <= forms[-1] <= "2020" else ""
