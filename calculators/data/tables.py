"""The game's tables, already read and checked: the site's, or a campaign's laid over them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from calculators.base import typed
from calculators.rules import figures
from calculators.rules.dice import Draw
from calculators.rules.environment import Setting
from calculators.rules.figures import HouseFigures
from calculators.rules.items import Item
from calculators.rules.matchups import TypeChart
from calculators.rules.moves import Effect
from calculators.rules.nature import NatureTable
from calculators.rules.triggers import Trigger

AXES = ("temperament", "disposition", "reponse")
VIDEO_GAMES = "jeux vidéo"
FROM_SHEETS = "fiches"
UNKNOWN_TALENT = "inconnu"


@dataclass(frozen=True)
class Options:
    hidden_talent: Draw
    sources: dict[str, str]
    """`maison` or `règle`, for each table that may be the game's own."""
    team_size: int
    figures: HouseFigures
    relay: str
    """The one that the site proposes for a live table, if any."""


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


@dataclass(frozen=True, eq=False)
class Ruleset:
    """All that a table plays by. It never changes, so what is worked out from it stays with it."""

    tables: Mapping[str, Any]
    """Each under the name of its file."""
    amend_species: Callable[[Any], Any] | None = None
    """From the site's Pokédex to its own."""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """By species."""
    memory: dict[object, Callable[..., Any]] = field(default_factory=dict, repr=False)


class _Site:
    rules = Ruleset({})


_Function = TypeVar("_Function", bound=Callable[..., object])
_served: ContextVar[Ruleset | None] = ContextVar("ruleset", default=None)


def provide(tables: Mapping[str, object]) -> None:
    """The site's own. The build or the bridge does it."""
    _Site.rules = Ruleset(dict(tables))


def of_site() -> Ruleset:
    return _Site.rules


def in_service() -> Ruleset:
    return _served.get() or _Site.rules


def has_house_rules() -> bool:
    return in_service() is not _Site.rules


@contextmanager
def serving(rules: Ruleset) -> Iterator[None]:
    """For the length of a block, and in this thread alone."""
    token = _served.set(rules)
    try:
        yield
    finally:
        _served.reset(token)


def switch_to(rules: Ruleset) -> None:
    """Inside `serving`, for the rest of its block."""
    _served.set(rules)


def derived(function: _Function) -> _Function:
    """Remember the results of a function of the tables, for each ruleset."""

    @wraps(function)
    def remembered(*arguments: object) -> object:
        memory = (_served.get() or _Site.rules).memory
        if function not in memory:
            memory[function] = lru_cache(maxsize=512)(function)
        return memory[function](*arguments)

    return cast(_Function, remembered)


def _table(file: str) -> Callable[[], Any]:
    return lambda: (_served.get() or _Site.rules).tables[file]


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


def _figures() -> HouseFigures:
    """An author's module may ask for one as it is imported, before any table is read."""
    return options().figures if _Site.rules.tables else figures.OF_THE_GAME


figures.supply(_figures)
