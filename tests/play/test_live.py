"""A live table's screens and exchanges, over a relay that loses nothing."""

import pytest

from calculators.live.messages import Invitation
from calculators.screens.shell import effects
from tests.play.devices import Device
from tests.play.house import NATURES, Editor
from tests.play.live import RELAY, LiveTable, Member
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table, card, duel


def hands(member):
    """Its team page."""
    device = Device()
    device.storage, device.screen = member.storage, member.page("team")
    return device


def at_a_duel(**cards):
    table = LiveTable(Storage.of(duel(**cards)))
    return table, table.seat("Ada")


def between_fights():
    table = LiveTable(Storage.of(Table(card("A"), card("B"))))
    return table, table.seat("Ada")


def foe_wounds(table):
    return table.gm.game.fight.guests[0].wounds


def attack(phone, **dice):
    panel = phone.page("fight").tap("take-offer:attack")
    return panel.type(**dice).press("send-act")


def test_a_player_plays_their_turn_with_their_own_dice():
    table, ada = at_a_duel()
    assert "À vous : A" in ada.page("fight").markup.text
    assert "Action envoyée" in attack(ada, de_damage="4").markup.text
    table.settle()
    assert (foe_wounds(table), table.gm.game.fight.active, ada.offers) == (4, "w", [])
    assert "✓ Joué." in ada.page("fight").markup.text


def test_the_gms_undo_shows_and_the_act_is_not_played_again():
    table, ada = at_a_duel()
    attack(ada, de_damage="4")
    repeated = ada.turn()[""]
    table.settle().gm.page("fight").press("undo")
    table.gm.turn([(ada.key, repeated)])
    table.settle()
    assert (foe_wounds(table), ada.table.is_called) == (0, True)
    assert "✓ Joué." not in ada.page("fight").markup.text


def test_an_act_that_the_gm_has_overtaken_is_refused_and_the_player_told():
    table, ada = at_a_duel()
    attack(ada, de_damage="4")
    table.gm.page("fight").tap("next").tap("next")
    table.settle()
    assert (foe_wounds(table), table.gm.game.fight.active) == (0, "a")
    assert "Votre action n’a pas été jouée" in ada.page("fight").markup.text


def test_an_act_whose_verdict_was_not_stored_counts_once():
    table, ada = at_a_duel()
    attack(ada, de_damage="4")
    before = table.gm.storage.live
    table.gm.turn([(ada.key, ada.turn()[""])])
    table.gm.storage.live = before
    table.settle()
    assert (foe_wounds(table), ada.table.verdict.refusal) == (4, "")


def test_a_second_tap_waits_for_the_first():
    _, ada = at_a_duel()
    page = ada.page("fight").press("take-offer:pass:")
    first = ada.table.act
    assert page.press("take-offer:zone:").mistakes
    assert ada.table.act == first


def test_a_team_comes_along_and_one_made_later_follows():
    table = LiveTable()
    table.seat("Ada", storage=Storage.of(Table(card("A"))))
    bob = table.seat("Bob")
    assert "Créez votre dresseur" in bob.page("fight").markup.text
    bob.page("team").tap("begin").type(nom="Bob").tap("starter:Salamèche").through_the_steps()
    table.settle()
    assert hands(table.gm).teams == {"Ada": ["A"], "Bob": ["Salamèche"]}
    assert hands(bob).teams == {"Bob": ["Salamèche"]}


def test_what_both_sides_did_out_of_reach_adds_up():
    table, ada = between_fights()
    hands(table.gm).earn("ada", 100).stock("ada", "Potion", 2)
    hands(ada).earn("ada", -5).stock("ada", "Potion", 1).edit("a", notes="Calme")
    table.settle()
    for game in (table.gm.game, ada.game):
        own = game.trainers["ada"]
        assert (own.money, own.bag, game.pokemon["a"].notes) == (107, {"Potion": 3}, "Calme")


def test_one_value_set_on_both_sides_is_put_to_the_gm():
    table, ada = between_fights()
    hands(table.gm).edit("a", notes="Vif")
    hands(ada).edit("a", notes="Calme")
    gm = hands(table.settle().gm)
    assert (gm.game.pokemon["a"].notes, ada.game.pokemon["a"].notes) == ("Vif", "Calme")
    gm.screen.tap("settle-dispute").type(**dict.fromkeys(gm.questions, "mien")).press("import")
    table.settle()
    assert gm.game.pokemon["a"].notes == ada.game.pokemon["a"].notes == "Vif"
    assert "Trancher" not in table.gm.page("team").markup.text


def test_a_trade_reaches_both_players():
    table, ada = between_fights()
    id = hands(table.gm).add_trainer("Bob")
    bob = table.seat("Bob")
    hands(table.gm).trade("b", id)
    table.settle()
    assert (hands(ada).teams["Ada"], hands(bob).teams["Bob"]) == (["A"], ["B"])


def test_a_players_gift_reaches_the_other_player():
    table, ada = between_fights()
    hands(table.gm).add_trainer("Bob")
    bob = table.seat("Bob")
    ada.page("team").press("open:trade,b").type(avec="Bob").press().tap("trade")
    table.settle()
    assert hands(table.gm).teams == {"Ada": ["A"], "Bob": ["B"]}
    assert hands(bob).teams["Bob"] == ["B"]


def test_rules_and_shared_pages_arrive_and_other_pages_do_not():
    table, ada = between_fights()
    Editor(table.gm.storage).paste("natures", NATURES)
    for title, more in (("Le phare", {"partage": "1"}), ("Le traître", {})):
        writing = table.gm.page("campaign").tap("visit:notebook").tap("open:writing")
        writing.type(titre=title, texte="Texte", **more).tap("save-page")
    table.settle()
    assert list(ada.game.rules) == list(table.gm.game.rules) != []
    assert [each.name for each in ada.game.pages] == ["Le phare"]


def test_a_phone_that_waits_or_was_removed_is_told_nothing():
    table, ada = at_a_duel()
    stranger = table.knock("Zoé")
    table.panel.press(f"remove-phone:{ada.key}")
    attack(ada, de_damage="4")
    ada.heard.clear()
    table.settle()
    assert (stranger.heard, ada.heard, foe_wounds(table)) == ([], [], 0)


def test_a_spectator_has_the_view_alone():
    table, _ = at_a_duel()
    television = table.seat("Télé", "tv")
    assert (television.storage.save, television.offers) == (None, [])
    assert "Indemne" in television.page("display").markup.text


def test_the_same_phones_come_back_the_next_evening():
    table, ada = at_a_duel()
    link = link_of(table.panel)
    table.panel.press("close-table")
    ada.turn([("", table.gm.turn()[ada.key])])
    assert "La table est fermée" in ada.page("fight").markup.text
    table.panel.press("host-table")
    assert (link_of(table.settle().panel), ada.table.is_called) == (link, True)


def test_no_export_or_link_carries_a_key():
    table, ada = between_fights()
    secret = table.gm.table.invitation.secret
    assert secret not in table.gm.storage.save + ada.storage.save + hands(ada).export()


def test_a_gm_who_joins_another_table_keeps_their_campaign_apart():
    other = Member("Max", Storage(LONG_CAMPAIGN.read_text()))
    joined = LiveTable().invited(other).type(nom="Max").press("join-table")
    assert joined.effect(effects.OpenCampaign)


def test_an_invitation_can_be_pasted_or_scanned():
    table = LiveTable()
    receiving = Screen("team").press("open:import")
    receiving.payload = f"Viens ! {link_of(table.panel)}"
    assert receiving.press().panel == "online-join"


@pytest.mark.parametrize("code", ["", "abc", "W10", "é", Invitation(RELAY, "", "", "a" * 43).code])
def test_a_damaged_invitation_says_so(code):
    page = Screen("fight").press(fragment=f"table={code}")
    assert (len(page.mistakes), page.panel) == (1, "")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("", "il faut une adresse"),
        ("mqtt://relais.example.org", "websocket"),
        ("wss://relais.example.org:port", "mal formée"),
        ("wss://moi:secret@relais.example.org", "se donnent à part"),
        ("ws://relais.example.org", "en https"),
    ],
)
def test_a_wrong_address_is_explained_and_not_tried(address, cause):
    page = Screen("campaign").press("open-table").type(relais=address)
    page.press("host-table", site="https://example.org/")
    assert cause in page.mistakes[0].lower()
    assert page.reply.effects == []
