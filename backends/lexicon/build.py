"""Build the English dictionary and the big word lists from open lexicons.

python -m backends.lexicon.build SHARED

SHARED holds en/open and en/ud. It needs Debian's `scowl` and `wordnet-base`, and the `lexicon`
dependency group. To mend a list, edit its table in backends/lexicon/written and build again.
"""

import argparse
from pathlib import Path

from backends.lexicon import (
    countability,
    families,
    meanings,
    prepositions,
    spelling,
    variants,
    verbs,
    vocabulary,
)
from backends.lexicon.sources import scowl
from explaingec.rules.en.morphology import DICTIONARY

BUILT = Path(__file__).parents[2] / "rules/en/words/built"
BUILDERS = (vocabulary, meanings, countability, verbs, prepositions, families, spelling, variants)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("shared", type=Path)
    shared = cli.parse_args().shared
    files = {BUILT / made.file: made.text() for part in BUILDERS for made in part.build(shared)}
    files[DICTIONARY] = "\n".join(scowl.dictionary()) + "\n"
    BUILT.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
