"""HTML: the report, the page of `explain`, and a result in a notebook."""

from explaingec.formats.page.document import write_page, write_report
from explaingec.formats.page.markup import notebook_html

__all__ = ["notebook_html", "write_page", "write_report"]
