"""What a builder returns, how the written tables mend it, and how it is saved."""

import textwrap
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

WRITTEN = Path(__file__).parent / "written"
OWN = "written for this project"


@cache
def written(name: str) -> dict[str, Any]:
    return tomllib.loads((WRITTEN / f"{name}.toml").read_text("utf-8"))


def mended(found: Iterable[str], table: Mapping[str, str]) -> set[str]:
    """Less the table's `drop`, and with its `add`."""
    return set(found) - set(table.get("drop", "").split()) | set(table.get("add", "").split())


def rows_of(text: str) -> list[list[str]]:
    """The rows of a written table, which commas part."""
    return [row.split() for row in text.split(",")]


class Built(NamedTuple):
    file: str
    about: str
    credits: Iterable[str]
    lines: list[str]

    def text(self) -> str:
        sources = f"Sources: {'; '.join(self.credits)}. Terms: LICENSE-MODELS.md."
        notes = (self.about, sources, "Made by backends.lexicon.build: mend it there, not here.")
        header = [f"# {line}" for note in notes for line in textwrap.wrap(note, 98)]
        return "\n".join([*header, *self.lines]) + "\n"


def word_list(name: str, about: str, credits: Iterable[str], words: Iterable[str]) -> Built:
    layout = "Lower case, parted by whitespace, with _ for a space."
    lines = textwrap.wrap(" ".join(sorted(words)), 100, break_on_hyphens=False)
    return Built(f"{name}.txt", f"{about} {layout}", credits, lines)


def table(name: str, about: str, credits: Iterable[str], rows: Iterable[Iterable[str]]) -> Built:
    return Built(f"{name}.tsv", about, credits, sorted("\t".join(row) for row in rows))
