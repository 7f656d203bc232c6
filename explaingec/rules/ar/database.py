"""A morphology database in CAMeL Tools' format: prefixes, stems, suffixes and what may combine.

CAMeL Tools parses every stem at the start and builds some forty features for each analysis.
Tagging needs a third of them, for a few words of a text, so a stem is parsed when it is met.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from pathlib import Path

from explaingec.errors import ModelError
from explaingec.rules.ar.script import VOWEL_MARKS, loose

Features = Mapping[str, str]
"""One analysis, with CAMeL Tools' names for features and values."""

_FEATURE = re.compile(
    r"[ \t](diac|lex|pos|root|prc[012]|per|asp|vox|(?:form_)?(?:gen|num)|enc0|rat"
    r"|pos_lex_freq|pos_lex_logprob):(\S+)"
)
_TABLES = (b"TABLE AB", b"TABLE BC", b"TABLE AC")
_Affixes = dict[str, list[tuple[str, dict[str, str]]]]


class Database:
    """Gives the analyses of a word, leaving out those that differ only in vowel marks."""

    def __init__(self, path: Path) -> None:
        try:
            sections = _sections(path)
            self._prefixes = _affixes(sections[b"PREFIXES"])
            self._suffixes = _affixes(sections[b"SUFFIXES"])
            self._prefix_stem, self._stem_suffix, self._prefix_suffix = (
                {tuple(line.decode().split()) for line in sections[name]} for name in _TABLES
            )
            _check_end(sections)
            self._stems: dict[bytes, list[bytes]] = defaultdict(list)
            for line in sections[b"STEMS"]:
                self._stems[line[: line.index(b"\t")]].append(line)
        except (OSError, KeyError, ValueError) as error:
            cause = f"it has no section {error}" if isinstance(error, KeyError) else error
            raise ModelError(
                f"{path} is not a usable morphology database: {cause}. "
                "Run `explaingec download ar`, or give another as `database`."
            ) from error
        self._features = lru_cache(16384)(_stem_features)
        self._frames = lru_cache(16384)(self._affix_pairs)

    def analyse(self, word: str) -> Iterator[Features]:
        """Every analysis of these bare letters, or of a loose spelling of them."""
        word = loose(word)
        ends = [end for end in range(1, len(word) + 1) if word[end:] in self._suffixes]
        for start in range(len(word)):
            if word[:start] not in self._prefixes:
                continue
            for end in ends:
                stem = word[start:end].encode()
                if stem not in self._stems:
                    continue
                for line in self._stems[stem]:
                    category = line.split(b"\t", 2)[1].decode(errors="replace")
                    frames = self._frames(word[:start], category, word[end:])
                    if frames and (diac := (features := self._features(line)).get("diac")):
                        for before, after, added in frames:
                            yield {**features, **added, "stem": diac, "diac": before + diac + after}

    def _affix_pairs(self, prefix: str, stem: str, suffix: str) -> list[tuple[str, str, Features]]:
        """The prefixes and suffixes, so spelt, that go round a stem of this category."""
        pairs: list[tuple[str, str, Features]] = []
        firsts = [p for p in self._prefixes[prefix] if (p[0], stem) in self._prefix_stem]
        if not firsts:
            return pairs
        lasts = [s for s in self._suffixes[suffix] if (stem, s[0]) in self._stem_suffix]
        for (first, before), (last, after) in product(firsts, lasts):
            if (first, last) in self._prefix_suffix:
                pair = before["diac"], after["diac"], after | before | {"diac": ""}
                if pair not in pairs:
                    pairs.append(pair)
        return pairs


def _sections(path: Path) -> dict[bytes, list[bytes]]:
    sections: dict[bytes, list[bytes]] = {}
    lines: list[bytes] = []
    with path.open("rb") as file:
        for line in file:
            if line.startswith(b"###"):
                lines = sections[line.strip(b"#\r\n")] = []
            else:
                lines.append(line)
    return sections


def _check_end(sections: Mapping[bytes, list[bytes]]) -> None:
    """The format marks no end, but its first and last tables list the prefixes in one order."""
    first, _, last = (b"".join(sections[name]).split() for name in _TABLES)
    if len(last) % 2 or not {*first[-2:-1]} <= {*last[::2]}:
        raise ValueError("its last table is cut short")


def _entry(line: str) -> tuple[str, str, dict[str, str]]:
    spelling, category, _ = line.split("\t", 2)
    return spelling.strip(), category, dict(_FEATURE.findall(line))


def _stem_features(line: bytes) -> dict[str, str]:
    return _entry(line.decode(errors="replace"))[2]


def _affixes(lines: list[bytes]) -> _Affixes:
    affixes: _Affixes = {}
    for line in lines:
        spelling, category, features = _entry(line.decode())
        features = {name: value for name, value in features.items() if value != "-"}
        features["diac"] = VOWEL_MARKS.sub("", features.get("diac", ""))
        affixes.setdefault(spelling, []).append((category, features))
    return affixes
