"""Write docs/lessons.md from the rule book: python docs/make_lessons.py"""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from explaingec import Explainer
from explaingec.rules.en.lessons import ALLOWED_TYPES, TYPES

PAGE = Path(__file__).with_name("lessons.md")
RULES = Path(__file__).parents[1] / "rules"
MARKED = re.compile(r"(.*)\[(.*)>(.*)\](.*)")
INTRODUCTION = f"""# Lessons and tags

<!-- Made by docs/make_lessons.py from rules/. Edit those, and run it again. -->

The [rule book](../rules) has more examples of each, and near misses that must not get it. In an
example, `[old>new]` marks the edit. The examples are model-written.

## English

An edit has one of {len(TYPES)} types, and one of these {len(ALLOWED_TYPES)} lessons or none.
"""


def chapters(lang: str) -> Iterator[tuple[str, dict]]:
    for path in sorted((RULES / lang).glob("*.toml")):
        yield path.stem.replace("-", " ").capitalize(), tomllib.loads(path.read_text("utf-8"))


def texts(example: str) -> list[str]:
    """The source and the correction of an English example."""
    before, old, new, after = MARKED.fullmatch(example).groups()
    return [re.sub(r" +(?=[ ,.?])", "", before + middle + after).strip() for middle in (old, new)]


def lines() -> Iterator[str]:
    yield INTRODUCTION
    explainer = Explainer("en")
    for title, entries in chapters("en"):
        yield f"### {title}\n"
        yield "| lesson and its types | rule | example and its message |\n|---|---|---|"
        for lesson, entry in entries.items():
            example = entry["must"][0]
            message = next(
                e.message for e in explainer.explain(*texts(example)) if e.lesson == lesson
            )
            types = ", ".join(ALLOWED_TYPES[lesson])
            yield f"| `{lesson}`<br>{types} | {entry['rule']} | `{example}`<br>{message} |"
        yield ""
    yield "## Arabic\n\nAn edit has one or more of these tags, and its lesson is its tags.\n"
    yield "| tag | rule | written | corrected |\n|---|---|--:|--:|"
    for _, entries in chapters("ar"):
        for tag, entry in entries.items():
            source, correction = texts(re.sub("[{}]", "", entry["must"][0]))
            cells = " | ".join(f'<span dir="rtl">{text}</span>' for text in (source, correction))
            yield f"| `{tag}` | {entry['rule']} | {cells} |"


def page() -> str:
    return "\n".join(lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
