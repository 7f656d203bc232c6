"""The views of an English edit. A rule may name any view of any module here."""
