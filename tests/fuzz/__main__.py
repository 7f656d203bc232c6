"""Fuzz one target with atheris, under a memory cap.

    pip install atheris
    python -m tests.fuzz m2 runs/fuzz-m2 --seconds 600      # or tokens, alignment, english

The folder keeps the corpus, and in findings/ the shortest input for each kind of failure. A run
prints FINDING at a new kind and goes on; a hang or the memory cap ends it at once.
To see a finding's traceback: python -m tests.fuzz m2 runs/fuzz-m2 --replay FILE
"""

import argparse
import importlib
import sys
import traceback
from pathlib import Path

TARGETS = ("m2", "tokens", "alignment", "english")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--megabytes", type=int, default=1024)
    parser.add_argument("--replay", type=Path)
    options = parser.parse_args()
    if options.replay:
        importlib.import_module(f"tests.fuzz.{options.target}").check(options.replay.read_bytes())
    else:
        fuzz(options)


def fuzz(options):
    import atheris

    with atheris.instrument_imports(include=["explaingec"]):
        target = importlib.import_module(f"tests.fuzz.{options.target}")
    corpus, findings = options.folder / "corpus", options.folder / "findings"
    corpus.mkdir(parents=True, exist_ok=True)
    findings.mkdir(exist_ok=True)
    for number, seed in enumerate(target.SEEDS):
        (corpus / f"seed-{number}").write_bytes(seed)

    def check(data):
        try:
            target.check(data)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kept = findings / f"{Path(place.filename).stem}-{place.lineno}-{type(error).__name__}"
            if not kept.exists():
                print(f"FINDING {kept}: {ascii(error)[:300]}", flush=True)
            if not kept.exists() or len(data) < kept.stat().st_size:
                kept.write_bytes(data)

    flags = [
        f"-max_total_time={options.seconds}",
        f"-rss_limit_mb={options.megabytes}",
        f"-artifact_prefix={findings}/",
        f"-max_len={target.LONGEST}",
        "-timeout=20",
        "-print_final_stats=1",
    ]
    mutator = {"custom_mutator": target.mutate} if hasattr(target, "mutate") else {}
    atheris.Setup([sys.argv[0], *flags, str(corpus)], check, **mutator)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
