"""The weights of explaingec's `expect` convention. For non-commercial use only."""
