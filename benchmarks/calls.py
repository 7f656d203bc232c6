"""One process of the speed benchmark: a tool's Python interface on two parallel files.

python benchmarks/calls.py TOOL each|many SOURCE CORRECTION

TOOL is "errant" or LANG:BACKEND. With `each`, it prints the median and the 99th percentile of the
calls' CPU times in milliseconds, leaving out the first call, which loads the models.
"""

import sys
import time
from collections import deque


def errant_call():
    import errant

    annotator = errant.load("en")
    return lambda *texts: annotator.annotate(*map(annotator.parse, texts))


def main(tool, interface, source, correction):
    with open(source, encoding="utf-8") as old, open(correction, encoding="utf-8") as new:  # noqa: PTH123
        pairs = ((a.rstrip("\n"), b.rstrip("\n")) for a, b in zip(old, new, strict=True))
        if tool == "errant":
            call = errant_call()
        else:
            from explaingec import Explainer

            explainer = Explainer(*tool.split(":"))
            call = explainer.explain
        if interface == "many":
            deque(explainer.explain_many(pairs), maxlen=0)
            return
        times = []
        for pair in pairs:
            start = time.process_time()
            call(*pair)
            times.append(1000 * (time.process_time() - start))
    times = sorted(times[1:] or times)
    print(times[len(times) // 2], times[len(times) * 99 // 100])


if __name__ == "__main__":
    main(*sys.argv[1:])
