"""`explaingec explain`."""

import click

from explaingec.cli import options
from explaingec.errors import InputError
from explaingec.formats.jsonl import write_jsonl
from explaingec.formats.output import open_output
from explaingec.formats.rows import Row, read_parallel
from explaingec.formats.terminal import write_text
from explaingec.streaming import explain_rows


@click.command()
@click.argument("files", nargs=-1)
@click.option("--text", nargs=2, metavar="SRC COR", help="One pair, in place of files.")
@click.option("--format", "form", type=click.Choice(["text", "jsonl"]), default="text")
@options.output_option
@options.encoding_option
@options.jobs_option
@options.explainer_options
def explain(
    files: tuple[str, ...],
    text: tuple[str, str] | None,
    form: str,
    output: str,
    encoding: str,
    jobs: int,
    lang: str | None,
    backend: str | None,
    config: str | None,
) -> None:
    """Explain each correction."""
    if bool(text) == (len(files) > 1):
        raise click.UsageError("Give SOURCE.txt CORRECTION.txt, or --text SRC COR.")

    def checked(row: Row) -> Row:
        if row.error:
            raise InputError(row.error)
        return row

    rows = [Row("--text", 0, *text)] if text else map(checked, read_parallel(files, encoding))
    explained = explain_rows(options.make_explainer(lang, backend, config), rows, jobs)
    with open_output(output, files) as out:
        (write_text if form == "text" else write_jsonl)(explained, out)
