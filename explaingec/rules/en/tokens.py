"""English tokens, cut as in the English Web Treebank, and sentences."""

import re
from collections.abc import Iterator

from explaingec.alignment.tokens import ADDRESS, LETTER, NUMBER, SYMBOL
from explaingec.rules.en.morphology import is_name
from explaingec.rules.en.words import words

_TITLES = "Mr|Mrs|Ms|Dr|Prof|St|Mt|Gen|Rev|Sen|Capt|mr|mrs|vs|cf|approx"
_SHORT_FORMS = "etc|Inc|Ltd|Corp|Co|Jr|Sr|Ave|Dept|Jan|Feb|Aug|Sept|Oct|Nov|Dec|Ph\\.D"
_INITIALS = r"[A-Za-z](?:\.[A-Za-z]){1,5}(?!\w)"
_DOMAIN = r"\w{1,63}+\.(?:com|org|net|edu|gov|co\.uk)(?!\w)"
_APOSTROPHE = "['\u2019\u00b4`]"
_NOT = rf"[nN]{_APOSTROPHE}[tT](?!\w)"
_CLITIC = rf"{_APOSTROPHE}(?:[smdSMD]|re|ve|ll|RE|VE|LL)(?!\w)"
_UNBROKEN = rf"{ADDRESS}|{_DOMAIN}|{NUMBER}|(?:{_TITLES}|{_SHORT_FORMS})\.(?!\.)|{_INITIALS}\.?"

# The first branch changes no result: it spares most words the trial of all the others.
TOKEN = re.compile(
    r"(?=\S)(?:[Cc]an(?=not(?!\w))|[A-Za-z]++(?=[ ,])"
    rf"|{_UNBROKEN}|{_NOT}|{_CLITIC}|[A-Za-z]{{1,6}}?(?={_NOT})"
    rf"|{LETTER}++(?:(?!{_CLITIC}){_APOSTROPHE}\w{LETTER}*+){{0,3}}|{SYMBOL})"
)
"""The parser's tokens: "do|n't", "brother|'s", "well|-|known"."""

WORD = re.compile(
    rf"(?=\S)(?:[A-Za-z]++(?=[ ,])|{_UNBROKEN}|{_CLITIC}"
    rf"|{LETTER}++(?:(?:{_APOSTROPHE}|[-\u2010\u2011])\w{LETTER}*+){{0,5}}|{SYMBOL})"
)
"""The aligner's tokens: as `TOKEN`, but a contraction, possessive or compound is one word."""

LONGEST_SENTENCE = 600
_LONGEST_HEADING = 45
_LONGEST_WRAPPED_LINE = 120

_CLOSERS = "\"'\u201d\u2019\u00bb)]"
_POSSIBLE_END = re.compile(
    r"[.!?\u2026]++(?:[\"'\u201d\u2019\u00bb)\]]| [\u201d)\]](?!\S)| \"(?=\s*$)){0,4}"
    r"|[\n\r\u2028\u2029]\s*+"
)
_LINE_BREAK = re.compile(r"\r\n|[\n\r\u2028\u2029]")
_NEVER_FINAL = re.compile(rf"(?<![\w.'\u2019])(?:{_TITLES}|[eE]\.g|i\.e|[A-HJ-Z]) ?\Z")
_SELDOM_FINAL = re.compile(rf"(?<![\w.])(?:{_SHORT_FORMS}|{_INITIALS}) ?\Z")
_LAST_CHUNK = re.compile(r"(?<!\S)\S*+\Z")
_CAPITALISED = re.compile(r"[A-Z][a-z]{2,30}")
_SPEECH_TAG = re.compile(r"(?:[A-Z][\w.]{0,20} ){1,3}([a-z]{3,10})\b")
_NEXT_VISIBLE = re.compile(r"\S")


def sentences(text: str) -> list[tuple[int, int]]:
    """The spans of the sentences, in order; only whitespace lies outside them."""
    spans: list[tuple[int, int]] = []
    start = 0
    for end in (*_sentence_ends(text), len(text)):
        spans.extend(_short_stretches(text, start, end))
        start = end
    return spans


def _sentence_ends(text: str) -> Iterator[int]:
    line_start = 0
    for mark in _POSSIBLE_END.finditer(text):
        if mark[0].isspace():
            if _line_ends_sentence(text, line_start, mark):
                yield mark.start()
            line_start = mark.end()
        elif _stop_ends_sentence(text, mark):
            yield mark.end()


def _line_ends_sentence(text: str, line_start: int, gap: re.Match[str]) -> bool:
    """Whether the writer ended the line, and not a hard wrap."""
    if len(_LINE_BREAK.findall(gap[0], 0, 200)) > 1:
        return True
    following = text[gap.end() : gap.end() + 1]
    line = text[line_start : gap.start()].strip()
    if following in "-*\u2022" or len(line) > _LONGEST_WRAPPED_LINE:
        return True
    if following.islower():
        return line.endswith((",", ":")) and len(line.split()) <= 3
    return len(line) <= _LONGEST_HEADING and line.rpartition(" ")[2] not in words("never-last")


def _stop_ends_sentence(text: str, stop: re.Match[str]) -> bool:
    visible = _NEXT_VISIBLE.search(text, stop.end())
    if visible is None:
        return False
    following = visible[0]
    if visible.start() == stop.end():
        return following.isupper() and _lacks_only_a_space(text, stop)
    if following in ",;:.!?":
        return False
    if stop[0] != ".":
        # Reported speech and trailing dots run on: '"Why?" he asked', "well... maybe".
        runs_on = stop[0][-1] in _CLOSERS or stop[0].startswith(("..", "\u2026"))
        tag = _SPEECH_TAG.match(text, visible.start()) if stop[0][0] in "?!" else None
        is_tag = tag is not None and tag[1] in words("speech-verbs")
        return not (runs_on and (following.islower() or is_tag))
    before = max(0, stop.start() - 12)
    if _NEVER_FINAL.search(text, before, stop.start()):
        return False
    if not _SELDOM_FINAL.search(text, before, stop.start()):
        return True
    # A name has its capital anywhere, so it shows nothing: "at 7 a.m. Monday to Friday".
    word = _CAPITALISED.match(text, visible.start())
    return following.isupper() and not (word and is_name(word[0].lower()))


def _lacks_only_a_space(text: str, stop: re.Match[str]) -> bool:
    """Whether a stop between letters ("home.Then") is no part of an address or a title."""
    chunk = _LAST_CHUNK.search(text, max(0, stop.start() - 30), stop.start())
    if chunk is None or not chunk[0].isalpha() or stop[0][-1] in _CLOSERS:
        return False
    word = TOKEN.match(text, chunk.start())
    return word is not None and word.end() == stop.start() and len(chunk[0]) > 1


def _short_stretches(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A sentence without its outer whitespace, in pieces if it runs on."""
    end = start + len(text[start:end].rstrip())
    while visible := _NEXT_VISIBLE.search(text, start, end):
        first = visible.start()
        start = end if end - first <= LONGEST_SENTENCE else _pause(text, first, end)
        yield first, start


def _pause(text: str, start: int, end: int) -> int:
    """The best place to cut a run-on sentence that starts at `start`."""
    limit = start + LONGEST_SENTENCE
    for mark in ("; ", ", ", " "):
        place = text.rfind(mark, start + LONGEST_SENTENCE // 3, limit)
        if place >= 0:
            return start + len(text[start : place + 1].rstrip())
    cut = start
    for token in TOKEN.finditer(text, start, end):
        if token.end() > limit and cut > start:
            break
        cut = token.end()
    return cut
