"""A backend that gives a teacher's own notes on chosen corrections."""

import zlib
from collections.abc import Mapping, Sequence

from attrs import evolve

from explaingec import ConfigError, Explanation
from explaingec.backends import create_backend
from explaingec.results import Pair


class TeacherNotes:
    """Explains as the backend `base` does, but with the note as the message where there is one."""

    languages = ("en",)

    def __init__(self, notes: Mapping[str, str], base: str = "heuristic") -> None:
        if not isinstance(notes, Mapping) or not all(
            "->" in change and isinstance(note, str) and note.strip()
            for change, note in notes.items()
        ):
            raise ConfigError('notes must be a table with lines like "old -> new" = "A note."')
        self._notes = {_key(*change.split("->", 1)): note for change, note in notes.items()}
        self._base = create_backend(base, "en", {})

    @property
    def signature(self) -> str:
        """A checksum of the notes, and the other backend's models."""
        checksum = zlib.crc32(ascii(sorted(self._notes.items())).encode())
        return f"notes:{checksum:08x}|{self._base.signature}"

    def explain(self, pairs: Sequence[Pair]) -> list[list[Explanation]]:
        """For each pair, one explanation for each of its edits."""
        return [list(map(self._with_note, answer)) for answer in self._base.explain(pairs)]

    def _with_note(self, explanation: Explanation) -> Explanation:
        note = self._notes.get(_key(explanation.edit.original, explanation.edit.replacement))
        # The rule and the values were those of the message that the note replaces.
        return evolve(explanation, message=note, rule=None, values={}) if note else explanation


def _key(old: str, new: str) -> tuple[str, str]:
    return old.strip().casefold(), new.strip().casefold()
