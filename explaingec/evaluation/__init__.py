"""Public names for parts of `explaingec.scoring`."""
