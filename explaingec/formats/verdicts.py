"""An explanation's verdict and rule, in a reader's words."""

from explaingec.models.packaged import data_path, read_table
from explaingec.results import Explanation


def warning_of(explanation: Explanation, lang: str) -> str:
    """What stands in the place of the lesson if the correction is wrong."""
    return _words(lang)["wrong"] if explanation.verdict == "wrong" else ""


def remarks_on(explanation: Explanation, cause: str, lang: str) -> list[str]:
    """Any other verdict, the rule, and the edit that this one follows, which `cause` names."""
    say, verdict = _words(lang), explanation.verdict
    remarks = [
        say[verdict] if verdict and verdict != "wrong" else None,
        explanation.rule,
        cause and f"{say['follows']} {cause}",
    ]
    return [remark for remark in remarks if remark]


def _words(lang: str) -> dict[str, str]:
    table: dict[str, dict[str, str]] = read_table(data_path(__package__, "verdicts.toml"))
    return table.get(lang, table["en"])
