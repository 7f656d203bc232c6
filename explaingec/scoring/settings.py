"""The options of scoring, checked, and the signature that records them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Self

import attrs

from explaingec.errors import ConfigError
from explaingec.explainer import Explainer
from explaingec.pipeline.languages import default_backend
from explaingec.scoring.corpus import Gold, Output
from explaingec.scoring.labels import FROM_EXPLAINER, TABLES
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.metrics.spans import MODES, SIZES
from explaingec.scoring.schemes import ERRANT, OURS, differ
from explaingec.version import VERSION

_OWN_OPTIONS = {
    "span": ("mode", "size", "without"),
    "maxmatch": ("max_unchanged_words", "ignore_whitespace_casing"),
}
_CHOICES: dict[str, Collection[str | None]] = {
    "metric": (*_OWN_OPTIONS, None),
    "style": (ERRANT, OURS, None),
    "mode": MODES,
    "size": SIZES,
    "by": ("auto", *TABLES, None),
}


def _type_names(names: str | Collection[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(sorted(names))


@attrs.frozen(kw_only=True)
class Settings:
    """The keyword arguments of `score` and `compare`."""

    metric: str | None = None
    """By default "span" for an M2 hypothesis and "maxmatch" for plain text."""
    style: str | None = None
    """Whose edits a span score finds in plain text: by default "errant" if the gold types are."""
    beta: float = 0.5
    mode: str = "correction"
    size: str = "all"
    without: tuple[str, ...] = attrs.field(default=(), converter=_type_names)
    max_unchanged_words: int = 2
    ignore_whitespace_casing: bool = False
    by: str | None = None
    """The table's rows. "auto" is "tag" for Arabic, "file" for a span score of M2, or "type"."""
    lang: str = "en"
    explainer: Explainer | None = None
    """What labels edits with our types and lessons. By default it is that of `lang`."""
    encoding: str = "utf-8"
    on_sentence: Callable[[int, Sequence[str], Outcome], object] | None = None
    """Called with each sentence's number, from 1, its source tokens and its outcome."""
    on_trials: Callable[[str], object] | None = None
    """Called in a span score with each sentence's part of what `errant_compare -v` prints."""

    @classmethod
    def checked(cls, options: Mapping[str, Any]) -> Self:
        """The settings, if every option is known and has a good value."""
        known = attrs.fields_dict(cls)
        for name, value in options.items():
            if name not in known:
                raise ConfigError(f"Unknown option {name!r}. Choose from: {', '.join(known)}.")
            if (name, value) == ("metric", "gleu"):
                raise ConfigError("Call gleu or compare_gleu. Here the metric is span or maxmatch.")
            if name in _CHOICES and value not in _CHOICES[name]:
                choices = ", ".join(filter(None, _CHOICES[name]))
                raise ConfigError(f"Unknown {name} {value!r}. Choose from: {choices}.")
        if isinstance(options.get("explainer"), Explainer):
            options = {**options, "lang": options["explainer"].lang}
        settings = cls(**options)
        if not (isinstance(settings.beta, int | float) and 0 < settings.beta <= 1000):
            raise ConfigError(f"beta must be above 0 and at most 1000, not {settings.beta!r}.")
        words = settings.max_unchanged_words
        if not (isinstance(words, int) and words >= 0):
            raise ConfigError(f"max_unchanged_words must be 0 or more, not {words!r}.")
        default_backend(settings.lang)
        return settings

    def metric_for(self, is_m2: bool) -> str:
        """The metric for a hypothesis of this form."""
        return self.metric or ("span" if is_m2 else "maxmatch")

    def settled(self, outputs: Sequence[Output], gold: Gold) -> Self:
        """These settings with the choices made that depend on the files."""
        metric = self.metric_for(outputs[0].is_m2)
        self._check_options(metric)
        style = self.style
        if metric == "maxmatch" or outputs[0].is_m2:
            if style:
                raise ConfigError("style is for a span score of plain text. Leave it out.")
        elif not style:
            style = ERRANT if gold.scheme == ERRANT and self.lang == "en" else OURS
        elif style == ERRANT and self.lang != "en":
            raise ConfigError("ERRANT's style is for English only.")
        chosen = attrs.evolve(self, metric=metric, style=style)
        is_typed = all(chosen._shares_types(output, gold) for output in outputs)
        by = self.by
        if by == "auto":
            # Arabic corpora type an edit only by its operation.
            by = "tag" if self.lang == "ar" else "file" if is_typed else "type"
        explainer = (self.explainer or Explainer(self.lang)) if by in FROM_EXPLAINER else None
        return attrs.evolve(chosen, by=by, explainer=explainer)

    def check_unused(self, metric: str) -> None:
        """Refuse the options that concern edits, for a metric that matches none."""
        self._check_options(metric)
        for name in ("beta", "style", "by", "on_sentence"):
            if getattr(self, name) != getattr(Settings(), name):
                raise ConfigError(f"The {metric} metric has no option {name}. Leave it out.")

    def has_types(self, output: Output) -> bool:
        """Whether settled settings score edits of this output that have types."""
        return self.metric == "span" and (output.is_m2 or self.style == ERRANT)

    def scheme_of(self, output: Output) -> str | None:
        """Whose edits and types settled settings score, if anyone's."""
        return (self.style or output.scheme) if self.metric == "span" else None

    def _check_options(self, metric: str) -> None:
        for other, names in _OWN_OPTIONS.items():
            for name in names if other != metric else ():
                if getattr(self, name) != getattr(Settings(), name):
                    raise ConfigError(
                        f"The {metric} metric has no option {name}. Leave it out, or choose the "
                        f"{other} metric."
                    )

    def _shares_types(self, output: Output, gold: Gold) -> bool:
        """Whether its types can equal the gold ones. If not, what needs them to is refused."""
        matches_types = self.without or self.mode == "typed-correction"
        if not self.has_types(output):
            if matches_types:
                raise ConfigError(
                    "A plain-text hypothesis has types to filter or to match only in ERRANT's "
                    "style. Give an M2 file."
                )
            return False
        scheme = self.scheme_of(output)
        if differ(scheme, gold.scheme) and (matches_types or self.by in ("file", "category")):
            raise ConfigError(
                f"The types of {output.name} ({scheme}) and of {gold.name} ({gold.scheme}) are of "
                "different schemes, so they cannot be matched, filtered or put in one table. Use "
                "--by type or --by operation, or retype one file with `explaingec convert`."
            )
        return not differ(scheme, gold.scheme)

    def signature(self, is_aligned: bool) -> str:
        """What settled settings do to a figure. `is_aligned` says that we found the edits."""
        parts = [f"explaingec:{VERSION}", f"metric:{self.metric}", f"beta:{self.beta:g}"]
        for name in _OWN_OPTIONS[str(self.metric)]:
            value = getattr(self, name)
            parts.append(f"{name}:{','.join(value) or 'none' if name == 'without' else value}")
        if is_aligned:
            parts.append(f"alignment:explaingec-{self.lang}(not comparable with ERRANT)")
        if self.style == ERRANT:
            from explaingec.errant import Annotator

            parts.append(Annotator().signature)
        if self.by:
            parts.append(f"by:{self.by}")
        if self.explainer:
            parts.append(self.explainer.signature.partition("|")[2])
        return "|".join(parts)
