"""The readings of a word: the database's, corrected for pronouns and guessed for unknown words."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import UNSEEN, Analysis, from_features
from explaingec.rules.ar.database import Features
from explaingec.rules.ar.script import LONGEST_WORD, is_arabic, loose

Analyser = Callable[[str], Iterable[Features]]

_PRONOUNS = {loose(word): word for word in words.PRONOUNS}
_CLITICS = re.compile("([وف]?)([بلك]?)(.+)")
_WITH_PREPOSITION = re.compile("([وف]?)([بلك])(.{2,}(?:ون|ان|ا|و))")
_UNKNOWN = re.compile("([وف]?)(?:([بك]?)(ال)|(ل)(ل)|([بل]?))(.{3,})")
_NUN_BEFORE_PRONOUN = re.compile("(.{3,}[اوي])ن(ها?|هما?|هن|كم?|نا)")
_THIRD_PERSON = {suffix: name for name, suffix in words.PRONOUN_SUFFIXES.items() if name[0] == "3"}
_PRONOUN_LIKELIHOOD = -2.0
_CLOSE = 0.8


class Lexicon:
    """Cached readings, likeliest first; only the `top` few if that is given."""

    def __init__(self, analyser: Analyser, top: int | None = None) -> None:
        self._analyser, self._top = analyser, top
        self._cached = lru_cache(20_000)(self._read)
        self._listed = lru_cache(2_000)(self._in_database)
        self._likely = lru_cache(20_000)(self._rank)

    def readings(self, word: str) -> tuple[Analysis, ...]:
        """What these bare letters may stand for, if hamza, ة and ى are allowed to be wrong."""
        return self._cached(word) if len(word) <= LONGEST_WORD and is_arabic(word) else ()

    def exact(self, word: str) -> tuple[Analysis, ...]:
        """The readings of a word that is taken to be spelt right."""
        readings = self.readings(word)
        return tuple(a for a in readings if a.spelling == word) or readings

    def likely(self, word: str) -> list[Analysis]:
        """The exact readings that are nearly as likely as the best."""
        return self._likely(word)

    def _rank(self, word: str) -> list[Analysis]:
        readings = sorted(self.exact(word), key=_unlikelihood)
        return [a for a in readings if _unlikelihood(a) <= _unlikelihood(readings[0]) + _CLOSE]

    def _read(self, word: str) -> tuple[Analysis, ...]:
        # Only a model that ranks the analyses tells الى from إلى.
        found = self._listed(word if self._top else loose(word))
        found = found or self._ungrammatical(word) or self._with_nun(word)
        unique = dict.fromkeys(
            [*_pronouns(word), *found, *_commands(word, found), *_plurals(found)]
        )
        ranked = sorted(unique, key=lambda a: (a.spelling != word) - a.likelihood)
        return tuple(ranked[: self._top])

    def _in_database(self, word: str) -> list[Analysis]:
        return [
            reading
            for reading in map(from_features, self._analyser(word))
            if reading.stem not in words.PRONOUNS or reading.is_nominal or reading.pos == "verb"
        ]

    def _ungrammatical(self, word: str) -> list[Analysis]:
        """The database rules out the wrong case after an attached preposition, as in للمعلمون.

        So it does the wrong mood after ل, as in ليكتبون.
        """
        match = _WITH_PREPOSITION.fullmatch(word)
        if not match:
            return []
        conjunction, particle, rest = match.groups()
        bare = "ا" + rest if particle == "ل" and rest.startswith("ل") else rest
        return [
            a._replace(
                spelling=conjunction + particle + a.spelling[len(bare) - len(rest) :],
                conjunction=conjunction,
                particle=particle,
            )
            for a in map(from_features, self._analyser(bare))
            if (a.is_nominal or (a.aspect, particle) == ("i", "ل"))
            and a.ending
            and not (a.conjunction or a.particle)
        ]

    def _with_nun(self, word: str) -> list[Analysis]:
        """A ن kept before a pronoun, as in معلمينه, or a plural in ون that the database lacks."""
        if match := _NUN_BEFORE_PRONOUN.fullmatch(word):
            readings = map(from_features, self._analyser(match[1] + match[2]))
            return [
                a._replace(spelling=a.spelling.removesuffix(a.suffix) + "ن" + a.suffix)
                for a in readings
                if a.is_nominal and a.suffix == match[2] and a.ending and a.number != "s"
            ]
        if word.endswith("ون"):
            duals = list(map(from_features, self._analyser(word[:-2] + "ين")))
            return [a._replace(spelling=a.spelling[:-2] + "ون") for a in _plurals(duals)]
        return []


def _unlikelihood(reading: Analysis) -> float:
    """A first letter is less often ف or ك than a part of the word: فرحت is not ف and رحت."""
    is_rare = reading.conjunction == "ف" or reading.particle == "ك"
    return 1.5 * is_rare - reading.likelihood


def _plurals(readings: Sequence[Analysis]) -> list[Analysis]:
    """The database reads the ين of many sound plurals, such as صادقين, as a dual's alone."""
    if any(a.number == "p" for a in readings):
        return []
    return [
        a._replace(number="p", likelihood=a.likelihood - 1)
        for a in readings
        if a.is_nominal and (a.gender, a.number) == ("m", "d") and a.ending == "ين"
    ]


def _pronouns(word: str) -> list[Analysis]:
    """The database gives each pronoun a lemma of its own, and some the wrong gender."""
    match = _CLITICS.fullmatch(loose(word))
    if not match:
        return []
    conjunction, particle, rest = match.groups()
    if particle + rest in _PRONOUNS:
        particle, rest = "", particle + rest
    if particle == "ل" and rest.startswith("ل"):
        rest = "ا" + rest
    if rest not in _PRONOUNS:
        return []
    pronoun = _PRONOUNS[rest]
    pos, family, features = words.PRONOUNS[pronoun]
    if particle and pos == "pron":
        return []
    person, gender, number = (feature.strip("-") for feature in features)
    stem = pronoun[1:] if particle == "ل" and pos == "pron_rel" else pronoun
    return [
        Analysis(
            conjunction + particle + stem,
            *(family, family, pos, "", stem, conjunction, particle),
            person=person,
            gender=gender,
            number=number,
            likelihood=_PRONOUN_LIKELIHOOD,
        )
    ]


def _commands(word: str, readings: Iterable[Analysis]) -> list[Analysis]:
    """The database has few imperatives. اكتب is spelt like أكتب, but for the hamza."""
    return [
        a._replace(spelling=word, person="2", aspect="c", likelihood=a.likelihood - 1)
        for a in readings
        if a.inflection == ("1", "", "s", "i")
        and not (a.particle or a.is_passive)
        and a.spelling.replace("أ", "ا", 1) == word
    ]


def guesses(word: str) -> tuple[Analysis, ...]:
    """Readings for a word that the database lacks: a noun, with or without likely clitics."""
    readings = [Analysis(word, word, loose(word), "noun", stem=word, likelihood=UNSEEN - 0.5)]
    if match := _UNKNOWN.fullmatch(word):
        conjunction, particle, article, li, lil, alone, stem = match.groups("")
        clitics = conjunction, particle + li + alone, bool(article or lil)
        readings.insert(0, Analysis(word, stem, loose(stem), "noun", "", stem, *clitics))
    for suffix, pronoun in _THIRD_PERSON.items():
        if word.endswith(suffix) and len(stem := word.removesuffix(suffix)) > 2:
            # A family of its own: only a second pronoun shows that the first was one.
            family = loose(stem) + "ه"
            readings.append(Analysis(word, family, family, "noun", stem=stem, pronoun=pronoun))
    return tuple(readings)
