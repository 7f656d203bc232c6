"""Views: the ways in which rules may look at an edit, and the named facts that they may ask for."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar, overload

from explaingec.results import Span

T = TypeVar("T")


class lazy(Generic[T]):
    """An attribute worked out at first use. Python 3.11's `cached_property` takes a slow lock."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self.work = work
        self.__doc__ = work.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> T | Self:
        if instance is None:
            return self
        value = instance.__dict__[self._name] = self.work(instance)
        return value


class fact(lazy[T]):
    """An attribute of a view that rules may test, quote or give as evidence. No other is open."""


class Term(NamedTuple):
    """A meaning or a name from `words/meanings`, which a message gives in its own language."""

    table: str
    keys: tuple[str, ...]


class Edited(Protocol):
    """An edit in its context, as each language makes it."""

    @property
    def key(self) -> tuple[str, str]:
        """What a rule's `old` and `new` are compared with."""

    @property
    def passage(self) -> tuple[str, str, str, str]:
        """Some of the correction before the edit, the edit's two sides, and some after it."""

    def seen_as(self, view: Callable[[Any], T]) -> T:
        """What `view` makes of it, worked out once for all the rules that ask."""


class View:
    """One kind of edit. A rule names it with `about`."""

    name: ClassVar[str] = ""
    """Empty in a class that only holds facts for others."""
    parsed: ClassVar[bool] = True
    """Whether it needs the sentence analysed. A rule whose view does not is tried first."""
    takes_any_length: ClassVar[bool] = False
    """Whether it is shown edits of hundreds of characters, which its work must not multiply."""

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        """Whether an edit with this key can be of this kind. A no spares all other work."""
        return True

    @classmethod
    def of(cls, change: Any) -> Self | None:
        """The edit seen in this way, or None if it is not of this kind."""
        raise NotImplementedError

    @classmethod
    @cache
    def facts(cls) -> Mapping[str, fact[Any]]:
        """Its facts by name, in alphabetical order."""
        members = {n: member for base in cls.__mro__[-2::-1] for n, member in vars(base).items()}
        return {name: members[name] for name in sorted(members) if isinstance(members[name], fact)}

    def quoted(self, value: Any) -> str:
        """The value of a fact, as a message quotes it."""
        raise NotImplementedError

    def spans(self, values: Sequence[Any]) -> tuple[Span, ...]:
        """Where in the source the words stand that these facts gave."""
        raise NotImplementedError


class Grammar(NamedTuple):
    """What the rule book needs to know of a language."""

    lang: str
    views: Mapping[str, type[View]]
    """The view "words", which is any edit, is the default."""
    word_facts: Mapping[str, Callable[[Any], object]]
    """What a rule may ask of a fact that is a `Word`, as "lemma" in ``when.object.lemma``."""
    types: Sequence[str]


def views_in(package: str) -> dict[str, type[View]]:
    """Every named view in the modules of a package."""
    modules = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return {
        member.name: member
        for module in modules
        for member in vars(import_module(module.name)).values()
        if isinstance(member, type) and issubclass(member, View) and vars(member).get("name")
    }
