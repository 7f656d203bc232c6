"""Sentence pairs with words changed at random: every edit gets a message with no hole in it.

An input is a source, a line break and a correction. The seeds are the rule book's examples, and
real pairs can be put in the corpus folder beside them.
"""

import random
import re
import tomllib
from itertools import pairwise
from pathlib import Path

from explaingec import Explainer
from explaingec.results import apply_edits
from explaingec.rules.en.tokens import TOKEN

LONGEST = 1024
_EXAMPLES = [
    re.fullmatch(r"(.*)\[(.*)>(.*)\](.*)", example).groups()
    for path in sorted((Path(__file__).parents[1] / "rules" / "en").glob("*.toml"))
    for lesson in tomllib.loads(path.read_text("utf-8")).values()
    for example in lesson["must"]
]
SEEDS = [f"{a}{old}{b}\n{a}{new}{b}".encode() for a, old, new, b in _EXAMPLES]
_WORDS = [word for _, old, new, _ in _EXAMPLES for word in (old, new)]
_WORDS += [*".,?!\"'()-&", "", "'s", "n't", "\u2019", "\u201c", "\u200b", "3", "\U0001f600"]
_HOLE = re.compile(r'(?<!\S)"\s*"(?![^\s.,:])|[{}]|\bNone\b|^\s|\s$|\s\s|^$')
_EXPLAINERS = Explainer("en"), Explainer("en", convention="expect")


def mutate(data, longest, seed):
    chance = random.Random(seed)
    sides = [side.split(" ") for side in texts_of(data)]
    for _ in range(chance.choice((1, 1, 2, 3))):
        at, size = chance.randrange(len(sides[0]) + 1), chance.choice((0, 1, 1, 1, 2, 5))
        word, kind = chance.choice(_WORDS), chance.randrange(8)
        for words in chance.choice((sides, sides, sides[:1], sides[1:])):
            old = words[at : at + size]
            if kind == 0:
                words[:] = words[at:] if size % 2 else words[:at]
            else:
                glued, recased = "".join(old) + word, " ".join(old).swapcase()
                choices = [], [], old[::-1], [glued], [recased], [word], [word], [word, *old]
                words[at : at + size] = choices[kind]
    return "\n".join(map(" ".join, sides)).encode()[:longest]


def texts_of(data):
    return data.decode(errors="ignore").partition("\n")[::2]


def check(data):
    source, correction = texts_of(data)
    explainer = _EXPLAINERS[len(data) % 4 == 0]
    result = explainer.explain(source, correction)
    assert result.correction == apply_edits(source, result.edits)
    check_result(result)
    edits = callers_edits(source, result.edits, random.Random(data))
    result = explainer.explain_edits(source, edits)
    assert [(e.start, e.end, e.replacement) for e in result.edits] == edits
    check_result(result)


def callers_edits(source, edits, chance):
    """Edits as other tools cut them: wider, in two, inside a word, or changing nothing."""
    cuts = []
    for edit, following in pairwise([*edits, None]):
        start, end, text = edit.start, edit.end, edit.replacement
        if chance.random() < 0.5:
            wider = min(end + chance.randrange(8), following.start if following else len(source))
            cuts.append((start, wider, text + source[end:wider]))
        else:
            middle, cut = chance.randint(start, end), chance.randint(0, len(text))
            cuts += [(start, middle, text[:cut]), (middle, end, text[cut:])]
    if tokens := [token.span() for token in TOKEN.finditer(source)]:
        return chance.choice((cuts, [(*chance.choice(tokens), chance.choice(_WORDS))]))
    return cuts


def check_result(result):
    own = f"{result.source} {result.correction}"
    for explanation in result:
        for hole in _HOLE.findall(explanation.message):
            # The learner's own quotation marks, braces or "None" may be quoted.
            is_quoted = hole.strip() and (own.count('"') > 1 if '"' in hole else hole in own)
            assert is_quoted, explanation
        assert 0 <= explanation.confidence <= 1
        for span in explanation.evidence:
            assert span.text == result.source[span.start : span.end] and span.text.strip()
