"""Imports point one way, as docs/architecture.md draws them."""

import ast
from pathlib import Path

import explaingec

PACKAGE = Path(explaingec.__file__).parent
# A module may import from its own row and from later ones.
LAYERS = [
    "__main__ __init__ cli",
    "testing evaluation scoring streaming",
    "explainer",
    "formats inputs config batches workers",
    "backends languages",
    "rules",
    "syntax",
    "alignment metrics",
    "runtime modelfolder caching",
    "results errors version",
]
DEPTH = {name: depth for depth, row in enumerate(LAYERS) for name in row.split()}
# A notebook shows a result as the report does, and asks the result itself for that.
EXCEPTIONS = {("results", "formats")}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("explaingec"):
            parts = node.module.split(".")
            yield from parts[1:2] or (alias.name for alias in node.names)


def test_imports_point_down():
    edges = {
        (path.relative_to(PACKAGE).parts[0].removesuffix(".py"), target)
        for path in PACKAGE.rglob("*.py")
        for target in imports(path)
    }
    assert {(a, b) for a, b in edges if DEPTH[b] < DEPTH[a]} == EXCEPTIONS
