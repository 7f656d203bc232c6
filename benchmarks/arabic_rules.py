"""How often Arabic edits get a true rule and a right verdict.

python -m benchmarks.arabic_rules SHARED              the figures, on the texts held out
python -m benchmarks.arabic_rules SHARED --tuning     the same, on those that may be read
python -m benchmarks.arabic_rules SHARED --read       the failures there
python -m benchmarks.arabic_rules SHARED --read TAG... --essays 20 --seed 1 [--faults]
                                                      what is said of unlabelled essays
"""

import argparse
import random
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from benchmarks.labels import Labelled, part_of, table
from benchmarks.rules import Catalogue, agrees, answers, called, share, show, stated, verdicts
from explaingec import Explainer

GOVERNED = {"XC", "XG", "XN"}
READ_IN_TRAIN = 110


def essay_pairs(shared: Path, split: str) -> list[list[tuple[str, str]]]:
    text = (shared / "ar" / "zaebuc" / f"{split}.pairs.tsv").read_text("utf-8").strip("\n")
    return [[tuple(line.split("\t")) for line in b.split("\n")] for b in text.split("\n\n")]


def is_read(split: str, essay: int) -> bool:
    """Whether an essay's failures may be read. The others are kept for figures and samples."""
    return part_of(str(essay), 2) == "tuning" or (split == "train" and essay < READ_IN_TRAIN)


def _placed(cells: list[str], at: int) -> tuple[str, int, int]:
    """The cells as one text, and where one of them stands."""
    start = list(accumulate((len(cell) + bool(cell) for cell in cells[:at]), initial=0))[-1]
    text = " ".join(filter(None, cells))
    return text, min(start, len(text)), min(start + len(cells[at]), len(text))


def _edit(rows: list[tuple[str, str]], at: int, rules: tuple[str, ...] = (), flag="") -> Labelled:
    olds, news = map(list, zip(*rows, strict=True))
    source, start, end = _placed(olds, at)
    correction, first, last = _placed(news, at)
    put_back = _placed([*news[:at], olds[at], *news[at + 1 :]], at)[0]
    undone = Labelled(correction, put_back, first, last, rules, flag)
    return Labelled(source, correction, start, end, rules, flag, undone)


def labelled_edits(shared: Path, part: str) -> Iterator[Labelled]:
    """The labelled edits of ZAEBUC dev, split by essay."""
    essays = essay_pairs(shared, "dev")
    for row in table(shared / "ar/zaebuc/dev.rules.tsv"):
        if part_of(row["essay"], 2) == part:
            rows = essays[int(row["essay"])]
            yield _edit(rows, int(row["pair"]), tuple(row["rules"].split()), row["flag"])


def composed_edits(shared: Path, part: str) -> Iterator[Labelled]:
    """Learners' sentences, each with one error."""
    for number, row in enumerate(table(shared / "ar/sentences.tsv")):
        if part_of(str(number), 2) == part:
            source, correction, rules = row["source"], row["correction"], row["rules"].split()
            undone = Labelled(correction, source, 0, len(correction), tuple(rules))
            yield Labelled(source, correction, 0, len(source), tuple(rules), "", undone)


def unlabelled_edits(shared: Path, count: int, seed: int) -> Iterator[Labelled]:
    """Every edit of some random essays, from those of ZAEBUC train that may be read."""
    essays = [e for n, e in enumerate(essay_pairs(shared, "train")) if is_read("train", n)]
    for rows in random.Random(seed).sample(essays, min(count, len(essays))):
        yield from (_edit(rows, at) for at, (old, new) in enumerate(rows) if old != new)


def figures(explainer: Explainer, shared: Path, part: str) -> None:
    essays = answers(explainer, labelled_edits(shared, part))
    composed = answers(explainer, composed_edits(shared, part))
    for name, found in (("ZAEBUC edits", essays), ("composed sentences", composed)):
        share(f"{name} with a rule", stated, found)
        share("  those that agree", agrees, list(filter(stated, found)))
    verdicts(explainer, Catalogue(shared, "ar"), essays)
    numbers = [n for n in range(len(essay_pairs(shared, "dev"))) if part_of(str(n), 2) == part]
    texts = (
        _edit(rows, 0)[:2] for n, rows in enumerate(essay_pairs(shared, "dev")) if n in numbers
    )
    every = [e for result in explainer.explain_many(texts) for e in result]
    share("all edits of these essays with a rule", lambda e: e.rule, every)
    share("  called wrong", lambda e: e.verdict == "wrong", every)
    governed = [e for e in every if GOVERNED.intersection(e.types)]
    share("  of case, gender and number, with evidence", lambda e: e.evidence, governed)


def read_failures(explainer: Explainer, shared: Path) -> None:
    catalogue = Catalogue(shared, "ar")
    for name, row in catalogue.items():
        if name not in {e.rule for e in explainer.explain(*row["example"].split(" → "))}:
            print("CATALOGUE", name, *explainer.explain(*row["example"].split(" → ")))
    edits = [*labelled_edits(shared, "tuning"), *composed_edits(shared, "tuning")]
    undone = answers(explainer, (edit.undone for edit in edits))
    for answer, put_back in zip(answers(explainer, edits), undone, strict=True):
        edit, is_clear = answer[0], catalogue.is_clear_error(answer[0])
        if called("wrong")(answer) and edit.flag != "wrong":
            show("ACCUSED", answer)
        elif stated(answer) and not agrees(answer):
            show("DISAGREES", answer)
        elif not stated(answer) and edit.rules[0] in catalogue:
            show("MISSED", answer)
        elif is_clear and called("needed")(put_back):
            show("UNDONE-TAUGHT", put_back)
        elif is_clear and not called("needed")(answer):
            show("NOT-NEEDED", answer)


def read_essays(explainer: Explainer, edits: list[Labelled], tags: set[str], faults: bool) -> None:
    for answer in answers(explainer, edits):
        if called("wrong")(answer):
            show("ACCUSED", answer)
        elif not faults and any(tags.intersection(e.types) for e in answer[1]):
            show("SAID" if stated(answer) else "NO-RULE", answer)
    for answer in answers(explainer, (edit.undone for edit in edits)) if faults else ():
        if called("needed")(answer):
            show("UNDONE-TAUGHT", answer)


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path)
    cli.add_argument("--tuning", action="store_true")
    cli.add_argument("--read", nargs="*", metavar="TAG")
    cli.add_argument("--essays", type=int)
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument("--faults", action="store_true", help="accusations and undone edits taught")
    args, explainer = cli.parse_args(), Explainer("ar")
    if args.read is None:
        return figures(explainer, args.shared, "tuning" if args.tuning else "held")
    if not args.essays:
        return read_failures(explainer, args.shared)
    edits = list(unlabelled_edits(args.shared, args.essays, args.seed))
    return read_essays(explainer, edits, set(args.read), args.faults)


if __name__ == "__main__":
    main()
