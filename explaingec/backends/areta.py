"""Arabic error types after ARETA (Belkebir and Habash 2021), with the reasons of the rule book."""

import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from explaingec.backends import camel
from explaingec.backends.databases import Located, locate
from explaingec.errors import ConfigError
from explaingec.models.caching import collector_paused
from explaingec.results import Explanation, Pair
from explaingec.rules.ar.database import Database, Features
from explaingec.rules.ar.lessons import arabic_book
from explaingec.rules.ar.lexicon import Analyser, Lexicon
from explaingec.rules.ar.teaching import Teacher
from explaingec.rules.packs import Paths
from explaingec.rules.wordings import Wordings

_LOADING = threading.Lock()


class AretaBackend:
    """Tags by rules and a morphology database, which is loaded when an edit first needs it."""

    languages = ("ar",)

    def __init__(
        self,
        database: str | Path | None = None,
        analyses: int | str = "all",
        message_lang: str = "en",
        packs: Paths = (),
    ) -> None:
        self.book = arabic_book(packs)
        self.wordings = Wordings(self.book, message_lang)
        if analyses != "all" and (type(analyses) is not int or analyses not in (1, 2, 3)):
            raise ConfigError(f'analyses must be "all", 1, 2 or 3, not {analyses!r}.')
        if not isinstance(database, str | Path | None):
            raise ConfigError(f"database must be a name or a path, not {database!r}.")
        self._database = locate(database)
        self._top = analyses if isinstance(analyses, int) else None
        self._model = camel.installed("DisambigMLE").get(self._database.name) if self._top else None
        self._message_lang = message_lang
        self._analyser: Analyser | None = None
        self._teacher = Teacher(Lexicon(self._analyse, self._top), self.book, self.wordings)

    @property
    def signature(self) -> str:
        """The database, the analyses used and their ranking, packs, and the messages' language."""
        ranking = f"|ranking:{'mle' if self._model else 'database'}" if self._top else ""
        return (
            f"database:{self._database.name}|analyses:{self._top or 'all'}{ranking}"
            f"{self.book.signature}|message_lang:{self._message_lang}"
        )

    def explain(self, pairs: Sequence[Pair]) -> list[list[Explanation]]:
        """For each pair, one explanation for each of its edits."""
        with collector_paused():
            return [self._teacher.explain(pair) for pair in pairs]

    def _analyse(self, word: str) -> Iterable[Features]:
        if self._analyser is None:
            with _LOADING:
                self._analyser = _loaded(self._database, self._model, self._model and self._top)
        return self._analyser(word)


@lru_cache(maxsize=2)
def _loaded(database: Located, model: Path | None, top: int | None) -> Analyser:
    """Shared by every explainer of the process."""
    if model and top:
        return camel.disambiguator(database.path, model, top)
    return Database(database.path).analyse
