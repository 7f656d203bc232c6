"""onnxruntime, with its telemetry off. Nothing else imports it."""

import os
from collections.abc import Sequence
from typing import Any

# Official builds send usage events and write a device id to the home folder, unless this is set
# while the library starts. The host program's environment is then put back as it was.
_SWITCH = "ORT_DISABLE_TELEMETRY"
_WAS_SET = _SWITCH in os.environ
os.environ.setdefault(_SWITCH, "1")
try:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
finally:
    if not _WAS_SET:
        del os.environ[_SWITCH]


def available_providers() -> list[str]:
    """The execution providers of this build."""
    return list(onnxruntime.get_available_providers())


def session(
    graph: bytes, threads: int = 1, providers: Sequence[str] | None = None, *, optimise: bool = True
) -> Any:
    """A quiet session. With one thread it has no pool, and so survives a fork."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(graph, options, providers or ["CPUExecutionProvider"])
