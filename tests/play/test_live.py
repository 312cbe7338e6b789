"""A live table's screens and exchanges, over a relay that loses nothing."""

from dataclasses import replace

import pytest

from calculators.base import limits
from calculators.live import news
from calculators.live.messages import Invitation
from calculators.live.news import Tiding
from calculators.play.model import Trainer
from calculators.play.scene import Scene
from calculators.screens.shell import effects
from tests.play.house import NATURES, Editor
from tests.play.live import RELAY, LiveTable, Member, hands
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table, card, duel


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


def test_an_act_whose_receipt_was_not_stored_counts_once():
    table, ada = at_a_duel()
    attack(ada, de_damage="4")
    before = table.gm.storage.live
    table.gm.turn([(ada.key, ada.turn()[""])])
    table.gm.storage.live = before
    table.settle()
    assert (foe_wounds(table), ada.table.receipt.refusal) == (4, "")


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
    gm.screen.tap("settle-dispute").type(**dict.fromkeys(gm.questions, "ici")).press("import")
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
    [page] = ada.game.pages
    assert page.name == "Le phare"
    assert "reste sur ce téléphone" in ada.page("team").press(f"visit:page,{page.id}").markup.text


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


def test_a_parcel_that_is_too_large_stays_and_the_gm_is_told(monkeypatch):
    table, ada = between_fights()
    Editor(table.gm.storage).paste("natures", NATURES)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "LIVE_PARCEL", 10)
        assert "Les règles sont trop volumineuses" in table.settle().gm.page("team").markup.text
        assert not ada.game.rules
    assert "volumineuses" not in table.settle().gm.page("team").markup.text
    assert ada.game.rules


def test_a_player_gives_an_items_price_only_if_the_table_has_none():
    table, ada = between_fights()

    def price(member, amount):
        member.page("team").press("open:bag,ada").type(article="Potion", prix=str(amount)).tap(
            "buy"
        )
        return table.settle().gm.game.items["Potion"].price

    assert [price(ada, 2), price(ada, 1)] == [2, 2]


def test_a_trainer_who_is_taken_is_said_to_be():
    table, _ = between_fights()
    table.knock("ada")
    assert "Ada (déjà joué par Ada)" in table.panel.markup.text
    assert "+" in dict(table.panel.fields).values()


def test_phones_that_give_one_name_are_told_apart():
    table = LiveTable(Storage.of(Table(card("A"))))
    first = table.knock("Ada")
    table.phones.append(second := Member("Autre"))
    table.invited(second).type(nom="Ada").press("join-table")
    table.settle()
    assert "Ada et Ada nº 2 veulent" in table.gm.page("campaign").markup.text
    [one, two] = (
        " ".join(e.xpath("string()").split())
        for e in table.panel.markup.select("//*[@role='group'][@class='entry field--wide']")
    )
    assert (one.startswith("Ada joue"), "sans liaison" in one) == (True, False)
    assert (two.startswith("Ada nº 2 joue"), "sans liaison" in two) == (True, True)
    table.accept(second)
    assert "Ada (déjà joué par Ada nº 2)" in table.panel.markup.text
    table.accept(first, "tv")
    assert "Sans liaison : Ada nº 2." in table.gm.page("campaign").markup.text
    labels = (" ".join(each.split()) for each in table.panel.markup.values("aria-label"))
    assert {"Retirer Ada", "Retirer Ada nº 2"} <= {*labels}


def money(member):
    return member.game.trainers["ada"].money


def test_a_pnjs_note_stays_secret_after_a_trade_is_undone():
    scripted = Table(card("A"))
    scripted.enlist(Trainer("rex", "Rex", is_npc=True), card("N", notes="Un espion"), card("M"))
    scripted.enlist(Trainer("bob", "Bob"), card("C"))
    table = LiveTable(Storage.of(scripted))
    ada, bob = table.seat("Ada"), table.seat("Bob")
    hands(table.gm).trade("n", "ada")
    hands(table.settle().gm).undo()
    assert "redo" in table.settle().gm.page("team").buttons
    hands(ada).earn("ada", 1)
    hands(table.settle().gm).trade("n", "bob")
    table.settle()
    assert (bob.game.pokemon["n"].notes, hands(ada).teams["Ada"]) == ("", ["A"])


def test_a_question_that_the_gm_does_not_have_is_put_to_the_player():
    table, ada = between_fights()
    hands(ada).edit("b", notes="Calme")
    hands(table.gm).release("b").earn("ada", 100)
    table.settle()
    [asked] = [each for each in (table.gm, ada) if "Trancher" in each.page("team").markup.text]
    device = hands(asked)
    device.screen.tap("settle-dispute").type(**dict.fromkeys(device.questions, "recu"))
    device.press("import")
    table.settle()
    assert (money(ada), hands(ada).teams) == (112, hands(table.gm).teams)
    assert "Trancher" not in ada.page("team").markup.text


def test_a_phone_says_when_its_team_waits_for_the_gm():
    table, ada = between_fights()
    hands(table.gm).edit("a", notes="Vif")
    hands(ada).edit("a", notes="Calme")
    text = table.settle().phones[0].page("team").markup.text
    assert ("attend que le MJ tranche" in text, "Trancher" in text) == (True, False)


def test_what_is_done_on_the_team_page_waits_for_the_end_of_the_fight():
    table, ada = at_a_duel(own={"wounds": 15})
    assert "Un combat est en cours" in ada.page("team").markup.text
    hands(ada).visit_centre("ada")
    assert (table.settle().gm.game.pokemon["a"].wounds, money(table.gm)) == (15, 12)
    table.gm.page("fight").tap("finish")
    assert (table.settle().gm.game.pokemon["a"].wounds, money(table.gm)) == (0, 7)


def test_the_gm_undoes_a_mistake_under_a_players_change_which_is_not_lost():
    table, ada = between_fights()
    hands(table.gm).earn("ada", 100)
    hands(table.settle().phones[0]).earn("ada", 5)
    hands(table.settle().gm).undo()
    assert "d’Ada reviendra" in table.settle().gm.page("team").markup.text
    hands(table.gm).undo().earn("ada", 10)
    assert (money(table.settle().gm), money(ada)) == (27, 27)
    assert "reviendra" not in table.gm.page("team").markup.text


def test_one_change_undone_on_both_sides_is_undone_once():
    table, ada = between_fights()
    hands(ada).earn("ada", 500)
    hands(table.settle().gm).undo()
    hands(ada).undo()
    assert (money(table.settle().gm), money(ada)) == (12, 12)


def test_a_player_undoes_their_own_change_and_not_the_gms():
    table, ada = between_fights()
    hands(ada).earn("ada", 500)
    hands(table.settle().phones[0]).undo()
    hands(table.settle().gm).earn("ada", -2)
    assert (money(table.settle().gm), "undo" in ada.page("team").buttons) == (10, False)


def test_a_phone_can_leave_whatever_it_was_last_offered():
    _, ada = at_a_duel()
    ada.page("fight").tap("open:online-leaving").tap("leave-table")
    assert (ada.storage.live, hands(ada).teams) == (None, {"Ada": ["A"]})


def test_a_player_whose_trainer_is_removed_is_told_and_can_make_another():
    table, ada = between_fights()
    hands(table.gm).remove_trainer("ada")
    assert "a retiré votre dresseur" in table.settle().phones[0].page("fight").markup.text
    table.panel.press(f"remove-phone:{ada.key}")
    table.accept(ada, "+")
    own = hands(ada)
    own.add_pokemon(own.add_trainer("Zoé"), "Abra")
    assert hands(table.settle().gm).teams == {"Zoé": ["Abra"]}


def test_a_removed_trainer_can_come_back_from_their_phone():
    table, ada = between_fights()
    hands(table.gm).remove_trainer("ada")
    table.settle().panel.press(f"remove-phone:{ada.key}")
    table.accept(ada)
    assert hands(table.gm).teams == {"Ada": ["A", "B"]}


def after_a_gift():
    table, ada = between_fights()
    id = hands(table.gm).add_trainer("Bob")
    bob = table.seat("Bob")
    assert ada.page("team").press("open:trade,b").tap(f"trade:{id}").panel == ""
    assert hands(table.settle().gm).teams == {"Ada": ["A"], "Bob": ["B"]}
    return table, ada, bob


def test_each_side_is_told_what_has_come():
    table, _, bob = after_a_gift()
    assert "Ada a modifié son équipe" in table.gm.page("team").markup.text
    hands(table.gm).earn(bob.table.word.trainer, 30)
    page = table.settle().phones[1].page("team")
    assert "Reçu de la table. B vous rejoint. +30 $." in page.markup.text
    assert "Reçu de la table" not in page.tap("tidings-read").markup.text


@pytest.mark.parametrize("is_granted", [True, False])
def test_undoing_a_trade_is_for_the_gm_to_grant(is_granted):
    table, ada, bob = after_a_gift()
    hands(ada).undo()
    page = table.settle().gm.page("team")
    page.tap("settle-dispute").tap("import") if is_granted else page.tap("refuse-return")
    table.settle()
    teams = {"Ada": ["A", "B"], "Bob": []} if is_granted else {"Ada": ["A"], "Bob": ["B"]}
    assert hands(table.gm).teams == teams
    assert (hands(ada).teams["Ada"], hands(bob).teams["Bob"]) == tuple(teams.values())
    assert "reprendre" not in table.gm.page("team").markup.text


def test_a_phone_that_is_taken_back_gets_its_trainer_again():
    table = LiveTable()
    bob, panel = table.knock("Bob"), table.panel
    panel.press(f"accept-phone:{bob.key}")
    table.settle()
    own = hands(bob)
    own.add_pokemon(id := own.add_trainer("Bobby"), "Abra")
    table.settle()
    panel.press().press(f"remove-phone:{bob.key}").press(f"accept-phone:{bob.key}")
    assert table.gm.table.seats[bob.key].played == id


@pytest.mark.parametrize("is_in_reach", [True, False])
def test_releasing_the_copy_of_a_gift_takes_nothing_from_its_new_trainer(is_in_reach):
    table, ada = between_fights()
    id = hands(table.gm).add_trainer("Bob")
    table.settle()
    ada.page("team").press("open:trade,b").tap(f"trade:{id}")
    if is_in_reach:
        table.settle()
    hands(ada).release("b").edit("a", notes="Calme")
    hands(table.gm).edit("a", notes="Vif")
    gm = hands(table.settle().gm)
    gm.screen.tap("settle-dispute").type(**dict.fromkeys(gm.questions, "ici")).press("import")
    assert hands(table.settle().gm).teams == {"Ada": ["A"], "Bob": ["B"]}


def test_what_a_player_did_before_hearing_of_a_trade_counts_and_nothing_after():
    table, ada = between_fights()
    id = hands(table.gm).add_trainer("Bob")
    hands(table.gm).trade("b", id)
    hands(ada).edit("b", notes="Avant")
    assert table.settle().gm.game.pokemon["b"].notes == "Avant"
    assert "Bob" not in ada.page("team").press(f"show-trainer:{id}").markup.text
    hands(ada).edit("b", notes="Après").earn("ada", 1)
    assert (table.settle().gm.game.pokemon["b"].notes, money(table.gm)) == ("Avant", 13)


def test_a_phone_starts_no_fight_of_its_own():
    _, ada = between_fights()
    page = ada.page("team").press("lure:dresseur=ada").type(espece="Nosferapti").press()
    assert "c’est le MJ qui commence" in page.press("fight-lured").mistakes[0]
    assert (ada.game.fight, page.go_to) == (None, None)


def test_a_capture_that_the_gm_undoes_goes_even_if_it_has_been_renamed():
    table, ada = at_a_duel(wild={"hp": 2})
    attack(ada, de_damage="6")
    table.settle().gm.page("fight").tap("finish")
    table.settle()
    ada.page("fight").tap("take-offer:ball").tap("choose-pick")
    hands(table.settle().phones[0]).edit("w", nom="Bibi")
    for _ in range(2):
        hands(table.settle().gm).undo()
    hands(table.settle().gm).earn("ada", 100)
    assert (money(table.settle().phones[0]), hands(ada).teams) == (112, {"Ada": ["A"]})


def test_the_gm_is_told_of_a_phone_that_has_missed_something():
    table, ada = between_fights()
    table.gm.storage.present.clear()
    assert "pas tout reçu" not in table.panel.markup.text
    hands(table.gm).earn("ada", 100)
    assert "Ada n’a peut-être pas tout reçu" in table.settle(without=[ada]).panel.markup.text


def test_a_fight_begun_on_a_phone_is_shown_until_it_is_finished():
    table = LiveTable()
    page = table.seat("Ada", storage=Storage.of(duel())).page("fight")
    assert "Terminez le combat commencé" in page.markup.text
    assert "Vous êtes à la table" not in page.tap("finish").markup.text
    assert "Vous êtes à la table" in page.tap("show-seat").press().markup.text


def test_a_second_team_of_the_phones_stays_in_sight():
    table, ada = between_fights()
    own = hands(ada)
    own.add_pokemon(id := own.add_trainer("Zoé"), "Abra")
    own.trade("b", id)
    text = table.settle().phones[0].page("team").press(f"show-trainer:{id}").markup.text
    assert ("Abra" in text, "n’est pas à la table" in text) == (True, True)


def test_a_seated_trainer_is_not_deleted_from_the_phone():
    _, ada = between_fights()
    page = ada.page("team").press("open:trainer,ada").tap("remove-trainer")
    assert "quittez-la" in page.mistakes[0]
    assert "ada" in ada.game.trainers


def test_a_player_whose_trainer_becomes_a_pnj_is_told():
    table, _ = between_fights()
    hands(table.gm).edit_trainer("ada", role="pnj")
    text = table.settle().phones[0].page("fight").markup.text
    assert ("a retiré votre dresseur" in text, "Créez votre" in text) == (True, False)


def test_a_seated_trainers_creation_is_not_undone():
    table = LiveTable()
    page = table.seat("Bob").page("team").tap("begin").type(nom="Bob")
    page.tap("starter:Salamèche").through_the_steps()
    table.settle()
    assert "quittez-la" in page.press().press("undo").mistakes[0]


def test_a_trade_with_a_pnj_named_on_a_phone_adds_nobody_to_the_party():
    table, ada = between_fights()
    ada.page("team").press("open:trade,b").type(avec="Vieux pêcheur", pnj="1").press("trade:")
    game = table.settle().gm.game
    assert game.trainers[game.pokemon["b"].owner].is_npc


def test_a_reward_that_is_undone_is_told_in_full():
    table, ada = between_fights()
    reward = table.gm.page("campaign").press("reward:").type(badge="Roche")
    reward.tap("gift").tap("give")
    table.settle()
    ada.page("team").press("tidings-read")
    table.gm.page("campaign").press("undo")
    table.settle()
    assert "−1. Roche vous est retiré." in ada.page("team").markup.text


def test_a_phone_that_has_been_replaced_is_not_missed():
    table, ada = between_fights()
    table.gm.storage.present.remove(ada.key)
    assert "Sans liaison" in table.gm.page("campaign").markup.text
    table.seat("Ada bis", "ada")
    assert "Sans liaison" not in table.gm.page("campaign").markup.text


def healed_catch():
    """Ada has caught W and taken it to the Centre, and the GM has undone both."""
    party = duel(wild={"hp": 2})
    party.enlist(Trainer("bob", "Bob"), card("B"))
    table = LiveTable(Storage.of(party))
    ada = table.seat("Ada", "ada")
    attack(ada, de_damage="6")
    table.settle().gm.page("fight").tap("finish")
    table.settle()
    ada.page("fight").tap("take-offer:ball").tap("choose-pick")
    hands(table.settle().phones[0]).visit_centre("ada")
    for _ in range(2):
        hands(table.settle().gm).undo()
    return table.settle(), ada


def test_what_the_gm_has_undone_stays_aside_until_they_act():
    table, _ = healed_catch()
    assert "w" in hands(table.gm).redo().game.pokemon


def test_a_pokemon_that_is_caught_again_has_nothing_of_its_undone_capture():
    table, ada = healed_catch()
    table.gm.page("fight").tap("capture:w,bob")
    hands(table.settle().gm).trade("w", "ada")
    table.settle()
    assert [each.game.pokemon["w"].wounds for each in (table.gm, ada)] == [2, 2]


def test_unread_news_does_not_contradict_itself():
    unread = [Tiding("item", "Ball", -1), Tiding("came", "Abo"), Tiding("money", change=5)]
    fresh = [Tiding("item", "Ball", 1), Tiding("left", "Abo"), Tiding("money", change=2)]
    assert news.added(unread, fresh) == [Tiding("left", "Abo"), Tiding("money", change=7)]


def test_the_adventure_does_not_take_the_gm_away_from_an_open_table():
    page = LiveTable().gm.page("campaign").press(fragment="aventure=1")
    assert (page.effect(effects.OpenCampaign), "Fermez d’abord" in page.mistakes[0]) == (None, True)


def undone_trade():
    """Bob has given B to Ada, and the GM has undone it."""
    party = Table(card("A"))
    party.enlist(Trainer("bob", "Bob"), card("B"), card("C"))
    table = LiveTable(Storage.of(party))
    ada, bob = table.seat("Ada", "ada"), table.seat("Bob", "bob")
    bob.page("team").press("open:trade,b").press("trade:ada")
    hands(table.settle().gm).undo()
    return table.settle(), ada, bob


def test_the_taker_of_a_trade_that_is_set_aside_claims_nothing():
    table, _, _ = undone_trade()
    assert "reprendre" not in table.gm.page("team").markup.text
    hands(table.gm).earn("ada", 1)
    assert hands(table.settle().gm).teams == {"Ada": ["A", "B"], "Bob": ["C"]}


def test_a_taker_who_is_refused_is_told_where_the_pokemon_is():
    table, ada, bob = undone_trade()
    hands(table.gm).earn("ada", 1)
    table.settle(without=[bob]).gm.page("team").tap("refuse-return")
    table.settle()
    assert [hands(each).game.pokemon["b"].owner for each in (table.gm, ada, bob)] == ["bob"] * 3


def setting_up(own="AB", other="CD"):
    party = Table(*map(card, own))
    party.enlist(Trainer("bob", "Bob"), *map(card, other))
    party.enlist(Trainer("max", "Max", is_npc=True))
    table = LiveTable(Storage.of(party))
    ada, bob = table.seat("Ada"), table.seat("Bob")
    table.gm.page("fight").tap("new-fight").tap("send-party").press("wild:Abra")
    return table.settle(), ada, bob


def leads(table):
    """Each with its trainer."""
    on_side = (each for each in Scene(table.gm.game).combatants() if each.side == "PJ")
    return [(each.pokemon.owner, each.name) for each in on_side]


@pytest.mark.parametrize("is_by_gm", [False, True])
@pytest.mark.parametrize(
    "part",
    [
        lambda device: device.trade("a", "bob"),
        lambda device: device.release("a"),
        lambda device: device.press("box:a"),
    ],
    ids=["traded", "released", "boxed"],
)
def test_a_lead_that_leaves_its_team_in_the_set_up_gives_way_to_the_next(part, is_by_gm):
    table, ada, _ = setting_up()
    part(hands(table.gm if is_by_gm else ada))
    assert leads(table.settle()) == [("ada", "B"), ("bob", "C")]
    assert "initiative" in [each.kind for each in ada.offers]


def test_a_lead_that_is_traded_to_a_pnj_hands_on_its_zone_and_its_die():
    table, ada, _ = setting_up()
    ada.page("fight").tap("take-offer:place")
    table.settle()
    ada.page("fight").tap("take-offer:initiative")
    before = table.settle().gm.game.fight.fighters[0]
    hands(table.gm).trade("a", "max")
    assert (before.zone, bool(before.die)) == ("arriere", True)
    assert table.gm.game.fight.fighters[0] == replace(before, id="b")
    assert leads(table) == [("ada", "B"), ("bob", "C")]


def test_two_players_who_swap_their_only_pokemon_in_the_set_up_both_fight():
    table, ada, bob = setting_up("A", "C")
    hands(ada).trade("a", "bob")
    table.settle()
    hands(bob).trade("c", "ada")
    assert sorted(leads(table.settle())) == [("ada", "C"), ("bob", "A")]
