"""Words that are wrongly joined or split."""

from __future__ import annotations

from explaingec.rules.ar.script import letters
from explaingec.rules.ar.views.words import ArabicView
from explaingec.rules.ar.words import CONTRACTIONS, listed
from explaingec.rules.views import fact


class Spaces(ArabicView, tags="SP MG"):
    """A space that is added or taken out."""

    name = "spaces"
    stands_alone = True

    @property
    def is_certain(self) -> bool:
        if self.fault != "merged":
            return True
        if not self.change.lexicon.readings(self.now):
            return False
        whole = self.was + self.now
        return not any(a.spelling == whole for a in self.change.lexicon.readings(whole)) or (
            self.first in ("لا", "يا")
        )

    @fact
    def first(self) -> str:
        """The first of two words that were joined, without و or ف."""
        return _unlinked(self.was, "separate-particles")

    @fact
    def fusion(self) -> str:
        """The one word that the pieces make, without و or ف."""
        whole = self.was + self.now if self.fault == "merged" else self.now
        whole = CONTRACTIONS.get(whole, whole)
        return _unlinked(_unlinked(letters(whole), "fused"), "fused-or-apart")


def _unlinked(word: str, name: str) -> str:
    return word[1:] if word[:1] in ("و", "ف") and word[1:] in listed(name) else word
