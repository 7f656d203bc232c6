"""Arabic: the components that tag an edit, and the rules that find its evidence."""
