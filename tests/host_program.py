"""A program that embeds an explainer, for test_embedding.py. It fails or prints nothing.

python host_program.py SCENARIO SETTINGS_JSON PAIRS_JSON
"""

import gc
import json
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import starmap

THREADS = 8


def in_child(method, explainer, pairs, jobs=1):
    context = multiprocessing.get_context(method)
    answers = context.SimpleQueue()
    child = context.Process(target=answer, args=(explainer, pairs, jobs, answers))
    child.start()
    child.join(100)
    child.kill()
    assert child.exitcode == 0
    return answers.get()


def answer(explainer, pairs, jobs, answers):
    answers.put(list(explainer.explain_many(pairs, jobs)))


def processes(settings, pairs):
    from explaingec import Explainer

    explainer = Explainer(**settings)
    before_use = in_child("fork", explainer, pairs)
    expected = list(starmap(explainer.explain, pairs))
    assert before_use == expected
    assert in_child("fork", explainer, pairs) == expected
    assert in_child("spawn", explainer, pairs) == expected


def fork_after_workers(settings, pairs):
    from explaingec import Explainer

    explainer = Explainer(**settings)
    expected = list(explainer.explain_many(pairs, jobs=2))
    assert in_child("fork", explainer, pairs, jobs=2) == expected


def threads(settings, pairs):
    """Also watches for anything that a guest must not do."""
    opened, trespasses = [], []

    def watch(event, arguments):
        if event == "open":
            opened.append(str(arguments[0]))
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event.startswith(("socket.", "subprocess.", "os.mkdir")):
            trespasses.append((event, arguments))

    def process_settings():
        return dict(os.environ), gc.get_threshold(), gc.isenabled(), signal.getsignal(signal.SIGINT)

    sys.addaudithook(watch)
    sys.setswitchinterval(1e-4)
    before = process_settings()
    from explaingec import Explainer

    explainer, together = Explainer(**settings), threading.Barrier(THREADS)

    def work(first):
        together.wait()
        turned = list(starmap(explainer.explain, pairs[first:] + pairs[:first]))
        return turned[len(pairs) - first :] + turned[: len(pairs) - first]

    with ThreadPoolExecutor(THREADS) as pool:
        answers = list(pool.map(work, [n % len(pairs) for n in range(THREADS)]))
    models = [name for name in opened if name.endswith((".onnx", ".npz"))]
    assert len(models) == len(set(models)), models
    assert models or settings["lang"] == "ar"
    alone = list(starmap(Explainer(**settings).explain, pairs))
    assert all(alone)
    assert answers == [alone] * THREADS
    assert not trespasses, trespasses
    assert process_settings() == before


if __name__ == "__main__":
    globals()[sys.argv[1]](*map(json.loads, sys.argv[2:]))
