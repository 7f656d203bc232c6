"""What a system's edits are worth by the rule book, which needs no reference."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from explaingec.explainer import Explainer
from explaingec.formats.files import check_one_stream
from explaingec.results import VERDICTS, Explanation, Result
from explaingec.scoring.corpus import Hypothesis, Output, Source
from explaingec.scoring.labels import NO_VERDICT


@frozen
class Verdicts:
    """How many of a system's edits have each verdict, or none."""

    counts: Mapping[str, int]
    signature: str

    @property
    def shares(self) -> dict[str, float]:
        """The counts as parts of 1; all are 0 if the system made no edit."""
        edits = sum(self.counts.values()) or 1
        return {verdict: count / edits for verdict, count in self.counts.items()}

    def to_dict(self) -> dict[str, Any]:
        """The verdicts as JSON values."""
        return {"counts": dict(self.counts), "shares": self.shares, "signature": self.signature}


def verdicts(
    hypothesis: Hypothesis,
    source: Hypothesis,
    *,
    explainer: Explainer | None = None,
    encoding: str = "utf-8",
) -> Verdicts:
    """Judge each edit of a system. The source is plain text, or M2 whose edits are not used."""
    check_one_stream([hypothesis, source])
    sources = Source(source, encoding)
    texts = Output(hypothesis, encoding).texts(sources)
    explainer = explainer or Explainer()
    results = explainer.explain_many(zip(sources.lines, texts, strict=True))
    found = Counter(e.verdict or NO_VERDICT for result in results for e in corrections(result))
    return Verdicts({name: found[name] for name in (*VERDICTS, NO_VERDICT)}, explainer.signature)


def corrections(result: Result) -> Iterator[Explanation]:
    """Its explanations, less those of spaces beside a mark, which only tokenise the text."""
    for explanation in result:
        edit = explanation.edit
        around = result.source[edit.start - 1 : edit.start] + result.source[edit.end : edit.end + 1]
        if (edit.original + edit.replacement).strip() or around.isalnum():
            yield explanation
