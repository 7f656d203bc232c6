"""A trained network as an ONNX graph."""

import copy
import io
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

import explaingec.models.runtime  # noqa: F401
from backends.transformer.network import Network


class Int8Embedding(nn.Module):
    """An embedding with a scale for each row."""

    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.num_embeddings = embedding.num_embeddings
        scales = embedding.weight.detach().abs().amax(1, keepdim=True).clamp(min=1e-9) / 127
        self.register_buffer("rows", (embedding.weight.detach() / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, ids: Tensor) -> Tensor:
        return self.rows[ids].float() * self.scales[ids]


def graph_of(network: Network, sample: Tensor, quantised: bool) -> bytes:
    """The graph for one input at a time, traced on `sample`."""
    network = copy.deepcopy(network).eval()
    network.encoder.set_attn_implementation("eager")
    if quantised:
        network.encoder.set_input_embeddings(Int8Embedding(network.encoder.get_input_embeddings()))
        network.features = Int8Embedding(network.features)
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            (sample[None],),
            graph,
            input_names=["rows"],
            output_names=list(network.head.outputs),
            dynamic_axes={"rows": {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
    if not quantised:
        return graph.getvalue()
    # Imported after our runtime module, which turns onnxruntime's telemetry off.
    from onnxruntime.quantization import QuantType, quantize_dynamic

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "model.onnx")
        # With all 8 bits, sums overflow on x86 processors that lack VNNI.
        quantize_dynamic(
            onnx.load_from_string(graph.getvalue()),
            file,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        return file.read_bytes()
