"""Where two features, or two devices, meet."""

from dataclasses import replace

import pytest

from calculators.base import typed
from calculators.play import campaign, captures, notebook, public, rewards
from calculators.play.fight import ending, roster, staging, transformations
from calculators.play.model import Figures, Form, Page, Preparation, Reward, Route, Trainer
from calculators.play.team import bag, cards
from calculators.rendering import summary
from calculators.rendering.templating import environment
from calculators.rules import capture
from calculators.saves.history import History
from calculators.screens.shell import effects
from calculators.screens.shell.shelf import Shelf
from tests.play.devices import Device
from tests.play.house import TISONNET, Editor
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table, card, duel

RULE = "quand dégâts alors ajoute=5"


def on(page, table):
    return Screen(page, Storage.of(table))


def player(name, species):
    phone = Device()
    trainer = phone.add_trainer(name)
    return phone, trainer, phone.add_pokemon(trainer, species)


def traded_by_name(giver, pokemon, name):
    """The link that the trade offers."""
    giver.press(f"open:trade,{pokemon}").type(avec=name).press("trade:")
    return giver.send(pokemon)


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


def test_a_wild_pokemon_that_escapes_the_ball_after_a_fight_may_attack_as_it_is():
    table = duel(wild={"wounds": 7})
    table.do(ending.finish)
    screen = on("fight", table).press("lure:id=w").type(de="1").press("roll-ball")
    fight = screen.tap("fight-lured").storage.game.fight
    assert (fight.over, [each.id for each in fight.fighters]) == (False, ["a", "w"])
    assert fight.guests[0].wounds == 7


@pytest.mark.parametrize(
    ("held", "given"), [((9, 5), (6, 0)), ((4, 5), (4, 1)), ((0, 5), (0, 3)), ((1, 1), (6, 0))]
)
def test_berries_for_a_first_chance_come_out_of_the_bag(held, given):
    assert capture.first_chance_from(11, *held) == given


def test_the_lure_adds_the_rare_berries_that_it_names():
    table = duel()
    table.do(ending.finish)
    table.do(bag.stock, "ada", "Baie rare", 9)
    screen = on("fight", table).press("lure:id=w")
    assert "baies rares pour une première chance" in " ".join(screen.markup.text.split())
    assert "manque des baies" not in screen.press("feed").markup.text
    assert "feed" not in screen.buttons


def test_undoing_a_capture_names_the_capture():
    table = duel()
    table.adjust("w", hp=0)
    table.do(ending.finish)
    screen = on("fight", table).tap("capture:w").press("close").press("undo")
    assert "est capturé" in screen.markup.text


def test_a_foe_that_falls_on_losing_its_form_has_lost_in_everyones_sight():
    table = duel(wild={"forms": [Form("Méga-W", "mega", Figures(["Normal"], 40, "1d6", 0))]})
    table.do(transformations.take_form, "w", 0)
    table.adjust("w", hp=5)
    table.do(ending.finish)
    assert table.history.game.chronicle[-1].kind == "won"
    assert [e["hp"] for e in public.view(table.scene).log[-1] if e["kind"] == "reverts"] == [0]


def test_a_summary_counts_the_opponents_and_names_those_that_fled():
    wild = [card("Abo", id="x"), card("Abo", id="y"), card("Abra")]
    table = Table.fighting([card("A")], wild, a=6, x=1, y=1, abra=1)
    table.do(roster.flee, "abra")
    table.do(ending.finish)
    assert "contre 2 Abo et Abra (en fuite)." in summary.evening(table.history.game.untold)


def test_a_reward_stays_owed_when_its_scene_is_renamed():
    table, scene = Table(card("A")), Preparation("s", "Grotte", wild=[card("W")], reward=Reward(5))
    table.do(campaign.save_preparation, scene)
    table.do(staging.launch, "s", ["copy"])
    table.do(roster.start, {"a": 6, "copy": 1})
    table.do(ending.finish)
    table.do(campaign.save_preparation, replace(scene, name="Antre", is_played=True))
    assert "reward:s" in on("campaign", table).buttons


def test_a_badge_that_everyone_has_is_not_announced_again():
    table = Table()
    for badge in ("Roche", ""):
        table.do(rewards.give_reward, ["ada"], Reward(5, badge="Roche"))
        assert table.events[0]["badge"] == badge


def test_a_runaway_is_not_counted_as_knocked_out():
    table = Table(card("A"))
    table.do(cards.edit_pokemon, "a", {"wounds": 20, "friendship": 0})
    assert "K.O." not in on("campaign", table).markup.text


def test_a_shared_button_keeps_what_was_typed_in_the_panel_that_it_closes():
    table = Table(card("A"))
    table.do(campaign.save_route, Route("r", "Route 1", ["Abo"] * 6))
    screen = on("campaign", table).press("route:r").type(nom="Les cimes", de="3").press()
    screen.tap("meet:rencontre=combattre")
    assert screen.press("route:r")["nom"] == "Les cimes"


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


def test_a_sum_may_be_typed_with_its_sign():
    assert typed.integer("1 000 $") == typed.integer("1000$") == 1000


def test_a_price_that_is_emptied_is_asked_again():
    table = Table()
    table.do(bag.buy, "ada", "Potion", 1, 15)
    editor = Editor(Storage.of(table))
    assert "Noté en jeu : 15 $" in editor.press("visit:rule-table,objets").markup.text
    assert editor.edit_row("objets", "Potion")["prix"] == "15"
    with editor.type(prix="0").press().save_row().serving():
        assert bag.find(editor.storage.game, "Potion").price == 0


def test_a_player_is_told_what_comes_back_from_what_goes():
    editor, phone = Editor(), Device()
    editor.edit_row("climats", "Pluie").press("remove-row").paste("especes", TISONNET.format(""))
    editor.paste("especes", "nom;pv\nAbo;30")
    phone.receive(link_of(editor.press("back:0").tap("open:share")))
    editor.press("back:0").press("visit:rule-table,climats").tap("restore-row")
    editor.press("back:0").press("visit:rule-table,especes").press("withdraw-table")
    said = phone.preview(link_of(editor.press("back:0").tap("open:share"))).markup.text
    for news in ("Pluie (de retour)", "Tisonnet (en moins)", "Abo (comme sur le site)"):
        assert news in said


def test_the_hidden_talents_roll_says_when_to_roll_again():
    with Editor().paste("reglages", "nom;valeur\ntalent_cache;10").serving():
        said = environment().get_template("passages.html").module.hidden_talent()
    assert "d66 (on relance au-delà de 56), soit une chance sur 10" in " ".join(said.split())


def three_wild():
    wild = [card("Abo", id="x"), card("Abo", id="y"), card("Mewtwo")]
    table = Table(card("A"))
    table.do(roster.open_fight, [roster.Guest(each, "MJ") for each in wild])
    table.do(staging.send_party)
    table.do(roster.bench, "mewtwo")
    table.do(roster.start, {"a": 6, "x": 1, "y": 1})
    table.adjust("y", hp=0)
    table.do(ending.finish)
    return table


def test_a_summary_does_not_name_a_foe_that_stayed_out_of_sight():
    assert three_wild().history.game.chronicle[-1].names == ["2 Abo"]


def test_a_catch_waits_while_another_pokemon_attacks_and_keeps_its_number():
    table = three_wild()
    table.do(ending.fight_again, "x")
    table.do(roster.start, {"a": 6, "x": 1})
    table.do(ending.finish)
    table.do(captures.capture, "y", "ada")
    assert table.events[0] == {"kind": "caught", "who": "Abo 2"}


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


def test_a_new_campaign_never_takes_an_older_ones_number():
    names = {"": "Phare", "f0": "Phare"}
    for unique in "cba":
        id = Shelf(names).next_id(unique)
        names[id] = "Phare"
        assert Shelf(names).name(id) == f"Phare ({len(names)})"


def test_a_retouched_summary_takes_in_what_has_happened_since():
    table = Table(card("A"))
    table.do(rewards.give_reward, ["ada"], Reward(5))
    screen = on("campaign", table).press("summary")
    screen.type(texte="Quelle nuit !\n" + screen["texte"]).press("close")
    screen.press("reward:").type(badge="Roche").tap("give")
    [page] = screen.press("summary").press("save-page").storage.game.pages
    assert [page.text.count(each) for each in ("Quelle nuit", "5\u00a0$", "Roche")] == [1, 1, 1]
    assert screen.storage.game.untold == []


def test_a_scene_with_no_fight_counts_in_the_evening_until_it_is_unmarked():
    table = Table(card("A"))
    table.do(campaign.save_preparation, Preparation("s", "Le quai", reward=Reward(5)))
    table.do(campaign.mark_played, "s", True)
    assert {"reward:s", "summary"} <= {*on("campaign", table).buttons}
    assert summary.evening(table.history.game.untold) == "Scènes\n– Le quai."
    table.do(campaign.mark_played, "s", False)
    assert table.history.game.untold == []


def test_a_new_scene_does_not_take_the_name_of_another():
    assert campaign.numbered("Scène", [Preparation("s", "Scène 2")]) == "Scène 3"


@pytest.mark.parametrize(
    ("cell", "after"),
    [("Abo", "Drackhaus / Abo"), ("Abo / et rien d’autre", "Abo"), ("aucune", "rien")],
)
def test_a_pasted_evolution_is_previewed_as_it_will_count(cell, after):
    shown = Editor().preview("especes", f"nom;evolution\nDraby;{cell}").markup
    [change] = shown.select("//dl[contains(@class, 'lines--news')]//dd")
    assert " ".join(change.xpath("string()").split()) == f"Évolutions : Drackhaus → {after}"


def test_a_model_that_is_named_in_full_is_copied():
    editor = Editor().edit_row("especes").type(nom="Pyrochat", modele="flamiaou").press()
    assert editor.save_row().rules["especes", "Pyrochat"]["talents"] == "Brasier"


def test_a_pasted_rule_that_leaves_the_old_text_says_so():
    assert "pas son texte" in Editor().preview("talents", "nom;mecanique\nBattant;" + RULE).text


def test_a_pasted_table_may_name_its_columns_as_the_editor_does():
    editor = Editor().paste("objets", "Nom;Usage;PV rendus\nÉlixir;soin;12")
    assert editor.rules["objets", "Élixir"] == {"genre": "soin", "montant": "12"}


def test_a_winner_that_falls_on_losing_its_form_has_still_won():
    table = duel(own={"forms": [Form("Méga-A", "mega", Figures(["Normal"], 40, "1d6", 0))]})
    table.do(transformations.take_form, "a", 0)
    table.adjust("a", hp=1)
    table.adjust("w", hp=0)
    table.do(ending.finish)
    assert table.history.game.chronicle[-1].kind == "won"


def in_the_rain():
    table = Table(card("A"))
    scene = Preparation("s", "Grotte", wild=[card("W")], weather="Pluie", notes="Il pleut")
    table.do(campaign.save_preparation, scene)
    return table


def test_a_second_fight_is_in_the_same_scene_and_no_summary_names_who_fled_unseen():
    table = in_the_rain()
    table.do(staging.launch, "s", ["copy"])
    table.do(roster.join_as_guest, card("Mewtwo"), "MJ")
    table.do(roster.bench, "mewtwo")
    table.do(roster.start, {"a": 6, "copy": 1})
    table.do(roster.flee, "mewtwo")
    table.do(ending.finish)
    table.do(ending.fight_again, "copy")
    assert table.history.game.chronicle[-1].names == ["W"]
    fight = table.fight
    assert (fight.preparation, fight.weather, fight.notes) == ("s", "Pluie", "Il pleut")


def test_a_scene_ends_when_its_only_pokemon_flees_the_ball():
    screen = on("campaign", in_the_rain()).press("lure:sauvage=w").type(de="1").press("roll-ball")
    assert screen.tap("let-go").storage.preparations[0].is_played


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


def test_a_new_item_can_be_bought_again_after_an_undo():
    screen = on("team", Table()).press("open:bag,ada").type(article="nouvel objet").press()
    screen.type(nom_objet="Corde", prix="5").press("buy").press("undo").press("buy")
    assert (screen.mistakes, screen.storage.trainers[0].bag) == ([], {"Corde": 1})


def test_a_reward_is_not_owed_again_after_a_slip_on_any_evening():
    table = Table(card("A"))
    table.do(campaign.save_preparation, Preparation("s", "Le quai", reward=Reward(5), evening=1))
    table.do(campaign.mark_played, "s", True)
    table.do(rewards.give_reward, ["ada"], Reward(5), "s")
    for _ in range(2):
        table.do(campaign.mark_played, "s", False)
        table.do(campaign.mark_played, "s", True)
        assert "reward:s" not in on("campaign", table).buttons
        table.do(notebook.close_evening, Page("p", "Fin"), 9)
    table.do(campaign.copy_preparation, "s", "copy")
    assert table.history.game.preparations["copy"].evening == 3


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


def test_a_trade_that_was_undone_is_left_out_of_the_summary():
    (zoe, zoe_id, given), (dan, dan_id, _) = player("Zoé", "Abo"), player("Dan", "Abra")
    gm = Device().receive(zoe.send(zoe_id)).receive(dan.send(dan_id))
    zoe.receive(dan.send(dan_id))
    gm.receive(zoe.trade(given, dan_id).send(zoe_id))
    assert [each.kind for each in gm.game.untold] == ["traded"]
    assert gm.receive(zoe.undo().send(zoe_id)).game.untold == []


def test_a_route_says_that_a_species_has_gone():
    table = Table(card("A"))
    table.do(campaign.save_route, Route("r", "Route 1", ["Brumaroc"] * 6))
    screen = on("campaign", table).press("route:r").type(de="3").press()
    assert "n’est plus dans le Pokédex" in screen.markup.text
    assert not [each for each in screen.buttons if each.startswith("meet")]


def test_a_species_editor_says_that_its_mega_is_apart():
    assert "Méga-Absol" in Editor().edit_row("especes", "Absol").text


def test_a_catch_goes_over_to_the_players_on_the_tables_screen():
    table = Table.fighting([card("A"), card("B")], [card("W")], a=6, w=1)
    table.do(staging.reveal, ["reserves"])
    table.do(ending.finish)
    table.do(captures.capture, "w", "ada")
    seen = public.view(table.scene)
    assert (seen.reserves, [each.side for each in seen.field]) == ([], ["PJ", "PJ"])


def test_a_resumed_summary_swaps_what_was_undone_for_what_was_done():
    screen = on("campaign", Table(card("A"))).press("reward:").type(somme="400").tap("give")
    screen.press("summary").type(texte="Quelle nuit !\n" + screen["texte"]).press("close")
    screen.press("undo").press("reward:").type(somme="40").tap("give")
    [page] = screen.press("summary").press("save-page").storage.game.pages
    assert page.text.split() == [
        "Quelle",
        "nuit",
        "!",
        "Récompenses",
        "–",
        "Ada",
        "reçoit",
        ":",
        "40",
        "$.",
    ]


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


def test_a_second_fight_has_the_first_ones_sky_and_may_be_called_off_for_the_captures():
    table = Table(card("A"))
    table.do(roster.open_fight, [roster.Guest(card(name), "MJ") for name in "WX"])
    table.set_weather("Soleil")
    table.do(roster.start, {"w": 1, "x": 1})
    table.set_weather("Grêle")
    table.do(ending.finish)
    table.do(ending.fight_again, "w")
    assert table.fight.weather == "Soleil"
    table.do(ending.finish)
    assert {"lure:id=w", "lure:id=x"} <= {*on("fight", table).buttons}
    assert len(table.history.game.chronicle) == 1


def test_a_pasted_talent_is_described_by_its_rule_and_its_deletion_gives_back_the_sites():
    editor = Editor().paste("talents", f"nom;mecanique\nBraises;{RULE}")
    assert editor.rules["talents", "Braises"]["description"].endswith(".")
    editor.paste("especes", "nom;pv;talents\nPikachu;30;Braises")
    assert editor.edit_row("talents", "Braises").press("withdraw-row").rules == {
        ("especes", "Pikachu"): {"pv": "30"}
    }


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
