"""The trainer of the open model of the onnx backend."""
