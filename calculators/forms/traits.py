"""A Pokémon's nature, talent and sex in a form: rolled, typed as dice, or chosen."""

from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from calculators.base import typed
from calculators.data import tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import species_field
from calculators.forms.query import Field, Query
from calculators.rules import creation
from calculators.rules.dice import FACES, SIDES, Draw, InSix

# Each trait, which is also the field that chooses it, with the rolls that it takes.
TRAITS = {"nature": ("nature",), "talent": ("cache", "talent"), "sexe": ("sexe",)}


class TalentOdds(NamedTuple):
    name: str
    rolls: list[tuple[int, ...]]
    """Those that give it. Empty for a lone ordinary talent, which takes no die."""
    chance: Fraction


def dice_of(query: Query) -> dict[str, list[Field]]:
    """Each roll's dice. They keep their places in `de`, whether or not the roll is needed."""
    counts = {
        "nature": 2,
        "cache": tables.options().hidden_talent.dice_needed,
        "talent": 1,
        "sexe": 1,
    }
    fields = iter(query.each("de", sum(counts.values())))
    return {roll: list(islice(fields, count)) for roll, count in counts.items()}


def _known(dice: list[Field]) -> list[int] | None:
    faces = [face for die in dice if (face := die.die())]
    return faces if len(faces) == len(dice) else None


def _talents(query: Query) -> list[str]:
    names = list(dict.fromkeys(query["talents"].items()))
    if len(names) > SIDES:
        raise query["talents"].error(f"Un dé départage au plus {SIDES} talents.")
    return names


def _talent(query: Query, dice: dict[str, list[Field]]) -> tuple[str | None, bool | None]:
    """Its name, and whether it is the hidden one."""
    ordinary, hidden = _talents(query), query["talent_cache"].text()
    hidden_roll, ordinary_roll = _known(dice["cache"]), _known(dice["talent"])
    if chosen := query["talent"].text():
        return chosen, chosen == hidden
    if hidden:
        pick = tables.options().hidden_talent.pick(hidden_roll) if hidden_roll else None
        if pick is None:
            return None, None
        if pick == 0:
            return hidden, True
    if len(ordinary) == 1:
        return ordinary[0], False
    pick = Draw(len(ordinary)).pick(ordinary_roll) if ordinary and ordinary_roll else None
    return (None, None) if pick is None else (ordinary[pick], False)


def talent_odds(query: Query) -> list[TalentOdds]:
    """The hidden talent first, then the ordinary ones, which share what it leaves."""
    odds, left = [], Fraction(1)
    if not query["talent_cache"].blank:
        draw = tables.options().hidden_talent
        odds.append(TalentOdds(query["talent_cache"].raw, draw.rolls(0), Fraction(1, draw.options)))
        left -= odds[0].chance
    ordinary = _talents(query)
    for position, name in enumerate(ordinary):
        rolls = Draw(len(ordinary)).rolls(position) if len(ordinary) > 1 else []
        odds.append(TalentOdds(name, rolls, left / len(ordinary)))
    return odds


def _female_roll(query: Query) -> InSix | None:
    entry, field = species_field.known(query["espece"]), query["femelle"]
    if entry and entry.sex_in_name:
        return entry.female_roll
    if field.raw.strip().lower().startswith("asexu"):
        return None
    return InSix(field.integer(0, SIDES, default=SIDES // 2))


def read(query: Query, held: str = "") -> dict[str, Any]:
    """Each is None until it is settled. `held` is a card's nature, which may be another table's."""
    dice = dice_of(query)
    query.dice(sum(map(len, dice.values())))
    table = tables.natures()
    first, second = _known(dice["nature"]) or (0, 0)
    chosen = query["nature"].choice(dict.fromkeys(filter(None, [*table.by_name, held])), default="")
    rolled = table.cells.get((first, second))
    talent, hidden = _talent(query, dice)
    rolled_sex = creation.sex(_female_roll(query), dice["sexe"][0].die())
    return {
        "nature": chosen or (rolled and rolled.name),
        "talent": talent,
        "cache": hidden,
        "sexe": query["sexe"].choice(creation.SEXES, default="") or rolled_sex,
    }


def to_roll_again(query: Query) -> list[str]:
    """The traits whose dice lead to no result."""
    dice = {roll: _faces(fields) for roll, fields in dice_of(query).items()}
    return [
        trait
        for trait, rolls in TRAITS.items()
        if query[trait].blank and any(_is_void(query, roll, dice) for roll in rolls)
    ]


def _faces(dice: list[Field]) -> list[int]:
    """Empty unless each is a face."""
    faces = [typed.integer(die.raw) or 0 for die in dice]
    return faces if all(face in FACES for face in faces) else []


def _is_void(query: Query, roll: str, dice: dict[str, list[int]]) -> bool:
    faces = dice[roll]
    if not faces or roll == "sexe":
        return False
    if roll == "nature":
        return (faces[0], faces[1]) not in tables.natures().cells
    hidden_pick = None
    if dice["cache"] and not query["talent_cache"].blank:
        hidden_pick = tables.options().hidden_talent.pick(dice["cache"])
    if roll == "cache":
        return hidden_pick is None and not query["talent_cache"].blank
    count = len({*typed.items(query["talents"].raw)})
    return hidden_pick != 0 and 1 < count <= SIDES and Draw(count).pick(faces) is None


def following_last_gesture(drawn: Query, query: Query) -> Query:
    """Choosing a trait puts its dice away, and typing one of them takes back the choice."""
    before, after = dice_of(drawn), dice_of(query)
    for trait, rolls in TRAITS.items():
        dice = [die for roll in rolls for die in after[roll] if not die.blank]
        if query[trait].blank or not dice:
            continue
        if query[trait].raw != drawn[trait].raw:
            query = query.set("de", *("" if die in dice else die.raw for die in query.each("de")))
        elif any(all(die not in before[roll] for roll in rolls) for die in dice):
            query = query.set(trait)
    return query


def _is_unseen(query: Query, roll: str) -> bool:
    return {"cache": query["talent_cache"].blank, "talent": len(_talents(query)) < 2}.get(
        roll, False
    )


def roll(query: Query, trait: str, chance: Random) -> Query:
    """Roll one trait, or all that are not chosen, keeping dice until none is missing."""
    dice = {name: [die.raw.strip() for die in fields] for name, fields in dice_of(query).items()}
    fresh = {
        "nature": chance.choice(tables.natures().completions(None, None)),
        "cache": chance.choice(tables.options().hidden_talent.rolls()),
        "talent": chance.choice(Draw(max(len(_talents(query)), 2)).rolls()),
        "sexe": [chance.choice(FACES)],
    }
    if trait:
        missing = [
            name for name in TRAITS[trait] if not all(dice[name]) and not _is_unseen(query, name)
        ]
        query, rolled = query.set(trait), missing or list(TRAITS[trait])
    else:
        faces = {name: _faces(fields) for name, fields in dice_of(query).items()}
        free = [name for each, rolls in TRAITS.items() if query[each].blank for name in rolls]
        rolled = [name for name in free if not faces[name] or _is_void(query, name, faces)]
        if all(_is_unseen(query, name) for name in rolled):
            rolled = free
    for name in rolled:
        dice[name] = list(map(str, fresh[name]))
    return query.set("de", *(die for each in dice.values() for die in each))


def of_species(entry: Entry) -> dict[str, object]:
    return {
        "talents": ", ".join(entry.talents),
        "talent_cache": entry.hidden_talent,
        "talent": None,
        "sexe": None,
        "femelle": entry.female_roll.threshold if entry.female_roll else "asexue",
        "niveau": entry.level if entry.name else None,
    }
