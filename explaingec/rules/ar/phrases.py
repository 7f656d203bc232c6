"""Edits of several words: merges, splits, and words compared clitic by clitic."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, product

from rapidfuzz.distance import Levenshtein

from explaingec.rules.ar import words
from explaingec.rules.ar.faults import NO_CHANGE, Fault, Path
from explaingec.rules.ar.inflection import conjunction_change
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.merging import replaces_linker
from explaingec.rules.ar.script import LONGEST_WORD, loose

WordPath = Callable[[str, str], Path]

_RESPACING = 0.4
_WHOLE_WORD = 1.4
_MOST_WORDS = 6
_MOST_SEGMENTATIONS = 2
_CONJUNCTIONS = ("و", "ف")
_COORDINATORS = frozenset(map(loose, [*_CONJUNCTIONS, *words.LINKERS]))
_FUTURE = ("س", "سوف")


def phrase_path(old: Sequence[str], new: Sequence[str], path: WordPath, lexicon: Lexicon) -> Path:
    """The cheapest account of how some words became others. Neither side is empty."""
    if len(old) == len(new) == 1:
        if old[0] == "و" == new[0][0] and len(new[0]) > 2:
            return Path(_WHOLE_WORD, (added_or_dropped("", new[0][1:]),), "phrase")
        return path(old[0], new[0])
    if "".join(old) == "".join(new):
        return _spacing(old, new, new)
    if max(len(old), len(new)) > _MOST_WORDS or max(map(len, (*old, *new))) > 2 * LONGEST_WORD:
        return Path(_WHOLE_WORD, (Fault("SW", "rewritten"),), "phrase")
    if sorted(old) == sorted(new):
        return Path(_WHOLE_WORD, (Fault("XM", "moved"), Fault("XT", "moved")), "phrase")
    if len(old) == 2 and len(new) == 1 and replaces_linker(old[0], old[1], new[0]):
        return _piece(old[0], new[0][0], path).then(path(old[1], new[0][1:]))
    if len(old) == 1 and len(new) == 2 and replaces_linker(new[0], new[1], old[0]):
        return _piece(old[0][0], new[0], path).then(path(old[0][1:], new[1]))
    for at, word in enumerate(old[:-1]):
        if word in words.ATTACHED and word not in new and any(w.startswith(word) for w in new):
            joined = [*old[:at], word + old[at + 1], *old[at + 2 :]]
            detached = Path(_RESPACING, (Fault("SP", "detached", word),), "pattern")
            return detached.then(phrase_path(joined, new, path, lexicon))
    paths = list(_respaced(old, new, path))
    if not paths or paths[0].cost > _WHOLE_WORD:
        for pieces in product(_segmentations(old, lexicon), _segmentations(new, lexicon)):
            aligned = _aligned(*pieces, path)
            if aligned.faults:
                paths.append(aligned._replace(route="phrase"))
    space = Fault("SP", "space-extra") if len(old) > len(new) else Fault("MG", "space-missing")
    fallback = Path(_RESPACING, (space,), "phrase")
    return min(paths, key=lambda found: found.cost, default=fallback)


def _spacing(old: Sequence[str], pieces: Sequence[str], new: Sequence[str]) -> Path:
    """The spaces that turn `old` into `pieces`, which are the `new` words before any respelling."""
    before, after = (list(accumulate(map(len, side[:-1]))) for side in (old, pieces))
    had, kept = set(before), set(after)
    merged = [
        Fault("MG", "merged", new[at], new[at + 1])
        for at, cut in enumerate(after)
        if cut not in had
    ]
    split = [
        Fault("SP", "detached", word)
        if word in words.ATTACHED and (cut == len(word) or cut - len(word) in kept)
        else Fault("SP", "split", "", new[bisect(after, cut)])
        for word, cut in zip(old, before, strict=False)
        if cut not in kept
    ]
    return Path(_RESPACING * (bool(merged) + bool(split)), (*merged, *split), "pattern")


def _respaced(old: Sequence[str], new: Sequence[str], path: WordPath) -> Iterator[Path]:
    """The account in which a space is wrong, and the letters little changed."""
    whole = "".join(old)
    for spelt_out, contraction in words.CONTRACTIONS.items():
        if whole.endswith(spelt_out) and len(new) == 1 and new[0].endswith(contraction):
            whole = whole.removesuffix(spelt_out) + contraction
    if len(old) == len(new) or 3 * Levenshtein.distance(loose(whole), loose("".join(new))) > len(
        whole
    ):
        return
    pieces = _cut_like(whole, new)
    if all(pieces):
        found = _spacing(old, pieces, new)
        for piece, word in zip(pieces, new, strict=True):
            found = found.then(path(piece, word))
        if not any(fault.tag in ("MT", "SW", "XM", "XT") for fault in found.faults):
            yield found


def _cut_like(whole: str, new: Sequence[str]) -> list[str]:
    """Cut the letters where they are most like the words of the correction."""
    cuts = [0]
    for at in range(1, len(new)):
        left, right = loose("".join(new[:at])), loose("".join(new[at:]))
        costs = [
            Levenshtein.distance(loose(whole[:cut]), left)
            + Levenshtein.distance(loose(whole[cut:]), right)
            for cut in range(len(whole) + 1)
        ]
        cuts.append(costs.index(min(costs)))
    return [whole[start:end] for start, end in pairwise([*cuts, len(whole)])]


def _segmentations(phrase: Sequence[str], lexicon: Lexicon) -> list[tuple[str, ...]]:
    """The phrase with every clitic but the article split off, as in the Treebank, and as it is."""
    options = [_segmentations_of(word, lexicon) for word in phrase]
    split = (
        tuple(piece for ways in options for piece in ways[min(rank, len(ways) - 1)])
        for rank in range(_MOST_SEGMENTATIONS)
    )
    return list(dict.fromkeys([*split, tuple(phrase)]))


def _segmentations_of(word: str, lexicon: Lexicon) -> list[tuple[str, ...]]:
    if word in words.GENITIVE_HEADS:
        return [(word,)]  # بعد is not ب and عد.
    ways = []
    for reading in lexicon.readings(word):
        base = word[len(reading.conjunction) + len(reading.particle) :]
        if reading.particle == "ل" and (reading.article or reading.pos == "pron_rel"):
            base = "ا" + base
        suffix = reading.suffix if base.endswith(reading.suffix) else ""
        base = base.removesuffix(suffix)
        if suffix and reading.pos == "prep":
            base = reading.family
        elif suffix and reading.is_nominal and reading.ending == "ت":
            base = base[:-1] + "ة"
        ways.append(tuple(filter(None, (reading.conjunction, reading.particle, base, suffix))))
    return list(dict.fromkeys(ways)) or [(word,)]


def _aligned(old: Sequence[str], new: Sequence[str], path: WordPath) -> Path:
    row = list(accumulate((_piece("", word, path) for word in new), Path.then, initial=NO_CHANGE))
    for word in old:
        dropped = _piece(word, "", path)
        above, row = row, [row[0].then(dropped)]
        for at, other in enumerate(new):
            options = (
                above[at].then(_piece(word, other, path)),
                above[at + 1].then(dropped),
                row[at].then(_piece("", other, path)),
            )
            row.append(min(options, key=lambda found: found.cost))
    return row[-1]


def _piece(old: str, new: str, path: WordPath) -> Path:
    """The account of one pair of segments, either of which may be missing."""
    if old == new:
        return NO_CHANGE
    changed = [piece for piece in (old, new) if piece]
    if all(piece in _CONJUNCTIONS for piece in changed):
        return Path(1.0, (Fault(*conjunction_change(old, new)),), "phrase")
    if (
        old
        and new
        and all(loose(piece) in _COORDINATORS for piece in changed)
        and (loose(old) != loose(new))
    ):
        return Path(1.0, (Fault("SW", "conjunction-replaced", old, new),), "phrase")
    if all(piece in _FUTURE for piece in changed):
        if old and new:
            return Path(1.0, (Fault("SW", "word", old, new),), "phrase")
        return Path(1.0, (Fault("MT", "future" if new else "future-extra"),), "phrase")
    if not old or not new:
        return Path(_WHOLE_WORD, (added_or_dropped(old, new),), "phrase")
    if old in words.PREPOSITIONS and new in words.PREPOSITIONS:
        return Path(1.0, (Fault("SW", "preposition", old, new),), "phrase")
    if min(len(old), len(new)) == 1:
        cost = 2.5 if words.GENITIVE_HEADS.isdisjoint(changed) else _WHOLE_WORD
        return Path(cost, (Fault("SW", "word", old, new),), "phrase")
    found = path(old, new)
    return found._replace(cost=min(found.cost, 2.6))


def added_or_dropped(old: str, new: str) -> Fault:
    """Words that only one side has."""
    return Fault("XM", "word-missing", "", new) if new else Fault("XT", "word-extra", old)
