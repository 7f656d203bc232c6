"""Score a parser on a CoNLL-U file, with gold tokens and punctuation counted.

python -m backends.parser.evaluate TEST.conllu [--model FOLDER] [--noisy]
"""

import argparse
from pathlib import Path

from backends.corpora import Token, treebank
from backends.parser.features import kept_features
from backends.parser.noise import Noise
from explaingec.alignment import fold
from explaingec.syntax import Parser
from explaingec.syntax.bundled import BundledParser


def accuracies(parser: Parser, sentences: list[list[Token]]) -> dict[str, float]:
    """LAS asks for the whole relation, with its subtype."""
    parses = parser.parse([[token.form for token in sentence] for sentence in sentences])
    rows = [
        (gold, Token(gold.form, *columns))
        for sentence, parse in zip(sentences, parses, strict=True)
        for gold, *columns in zip(sentence, *parse, strict=True)
    ]
    tests = {
        "UPOS": lambda a, b: a.upos == b.upos,
        "XPOS": lambda a, b: a.tag == b.tag,
        "features": lambda a, b: kept_features(a) == b.features,
        "lemmas": lambda a, b: fold(a.lemma) == b.lemma,
        "UAS": lambda a, b: a.head == b.head,
        "LAS": lambda a, b: (a.head, a.relation) == (b.head, b.relation),
    }
    return {name: 100 * sum(test(*row) for row in rows) / len(rows) for name, test in tests.items()}


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("test", type=Path)
    cli.add_argument("--model", type=Path)
    cli.add_argument("--noisy", action="store_true", help="put a fault into each sentence")
    args = cli.parse_args()
    parser = BundledParser(args.model) if args.model else BundledParser()
    sentences = treebank(args.test)
    if args.noisy:
        pairs = zip(sentences, map(Noise(sentences), sentences), strict=True)
        sentences = [noisy for clean, noisy in pairs if noisy != clean]
    for name, value in accuracies(parser, sentences).items():
        print(f"{name:<10}{value:.2f}")


if __name__ == "__main__":
    main()
