"""Lessons about irregular forms, comparison and the possessive ending."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import (
    IRREGULAR_ADJECTIVES,
    IRREGULAR_NOUNS,
    IRREGULAR_VERBS,
    degrees,
    is_word,
    lemmas,
    singulars,
)
from explaingec.rules.en.phrases import noun_opened_by
from explaingec.rules.en.words import PRONOUNS
from explaingec.syntax import NOBODY, Word

FAMILY = Family[Change](lambda change: change if len(change.old) + len(change.new) <= 8 else None)

_DEGREE_WORDS = ("more", "most")
_ENDINGS = ("'s", "'")


@FAMILY.lesson
def irregular_form(change: Change) -> Finding | None:
    """A regular ending was put on a word that has a form of its own."""
    if len(change.old) != 1 or len(change.new) != 1:
        return None
    old, new = change.old[0], change.new[0]
    for kind, table, endings in (
        ("verb", IRREGULAR_VERBS, ("ed",)),
        ("noun", IRREGULAR_NOUNS, ("s",)),
        ("adjective", IRREGULAR_ADJECTIVES, ("er", "est")),
    ):
        if not old.endswith(endings):
            continue
        stems = lemmas(old) | {old[:-1], old[:-2], old[:-3]}
        for base in sorted(lemmas(new) & table.keys()):
            forms = [form for column in table[base] for form in column]
            coined = old not in forms and (base in stems or new in stems)
            if (
                new in forms
                and coined
                and (
                    not is_word(old)
                    or (kind == "noun" and change.head.upos == "NOUN" and old != "persons")
                )
            ):
                return found([], kind, sure=True, base=base)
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
        return found([word], "same" if word.form == "same" else "as", sure=True) if word else None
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
    return _graded(change, degree, change.words) if degree else found([], "plain")


def _graded(change: Change, degree: str, phrase: list[Word]) -> Finding:
    following = change.sentence.words[change.end : change.end + 8]
    if degree == "JJS":
        sign = change.before if change.before.form == "the" else NOBODY
        return found([sign], "superlative", sure=bool(sign), phrase=phrase)
    sign = next((word for word in following if word.form == "than"), NOBODY)
    return found([sign], "comparative", sure=bool(sign), phrase=phrase)


@FAMILY.lesson
def possessive_s(change: Change) -> Finding | None:
    """The possessive ending is added, moved or removed."""
    ending = next((word for word in change.words if word.form in _ENDINGS), NOBODY)
    if not ending and len(change.old) == len(change.new) == 1 and change.after.form in _ENDINGS:
        return None
    if not ending:
        return _ending_removed(change)
    owner = change.word(ending.index - 1)
    if (
        ending.tag != "POS"
        or owner.form in PRONOUNS
        or owner.form in ("let", "who", "that", "there")
    ):
        return None
    owned = noun_opened_by(change.word(ending.index + 1))
    old = [form for form in change.old if form not in (*_ENDINGS, "of", "the")]
    new = [form for form in change.new if form not in (*_ENDINGS, "the")]
    if len(old) != len(new) or any(
        not any(lemmas(a) & lemmas(b) or a in singulars(b) for b in new) for a in old
    ):
        return None
    # "my brother's lives in Leeds": what looks owned is the sentence's only verb.
    if owned.upos not in ("NOUN", "PROPN") or (
        owned.relation == "root" and owned.tag == "NNS" and not owned.child("cop")
    ):
        return None
    had_ending = any(form in _ENDINGS for form in change.old)
    wording = "default"
    if had_ending:
        wording = "plural" if ending.form == "'" and owner.tag in ("NNS", "NNPS") else "moved"
    elif ending.form == "'" and owner.tag in ("NNS", "NNPS"):
        wording = "plural"
    phrase = change.sentence.words[owner.index : owned.index + 1]
    return found(
        [owner, owned], wording, sure=True, phrase=phrase, owner=change.sentence.tokens[owner.index]
    )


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
    if old[0] in singulars(noun.form) and change.after.upos != "NOUN":
        return found([], "not-plural", sure=True)
    return None
