"""What the tagger finds in an edit, out of context."""

from typing import NamedTuple

from explaingec.rules.ar.analyses import Analysis


class Fault(NamedTuple):
    """One fault: its tag, its kind, and the letters or words that it is about."""

    tag: str
    kind: str
    old: str = ""
    new: str = ""
    readings: tuple[Analysis, Analysis] | None = None
    """For a change of inflection, how the word was read before and after."""
    word: str = ""
    """For a slip of spelling, the right letters of its word or stem; `new` starts there `at`."""
    at: int = 0


class Path(NamedTuple):
    """One account of an edit. The cheapest is taken."""

    cost: float
    faults: tuple[Fault, ...]
    route: str
    """The kind of account, by which its confidence is looked up."""

    def then(self, other: "Path") -> "Path":
        """Both accounts together, under the route of the costlier."""
        route = self.route if self.cost >= other.cost else other.route
        return Path(self.cost + other.cost, self.faults + other.faults, route)


NO_CHANGE = Path(0.0, (), "pattern")
