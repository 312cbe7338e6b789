"""The forecast is the outcome: what the fight page announces happens that often, and no other."""

import copy
import pickle
import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from random import Random

import pytest
from lxml import etree

from calculators.base import french
from calculators.play import engine, studies
from calculators.play.commands import Command
from calculators.play.fight import prompts, resolution, turns
from calculators.play.fight.reactions import Pending
from calculators.play.fight.throws import Throws
from calculators.play.scene import Scene
from calculators.rules.dice import Sum
from calculators.saves import documents
from calculators.saves.history import History
from tests.play import random_fights
from tests.play.screen import Screen, Storage

MOST_PLAYS = 450
FIGHTS = [
    *((random_fights.made_up, seed, 9) for seed in range(36)),
    *((random_fights.from_long_campaign, rank, 3) for rank in (0, 4, 7)),
]
each_fight = pytest.mark.parametrize(("begin", "seed", "steps"), FIGHTS)


def screen_of(table):
    return Screen("fight", Storage(documents.dump(History(table.history.state))[1]))


def text_of(element):
    return " ".join(element.xpath("string()").split())


def plain(text):
    return " ".join(text.split())


# Every die of an attack


def dice_with(total, count):
    """Any dice that add up to it."""
    return [1 + min(5, max(0, total - count - 5 * rank)) for rank in range(count)]


def ways_to_throw(plan, key, roll):
    """Each recipient reads the first so many dice, so every total of each stretch is tried."""
    stops = {roll.count}
    if key == "damage":
        stops |= {each.dice_needed for each in Throws(plan).damage.values() if each}
    elif roll.count > 1:
        stops |= set(range(roll.count))
    counts = [stop - start for start, stop in pairwise(sorted({0, *stops}))]
    stretches = [
        [(dice_with(total, n), Fraction(ways, 6**n)) for total, ways in Sum(n).ways().items()]
        for n in counts
    ]
    return [
        ([die for dice, _ in throw for die in dice], prod(chance for _, chance in throw))
        for throw in product(*stretches)
    ]


def plays(frozen, choice, rolls, dice, chance=Fraction(1)):
    """The real command, given one more roll each time that it asks for one."""
    scene = Scene(pickle.loads(frozen))
    try:
        resolution.attack(scene, choice, dice)
    except resolution.MissingDiceError:
        (key, ways), *later = rolls
        for faces, share in ways:
            yield from plays(frozen, choice, later, dice | {key: faces}, chance * share)
    else:
        yield scene, chance


def what_happens(game, plan):
    """The chance of each happening, or None if there are too many throws to try them all."""
    rolls = [(key, ways_to_throw(plan, key, roll)) for key, roll in Throws(plan).rolls.items()]
    if prod(len(ways) for _, ways in rolls) > MOST_PLAYS:
        return None
    odds = Counter()
    for scene, chance in plays(pickle.dumps(game), plan.choice, rolls, {}):
        kinds = {event["kind"] for event in scene.events}
        seen = {("hit",)} if not kinds & {"miss", "hindered"} else set()
        seen |= {("status", e["who"], e["effect"]) for e in scene.events if e["kind"] == "status"}
        seen |= {("ko", each.name) for each in scene.combatants() if not each.hp}
        asked = filter(None, (Pending.of(scene, each) for each in scene.fight.prompts))
        seen |= {("roll", it.row.name) for it in asked if "turn" not in it.row.trigger.when}
        for happening in seen:
            odds[happening] += chance
    return odds


def announcements(table, plan):
    """The panel's first line, and then its line for each target."""
    screen = screen_of(table).press(f"attack:{plan.choice.move}")
    screen.press(f"aim:cible,{plan.choice.target}", f"aim:allie,{plan.choice.ally}")
    if [int(value) for name, value in screen.fields if name == "effet"] != list(
        range(len(plan.effects))
    ):
        return []
    lines = etree.HTML(screen.reply.html).xpath("//*[@class='dock__details']/dl/div")
    return [text_of(line) for line in lines]


def check_attack(table, plan, odds, lines):
    def percent(*happening):
        return plain(french.percent(Fraction(odds[happening])))

    whole = " ".join(lines)
    assert lines[0].startswith(f"Touche à {percent('hit')}")
    for target, line in zip(plan.targets, lines[1:], strict=True):
        fall = odds["ko", target.name]
        if 0 < fall < 1:
            assert f"{percent('ko', target.name)} de chances de K.O." in line
        else:
            assert ("K.O. assuré" in line, "chances de K.O." in line) == (fall == 1, False)
        for status in re.findall(r"(\w+) sera sans effet", line):
            assert not odds["status", target.name, status], line
    own_fall = odds["ko", plan.user.name]
    assert (f"K.O. {plain(french.of(plan.user.name))} :" in whole) == bool(own_fall)
    assert not own_fall or f": {percent('ko', plan.user.name)}." in lines[0]
    asked = {happening[1] for happening in +odds if happening[0] == "roll"}
    for talent in {each.talent for each in table.scene.standing()} - {""}:
        assert (f"{talent} se déclenche" in whole) == (talent in asked), whole
    statuses = [happening for happening in +odds if happening[0] == "status"]
    for _, who, status in statuses:
        if who in (plan.user.name, *(each.name for each in plan.targets)):
            assert f"{status} sur {who} : {percent('status', who, status)}." in whole
    assert len(re.findall(r" sur [^.:]+ : ", whole)) <= len(statuses)


@each_fight
def test_an_attack_turns_out_as_often_as_its_panel_says(begin, seed, steps):
    table, chance = begin(seed), Random(seed)
    for _ in random_fights.turns_of(table, chance, steps):
        plan = random_fights.any_attack(table, chance)
        if plan.obstacle or plan.is_charging:
            continue
        odds = what_happens(table.history.game, plan)
        if odds is not None and (lines := announcements(table, plan)):
            check_attack(table, plan, odds, lines)


# The order


def strip_of(table):
    """The names and scores that it shows, for this round and for the next."""
    rounds = [[]]
    for item in etree.HTML(screen_of(table).reply.html).xpath("//ol[@class='strip']/li"):
        if "strip__round" in item.get("class"):
            rounds.append([])
        else:
            [name], [score] = item.xpath("span[@class='clip']"), item.xpath("small")
            rounds[-1].append((text_of(name), int(text_of(score).replace("−", "-"))))
    return rounds


def order_played(table):
    """Everyone lets their turn go, and the GM waives every roll. None if someone falls even so."""
    game = copy.deepcopy(table.history.game)
    first, rounds = game.fight.round, [[], []]
    while game.fight.round < first + 2:
        scene = Scene(game)
        if scene.fight.active:
            active = scene.find(scene.fight.active)
            turn = active.name, active.fighter.score
            if turn not in rounds[game.fight.round - first]:
                rounds[game.fight.round - first].append(turn)
        step = prompts.waive_prompt if scene.fight.prompts else turns.pass_turn
        if {event["kind"] for event in engine.run(game, Command.of(step))} & {"ko", "skips"}:
            return None
    return rounds


@each_fight
def test_the_strip_gives_the_order_that_is_then_played(begin, seed, steps):
    table = begin(seed)
    for _ in random_fights.turns_of(table, Random(seed), steps):
        if played := order_played(table):
            assert strip_of(table) == played


# The difficulty


@pytest.mark.parametrize("rank", [0, 4, 7])
def test_a_scenes_difficulty_counts_fights_that_the_tracker_would_play(rank, in_background):
    game = random_fights.long_campaign().game
    start = studies.of_preparation(game, game.preparations[rank]).start
    study, chance = studies.Study(start, 3, seed=rank), Random(rank)
    list(study.steps)
    wins, rounds = 0, []
    for _ in range(study.wanted):
        commands, tracked = [], copy.deepcopy(start)
        policy = studies.Policy(Scene(start))
        list(studies.Simulation(Scene(copy.deepcopy(start)), policy, chance, commands).steps())
        told = [event for command in commands for event in engine.run(tracked, command)]
        wins += {each.side for each in Scene(tracked).standing()} == {"PJ"}
        last_deed = max(at for at, event in enumerate(told) if event["kind"] in ("attack", "ko"))
        rounds.append([e["round"] for e in told[:last_deed] if e["kind"] == "round"][-1])
    assert (study.wins, study.rounds) == (wins, rounds)
