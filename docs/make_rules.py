"""Write the manual's rule pages from the book: python docs/make_rules.py [LANG [CHAPTER...]]

With chapters named, it also prints each of their examples that fails.
"""

import sys
from collections.abc import Iterator
from functools import cache
from html import escape
from pathlib import Path

from explaingec import Explainer
from explaingec.rules.ar.tags import CLASS_OF
from explaingec.rules.entries import Chapter, Rule
from explaingec.rules.examples import read_example
from explaingec.rules.trials import failures, reached

FOLDER = Path(__file__).with_name("rules")
NOTE = "<!-- Made by docs/make_rules.py from rules/. Edit those, and run it again. -->"
INDEX = f"""# Rules

{NOTE}

A lesson is a group of rules, and a rule is a reason that a learner can use again. Each page gives
the book's examples with the messages that they get; `[old>new]` marks the edit. The examples are
model-written, and the levels are a model's estimates. [Write your own](../rules.md) in a pack.
"""
LANGUAGES = {"en": "English", "ar": "Arabic"}


@cache
def _in_arabic() -> Explainer:
    return Explainer("ar", message_lang="ar")


@cache
def with_network() -> Explainer:
    return Explainer("en", "onnx")


def _leftwards(text: str, tag: str = "span") -> str:
    return f'<{tag} dir="rtl">{escape(text, quote=False)}</{tag}>'


def page_path(lang: str, chapter: Chapter) -> Path:
    return FOLDER / lang / f"{chapter.name}.md"


def page(explainer: Explainer, chapter: Chapter) -> str:
    return "\n".join(_lines(explainer, chapter))


def _lines(explainer: Explainer, chapter: Chapter) -> Iterator[str]:
    yield f"# {chapter.title}\n\n{NOTE}\n"
    lessons = explainer.book.lessons
    for name in dict.fromkeys(rule.lesson for rule in chapter.rules.values()):
        title, types, _ = lessons[name]
        yield f"## {title}\n\nLesson `{name}`. Types: {', '.join(types)}.\n"
        for rule in chapter.rules.values():
            if rule.lesson == name:
                yield f"### {rule.title}\n\n`{rule.name}`, {rule.level}. {rule.statement}\n"
                if explainer.lang == "ar":
                    own = _in_arabic().wordings
                    yield (
                        _leftwards(f"{own.title(rule.name)}: {own.statement(rule.name)}", "p")
                        + "\n"
                    )
                yield from _table(explainer, [rule])
    if chapter.plain:
        yield "## With no reason\n\nWhere no rule holds, the message only says what changed.\n"
        yield from _table(explainer, list(chapter.plain.values()))


def _table(explainer: Explainer, rules: list[Rule]) -> Iterator[str]:
    is_arabic = explainer.lang == "ar"
    names = ["example", "verdict", "evidence", "message", *["in Arabic"] * is_arabic]
    yield f"| {' | '.join(names)} |\n{'|---' * len(names)}|"
    for case in (case for rule in rules for case in rule.cases):
        for marked in case.must:
            explain = (with_network() if case.last_resort else explainer).explain
            if e := reached(explain, case, marked):
                example = marked.replace("{", "").replace("}", "").replace("\n", "↵")
                evidence = " … ".join(span.text for span in e.evidence)
                verdict = f"{e.verdict or ''}{', with `onnx` only' * case.last_resort}"
                cells = [f"`{example}`", verdict, evidence, e.message]
                if is_arabic:
                    sides = read_example(marked).source, read_example(marked).correction
                    own = next(o for o in _in_arabic().explain(*sides) if o.edit == e.edit)
                    cells = [_leftwards(example, "p"), *cells[1:], _leftwards(own.message, "p")]
                row = " | ".join(" ".join(cell.split()).replace("|", "&#124;") for cell in cells)
                yield f"| {row} |"
    yield ""


def all_failures(explainer: Explainer, rule: Rule) -> Iterator[str]:
    yield from failures(explainer.explain, rule)
    yield from failures(lambda *pair: with_network().explain(*pair), rule, by_network=True)


def index() -> str:
    lines = [INDEX]
    for lang, language in LANGUAGES.items():
        lines.append(f"## {language}\n\n| chapter | rules | lessons |\n|---|--:|---|")
        for chapter in Explainer(lang).book.chapters:
            lessons = ", ".join(f"`{name}`" for name in chapter.lessons)
            link = f"[{chapter.title}]({lang}/{chapter.name}.md)"
            lines.append(f"| {link} | {len(chapter.rules)} | {lessons} |")
        lines.append("")
    lines.append("An Arabic lesson is a tag. An edit may have several, whichever rule it gets.\n")
    lines.append("| tag | class | title | in Arabic |\n|---|---|---|--:|")
    for tag, group in CLASS_OF.items():
        english, arabic = _in_arabic().book.lessons[tag].title, _in_arabic().wordings.title(tag)
        lines.append(f"| `{tag}` | {group} | {english} | {_leftwards(arabic)} |")
    lines.append("")
    return "\n".join(lines)


def main(lang: str = "", *names: str) -> None:
    for code in [lang] if lang else LANGUAGES:
        explainer = Explainer(code)
        (FOLDER / code).mkdir(parents=True, exist_ok=True)
        for chapter in explainer.book.chapters:
            if chapter.name in names or not names:
                page_path(code, chapter).write_text(page(explainer, chapter), encoding="utf-8")
            if chapter.name in names:
                for rule in (*chapter.rules.values(), *chapter.plain.values()):
                    print(*all_failures(explainer, rule), "", sep="\n", end="")
    if not names:
        (FOLDER / "README.md").write_text(index(), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
