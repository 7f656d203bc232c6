"""How often English edits get a true rule and a right verdict.

python -m benchmarks.rules SHARED                      the figures, on the texts held out
python -m benchmarks.rules SHARED --tuning             the same, on those that may be read
python -m benchmarks.rules SHARED --read CHAPTER...    the failures there that concern some chapters
python -m benchmarks.rules SHARED --read CHAPTER... --essays 40 --seed 1
                                                       what they say of unlabelled essays
"""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

from backends.reliability import calibration_error
from benchmarks.labels import Labelled, rewritten_errors, table, teachers_edits, unlabelled_edits
from explaingec import Explainer, Explanation
from explaingec.rules.trials import explained

Answer = tuple[Labelled, list[Explanation]]


def answers(explainer: Explainer, edits: Iterable[Labelled]) -> list[Answer]:
    edits = list(edits)
    pairs = list(dict.fromkeys(edit[:2] for edit in edits))
    results = dict(zip(pairs, explainer.explain_many(pairs), strict=True))
    return [(edit, edit.explanations(results[edit[:2]])) for edit in edits]


def stated(answer: Answer) -> set[str]:
    return {e.rule for e in answer[1] if e.rule}


def agrees(answer: Answer) -> bool:
    return not stated(answer).isdisjoint(answer[0].rules)


def called(verdict: str):
    return lambda answer: any(e.verdict == verdict for e in answer[1])


def share(name: str, test, items: Sequence) -> None:
    count = sum(map(bool, map(test, items)))
    print(f"{name}: {count / max(1, len(items)):.1%} ({count} of {len(items)})")


class Catalogue(dict):
    def __init__(self, shared: Path, lang: str = "en") -> None:
        super().__init__((row["rule"], row) for row in table(shared / lang / "rules.tsv"))

    def is_clear_error(self, edit: Labelled) -> bool:
        return not edit.flag and self.get(edit.rules[0], {}).get("verdict") == "needed"

    def lessons(self, edit: Labelled) -> set[str]:
        return {self[rule]["lesson"] for rule in edit.rules if rule in self}


def figures(explainer: Explainer, shared: Path, part: str) -> None:
    catalogue = Catalogue(shared)
    essays = answers(explainer, teachers_edits(shared, part))
    rewrites = answers(explainer, rewritten_errors(shared, part))
    for name, found in (("teachers' edits", essays), ("errors in rewrites", rewrites)):
        share(f"{name} with a rule", stated, found)
        share("  those that agree", agrees, list(filter(stated, found)))
    share(
        "teachers' edits with a right lesson",
        lambda a: {e.lesson for e in a[1]} & catalogue.lessons(a[0]),
        essays,
    )
    share(
        "the catalogue's examples that get their own rule",
        lambda rule: _gets_its_own(explainer, rule),
        list(catalogue.values()),
    )
    verdicts(explainer, catalogue, essays)


def verdicts(explainer: Explainer, catalogue: Catalogue, essays: list[Answer]) -> None:
    clear = [answer for answer in essays if catalogue.is_clear_error(answer[0])]
    undone = answers(explainer, (edit.undone for edit, _ in clear))
    share("clear errors put back, called needed", called("needed"), undone)
    share("clear errors put back, called wrong", called("wrong"), undone)
    share(
        "right corrections called wrong",
        called("wrong"),
        [a for a in essays if a[0].flag != "wrong"],
    )
    share("clear errors with a rule, called needed", called("needed"), list(filter(stated, clear)))
    share(
        "optional edits called needed",
        called("needed"),
        [a for a in essays if a[0].flag == "optional"],
    )
    rated = [
        (e.confidence, e.rule in edit.rules) for edit, found in essays for e in found if e.rule
    ]
    error = calibration_error(*zip(*rated, strict=True))
    print(f"calibration error of rules' confidence: {error:.3f}")


def _gets_its_own(explainer: Explainer, row: dict[str, str]) -> bool:
    return row["rule"] in {e.rule for e in explained(explainer.explain, row["example"])}


def show(fault: str, answer: Answer) -> None:
    edit, found = answer
    source, start, end = edit.source, edit.start, edit.end
    if edit.undone:
        source, start, end = edit.undone.source, edit.undone.start, edit.undone.end
        old, new = edit.source[edit.start : edit.end], source[start:end]
    else:
        old, new = source[start:end], "|".join(e.edit.replacement for e in found)
    text = f"{source[max(0, start - 80) : start]}[{old}>{new}]{source[end : end + 50]}"
    print(f"{fault} {' '.join(edit.rules)} {edit.flag} :: {' '.join(text.split())}")
    for e in found:
        if e.rule or (e.edit.original.strip(), e.edit.replacement.strip()) != (
            old.strip(),
            new.strip(),
        ):
            print(f"    {e.rule}: {e}")


def read_failures(explainer: Explainer, shared: Path, lessons: set[str]) -> None:
    catalogue = Catalogue(shared)
    ours = {name for name, rule in explainer.rules.items() if rule.lesson in lessons}
    ours |= {name for name, row in catalogue.items() if row["lesson"] in lessons}
    for name in sorted(ours & catalogue.keys()):
        if not _gets_its_own(explainer, catalogue[name]):
            print("CATALOGUE", name, catalogue[name]["example"])
    found = answers(
        explainer, [*teachers_edits(shared, "tuning"), *rewritten_errors(shared, "tuning")]
    )
    for answer in found:
        edit, is_ours = answer[0], bool(stated(answer) & ours)
        if is_ours and called("wrong")(answer) and edit.flag != "wrong":
            show("ACCUSED", answer)
        elif is_ours and not agrees(answer):
            show("DISAGREES", answer)
        elif edit.rules[0] in ours and not stated(answer):
            show("MISSED", answer)
        elif is_ours and edit.flag == "optional" and called("needed")(answer):
            show("WAS-OPTIONAL", answer)
        elif is_ours and catalogue.is_clear_error(edit) and not called("needed")(answer):
            show("NOT-NEEDED", answer)
    clear = [edit for edit, _ in found if edit.undone and catalogue.is_clear_error(edit)]
    undone = answers(explainer, (edit.undone for edit in clear))
    for edit, answer in zip(clear, undone, strict=True):
        if any(e.verdict == "needed" and e.rule in ours for e in answer[1]):
            show("UNDONE-TAUGHT", answer)
        elif edit.rules[0] in ours and not called("wrong")(answer):
            show("UNDONE-NOT-CAUGHT", answer)
    mine = [answer for answer in found if answer[0].rules[0] in ours]
    share("edits of these chapters with a rule", stated, mine)
    share("their rules that agree", agrees, [a for a in found if stated(a) & ours])
    share(
        "their clear errors put back, called wrong",
        called("wrong"),
        [a for a in undone if a[0].rules[0] in ours],
    )


def read_essays(
    explainer: Explainer, edits: list[Labelled], lessons: set[str], faults: bool
) -> None:
    ours = {name for name, rule in explainer.rules.items() if rule.lesson in lessons}
    types = {explainer.book.lessons[lesson].types[0] for lesson in lessons} - {"Others"}
    for answer in answers(explainer, edits):
        if stated(answer) & ours and (called("wrong")(answer) or not faults):
            show("ACCUSED" if called("wrong")(answer) else "SAID", answer)
        elif (
            not faults
            and not stated(answer)
            and any(e.lesson in lessons or e.type in types for e in answer[1])
        ):
            show("NO-RULE", answer)
    for answer in answers(explainer, (edit.undone for edit in edits)) if faults else ():
        if any(e.verdict == "needed" and e.rule in ours for e in answer[1]):
            show("UNDONE-TAUGHT", answer)


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path)
    cli.add_argument("--backend")
    cli.add_argument("--tuning", action="store_true")
    cli.add_argument("--read", nargs="+", metavar="CHAPTER")
    cli.add_argument("--essays", type=int)
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument(
        "--faults", action="store_true", help="only accusations, and undone edits taught"
    )
    args = cli.parse_args()
    explainer = Explainer("en", args.backend)
    if not args.read:
        return figures(explainer, args.shared, "tuning" if args.tuning else "held")
    chapters = [c for c in explainer.book.chapters if {c.name, "all"} & set(args.read)]
    lessons = {lesson for chapter in chapters for lesson in chapter.lessons}
    if not args.essays:
        return read_failures(explainer, args.shared, lessons)
    edits = list(unlabelled_edits(args.shared, "tuning", args.essays, args.seed))
    return read_essays(explainer, edits, lessons, args.faults)


if __name__ == "__main__":
    main()
