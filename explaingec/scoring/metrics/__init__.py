"""Figures from counts that add up over sentences."""
