"""Two or three devices that send each other links and files, through their screens."""

from dataclasses import replace
from random import Random

import pytest

from calculators.data import pokedex
from calculators.play import campaign, notebook
from calculators.play.model import Page, Preparation, Route, Trainer
from calculators.play.team import bag, species
from tests.play.devices import AskedError, Device
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, link_of
from tests.play.table import Table, card
from tests.play.test_saves import LINK, SAVES


def wild(name, id, **more):
    return replace(species.wild(pokedex.index().find(name), Random(1)), id=id, **more)


@pytest.fixture
def player():
    table = Table(wild("Magicarpe", "fish"), card("B", hp=40, friendship=3), card("C"))
    table.do(bag.earn, "ada", 88)
    table.do(bag.stock, "ada", "Potion", 5)
    return Device.of(table)


@pytest.fixture
def gm(player):
    return Device().receive(player.send("ada"))


def exchange(player, gm):
    gm.receive(player.send("ada"))
    player.receive(gm.send("ada"))
    ours, theirs = (each.game.team("ada") for each in (player, gm))
    assert (ours, player.game.trainers["ada"]) == (theirs, gm.game.trainers["ada"])
    return player.game


def purse(game):
    return game.trainers["ada"].money, game.trainers["ada"].bag["Potion"]


def test_the_whole_long_campaign_reaches_an_empty_phone():
    gm = Device(LONG_CAMPAIGN.read_text(encoding="utf-8"))
    players = [each for each in gm.game.trainers if not each.is_npc]
    game = Device().receive(gm.send()).game
    assert (list(game.trainers), len(game.pokemon)) == (players, 40)
    assert all(game.team(each.id) == gm.game.team(each.id) for each in players)
    assert (list(game.preparations), list(game.routes)) == ([], [])


def test_a_new_pokemon_and_an_evolution_both_arrive_whole(player, gm):
    gm.add_pokemon("ada", "Abra")
    gm.evolve("fish", "Léviator")
    link = gm.send()
    assert "Reçoit Abra." in player.preview(link).markup.text
    assert player.receive(link).game.team("ada") == gm.game.team("ada")
    assert "Vous avez déjà tout cela" in player.preview(link).markup.text


def test_what_each_side_spends_counts_once(player, gm):
    for each in (player, gm):
        each.earn("ada", -10).stock("ada", "Potion", -1)
    link = gm.send("ada")
    assert (
        "90 $ → 80 $ En comptant ce qui a été fait ici. Potion : 4 → 3"
        in player.preview(link).markup.text
    )
    assert purse(player.receive(link).receive(link).game) == (80, 3)
    assert purse(exchange(player, gm)) == (80, 3)


def test_a_payment_and_a_gift_add_up(player, gm):
    player.earn("ada", -30)
    gm.earn("ada", 50)
    assert purse(exchange(player, gm)) == (120, 5)


def test_a_sum_typed_on_the_card_is_a_gain_too(player, gm):
    player.edit_trainer("ada", argent="70")
    gm.edit_trainer("ada", argent="150")
    assert purse(exchange(player, gm)) == (120, 5)


def test_the_last_potions_spent_twice_leave_no_hidden_debt(player, gm):
    player.stock("ada", "Potion", -5)
    assert (
        "Potion : Ada en a dépensé plus"
        in player.preview(gm.stock("ada", "Potion", -2).send()).markup.text
    )
    assert purse(exchange(player, gm)) == (100, 0)
    for each in (player, gm):
        each.stock("ada", "Potion", 1)
    assert purse(exchange(player, gm)) == (100, 2)


def test_a_spending_that_is_undone_after_it_was_sent_is_given_back(player, gm):
    gm.receive(player.earn("ada", -30).send("ada"))
    assert purse(exchange(player.undo(), gm)) == (100, 5)


def test_a_trade_brings_its_friendship_and_the_name_of_the_other_trainer(player, gm):
    player.trade("b", player.add_trainer("Bob"))
    gm.receive(player.send("ada"))
    assert gm.teams == {"Ada": ["Magicarpe", "C"], "Bob": ["B"]}
    assert gm.game.pokemon["b"].friendship == 2


def test_a_catch_that_is_traded_before_any_exchange_arrives(player, gm):
    player.trade(player.add_pokemon("ada", "Abra"), player.add_trainer("Bob"))
    assert gm.receive(player.send("ada")).teams["Bob"] == ["Abra"]


def test_a_trade_to_a_name_typed_in_reaches_the_trainer_of_that_name(player, gm):
    bob = Device()
    id = bob.add_trainer("Bob")
    gm.receive(bob.send(id))
    typed = player.add_trainer("bob")
    for traded in "bc":
        link = player.trade(traded, typed).send("ada")
        assert ("Est-ce bien Bob" in gm.preview(link).markup.text) == (traded == "b")
        gm.receive(link).receive(link)
    assert gm.teams == {"Ada": ["Magicarpe"], "Bob": ["B", "C"]}
    assert bob.receive(gm.send()).teams["Bob"] == ["B", "C"]
    player.trade("fish", typed).receive(gm.send("ada"))
    assert [each.id for each in player.game.trainers] == ["ada", id]
    assert gm.receive(player.send("ada")).teams == player.teams
    assert (gm.teams["Ada"], sorted(gm.teams["Bob"])) == ([], ["B", "C", "Magicarpe"])


@pytest.mark.parametrize("sent", ["ada", "typed"])
def test_a_pokemon_is_traded_back_to_a_name_typed_in(player, gm, sent):
    id = gm.add_trainer("Bob")
    kadabra = gm.add_pokemon(id, "Kadabra")
    bob = Device().receive(gm.send(id))
    typed = player.receive(gm.trade(kadabra, "ada").send("ada")).add_trainer("Bob")
    link = player.trade(kadabra, typed).send(typed if sent == "typed" else sent)
    for device in (gm.receive(link), bob.receive(link), bob.receive(gm.send(id))):
        assert [each.id for each in device.game.trainers if each.name == "Bob"] == [id]
        assert device.teams["Bob"] == ["Kadabra"]


def test_a_name_typed_in_may_reach_the_gm_before_its_trainer(player, gm):
    gm.receive(player.trade("b", player.add_trainer("Bob")).send("ada"))
    bob = Device()
    bob.add_pokemon(id := bob.add_trainer("Bob"), "Abra")
    gm.receive(bob.send(id))
    assert [each.id for each in gm.game.trainers] == ["ada", id]
    assert sorted(bob.receive(gm.send()).teams["Bob"]) == ["Abra", "B"]


def test_a_trade_that_the_gm_recorded_too_asks_nothing(player, gm):
    id = gm.add_trainer("Bob")
    link = player.trade("b", player.add_trainer("Bob")).send("ada")
    gm.trade("b", id).receive(link)
    assert [each.id for each in exchange(player, gm).trainers] == ["ada", id]
    assert list(gm.remove_trainer(id).receive(link).receive(player.send("ada")).teams) == ["Ada"]


@pytest.mark.parametrize(("here", "there"), [("Bob", "Zoé"), ("Zoé", "Bob")])
def test_two_trades_of_one_pokemon_to_different_names_are_asked_about(player, gm, here, there):
    link = player.trade("b", player.add_trainer(there)).send("ada")
    gm.trade("b", gm.add_trainer(here))
    with pytest.raises(AskedError, match=f"Ici : {here} Reçu : {there}"):
        gm.receive(link)


def test_a_phones_own_trainer_is_never_taken_for_a_name_typed_in(player, gm):
    phone = Device()
    own = phone.add_trainer("Bob")
    phone.edit_trainer(own, moi="1")
    phone.receive(player.trade("b", player.add_trainer("Bob")).send("b"))
    other = gm.add_trainer("Bob")
    phone.receive(gm.earn(other, 5).send(other))
    assert [each.id for each in phone.game.team(own)] == ["b"]


def test_a_real_trainer_is_never_folded_into_a_name_typed_in(player, gm):
    id = gm.add_trainer("Bob")
    gm.earn(id, 9).trade("c", id)
    player.trade("b", player.add_trainer("Bob")).receive(gm.send("ada"))
    assert player.teams == {"Ada": ["Magicarpe"], "Bob": ["B", "C"]}
    gm.receive(player.send("ada"))
    assert [(each.id, each.money) for each in gm.game.trainers] == [("ada", 100), (id, 9)]
    assert player.receive(gm.send("ada")).game.pokemon == gm.game.pokemon


def test_two_names_typed_in_and_folded_into_each_other_keep_their_pokemon(player, gm):
    links = [
        each.trade(id, each.add_trainer("Bob")).send("ada")
        for each, id in [(player, "b"), (gm, "c")]
    ]
    player.receive(links[1])
    gm.receive(links[0])
    for _ in range(2):
        exchange(player, gm)
    assert (player.game.pokemon, len(gm.game.pokemon)) == (gm.game.pokemon, 3)


def test_a_trade_to_a_trainer_removed_before_it_was_sent_is_no_release(player, gm):
    bob = gm.add_trainer("Bob")
    player.receive(gm.send(bob)).trade("b", bob).remove_trainer(bob)
    assert gm.receive(player.send("ada")).teams["Bob"] == ["B"]


def test_a_catch_traded_to_a_trainer_deleted_here_brings_them_back(player, gm):
    bob = gm.add_trainer("Bob")
    player.receive(gm.send(bob)).trade(player.add_pokemon("ada", "Abra"), bob)
    assert gm.remove_trainer(bob).receive(player.send("ada")).teams["Bob"] == ["Abra"]


def test_a_pokemon_leaves_a_trainer_who_is_then_deleted(player, gm):
    bob = gm.add_trainer("Bob")
    abra = gm.add_pokemon(bob, "Abra")
    player.receive(gm.export()).receive(
        gm.trade(abra, "ada").remove_trainer(bob).export(), player_deleted="recu"
    )
    assert player.teams == {"Ada": ["Magicarpe", "B", "C", "Abra"]}


def test_a_phone_with_one_trainer_trades_by_name_then_shows_what_to_send(player):
    bob = Device()
    bob.add_trainer("Bob")
    assert player.press("open:trade,b").tap("trade:").mistakes
    assert bob.receive(link_of(player.screen.type(avec="Bob").tap("trade:"))).teams == {
        "Bob": ["B"]
    }
    player.press("close").press("open:trade,c").type(avec=" bob").press("trade:")
    assert player.teams == {"Ada": ["Magicarpe"], "Bob": ["B", "C"]}
    player.press("close")
    assert list(player.undo().undo().teams) == ["Ada"]


def test_a_player_is_shown_what_to_send_after_each_trade_and_the_gm_is_not(player, gm):
    player.edit_trainer("ada", moi="1")
    for device, panel in [(player, "share"), (gm, "")]:
        bob = device.add_trainer("Bob")
        assert device.press("open:trade,b").tap(f"trade:{bob}").panel == panel


def test_a_namesake_may_be_someone_else(player, gm):
    gm.add_trainer("Bob")
    typed = player.add_trainer("Bob")
    gm.receive(player.trade("b", typed).send("ada"), namesake="ici")
    assert (len(gm.game.trainers), gm.game.pokemon["b"].owner) == (3, typed)


def test_tidying_another_trainer_off_a_phone_releases_nobody(player, gm):
    bob = gm.add_trainer("Bob")
    player.receive(gm.trade("b", bob).send("ada")).remove_trainer(bob)
    assert gm.receive(player.send("ada")).teams == {"Ada": ["Magicarpe", "C"], "Bob": ["B"]}
    assert list(player.receive(gm.edit("b", notes="À Bob").send("ada")).teams) == ["Ada"]
    assert player.receive(gm.trade("c", bob).send("ada")).teams["Bob"] == ["B", "C"]


def test_a_trade_that_is_undone_after_it_was_sent_leaves_the_other_phone(player, gm):
    id = gm.add_trainer("Bob")
    bob = Device().receive(gm.trade("b", id).send(id))
    assert bob.receive(gm.undo().send(id)).teams["Bob"] == []


@pytest.mark.parametrize("is_first", [True, False])
def test_a_knock_out_stands_through_an_evolution(player, gm, is_first):
    gm.edit("fish", pv=0)
    player.evolve("fish", "Léviator")
    if is_first:
        player.receive(gm.send("ada"))
    fish = exchange(player, gm).pokemon["fish"]
    assert (fish.species, fish.wounds) == ("Léviator", fish.figures.hp)
    assert exchange(player.visit_centre("ada"), gm).pokemon["fish"].wounds == 0


def test_a_revival_stands_through_an_evolution(player, gm):
    exchange(player.edit("fish", pv=0), gm)
    player.evolve("fish", "Léviator")
    fish = exchange(player, gm.edit("fish", pv=4)).pokemon["fish"]
    assert (fish.species, fish.wounds) == ("Léviator", 6)


@pytest.mark.parametrize(
    ("on_the_phone", "at_the_table", "left"),
    [(40, 23, 33), (35, 34, 35), (40, 40, 40), (20, 20, 20), (40, 0, 0), (0, 40, 0)],
)
def test_one_healing_or_one_blow_counts_once(player, gm, on_the_phone, at_the_table, left):
    exchange(player.edit("b", pv=30), gm)
    game = exchange(player.edit("b", pv=on_the_phone), gm.edit("b", pv=at_the_table))
    assert game.pokemon["b"].wounds == 40 - left


@pytest.mark.parametrize(("before", "after"), [(10, 15), (10, 5), (0, 0), (10, 40)])
@pytest.mark.parametrize("has_heard", [False, True])
def test_a_centre_paid_on_both_sides_heals_no_later_wound(player, gm, before, after, has_heard):
    exchange(player, gm.edit("b", pv=before))
    for each in (player, gm):
        each.visit_centre("ada")
    if has_heard:
        player.receive(gm.send())
    assert exchange(player, gm.edit("b", pv=after)).pokemon["b"].wounds == 40 - after


@pytest.mark.parametrize("is_healed_there_too", [True, False])
def test_a_phone_that_heals_and_then_only_receives_follows_the_gm(player, gm, is_healed_there_too):
    player.receive(gm.edit("b", pv=30).send()).visit_centre("ada")
    if is_healed_there_too:
        gm.visit_centre("ada")
    for left in (20, 15, 0, 10, 40, 33):
        wounds = player.receive(gm.edit("b", pv=left).send()).game.pokemon["b"].wounds
        # Until the GM has healed them too, the first ten are healed on the phone alone.
        assert wounds == 40 - left - 10 * (left in (20, 15) and not is_healed_there_too)
    assert exchange(player, gm).pokemon["b"].wounds == 7


@pytest.mark.parametrize("revived", [20, 40])
def test_a_second_knock_out_stands_though_both_sides_revived_it(player, gm, revived):
    player.receive(gm.edit("b", pv=0).send()).edit("b", pv=revived)
    assert exchange(player, gm.edit("b", pv=20).edit("b", pv=0)).pokemon["b"].wounds == 40


def test_a_blow_noted_on_both_sides_is_healed_by_either(player, gm):
    player.edit("b", pv=30).receive(gm.edit("b", pv=30).send())
    assert player.receive(gm.edit("b", pv=25).send()).game.pokemon["b"].wounds == 15
    assert exchange(player, gm.visit_centre("ada")).pokemon["b"].wounds == 0


@pytest.mark.parametrize(("there", "left"), [(30, 30), (20, 20)])
def test_a_blow_settled_on_both_sides_at_once_is_not_healed_twice(player, gm, there, left):
    links = player.edit("b", pv=30).send("ada"), gm.edit("b", pv=there).send("ada")
    gm.receive(links[0], "ici").receive(player.receive(links[1], "ici").send("ada"), "ici")
    assert exchange(player, gm).pokemon["b"].wounds == 40 - left


@pytest.mark.parametrize("first", [10, 2])
def test_a_revival_holds_on_a_phone_that_had_healed_the_first_wounds(player, gm, first):
    player.receive(gm.edit("b", pv=first).send()).visit_centre("ada")
    for left in (0, 20, 15, 40):
        assert player.receive(gm.edit("b", pv=left).send()).game.pokemon["b"].wounds == 40 - left


def test_a_blow_undone_after_it_was_sent_is_taken_back(player, gm):
    player.receive(gm.edit("b", pv=10).send()).visit_centre("ada")
    player.receive(gm.edit("b", pv=2).send())
    assert player.receive(gm.undo().send()).game.pokemon["b"].wounds == 0


def test_an_undo_hides_no_later_knock_out(player, gm):
    player.receive(gm.edit("b", pv=0).send()).receive(gm.undo().send())
    player.receive(gm.edit("b", pv=0).send()).visit_centre("ada")
    gm.visit_centre("ada").send()
    player.receive(gm.undo().send("c"))
    assert exchange(player, gm.visit_centre("ada").edit("b", pv=0)).pokemon["b"].wounds == 40


def test_a_potion_for_old_wounds_heals_no_new_one(player, gm):
    exchange(player, gm.edit("b", pv=10))
    game = exchange(player.edit("b", pv=20), gm.visit_centre("ada").edit("b", pv=33))
    assert game.pokemon["b"].wounds == 7


@pytest.mark.parametrize("has_heard", [False, True])
def test_the_centre_heals_all_of_a_knock_out_that_crossed_an_evolution(player, gm, has_heard):
    gm.edit("fish", pv=0)
    if has_heard:
        player.receive(gm.send()).evolve("fish", "Léviator")
    else:
        player.evolve("fish", "Léviator").receive(gm.send())
    assert exchange(player, gm.visit_centre("ada")).pokemon["fish"].wounds == 0


def test_two_prices_or_two_amounts_for_one_item_are_no_dispute(player, gm):
    for device, price in [(player, "8"), (gm, "20")]:
        device.press("open:bag,ada").type(article="Potion", prix=price).tap("buy").press("close")
    assert exchange(player, gm).items["Potion"].price == 20
    exchange(player, gm.edit("b", pv=1))
    for device, amount in [(player, "12"), (gm, "5")]:
        device.press("open:care,b").type(objet="Potion", montant=amount).tap("care-item")
    assert exchange(player, gm).items["Potion"].amount == 12


def test_a_catch_noted_on_both_devices_is_pointed_out(player, gm):
    warning = "Chaque appareil a ajouté son propre Abra"
    gm.add_pokemon("ada", "Abra")
    assert warning not in player.preview(gm.send()).markup.text
    player.press("close")
    player.add_pokemon("ada", "Abra")
    assert warning in player.preview(gm.send()).markup.text


def test_a_reception_stops_waiting_once_a_later_one_has_brought_all_of_it(player, gm):
    player.preview(gm.earn("ada", 5).send())
    assert "réception en attente" in player.press("close").markup.text
    player.receive(gm.earn("ada", 5).send())
    assert "réception en attente" not in player.press().markup.text


def test_a_cure_and_a_new_status_both_count(player, gm):
    exchange(player.edit("b", autre_statut="Paralysie"), gm)
    player.visit_centre("ada")
    game = exchange(player, gm.edit("b", autre_statut="Brûlure"))
    assert [each.name for each in game.pokemon["b"].statuses] == ["Brûlure"]


def test_badges_won_apart_are_all_kept(player, gm):
    player.edit_trainer("ada", badges="Roche, Cascade")
    gm.edit_trainer("ada", badges="Foudre, Roche").receive(player.send("ada"))
    assert gm.game.trainers["ada"].badges == ["Foudre", "Roche", "Cascade"]


@pytest.mark.parametrize(("rolled", "level"), [(4, 2), (2, 1), (0, 0)])
def test_a_trade_comes_after_a_friendship_roll_made_elsewhere(player, gm, rolled, level):
    gm.edit("b", amitie=rolled)
    player.trade("b", player.add_trainer("Bob"))
    assert exchange(player, gm).pokemon["b"].friendship == level


def test_an_evolution_comes_after_a_friendship_roll_and_keeps_a_nickname(player, gm):
    exchange(player.edit("fish", amitie=4), gm)
    gm.edit("fish", amitie=1, nom="Bulle")
    link = player.evolve("fish", "Léviator").send("ada")
    player.receive(gm.send("ada"))
    fish = exchange(player, gm.receive(link)).pokemon["fish"]
    assert (fish.name, fish.species, fish.friendship) == ("Bulle", "Léviator", 1)


def test_two_evolutions_are_one_question(player, gm):
    eevee = player.add_pokemon("ada", "Évoli")
    exchange(player, gm)
    link = gm.evolve(eevee, "Aquali").send("ada")
    player.evolve(eevee, "Voltali").preview(link)
    assert len(player.questions) == 1
    assert player.receive(link, "recu").game.pokemon[eevee] == gm.game.pokemon[eevee]


def test_an_item_of_the_tables_own_comes_with_its_kind_amount_and_price(player, gm):
    typed = {"nom_objet": "Lait", "genre": "soin", "prix": "7"}
    gm.press("open:bag,ada").type(article="nouvel objet").press().type(**typed).tap("buy")
    gm.press("close")
    gm.edit("b", pv=10).press("open:care,b").type(objet="Lait", montant="9").tap("care-item")
    player.receive(gm.stock("ada", "Lait", 1).send())
    player.press("open:care,b").type(objet="Lait").tap("care-item")
    assert (player.game.items, player.game.pokemon["b"].wounds) == (gm.game.items, 12)


@pytest.mark.parametrize(
    ("field", "here", "there", "words"),
    [
        ("pv", 10, 20, "B · PV Ici : 10 Reçu : 20"),
        ("amitie", 5, 1, "B · Amitié Ici : 5 Reçu : 1"),
        ("notes", "Calme", "Vif", "B · Notes Ici : Calme Reçu : Vif"),
        ("nom", "Un", "Deux", "Un · Nom Ici : Un Reçu : Deux"),
    ],
)
@pytest.mark.parametrize("answer", ["ici", "recu"])
def test_two_values_for_one_thing_are_asked_about_once(
    player, gm, field, here, there, words, answer
):
    player.edit("b", **{field: here})
    link = gm.edit("b", **{field: there}).send("ada")
    kept = (player if answer == "ici" else gm).game.pokemon["b"]
    text = player.preview(link).tap("import").markup.text
    assert words in text
    assert "choisissez celle qui reste" in text
    player.receive(link, answer).receive(link)
    assert exchange(player, gm).pokemon["b"] == kept


def test_an_answer_holds_against_the_other_answer_given_elsewhere(player, gm):
    mine, theirs = player.edit("b", notes="Un").send("ada"), gm.edit("b", notes="Deux").send("ada")
    player.receive(theirs, "ici")
    gm.receive(mine, "ici")
    with pytest.raises(AskedError):
        gm.receive(player.send("ada"))


def test_an_older_link_says_so_and_changes_nothing_unless_asked(player, gm):
    old = player.send("ada")
    gm.receive(player.edit("b", pv=10, notes="Vif").earn("ada", 5).send("ada"))
    now = gm.game
    assert "plus anciennes" in gm.preview(old).markup.text
    assert gm.receive(old).game == now
    game = exchange(player, gm.receive(old, older="recu"))
    assert (game.pokemon["b"].wounds, game.pokemon["b"].notes, purse(game)) == (0, "", (100, 5))


def test_a_backup_gives_a_pokemon_back_to_its_trainer_if_they_are_still_here(player):
    bob = player.add_trainer("Bob")
    backup = player.trade("b", bob).export()
    assert player.trade("b", "ada").receive(backup, older="recu").teams["Bob"] == ["B"]
    player.trade("b", "ada").remove_trainer(bob).receive(backup, older="recu")
    assert "B" in player.teams["Ada"]


def test_a_backup_brings_back_a_figure_that_does_not_add_up(player, gm):
    backup = gm.export()
    exchange(player.edit("b", amitie=5), gm)
    assert exchange(player, gm.receive(backup, older="recu")).pokemon["b"].friendship == 3


def test_two_devices_go_back_to_one_backup(player, gm):
    backup = gm.export()
    exchange(player, gm.earn("ada", 50))
    for each in (player, gm):
        each.receive(backup, older="recu")
    assert purse(exchange(player, gm)) == (100, 5)


def test_going_back_to_a_backup_is_undone_everywhere(player, gm):
    backup = gm.export()
    player.receive(
        gm.earn("ada", 50).release("c").receive(backup, older="recu", deleted_here="recu").send()
    )
    game = exchange(player, gm.undo())
    assert (purse(game), "c" in game.pokemon) == ((150, 5), False)


def test_one_pokemon_brings_nothing_else(player, gm):
    player.earn("ada", 5).edit("b", pv=3).edit("c", pv=3)
    game = gm.receive(player.send("b")).game
    assert (purse(game), game.pokemon["b"].wounds, game.pokemon["c"].wounds) == ((100, 5), 37, 0)


def test_a_team_that_follows_one_of_its_pokemon_asks_nothing(player):
    gm = Device().receive(player.send("b"))
    player.receive(gm.send("ada"))
    assert (purse(exchange(player, gm)), gm.teams) == ((100, 5), {"Ada": ["Magicarpe", "B", "C"]})


def test_each_phone_takes_its_own_team_from_the_tables_code(player, gm):
    bob = Device()
    bob.press("begin:").type(nom="Bob").tap("starter:Carapuce")
    bob.screen.tap("next-step").tap("next-step").tap("next-step").tap("save-steps").press("close")
    link = gm.receive(bob.send(bob.game.own)).send()
    assert list(player.receive(link).teams) == ["Ada"]
    bob.receive(player.send("b"))
    assert bob.receive(link).teams == {"Bob": ["Carapuce"], "Ada": ["B"]}
    bob.preview(link).type(pour="ada").tap("import")
    assert bob.teams["Ada"] == ["Magicarpe", "B", "C"]


def test_a_released_pokemon_leaves_everywhere_and_a_late_link_leaves_it_gone(player, gm):
    late = gm.edit("c", pv=3).send("ada")
    link = player.release("c").send("ada")
    assert "Supprimé sur l’autre appareil C" in gm.preview(link).markup.text
    assert gm.receive(link).teams == player.receive(late).teams == {"Ada": ["Magicarpe", "B"]}


def test_an_undone_release_comes_back_everywhere(player, gm):
    assert "c" not in gm.receive(player.release("c").send("ada")).game.pokemon
    assert "c" in exchange(player.undo(), gm).pokemon


def test_a_release_can_be_declined(player, gm):
    gm.receive(player.release("c").send("ada"), deleted_there="ici")
    assert "c" in exchange(player, gm).pokemon


@pytest.fixture
def prepared(player):
    table = Table(card("A"), card("B"))
    table.enlist(Trainer("rival", "Rival", is_npc=True), card("R"))
    table.do(campaign.save_preparation, Preparation("pont", "Le pont", wild=[card("W")]))
    table.do(campaign.save_route, Route("nord", "Nord", ["Abra"]))
    table.do(campaign.set_behaviour, "Abra", [1, 0, -1])
    table.do(campaign.name_campaign, "Kanto")
    return Device.of(table)


def test_a_deleted_npc_stays_gone(prepared):
    other = Device().receive(prepared.export())
    assert other.game == prepared.game
    prepared.remove_trainer("rival").receive(other.export())
    text = other.preview(prepared.export()).markup.text
    assert "Avec leur dresseur partent aussi : R." in text
    other.receive(prepared.export())
    assert list(prepared.receive(other.export()).teams) == list(other.teams) == ["Ada"]


def test_a_player_whom_another_has_tidied_off_their_phone_stays(player, gm):
    bob = gm.add_trainer("Bob")
    gm.add_pokemon(bob, "Abra")
    player.receive(gm.send(bob)).remove_trainer(bob)
    assert gm.receive(player.export()).teams["Bob"] == ["Abra"]


def test_a_phone_takes_the_teams_that_it_has_and_not_those_that_it_only_names(player, gm):
    bob, cleo, _ = (gm.add_trainer(name) for name in ("Bob", "Cléo", "Dan"))
    for id in (bob, cleo):
        gm.add_pokemon(id, "Abra")
    player.receive(gm.trade("b", bob).send()).receive(gm.send(cleo)).receive(gm.send())
    assert player.teams == {"Ada": ["Magicarpe", "C"], "Bob": ["B"], "Cléo": ["Abra"]}
    player.preview(gm.send()).type(pour="toutes").tap("import")
    assert player.teams == gm.teams


def test_a_backup_offers_all_that_was_deleted_since(prepared):
    backup, game = prepared.export(), prepared.game
    prepared.remove_trainer("rival").release("a")
    campaign = Screen("campaign", prepared.storage)
    campaign.tap("visit:scene,pont").tap("remove-preparation")
    campaign.tap("route:nord").tap("remove-route")
    text = prepared.preview(backup).markup.text.partition("Supprimé ici")[2]
    assert all(name in text for name in ("Rival", " A ", "Scène « Le pont »", "Route « Nord »"))
    assert prepared.receive(backup, deleted_here="recu").game == game


def test_an_undone_behaviour_and_item_go_elsewhere_too(prepared):
    other = Device().receive(prepared.export())
    prepared.press('behaviour:["Onix", [1, 1, 0]]')
    typed = {"article": "nouvel objet", "nom_objet": "Lait", "genre": "soin"}
    prepared.press("open:bag,ada").type(**typed).press("add-item").press("close")
    assert other.receive(prepared.export()).game == prepared.game
    game = other.receive(prepared.undo().undo().export()).game
    assert (list(game.behaviours), game.items) == (["Abra"], {})


@pytest.mark.parametrize("answer", ["ici", "recu"])
def test_an_evolution_outlives_a_release_and_a_trade_made_elsewhere(player, gm, answer):
    bob = Device().receive(player.send("ada"))
    player.evolve("fish", "Léviator")
    release = gm.release("fish").send("ada")
    assert "Léviator : modification ici, suppression là-bas" in player.preview(release).markup.text
    player.receive(release, answer).receive(release)
    assert ("fish" in player.game.pokemon) == (answer == "ici")
    player.receive(bob.trade("fish", bob.add_trainer("Bob")).send("ada"), deleted_here="recu")
    assert player.teams["Bob"] == ["Léviator"]


def test_two_edits_of_a_released_pokemon_are_asked_about_if_it_is_kept(player, gm):
    gm.edit("b", notes="MJ").send()
    gm.release("b").receive(player.edit("b", notes="Joueur").send("ada"))
    player.receive(gm.send("ada"), "ici")
    with pytest.raises(AskedError, match="Ici : MJ Reçu : Joueur"):
        gm.receive(player.send("ada"))


def test_a_trainer_is_not_deleted_unasked_with_a_catch_that_the_other_never_saw(player, gm):
    player.add_pokemon("ada", "Abra")
    with pytest.raises(AskedError, match="Ada : modification ici, suppression là-bas"):
        player.receive(gm.remove_trainer("ada").export())


def test_receiving_deleting_and_exporting_are_undone_exactly(player, gm):
    game = gm.game
    gm.remove_trainer("ada").press("open:backup").press("close")
    assert (gm.undo().game, gm.undo().teams) == (game, {})
    assert player.receive(gm.export()).game.pokemon == game.pokemon
    assert purse(exchange(player.earn("ada", 1), gm)) == (101, 5)


def test_an_undone_reception_is_no_edit_and_can_be_made_again(player, gm):
    link = gm.edit("b", pv=20, notes="Vif").earn("ada", 50).send("ada")
    assert purse(gm.receive(player.receive(link).undo().send("ada")).game) == (150, 5)
    assert player.redo().game.team("ada") == gm.game.team("ada")
    assert purse(exchange(player, gm)) == (150, 5)
    assert exchange(player.undo().undo(), gm).pokemon["b"].notes == "Vif"


def test_in_mid_fight_the_damage_stays_and_a_released_fighter_ends_it(player, gm):
    fight = Screen("fight", gm.storage, seed=3).tap("new-fight").tap("open:arrival")
    fight.tap("join:b").tap("join:c")
    fight.press("wild:Abra").tap("start").press("open:fighter,b").type(pv="5").tap("save-fighter")
    kept = player.send("ada")
    link = player.release("c").send("ada")
    assert "C reste dans le combat en cours" in gm.preview(link).markup.text
    game = gm.receive(link).game
    assert (game.pokemon["b"].wounds, "c" in game.pokemon) == (35, False)
    assert [each.id for each in game.fight.fighters][:2] == ["b", game.fight.guests[1].id]
    game = gm.receive(kept, deleted_here="recu").game
    assert ("c" in game.pokemon, len(game.fight.guests)) == (True, 1)


@pytest.mark.parametrize("is_over", [False, True])
def test_a_files_later_fight_replaces_one_only_if_it_is_over(player, gm, is_over):
    Screen("fight", player.storage).tap("example").press("finish")
    for device, name in [(player, "Onix"), (gm, "Abra")]:
        fight = Screen("fight", device.storage).tap("new-fight").tap("open:arrival").tap("join:b")
        fight.press(f"wild:{name}").tap("start")
    if is_over:
        fight.press("finish")
    text = gm.preview(player.export()).markup.text
    [guest] = gm.receive(player.export()).game.fight.guests
    assert (guest.name, "ne sera pas repris" in text) == (
        "Onix" if is_over else "Abra",
        not is_over,
    )


@pytest.mark.parametrize("is_released", [False, True])
def test_a_files_fight_is_taken_only_if_all_its_fighters_are_here(is_released):
    player = Device.of(Table.fighting([card("A")], [card("W")], a=6, w=1))
    gm = Device().receive(player.send("ada"))
    if is_released:
        gm.release("a")
    assert (gm.receive(player.export()).game.fight is None) == is_released


def test_a_format_1_link_shows_its_differences_and_asks():
    device = Device(SAVES[1])
    steelix = device.storage.team()[0]
    device.edit(steelix.id, pv=1)
    assert device.receive(LINK).game.pokemon[steelix.id].wounds == 33
    other = Device(SAVES[1].replace("les grottes", "la mer"))
    with pytest.raises(AskedError, match="Ici : Aime la mer Reçu : Aime les grottes"):
        other.receive(LINK)


def test_one_file_opened_on_two_devices_adds_up():
    text = LONG_CAMPAIGN.read_text(encoding="utf-8")
    stored, received = Device(text), Device().receive(text)
    trainer = next(iter(stored.game.trainers))
    first, second, *_ = stored.game.team(trainer.id)
    stored.earn(trainer.id, 7).edit(first.id, notes="Un")
    received.earn(trainer.id, 9).edit(second.id, notes="Deux")
    stored.receive(received.export()).receive(text)
    game = received.receive(stored.export()).receive(text).game
    assert (game, game.trainers[trainer.id].money) == (stored.game, trainer.money + 16)
    assert (game.pokemon[first.id].notes, game.pokemon[second.id].notes) == ("Un", "Deux")


def test_an_export_edited_by_hand_brings_its_edit(player, gm):
    edited = player.export().replace('"money":100', '"money":130')
    assert purse(gm.earn("ada", 1).receive(edited).receive(edited).game) == (131, 5)


def test_a_note_edited_by_hand_in_an_export_arrives_unasked(player, gm):
    edited = player.edit("b", notes="Vif").export().replace('"notes":"Vif"', '"notes":"Lent"')
    assert gm.receive(player.send("ada")).receive(edited).game.pokemon["b"].notes == "Lent"


def test_a_raw_save_counts_once_with_what_its_device_sends_later(player, gm):
    gm.receive(player.earn("ada", 5).storage.save)
    assert purse(gm.game) == (105, 5)
    assert purse(exchange(player.earn("ada", 5), gm)) == (110, 5)


def test_a_release_in_a_raw_save_is_asked_about_beside_a_disputed_figure(player, gm):
    gm.edit("b", pv_max=50).send()
    gm.release("b").send()
    text = player.edit("b", pv_max=60).preview(gm.storage.save).markup.text
    assert "modification ici, suppression là-bas" in text


def test_a_damaged_ledger_leads_to_questions_and_loses_nothing(player, gm):
    save = player.edit("b", notes="Ici").storage.save
    phone = Device(save.replace('"ledger":"eJ', '"ledger":"AA', 1))
    with pytest.raises(AskedError, match="Ici : Ici Reçu : Là"):
        phone.receive(gm.edit("b", notes="Là").send("ada"))


@pytest.fixture
def clone(player, gm):
    twin = Device(player.storage.save).earn("ada", 1).earn("ada", 1)
    player.earn("ada", 500)
    return twin


@pytest.mark.parametrize("order", [1, -1])
def test_the_gm_notices_two_clones(player, gm, clone, order):
    first, second = [player, clone][::order]
    gm.receive(first.send("ada"))
    text = gm.preview(second.send("ada")).markup.text
    assert "copies l’un de l’autre" in text
    assert "Ici : {} $ Reçu : {} $".format(*[600, 102][::order]) in text


@pytest.mark.parametrize("order", [1, -1])
def test_a_clone_notices_its_twin_through_the_gm(player, gm, clone, order):
    first, second = [player, clone][::order]
    with pytest.raises(AskedError, match="copies l’un de l’autre"):
        second.receive(gm.receive(first.send("ada")).send("ada"))


def test_once_noticed_two_clones_are_two_devices(player, gm, clone):
    gm.receive(player.send("ada")).receive(clone.send("ada"), "ici")
    for each in (player, clone):
        each.receive(gm.send("ada"))
    for each in (player, clone):
        gm.receive(each.earn("ada", 10).send("ada"))
    assert purse(gm.game) == (620, 5)


def test_one_device_is_never_taken_for_two_however_late_its_links(player, gm):
    links = [player.earn("ada", 1).send("ada") for _ in range(20)]
    for rank in (0, 19, 9, 3, 17, 19):
        assert "copies" not in gm.preview(links[rank]).markup.text
        assert "copies" not in player.preview(links[rank]).markup.text
        gm.receive(links[rank])
    assert purse(gm.game) == (120, 5)


def test_a_trainer_known_by_name_is_said_to_be_and_is_sent_each_trade(player):
    player.press("open:trade,b").type(avec="Zoé").tap("trade:")
    player.press("close")
    zoe = player.game.pokemon["b"].owner
    assert player.press("open:trade,fish").press(f"trade:{zoe}").panel == "share"
    player.press("close")
    assert "que son nom" in player.press(f"show-trainer:{zoe}").markup.text
    assert f"open:money,{zoe}" in player.screen.buttons
    assert "que son nom" not in player.press("show-trainer:ada").markup.text


def test_a_phone_that_nobody_has_claimed_is_still_a_players(gm):
    """It was set up from its team's own link, and has since come to name a partner."""
    gm.add_trainer("Bob")
    gm.press("summary").press("save-page").press("back:0")
    phone = Device().receive(gm.send("ada"))
    gm.receive(phone.trade_by_name("b", "Bob").send("ada"))
    phone.receive(gm.send()).add_pokemon("ada", "Abra")
    backup = phone.export()
    assert [each.subject for each in gm.receive(backup).game.untold] == ["B", "Abra"]

    assert "Abra" in phone.remove_trainer("ada").follow(backup).teams["Ada"]

    giver = Device()
    given = giver.add_pokemon(giver.add_trainer("Zoé"), "Abo")
    phone.receive(giver.trade_by_name(given, "Adda").send(given), misnamed="recu")
    assert phone.game.pokemon[given].owner == "ada"


def test_what_a_player_has_tidied_away_stays_with_the_gm():
    table = Table(card("A"))
    table.enlist(Trainer("pierre", "Pierre", is_npc=True), card("Onix"))
    table.do(notebook.save_page, Page("p", "Lettre", is_shared=True))
    gm = Device.of(table).trade("a", "pierre")
    phone = Device().receive(gm.send()).remove_trainer("pierre")
    phone.press("open:writing,p").tap("remove-page")
    backup = phone.export()
    game = gm.receive(backup).game
    assert (gm.teams["Pierre"], [each.name for each in game.pages]) == (["Onix", "A"], ["Lettre"])
    assert not gm.undo().receive(backup, tidied="recu").game.pages


def test_a_later_fight_is_offered_to_a_stuck_device_and_an_earlier_one_replaces_none():
    table = Table(card("A"))
    table.do(campaign.save_preparation, Preparation("s", "Grotte", wild=[card("W")]))
    laptop = Device.of(table)
    Screen("fight", laptop.storage).press("launch:s").tap("start")
    first = laptop.export()
    phone = Device().receive(first)
    Screen("fight", phone.storage).press("finish").press("launch:s").tap("start").press("finish")
    assert phone.receive(first).game.fight.over
    shown = laptop.preview(phone.export()).markup.text
    assert "Ici : Grotte, round 1, 2 étapes Reçu : Grotte, terminé, 3 étapes" in " ".join(
        shown.split()
    )
    assert not laptop.receive(phone.export()).game.fight.over
    assert laptop.receive(phone.export(), fight="recu").game.fight == phone.game.fight


def test_a_backup_has_no_older_money_of_a_partner_who_was_given_an_undone_catch():
    table = Table.fighting([card("A")], [card("W", hp=1)], a=6, w=1)
    table.enlist(Trainer("bob", "Bob", money=50), card("B"))
    table.adjust("w", hp=0)
    gm = Device.of(table)
    screen = Screen("fight", gm.storage).press("finish").press("capture:w,ada").press("close")
    phone = Device().receive(gm.send("ada"))
    screen.press().press("undo").press("capture:w,bob").press("close")
    phone.receive(gm.send("ada")).receive(gm.send("b"))
    assert gm.receive(phone.export(), older="recu").game.trainers["bob"].money == 50
