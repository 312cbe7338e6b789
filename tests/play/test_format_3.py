"""What a table stored in format 3, in mid-fight, under its own rules and playing live."""

import gzip
import json

import pytest

from calculators.base import codec
from calculators.saves import documents
from tests.play.devices import Device
from tests.play.live import LiveTable, Member
from tests.play.screen import Screen, Storage
from tests.play.test_saves import FIXTURES

FROZEN = json.loads(gzip.decompress((FIXTURES / "version-3-table.json.gz").read_bytes()))


def known_then(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return {key: known_then(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [known_then(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("frozen", FROZEN["saves"], ids=["gm", "phone", "export"])
def test_a_save_opens_whole(frozen):
    game = codec.encode(Storage(frozen["text"]).game)
    assert known_then(game, frozen["game"]) == frozen["game"]


def test_its_history_can_be_undone_to_the_start():
    history = documents.load(FROZEN["saves"][0]["text"]).history
    while history.undo:
        history = history.undone()
    assert (list(history.game.rules), history.game.fight) == ([], None)


@pytest.mark.parametrize("frozen", FROZEN["links"], ids=["table", "rules"])
def test_a_link_brings_all_that_it_did(frozen):
    game = codec.encode(Device().receive(frozen["text"]).game)
    assert known_then(game, frozen["game"]) == frozen["game"]


def test_its_live_table_goes_on_with_no_new_code():
    live, table = FROZEN["live"], LiveTable()
    gm, phone = (Storage(each["text"]) for each in FROZEN["saves"][:2])
    gm.live, phone.live = live["gm"], live["phone"]
    table.gm, table.phones = Member("MJ", gm), [Member("Ada", phone)]
    table.gm.page("fight").tap("finish")
    assert "Combat terminé" in table.settle().phones[0].page("fight").markup.text
    assert Screen("fight").press(fragment=live["invitation"].partition("#")[2]).panel


def test_a_scene_that_was_played_with_no_fight_is_remembered():
    told = {"kind": "played", "subject": "Le quai", "names": [], "reward": None, "scene": "s"}
    save = json.loads(FROZEN["saves"][0]["text"])
    save["game"]["chronicle"] = [told]
    assert known_then(codec.encode(Storage(json.dumps(save)).game.chronicle[0]), told) == told
