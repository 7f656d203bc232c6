"""The ways in which Arabic rules look at a fault."""
