"""Running batches on joblib's active backend: local processes, threads or a cluster.

`joblib.Parallel` reads its input on a thread of its own and runs ahead of a slow reader without
limit. So batches go straight to the backend, whose interface joblib documents, a few at a time.
"""

import os
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from queue import SimpleQueue
from types import FrameType
from typing import Any, TypeVar

import joblib
from joblib.parallel import BatchedCalls, LokyBackend, get_active_backend

from explaingec.errors import ExplainGECError

T = TypeVar("T")
R = TypeVar("R")

BATCHES_A_WORKER = 3

_STARTED_IN = os.getpid()
_abandoned = False


def run(work: Callable[[T], R], batches: Iterable[T], jobs: int) -> Iterator[R]:
    """Each batch's answer, in order. The backend is the one that is active now."""
    backend, _ = get_active_backend()
    # A forked child inherits loky's pool without the threads that serve it.
    is_forked = isinstance(backend, LokyBackend) and os.getpid() != _STARTED_IN
    workers = 1 if is_forked else backend.effective_n_jobs(jobs)
    return map(work, batches) if workers == 1 else _answers(backend, work, batches, workers)


def _answers(
    backend: Any, work: Callable[[T], R], batches: Iterable[T], workers: int
) -> Iterator[R]:
    with joblib.Parallel(workers, backend=backend):
        backend.start_call()
        try:
            # A partial is opaque to Dask, which would search a list for its own keys and tasks.
            tasks = (_Task(backend, partial(_attempt, work, batch)) for batch in batches)
            yield from _in_order(tasks, BATCHES_A_WORKER * workers)
        except BrokenExecutor as error:
            raise ExplainGECError(
                "A worker process died, perhaps for lack of memory. Try again with fewer jobs."
            ) from error
        finally:
            backend.stop_call()


def abandon(_: int, frame: FrameType | None) -> None:
    """A signal handler for a worker: give up this batch and all later ones, but stay alive.

    A worker that died while it sent an answer would leave its parent waiting for the rest.
    """
    global _abandoned
    _abandoned = True
    if any(caller.f_code is _attempt.__code__ for caller, _ in traceback.walk_stack(frame)):
        raise KeyboardInterrupt


def _attempt(work: Callable[[T], R], batch: T) -> R:
    if _abandoned:
        raise KeyboardInterrupt
    return work(batch)


class _Task:
    """One call, on its way to a worker or back."""

    def __init__(self, backend: Any, call: Callable[[], Any]) -> None:
        self._backend = backend
        self._outcome: SimpleQueue[Any] = SimpleQueue()
        calls = BatchedCalls([(call, (), {})], backend.get_nested_backend())
        self._job = backend.submit(calls, callback=self._outcome.put)

    def is_done(self) -> bool:
        return not self._outcome.empty()

    def answer(self) -> Any:
        if not self._backend.supports_retrieve_callback:
            return self._backend.retrieve_result(self._job)[0]
        if isinstance(self._job, Future):
            self._job.result()  # Dask does not call back about a task that it gave up on.
        return self._backend.retrieve_result_callback(self._outcome.get())[0]


def _in_order(tasks: Iterator[_Task], most: int) -> Iterator[Any]:
    """The answers, with at most `most` tasks under way. Those before a bad input come first."""
    window: deque[_Task] = deque()
    failure = None
    while True:
        try:
            window.append(next(tasks))
        except StopIteration:
            break
        except Exception as error:
            failure = error
            break
        if len(window) >= most or window[0].is_done():
            yield window.popleft().answer()
    while window:
        yield window.popleft().answer()
    if failure:
        raise failure
