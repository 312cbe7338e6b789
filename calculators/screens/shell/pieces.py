"""Small view models that many screens show. `words.html` has their markup."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from calculators.base import typed
from calculators.data import tables
from calculators.play.combatant import Combatant
from calculators.rendering.templating import CATEGORIES

Choices = dict[str, str]
"""A list's values, each with its label."""


class _Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


def by_id(records: Iterable[_Named]) -> Choices:
    return {each.id: each.name for each in records}


def by_name(names: Iterable[str], blank: str = "") -> Choices:
    """`blank` is the label of a first choice that is none of them."""
    first = {"": blank} if blank else {}
    return first | {name: name for name in names}


def move_name(name: str, category: str) -> str:
    return name or f"Attaque {CATEGORIES[category]}"


class Vitals(NamedTuple):
    hp: int
    most: int
    temporary: int
    is_low: bool


def vitals(each: Combatant) -> Vitals:
    health = each.health
    return Vitals(health.hp, each.figures.hp, health.temporary, each.is_wounded)


class Marks(NamedTuple):
    forms: list[str]
    statuses: list[str]
    is_charging: bool
    tallies: list[tuple[str, int]]
    reminders: list[str]


def marks(each: Combatant) -> Marks | None:
    fighter = each.fighter
    is_fighting = each.fight is not None and not each.fight.over and each.is_standing
    found = Marks(
        each.form_names,
        [status.name for status in each.statuses],
        fighter.charged is not None and is_fighting,
        [(row.name, row.points) for row in each.tallies] if fighter.stacks else [],
        fighter.reminders,
    )
    return found if any(found) else None


class Brief(NamedTuple):
    """A Pokémon in one line of a list."""

    id: str
    name: str
    types: list[str]
    vitals: Vitals
    picture: str


def brief(each: Combatant) -> Brief:
    return Brief(each.id, each.name, each.figures.types, vitals(each), each.picture)


class PokemonLine(NamedTuple):
    """One that opens its card."""

    pokemon: Brief
    marks: Marks | None
    has_fled: bool
    is_lead: bool = False


def line(each: Combatant) -> PokemonLine:
    return PokemonLine(brief(each), marks(each), each.has_fled)


def team_lines(team: list[Combatant]) -> list[PokemonLine]:
    """With the one that leads marked, if there is a choice."""
    lead = next((each for each in team if each.is_fit), None) if len(team) > 1 else None
    return [line(each)._replace(is_lead=each is lead) for each in team]


class TalentState(NamedTuple):
    name: str
    anchor: str
    """That of its text, if it has one."""
    is_off: bool


def talent(each: Combatant) -> TalentState | None:
    if not each.talent:
        return None
    known, is_off = tables.talent(each.talent), each.fighter.talent_is_off
    if known and known.description:
        return TalentState(known.name, typed.slug(known.name), is_off)
    return TalentState(each.talent, "", is_off)
