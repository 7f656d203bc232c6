"""Files in, and files and terminal output out."""
