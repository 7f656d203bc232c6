"""Imports point one way, as docs/architecture.md draws them."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import explaingec

PACKAGE = Path(explaingec.__file__).parent
# A module may import from its own row and from later ones.
LAYERS = [
    "__main__ __init__",
    "cli",
    "testing evaluation",
    "scoring",
    "errant",
    "formats",
    "explainer",
    "pipeline",
    "backends",
    "rules",
    "syntax alignment",
    "models book",
    "results errors version",
]
DEPTH = {name: depth for depth, row in enumerate(LAYERS) for name in row.split()}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(path):
    """The modules of ours that a file imports, inside functions too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("explaingec"):
            for alias in node.names:
                name = f"{node.module}.{alias.name}"
                yield name if name in MODULES else node.module


def depth(module):
    return DEPTH[[*module.split("."), "__init__"][1]]


def test_imports_point_down():
    edges = [(name, target) for name, path in MODULES.items() for target in imports(path)]
    assert [(a, b) for a, b in edges if depth(b) < depth(a)] == []


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imports(path)) for name, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) >= set(MODULES)
