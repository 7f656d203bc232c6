"""What a long text costs beside a tenth of it, and the peak memory of the whole process.

Run from the repository root: python -m benchmarks.long_texts SHARED
"""

import argparse
import random
import resource
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from backends.corpora import Essay, essays
from explaingec import Explainer

PARTS = 10
Texts = tuple[str, str]


def corrected(pool: list[Essay], words: int) -> list[Texts]:
    """Ten parts of whole essays with their teachers' corrections, `words` long together."""
    parts, count = [], 0
    for number in range(1, PARTS + 1):
        chosen = []
        while count < words * number / PARTS:
            chosen.append(pool.pop())
            count += len(chosen[-1].text.split())
        parts.append(joined([(essay.text, essay.correction) for essay in chosen]))
    return parts


def rewritten(pool: list[Essay], words: int) -> list[Texts]:
    """Ten parts in which the correction is some other essay altogether."""
    size = words // PARTS
    texts = (essay.text.split() for essay in pool)
    cut = (" ".join(text[:size]) for text in texts if len(text) >= size)
    return [(next(cut), next(cut)) for _ in range(PARTS)]


def joined(parts: Sequence[Texts]) -> Texts:
    sources, corrections = zip(*parts, strict=True)
    return "\n\n".join(sources), "\n\n".join(corrections)


def seconds(explainer: Explainer, pairs: Sequence[Texts]) -> float:
    started = time.process_time()
    for pair in pairs:
        explainer.explain(*pair)
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds en/wi")
    parser.add_argument("--backend")
    parser.add_argument("--samples", type=int, default=5)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    pool, explainer = essays(options.shared), Explainer("en", options.backend)
    print("text        words  edits  whole ms  tenth ms  ratio")
    for build, words in ((corrected, 20_000), (rewritten, 2_000)):
        for sample in range(options.samples):
            parts = build(random.Random(sample).sample(pool, len(pool)), words)
            text = joined(parts)
            edits = len(explainer.explain(*text))
            # A tenth is the mean of the text's own ten parts, so both sides do the same work.
            runs = [
                (seconds(explainer, [text]), seconds(explainer, parts) / PARTS)
                for _ in range(options.repeats)
            ]
            whole, tenth = map(min, zip(*runs, strict=True))
            print(
                f"{build.__name__:10} {len(text[0].split()):6} {edits:6} {1000 * whole:9.1f} "
                f"{1000 * tenth:9.2f} {whole / tenth:6.1f}"
            )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB")


if __name__ == "__main__":
    main()
