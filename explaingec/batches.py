"""Cutting a stream into batches, and running them here or on joblib's workers."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

BATCHES_A_WORKER = 8


def batched(items: Iterable[T], size_of: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    """Lists of about `limit` in size. What was read before an error is yielded before it."""
    batch: list[T] = []
    size = 0
    try:
        for item in items:
            batch.append(item)
            size += size_of(item)
            if size >= limit:
                yield batch
                batch, size = [], 0
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def run(work: Callable[[T], list[R]], batches: Iterable[T], jobs: int) -> Iterator[R]:
    """The results of each batch, in order."""
    if jobs == 1:
        for batch in batches:
            yield from work(batch)
        return
    import joblib

    # joblib runs ahead of a slow reader without limit, so it gets the batches in rounds.
    rounds = batched(batches, lambda _: 1, BATCHES_A_WORKER * joblib.effective_n_jobs(jobs))
    with joblib.Parallel(n_jobs=jobs, batch_size=1) as parallel:
        for one_round in rounds:
            for results in parallel(map(joblib.delayed(work), one_round)):
                yield from results
