"""GLEU of a system's output, from its source and some free rewrites."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from explaingec.errors import InputError
from explaingec.formats.files import check_one_stream
from explaingec.formats.tokenised import applied
from explaingec.scoring.corpus import Hypothesis, Output, Source
from explaingec.scoring.figures import Comparison, Gleu
from explaingec.scoring.metrics.bootstrap import Resampling, uncertainty
from explaingec.version import VERSION

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def gleu(
    hypothesis: Hypothesis,
    source: Hypothesis,
    references: Sequence[Hypothesis] = (),
    *,
    encoding: str = "utf-8",
) -> Gleu:
    """Score a system. With no references, the source is M2 and its annotators' texts serve."""
    return Rewrites([hypothesis], source, references, encoding).scores[0]


def compare_gleu(
    a: Hypothesis,
    b: Hypothesis,
    source: Hypothesis,
    references: Sequence[Hypothesis] = (),
    *,
    samples: int = 1000,
    seed: int = 0,
    encoding: str = "utf-8",
) -> Comparison[Gleu]:
    """Score two systems as `gleu` does, and test their difference with a paired bootstrap."""
    resampling = Resampling(samples, seed)
    found = Rewrites([a, b], source, references, encoding)
    one, other = found.scores
    differing = int((found.tables[0] != found.tables[1]).any(axis=(1, 2)).sum())
    first, second = found.resampled(resampling)
    signature = f"{one.signature}|{resampling.signature}"
    notes = tuple(dict.fromkeys(one.notes + other.notes))
    return Comparison(one, other, uncertainty(first, second, differing), signature, {}, notes)


class Rewrites:
    """Some systems' statistics against the same references, and their scores."""

    def __init__(
        self,
        hypotheses: Sequence[Hypothesis],
        source: Hypothesis,
        references: Sequence[Hypothesis],
        encoding: str,
    ) -> None:
        import numpy as np

        from explaingec.scoring.metrics import gleu as metric

        if isinstance(references, str | os.PathLike):
            references = [references]
        check_one_stream([*hypotheses, source, *references])
        sources = Source(source, encoding)
        rewrites = _references(sources, [Output(texts, encoding) for texts in references])
        signature = f"explaingec:{VERSION}|metric:gleu|references:{len(rewrites)}"
        self.tables: list[NDArray[np.float64]] = []
        self.scores: list[Gleu] = []
        for hypothesis in hypotheses:
            output = Output(hypothesis, encoding)
            rows = zip(sources.lines, output.texts(sources), *rewrites, strict=True)
            table = np.array(
                [
                    metric.statistics(old.split(), own.split(), map(str.split, right))
                    for old, own, *right in rows
                ],
                dtype=np.float64,
            )
            draws = metric.gleu_of(metric.drawn_sums(table))
            figures = float(draws.mean()), float(draws.std())
            sentences = tuple(metric.sentence_gleu(table).tolist())
            self.tables.append(table)
            self.scores.append(Gleu(*figures, signature, sentences, output.notes))

    def resampled(self, resampling: Resampling) -> list[NDArray[np.float64]]:
        """Each system's GLEU in every sample. A sentence has the mean of its references' counts."""
        import numpy as np

        from explaingec.scoring.metrics.gleu import gleu_of

        means = np.array([table.mean(axis=1) for table in self.tables])
        sums = np.array([drawn @ means for drawn in resampling.draws(means.shape[1])])
        return list(gleu_of(sums).T)


def _references(sources: Source, files: Iterable[Output]) -> list[list[str]]:
    """The texts of each reference."""
    if texts := [file.texts(sources) for file in files]:
        return texts
    annotators = sorted({who for sentence in sources.sentences for who in sentence.annotators})
    if not annotators:
        raise InputError(f"GLEU needs references, and {sources.name} is not M2. Give at least one.")
    return [
        [applied(s.tokens, s.annotators.get(who, ())) for s in sources.sentences]
        for who in annotators
    ]
