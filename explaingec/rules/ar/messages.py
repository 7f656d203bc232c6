"""The wording of an edit's findings, from data/messages.toml."""

from collections.abc import Iterable

from explaingec.rules.ar.script import visible
from explaingec.rules.ar.words import read_data

LANGUAGES = ("en", "ar")

_WORDINGS: dict[str, dict[str, str]] = read_data("messages")
_LONGEST_QUOTE = 60


def sentence(reason: str, language: str, old: str = "", new: str = "", governor: str = "") -> str:
    """One reason, with the learner's letters or words filled in."""
    wording = _WORDINGS[reason][language]
    return wording.format(old=_quoted(old), new=_quoted(new), governor=_quoted(governor))


def message(old: str, new: str, reasons: Iterable[str], language: str) -> str:
    """What to write, then why. The reason alone, where it quotes the whole change."""
    sentences = list(dict.fromkeys(reasons))
    old, new = (side if visible(_quoted(side)) else "" for side in (old.strip(), new.strip()))
    sides = [_quoted(side) for side in (old, new) if side]
    if len(sentences) == 1 and all(
        f'"{s}"' in sentences[0] or f"«{s}»" in sentences[0] for s in sides
    ):
        return sentences[0]
    lead = "replace" if len(sides) == 2 else "add" if new else "remove"
    return " ".join([sentence(lead, language, old, new), *sentences])


def _quoted(text: str) -> str:
    text = " ".join(text[: 4 * _LONGEST_QUOTE].split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE].rstrip() + "…"
