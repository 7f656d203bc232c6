"""Scoring beside ERRANT: the same counts, and the CPU time of each whole process.

    python -m benchmarks.scoring CONLL14_FOLDER ERRANT_BIN_FOLDER

The first folder holds source.txt, gold.m2, T5-11B.txt and GECToR-2024.txt, and has jfleg beside it.
"""

import argparse
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.processes import compile_package, run
from explaingec.scoring.metrics.maxmatch import MaxMatchScorer

OURS = [sys.executable, "-m", "explaingec"]
SENTENCES = 50_000
FLAGS = ["-cs", "-cse", "-ds", "-dt", "-single", "-multi", "-b 1", "-dt -multi -b 2"]
FLAGS += ["-filt R:NOUN M:DET", "-cat 1", "-cat 2 -ds", "-cat 3", "-cat 3 -dt"]
FLAGS += ["-v", "-v -cse -single", "-v -ds", "-v -dt -b 1"]
TYPES = ["R:NOUN", "M:DET", "U:PREP", "R:VERB:SVA", "UNK"]


def generated(path, seed, annotators):
    """M2 without repeated edits, -NONE- or alternatives, on which the two scorers must agree."""
    draw = random.Random(seed)
    with path.open("w", encoding="utf-8") as out:
        for _ in range(5000):
            out.write("S a b c d e\n")
            for who in draw.sample(range(annotators), draw.randint(1, annotators)):
                edits = {}
                for _ in range(draw.randrange(4)):
                    start = draw.randrange(4)
                    place = start, start + draw.randrange(3), draw.choice(["", "x", "x y"])
                    edits[place] = draw.choice(TYPES)
                for (start, end, text), kind in (edits or {(-1, -1, "-NONE-"): "noop"}).items():
                    out.write(f"A {start} {end}|||{kind}|||{text}|||REQUIRED|||-NONE-|||{who}\n")
            out.write("\n")
    return path


def agree(errant, hypothesis, gold, flags):
    """Whether the two print the same totals and table, and their CPU times."""
    arguments = ["-hyp", hypothesis, "-ref", gold, *flags.split()]
    theirs, their_time, _ = run(errant / "errant_compare", *arguments)
    ours, our_time, _ = run(*OURS, "score", "--layout", "errant", *arguments)
    return ours == theirs, our_time, their_time


def repeated(path, copy):
    """The file many times over. Each round gets its own corrections, so no cache gains from it."""
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    with copy.open("w", encoding="utf-8") as out:
        for number in range(SENTENCES):
            turn, at = divmod(number, len(blocks))
            out.write(re.sub(r"(?<=\w)(?=\|\|\|REQUIRED)", str(turn), blocks[at]) + "\n\n")
    return copy


def hard_hypotheses():
    for length in (50, 150):
        source = [f"w{n}" for n in range(length)]
        for name, hypothesis in {"repeated": source * 20, "rewritten": ["x"] * length}.items():
            start = time.process_time()
            MaxMatchScorer(0.5, 2, False).add(source, hypothesis, [[]])
            print(f"MaxMatch, {length} tokens, {name}: {time.process_time() - start:.3f} s")


def gleu_times(jfleg, scratch):
    for times in (1, 10, 100):
        files = [scratch / name for name in ("dev.src", *(f"dev.ref{n}" for n in range(4)))]
        for file in files:
            file.write_bytes((jfleg / file.name).read_bytes() * times)
        cost = run(*OURS, "score", files[0], "-s", files[0], "-r", *files[1:])
        print(f"GLEU, JFLEG {times} times over: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB")


def main(data, errant, scratch):
    compile_package()
    source, system, gold = data / "source.txt", data / "T5-11B.txt", data / "gold.m2"
    system_m2, gold_m2 = scratch / "system.m2", scratch / "gold.m2"
    _, theirs, _ = run(
        errant / "errant_parallel", "-orig", source, "-cor", system, "-out", system_m2
    )
    _, ours, _ = run(*OURS, "score", system, gold)
    print(f"MaxMatch {ours:.2f} s, errant_parallel {theirs:.2f} s: 1/{theirs / ours:.0f}")
    hard_hypotheses()
    other = data / "GECToR-2024.txt"
    print(f"--by-type: {run(*OURS, 'score', system, gold, '--by-type').seconds:.2f} s")
    print(f"compare: {run(*OURS, 'compare', system, other, gold).seconds:.2f} s")
    gleu_times(data.with_name("jfleg"), scratch)

    large = repeated(system_m2, scratch / "large.m2"), repeated(gold, gold_m2)
    same, ours, theirs = map(min, zip(*(agree(errant, *large, "") for _ in range(3)), strict=True))
    print(f"Span, {SENTENCES:,} sentences: {ours:.2f} s, errant_compare {theirs:.2f} s: ", end="")
    print(f"{ours / theirs:.2f}; same output: {same}")

    made = generated(scratch / "a.m2", 1, 2), generated(scratch / "b.m2", 2, 3)
    for name, files in {"CoNLL-2014": (system_m2, gold), "generated": made}.items():
        # CoNLL-2014's types are not ERRANT's, so what needs equal types is refused.
        tried = [f for f in FLAGS if name == "generated" or not re.search("-cat|-cse|-filt", f)]
        different = [flags for flags in tried if not agree(errant, *files, flags)[0]]
        print(f"{name}: {len(tried)} sets of flags, different output under: {different or 'none'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("errant", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(arguments.data, arguments.errant, Path(folder))
