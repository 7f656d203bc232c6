"""An explanation's verdict and rule, in a reader's words."""

from explaingec.formats.titles import Titles
from explaingec.models.packaged import data_path
from explaingec.results import Explanation

_VERDICTS = data_path(__package__, "verdicts.toml")


def warning_of(explanation: Explanation, titles: Titles) -> str:
    """What stands in the place of the lesson if the correction is wrong."""
    return _words(titles)["wrong"] if explanation.verdict == "wrong" else ""


def remarks_on(explanation: Explanation, cause: str, titles: Titles) -> list[str]:
    """Any other verdict, the rule, and the edit that this one follows, which `cause` names."""
    say, verdict = _words(titles), explanation.verdict
    remarks = [
        say[verdict] if verdict and verdict != "wrong" else None,
        explanation.rule,
        cause and f"{say['follows']} {cause}",
    ]
    return [remark for remark in remarks if remark]


def _words(titles: Titles) -> dict[str, str]:
    return titles.labels(_VERDICTS, "verdict")
