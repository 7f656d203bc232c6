"""Rebuild every bundled model in place, from open data alone.

python -m backends.rebuild SHARED [--only MODEL...] [--dry-run]

SHARED holds en/ud and en/open. Each trainer has its own process, to read the models before it.
"""

import argparse
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from explaingec.models.folder import BUNDLED


def recipes(shared: Path) -> dict[str, list[str | Path]]:
    """For each model, in the order of building, its trainer and that one's arguments."""
    *treebanks, dev = (
        shared / f"en/ud/{name}.conllu.gz"
        for name in ("ewt-train", "gum-train", "eslspok", "ewt-dev")
    )
    network, classifier = BUNDLED / "onnx-en", BUNDLED / "heuristic-en"
    return {
        "parser-en": ["parser", *treebanks, "--dev", dev, "--output", BUNDLED / "parser-en"],
        "joins-en": ["joins"],
        "onnx-en": ["network", shared, "--output", network],
        "heuristic-en": ["heuristic", shared, "--output", classifier, "--network", network],
    }


def main(argv: Sequence[str] | None = None) -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    names = list(recipes(Path()))
    cli.add_argument("shared", type=Path)
    cli.add_argument("--only", nargs="+", choices=names, default=names)
    cli.add_argument("--dry-run", action="store_true", help="only print the trainers' commands")
    args = cli.parse_args(argv)
    # The classifier's trainer also fits the network's judge.
    wanted = {*args.only, *["heuristic-en"] * ("onnx-en" in args.only)}
    for name, (trainer, *options) in recipes(args.shared).items():
        if name in wanted:
            command = ["-m", f"backends.{trainer}.train", *map(str, options)]
            print("python", shlex.join(command), flush=True)
            if not args.dry_run and subprocess.run([sys.executable, *command]).returncode:
                raise SystemExit(f"{name} was not rebuilt, nor any model after it.")


if __name__ == "__main__":
    main()
