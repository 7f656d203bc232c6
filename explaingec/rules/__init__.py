"""Each language's grammar: what its edits are, and the lessons and evidence for them."""
