"""What a whole process costs, on one core. Linux only."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    output: str
    seconds: float
    """CPU time, user and system."""
    megabytes: float
    """Peak resident memory."""


def run(*command: object) -> Cost:
    """Run a command to its end, pinned to one core so that no library starts a thread pool."""
    core = max(os.sched_getaffinity(0))
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        child = subprocess.Popen(
            list(map(str, command)),
            stdout=out,
            stderr=errors,
            preexec_fn=lambda: os.sched_setaffinity(0, {core}),
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        errors.seek(0)
        if child.returncode:
            raise SystemExit(f"{command} failed:\n{errors.read()}")
        return Cost(out.read(), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compile_package() -> None:
    """pip compiles what it installs, a peer included, so a checkout is given the same start."""
    import compileall

    compileall.compile_dir(Path(__file__).parents[1] / "explaingec", quiet=1)
