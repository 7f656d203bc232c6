"""Options that several commands share."""

import io
from collections.abc import Callable
from typing import Any, TypeVar

import click

from explaingec.explainer import Explainer
from explaingec.formats.output import check_apart
from explaingec.pipeline.config import read_config
from explaingec.pipeline.languages import default_backend
from explaingec.rules.packs import pack_paths

F = TypeVar("F", bound=Callable[..., Any])

_PACKS = "explaingec.packs"


class ListCommand(click.Command):
    """Lets some flags take several values, as they do in ERRANT's commands and GLEU's script."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spelt: list[str] = []
        flag = None
        for arg in args:
            if arg.startswith("-") and arg != "-":
                flag = arg
            elif flag in ("-cor", "-filt", "-r", "--ref", "--hyp") and spelt[-1] != flag:
                spelt.append(flag)
            spelt.append(arg)
        return super().parse_args(ctx, spelt)


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """One decorator that adds all of `options`, in this order in the help."""

    def add(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def is_read(ctx: click.Context, _: click.Parameter, value: Any) -> Any:
    """The callback of an option that names files to read, which no output may then replace."""
    return _noted(ctx, "read", value)


def is_written(ctx: click.Context, _: click.Parameter, value: Any) -> Any:
    """The callback of an option that names a file to write."""
    return _noted(ctx, "written", value)


def _noted(ctx: click.Context, use: str, value: Any) -> Any:
    files = ctx.meta.setdefault(__name__, {"read": [], "written": []})
    files[use] += [value] if isinstance(value, str) else value or ()
    for output in files["written"]:
        check_apart(output, files["read"])
    return value


def _are_packs(ctx: click.Context, option: click.Parameter, packs: tuple[str, ...]) -> None:
    ctx.meta[_PACKS] = is_read(ctx, option, packs)


explainer_options = together(
    click.option("--lang", metavar="CODE", help="The language: en or ar.  [default: en]"),
    click.option("--backend", metavar="NAME", help="The backend.  [default: the language's own]"),
    click.option(
        "--config",
        metavar="FILE",
        callback=is_read,
        help="A TOML file of settings. Flags override it.",
    ),
    click.option(
        "--pack",
        metavar="FILE",
        multiple=True,
        expose_value=False,
        callback=_are_packs,
        help="A TOML file of your own rules, added to the config's. Repeat it for several.",
    ),
)
"""Adds the arguments `lang`, `backend` and `config`, for `make_explainer`."""


def make_explainer(
    lang: str | None, backend: str | None, config: str | None, **defaults: Any
) -> Explainer:
    """The explainer of the flags, then of the config file, then of the command's `defaults`."""
    return Explainer(**{**defaults, **explainer_settings(lang, backend, config)})


def explainer_settings(lang: str | None, backend: str | None, config: str | None) -> dict[str, Any]:
    """The arguments of an `Explainer`, always with a known `lang`."""
    settings = {"lang": "en", **(read_config(config) if config else {})}
    flags = {"lang": lang, "backend": backend}
    settings |= {name: value for name, value in flags.items() if value is not None}
    context = click.get_current_context()
    if packs := [*pack_paths(settings.get("packs", ())), *context.meta.get(_PACKS, ())]:
        settings["packs"] = _noted(context, "read", list(map(str, packs)))
    default_backend(settings["lang"])
    return settings


def _text_encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        raise ValueError(f"{name!r} is not a text encoding. Try utf-8, cp1252 or utf-16.") from None
    return name


def _jobs(text: str) -> int:
    if (jobs := int(text)) < 1 and jobs != -1:
        raise ValueError("give 1 or more, or -1 for every core.")
    return jobs


encoding_option = click.option(
    "--encoding",
    type=_text_encoding,
    default="utf-8",
    metavar="NAME",
    show_default=True,
    help="The encoding of the input files.",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=_jobs,
    default=1,
    metavar="N",
    show_default=True,
    help="Worker processes; -1 for every core.",
)
output_option = click.option(
    "--output",
    "-o",
    "-out",
    default="-",
    callback=is_written,
    metavar="FILE",
    help="The file to write, whole or not at all.  [default: standard output]",
)
