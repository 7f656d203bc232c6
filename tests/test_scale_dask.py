"""The same call on a Dask cluster: a scheduler and two worker processes, on loopback."""

import os
from itertools import islice

import joblib
import pytest

from explaingec.pipeline import batches

distributed = pytest.importorskip("distributed")

PAIRS = [(f"He have {n} cat and a apple.", f"He has {n} cats and an apple.") for n in range(600)]


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_FOR_WORKERS", 2000)
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=tmp_path,
    )
    with cluster, distributed.Client(cluster) as client:
        yield client


def test_a_killed_worker_loses_and_repeats_nothing(client, english):
    import psutil

    with joblib.parallel_config(backend="dask"):
        dropped = english.explain_many(PAIRS, jobs=-1)
        assert next(dropped).source == PAIRS[0][0]
        dropped.close()
        results = english.explain_many(PAIRS, jobs=-1)
        before = list(islice(results, 200))
        loaded = client.run(eval, "'explaingec.models.runtime' in __import__('sys').modules")
        assert list(loaded.values()) == [True, True]
        victim = min(client.run(os.getpid).values())
        psutil.Process(victim).kill()
        after = list(results)
    assert before + after == list(english.explain_many(PAIRS))
    assert victim not in client.run(os.getpid).values()
