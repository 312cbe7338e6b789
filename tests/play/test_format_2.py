"""What commit 2ac756a stored from each screen of the site, and what it sent."""

import gzip
import json

import pytest

from calculators.base import codec, limits
from calculators.saves import documents, fields, format_2_exchanges, ledger, links, patches
from calculators.saves.ledger import Ledger
from tests.play.devices import Device
from tests.play.older_shape import holds, nested
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.test_saves import FIXTURES

STORED = json.loads(gzip.decompress((FIXTURES / "version-2-screens.json.gz").read_bytes()))
# Ada has 100 $, 5 Potions, A, B and C. She spends 30 $ and a Potion, and B loses 15 PV, while the
# GM gives her 50 $. Then she releases A, and trades C to a Bob that she has just typed in.
OLD = json.loads(gzip.decompress((FIXTURES / "version-2-exchanges.json.gz").read_bytes()))


def without_ledger(state):
    return {name: value for name, value in state.items() if name != "ledger"}


@pytest.mark.parametrize("name", STORED["saves"])
def test_a_save_opens_whole_at_every_step_of_its_past(name):
    stored = json.loads(STORED["saves"][name])
    history, state = documents.load(STORED["saves"][name]).history, stored["game"]
    assert len(history.undo) == len(stored["history"]["undo"])
    for step in reversed(stored["history"]["undo"]):
        assert holds(nested(history.game), without_ledger(state))
        history, state = history.undone(), patches.applied(state, step["patch"])
    assert holds(nested(history.game), without_ledger(state))
    for _ in stored["history"]["undo"]:
        history = history.redone()
    assert holds(nested(history.game), without_ledger(stored["game"]))


@pytest.mark.parametrize("name", STORED["saves"])
def test_a_migrated_save_has_no_change_of_its_own_to_send(name):
    history = documents.load(STORED["saves"][name]).history
    assert history.stamped()[0] is history


@pytest.mark.parametrize("sent", STORED["sent"], ids=["results", "team", "export"])
def test_a_link_or_an_export_gives_the_same_fields(sent):
    entries = links.read_import(sent["text"]).ledger.entries
    expected = dict(sent["records"])
    for name, value in expected.pop("c", {}).items():
        table, _, id = name.partition(":")
        [kind] = [kind for kind, each in fields.TABLES.items() if each == table]
        assert holds(fields.record(kind + id, ledger.values(kind + id, entries[kind + id])), value)
    for key, values in expected.items():
        assert holds({name: cell.value for name, cell in entries[key].items()}, values)


def ada(device):
    trainer = device.game.trainers["ada"]
    return trainer.money, trainer.bag["Potion"], device.game.pokemon["b"].wounds


@pytest.mark.parametrize("text", ["later link", "later export", "player sent", "player unsent"])
def test_it_counts_once_in_a_game_that_has_moved_on(text):
    gm = Device(OLD["gm in step"]).earn("ada", 50).stock("ada", "Potion", 2)
    for each in (text, text, "first link"):
        assert ada(gm.receive(OLD[each])) == (120, 6, 15)


@pytest.mark.parametrize("player", ["player unsent", "player sent"])
def test_changes_made_under_format_2_add_up_after_both_have_updated(player):
    gm, phone = Device(OLD["gm unsent"]), Device(OLD[player]).earn("ada", -5)
    if player == "player sent":
        gm.receive(OLD["later link"])
    gm.receive(phone.send("ada"))
    assert ada(phone.receive(gm.send("ada"))) == ada(gm) == (115, 4, 15)


def test_a_release_and_a_trade_to_a_stranger_arrive():
    gm = Device(OLD["gm in step"]).receive(OLD["parting link"])
    assert gm.teams == {"Ada": ["B"], "Dresseur inconnu": ["C"]}
    assert gm.receive(OLD["first link"]).teams["Ada"] == ["B"]


def test_a_trade_that_was_never_sent_reaches_the_giver():
    save = json.loads(OLD["gm in step"])
    [trainer] = save["game"]["trainers"]
    save["game"]["trainers"].append(
        trainer | {"id": "bob", "name": "Bob", "team": [trainer["team"].pop()]}
    )
    phone = Device(OLD["player in step"]).receive(Device(json.dumps(save)).send("ada"))
    assert phone.teams == {"Ada": ["A", "B"], "Bob": ["C"]}


def test_a_release_that_was_never_sent_is_sent():
    save = json.loads(OLD["player in step"])
    save["game"]["trainers"][0]["team"].pop()
    phone = Device(json.dumps(save))
    assert phone.receive(OLD["first link"]).teams == {"Ada": ["A", "B"]}
    assert Device(OLD["gm in step"]).receive(phone.send("ada")).teams == phone.teams


def test_a_trainer_that_was_removed_releases_nobody_and_can_be_received_again():
    save = json.loads(OLD["gm in step"])
    save["game"]["trainers"] = []
    gm = Device(json.dumps(save))
    assert Device(OLD["player in step"]).receive(gm.export()).teams == {"Ada": ["A", "B", "C"]}
    assert gm.receive(OLD["first link"]).teams == {"Ada": ["A", "B", "C"]}


def test_an_edit_that_was_never_sent_is_newer_than_what_was():
    save = json.loads(OLD["player in step"])
    [trainer] = save["game"]["trainers"]
    trainer["team"][0]["notes"], trainer["bag"]["Ball"], trainer["money"] = "Vif", 2, 10**6
    gm = (
        Device(OLD["gm in step"])
        .stock("ada", "Ball", 1)
        .receive(Device(json.dumps(save)).send("ada"))
    )
    ada = gm.game.trainers["ada"]
    assert (gm.game.pokemon["a"].notes, ada.bag["Ball"], ada.money) == ("Vif", 3, 10**6)


def test_the_steps_that_its_ledger_used_to_break_are_undone_exactly():
    gm = Device(OLD["received, deleted, stamped"])
    assert gm.undo().teams == {"Ada": ["A", "B", "C"]}
    assert gm.undo().teams == {}
    assert ada(gm.receive(OLD["later link"])) == (70, 4, 15)


def test_a_trimmed_link_loses_nothing_here():
    gm = Device(LONG_CAMPAIGN.read_text(encoding="utf-8"))
    game = gm.game
    assert gm.receive(OLD["abridged results"]).game == game


def test_two_copies_of_one_old_save_are_two_devices():
    one, two = (Device(OLD["player unsent"]).earn("ada", -10) for _ in range(2))
    assert ada(one.receive(two.send("ada"))) == (50, 4, 15)


def test_the_chain_takes_a_document_through_each_later_migration_only(monkeypatch):
    save = STORED["saves"]["terrain"]
    game = documents.load(save).history.game
    renamed = lambda document: document | {"game": document["game"] | {"name": "Quatre"}}  # noqa: E731
    monkeypatch.setattr(documents, "VERSION", 4)
    monkeypatch.setitem(documents.MIGRATIONS, 3, renamed)
    later = documents.load(save).history.game
    assert (later.name, later.fight, bool(game.fight.log)) == ("Quatre", game.fight, True)


def test_what_format_3_sent_is_still_received_by_the_next_format(monkeypatch):
    sender = Device(OLD["player sent"])
    sent = [sender.send("ada"), sender.export(), sender.storage.save]
    monkeypatch.setattr(documents, "VERSION", 4)
    monkeypatch.setitem(documents.MIGRATIONS, 3, lambda document: document)
    assert [ada(Device().receive(text)) for text in sent] == [(70, 4, 15)] * 3
    later = sender.send("ada")
    monkeypatch.undo()
    assert "plus récente" in Device().preview(later).mistakes[0]


def test_an_old_value_with_no_version_is_noted_even_if_it_is_zero():
    found = Ledger()
    for name, value in [("owner", "ada"), ("friendship", 0)]:
        format_2_exchanges._note(found, "pa", name, value, None)
    assert {name: cell.value for name, cell in found.entries["pa"].items()} == {
        "owner": "ada",
        "friendship": 0,
    }


def test_a_trimmed_link_says_which_cards_it_cannot_bring():
    rows = [["tada", ["Ada"], {}, {}, {}, []], ["pb", ["ada", "B"], {}, {}, {}, ["ada"]]]
    text = json.dumps({"format": documents.FORMAT, "version": 2, "parcel": ["table", *rows]})
    assert "Il vous manque la fiche de B" in Device().preview(text).markup.text
    assert "Il vous manque" not in Device(OLD["gm in step"]).preview(text).markup.text


def test_a_damaged_line_of_an_old_ledger_spoils_no_other():
    old = json.loads(OLD["player sent"])["game"]
    damaged = old | {"ledger": {"pzzz": "[", **old["ledger"]}}
    assert format_2_exchanges.of_save(damaged) == format_2_exchanges.of_save(old)


def test_an_old_ledger_past_the_limit_is_refused_before_it_is_read(monkeypatch):
    monkeypatch.setattr(limits, "RECORDS", 3)
    old = {"trainers": [], "ledger": dict.fromkeys(("pa", "pb", "pc"), "[")}
    assert format_2_exchanges.of_save(old) == Ledger()
    old["ledger"]["pd"] = "["
    with pytest.raises(codec.LimitError):
        format_2_exchanges.of_save(old)


def test_a_blow_that_was_never_sent_is_its_devices_own():
    old = json.loads(OLD["player unsent"])["game"]
    entry = format_2_exchanges.of_save(old, {"phone": 9}).entries["pb"]
    assert (entry["wounds"].value, entry["+phone:wounds"].value) == (0, 15)


def test_an_item_that_left_the_bag_unsent_adds_up_with_a_gift():
    save = json.loads(OLD["player in step"])
    del save["game"]["trainers"][0]["bag"]["Potion"]
    gm = Device(OLD["gm in step"]).stock("ada", "Potion", 2)
    assert ada(gm.receive(Device(json.dumps(save)).send("ada"))) == (100, 2, 0)


def test_an_old_past_stops_at_a_step_that_cannot_be_followed():
    save = json.loads(STORED["saves"]["terrain"])
    save["history"]["undo"][-2]["patch"].append([["trainers", 99, "money"], 1])
    assert len(documents.load(json.dumps(save)).history.undo) == 1


def test_an_old_behaviour_becomes_a_record():
    found = format_2_exchanges._translated("c", "behaviours:Abra", [1, 0, -1])
    assert list(found) == [("bAbra", "is_gone", False), ("bAbra", "steps", [1, 0, -1])]
