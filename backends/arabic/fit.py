"""Count how often the Arabic backend is right on pairs.tsv: python -m backends.arabic.fit

The pairs are model-written and model-labelled. No rule is tuned on them.
"""

from collections import defaultdict
from pathlib import Path

from explaingec import Explainer
from explaingec.backends.databases import locate
from explaingec.models.packaged import data_path, read_rows
from explaingec.results import Pair
from explaingec.rules.ar.change import Change
from explaingec.rules.ar.database import Database
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.tagger import Tagger
from explaingec.rules.examples import read_example
from explaingec.rules.offsets import Offsets

PAIRS = Path(__file__).with_name("pairs.tsv")
FITTED = data_path("explaingec.rules.ar", "data/confidence.toml")
HEADER = """\
# Made by backends/arabic/fit.py: how many answers were right, and how many were judged.
# A rule is counted by its verdict, and an edit's tags by the way in which the tagger found them.
"""


def counts() -> dict[str, dict[str, list[int]]]:
    """Each pair is judged as it stands; one with a clear error is also judged undone."""
    explainer, tagger = Explainer("ar"), Tagger(Lexicon(Database(locate(None).path).analyse))
    tallies: dict[str, dict[str, list[bool]]] = {
        "rule": defaultdict(list),
        "tags": defaultdict(list),
    }
    for marked, tags, rules in read_rows(PAIRS):
        for undone in (False, True):
            example = read_example(marked, undone=undone)
            result = explainer.explain(example.source, example.correction)
            found = example.explanations(result)[0]
            is_wrong = found.verdict == "wrong"
            if found.verdict and (is_wrong or not undone or found.verdict == "needed"):
                is_right = found.rule in rules.split() and is_wrong == undone
                tallies["rule"][found.verdict].append(is_right)
            if not undone:
                offsets = Offsets(Pair(result.source, result.correction, tuple(result.edits)))
                route = Change(offsets, result.index(found), tagger).path.route
                tallies["tags"][route].append(found.type in tags.split("/"))
    return {
        claim: {name: [sum(judged), len(judged)] for name, judged in sorted(groups.items())}
        for claim, groups in tallies.items()
    }


def fitted() -> str:
    """The text of confidence.toml."""
    tables = (
        f"\n[{claim}]\n" + "".join(f"{name} = {pair}\n" for name, pair in groups.items())
        for claim, groups in counts().items()
    )
    return HEADER + "".join(tables)


if __name__ == "__main__":
    FITTED.write_text(fitted(), encoding="utf-8")
