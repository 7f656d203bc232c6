"""Every backend through every interface, beside ERRANT where it does the same job.

python -m benchmarks.speed SHARED ERRANT_BIN [--pairs 100000] [--backends heuristic onnx areta]

Each row is a whole process on one core. English sentences are CoNLL-2014 with four systems'
corrections, repeated as needed (nothing caches a sentence); English essays are those set aside;
Arabic is ZAEBUC dev. The cost of one sentence is the start-up.
"""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from backends.corpora import essays
from benchmarks.processes import Cost, compile_package, run

OURS = (sys.executable, "-m", "explaingec")
CALLS = Path(__file__).with_name("calls.py")
SYSTEMS = ("T5-11B", "GECToR-2024", "CTC-Copy", "Chat-LLaMa-2-7B-FT")
CALLED_SENTENCES, CALLED_ESSAYS = 2000, 100
Pairs = list[tuple[str, str]]


def lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def english_texts(shared: Path) -> tuple[Pairs, Pairs]:
    folder = shared / "en" / "conll14"
    source = lines(folder / "source.txt")
    outputs = (lines(folder / f"{name}.txt") for name in SYSTEMS)
    sentences = [pair for output in outputs for pair in zip(source, output, strict=True)]
    long = ((e.text, e.correction) for e in essays(shared) if e.set_aside)
    return sentences, [tuple(" ".join(text.split()) for text in pair) for pair in long]


def arabic_texts(shared: Path) -> tuple[Pairs, Pairs]:
    """Sentences are cut where both sides have as many full stops."""
    sides = (lines(shared / "ar" / "zaebuc" / f"dev.{side}.txt") for side in ("raw", "cor"))
    long = list(zip(*sides, strict=True))
    cut = ([re.split(r"(?<= \.) ", text) for text in pair] for pair in long)
    return [
        pair for old, new in cut if len(old) == len(new) for pair in zip(old, new, strict=True)
    ], long


def written(folder: Path, name: str, pairs: Pairs, count: int) -> tuple[Path, Path]:
    paths = folder / f"{name}.source.txt", folder / f"{name}.correction.txt"
    for side, path in enumerate(paths):
        with path.open("w", encoding="utf-8") as file:
            file.writelines(f"{pair[side]}\n" for pair in islice(cycle(pairs), count))
    return paths


def workloads(folder: Path, texts: tuple[Pairs, Pairs], count: int) -> dict[str, tuple[Path, Path]]:
    sentences, long = texts
    # The first pair that changes a word other than by its spelling, so that every model loads.
    one = next(
        p for p in sentences if len(p[0].split()) > 12 and p[0].count(" ") != p[1].count(" ")
    )
    sized = {"sentence": ([one], 1), "essay": (long, 1), f"{count:,} pairs": (sentences, count)}
    return {name: written(folder, str(i), *job) for i, (name, job) in enumerate(sized.items())}


def show(work: str, tool: str, cost: Cost, peer: Cost | None = None, note: str = "") -> None:
    ratio = f"{peer.seconds / cost.seconds:.1f}" if peer else ""
    print(
        f"| {work} | {tool} | {cost.seconds:.2f} | {cost.megabytes:.0f} | {ratio} | {note} |",
        flush=True,
    )


def latencies(folder: Path, texts: tuple[Pairs, Pairs], tools: dict[str, object]) -> None:
    for name, pairs, count in zip(
        ("sentences", "essays"), texts, (CALLED_SENTENCES, CALLED_ESSAYS), strict=True
    ):
        files = written(folder, name, pairs, min(count, len(pairs)))
        peer = None
        for tool, python in tools.items():
            cost = run(python, CALLS, tool, "each", *files)
            median, slow = map(float, cost.output.split())
            work = f"{min(count, len(pairs)):,} {name}, a call each"
            show(work, tool, cost, peer, f"{median:.2f}; {slow:.1f}")
            peer = cost if tool == "errant" else peer


def commands(files: tuple[Path, Path], tool: str, out: Path) -> Iterator[tuple[str, tuple]]:
    lang, backend = tool.split(":")
    flags = ("--lang", lang, "--backend", backend, "--output")
    yield "explain_many", (sys.executable, CALLS, tool, "many", *files)
    yield "explain", (*OURS, "explain", *files, *flags, out / "out.jsonl")
    yield "convert", (*OURS, "convert", *files, *flags, out / f"{backend}.m2")
    yield "report", (*OURS, "report", *files, *flags, out / "out.html")


def scorers(work: str, files: tuple[Path, Path], m2: Path, errant: Path) -> None:
    """ERRANT's M2 file stands as the gold one. These commands use no backend."""
    peer = run(errant / "errant_compare", "-hyp", m2, "-ref", m2)
    show(work, "errant_compare", peer)
    show(work, "score, span", run(*OURS, "score", m2, m2), peer)
    show(work, "score, MaxMatch", run(*OURS, "score", files[1], m2))
    show(work, "compare", run(*OURS, "compare", *files, m2, "--overall"))


def measure(
    folder: Path, texts: tuple[Pairs, Pairs], tools: list[str], errant: Path | None, count: int
) -> None:
    pythons = {"errant": errant / "python"} if errant else {}
    latencies(folder, texts, pythons | dict.fromkeys(tools, sys.executable))
    for work, files in workloads(folder, texts, count).items():
        peer, m2 = None, folder / "errant.m2"
        if errant:
            peer = run(errant / "errant_parallel", "-orig", files[0], "-cor", files[1], "-out", m2)
            show(work, "errant_parallel", peer)
        for tool in tools:
            for name, command in commands(files, tool, folder):
                show(work, f"{tool} {name}", run(*command), peer)
        if errant:
            scorers(work, files, m2, errant)


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path)
    cli.add_argument("errant", type=Path, help="the bin folder of an environment with ERRANT")
    cli.add_argument("--pairs", type=int, default=100_000)
    cli.add_argument("--backends", nargs="+", default=["heuristic", "onnx", "areta"])
    args = cli.parse_args()
    compile_package()
    print("| work | tool | CPU s | peak MB | times ERRANT's speed | ms a call: median; 99% |")
    print("|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        if english := [f"en:{name}" for name in args.backends if name != "areta"]:
            measure(Path(folder), english_texts(args.shared), english, args.errant, args.pairs)
            labelled = args.shared / "en" / "expect" / "dev.jsonl"
            for tool in english:
                show(
                    "EXPECT dev",
                    f"{tool} evaluate",
                    run(*OURS, "evaluate", labelled, "--backend", tool[3:]),
                )
        if "areta" in args.backends:
            measure(Path(folder), arabic_texts(args.shared), ["ar:areta"], None, args.pairs)


if __name__ == "__main__":
    main()
