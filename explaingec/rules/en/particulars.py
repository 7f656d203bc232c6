"""What shows which thing a noun phrase means: the words after it, or an earlier mention."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.phrases import noun_opened_by, noun_phrase
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.words import words
from explaingec.syntax import NOBODY, Word

SENTENCES_RECALLED = 6
LONGEST_PIN = 8


def noun_from(first: Word, change: Change) -> Word:
    """The tree's head of a phrase, or the next noun where the tree stops at an adjective."""
    noun = word = noun_opened_by(first)
    while (
        word.upos in ("ADJ", "ADV")
        or word.tag in ("VBN", "HYPH", "``")
        or (
            word is not first
            and word.form in (",", "and")
            and change.word(word.index + 1).upos == "ADJ"
        )
    ):
        word = change.word(word.index + 1)
    if noun.upos == "ADV":
        noun = change.word(word.index - 1)
    if word is not noun and word.upos in ("NOUN", "PROPN"):
        noun = noun_opened_by(word)
    return noun if noun.upos not in ("PUNCT", "ADP", "AUX") else NOBODY


def pin_of(noun: Word, first: Word, change: Change) -> list[Word]:
    """The start of the phrase or clause, from `first`, that says which one the noun is."""
    if first.form == "and" and change.word(first.index + 2).form == "of":
        first = change.word(first.index + 2)
    if first.form == "of":
        whose = noun_from(change.word(first.index + 1), change)
        whose = whose.head if whose.relation == "nmod:poss" else whose
        ends = [*noun_phrase(whose), whose.child("obj")] * (noun.lemma not in words("kinds"))
    elif clause := noun.child("acl:relcl", "acl"):
        whole = [word for word in clause.subtree() if word.upos != "PUNCT"]
        ends = whole if len(whole) <= LONGEST_PIN else [clause, clause.child("obj")]
        ends = ends if first is whole[0] and first.tag != "VBG" else []
    else:
        is_pin = first.form in words("pinning-prepositions") and first.head.head is noun
        ends = noun_phrase(first.head) if is_pin else []
    last = max([word.index for word in ends], default=-1)
    return change.sentence.words[first.index : last + 1] if noun else []


def mention_of(phrase: list[Word], change: Change) -> list[Token]:
    """The first mention of the same thing, before the change or in a recent sentence."""
    own, wanted = change.sentence, [word.form for word in phrase]
    for sentence in (*reversed(own.earlier(SENTENCES_RECALLED)), own) if wanted else ():
        forms = sentence.forms[: change.start] if sentence is own else sentence.forms
        for at in (n for n, form in enumerate(forms) if form == wanted[0]):
            opening, end = forms[max(0, at - 3) : at][::-1], at + len(wanted)
            if forms[at:end] == wanted and (reach := _reach_of_determiner(opening)):
                return [Token(sentence, n) for n in range(at - reach, end)]
    return []


def _reach_of_determiner(backwards: list[str]) -> int:
    """How far back a determiner stands, with only describing words after it; 0 if none does."""
    for reach, form in enumerate(backwards, 1):
        if form in words("introducing-words"):
            return reach
        if form not in words("built.adjective") or form in words("prepositions"):
            break
    return 0
