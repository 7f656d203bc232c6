"""One reading of a word, in the terms that the rules use."""

import re
from functools import lru_cache
from typing import NamedTuple

from explaingec.rules.ar import words
from explaingec.rules.ar.database import Features
from explaingec.rules.ar.script import VOWEL_MARKS

UNSEEN = -6.5
"""The log probability given to a lemma that the database's corpus lacks."""

_NOMINAL = frozenset(["noun", "adj", "noun_num", "adj_num", "adj_comp", "noun_quant", "noun_prop"])
_PARTICLES = {"bi": "ب", "li": "ل", "la": "ل", "ka": "ك", "sa": "س"}
_CONJUNCTIONS = {"wa": "و", "fa": "ف"}
_SIGNS = str.maketrans("ٱ", "ا", "#+_")
_AFAL = re.compile("أَ.ْ.َ.")
_PRONOUN = re.compile("([123])([mf]?)([sdp])_")


class Analysis(NamedTuple):
    """A word's lemma, clitics and inflection. A feature that does not apply is empty."""

    spelling: str
    """The letters that this reading should be written with."""
    lemma: str
    family: str
    """The lemma without the marks and endings that keep one word's forms apart in the database."""
    pos: str
    root: str = ""
    stem: str = ""
    conjunction: str = ""
    particle: str = ""
    """An attached preposition, or the س of the future."""
    article: bool = False
    pronoun: str = ""
    """An attached pronoun's person, gender and number: "3fs"."""
    person: str = ""
    gender: str = ""
    number: str = ""
    aspect: str = ""
    is_passive: bool = False
    is_human: bool = False
    likelihood: float = UNSEEN
    """A log probability: the lemma's, less something for each rare feature."""

    @property
    def is_nominal(self) -> bool:
        """Whether it is a noun or an adjective; the database often mistakes one for the other."""
        return self.pos in _NOMINAL

    @property
    def bare_lemma(self) -> str:
        """The lemma without its vowels."""
        return _bare(self.lemma)

    @property
    def is_definite(self) -> bool:
        """Whether it has the article or a possessive pronoun."""
        return self.article or bool(self.pronoun)

    @property
    def inflection(self) -> tuple[str, str, str, str]:
        """Person, gender, number and aspect."""
        return self.person, self.gender, self.number, self.aspect

    @property
    def suffix(self) -> str:
        """The letters of the attached pronoun."""
        if self.pronoun == "1-s" and self.pos == "verb":
            return "ني"
        return words.PRONOUN_SUFFIXES.get(self.pronoun, "")

    @property
    def core(self) -> str:
        """The word without its clitics and article."""
        core = self.spelling[len(self.conjunction) + len(self.particle) :]
        if self.article and not core.startswith(self.stem):
            core = core.removeprefix("ا").removeprefix("ل")
        return core.removeprefix("ا") if self.pos == "pron_rel" else core.removesuffix(self.suffix)

    @property
    def ending(self) -> str:
        """The letters between the stem and any pronoun."""
        return self.core.partition(self.stem)[2] if self.stem else ""


def from_features(features: Features) -> Analysis:
    """The reading that the database, or CAMeL Tools, describes."""
    get = features.get
    pos, stem = get("pos", ""), get("stem", "")
    lemma, family = _lemma(get("lex", ""), pos in _NOMINAL)
    gender, number = get("gen", "-"), get("num", "-")
    gender = get("form_gen", "") if gender == "-" else gender
    number = get("form_num", "") if number == "-" else number
    if pos in _NOMINAL:
        gender = "f" if _bare(stem) in words.FEMININES else gender.strip("-") or "m"
        number = number.strip("-") or "s"
    if number == "p" and stem == lemma and _AFAL.fullmatch(stem):
        number = get("form_num", "")  # The database has colours such as أحمر as plurals.
    person, aspect = (
        get("per", "") if pos == "verb" else "",
        get("asp", "") if pos == "verb" else "",
    )
    pronoun = _pronoun(get("enc0", ""))
    is_passive = get("vox") == "p"
    spelling = _bare(features["diac"])
    rarity = (
        1.0 * (number == "d")
        + 2.0 * (number == "d" and pos in _NOMINAL and not spelling.endswith("ن"))
        + 1.5 * (get("form_num") == "p" and pos in _NOMINAL and spelling.endswith(("و", "ي")))
        + 1.0 * (person == "2")
        + 0.3 * (person == "1")
        + 1.0 * (aspect == "c")
        + 0.7 * is_passive
        + 1.5 * (pos == "verb" and gender == "f" and number == "p")
        + 2.0 * (get("prc1") in ("la_emph", "la_rc"))
        + 1.5 * (pos == "abbrev")
        + 0.5 * (pos == "noun_prop")
        + 1.0 * (pos == "adj" and pronoun == "3ms")
        + (0 if not pronoun else 0.3 if pronoun[0] == "3" else 0.8)
    )
    frequency = float(get("pos_lex_logprob") or get("pos_lex_freq") or UNSEEN)
    return Analysis(
        spelling,
        lemma,
        family,
        pos,
        get("root", "").replace(".", "") if not get("root", "").isascii() else "",
        _bare(stem),
        _CONJUNCTIONS.get(get("prc2", "")[:2], ""),
        _PARTICLES.get(get("prc1", "")[:2], ""),
        get("prc0") == "Al_det",
        pronoun,
        person,
        gender if gender in ("m", "f") and person != "1" else "",
        number if number in ("s", "d", "p") else "",
        aspect,
        is_passive,
        get("rat") == "r",
        max(frequency, UNSEEN) - rarity,
    )


@lru_cache(16384)
def _bare(diacritised: str) -> str:
    return VOWEL_MARKS.sub("", diacritised).translate(_SIGNS)


@lru_cache(8192)
def _lemma(lex: str, is_nominal: bool) -> tuple[str, str]:
    lemma = re.split("[-_]", lex)[0]
    family = _bare(lemma)
    if is_nominal and len(family) > 3:
        family = family.removesuffix("ة") if len(family) < 6 else re.sub("(ة|ات)$", "", family)
    return lemma, words.FAMILIES.get(family, family)


@lru_cache(128)
def _pronoun(enclitic: str) -> str:
    match = _PRONOUN.match(enclitic)
    return f"{match[1]}{match[2] or '-'}{match[3]}" if match else ""
