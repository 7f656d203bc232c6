"""The confidences of the Arabic backend."""
