"""Word documents: tracked changes in, and comments out."""
