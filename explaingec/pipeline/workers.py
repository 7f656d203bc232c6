"""Running batches on joblib's active backend: local processes, threads or a cluster.

`joblib.Parallel` reads its input on a thread of its own and runs ahead of a slow reader without
limit. So it gets a few batches at a time, and works on them while the last round is being read.
"""

import os
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from types import FrameType, GeneratorType
from typing import Any, TypeVar

import joblib

from explaingec.errors import ExplainGECError

T = TypeVar("T")
R = TypeVar("R")

# Ended before it has queued the batches that it was just given, the local pool prints a KeyError.
_SECONDS_TO_QUEUE = 0.2

_abandoned = False
_streams: set[tuple[int, int]] = set()
"""The process and the `Parallel` of each call that has batches under way."""


class _Unwanted(Exception):
    """Stops joblib's workers. Closing its generator does that too, but with a warning."""


def count(jobs: int, has_lost_pool: bool) -> int:
    """How many workers the active backend has for `jobs`."""
    with joblib.parallel_config() as config:
        backend = config["backend"]
    is_chosen = isinstance(backend, joblib.ParallelBackendBase)
    if has_lost_pool and (not is_chosen or type(backend).__name__ == "LokyBackend"):
        return 1
    return int(joblib.effective_n_jobs(jobs))


def run(
    work: Callable[[T], R], rounds: Iterable[list[T]], workers: int
) -> Generator[R, None, None]:
    """Each batch's answer, in order. The backend is the one that is active now."""
    settings = {"n_jobs": workers, "batch_size": 1, "pre_dispatch": "all"}
    try:
        parallel = joblib.Parallel(**settings, return_as="generator")
    except ValueError:  # The multiprocessing backend gives only lists.
        parallel = joblib.Parallel(**settings)
    return _answers(parallel, work, iter(rounds))


def _answers(
    parallel: Any, work: Callable[[T], R], rounds: Iterator[list[T]]
) -> Generator[R, None, None]:
    running: Iterable[R | Exception] = ()
    stream = os.getpid(), id(parallel)
    _streams.add(stream)
    try:
        while True:
            try:
                batches, failure = next(rounds, []), None
            except Exception as error:
                batches, failure = [], error
            finished = list(running)
            if not batches:
                break
            running = parallel([joblib.delayed(_attempt)(work, batch) for batch in batches])
            yield from _until_error(finished)
    except BrokenExecutor as error:
        raise ExplainGECError(
            "A worker process died, perhaps for lack of memory. Try again with fewer jobs."
        ) from error
    finally:
        _streams.remove(stream)
        _stop(running)
    yield from _until_error(finished)
    if failure:
        raise failure


def _stop(running: Iterable[object]) -> None:
    """End the workers now, unless another stream needs them: then let this round finish."""
    with suppress(_Unwanted, BrokenExecutor):
        if any(process == os.getpid() for process, _ in _streams.copy()):
            list(running)
        elif isinstance(running, GeneratorType) and running.gi_suspended:
            time.sleep(_SECONDS_TO_QUEUE)
            running.throw(_Unwanted)


def abandon(_: int, frame: FrameType | None) -> None:
    """A signal handler for a worker: give up this batch and all later ones, but stay alive.

    A worker that died while it sent an answer would leave its parent waiting for the rest.
    """
    global _abandoned
    _abandoned = True
    if any(caller.f_code is _attempt.__code__ for caller, _ in traceback.walk_stack(frame)):
        raise KeyboardInterrupt


def _attempt(work: Callable[[T], R], batch: T) -> R | Exception:
    """An error travels as an answer, since joblib would raise it ahead of the earlier answers."""
    if _abandoned:
        raise KeyboardInterrupt
    try:
        return work(batch)
    except Exception as error:
        if not isinstance(error, ExplainGECError):
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return error


def _until_error(answers: Iterable[R | Exception]) -> Iterator[R]:
    for answer in answers:
        if isinstance(answer, Exception):
            raise answer
        yield answer
