"""Throughput on two workers against one, and memory over many calls.

python benchmarks/scale.py jobs FILE.m2 [--pairs N] [--backend NAME]
python benchmarks/scale.py memory [--calls N] [--backend NAME]

`jobs` compares wall time, so it needs two idle cores. Both need psutil.
"""

import argparse
import hashlib
import json
import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import psutil

from explaingec import Explainer
from explaingec.formats.readers import Reading, read_rows

LIBRARY = """
import json, sys
from explaingec import Explainer
with open(sys.argv[1]) as file:
    pairs = (tuple(json.loads(line).values()) for line in file)
    for result in Explainer("en", sys.argv[2]).explain_many(pairs, int(sys.argv[3])):
        print(*(explanation.message for explanation in result))
"""
LETTERS = {"en": "abcdefghilmnoprstu", "ar": "ابتجحدرسعفقكلمنهوي"}
TEMPLATES = {
    "en": [
        ("The {0} {1} in a {2}.", "The {0} {1}s in the {2}."),
        ("We {0} two {1} yesterday", "We {0}ed two {1}s yesterday."),
        ("It is a {0} café{1}.", "It is a {2} café{1}."),
    ],
    "ar": [("ذهب {0} الى {1}ه", "ذهب ال{0} إلى {1}ة"), ("هذه {0} {1}", "هذه {0} {2}.")],
}


def measured(command):
    """Wall seconds, CPU seconds with and without the workers, and a checksum of the output."""
    start = time.perf_counter()
    with psutil.Popen([sys.executable, *map(str, command)], stdout=subprocess.PIPE) as process:
        checksum = hashlib.file_digest(process.stdout, "sha256").digest()
        # Until it is waited for, a process that has ended still shows its times.
        while process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.001)
        wall, times = time.perf_counter() - start, process.cpu_times()
    if process.returncode:
        sys.exit(process.returncode)
    own = times.user + times.system
    return wall, own + times.children_user + times.children_system, own, checksum


def jobs(options):
    rows = (row for row in read_rows([options.m2], Reading()) if row.correction)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pairs.jsonl"
        with path.open("w") as out:
            for row in islice(cycle(rows), options.pairs):
                print(json.dumps({"source": row.source, "correction": row.correction}), file=out)
        flags = ["--format", "jsonl", "--backend", options.backend or "heuristic", "--jobs"]
        commands = {
            "explain_many": ["-c", LIBRARY, path, options.backend or "heuristic"],
            "explaingec explain": ["-m", "explaingec", "explain", path, *flags],
        }
        for name, command in commands.items():
            wall, cpu, _, expected = measured([*command, 1])
            wall_two, cpu_two, parent, output = measured([*command, 2])
            print(
                f"{name}, {options.pairs:,} pairs, whole process\n"
                f"  jobs=1: {wall:.1f} s, CPU {cpu:.1f} s\n"
                f"  jobs=2: {wall_two:.1f} s, CPU {cpu_two:.1f} s, "
                f"{parent / cpu_two:.1%} of it in the parent\n"
                f"  throughput: {wall / wall_two:.2f} times, and at most {2 * cpu / cpu_two:.2f} "
                f"by CPU time; output {'the same' if output == expected else 'DIFFERENT'}"
            )


def memory(options):
    lang = "ar" if options.backend == "areta" else "en"
    explainer, chance = Explainer(lang, options.backend), random.Random(0)
    for call, template in enumerate(islice(cycle(TEMPLATES[lang]), options.calls), 1):
        words = ["".join(chance.choices(LETTERS[lang], k=chance.randint(5, 9))) for _ in range(3)]
        explainer.explain(*(text.format(*words) for text in template))
        if call % max(1, options.calls // 10) == 0:
            print(f"{call:>9,} calls: {psutil.Process().memory_info().rss / 1e6:.1f} MB resident")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    for part in (jobs, memory):
        command = parts.add_parser(part.__name__)
        command.set_defaults(part=part)
        command.add_argument("--backend")
    parts.choices["jobs"].add_argument("m2", help="English pairs, repeated as needed")
    parts.choices["jobs"].add_argument("--pairs", type=int, default=100_000)
    parts.choices["memory"].add_argument("--calls", type=int, default=200_000)
    chosen = parser.parse_args()
    chosen.part(chosen)
