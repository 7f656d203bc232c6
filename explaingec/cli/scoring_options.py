"""The options that `score` and `compare` share, with the spellings of the older scorers."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import click

from explaingec.cli import options
from explaingec.formats.jsonl import json_line
from explaingec.formats.output import open_output
from explaingec.scoring import Comparison, Score, Settings
from explaingec.scoring.labels import TABLES
from explaingec.scoring.metrics.spans import MODES, SIZES
from explaingec.scoring.system_report import SystemReport

_ERRANT_FLAGS = {
    "cs": ("mode", "correction"),
    "cse": ("mode", "typed-correction"),
    "ds": ("mode", "span-detection"),
    "dt": ("mode", "token-detection"),
    "single": ("size", "single"),
    "multi": ("size", "multi"),
}
_ERRANT_TABLES = {1: "operation", 2: "category", 3: "file"}


scoring_options = options.together(
    click.option(
        "--metric",
        type=click.Choice(["span", "maxmatch", "gleu"]),
        help="[default: span for M2, maxmatch for plain text, gleu with --reference]",
    ),
    click.option(
        "--style",
        type=click.Choice(["errant", "explaingec"]),
        help="Span: whose edits to find in plain text.  [default: errant, if the gold types are]",
    ),
    click.option("--source", "--src", "-s", metavar="FILE", help="The systems' input."),
    click.option(
        "--reference",
        "--ref",
        "-r",
        multiple=True,
        metavar="FILE",
        help="GLEU: a rewrite of the source; repeat it, or give -r several.",
    ),
    click.option("--beta", "-b", default=0.5, show_default=True, help="The weight of recall in F."),
    click.option("--by-type", is_flag=True, help="A table by the M2 files' types, or else ours."),
    click.option(
        "--by",
        type=click.Choice(TABLES),
        help="A table by the files' types, whole or in part, or by a label of ours.",
    ),
    click.option("-cat", type=click.IntRange(1, 3), help="As --by operation, category or file."),
    click.option("--mode", type=click.Choice(MODES), help="Span: what must match."),
    click.option("--size", type=click.Choice(SIZES), help="Span: edits of one token, or of more."),
    *(
        click.option(f"-{flag}", is_flag=True, help=f"As --{name} {value}.")
        for flag, (name, value) in _ERRANT_FLAGS.items()
    ),
    click.option("--without", "-filt", multiple=True, metavar="TYPE", help="Span: skip this type."),
    click.option(
        "--max-unchanged-words",
        "--max_unchanged_words",
        type=int,
        help="MaxMatch: how many unchanged words one edit may hold.  [default: 2]",
    ),
    click.option(
        "--ignore-whitespace-casing",
        "--ignore_whitespace_casing",
        is_flag=True,
        help="MaxMatch: drop the system's edits of spaces or case alone.",
    ),
    click.option("--samples", default=1000, show_default=True, help="Intervals: the resamples."),
    click.option("--seed", default=0, show_default=True, help="The seed of the resampling."),
    click.option("--json", "as_json", is_flag=True, help="Write one JSON object."),
    options.output_option,
    options.encoding_option,
    options.explainer_options,
)


class Files(NamedTuple):
    """The files to score, and those to score them against."""

    systems: list[str]
    gold: str
    """The gold M2 file, or else the source."""
    references: tuple[str, ...]

    @classmethod
    def given(cls, paths: Sequence[str], flags: dict[str, Any], verdicts: bool = False) -> Self:
        """Takes the files out of the flags, and gives those the metric that the files imply."""
        source, references = flags.pop("source"), flags.pop("reference")
        if source and not flags["metric"]:
            flags["metric"] = "verdicts" if verdicts and not references else "gleu"
        if (source and flags["metric"] in ("span", "maxmatch")) or (references and not source):
            raise click.UsageError("--source and --reference go together, for --metric gleu.")
        *systems, gold = [*paths, source] if source else paths or [""]
        return cls(systems, gold, references)

    @property
    def all(self) -> list[str]:
        """Every file that is read."""
        return [*self.systems, self.gold, *self.references]


def gleu_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Those of `scoring_settings` that GLEU takes. One that concerns edits is refused."""
    checked = Settings.checked({**settings, "metric": None})
    checked.check_unused("gleu")
    return {"encoding": checked.encoding}


def scoring_settings(flags: Mapping[str, Any]) -> dict[str, Any]:
    """The keyword arguments of `scoring.score`, from `scoring_options` less the output's."""
    given = dict(flags)
    spellings = [setting for flag, setting in _ERRANT_FLAGS.items() if given.pop(flag)]
    if level := given.pop("cat"):
        spellings.append(("by", _ERRANT_TABLES[level]))
    for name, value in spellings:
        if given[name] not in (None, value):
            raise click.UsageError(f"Choose one of --{name} {given[name]} and --{name} {value}.")
        given[name] = value
    if given.pop("by_type"):
        given["by"] = given["by"] or "auto"
    backend, config = given.pop("backend"), given.pop("config")
    if backend or config:
        given["explainer"] = options.make_explainer(given["lang"], backend, config)
    return {name: value for name, value in given.items() if value is not None}


def show(
    figure: Score | Comparison[Any] | SystemReport, as_json: bool, output: str, inputs: list[str]
) -> None:
    """Write a figure as a table or as JSON."""
    with open_output(output, inputs) as out:
        out.write(json_line(figure.to_dict()) if as_json else f"{figure}\n")
