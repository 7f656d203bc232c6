"""The methods, and the paper's figures for them."""

from typing import NamedTuple

from explaingec.backends.imitation import Decision


class Method(NamedTuple):
    head: str
    parts: tuple[str, ...]
    features: tuple[str, ...] = ()
    paper: tuple[float, ...] = ()
    """Table 3, test: precision, recall, F0.5, exact match and label accuracy."""
    decision: Decision = Decision()

    @property
    def sees_edit(self) -> bool:
        return self.parts not in (("error",), ("correction",))


BOTH = ("error", "correction")
CE = ("correction",)
SYNTAX = ("correction", "order")
METHODS = {
    "generation": Method("generation", ("inline",), (), (65.68, 61.98, 64.90, 49.20, 79.12)),
    "error": Method("labeling", ("error",), (), (50.31, 35.07, 46.29, 39.68, 56.06)),
    "correction": Method("labeling", ("correction",), (), (23.14, 12.53, 19.79, 28.97, 37.67)),
    "error-appendix": Method("labeling", ("error", "new"), (), (64.78, 60.81, 63.94, 47.91, 73.27)),
    "correction-appendix": Method(
        "labeling", ("correction", "old"), (), (61.86, 54.45, 60.22, 47.66, 72.98)
    ),
    "both": Method("labeling", BOTH, (), (68.91, 57.94, 66.39, 59.19, 77.31)),
    "both-ce": Method("labeling", BOTH, CE, (69.44, 60.93, 67.55, 61.39, 79.14)),
    "both-ce-syntax": Method("labeling", BOTH, SYNTAX, (68.23, 61.23, 66.71, 61.26, 78.93)),
    "interaction": Method("interaction", BOTH, CE, (68.47, 59.14, 66.38, 66.28, 81.17)),
    "interaction-syntax": Method("interaction", BOTH, SYNTAX, (73.05, 56.45, 68.99, 67.81, 81.79)),
    "shipped": Method(
        "explaining",
        ("inline",),
        ("offset", "tags", "path"),
        decision=Decision(logistic_share=0.5, leniency=0.1),
    ),
}
