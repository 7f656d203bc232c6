"""Cutting a stream into batches, and running them here or on joblib's workers."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import TypeVar

from explaingec.pipeline.forks import has_lost_pool

T = TypeVar("T")
R = TypeVar("R")

# In characters. A large batch lets the parser take more sentences at once, and a small one gives
# every worker a share of a short job, so the workers' batches start small and grow.
LARGEST_BATCH = 200_000
BATCH_FOR_WORKERS = 50_000
_GROWTH = 1 / 32
# No more than fit in the queue of joblib's local pool, which otherwise cannot be ended cleanly.
BATCHES_A_WORKER = 2


def batched(
    items: Iterable[T], size_of: Callable[[T], int], limit: float, growth: float = 0
) -> Iterator[list[T]]:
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
                limit = min(limit * (1 + growth), LARGEST_BATCH)
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def run(
    work: Callable[[list[T]], list[R]], items: Iterable[T], size_of: Callable[[T], int], jobs: int
) -> Iterator[R]:
    """The results of each batch, lazily and in order. The items are read on the caller's thread."""
    if jobs != 1:
        from explaingec.pipeline import workers

        if (count := workers.count(jobs, has_lost_pool())) > 1:
            batches = batched(items, size_of, BATCH_FOR_WORKERS, _GROWTH)
            rounds = batched(batches, lambda _: 1, BATCHES_A_WORKER * count)
            return _each(workers.run(work, rounds, count))
    return _each(work(batch) for batch in batched(items, size_of, LARGEST_BATCH))


def _each(answers: Generator[list[R], None, None]) -> Iterator[R]:
    with closing(answers):
        for results in answers:
            yield from results
