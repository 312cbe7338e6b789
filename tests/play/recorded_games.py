"""Seeded games in which anything may be tried, written out step by step.

`python -m tests.play.recorded_games` records them again, after a change that is meant.
"""

import gzip
import json
from functools import cache
from pathlib import Path
from random import Random

import tests.conftest  # noqa: F401
from calculators.base import codec
from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.play import authors, campaign, public, studies
from calculators.play.commands import Command, Envelope
from calculators.play.fight import order, solo, staging
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Forecast
from calculators.play.fight.throws import Throws
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.rendering import forecasts
from calculators.saves import patches
from calculators.saves.history import History
from calculators.saves.snapshot import Snapshot
from tests.play import any_command, random_rules

FILE = Path(__file__).with_suffix(".json.gz")
SEEDS = range(32)
_STEPS = 110


def _differences(before, after):
    """But for the log, which repeats the events."""
    games = (json.loads(each.snapshot.text) for each in (before, after))
    return sorted(str(step) for step in patches.between(*games) if "log" not in step[0])


def _foreseen(scene, choice):
    plan = Attack(scene, choice)
    forecast = Forecast(plan)
    rolls = Throws(plan).rolls.items()
    yield [(k, e.name, e.counts, e.as_a_total, e.spared_by) for k, e in rolls]
    yield forecasts.attempt(forecast)
    for each in plan.targets:
        yield forecasts.verdict(forecast, each), forecasts.remarks(forecast, each)


def _announced(scene, command, chance):
    """What the pages would have shown before it."""
    if command.name == "attack":
        yield from _foreseen(scene, codec.decode(Choice, command.arguments["choice"]))
    draw, fight = chance.random(), scene.game.fight
    if draw < 0.25 and fight and fight.round:
        coming = order.coming(scene)
        yield [(e.who.id, *e[1:]) for e in (*coming.this_round, *coming.next_round)]
    elif draw < 0.4:
        yield public.view(scene, chance.choice(["ada", public.SPECTATOR, authors.HOST]))
    elif draw < 0.45:
        user = scene.find(chance.choice([each.id for each in scene.game.pokemon]))
        yield solo.roll(user, 0, chance.randint(-1, 1), "seed", ("Cible", "Allié"))[1:]
    elif draw < 0.5:
        upcoming = campaign.next_scene(scene.game, chance.choice([None, "one", "two"]))
        yield upcoming and upcoming.id


def _step(history, chance):
    scene, lines = Scene(history.game), []
    try:
        command = any_command.drawn(scene, chance)
        author = chance.choice(["ada", "bob"]) if chance.random() < 0.15 else authors.HOST
        lines.append(f"{author} {command.name} {command.arguments}")
        lines += map(str, _announced(scene, command, chance))
        # As text, like all that comes from another device.
        sent = Command(command.name, json.loads(json.dumps(command.arguments)))
        after = history.taking(Envelope("", author, history.revision, [sent]))
    except RefusedError as refusal:
        return history, [*lines, f"refused: {refusal.reason} {refusal.facts}"]
    events = after.undo[-1].events if after.undo else []
    return after, [*lines, str(events), " ".join(_differences(history, after))]


def _studied(game):
    """Its first fights."""
    found = studies.Study(_set_up(game), 12, 0)
    list(found.steps)
    return found.wins, found.usual_rounds, found.interval, found.transformed, found.risks


def _set_up(game):
    return History(Snapshot.of(game)).after(Command.of(staging.launch, "one", ["w1", "w2"])).game


def played(seed, is_reloaded=True):
    """Its lines. Every other game is under random rules of its own."""
    chance = Random(seed)
    with tables.serving(random_rules.pack(seed).ruleset if seed % 2 == 0 else tables.of_site()):
        history = History(Snapshot.of(any_command.any_game(chance)))
        if seed % 4 == 1:
            yield str(_studied(history.game))
        for _ in range(_STEPS):
            history, lines = _step(history, chance)
            yield from lines
            game = codec.decode(Game, json.loads(history.snapshot.text))
            history = History(Snapshot.of(game) if is_reloaded else history.snapshot)


@cache
def recorded():
    return json.loads(gzip.decompress(FILE.read_bytes()))


if __name__ == "__main__":
    text = json.dumps([list(played(seed)) for seed in SEEDS], ensure_ascii=False, indent=0)
    FILE.write_bytes(gzip.compress(text.encode(), mtime=0))
