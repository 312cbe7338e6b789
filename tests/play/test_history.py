"""Steps, patches and revisions, and what a save keeps of them."""

import json
from dataclasses import replace

import pytest

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play.team import bag
from calculators.saves import documents, fight_text, packing, patches, trails
from calculators.saves.history import Step
from tests.play.devices import Device
from tests.play.table import Table, card
from tests.play.test_saves import SAVE, SAVES, edited


def after_steps(count):
    table = Table(card("A"))
    for _ in range(count - 1):
        table.do(bag.earn, "ada", 1)
    return table.history


@pytest.mark.parametrize(
    ("old", "new", "start", "stop", "items"),
    [
        ("abcde", "abXYcde", 2, 2, "XY"),
        ("abcde", "ade", 1, 3, ""),
        ("aXbb", "aYZcb", 1, 3, "YZc"),
        ("abc", "abcd", 3, 3, "d"),
        ("aaa", "aa", 2, 3, ""),
        ("bcd", "abcd", 0, 0, "a"),
    ],
)
def test_a_patch_of_a_list_holds_only_the_slice_that_changed(old, new, start, stop, items):
    assert patches.between(list(old), list(new)) == [[[], start, stop, list(items)]]


@pytest.mark.parametrize("id", ["aaa", "zzz"])
def test_a_step_that_would_change_an_id_is_refused(id):
    broken = replace(after_steps(1), undo=[Step([], [[["pokemon", "a", "id"], id]])])
    with pytest.raises(RefusedError, match="damaged-history"):
        broken.undone()


def test_a_step_that_would_bring_a_damaged_log_is_refused():
    history = documents.load(SAVE).history
    for entry in ({"events": [{"kind": "?"}]}, {"events": None}):
        broken = replace(history, undo=[Step([], [[["fight", "log", 0], entry]])])
        with pytest.raises(RefusedError, match="damaged-history"):
            broken.undone()


@pytest.mark.parametrize(("steps", "left"), [(2, 1), (3, 2), (8, 6), (13, 10)])
def test_a_save_that_is_too_long_gives_up_its_farthest_steps(monkeypatch, steps, left):
    history, text = documents.dump(after_steps(steps))
    monkeypatch.setattr(limits, "SAVE_LENGTH", len(text))
    assert documents.dump(history) == (history, text)
    monkeypatch.setattr(limits, "SAVE_LENGTH", len(text) - 1)
    assert documents.dump(history)[0].undo == history.undo[-left:]


def test_the_nearest_step_each_way_is_always_kept(monkeypatch):
    history = after_steps(7).undone().undone().undone()
    monkeypatch.setattr(limits, "SAVE_LENGTH", 1)
    kept, _ = documents.dump(history)
    assert (kept.undo, kept.redo) == (history.undo[-1:], history.redo[-1:])


def test_only_the_last_steps_and_envelopes_are_kept(monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 3)
    monkeypatch.setattr(limits, "ENVELOPES", 4)
    history = after_steps(9)
    assert (len(history.undo), len(history.envelopes), history.revision) == (3, 4, 9)


@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_only_an_older_save_is_migrated_with_or_without_its_past(version):
    save = SAVES[version]
    bare = documents.load(edited(lambda document: document.pop("history"), save))
    is_older = version < documents.VERSION
    assert (documents.load(save).is_migrated, bare.is_migrated) == (is_older, is_older)
    assert (bare.has_lost_past, bare.history.is_exported) == (False, False)
    for until in range(version, documents.VERSION + 1):
        assert documents.upgraded(json.loads(save), until)["version"] == until


def test_an_export_with_a_damaged_log_opens_without_it_and_says_so():
    def damage(document):
        del document["history"]
        document["game"]["fight"]["log"][0]["events"] = None

    loaded = documents.load(edited(damage))
    assert (loaded.has_lost_past, loaded.history.game.fight.log) == (True, [])
    assert loaded.history.game.pokemon == documents.load(SAVE).history.game.pokemon


def test_an_export_is_asked_for_until_one_is_made_and_again_after_a_change():
    device = Device.of(Table(card("A")))
    assert "Pensez à exporter" in device.press().markup.text
    revision = device.press("export").revision
    assert "Pensez à exporter" not in device.press(f"exported:{revision}").markup.text
    assert "Pensez à exporter" in device.earn("ada", 1).screen.markup.text


def test_a_stamp_and_the_versions_that_it_signs_are_of_the_new_revision():
    history, ledger = after_steps(4).stamped()
    [stamp] = ledger.trails[history.device]
    assert trails.stamp(5, 0) <= stamp < trails.stamp(6, 0)
    assert (history.revision, ledger.entries["tada"]["money"].version) == (5, {history.device: 5})
    assert packing.unpack(history.ledger) == ledger
    assert history.stamped()[0] is history


def test_a_long_list_that_grows_gives_a_short_patch():
    assert patches.between([*range(300)], [*range(301)]) == [[[], 300, 300, [300]]]
    assert patches.between([*range(1, 301)], [*range(301)]) == [[[], 0, 0, [0]]]


@pytest.mark.parametrize(
    ("step", "is_within"),
    [
        ([["fight", "fighters", 0, "side"], "foes"], True),
        ([["fight", "fighters", 0]], True),
        ([["fight", "round"], 2], True),
        ([["fight", "round"]], False),
        ([["fight"], None], False),
        ([["pokemon", "a", "wounds"], 2], False),
    ],
)
def test_only_a_step_inside_a_fights_fields_is_applied_piece_by_piece(step, is_within):
    assert fight_text.is_within(step) is is_within


def test_a_save_with_two_steps_can_spare_one():
    lighter = documents.lightened(documents.dump(after_steps(2))[1])
    assert len(documents.load(lighter).history.undo) == 1


@pytest.mark.parametrize("ledger", ["a\\x", 'a"b'])
def test_a_ledger_that_could_not_be_written_again_is_dropped(ledger):
    saved = json.loads(documents.dump(after_steps(1))[1]) | {"ledger": ledger}
    assert documents.load(json.dumps(saved)).history.ledger == ""


def test_a_game_at_its_limit_takes_a_change_that_does_not_lengthen_it(monkeypatch):
    table = Table(card("A"))
    monkeypatch.setattr(limits, "GAME_LENGTH", table.history.snapshot.length)
    table.do(bag.earn, "ada", 1)
    with pytest.raises(RefusedError, match="limit-game"):
        table.do(bag.earn, "ada", 1000)


def test_a_devices_own_trail_stays_short(monkeypatch):
    monkeypatch.setattr(trails, "KEPT", 2)
    history, ledger = after_steps(1).stamped()
    earlier = ledger.trails[history.device] = [1, 2]
    assert packing.unpack(history.signed(ledger)).trails[history.device][:-1] == earlier[1:]


def test_a_step_on_the_campaigns_name_is_undone_in_mid_fight():
    history = replace(documents.load(SAVE).history, undo=[Step([], [[["name"], "Kanto"]])])
    game = history.undone().game
    assert (game.name, game.fight) == ("Kanto", history.game.fight)
