"""Backups, and what else a device takes from another."""

from dataclasses import replace

import pytest

from calculators.play import campaign
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Preparation, Route, Trainer
from calculators.play.team import cards
from calculators.saves.history import History
from calculators.saves.snapshot import Snapshot
from calculators.screens.shell import effects
from calculators.screens.shell.shelf import Shelf
from tests.play.devices import Device
from tests.play.long_screens import SAVE
from tests.play.screen import Screen, link_of
from tests.play.situations import in_the_rain, on, player, traded_by_name
from tests.play.table import Table, card, duel


def test_another_gms_scenes_come_last_and_in_their_order():
    author, table = Table(), Table()
    for id, evening in (("late", 2), ("early", 1)):
        author.do(campaign.save_preparation, Preparation(id, id, evening=evening))
    table.do(campaign.save_preparation, Preparation("own", "own"))
    kit = link_of(on("campaign", author).press("open:kit").press("send-kit"))
    game = Device.of(table).receive(kit).game
    assert [each.id for each in campaign.programme(game)] == ["own", "early", "late"]
    assert [each.evening for each in campaign.programme(Device().receive(kit).game)] == [1, 2]


def test_a_backup_is_taken_to_the_campaign_that_has_its_name():
    laptop, phone = Table(), player("Léa", "Abo")[0]
    laptop.do(campaign.name_campaign, "Brumes")
    backup, shelf = Device.of(laptop).export(), [("", "Autre"), ("a", "Brumes"), ("b", "Brumes")]
    phone.press("open:import").payload = backup
    assert "Ouvrir « Brumes (2) »" in phone.press(campaigns=shelf).markup.text
    opening = phone.press("import-elsewhere:b", campaigns=shelf).effect(effects.OpenCampaign)
    assert (opening.id, opening.payload) == ("b", backup)


def test_a_new_campaign_never_takes_an_older_ones_number():
    names = {"": "Phare", "f0": "Phare"}
    for unique in "cba":
        id = Shelf(names).next_id(unique)
        names[id] = "Phare"
        assert Shelf(names).name(id) == f"Phare ({len(names)})"


def test_a_file_that_may_only_bring_pictures_does_not_say_that_it_brings_nothing():
    table = Table(card("A"))
    table.do(cards.set_picture, "a", "img0123456789abcdef")
    assert "des images" in (gm := Device.of(table)).preview(gm.export()).markup.text


def test_a_players_backup_tells_the_gm_nothing_again_and_is_not_theirs():
    zoe, id, _ = player("Zoé", "Abo")
    gm = Device().receive(zoe.edit_trainer(id, moi="1").send(id))
    assert zoe.game.own == id
    gm.press("summary").type(titre="Soirée 1").press("save-page").press("back:0")
    zoe.add_pokemon(id, "Abra")
    game = gm.receive(zoe.export()).game
    assert ([each.subject for each in game.untold], game.own, game.evening) == (["Abra"], None, 2)


def test_a_route_in_common_does_not_make_two_groups_one_campaign():
    first, second = Table(card("A")), Table()
    first.do(campaign.save_route, Route("r", "Route 1"))
    first.do(campaign.name_campaign, "Brumes")
    second.history = History().after(first.commands[-2])
    second.enlist(Trainer("bob", "Bob"))
    assert "autre campagne :" in " ".join(
        Device.of(second).preview(Device.of(first).export()).markup.text.split()
    )


def test_a_set_up_replaces_no_fight_and_gives_way_to_one_under_way():
    table = in_the_rain()
    table.do(staging.launch, "s", ["copy"])
    laptop = Device.of(table)
    phone = Device().receive(laptop.export())
    Screen("fight", phone.storage).tap("start")
    under_way = phone.export()
    Screen("fight", phone.storage).tap("finish")
    assert phone.receive(laptop.export()).game.fight.over
    assert laptop.receive(under_way).game.fight.round == 1


def test_a_fight_goes_forward_between_two_devices_and_never_back():
    table = in_the_rain()
    table.do(staging.launch, "s", ["copy"])
    table.do(roster.start, {"a": 6, "copy": 1})
    phone = Device.of(table)
    laptop = Device().receive(phone.export())
    Screen("fight", phone.storage).tap("finish")
    assert phone.receive(laptop.export()).game.fight.over
    game = laptop.receive(phone.export()).game
    assert (game.fight.over, len(game.untold)) == (True, 1)


def test_an_empty_phone_that_takes_one_team_of_a_table_is_that_players():
    gm = Device.of(Table(card("A")))
    assert (Device().receive(gm.send()).game.own, Device().receive(gm.send("ada")).game.own) == (
        "ada",
        None,
    )


@pytest.mark.parametrize("has_traded", [False, True])
def test_a_backup_brings_back_the_trainer_of_an_emptied_phone(has_traded):
    zoe, id, _ = player("Zoé", "Abo")
    if has_traded:
        traded_by_name(zoe, zoe.add_pokemon(id, "Abra"), "Tom")
    backup = zoe.edit_trainer(id, moi="1").export()
    assert "merge-anyway" not in zoe.remove_trainer(id).preview(backup).buttons
    zoe.press("import")
    assert zoe.teams["Zoé"] == ["Abo"]


def test_a_phone_that_first_took_the_wrong_team_follows_the_right_one():
    table = Table(card("A"))
    table.enlist(Trainer("bob", "Bob"), card("B"))
    gm, phone = Device.of(table), Device()
    phone.preview(gm.send()).type(pour="ada").press("import")
    phone.remove_trainer("ada").preview(gm.send()).type(pour="bob").press("import")
    assert phone.receive(gm.earn("bob", 77).send()).game.trainers["bob"].money == 77


def test_a_backup_has_no_older_values_of_a_trade_partner():
    gm, (zoe, id, given) = Device.of(Table(card("A"))), player("Zoé", "Abo")
    traded_by_name(zoe, given, "ada")
    zoe.receive(gm.receive(zoe.send(id)).send(id))
    assert "Ada · Argent" not in gm.preview(zoe.export()).markup.text


def test_a_finished_fight_does_not_give_way_unasked_to_another_turn_of_it():
    here = Device.of(duel())
    there = Device().receive(here.export())
    Screen("fight", there.storage).tap("next")
    Screen("fight", here.storage).tap("finish")
    assert here.receive(there.export()).game.fight.over
    assert not here.receive(there.export(), fight="recu").game.fight.over


@pytest.mark.parametrize("has_fought", [False, True])
def test_a_players_own_fight_is_only_offered_to_the_gm(has_fought):
    gm, phone = Device(SAVE), Device()
    phone.take_team(gm.send(), next(iter(gm.game.trainers)).id)
    Screen("fight", phone.storage).tap("example")
    if has_fought:
        Screen("campaign", gm.storage).tap("launch")
    before = gm.game.fight
    assert ("Lequel garder" if has_fought else "le reprendre") in gm.preview(
        phone.export()
    ).markup.text
    assert gm.receive(phone.export()).game.fight == before


def test_a_phone_that_took_the_wrong_team_too_keeps_both_up_to_date_and_is_told():
    gm, phone = Device(SAVE), Device()
    right, wrong, *_ = gm.game.trainers
    phone.take_team(gm.send(), wrong.id)
    shown = phone.preview(gm.send()).type(pour=right.id).press().markup.text
    assert f"Ce téléphone s’ouvre sur {wrong.name}" in shown
    phone.press("import")
    phone.receive(gm.earn(right.id, 40).send())
    assert phone.game.trainers[right.id].money == right.money + 40


def test_a_player_whom_a_phone_has_tidied_away_stays_even_if_changed_since():
    gm, phone = Device(SAVE), Device()
    own, other, *_ = gm.game.trainers
    phone.take_team(gm.send(), own.id).receive(gm.send(other.id)).remove_trainer(other.id)
    assert other.id in gm.earn(other.id, 5).receive(phone.export()).game.trainers


@pytest.mark.parametrize("sequel", [[], ["new-fight"], ["example", "finish"]])
def test_a_fight_that_has_been_finished_is_not_reopened_after_one_that_was_called_off(sequel):
    gm = Device.of(Table(card("A")))
    fight = Screen("fight", gm.storage).press("example").press("finish").press("example")
    backup = gm.export()
    for button in ("finish", "new-fight", "finish", *sequel):
        fight.press().press(button)
    before = gm.game.fight
    assert gm.receive(backup).game.fight == before


def test_a_gm_with_scenes_and_no_trainer_yet_does_not_become_a_player():
    table, (zoe, id, _) = in_the_rain(), player("Zoé", "Abo")
    gm = Device.of(table).remove_trainer("ada")
    Screen("fight", zoe.edit_trainer(id, moi="1").storage).tap("example")
    assert (gm.receive(zoe.export()).game.own, gm.game.fight) == (None, None)
    assert gm.teams == {"Zoé": ["Abo"]}


def test_an_empty_device_takes_a_finished_fight_from_before_there_were_milestones():
    table = duel()
    table.do(ending.finish)
    table.history = History(Snapshot.of(replace(table.history.game, chronicle=[])))
    assert Device().receive(Device.of(table).export()).game.fight == table.fight
