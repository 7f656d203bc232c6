"""Batches on worker processes, from Python and from the command line."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from itertools import count, islice
from pathlib import Path

import joblib
import pytest

from explaingec import (
    Explainer,
    ExplainGECError,
    Explanation,
    InputError,
    ModelError,
)
from explaingec.backends import register_backend
from explaingec.pipeline import batches

ROOT = Path(__file__).parents[1]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def pairs(number=None):
    endless = (
        (f"He have {n} cat and a apple.", f"He has {n} cats and an apple.") for n in count(2)
    )
    return islice(endless, number)


def witness():
    """A backend whose message names its process and its instance. A local class travels whole."""

    class Witness:
        languages, signature = ("en",), ""

        def __init__(self, meeting=None):
            self.name, self.meeting = f"{os.getpid()} {os.urandom(8).hex()}", meeting

        def explain(self, pairs):
            if self.meeting:
                (self.meeting / str(os.getpid())).touch()
                while len(list(self.meeting.iterdir())) < 2:
                    time.sleep(0.01)
            for pair in pairs:
                if pair.source == "die":
                    os._exit(1)
                if pair.source == "fail":
                    raise ModelError("The model is damaged.")
            return [
                [Explanation(e, ["Others"], [], None, self.name, 1) for e in p.edits] for p in pairs
            ]

    return Witness


register_backend("witness", witness())


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_FOR_WORKERS", 1)


@pytest.mark.parametrize("backend", ["loky", "threading", "sequential", "multiprocessing"])
def test_workers_give_the_same_results_in_order(english, small_batches, backend):
    with joblib.parallel_config(backend):
        results = english.explain_many(pairs(40), jobs=2)
    assert list(results) == list(english.explain_many(pairs(40)))


def test_two_thousand_pairs_use_both_workers_and_each_loads_once(tmp_path):
    results = Explainer("en", "witness", meeting=tmp_path).explain_many(pairs(2000), jobs=2)
    instances = {result[0].message for result in results}
    processes = {int(name.split()[0]) for name in instances}
    assert len(instances) == len(processes - {os.getpid()}) == 2


def test_batches_grow_up_to_a_limit():
    with joblib.parallel_config("threading"):
        sizes = list(batches.run(lambda batch: [sum(batch)], [1000] * 20_000, int, jobs=2))
    assert sizes[0] == batches.BATCH_FOR_WORKERS
    assert sizes[-2] == max(sizes) == batches.LARGEST_BATCH
    assert sum(sizes) == 20_000_000


def test_a_new_explainer_gets_no_old_ones_model(small_batches):
    first, second = (
        {result[0].message for result in Explainer("en", "witness").explain_many(pairs(20), 2)}
        for _ in range(2)
    )
    assert first.isdisjoint(second)


def test_a_slow_reader_holds_the_input_back(english, small_batches):
    read = []
    results = english.explain_many((read.append(pair) or pair for pair in pairs()), jobs=2)
    assert not read
    for taken in range(10):
        next(results)
        time.sleep(0.02)
        assert len(read) <= taken + 2 * 2 * batches.BATCHES_A_WORKER


def test_the_input_is_read_on_the_callers_thread(english, small_batches):
    database = sqlite3.connect(":memory:")
    database.execute("create table pairs (source, correction)")
    database.executemany("insert into pairs values (?, ?)", pairs(30))
    results = english.explain_many(database.execute("select * from pairs"), jobs=2)
    assert [(result.source, result.correction) for result in results] == list(pairs(30))
    database.close()


@pytest.mark.parametrize(
    ("bad", "error", "words"),
    [(("a", None), InputError, "pair 21"), (("fail", "x"), ModelError, "damaged")],
)
def test_what_came_before_a_fault_is_given(small_batches, bad, error, words):
    results = Explainer("en", "witness").explain_many([*pairs(20), bad, *pairs(20)], jobs=2)
    assert [result.source for result in islice(results, 20)] == [pair[0] for pair in pairs(20)]
    with pytest.raises(error, match=words):
        next(results)


def test_dropping_one_stream_leaves_another_running(english, small_batches, recwarn):
    kept, dropped = (english.explain_many(pairs(30), jobs=2) for _ in range(2))
    assert next(kept) == next(dropped)
    del dropped
    assert len(list(kept)) == 29
    assert not recwarn


@posix
def test_closing_the_results_stops_the_workers(small_batches, recwarn):
    results = Explainer("en", "witness").explain_many(pairs(), jobs=2)
    worker = int(next(results)[0].message.split()[0])
    results.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
    assert not recwarn


FORKING = """
import multiprocessing, os, signal, sys, joblib
{early}
def child():
    signal.alarm(60)
    import explaingec
    [result] = explaingec.Explainer().explain_many([("a", "a")], jobs=2)
    print(result.source, flush=True)
joblib.Parallel(2)([joblib.delayed(int)()])
if sys.argv[1] == "multiprocessing":
    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
elif os.fork():
    os.wait()
else:
    child()
    os._exit(0)
"""


@posix
@pytest.mark.parametrize("way", ["multiprocessing", "os"])
@pytest.mark.parametrize("early", ["", "import explaingec"])
def test_a_fork_of_a_program_that_has_used_joblib_gets_its_results(way, early):
    script = FORKING.format(early=early)
    assert subprocess.check_output([sys.executable, "-c", script, way], cwd=ROOT) == b"a\n"


def test_a_dead_worker_is_reported_and_the_next_call_works():
    explainer = Explainer("en", "witness")
    with pytest.raises(ExplainGECError, match="worker process died"):
        list(explainer.explain_many([("die", "x")], jobs=2))
    assert len(list(explainer.explain_many(pairs(3), jobs=2))) == 3


def test_a_program_may_end_with_results_unread():
    script = (
        "import itertools, explaingec\n"
        "results = explaingec.Explainer().explain_many(itertools.repeat(('a', 'A')), jobs=2)\n"
        "next(results)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, cwd=ROOT, timeout=120
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def command(folder, lines, *flags):
    (folder / "pairs.jsonl").write_text("".join(f"{line}\n" for line in lines))
    arguments = ["explain", folder / "pairs.jsonl", "--format", "jsonl", "--jobs", "2", *flags]
    return subprocess.Popen(
        [sys.executable, "-m", "explaingec", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        start_new_session=True,
    )


def records(number):
    return [json.dumps({"source": source, "correction": fixed}) for source, fixed in pairs(number)]


@posix
@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl-C"])
def test_the_command_and_its_workers_end_quietly(tmp_path, ending):
    with command(tmp_path, records(50_000)) as process:
        assert json.loads(process.stdout.readline())["explanations"]
        if ending == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.stdout.close()
        # The workers hold this stream too, so it ends only when they all have.
        assert process.communicate(timeout=120)[1] == b""
    assert process.returncode == (130 if ending == "Ctrl-C" else 1)


@pytest.mark.parametrize(("policy", "code", "lines"), [("stop", 1, 500), ("record", 0, 511)])
def test_a_bad_row_among_workers_names_its_line(tmp_path, policy, code, lines):
    with command(tmp_path, [*records(500), "{oops", *records(10)], "--on-error", policy) as process:
        out, errors = process.communicate(timeout=120)
    written = out.splitlines()
    assert (process.returncode, len(written), errors.count(b"\n")) == (code, lines, 1)
    assert b"line 501" in (errors if policy == "stop" else written[500])
