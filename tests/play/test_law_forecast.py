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
from calculators.play.model import Status
from calculators.play.scene import Scene
from calculators.rules.dice import Sum
from calculators.saves import documents
from calculators.saves.history import History
from tests.play import random_fights
from tests.play.screen import Screen, Storage
from tests.play.table import duel

MOST_PLAYS = 450
TOLD = ("status", "endures")
# How they begin, their seeds, the steps played in each, and the fewest checks that they must give.
FIGHTS = [
    *((random_fights.made_up, range(first, first + 12), 9, 60) for first in (0, 12, 24)),
    (random_fights.from_long_campaign, (0, 4, 7), 9, 10),
]
each_group = pytest.mark.parametrize(("begin", "seeds", "steps", "fewest"), FIGHTS)
BEARER = r"(?: (?:de |d’)[^.]+)?"
RISK = re.compile(
    r" (?P<verb>se déclenche|peut se déclencher)(?: à (?P<roll>\d).sur.6)?"
    r"(?: si (?P<standing>[^.]+) tient debout)?\."
)


def turns_in(begin, seeds, steps):
    for seed in seeds:
        table, chance = begin(seed), Random(seed)
        for _ in random_fights.turns_of(table, chance, steps):
            yield table, chance


def screen_of(table):
    return Screen("fight", Storage(documents.dump(History(table.history.snapshot))[1]))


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


def happenings(scene):
    kinds = {event["kind"] for event in scene.events}
    seen = {("hit",)} if not kinds & {"miss", "hindered"} else set()
    seen |= {(e["kind"], e["who"], e["effect"]) for e in scene.events if e["kind"] in TOLD}
    seen |= {("reflected", e["who"]) for e in scene.events if e["kind"] == "reflected"}
    seen |= {("ko", each.name) for each in scene.combatants() if not each.hp}
    for it in filter(None, (Pending.of(scene, each) for each in scene.fight.prompts)):
        if "turn" not in it.row.trigger.when:
            threshold = it.chance and str(it.chance.threshold)
            seen.add(("roll", it.row.name, threshold, it.recipient.name))
    return frozenset(seen)


def what_happens(game, plan):
    """The chance of each set of happenings, or None if there are too many throws to try."""
    rolls = [(key, ways_to_throw(plan, key, roll)) for key, roll in Throws(plan).rolls.items()]
    if prod(len(ways) for _, ways in rolls) > MOST_PLAYS:
        return None
    endings = Counter()
    for scene, chance in plays(pickle.dumps(game), plan.choice, rolls, {}):
        endings[happenings(scene)] += chance
    return endings


def announcements(table, plan):
    """The panel's first line, and then its line for each target."""
    screen = screen_of(table).press(f"attack:{plan.choice.move}")
    screen.press(f"aim:cible,{plan.choice.target}", f"aim:allie,{plan.choice.ally}")
    ticked = [int(value) for name, value in screen.fields if name == "effet"]
    assert ticked == list(range(len(plan.effects)))
    lines = etree.HTML(screen.html).xpath("//*[@class='dock__details']/dl/div")
    return [text_of(line) for line in lines]


def percent(chance):
    return plain(french.percent(Fraction(chance)))


def check_target(target, line, odds):
    fall = odds["ko", target.name]
    if 0 < fall < 1:
        assert f"{percent(fall)} de chances de K.O." in line
    else:
        assert ("K.O. assuré" in line, "chances de K.O." in line) == (fall == 1, False)
    for status in re.findall(r"(\w+) sera sans effet", line):
        assert not odds["status", target.name, status], line
    for words, chance, text in [
        ("renvoyer", odds["reflected", target.name], "{} de chances de renvoyer l’attaque."),
        ("est fatal", odds["endures", target.name, target.talent], "({} de chances), {} lui"),
    ]:
        assert (words in line) == bool(chance), line
        assert not chance or text.format(percent(chance), target.talent) in line


def is_roll_of(risk, happening):
    if happening[0] != "roll":
        return False
    _, name, threshold, recipient = happening
    is_named = re.search(rf"{re.escape(name)}{BEARER}$", risk.string[: risk.start()])
    return bool(is_named) and threshold == risk["roll"] and risk["standing"] in (None, recipient)


def check_risks(target, line, endings):
    """A promised roll is asked for whenever the target is struck, on the condition given."""
    struck = [it for it in endings if ("hit",) in it and ("reflected", target.name) not in it]
    for risk in RISK.finditer(line):
        is_asked = {seen: any(is_roll_of(risk, it) for it in seen) for seen in struck}
        assert any(is_asked.values()), line
        is_sure = risk["verb"] == "se déclenche"
        assert all(is_asked.values()) == (is_sure and not risk["standing"]), line
        standing = [seen for seen in struck if ("ko", risk["standing"]) not in seen]
        assert all(is_asked[seen] for seen in standing) == is_sure, line


def check_statuses(plan, whole, odds):
    statuses = [happening for happening in +odds if happening[0] == "status"]
    concerned = {each.name: each for each in (plan.user, *plan.targets)}
    for _, who, status in statuses:
        if bearer := concerned.get(who):
            is_old = f"{who} a déjà l’effet {status}." in whole
            is_new = f"{status} sur {who} : {percent(odds['status', who, status])}." in whole
            assert is_old != is_new, whole
            assert not is_old or bearer.has(status), whole
    assert len(re.findall(r" sur [^.:]+ : | a déjà l’effet ", whole)) <= len(statuses)


def checked(table, plan):
    """The panel's text, once compared with every throw. Nothing if there are too many."""
    endings, odds = what_happens(table.history.game, plan), Counter()
    if endings is None:
        return ""
    for seen, chance in endings.items():
        odds.update(dict.fromkeys(seen, chance))
    lines = announcements(table, plan)
    whole = " ".join(lines)
    assert lines[0].startswith(f"Touche à {percent(odds['hit',])}")
    for target, line in zip(plan.targets, lines[1:], strict=True):
        check_target(target, line, odds)
        check_risks(target, line, endings)
    own_fall = odds["ko", plan.user.name]
    assert ("de finir K.O." in whole) == bool(own_fall)
    assert not own_fall or f"{plan.user.name} a {percent(own_fall)} de risques" in lines[0]
    asked = {happening[1] for happening in +odds if happening[0] == "roll"}
    for talent in {each.talent for each in table.scene.standing()} - {""}:
        is_announced = re.search(re.escape(talent) + BEARER + RISK.pattern, whole)
        assert bool(is_announced) == (talent in asked), whole
    check_statuses(plan, whole, odds)
    return whole


@each_group
@pytest.mark.exhaustive
def test_an_attack_turns_out_as_often_as_its_panel_says(begin, seeds, steps, fewest):
    checks = 0
    for table, chance in turns_in(begin, seeds, steps):
        plan = random_fights.any_attack(table, chance)
        if not (plan.obstacle or plan.is_charging):
            checks += bool(checked(table, plan))
    assert checks >= fewest


@pytest.mark.parametrize(
    ("own", "wild", "words"),
    [
        ({}, {"talent": "Fermeté", "hp": 5}, "Si le coup est fatal"),
        (
            {"category": "physique"},
            {"statuses": [Status("Contre physique")]},
            "de renvoyer l’attaque",
        ),
        ({"category": "physique"}, {"talent": "Statik"}, "sur-6."),
        ({"category": "physique", "talent": "Toxitouche"}, {"hp": 4}, "si W tient debout"),
        (
            {"category": "physique", "effects": ["Dégâts", "Contrecoup"], "hp": 3},
            {"talent": "Statik"},
            "si A tient debout",
        ),
    ],
)
def test_so_does_what_random_fights_seldom_bring(own, wild, words):
    table = duel(own, wild)
    assert words in checked(table, table.plan("w")).replace("‑", "-")


# The order


def strip_of(table):
    """The names and scores that it shows, for this round and for the next."""
    rounds = [[]]
    for item in etree.HTML(screen_of(table).html).xpath("//ol[@class='strip']/li"):
        if "strip__round" in item.get("class"):
            rounds.append([])
        else:
            [name], [score] = item.xpath("span[@class='strip__name']"), item.xpath("small")
            rounds[-1].append((text_of(name), int(text_of(score).split()[-1].replace("−", "-"))))
    return rounds


def next_step(scene):
    if not scene.fight.prompts:
        return Command.of(turns.pass_turn)
    pending = Pending.of(scene, scene.fight.prompts[0])
    if pending and pending.row.trigger.do == "hurt" and not pending.chance:
        return Command.of(prompts.answer_prompt, [1] * pending.roll.dice_needed)
    return Command.of(prompts.waive_prompt)


def order_played(table):
    """Everyone lets their turn go, damage dice give 1 and other rolls are waived.

    None if someone falls even so.
    """
    game = copy.deepcopy(table.history.game)
    first, rounds = game.fight.round, [[], []]
    while game.fight.round < first + 2:
        scene = Scene(game)
        if scene.fight.active:
            active = scene.find(scene.fight.active)
            turn = active.name, active.fighter.score
            if turn not in rounds[game.fight.round - first]:
                rounds[game.fight.round - first].append(turn)
        if {event["kind"] for event in engine.run(game, next_step(scene))} & {"ko", "skips"}:
            return None
    return rounds


@each_group
def test_the_strip_gives_the_order_that_is_then_played(begin, seeds, steps, fewest):
    checks = 0
    for table, _ in turns_in(begin, seeds, steps):
        if played := order_played(table):
            assert strip_of(table) == played
            checks += 1
    assert checks >= fewest


# The difficulty


@pytest.mark.parametrize("rank", [0, 4, 7])
def test_a_scenes_difficulty_counts_fights_that_the_tracker_would_play(rank, in_background):
    game = random_fights.long_campaign().game
    start = studies.of_preparation(game, list(game.preparations)[rank]).start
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
