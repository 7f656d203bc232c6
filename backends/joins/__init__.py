"""The weights that decide which neighbouring changes are one edit."""
