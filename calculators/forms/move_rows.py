"""A Pokémon's moves as rows of a form, and the buttons that edit them."""

import json
from collections.abc import Iterable
from random import Random
from typing import TypedDict

from calculators.base import codec, limits, typed
from calculators.data import effect_names, tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import species_field
from calculators.forms.calculator import Action
from calculators.forms.query import Field, Query
from calculators.forms.row_list import RowList
from calculators.rules import zones
from calculators.rules.moves import Effect

ROW = ("capacite", "type_capacite", "categorie", "effets")
MOVE_LIST = RowList(ROW, limits.MOVES, "Un Pokémon a au plus {} capacités.", "Capacité")


class MoveFacts(TypedDict):
    nom: str
    type: str
    categorie: str
    effets: list[str]


def read_effects(fields: Iterable[Field]) -> list[Effect]:
    names: list[str] = []
    for field in fields:
        names += field.items()
        for name in field.items():
            Field(field.name, effect_names.write(effect_names.find(name)), field.index).text()
        if len(names) > limits.EFFECTS:
            raise field.error(f"Une capacité compte au plus {limits.EFFECTS} effets.")
    return effect_names.distinct(names)


def read(query: Query, unlisted_types: Iterable[str] = ()) -> list[MoveFacts]:
    types, labels = [*tables.types().names, *unlisted_types], MOVE_LIST.labels(query)
    return [
        MoveFacts(
            nom=name.text() or labels[name.index],
            type=move_type.choice(types, default=types[0]),
            categorie=category.choice(zones.CATEGORIES, default=zones.PHYSICAL),
            effets=[effect_names.write(effect) for effect in read_effects([effects])],
        )
        for name, move_type, category, effects in MOVE_LIST.fields(query)
    ]


def _add(query: Query, move_type: str, chance: Random) -> Query:
    row = (
        "",
        move_type or tables.types().names[0],
        zones.PHYSICAL,
        ", ".join(effect_names.plain_damage()),
    )
    return MOVE_LIST.appended(query, row)


def _add_effect(query: Query, argument: str, chance: Random) -> Query:
    position, _, effect = argument.partition(",")
    rows = [
        (*row[:-1], ", ".join([*typed.items(row[-1]), effect])) if str(index) == position else row
        for index, row in enumerate(query.rows(ROW))
    ]
    return query.with_rows(ROW, rows)


def _tick(query: Query, argument: str, chance: Random) -> Query:
    """Toggle an effect in the nth move of a type and category, which it makes or unmakes."""
    with codec.refusing("bad-command"):
        nth, *words = json.loads(argument)
        nth, (move_type, category, effect) = codec.decode(int, nth), codec.decode(list[str], words)
    rows = query.rows(ROW)
    at = [*positions(query, move_type, category)[nth:], len(rows)][0]
    name, *_, text = [*rows, ("", "")][at]
    before = [effect_names.write(each) for each in effect_names.distinct(typed.items(text))]
    after = [each for each in before if each != effect] if effect in before else [*before, effect]
    is_unnamed = name.strip() in ("", effect_names.move_name(move_type, before))
    name = effect_names.move_name(move_type, after) if is_unnamed else name
    row = (name, move_type, category, ", ".join(after))
    if at == len(rows):
        return MOVE_LIST.appended(query, row)
    if is_unnamed and not after:
        del rows[at]
    else:
        rows[at] = row
    return query.with_rows(ROW, rows)


def positions(query: Query, move_type: str, category: str) -> list[int]:
    """Those of the moves of this type and category."""
    types = tables.types().names
    return [
        at
        for at, row in enumerate(query.rows(ROW))
        if (typed.match(row[1] or types[0], types), typed.key(row[2] or zones.PHYSICAL))
        == (move_type, category)
    ]


def level_of(query: Query, entry: Entry) -> int:
    level = typed.integer(query["niveau"].raw) or entry.level
    return min(max(level, limits.LOWEST_LEVEL), limits.HIGHEST_LEVEL)


def propose(query: Query, argument: str, chance: Random) -> Query:
    entry = species_field.read(query["espece"])
    rows = [
        (effect_names.move_name(each.type, each.effects), *each[:2], ", ".join(each.effects))
        for each in entry.propose_moves(chance, level_of(query, entry))
    ]
    return query.with_rows(ROW, rows)


ACTIONS: dict[str, Action] = {
    "move": _add,
    "effect": _add_effect,
    "tick": _tick,
    "propose": propose,
    "remove": MOVE_LIST.remove,
}
