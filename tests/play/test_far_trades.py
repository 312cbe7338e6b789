"""Trades whose other side is on another device."""

import pytest

from calculators.play.model import Trainer
from tests.play.devices import Device
from tests.play.situations import player, traded_by_name
from tests.play.table import Table, card


def test_a_trade_that_the_gm_overrules_leaves_the_takers_phone():
    (lea, lea_id, given), (noe, noe_id, _) = player("Léa", "Salamèche"), player("Noé", "Carapuce")
    gm = Device().receive(lea.send(lea_id)).receive(noe.send(noe_id))
    noe.receive(traded_by_name(lea, given, "Noé"))
    gm.receive(lea.undo().send(lea_id)).receive(noe.send(noe_id), "ici")
    assert noe.receive(gm.send()).teams["Noé"] == gm.teams["Noé"] == ["Carapuce"]


@pytest.mark.parametrize("heard", ["Lea", "léa", "Leah"])
def test_a_trade_reaches_a_trainer_whose_name_was_misspelt(heard):
    (lea, _, _), (noe, _, given) = player("Léa", "Salamèche"), player("Noé", "Carapuce")
    link = traded_by_name(noe, given, heard)
    assert f"« {heard} ». Est-ce bien Léa ?" in " ".join(lea.preview(link).markup.text.split())
    [question] = [name for name, _ in lea.screen.fields if name.startswith("choix_")]
    assert lea.screen[question] == ("ici" if heard == "Leah" else "recu")
    lea.screen.type(**{question: "recu"}).press("import")
    assert lea.teams == {"Léa": ["Salamèche", "Carapuce"]}


def test_a_trade_with_a_pnj_named_by_a_player_reaches_the_gms():
    table, (lea, _, given) = Table(), player("Léa", "Abo")
    table.enlist(Trainer("pierre", "Pierre", is_npc=True), card("Onix"))
    lea.press(f"open:trade,{given}").type(avec="Pierre", pnj="1").press("trade:")
    gm = Device.of(table).receive(lea.send(given))
    assert [each.name for each in gm.game.trainers] == ["Ada", "Pierre"]
    assert gm.teams["Pierre"] == ["Onix", "Abo"]


def test_a_second_trainer_of_one_name_comes_with_a_caution():
    ada, id, _ = player("ada", "Abo")
    assert (
        "déjà un dresseur « ada »" in Device.of(Table(card("A"))).preview(ada.send(id)).markup.text
    )


def test_a_trade_partner_who_was_tidied_away_is_not_offered_again():
    (lea, lea_id, given), (tom, tom_id, _) = player("Léa", "Abo"), player("Tom", "Abra")
    gm = Device().receive(lea.send(lea_id)).receive(tom.send(tom_id))
    lea.receive(gm.receive(traded_by_name(lea, given, "tom")).send()).remove_trainer(tom_id)
    assert "Reprendre" not in lea.preview(gm.send()).markup.text


def test_undoing_a_trade_to_a_typed_name_names_the_trade():
    zoe, _, given = player("Zoé", "Abo")
    traded_by_name(zoe, given, "Marc")
    assert "Annulé : « Abo rejoint Marc" in " ".join(zoe.undo().screen.markup.text.split())


def test_a_trade_that_the_gm_upholds_keeps_its_friendship():
    (zoe, zoe_id, given), (dan, dan_id, _) = player("Zoé", "Abo"), player("Dan", "Abra")
    gm = Device().receive(dan.receive(traded_by_name(zoe, given, "Dan")).send(dan_id))
    kept = gm.receive(zoe.undo().send(zoe_id), "ici").game.pokemon[given]
    assert (kept.owner, kept.friendship) == (dan_id, 1)


def test_a_pokemon_traded_from_afar_comes_last():
    ada, (zoe, _, given) = Device.of(Table(*map(card, "ABC"))), player("Zoé", "Abo")
    assert ada.receive(traded_by_name(zoe, given, "Ada")).teams["Ada"] == [*"ABC", "Abo"]


def test_money_given_to_a_stand_in_does_not_take_the_pokemon_from_the_real_trainer():
    gm, (zoe, id, given) = Device.of(Table(card("A"))), player("Zoé", "Abo")
    traded_by_name(zoe, given, "Ada")
    stand_in = zoe.game.pokemon[given].owner
    zoe.receive(gm.receive(zoe.earn(stand_in, 50).send(id)).send())
    assert gm.receive(zoe.send(stand_in)).game.pokemon[given].owner == "ada"


def test_a_first_name_alone_is_put_to_the_gm():
    table, (zoe, id, given) = Table(), player("Zoé", "Abo")
    table.enlist(Trainer("bob", "Bob le Pêcheur"), card("B"))
    traded_by_name(zoe, given, "Bob")
    assert "Est-ce bien Bob le Pêcheur" in Device.of(table).preview(zoe.send(id)).markup.text


def test_a_stand_in_does_not_come_back_when_its_real_trainer_is_tidied_off_the_phone():
    table, (lea, id, given) = Table(), player("Léa", "Abo")
    table.enlist(Trainer("pierre", "Pierre", is_npc=True), card("Onix"))
    gm = Device.of(table).receive(lea.send(id))
    gm.receive(lea.trade_by_name(given, "pierre", is_npc=True).send(given))
    lea = Device().receive(lea.receive(gm.send(id)).remove_trainer("pierre").export())
    for _ in range(2):
        gm.receive(lea.receive(gm.send(id)).send(id))
    assert [each.name for each in lea.game.trainers] == ["Léa"]
    assert [each.name for each in gm.game.trainers if each.is_npc] == ["Pierre"]
    assert gm.teams["Pierre"] == ["Onix", "Abo"]
