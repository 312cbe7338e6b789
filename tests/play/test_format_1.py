"""Games saved by commit 5a5dc52 in random play, with what that release made of each."""

import gzip
import json
import re
from zlib import crc32

import pytest

from calculators.base.codec import decode
from calculators.play.model import Prompt, Reaction
from calculators.play.scene import Scene
from calculators.saves import documents, format_1
from tests.markup import Markup
from tests.play.older_shape import nested
from tests.play.screen import Screen, Storage
from tests.play.test_saves import FIXTURES

GAMES = json.loads(gzip.decompress((FIXTURES / "version-1-random-play.json.gz").read_bytes()))
each_game = pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))


def keys_of(value, parent=""):
    for key, item in value.items() if isinstance(value, dict) else ():
        yield parent, key
        for each in item if isinstance(item, list) else [item]:
            yield from keys_of(each, key)


FORMAT_1_KEYS = {key for game in GAMES for key in keys_of(json.loads(game["save"])["game"])}
FORMAT_1_KEYS |= {("statuses", "name"), ("statuses", "source")}


def as_in_format_1(value, parent):
    """Without the keys that came later."""
    if isinstance(value, dict):
        kept = (key for key in value if (parent, key) in FORMAT_1_KEYS)
        return {key: as_in_format_1(value[key], key) for key in kept}
    return [as_in_format_1(item, parent) for item in value] if isinstance(value, list) else value


def look(history):
    fight = history.game.fight
    trainers = as_in_format_1(nested(history.game)["trainers"], "trainers")
    return {
        "trainers": trainers,
        "round": fight and fight.round,
        "active": fight and fight.active,
        "prompts": [prompt.fighter for prompt in fight.prompts] if fight else [],
        "fighters": [
            [e.name, e.health.hp, e.health.temporary, e.position, [s.name for s in e.statuses]]
            for e in Scene(history.game).combatants()
        ],
    }


def digest(history):
    return crc32(json.dumps(look(history), sort_keys=True).encode())


@each_game
def test_it_opens_whole_with_every_undo_and_redo(game):
    loaded = documents.load(game["save"])
    assert (look(loaded.history), loaded.has_lost_past) == (game["now"], False)
    for direction, steps in [("undone", "undo"), ("redone", "redo")]:
        history, seen = loaded.history, []
        while getattr(history, steps):
            history = getattr(history, direction)()
            seen.append(digest(history))
        assert seen == game[direction]


@each_game
def test_its_log_keeps_every_line_and_figure(game):
    html = Screen("fight", Storage(game["save"])).press("open:log").html
    lines = [Markup(line).text for line in re.findall("<li[^>]*>(.*?)</li>", html, flags=re.DOTALL)]
    figures = [[re.findall("[1-9][0-9]*", line) for line in log] for log in (lines, game["log"])]
    assert figures[0] == figures[1]


@each_game
def test_it_is_stored_in_the_new_format_and_play_goes_on(game):
    screen = Screen("fight", Storage(game["save"]))
    assert json.loads(screen.storage.save)["version"] == documents.VERSION
    onward = next(each for each in screen.buttons if each in ("roll-prompt", "waive", "next"))
    assert screen.press(onward).saved


def test_a_roll_that_was_pending_is_for_the_first_trigger_of_its_status():
    old = json.loads(GAMES[0]["save"])["game"]
    id = old["fight"]["fighters"][0]["id"]
    old["fight"]["prompts"] = [{"kind": "tick", "fighter": id, "entry": "", "status": "Brûlure"}]
    [prompt] = decode(list[Prompt], format_1.state(old)["fight"]["prompts"])
    assert prompt == Prompt("reaction", id, reaction=Reaction("Brûlure", "turn_end", "hurt"))


@pytest.mark.parametrize(
    "opening", [[["new-fight"], ["terrain"]], [["new-fight", "terrain"]]], ids=["two steps", "one"]
)
def test_each_fight_starts_its_own_log(opening):
    old, blank = json.loads(GAMES[0]["save"])["game"], {"who": "", "what": "", "figures": []}
    undo = [
        {"events": [blank | {"kind": kind} for kind in kinds], "patch": []}
        for kinds in (["end"], *opening)
    ]
    log = format_1.with_history(old, {"undo": undo, "redo": []})[0]["fight"]["log"]
    assert [[event["kind"] for event in entry["events"]] for entry in log] == opening
