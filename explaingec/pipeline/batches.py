"""Cutting a stream into batches, and running them here or on joblib's workers."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# In characters. A large batch lets the parser take more sentences at once, and a small one gives
# every worker a share of a short job, so the workers' batches start small and grow.
LARGEST_BATCH = 200_000
BATCH_FOR_WORKERS = 50_000
_GROWTH = 1 / 32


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
    if jobs == 1:
        answers: Iterator[list[R]] = map(work, batched(items, size_of, LARGEST_BATCH))
    else:
        from explaingec.pipeline import workers

        answers = workers.run(work, batched(items, size_of, BATCH_FOR_WORKERS, _GROWTH), jobs)
    return (result for results in answers for result in results)
