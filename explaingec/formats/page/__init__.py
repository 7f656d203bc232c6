"""HTML: the report, the page of `explain`, and a result in a notebook."""

from explaingec.formats.page.document import write_page
from explaingec.formats.page.report import write_report

__all__ = ["write_page", "write_report"]
