"""Lessons about irregular forms, comparison and the possessive ending."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import (
    IRREGULAR_ADJECTIVES,
    IRREGULAR_NOUNS,
    IRREGULAR_VERBS,
    degrees,
    is_noun,
    is_word,
    lemmas,
    singulars,
)
from explaingec.rules.en.phrases import noun_opened_by
from explaingec.rules.en.words import CONTRACTED_WITH_S
from explaingec.syntax import NOBODY, Word

FAMILY = Family[Change](lambda change: change if len(change.old) + len(change.new) <= 8 else None)

_IRREGULAR = (
    ("verb", IRREGULAR_VERBS, ("ed",)),
    ("noun", IRREGULAR_NOUNS, ("s",)),
    ("adjective", IRREGULAR_ADJECTIVES, ("er", "est")),
)
_DEGREE_WORDS = ("more", "most")
_ENDINGS = ("'s", "'")


@FAMILY.lesson
def irregular_form(change: Change) -> Finding | None:
    """A regular ending was put on a word that has a form of its own."""
    old, new = change.swap
    for kind, table, endings in _IRREGULAR:
        if not (change.is_one_word and old.endswith(endings)):
            continue
        stems = lemmas(old) | {old[:-cut] for cut in range(1, 5)}
        # "peoples" and "badder" are in the dictionary, but not as what the learner meant.
        is_coined = not is_word(old) or (kind != "verb" and change.head.upos != "VERB")
        for base in sorted(lemmas(new) & table.keys()):
            forms = [form for column in table[base] for form in column]
            if (
                is_coined
                and new in forms
                and old not in (*forms, "persons", "lesser")
                and stems & {base, new}
            ):
                wording = "already" if kind == "noun" and new in stems else kind
                return found([], wording, sure=True, base=base)
    return None


def _degree(forms: tuple[str, ...]) -> tuple[frozenset[str], str]:
    """The adjectives that a phrase may be a degree of, and how the degree is made."""
    if not forms or len(forms) > 2 or (len(forms) == 2 and forms[0] not in _DEGREE_WORDS):
        return frozenset(), ""
    graded = degrees(forms[-1])
    bases = frozenset(base for base, _ in graded) | {forms[-1]}
    marks = [*forms[:-1], *sorted({tag for _, tag in graded})[:1]]
    return bases, " ".join(marks)


@FAMILY.lesson
def comparison(change: Change) -> Finding | None:
    """The form of a comparative or superlative, or the word that follows one."""
    old, new = change.old, change.new
    earlier = change.sentence.words[max(0, change.start - 12) : change.start]
    if new == ("than",) and len(old) <= 1:
        graded = (
            w for w in reversed(earlier) if w.tag in ("JJR", "RBR") or w.form in ("rather", "other")
        )
        word = next(graded, NOBODY)
        return found([word], "than", sure=True) if word else None
    if new == ("as",) and len(old) <= 1:
        word = next((w for w in reversed(earlier[-6:]) if w.form in ("as", "same")), NOBODY)
        wording = "same" if word.form == "same" else "as"
        phrase = change.sentence.words[word.index : change.end]
        return found([word], wording, sure=True, phrase=phrase) if word else None
    if old in (("more",), ("most",)) and not new and change.after.tag in ("JJR", "RBR", "JJS"):
        return found([change.after], "double", sure=True)
    last = change.word(change.end - 1) if new else NOBODY
    if new in (("more",), ("most",)) and (not old or old[0] in _DEGREE_WORDS):
        if change.after.upos not in ("ADJ", "ADV") or degrees(change.after.form):
            return None
        return _graded(change, "JJR" if new == ("more",) else "JJS", [last, change.after])
    (old_bases, old_way), (new_bases, new_way) = _degree(old), _degree(new)
    if old_bases.isdisjoint(new_bases) or old_way == new_way or last.upos not in ("ADJ", "ADV"):
        return None
    if not is_word(new[-1]) or " " in new_way:
        return None
    degree = {"more": "JJR", "most": "JJS"}.get(new_way, new_way)
    old_degree = {"more": "JJR", "most": "JJS"}.get(old_way.partition(" ")[0], old_way)
    if degree == old_degree:
        return found([], "comparative-form" if degree == "JJR" else "superlative-form", sure=True)
    if degree:
        return _graded(change, degree, change.words)
    return (
        None
        if is_noun(old[-1]) and old[-1] not in ("better", "best", "worse", "worst")
        else found([], "plain")
    )


def _graded(change: Change, degree: str, phrase: list[Word]) -> Finding:
    following = change.sentence.words[change.end : change.end + 8]
    if degree == "JJS":
        sign = change.before if change.before.form == "the" else NOBODY
        return found([sign], "superlative", sure=bool(sign), phrase=phrase)
    sign = next((word for word in following if word.form == "than"), NOBODY)
    return found([sign], "comparative", sure=bool(sign), phrase=phrase)


def _keeps_its_words(change: Change) -> bool:
    """Whether nothing but the possessive changes, in its place or in that of an "of" phrase."""
    old = [form for form in change.old if form not in (*_ENDINGS, "of", "the")]
    new = [form for form in change.new if form not in (*_ENDINGS, "the")]
    if "of" in change.old:
        old, new = sorted(old), sorted(new)
    return len(old) == len(new) and all(
        lemmas(a) & lemmas(b) or b in singulars(a) for a, b in zip(old, new, strict=True)
    )


@FAMILY.lesson
def possessive_s(change: Change) -> Finding | None:
    """The possessive ending is added, moved or removed."""
    ending = next((word for word in change.words if word.form in _ENDINGS), NOBODY)
    if not ending:
        return None if change.after.form in _ENDINGS else _ending_removed(change)
    owner = change.word(ending.index - 1)
    if ending.tag != "POS" or owner.form in CONTRACTED_WITH_S or not _keeps_its_words(change):
        return None
    owned = noun_opened_by(change.word(ending.index + 1))
    if owned.upos == "PUNCT" and owner.upos in ("PROPN", "ADV", "ADJ"):
        owned = ending
    elif owned.upos not in ("NOUN", "PROPN"):
        return None
    # "my brother's lives in Leeds": what looks owned is the sentence's only verb.
    if owned.relation == "root" and owned.tag == "NNS" and not owned.child("cop"):
        return None
    wording = "moved" if any(form in _ENDINGS for form in change.old) else "default"
    if ending.form == "'" and owner.tag in ("NNS", "NNPS"):
        wording = "plural"
    phrase = change.sentence.words[owner.index : owned.index + 1]
    written = change.sentence.tokens[owner.index]
    return found([owner, owned], wording, sure=True, phrase=phrase, owner=written)


def _ending_removed(change: Change) -> Finding | None:
    if not any(form in _ENDINGS for form in change.old):
        return None
    old = [form for form in change.old if form not in _ENDINGS]
    noun = change.head if change.new else change.before
    if noun.upos not in ("NOUN", "PROPN") or len(old) != len(change.new) or len(old) > 1:
        return None
    if not old:
        return found(
            [noun, change.after] if change.after.upos == "NOUN" else [noun], "removed", noun=noun
        )
    if (
        change.old[-1] in _ENDINGS
        and old[0] in singulars(noun.form)
        and change.after.upos != "NOUN"
    ):
        return found([], "not-plural", sure=True)
    return None
