"""One attack between two species, on the tracker's own engine."""

from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any

from calculators.base import codec, limits
from calculators.base.errors import RefusedError
from calculators.calculator import Calculator, Solution, roll_dice
from calculators.data import effect_names, notation, tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import move_rows, species_field
from calculators.forms.species_change import SpeciesField
from calculators.play.commands import Command
from calculators.play.fight import attack, resolution
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.throws import Throws
from calculators.play.model import Fight, Fighter, Game, Move, Pokemon, Status
from calculators.play.scene import Scene
from calculators.play.team import species
from calculators.query import Query
from calculators.rendering.refusals import worded
from calculators.rules import health, zones

_USER, _TARGET = "user", "target"
_CHOICE = Choice(0, _TARGET)
# Blank, these stand for a plain attack of the attacker's own type, on an unhurt target.
_ATTACKER = SpeciesField(
    lambda entry: {"effet": list(effect_names.plain_damage())},
    "attaquant",
    empties=("type", "categorie", "talent", "statut"),
)
_DEFENDER = SpeciesField(lambda entry: {}, "cible", empties=("pv", "talent_cible", "statut_cible"))


def _pokemon(query: Query, id: str, entry: Entry, suffix: str) -> Pokemon:
    statuses = move_rows.read_effects(query.each(f"statut{suffix}"))
    return Pokemon(
        id,
        entry.name,
        species.figures(entry),
        talent=query[f"talent{suffix}"].text(),
        statuses=[Status(status.name) for status in statuses],
    )


def _usual_category(user: Entry, move_type: str) -> str:
    """That of the species' row for this type."""
    return next((row.category for row in user.options if row.type == move_type), zones.PHYSICAL)


def _move(query: Query, user: Entry) -> Move:
    types = tables.types().names
    move_type = query["type"].choice(types, default=[*user.types, *types][0])
    effects = [effect_names.write(each) for each in move_rows.read_effects(query.each("effet"))]
    move = {
        "name": "",
        "type": move_type,
        "category": query["categorie"].choice(zones.CATEGORIES, _usual_category(user, move_type)),
        "effects": effects or effect_names.plain_damage(),
    }
    return codec.decode(Move, move)


def _scene(query: Query) -> Scene:
    """Both at the front, on the attacker's turn, with any charge already made."""
    attacker, defender = (species_field.read(query[name]) for name in ("attaquant", "cible"))
    user = replace(_pokemon(query, _USER, attacker, ""), moves=[_move(query, attacker)])
    target = _pokemon(query, _TARGET, defender, "_cible")
    target.wounds = defender.hp - query["pv"].integer(1, defender.hp, default=defender.hp)
    fighters = [Fighter(_USER, "PJ", charged=0), Fighter(_TARGET, "MJ")]
    fighters[1].number += user.name == target.name
    weather = query["climat"].choice(tables.climates(), default="")
    fight = Fight(1, guests=[user, target], fighters=fighters, active=_USER, weather=weather)
    return Scene(Game(fight=fight))


def _plan(query: Query) -> Attack:
    plan = Attack(_scene(query), _CHOICE)
    try:
        Throws(plan)
    except RefusedError as refusal:
        raise worded(refusal) from None
    return plan


def _dice_needed(plan: Attack) -> int:
    return min(sum(roll.count for roll in Throws(plan).rolls.values()), 2 * limits.DICE)


def _outcome(query: Query, plan: Attack) -> list[dict[str, Any]] | None:
    faces, scene = iter(query.dice(_dice_needed(plan))), _scene(query)
    dice = {key: list(islice(faces, roll.count)) for key, roll in Throws(plan).rolls.items()}
    known = {key: [die for die in each if die] for key, each in dice.items() if all(each)}
    try:
        Command.of(resolution.attack, _CHOICE, known).carry_out(scene)
    except RefusedError:
        return None
    return scene.events if known else None


def solve(query: Query) -> Solution:
    plan = _plan(query)
    target, lost_turn = plan.scene.find(_TARGET), attack.lost_turn(plan.user)
    is_made = not (plan.obstacle or lost_turn)
    roll = plan.damage_taken(target) if plan.targets else None
    chance = plan.landing_chance(target) if plan.targets else plan.hit_chance
    knock_out = plan.knock_out_chance(target) if roll and is_made else Fraction(0)
    facts = {
        "chance": str(chance * is_made),
        "des": roll and notation.write(roll),
        "chance_ko": str(knock_out),
    }
    chances = health.damage_chances(roll) if roll else {}
    outcome = _outcome(query, plan)
    working = {
        "plan": plan,
        "target": target,
        "roll": roll,
        "obstacle": plan.obstacle and worded(plan.obstacle),
        "lost_turn": lost_turn,
        "rolls": Throws(plan).rolls if is_made else {},
        "outcome": outcome if is_made else None,
        "chances": chances,
        "fatal": [total for total in chances if knock_out and total >= target.health.hp],
    }
    return Solution(facts, working)


def roll(query: Query, argument: str, chance: Random) -> Query:
    return roll_dice(query, _dice_needed(_plan(query)), chance)


def take_option(query: Query, position: str, chance: Random) -> Query:
    """One of the attacker's rows, with its first effect."""
    for option in species_field.read(query["attaquant"]).options[int(position) :][:1]:
        plain = [name for name in effect_names.plain_damage() if name in option.effects]
        effects = plain or [option.effects[0]]
        return query.updated({"type": option.type, "categorie": [], "effet": effects})
    return query


CALCULATOR = Calculator(
    name="attaque",
    title="Attaque",
    summary="Les dés et les chances d’un Pokémon contre un autre",
    rule="regles/combat/attaques/#simuler",
    example="attaquant=Mascaïman&cible=Wagomine",
    solve=solve,
    actions={
        "roll": roll,
        "option": take_option,
        "species": _ATTACKER,
        "target": _DEFENDER,
    },
    repeated=("effet", "statut", "statut_cible", "de"),
)
