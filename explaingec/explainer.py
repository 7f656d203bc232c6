"""The pipeline: align two texts, then ask the backend about each edit."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from attrs import field, frozen

from explaingec.backends.registry import Factory, create_backend, find_backend, register_backend
from explaingec.errors import ConfigError, InputTypeError
from explaingec.models.caching import loading
from explaingec.pipeline import batches
from explaingec.pipeline.aligning import edits_between
from explaingec.pipeline.config import Config, read_config
from explaingec.pipeline.inputs import checked_edits, checked_pair, checked_text
from explaingec.pipeline.labels import labels
from explaingec.pipeline.languages import alignment_rules, default_backend, shipped_wordings
from explaingec.pipeline.sifting import ASIDES, Sifted
from explaingec.results import Edit, Pair, Result, apply_edits
from explaingec.version import VERSION

if TYPE_CHECKING:
    from explaingec.rules.book import Book
    from explaingec.rules.entries import Rule
    from explaingec.rules.wordings import Wordings

_PAIR_OVERHEAD = 50


class Explainer:
    """Explains corrections in one language. It is safe to share between threads."""

    def __init__(self, lang: str = "en", backend: str | None = None, **options: Any) -> None:
        self.lang = lang
        self._rules = alignment_rules(lang)
        self.backend = default_backend(lang) if backend is None else backend
        self._options = options
        self._backend = create_backend(self.backend, lang, options)
        self._identity = os.urandom(16)

    @classmethod
    def from_config(cls, config: Config) -> Self:
        """An explainer from a TOML file or a mapping: `lang`, `backend` and its options."""
        return cls(**read_config(config))

    @property
    def signature(self) -> str:
        """The version, backend, models and options. Cite it with a figure."""
        start = f"explaingec:{VERSION}|lang:{self.lang}|backend:{self.backend}"
        return f"{start}|{self._backend.signature}".rstrip("|")

    @property
    def book(self) -> Book | None:
        """The backend's rule book, with any packs. A plug-in need not have one."""
        return getattr(self._backend, "book", None)

    @property
    def rules(self) -> Mapping[str, Rule]:
        """The rules that it can state, by name."""
        return self.book.rules if self.book else {}

    @property
    def wordings(self) -> Wordings | None:
        """Each rule's `title` and `statement` in `message_lang`. A plug-in gets its language's."""
        own: Wordings | None = getattr(self._backend, "wordings", None)
        return own or shipped_wordings(self.lang, self._options.get("message_lang", "en"))

    def explain(self, source: str, correction: str) -> Result:
        """Find the edits between two texts of any length, and explain each."""
        texts = checked_text(source, "source"), checked_text(correction, "correction")
        return self._explain_texts([texts])[0]

    def explain_edits(self, source: str, edits: Iterable[tuple[int, int, str] | Edit]) -> Result:
        """Explain the caller's own (start, end, replacement) edits, one explanation each."""
        return self.explain_edits_many([(source, edits)])[0]

    def explain_edits_many(
        self, sources: Iterable[tuple[str, Iterable[tuple[int, int, str] | Edit]]]
    ) -> list[Result]:
        """`explain_edits` for each (source, edits), in one batch, which is faster than a loop."""
        pairs = []
        for source, edits in sources:
            checked = checked_edits(checked_text(source, "source"), edits)
            correction = checked_text(apply_edits(source, checked), "correction")
            pairs.append(Pair(source, correction, checked))
        return self._explain_pairs(pairs)

    def explain_many(self, pairs: Iterable[tuple[str, str]], jobs: int = 1) -> Iterator[Result]:
        """Explain (source, correction) pairs lazily and in order, on `jobs` workers (-1: all)."""
        if isinstance(pairs, str) or not isinstance(pairs, Iterable):
            raise InputTypeError(
                f"Give an iterable of (source, correction) pairs, not {type(pairs).__name__}."
            )
        if not isinstance(jobs, int) or (jobs < 1 and jobs != -1):
            raise ConfigError(f"jobs must be 1 or more, or -1 for every core, not {jobs!r}.")
        checked = (checked_pair(pair, number) for number, pair in enumerate(pairs, 1))
        return batches.run(self._explain_texts, checked, _size, jobs)

    def _explain_texts(self, texts: Sequence[tuple[str, str]]) -> list[Result]:
        pairs = [Pair(*pair, edits_between(*pair, self._rules)) for pair in texts]
        return self._explain_pairs(pairs)

    def _explain_pairs(self, pairs: Sequence[Pair]) -> list[Result]:
        sifted = [Sifted(pair, self.lang, self._asides) for pair in pairs]
        changed = [each.pair for each in sifted if each.pair.edits]
        explained = self._backend.explain(changed) if changed else []
        if [len(answer) for answer in explained] != [len(pair.edits) for pair in changed]:
            raise ConfigError(
                f"The {self.backend} backend did not give one explanation for each edit. "
                "Test it with explaingec.testing.check_backend."
            )
        answers = iter(explained)
        return [
            Result(
                pair.source,
                pair.correction,
                each.restored(next(answers) if each.pair.edits else ()),
            )
            for pair, each in zip(pairs, sifted, strict=True)
        ]

    def _asides(self) -> dict[str, str]:
        return labels(ASIDES, "aside", self._options.get("message_lang", "en"), self.book)

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self._options.items())
        return f"Explainer({self.lang!r}, {self.backend!r}{options})"

    def __reduce__(self) -> tuple[Any, ...]:
        """Travel as settings, so that a worker process loads its own models."""
        settings = self.lang, self.backend, find_backend(self.backend), self._options
        return _restored, (_Settings(self._identity, *settings),)


@frozen
class _Settings:
    """Equal only for copies of one explainer: a newer one may find a new model in the folder."""

    identity: bytes
    lang: str = field(eq=False)
    backend: str = field(eq=False)
    factory: Factory = field(eq=False)
    options: dict[str, Any] = field(eq=False)


def _restored(settings: _Settings) -> Explainer:
    with loading():
        return _explainer_of(settings)


@lru_cache(maxsize=4)
def _explainer_of(settings: _Settings) -> Explainer:
    """Cached, so that a worker loads the models once and not for every batch."""
    with suppress(ConfigError):  # Our own backends need no registering.
        register_backend(settings.backend, settings.factory)
    return Explainer(settings.lang, settings.backend, **settings.options)


def _size(texts: tuple[str, str]) -> int:
    return len(texts[0]) + len(texts[1]) + _PAIR_OVERHEAD
