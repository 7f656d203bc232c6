"""Whether this process inherited joblib's pool by a fork, without the thread that serves it.

Work that is sent to such a pool is never answered.
"""

import os
import sys
import threading


def has_lost_pool() -> bool:
    """Whether joblib's local workers are out of this process's reach."""
    return _is_lost


def _was_forked_before_import() -> bool:
    """No hook of ours saw such a fork, so it is enough that joblib may have been used."""
    if "joblib" not in sys.modules:
        return False
    import multiprocessing

    if multiprocessing.parent_process():
        return multiprocessing.get_start_method(allow_none=True) == "fork"
    try:
        for child in multiprocessing.active_children():
            child.is_alive()
    except AssertionError:  # It is the child of another process.
        return True
    return False


def _before_fork() -> None:
    global _has_pool
    _has_pool = any(type(t).__module__.startswith("joblib.") for t in threading.enumerate())


def _in_child() -> None:
    global _is_lost
    _is_lost = _is_lost or _has_pool


_has_pool = False
_is_lost = _was_forked_before_import()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_child=_in_child)
