"""Edits of several words: merges, splits, and words compared clitic by clitic."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, product

from rapidfuzz.distance import Levenshtein

from explaingec.rules.ar import words
from explaingec.rules.ar.findings import NO_CHANGE, Finding, Path
from explaingec.rules.ar.inflection import conjunction_change
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.script import LONGEST_WORD, loose

WordPath = Callable[[str, str], Path]

_RESPACING = 0.4
_WHOLE_WORD = 1.4
_MOST_WORDS = 6
_MOST_SEGMENTATIONS = 2
_CONJUNCTIONS = ("و", "ف")
_FUTURE = ("س", "سوف")
_SPLIT = Path(_RESPACING, (Finding("SP", "split"),), "pattern")
_MERGED = Path(_RESPACING, (Finding("MG", "merged"),), "pattern")


def phrase_path(old: Sequence[str], new: Sequence[str], path: WordPath, lexicon: Lexicon) -> Path:
    """The cheapest account of how some words became others. Neither side is empty."""
    if len(old) == len(new) == 1:
        return path(old[0], new[0])
    if "".join(old) == "".join(new):
        return _spacing(old, new)
    if max(len(old), len(new)) > _MOST_WORDS or max(map(len, (*old, *new))) > 2 * LONGEST_WORD:
        return Path(_WHOLE_WORD, (Finding("SW", "rewritten"),), "phrase")
    if sorted(old) == sorted(new):
        return Path(_WHOLE_WORD, (Finding("XM", "moved"), Finding("XT", "moved")), "phrase")
    for at, word in enumerate(old[:-1]):
        if word in words.ATTACHED and word not in new and any(w.startswith(word) for w in new):
            joined = [*old[:at], word + old[at + 1], *old[at + 2 :]]
            return _spacing(old[at : at + 2], [word]).then(phrase_path(joined, new, path, lexicon))
    paths = list(_respaced(old, new, path))
    if not paths or paths[0].cost > _WHOLE_WORD:
        for pieces in product(_segmentations(old, lexicon), _segmentations(new, lexicon)):
            aligned = _aligned(*pieces, path)
            if aligned.findings:
                paths.append(aligned._replace(route="phrase"))
    fallback = (_SPLIT if len(old) > len(new) else _MERGED)._replace(route="phrase")
    return min(paths, key=lambda found: found.cost, default=fallback)


def _spacing(old: Sequence[str], new: Sequence[str]) -> Path:
    before, after = (set(accumulate(map(len, side[:-1]))) for side in (old, new))
    found = _MERGED if after - before else NO_CHANGE
    if before - after and len(old) == 2 and old[0] in words.ATTACHED:
        return found.then(Path(_RESPACING, (Finding("SP", "detached", old[0]),), "pattern"))
    return found.then(_SPLIT) if before - after else found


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
        found = _spacing(old, pieces)
        for piece, word in zip(pieces, new, strict=True):
            found = found.then(path(piece, word))
        if not any(finding.tag in ("MT", "SW", "XM", "XT") for finding in found.findings):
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
        return Path(1.0, (Finding(*conjunction_change(old, new)),), "phrase")
    if all(piece in _FUTURE for piece in changed):
        if old and new:
            return Path(1.0, (Finding("SW", "word", old, new),), "phrase")
        return Path(1.0, (Finding("MT", "future" if new else "future-extra"),), "phrase")
    if not old or not new:
        return Path(_WHOLE_WORD, (added_or_dropped(old, new),), "phrase")
    if old in words.PREPOSITIONS and new in words.PREPOSITIONS:
        return Path(1.0, (Finding("SW", "preposition", old, new),), "phrase")
    if min(len(old), len(new)) == 1:
        return Path(2.5, (Finding("SW", "word", old, new),), "phrase")
    found = path(old, new)
    return found._replace(cost=min(found.cost, 2.6))


def added_or_dropped(old: str, new: str) -> Finding:
    """Words that only one side has."""
    return Finding("XM", "word-missing", "", new) if new else Finding("XT", "word-extra", old)
