"""The game's tables, already read and checked. The build or the bridge provides them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeVar, cast

from calculators.base import typed
from calculators.rules.dice import Draw
from calculators.rules.environment import Setting
from calculators.rules.items import Item
from calculators.rules.matchups import TypeChart
from calculators.rules.moves import Effect
from calculators.rules.nature import NatureTable
from calculators.rules.triggers import Trigger

AXES = ("temperament", "disposition", "reponse")
VIDEO_GAMES = "jeux vidéo"
UNKNOWN_TALENT = "inconnu"


@dataclass(frozen=True)
class Options:
    hidden_talent: Draw
    sources: dict[str, str]
    """`maison` or `règle`, for each table that may be the game's own."""
    team_size: int


@dataclass(frozen=True)
class Label:
    """A name, where it comes from, and how to play it."""

    name: str
    source: str
    advice: str = ""


@dataclass(frozen=True)
class Talent:
    name: str
    description: str
    source: str
    """`fiches`, `règle`, `maison`, or `VIDEO_GAMES` for a text that is no rule at all."""
    triggers: tuple[Trigger, ...]


@dataclass(frozen=True)
class Term:
    name: str
    spellings: tuple[str, ...]
    definition: str
    rule: str
    """The page and anchor of its rule, from the site's root."""


_Function = TypeVar("_Function", bound=Callable[..., object])
_provided: dict[str, Any] = {}
_forgetters: list[Callable[[], None]] = []


def provide(tables: Mapping[str, object]) -> None:
    """Each under the name of its file."""
    _provided.update(tables)
    for forget in _forgetters:
        forget()


def derived(function: _Function) -> _Function:
    """Remember the results of a function of the tables, until these change."""
    remembered = lru_cache(maxsize=512)(function)
    _forgetters.append(remembered.cache_clear)
    return cast(_Function, remembered)


def _table(file: str) -> Callable[[], Any]:
    return partial(_provided.__getitem__, file)


options: Callable[[], Options] = _table("reglages.csv")
natures: Callable[[], NatureTable] = _table("natures.csv")
landscapes: Callable[[], dict[str, Setting]] = _table("paysages.csv")
climates: Callable[[], dict[str, Setting]] = _table("climats.csv")
axes: Callable[[], dict[str, dict[int, Label]]] = _table("axes.csv")
profiles: Callable[[], dict[tuple[int, int], Label]] = _table("comportements.csv")
types: Callable[[], TypeChart] = _table("types.csv")
effects: Callable[[], dict[str, Effect]] = _table("effets.csv")
talents: Callable[[], dict[str, Talent]] = _table("talents.csv")
items: Callable[[], dict[str, Item]] = _table("objets.csv")
# Only while the site is built.
terms: Callable[[], dict[str, Term]] = _table("glossaire.csv")
everyday_words: Callable[[], dict[str, Term]] = _table("recherche.csv")


def talent(name: str) -> Talent | None:
    return talents().get(typed.key(name))
