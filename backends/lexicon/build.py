"""Merge word lists into the bundled dictionary.

python -m backends.lexicon.build /usr/share/dict/american-english /usr/share/dict/british-english

Those two are Debian's `wamerican` and `wbritish`, made from SCOWL. They list a possessive for
each noun, which is how the rules know what can be a noun.
"""

import argparse
from pathlib import Path

from explaingec.rules.en.morphology import DICTIONARY


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("lists", type=Path, nargs="+")
    words = {word for path in cli.parse_args().lists for word in path.read_text("utf-8").split()}
    # Single letters and the possessives of names are listed too, but say nothing.
    kept = (w for w in words if len(w) > 1 and not (w[0].isupper() and w.endswith("'s")))
    DICTIONARY.write_text("\n".join(sorted({*kept, "a", "I"})) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
