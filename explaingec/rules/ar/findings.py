"""What the components find in an edit."""

from typing import NamedTuple

from explaingec.rules.ar.analyses import Analysis


class Finding(NamedTuple):
    """One fault: its tag, the name of its wording, and the letters or words that it is about."""

    tag: str
    reason: str
    old: str = ""
    new: str = ""
    readings: tuple[Analysis, Analysis] | None = None
    """For a change of inflection, how the word was read before and after."""


class Path(NamedTuple):
    """One account of an edit. The cheapest is taken."""

    cost: float
    findings: tuple[Finding, ...]
    route: str
    """The kind of account, by which its confidence is looked up."""

    def then(self, other: "Path") -> "Path":
        """Both accounts together, under the route of the costlier."""
        route = self.route if self.cost >= other.cost else other.route
        return Path(self.cost + other.cost, self.findings + other.findings, route)


NO_CHANGE = Path(0.0, (), "pattern")
