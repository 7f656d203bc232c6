"""Running an ONNX graph."""

from collections.abc import Sequence
from typing import Any

import onnxruntime


def session(graph: bytes, threads: int = 1, providers: Sequence[str] | None = None) -> Any:
    """A quiet onnxruntime session. With one thread it has no pool, and so survives a fork."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers or ["CPUExecutionProvider"])
