"""The open corpus that the bundled models are trained on."""
