"""The command line."""

import pkgutil
import signal
from typing import Any

import click

from explaingec.cli import process
from explaingec.errors import ExplainGECError
from explaingec.results import printable
from explaingec.version import VERSION

# Each is the function of that name in the module of that name, imported only when it is run.
COMMANDS = [
    "explain",
    "score",
    "compare",
    "report",
    "practice",
    "convert",
    "rules",
    "download",
    "evaluate",
]

_SIGNALLED = 128


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = pkgutil.resolve_name(f"explaingec.cli.{cmd_name}:{cmd_name}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends these quietly.
        except (ExplainGECError, OSError) as error:
            raise click.ClickException(printable(str(error))) from error
        except KeyboardInterrupt as stop:
            ctx.exit(_SIGNALLED + getattr(stop, "number", signal.SIGINT))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="explaingec", message="%(prog)s %(version)s")
def main() -> None:
    """Tell a language learner why a correction was made."""


def program() -> None:
    """`main` as a process of its own."""
    process.tune()
    process.unwind_on_signals()
    main(prog_name="explaingec", obj=process.OWN_PROCESS)
