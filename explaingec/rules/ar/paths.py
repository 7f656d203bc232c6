"""The shortest path of orthographic and morphological edits from one word to another."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from rapidfuzz.distance import Levenshtein

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.faults import NO_CHANGE, Fault, Path
from explaingec.rules.ar.inflection import clitic_changes, inflection_changes, is_same_word
from explaingec.rules.ar.lexicon import Lexicon, guesses
from explaingec.rules.ar.script import LONGEST_WORD, is_arabic, loose
from explaingec.rules.ar.spelling import SLIGHT, Slip, corrected, is_variant, slips

_FEATURE = 0.8
_OTHER_FORM = 1.5
_OTHER_WORD = 1.9
_SURELY_INFLECTED = 2.3
_NON_WORD = 3.6
_KNOWN = 0.3
_RARITY = 0.3
"""The cost of reading a word in a way that is ten times less likely."""
_FUNCTION_WORDS = frozenset(map(loose, words.FUNCTION_WORDS))
_MOST_SLIPS = 6
_MOST_READINGS = 5
_PATTERN_TAGS = frozenset(["OH", "OT", "OA", "OW"])
_HAMZA_BEFORE_PRONOUN = re.compile("ا([ءؤئ])(?:ها?|هما?|هن|ك|كما?|كن|نا)$")
_HAMZA_CASES = {"ؤ": "hamza-nominative", "ء": "hamza-accusative", "ئ": "hamza-genitive"}


def shortest_path(old: str, new: str, lexicon: Lexicon) -> Path:
    """The cheapest account of how one word's bare letters became another's."""
    if old == new:
        return NO_CHANGE
    replaced = Path(_NON_WORD, (Fault("SW", "word", old, new),), "word")
    if max(len(old), len(new)) > LONGEST_WORD or any(map(str.isdigit, old + new)):
        return replaced
    distance = Levenshtein.distance(loose(old), loose(new))
    found = slips(old, new) if distance <= _MOST_SLIPS else ()
    if is_variant(old, new):
        return Path(SLIGHT, tuple(slip.fault._replace(kind="variant") for slip in found), "pattern")
    if _is_only_spelling(old, new):
        return _spelt(found, "letters")
    if found and all(map(_is_slight, found)):
        return _hamza_case(new, found, lexicon) or _spelt(found, "pattern")
    if not (is_arabic(old) and is_arabic(new)):
        return _spelt(found, "letters") if found and 2 * distance < len(old) else replaced
    sources = lexicon.readings(old)
    targets = lexicon.exact(new) or guesses(new)
    commonness = 0.0 if _is_listed_as(sources, targets) else _commonness(old, sources)
    paths = [replaced, *_misspelt(old, new, found, commonness, targets)]
    paths += _inflected(old, sources or guesses(old), targets, found)
    best = min(paths, key=_cost)
    is_inflected = best.route == "inflection" and best.cost < _SURELY_INFLECTED
    is_inflected &= all(fault.tag not in ("XM", "XT") for fault in best.faults)
    if sources and best.cost > _OTHER_FORM and not is_inflected:
        best = min([best, *_other_word(old, sources, targets, found, commonness)], key=_cost)
    for chosen in _subsets([slip for slip in found if not _cuts_article(slip, sources, targets)]):
        start = _spelt(chosen, "mixed")
        start = start._replace(cost=start.cost + (commonness if start.cost > 2 * SLIGHT else 0))
        if start.cost + _FEATURE < best.cost and (between := corrected(old, chosen)) != new:
            readings = lexicon.readings(between) or guesses(between)
            for rest in _inflected(between, readings, targets, found):
                kinds = {fault.kind for fault in start.faults + rest.faults}
                if kinds >= {"article-alif", "article-missing"}:
                    continue
                if rest.faults and start.cost + rest.cost < best.cost:
                    best = start.then(rest)._replace(route="mixed")
    return best


def _is_only_spelling(old: str, new: str) -> bool:
    """Pairs that the database reads as grammar: اللذين for الذين, or هم for أهم."""
    short, long = sorted((loose(old), loose(new)), key=len)
    if short.endswith("الذين") and long.endswith("اللذين"):
        return long[:-6] == short[:-5]
    return long == "ا" + short and short in ("هم", "هن", "هي", "هو")


def _cost(path: Path) -> float:
    return path.cost


def _is_slight(slip: Slip) -> bool:
    return slip.fault.tag in _PATTERN_TAGS and slip.cost < 1


def _spelt(found: Sequence[Slip], route: str) -> Path:
    return Path(sum(slip.cost for slip in found), tuple(slip.fault for slip in found), route)


def _hamza_case(new: str, found: Sequence[Slip], lexicon: Lexicon) -> Path | None:
    """Before a pronoun, the seat of a noun's last hamza shows its case: أبناؤه, أبناءه, أبنائه."""
    match = _HAMZA_BEFORE_PRONOUN.search(new)
    last = found[-1]
    if not (match and last.start == match.start(1) and last.fault.old in _HAMZA_CASES):
        return None
    noun = next((a for a in lexicon.exact(new)[:1] if a.is_nominal and a.pronoun), None)
    if noun is None:
        return None
    case = Fault("XC", _HAMZA_CASES[match[1]], readings=(noun, noun))
    return _spelt(found[:-1], "pattern").then(Path(_FEATURE, (case,), "inflection"))


def _cuts_article(slip: Slip, sources: Sequence[Analysis], targets: Sequence[Analysis]) -> bool:
    """Whether it takes the alif of an ال that goes whole, leaving ل to pass for a preposition."""
    if not (sources and sources[0].article) or targets[0].article or targets[0].particle == "ل":
        return False
    at = len(sources[0].conjunction + sources[0].particle)
    return (slip.start, slip.fault.old) == (at, "ا")


def _subsets(found: Sequence[Slip]) -> Iterator[tuple[Slip, ...]]:
    """At most 21. The slips that the analyser overlooks anyway are left out."""
    visible = [slip for slip in found if loose(slip.fault.old) != loose(slip.fault.new)]
    if len(visible) <= _MOST_SLIPS:
        for size in (1, 2):
            yield from combinations(visible, size)


def _is_listed_as(sources: Sequence[Analysis], targets: Sequence[Analysis]) -> bool:
    """Whether the database lists the source as another spelling of the correction: لاكن."""
    return bool(sources) and any(
        sources[0].lemma == target.lemma and inflection_changes(sources[0], target) is None
        for target in targets
    )


def _commonness(word: str, readings: Sequence[Analysis]) -> float:
    """From 0 for a rare word, which is likely a slip of the pen, to 1 for an everyday one."""
    if not readings:
        return 0.0
    best = max(a.likelihood - 1.5 * (a.spelling != word) for a in readings)
    return min(1.0, max(0.0, (best + 5.5) / 2))


def _misspelt(
    old: str, new: str, found: Sequence[Slip], commonness: float, targets: Sequence[Analysis]
) -> Iterator[Path]:
    """The account in which only the spelling is wrong, if under half of the letters change."""
    grave = sum(not _is_slight(slip) for slip in found)
    if len(old) == 1 and new.startswith(old) and new in words.PREPOSITIONS:
        yield _spelt(found, "letters")  # Speech cuts في and على down to one letter.
    if not found or (2 * grave >= max(len(old), len(new)) and (grave > 1 or commonness)):
        return
    if loose(old) in _FUNCTION_WORDS and loose(new) in _FUNCTION_WORDS:
        return
    if commonness and loose(new) == loose(old) + "ي" and all(a.pronoun for a in targets):
        return
    path = _spelt(found, "real-word" if commonness else "letters")
    last = path.faults[-1]
    if last.tag == "ON":
        if any(a.pos != "verb" and not a.article and not a.pronoun for a in targets):
            commonness /= 2
        else:
            tag, kind = ("OR", "letter-replaced") if last.new else ("OD", "letter-extra")
            faults = (*path.faults[:-1], last._replace(tag=tag, kind=kind))
            path = Path(path.cost + 0.5, faults, path.route)
    elif last.kind == "article-alif":
        commonness /= 2
    elif last.kind == "alif-after-hamza":
        commonness = 0
    elif last.old + last.new == "ا" and (case := _accusative_alif(old, new, targets)):
        path = Path(path.cost, (*path.faults[:-1], case), "inflection")
    yield path._replace(cost=path.cost + commonness)


def _accusative_alif(old: str, new: str, targets: Sequence[Analysis]) -> Fault | None:
    """A final alif on a word for which the database has only one of the two forms."""
    if loose(new) == loose(old) + "ا" and (new in words.ADVERBS or targets[0].ending == "ا"):
        return Fault("XC", "accusative")
    if loose(old) == loose(new) + "ا" and any(a.is_nominal and not a.pronoun for a in targets):
        return Fault("XC", "not-accusative")
    return None


def _respelling(word: str, reading: Analysis, found: Sequence[Slip]) -> Path:
    """The slips assumed by reading a word so. Only those that the correction mends are named."""
    if word == reading.spelling:
        return NO_CHANGE
    assumed = {slip.fault.tag for slip in slips(word, reading.spelling)}
    mended = [
        slip
        for slip in found
        if slip.fault.tag in assumed and loose(slip.fault.old) == loose(slip.fault.new)
    ]
    unmended = assumed.difference(slip.fault.tag for slip in mended)
    path = _spelt(mended, "pattern")
    return path._replace(cost=path.cost + 2 * SLIGHT * len(unmended))


def _mended(word: str, old: Analysis, new: Analysis, found: Sequence[Slip]) -> Sequence[Slip]:
    """An added ال can hide a slip in the stem: the ا of اعلان looks like the first of الإعلان."""
    if old.article == new.article or loose(old.stem) != loose(new.stem):
        return found
    at = old.spelling.rfind(old.stem)
    seen = {slip.fault[:4] for slip in found}
    in_stem = slips(word[at : at + len(old.stem)], new.stem) if at >= 0 else ()
    return [*(slip for slip in in_stem if slip.fault[:4] not in seen), *found]


def _inflected(
    word: str, sources: Sequence[Analysis], targets: Sequence[Analysis], found: Sequence[Slip]
) -> Iterator[Path]:
    """The accounts in which both words are forms of one."""
    for target in targets:
        for source in sources:
            if not is_same_word(source, target):
                continue
            if changes := inflection_changes(source, target):
                rarity = targets[0].likelihood - (source.likelihood + target.likelihood) / 2
                # One pronoun for another is one change, even of both gender and number.
                count = len({f.kind.startswith("pronoun") or f.kind for f in changes})
                cost = _FEATURE * count + _RARITY * min(max(0.0, rarity), 2.5)
                cost += 0.1 * (source.lemma != target.lemma) + 0.2 * (
                    source.family != target.family
                )
                cost += _surcharge(source, target)
                respelt = _respelling(word, source, _mended(word, source, target, found))
                if word == source.spelling and loose(source.core) == loose(target.core):
                    respelt = _spelt(slips(source.core, target.core), "pattern")
                yield respelt.then(Path(cost, changes, "inflection"))


def _surcharge(old: Analysis, new: Analysis) -> float:
    """For changes that an ambiguous ending would otherwise make too easy to find."""
    if (old.particle, old.article, new.particle, new.article) == ("ل", False, "", True):
        return 1.0  # Likelier the ل of an ال that lacks its alif.
    if any(a.pronoun and a.spelling in words.PRONOUNS for a in (old, new)):
        return 2.0  # أنا is seldom أنّ with نا.
    if bool(old.pronoun) != bool(new.pronoun):
        return 0.8 if "1-s" in (old.pronoun, new.pronoun) else 0.2
    if old.pronoun != new.pronoun and "1-s" in (old.pronoun, new.pronoun) and old.family == "في":
        return 0.5
    if old.number != new.number and any(_is_construct(a) for a in (old, new)):
        return 1.0
    if old.aspect == "c" and new.aspect == "p" and new.core.startswith("أ"):
        return 1.0
    hides_number = old.person != new.person and old.number != new.number
    is_ambiguous = old.aspect == "p" or {old.person, new.person} == {"2", "3"}
    return _FEATURE if hides_number and old.aspect == new.aspect and is_ambiguous else 0.0


def _is_construct(word: Analysis) -> bool:
    """Whether it is read as a dual or sound plural that has lost its ن."""
    return word.is_nominal and word.number != "s" and word.ending in ("ا", "ي", "تا", "تي")


def _other_word(
    word: str,
    sources: Sequence[Analysis],
    targets: Sequence[Analysis],
    found: Sequence[Slip],
    commonness: float,
) -> Iterator[Path]:
    """The accounts in which another word was meant, of the same root or not."""
    is_vowel = [slip.fault.tag for slip in found] in (["OS"], ["OG"])
    for source in sources[:_MOST_READINGS]:
        for target in targets[:_MOST_READINGS]:
            if is_same_word(source, target):
                continue
            changes = clitic_changes(source, target)
            rarity = sources[0].likelihood + targets[0].likelihood
            rarity -= source.likelihood + target.likelihood
            cost = 0.6 * (1 - commonness) + _RARITY * rarity + 0.1 * len(changes)
            cost += SLIGHT * (source.spelling != word)
            if _share_a_root(source, target):
                # A long vowel is often all that tells two nouns of a root apart: تعلم, تعليم.
                if source.pos == target.pos == "noun" and is_vowel and commonness > _KNOWN:
                    cost -= _RARITY
                fault = Fault("MI", "derivation", word, target.spelling, (source, target))
                yield Path(cost + _OTHER_FORM, (fault, *changes), "derivation")
            else:
                is_bare = not (source.pronoun or target.pronoun)
                kind = "preposition" if source.pos == target.pos == "prep" and is_bare else "word"
                fault = Fault("SW", kind, word, target.spelling, (source, target))
                yield Path(cost + _OTHER_WORD, (fault, *changes), "word")


def _share_a_root(old: Analysis, new: Analysis) -> bool:
    """The database writes every weak letter as #, so two of them prove little."""
    return (
        ((old.root == new.root and len(old.root) >= 3) or old.family == new.family)
        and all(a.is_nominal or a.pos == "verb" for a in (old, new))
        and (old.root.count("#") < 2 or Levenshtein.distance(old.family, new.family) < 3)
    )
