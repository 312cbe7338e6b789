"""Seeded fights for the laws to be tried on: made-up casts, and the scenes of a long campaign."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.play.fight import prompts, resolution, roster, staging, transformations, turns
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.throws import Throws
from calculators.play.model import Status
from calculators.saves import documents
from tests.play.table import Table, card

LONG_CAMPAIGN = Path(__file__).with_name("saves") / "long-campaign.json"
_TYPES = ["Feu", "Eau", "Acier", "Poison", "Électrik", "Plante", "Spectre", "Normal"]


@cache
def long_campaign():
    return documents.load(LONG_CAMPAIGN.read_text(encoding="utf-8")).history


def any_card(name, chance):
    talents = sorted({each.name for each in tables.talents().values() if each.triggers})
    effects = list(tables.effects())
    statuses = [name for name, each in tables.effects().items() if each.mechanics.is_status]
    return card(
        name,
        hp=chance.randint(3, 16),
        types=chance.sample(_TYPES, chance.randint(1, 2)),
        speed=chance.randint(-1, 1),
        effects=["Dégâts"] * (chance.random() < 0.8) + chance.sample(effects, chance.randint(1, 2)),
        move_type=chance.choice(_TYPES),
        category=chance.choice(["physique", "physique", "speciale"]),
        talent=chance.choice(talents),
        statuses=[Status(chance.choice(statuses))] * (chance.random() < 0.3),
    )


def made_up(seed):
    """Two against two, each with a talent that has a rule, and two more in reserve."""
    chance = Random(seed)
    own, wild = ([any_card(name, chance) for name in names] for names in ("ABCD", "WX"))
    return Table.fighting(own, wild, **{id: chance.randint(1, 6) for id in "abwx"})


def from_long_campaign(rank):
    table, chance = Table(), Random(rank)
    table.history = (
        long_campaign().after(Table.house_rules) if Table.house_rules else long_campaign()
    )
    prepared = list(table.history.game.preparations)[rank]
    table.do(staging.launch, prepared.id, [f"w{at}" for at in range(len(prepared.wild))])
    table.do(roster.start, {each.id: chance.randint(1, 6) for each in table.scene.standing()})
    return table


def answer_prompt(table, chance):
    scene, prompt = table.scene, table.fight.prompts[0]
    if prompt.kind == "replace":
        substitute = prompts.substitutes(scene, scene.find(prompt.fighter))[0]
        table.do(roster.replace_fallen, substitute.id)
    else:
        count = prompts.roll_of(scene, prompt).dice_needed
        table.answer(*(chance.randint(1, 6) for _ in range(count)))


def any_attack(table, chance):
    user = turns.actor(table.scene)
    plan = Attack(table.scene, Choice(chance.randrange(len(user.moves))))
    aimed = {"target": plan.foes, "ally": plan.ally_options}
    ids = {name: chance.choice(options).id for name, options in aimed.items() if options}
    return Attack(table.scene, replace(plan.choice, **ids))


def play_one_step(table, chance):
    if table.fight.prompts:
        return answer_prompt(table, chance)
    user, draw = turns.actor(table.scene), chance.random()
    reserves = prompts.substitutes(table.scene, user)
    with suppress(RefusedError):
        if draw < 0.15 and reserves:
            return table.do(roster.switch, chance.choice(reserves).id)
        if draw < 0.25 and reserves:
            return table.do(roster.join, chance.choice(reserves).id, user.side)
        if draw < 0.3:
            return table.do(transformations.grow, user.id, "dynamax")
        plan = any_attack(table, chance)
        rolls = Throws(plan).rolls.items()
        dice = {key: [chance.randint(1, 6) for _ in range(roll.count)] for key, roll in rolls}
        return table.do(resolution.attack, plan.choice, dice)
    return table.next()


def turns_of(table, chance, steps):
    """Play on at random, stopping whenever a Pokémon has to choose."""
    for _ in range(steps):
        if not table.fight.prompts:
            if turns.is_decided(table.scene):
                return
            yield
        play_one_step(table, chance)
