"""From the caller's arguments to batches of pairs."""
