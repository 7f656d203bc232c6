"""The English Resource Grammar's predicates, such as `_depend_v_on-upon : ARG0 e, ARG1 x`."""

import gzip
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

CREDIT = "English Resource Grammar (Dan Flickinger)"
_ENTRY = re.compile(r"^ *_([a-z]+)_([nva])_(\S+) : (.*)\.$", re.MULTILINE)
_CLASSES = {"n": "NOUN", "v": "VERB", "a": "ADJ"}


class Entry(NamedTuple):
    sense: list[str]
    arguments: str


@cache
def entries(shared: Path, word_class: str) -> dict[str, list[Entry]]:
    text = gzip.decompress((shared / "en/open/erg-surface.smi.gz").read_bytes()).decode()
    found = defaultdict(list)
    for lemma, letter, sense, arguments in _ENTRY.findall(text):
        if _CLASSES[letter] == word_class:
            found[lemma].append(Entry(sense.split("-"), arguments))
    return dict(found)
