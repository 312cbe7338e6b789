"""What a calculator is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from calculators import pokedex
from calculators.pokedex.entry import Entry
from calculators.query import Field, Query
from calculators.rules.dice import FACES

Facts = dict[str, Any]
# A button: the form, the button's argument and a source of chance give the next form.
Action = Callable[[Query, str, Random], Query]


@dataclass(frozen=True)
class Solution:
    """`facts` are public and JSON-ready. `working` is what the template needs to explain them."""

    facts: Facts
    working: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Calculator:
    name: str
    """Its address, and the name of its template."""
    title: str
    summary: str
    rule: str
    """The page and anchor of its rule, from the site's root."""
    example: str | Callable[[], str]
    """The query behind the answer that a page opens with."""
    solve: Callable[[Query], Solution]
    actions: Mapping[str, Action] = field(default_factory=dict)
    repeated: Sequence[str] = ("de",)
    voids_dice: Sequence[str] = ()
    """The fields that make another roll of it, so that editing one empties the dice."""
    form_context: Callable[[Query], dict[str, Any]] = lambda query: {}
    """What the template needs to draw the fields, even when they hold a mistake."""

    @property
    def first_query(self) -> str:
        return self.example() if callable(self.example) else self.example


def roll_dice(query: Query, count: int, chance: Random) -> Query:
    """Fill in the missing dice, or roll them all again when none is missing."""
    kept = [die.raw.strip() for die in query.each("de", count)[:count]]
    if all(kept):
        kept = [""] * count
    return query.set("de", *(die or chance.choice(FACES) for die in kept))


def roll_one_die(query: Query, argument: str, chance: Random) -> Query:
    return roll_dice(query, 1, chance)


def filler(fields: Callable[[Entry], Mapping[str, object]]) -> Action:
    """The button of a suggested species: it fills in these fields, which stay editable."""

    def fill(query: Query, name: str, chance: Random) -> Query:
        entry = pokedex.index().read(Field("espece", name))
        return query.updated({"espece": entry.name, **fields(entry)})

    return fill


def row_remover(names: Sequence[str]) -> Action:
    def remove(query: Query, position: str, chance: Random) -> Query:
        rows = [row for index, row in enumerate(query.rows(names)) if str(index) != position]
        return query.with_rows(names, rows)

    return remove
