"""Counts of how words are used in the training parts of EWT and of GUM's open genres."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from backends.corpora import Token, treebank

CREDIT = "counts in UD English EWT (Silveira et al. 2014) and GUM (Zeldes 2017)"
_NOT_HEADS = {"compound", "conj", "appos", "root", "flat", "list", "parataxis", "vocative", "dep"}
_DETERMINING = {"det", "nmod:poss", "nummod"}

Dependents = defaultdict[int, list[tuple[int, Token]]]


def _uses(index: int, word: Token, dependents: Dependents) -> Iterator[str]:
    relations = {child.relation for _, child in dependents[index]}
    yield "all"
    if word.tag == "NNS":
        yield "plural"
    if word.tag == "NN" and word.form.islower() and word.relation not in _NOT_HEADS:
        yield "determined" if relations & _DETERMINING else "bare"
    if word.upos == "VERB":
        if "Voice=Pass" in word.features:
            yield "passive"
        elif relations & {"obj", "iobj", "ccomp", "xcomp"}:
            yield "object"
        elif "nsubj" in relations and word.relation not in ("acl:relcl", "parataxis"):
            yield "no object"
    for at, child in dependents[index]:
        markers = [c.lemma for _, c in dependents[at] if c.relation in ("case", "mark")]
        if child.relation == "ccomp" and "that" in markers:
            yield "that"
        elif child.relation in ("obl", "nmod") and at > index and len(markers) == 1:
            yield f"preposition {markers[0]}"


@cache
def uses(shared: Path) -> defaultdict[tuple[str, str], Counter[str]]:
    """For each lemma and word class, how often it is used in each way that `_uses` names."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for name in ("ewt-train", "gum-train"):
        for sentence in treebank(shared / f"en/ud/{name}.conllu.gz"):
            dependents: Dependents = defaultdict(list)
            for index, word in enumerate(sentence, 1):
                dependents[word.head].append((index, word))
            for index, word in enumerate(sentence, 1):
                counts[word.lemma, word.upos].update(_uses(index, word, dependents))
    return counts
