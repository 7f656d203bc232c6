"""Put errors into open text, rule by rule. The same seed gives the same pairs.

python -m backends.corpus.errors SHARED --pairs 200 --seed 0

It prints them in the marks of the essays. The trainers call it, so its output is not kept.
"""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from backends.corpora import Essay
from backends.corpus.marked import MarkedEssay, marked_essays, rule_examples
from backends.corpus.mistakes import Mistake, Relatives, mistake_of
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.en.sentence import Sentence, Text, parse
from explaingec.rules.en.tokens import sentences
from explaingec.syntax import Parser
from explaingec.syntax.bundled import BundledParser

SOURCES = ("tatoeba", "onestop")
LETTERS = range(20, 220)
TRIES = 40
# Below 1, so that rare rules get more than their share of the essays.
EVENNESS = 0.75


def open_sentences(shared: Path, seed: int) -> list[str]:
    """The sentences of ``SHARED/en/open``, shuffled."""
    paths = (shared / f"en/open/{name}.txt.gz" for name in SOURCES)
    lines = (line for p in paths for line in gzip.decompress(p.read_bytes()).decode().splitlines())
    found = {line[start:end] for line in lines for start, end in sentences(line)}
    kept = sorted(text for text in found if len(text) in LETTERS and not set(text) & set("[]>|"))
    return Random(seed).sample(kept, len(kept))


def mistakes_in(essays: Iterable[MarkedEssay], parser: Parser) -> list[Mistake]:
    """Those of these essays, and of the rules' own examples."""
    marked = [
        (change, rule)
        for essay in (*essays, *rule_examples())
        for change, (rule, _) in zip(essay.changes(parser), essay.labels, strict=True)
        if rule in BOOK.rules and change.is_placed and not BOOK.surface_findings(change)
    ]
    parse(change.sentence for change, _ in marked)
    return [mistake for pair in marked if (mistake := mistake_of(*pair))]


def with_errors(
    texts: Sequence[str], mistakes: Sequence[Mistake], count: int, seed: int, parser: Parser
) -> Iterator[MarkedEssay]:
    """Up to `count` sentences, each with one error, named by the rule whose mistake it copies."""
    parsed = [Text(text, parser).sentence(0) for text in texts]
    parse(parsed)
    places = defaultdict(list)
    for sentence in parsed:
        for word in sentence.words:
            places[word.form].append((sentence, word.index))
            places[word.tag].append((sentence, word.index))
    relatives = Relatives(key for key in places if key.isalpha() and key.islower())
    by_rule = defaultdict(list)
    for mistake in mistakes:
        by_rule[mistake.rule].append(mistake)
    weights = [len(by_rule[mistake.rule]) ** (EVENNESS - 1) for mistake in mistakes]
    chance, made = Random(seed), set()
    for mistake in chance.choices(mistakes, weights, k=2 * count):
        key = mistake.right[0] if mistake.right else chance.choice(mistake.before)
        for sentence, at in chance.choices(places[key], k=TRIES) if places[key] else ():
            at += not mistake.right
            if (
                mistake.fits(sentence.words, at, chance)
                and (wrong := relatives.written(mistake, sentence.words[at:], chance)) is not None
            ):
                essay = _spoilt(sentence, at, at + len(mistake.right), " ".join(wrong))
                if essay and essay.text not in made:
                    made.add(essay.text)
                    yield MarkedEssay(essay, [(mistake.rule, BOOK.rules[mistake.rule].verdict)])
                    break
        if len(made) == count:
            return


def _spoilt(sentence: Sentence, first: int, last: int, wrong: str) -> Essay | None:
    """None where the words are joined to their neighbours, as in "don't"."""
    text, start = sentence.text, sentence.starts[first]
    end = sentence.span(last - 1)[1] if last > first else start
    if text[start - 1 : start].strip() or not text[start].isalpha() or "'" in wrong:
        return None
    if last > first and (text[end] not in " .,;:!?" or not (wrong or text[end] == " ")):
        return None
    end += not wrong
    wrong += " " * (last == first)
    wrong = wrong.capitalize() if text[start].isupper() and not start else wrong
    spoilt = text[:start] + wrong + text[end:]
    edit = (start, start + len(wrong), text[start:end])
    return Essay(text, spoilt, [edit]) if spoilt.lower() != text.lower() else None


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path, help="a folder with en/open")
    cli.add_argument("--pairs", type=int, default=200)
    cli.add_argument("--seed", type=int, default=0)
    args = cli.parse_args()
    parser = BundledParser()
    texts = open_sentences(args.shared, args.seed)[: max(args.pairs, 1000)]
    mistakes = mistakes_in(marked_essays(), parser)
    for essay, ((rule, verdict),) in with_errors(texts, mistakes, args.pairs, args.seed, parser):
        ((start, end, new),), text = essay.edits, essay.text
        print(f"{text[:start]}[{text[start:end]}>{new}|{rule}|{verdict}]{text[end:]}")


if __name__ == "__main__":
    main()
