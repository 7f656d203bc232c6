"""Writing a table as CSV, TSV or a workbook."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TextIO

from explaingec.formats.output import open_binary_output, open_output
from explaingec.formats.sheets import SEPARATORS

TABLES = (*SEPARATORS, "xlsx")

Records = Iterable[Mapping[str, Any]]


def write_table(
    records: Records,
    output: str,
    inputs: Sequence[str],
    form: str,
    write_delimited: Callable[[Records, TextIO, str], object],
) -> None:
    """Write the records in one of `TABLES`."""
    if form in SEPARATORS:
        with open_output(output, inputs, for_excel=True) as out:
            write_delimited(records, out, SEPARATORS[form])
        return
    from explaingec.formats.excel.writing import write_workbook

    with open_binary_output(output, ".xlsx", inputs) as stream:
        write_workbook(records, stream)
