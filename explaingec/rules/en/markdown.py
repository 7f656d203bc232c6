"""Markdown, in which language models often answer. Its signs are no part of a sentence."""

import re

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|~~)(?=[^\s*_])([^\n]{1,200}?)(?<=\S)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\([^\s()]{1,500}\)")
_CODE = re.compile(r"^```[^`]*+```|(?<![\w`])`[^`\n]{1,200}+`(?![\w`])", re.M)


def without_signs(text: str) -> str:
    """The text with spaces for the signs of emphasis and of links, so that no word moves."""
    if "*" in text or "_" in text or "~~" in text:
        text = _EMPHASIS.sub(lambda match: match[2].center(len(match[0])), text)
    if "](" in text:
        text = _LINK.sub(lambda match: f" {match[1]}".ljust(len(match[0])), text)
    return text


def code_bounds(text: str) -> list[int]:
    """Where each piece of code starts and ends, in order."""
    return [place for match in _CODE.finditer(text) for place in match.span()]
