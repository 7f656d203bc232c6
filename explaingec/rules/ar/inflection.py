"""The morphological edits between two readings."""

from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.faults import Fault
from explaingec.rules.ar.script import LONG_VOWELS, loose

_Difference = tuple[str, str, str, str]
"""A fault's tag, kind, old and new."""

_GENDERS = {"m": "masculine", "f": "feminine"}
_NUMBERS = {"s": "singular", "d": "dual", "p": "plural"}
_ASPECTS = {"p": "past", "i": "present", "c": "imperative"}
_FIVE_NOUN_CASES = {"و": "nominative", "ا": "accusative", "ي": "genitive"}


def is_same_word(old: Analysis, new: Analysis) -> bool:
    """Whether two readings are forms of one word."""
    if old.family != new.family:
        return _is_plural_of(old, new) or _is_plural_of(new, old)
    if (old.pos == "verb") != (new.pos == "verb"):
        return False
    if old.lemma == new.lemma or not (old.is_nominal and new.is_nominal):
        return True
    # مكتب and مكتبة are two words, but فكرة and أفكار, or طفل and طفلة, are one.
    return (
        old.number != new.number
        or old.gender == new.gender
        or (old.is_human and new.is_human)
        or (old.pos == new.pos and old.pos != "noun")
        or old.family in words.FAMILIES.values()
    )


def _is_plural_of(plural: Analysis, singular: Analysis) -> bool:
    """The database makes some broken plurals lemmas of their own: أبناء, إخوة."""
    return (
        plural.root == singular.root != ""
        and (plural.number, singular.number) == ("p", "s")
        and plural.pos == singular.pos == "noun"
        and plural.stem == plural.family
        and plural.ending in ("", "ة")
        and plural.is_human == singular.is_human
    )


def inflection_changes(old: Analysis, new: Analysis) -> tuple[Fault, ...] | None:
    """How two forms of one word differ; None if the features do not account for it."""
    if (
        old.aspect == new.aspect == "i"
        and old.inflection != new.inflection
        and ((old.core[:1], old.ending) == (new.core[:1], new.ending))
    ):
        return None  # تكتب is "she" or "you", and no letter says that one became the other.
    own = [*_inflections(old, new), *_case(old, new)]
    # The database gives the short forms, such as ثان and عال, any gender and number.
    if new.is_nominal and old.stem == old.core == new.core + "ي" and not new.article:
        own = [("XC", "ya-dropped", "", "")]
    if not own and old.pronoun == new.pronoun and loose(old.core) != loose(new.core):
        if not (old.number == "p" and old.is_nominal):
            return None
        own = [("MI", "plural-form", "", "")]
    return _faults([*_clitics(old, new), *own, *_pronoun(old, new)], old, new)


def clitic_changes(old: Analysis, new: Analysis) -> tuple[Fault, ...]:
    """What changes round a word that is itself replaced."""
    apart = Levenshtein.distance(old.spelling, new.spelling)
    if apart <= min(2, Levenshtein.distance(old.core, new.core)):
        return ()  # The clitic is among the few letters that make the word another.
    found = [
        difference
        for difference in _clitics(old, new)
        if (difference[0] == "SF" or (old.is_nominal and new.is_nominal))
        # A first letter that both words have is no added clitic, however they are read.
        and not (old.spelling[0] == new.spelling[0] and old.spelling[0] in difference[2:])
    ]
    return _faults(found, old, new)


def conjunction_change(old: str, new: str) -> _Difference:
    """An attached و or ف that is added, dropped or replaced."""
    # A lone ف often opens the answer to a condition, and coordinates nothing.
    name = "fa" if old + new == "ف" else "conjunction"
    return "SF", f"{name}-{_how(old, new)}", old, new


def _faults(found: list[_Difference], old: Analysis, new: Analysis) -> tuple[Fault, ...]:
    return tuple(Fault(*difference, (old, new)) for difference in found)


def _how(old: str, new: str) -> str:
    return "replaced" if old and new else "missing" if new else "extra"


def _clitics(old: Analysis, new: Analysis) -> Iterator[_Difference]:
    if old.conjunction != new.conjunction:
        yield conjunction_change(old.conjunction, new.conjunction)
    before, after = old.particle.strip("س"), new.particle.strip("س")
    if before != after:
        tag = "SW" if before and after else "XM" if after else "XT"
        yield tag, f"prefix-{_how(before, after)}", before, after
    if old.article != new.article:
        yield "XF", "article-missing" if new.article else "article-extra", "", ""


def _inflections(old: Analysis, new: Analysis) -> Iterator[_Difference]:
    if old.aspect != new.aspect or (old.particle == "س") != (new.particle == "س"):
        tense = "future" if new.particle == "س" else _ASPECTS.get(new.aspect, "present")
        yield (
            "MT",
            "future-extra" if old.aspect == new.aspect and old.particle == "س" else tense,
            "",
            "",
        )
    if old.is_passive != new.is_passive:
        yield "MI", "passive" if new.is_passive else "active", "", ""
    if old.person != new.person and "c" not in (old.aspect, new.aspect):
        yield "MI", "person", "", ""
        return
    renumbered = bool(old.number and new.number and old.number != new.number)
    # A thing keeps its gender in the plural, whatever the ending: مجتمع, مجتمعات.
    is_thing = new.pos in ("noun", "noun_prop") and not (old.is_human and new.is_human)
    keeps_gender = renumbered and old.is_nominal and (is_thing or old.stem != new.stem)
    if {old.gender, new.gender} == {"m", "f"} and not keeps_gender:
        yield "XG", _GENDERS[new.gender], "", ""
    if renumbered:
        is_either = old.number == "s" and new.is_nominal and new.ending == "ين"
        yield "XN", "dual-or-plural" if is_either else _NUMBERS[new.number], "", ""


def _pronoun(old: Analysis, new: Analysis) -> Iterator[_Difference]:
    before, after = old.pronoun, new.pronoun
    suffixes = old.suffix, new.suffix
    if suffixes[0] == suffixes[1]:
        return
    if not before or not after:
        # The article and a possessive pronoun exclude each other, so one change makes both.
        if old.article == new.article:
            yield "XM" if after else "XT", f"pronoun-{_how(before, after)}", *suffixes
        return
    if before[0] != after[0]:
        yield "MI", "pronoun-person", *suffixes
        return
    if {before[1], after[1]} == {"m", "f"}:
        yield "XG", f"pronoun-{_GENDERS[after[1]]}", *suffixes
    if before[2] != after[2]:
        yield "XN", f"pronoun-{_NUMBERS[after[2]]}", *suffixes


def _case(old: Analysis, new: Analysis) -> Iterator[_Difference]:
    """A change of case or mood, as far as bare letters show it."""
    before, after = written_case(old), written_case(new)
    if before != after and {"", "accusative"}.isdisjoint((before, after)):
        is_governed = after == "oblique" and new.particle
        yield "XC", "oblique-attached" if is_governed else after, "", new.particle
        return
    if old.inflection != new.inflection or old.pronoun != new.pronoun:
        return
    if old.article != new.article:
        if "accusative" in (before, after) and old.stem == new.stem:
            yield "XC", "no-tanwin" if new.article else "accusative", "", ""
        return
    first, second = loose(old.core), loose(new.core)
    if first == second:
        return
    if new.aspect == "i":
        if _lacks_a_weak_letter(second, first):
            yield "XC", "jussive", "", ""
        elif _lacks_a_weak_letter(first, second):
            yield "XC", "not-jussive", "", ""
    elif new.family in words.FIVE_NOUNS and second[-1] in _FIVE_NOUN_CASES:
        yield "XC", f"five-nouns-{_FIVE_NOUN_CASES[second[-1]]}", "", ""
    elif after == "accusative":
        yield "XC", after, "", ""
    elif before == "accusative":
        yield "XC", "not-accusative", "", ""
    elif before and before == after:
        yield "XC", "nun-dropped" if len(second) < len(first) else "nun-kept", "", ""
    elif new.is_nominal and second == first + "ي":
        yield "XC", "ya-kept", "", ""


def written_case(word: Analysis) -> str:
    """The case or mood that the ending shows without vowel marks, if any."""
    ending = word.ending
    if word.pos in ("pron_dem", "pron_rel", "dual"):
        ending = word.core.removesuffix("هما").removesuffix("ن")[-1:]
    if word.pos == "verb":
        if word.aspect != "i" or ending in ("", "ن"):
            return ""
        return "indicative" if ending.endswith("ن") else "not-indicative"
    if word.number == "d" or (word.number == "p" and word.is_nominal):
        vowel = ending.removeprefix("ت").removesuffix("ن")
        if vowel == "ي":
            return "oblique"
        if vowel == ("ا" if word.number == "d" else "و"):
            return "nominative"
    return "accusative" if ending == "ا" and word.is_nominal else ""


def _lacks_a_weak_letter(short: str, full: str) -> bool:
    return any(
        full[at] in LONG_VOWELS and full[:at] + full[at + 1 :] == short
        for at in range(max(1, len(full) - 2), len(full))
    )
