"""`explaingec rules`."""

from collections.abc import Iterable, Iterator

import click

from explaingec.cli.options import explainer_options, explainer_settings
from explaingec.errors import ConfigError
from explaingec.explainer import Explainer
from explaingec.results import printable
from explaingec.rules.book import Book
from explaingec.rules.conditions import unknown
from explaingec.rules.entries import Rule
from explaingec.rules.trials import explained, failures


@click.command()
@click.argument("name", required=False)
@click.option("--check", metavar="PACK", help="Run the examples of a pack; status 1 if one fails.")
@click.option("--views", is_flag=True, help="List the views, or with NAME, the facts of one.")
@explainer_options
def rules(
    name: str | None,
    check: str | None,
    views: bool,
    lang: str | None,
    backend: str | None,
    config: str | None,
) -> None:
    """List the rules, show the rule or the lesson NAME, or check a pack."""
    settings = explainer_settings(lang, backend, config)
    if check:
        settings["packs"] = [*settings.get("packs", ()), check]
    explainer = Explainer(**settings)
    if (book := explainer.book) is None:
        raise ConfigError(f"The {explainer.backend} backend has no rule book.")
    if check:
        return _check(explainer, book)
    if views:
        lines = _views(book, name)
    elif name and name in book.rules:
        lines = _shown(explainer, book, book.rules[name])
    elif name is None or name in book.lessons:
        lines = _listed(rule for rule in book.rules.values() if name in (None, rule.lesson))
    else:
        raise ConfigError(f"In the book, {unknown('rule', name, [*book.rules, *book.lessons])}")
    return click.echo("\n".join(map(printable, lines)))


def _listed(chosen: Iterable[Rule]) -> Iterator[str]:
    rows = [(r.name, r.lesson or "", r.level or "", r.verdict or "", r.title) for r in chosen]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _shown(explainer: Explainer, book: Book, rule: Rule) -> Iterator[str]:
    yield f"{rule.name}: {rule.title}"
    yield f"lesson {rule.lesson}, usually {rule.verdict}" + f", level {rule.level}" * bool(
        rule.level
    )
    yield rule.statement
    for case in rule.cases:
        yield ""
        only = ", with onnx only" * case.last_resort
        yield f"{case.name} ({case.verdict}{only}): {book.cases[case.name].say}"
        for marked in () if case.last_resort else case.must:
            yield f"    {marked.replace('{', '').replace('}', '')}"
            yield from (f"        {e.message}" for e in explained(explainer.explain, marked))


def _views(book: Book, name: str | None) -> Iterator[str]:
    views = book.grammar.views
    if name is None:
        yield from (f"{key}: {_summary(view)}" for key, view in sorted(views.items()))
        yield ""
        yield f"Of a fact that is one word, ask: {', '.join(book.grammar.word_facts)}."
    elif name in views:
        yield from (f"{key}: {_summary(fact)}" for key, fact in views[name].facts().items())
    else:
        raise ConfigError(f"In the book, {unknown('view', name, views)}")


def _summary(documented: object) -> str:
    return (documented.__doc__ or "").partition("\n")[0]


def _check(explainer: Explainer, book: Book) -> None:
    pack = book.packs[-1]
    own = [*pack.chapter.rules.values(), *pack.chapter.plain.values()]
    faults = [
        f"{case.name}: it has no must example" for r in own for case in r.cases if not case.must
    ]
    faults += (fault for rule in own for fault in failures(explainer.explain, rule))
    for fault in faults:
        click.echo(printable(f"{pack.path}: {fault}"))
    examples = sum(len(rule.examples) + len(rule.near_misses) for rule in own)
    click.echo(
        f"{len(own)} rules with {examples} examples, {len(pack.wordings)} new wordings, "
        f"{len(pack.off)} switched off: {len(faults)} failed."
    )
    if faults:
        raise SystemExit(1)
