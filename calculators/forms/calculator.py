"""What a calculator is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from calculators.base import limits
from calculators.data.pokedex.entry import Entry
from calculators.forms import kept_dice, throw
from calculators.forms.query import Query
from calculators.forms.row_list import RowList
from calculators.forms.species_change import SpeciesField, SpeciesRows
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
    voids_dice: Sequence[str] | None = None
    """The fields that make another throw of it, so that editing one empties the dice. By
    default, all do."""
    form_context: Callable[[Query], dict[str, Any]] = lambda query: {}
    """What the template needs to draw the fields, even when they hold a mistake."""
    is_reference: bool = False
    """Something to look up, which has its own place in the menu, apart from the calculators."""
    follow: Callable[[Query, Query], Query] = lambda drawn, query: query
    """What an edit does to other fields, given the form as it was last drawn."""
    drawn_by: str = ""
    """The field of its seed. Opened without one, the page presses `open`, which is `draw` with
    nothing to undo."""
    rolls_needed: Callable[[Query], object] = lambda query: None
    """What the dice stand for, in any shape that compares. When it changes, they are emptied."""
    is_slow: bool = False
    """It is not solved a second time to tell whether a campaign's rules change its answer."""

    @property
    def first_query(self) -> str:
        return self.example() if callable(self.example) else self.example

    @property
    def species_fields(self) -> list[SpeciesField | SpeciesRows]:
        """The actions that are species fields, whatever their verbs."""
        actions = self.actions.values()
        return [each for each in actions if isinstance(each, SpeciesField | SpeciesRows)]

    def following_species(self, drawn: Query, query: Query, is_typing: bool = False) -> Query:
        for species in self.species_fields:
            query = species.follow(drawn, query, is_typing)
        return query

    def _is_voided(self, before: Query, after: Query) -> bool:
        edited = kept_dice.edited(before, after)
        return any(self.voids_dice is None or name in self.voids_dice for name in edited)

    def _is_new_throw(self, before: Query, after: Query) -> bool:
        if self._is_voided(before, after):
            return True
        return self.rolls_needed(before) != self.rolls_needed(after)

    def without_old_dice(self, before: Query, after: Query) -> Query:
        if _has_same_dice(before, after) and self._is_new_throw(before, after):
            return throw.emptied(after)
        return after

    def following_dice(self, drawn: Query, query: Query) -> Query:
        # A change of species has its own way back.
        names = [each.name for each in self.species_fields if isinstance(each, SpeciesField)]
        if {*kept_dice.edited(drawn, query)} & {*names}:
            return query
        # `dice.js` has emptied them for a field of `voids_dice`: any there now were typed since.
        if not self._is_voided(drawn, query):
            query = self.without_old_dice(drawn, query)
        return kept_dice.following(drawn, query, self._is_new_throw)


def _has_same_dice(before: Query, after: Query) -> bool:
    return throw.is_given(before) and all(before.said(n) == after.said(n) for n in throw.FIELDS)


def roll_dice(query: Query, count: int, chance: Random) -> Query:
    """Fill in the missing dice, or roll them all again when none is missing."""
    kept = [die.raw.strip() for die in query.each("de", count)[:count]]
    if all(kept):
        kept = [""] * count
    return query.set("de", *(die or chance.choice(FACES) for die in kept))


def roll_one_die(query: Query, argument: str, chance: Random) -> Query:
    return roll_dice(query, 1, chance)


def throw_roller(form_context: Callable[[Query], dict[str, Any]]) -> Action:
    """The `roll` action of a form with a `throw.context`. Its dice replace an announced total."""

    def roll(query: Query, argument: str, chance: Random) -> Query:
        return roll_dice(query.set(throw.TOTAL), form_context(query)["dice_needed"], chance)

    return roll


def filler(
    fields: Callable[[Entry], Mapping[str, object]], empties: tuple[str, ...] = ()
) -> SpeciesField:
    """The `species` action: a species fills in `fields`, which stay editable, and `empties` go."""
    return SpeciesField(fields, empties=empties)


def row_remover(names: Sequence[str]) -> Action:
    return RowList(tuple(names), limits.FIGURE, "").remove
