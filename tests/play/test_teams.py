"""A team and its Boîte, the guided steps, and a move rolled from a card."""

from dataclasses import replace
from random import Random

import pytest

from calculators.data import pokedex
from calculators.play import campaign, studies
from calculators.play.fight import prompts, solo, staging
from calculators.play.fight.throws import Throws
from calculators.play.model import Move, Preparation, Status, Trainer
from calculators.play.team import bag, cards, lineup, species
from tests.hosting import ROOT
from tests.play import random_fights
from tests.play.devices import Device
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card
from tests.play.test_exchanges import exchange


def team_page(*cards):
    return Screen("team", Storage.of(Table(*cards)))


def places(screen):
    game = screen.storage.game
    owned = game.owned_by("ada")
    return "".join(e.name for e in game.team("ada")), "".join(e.name for e in owned if e.in_box)


def add(screen, species, **typed):
    return screen.tap("begin").press(f"starter:{species}").type(**typed).through_the_steps()


def test_the_seventh_goes_to_the_box_and_can_join_the_team_with_a_warning():
    screen = team_page(*map(card, "ABCDEF")).tap("begin").press("starter:Abra")
    assert "il ira dans la Boîte" in screen.markup.text
    assert places(screen.through_the_steps()) == ("ABCDEF", "Abra")
    screen.card(-1).tap("unbox").tap("close")
    assert places(screen) == ("ABCDEFAbra", "")
    assert "mettez-en 1 dans la Boîte" in screen.markup.text


def test_the_owner_sets_the_size_of_a_team(use_table):
    usual = (ROOT / "calculators/building/defaults/reglages.csv").read_text(encoding="utf-8")
    use_table("reglages.csv", usual.replace("taille_equipe;6", "taille_equipe;2"))
    assert places(add(team_page(card("A"), card("B")), "Abra")) == ("AB", "Abra")


def test_an_older_save_keeps_everyone_in_the_team():
    game = random_fights.long_campaign().game
    assert [len(game.team(each.id)) for each in game.trainers if not each.is_npc] == [10] * 4


def test_the_player_sets_the_order():
    screen = team_page(*map(card, "ABCD")).tap("open:lineup")
    assert places(screen.press("move-up:c", "move-up:c")) == ("CABD", "")
    assert places(screen.press("box:a").press("move-up:b")) == ("BCD", "A")
    assert places(screen.press("unbox:a").press("lead:d")) == ("DBCA", "")


def test_the_order_and_the_box_travel_and_are_previewed():
    player = Device.of(Table(*map(card, "ABC")))
    gm = Device().receive(player.send("ada"))
    player.press("lead:c", "box:a")
    text = gm.preview(player.send("ada")).markup.text
    assert "A Va dans la Boîte." in text
    assert "C Change de place" in text
    assert [each.name for each in exchange(player, gm).team("ada")] == ["C", "B"]


def test_the_first_leads_and_the_box_neither_replaces_nor_counts_in_the_difficulty():
    table, prepared = Table(*map(card, "ABC")), Preparation("pont", "Le pont", wild=[card("W")])
    table.do(lineup.put_first, "c")
    table.do(lineup.put_in_box, "a")
    study = studies.of_preparation(table.history.game, prepared)
    table.do(campaign.save_preparation, prepared)
    table.do(staging.launch, "pont", ["x"])
    [lead] = table.scene.standing("PJ")
    assert [each.name for each in (lead, *prompts.substitutes(table.scene, lead))] == ["C", "B"]
    assert [each.name for each in study.risks] == ["C", "B"]


def test_a_lead_changes_while_setting_up_and_keeps_its_place():
    table = Table(*map(card, "AB"))
    table.do(campaign.save_preparation, Preparation("pont", "Le pont", wild=[card("W")]))
    table.do(staging.launch, "pont", ["x"])
    screen = Screen("fight", Storage.of(table)).tap("zone:a").tap("change-lead:b")
    fighters = screen.storage.game.fight.fighters
    assert [(each.id, each.zone) for each in fighters] == [("b", "arriere"), ("x", "front")]
    assert places(screen) == ("AB", "")


@pytest.mark.parametrize(("origin", "level"), [("capture-combat", 1), ("capture-sans-combat", 2)])
def test_the_steps_give_the_friendship_of_its_origin(origin, level):
    added = add(team_page(card("A")), "Abra", origine=origin).storage.team()[-1]
    assert (added.friendship, bool(added.nature and added.moves)) == (level, True)


def with_a_bag():
    table = Table(card("A"))
    table.do(bag.define_item, "Super Ball", "ball")
    for name in ("Ball", "Super Ball", "Baie"):
        table.do(bag.stock, "ada", name, 9)
    return Screen("team", Storage.of(table))


def held(screen):
    return [*screen.storage.game.trainers["ada"].bag.values()]


@pytest.mark.parametrize("species", ["Abra", ""])
@pytest.mark.parametrize(
    ("typed", "left"),
    [({}, [8, 9, 1]), ({"ball": "Super Ball"}, [9, 8, 1]), ({"gratuit": "1"}, [9, 9, 9])],
)
def test_a_capture_from_the_calculator_spends_what_it_says(species, typed, left):
    screen = with_a_bag().press(fragment=f"nouveau=1&espece={species}&lancer=ball&baies=8&niveau=7")
    assert "À retirer du sac : Ball et 8 baies." in screen.markup.text
    screen.type(**typed, **{} if species else {"nom": "Inconnu"}).through_the_steps()
    assert (held(screen), screen.storage.team()[-1].level) == (left, 7)


def test_a_throw_uses_the_ball_that_is_chosen_and_shows_its_success():
    screen = with_a_bag().tap("lure").type(espece="Abra").press()
    screen.type(baies="9", ball="Super Ball").press().type(de="6").tap("roll-ball")
    assert "Capturé !" in screen.markup.text
    assert (screen.markup.values("data-face")[:1], held(screen)) == (["6"], [9, 8, 0])


def test_one_tap_rolls_a_move_and_changes_nothing():
    screen = team_page(card("A", types=["Eau"], talent="Adaptabilité")).card()
    before = screen.storage.save
    dice = screen.tap("roll-move").markup.values("data-face")
    assert (len(dice), screen.storage.save) == (3, before)
    assert f"{sum(map(int, dice))} dégâts" in screen.markup.text
    assert "(Adaptabilité)" in screen.markup.text
    assert screen.type(bonus="1").press().markup.values("data-face")[:3] == dice


def test_a_status_counts_in_that_roll():
    asleep = team_page(card("A", statuses=[Status("Sommeil")])).card().tap("roll-move")
    assert "Impossible Sommeil l’en empêche." in asleep.markup.text
    stiff = team_page(card("A", statuses=[Status("Paralysie")])).card()
    assert {"Raté" in stiff.tap("roll-move").markup.text for _ in range(20)} == {True, False}


def test_a_cards_roll_is_what_the_tracker_would_deal_with_its_dice():
    compared = 0
    for seed in map(str, range(80)):
        user = replace(random_fights.any_card("A", Random(seed)), wounds=int(seed) % 3)
        table = Table.fighting([user], [card("W", 999, types=(), speed=-9)], a=6, w=1)
        if table.fight.prompts or table.fight.active != "a":
            continue
        rolled, plan = solo.roll(table["a"], 0, 0, seed, ("La cible", "Un allié")), table.plan("w")
        if rolled.obstacle or plan.obstacle or plan.is_charging:
            continue
        rolls = Throws(plan).rolls.items()
        table.attack("w", **{key: solo.dice(seed, key, roll.count) for key, roll in rolls})
        blows = [e["amount"] for e in table.events if e["kind"] == "damage" and e["who"] == "W"]
        assert blows[:1] == ([rolled.damage["amount"]] if rolled.damage else []), seed
        compared += bool(blows)
    assert compared > 25


def with_rival():
    table = Table(card("A"), card("B"))
    table.enlist(Trainer("maud", "Maud", is_npc=True), card("R"))
    table.do(campaign.save_preparation, Preparation("pont", "Pont", npc="maud"))
    table.do(staging.launch, "pont", [])
    return table


def test_one_that_is_boxed_leaves_the_set_up():
    table = with_rival()
    table.do(lineup.put_in_box, "a")
    assert [each.id for each in table.scene.fight.fighters] == ["b", "zr"]


def test_one_that_is_boxed_after_a_fight_does_not_fight_on():
    screen = Screen("fight", Storage.of(with_rival())).tap("start").tap("finish")
    assert "fight-on" in screen.buttons
    Screen("team", screen.storage).press("visit:pokemon,a").tap("box:")
    assert "fight-on" not in screen.press().buttons


def test_what_is_prepared_during_a_fight_can_join_it_and_stays_out_of_its_log():
    table = with_rival()
    log = list(table.scene.fight.log)
    table.do(cards.add_pokemon, "maud", card("S"))
    table.do(campaign.copy_preparation, "pont", "copie")
    assert table.scene.fight.log == log
    screen = Screen("fight", Storage.of(table)).tap("open:arrival").tap("join:s")
    assert screen.storage.game.fight.fighters[-1].id == "zs"


def test_deleting_a_pnj_names_the_scenes_that_lose_them():
    screen = Screen("campaign", Storage.of(with_rival())).press("open:trainer,maud")
    told = "Maud : fiche supprimée. Il n’y a plus de PNJ dans « Pont »."
    assert told in screen.tap("remove-trainer").markup.text


def test_the_lead_is_the_first_that_can_fight():
    screen = Screen("team", Storage.of(Table(card("A", friendship=0), card("B"))))
    assert screen.markup.select("//*[small='en tête']/b/text()") == ["B"]


def test_moves_proposed_at_an_evolution_leave_those_that_it_knew():
    magikarp = species.wild(pokedex.index().find("Magicarpe"), Random(1))
    known = magikarp.moves = [Move("Ma vague", "Eau", "speciale", ["Dégâts", "Zone"])]
    screen = Screen("team", Storage.of(Table(magikarp))).press(f"evolve:{magikarp.id}")
    [evolved] = screen.tap("next-step").tap("propose").tap("save-card").storage.game.pokemon
    assert (evolved.moves[:1], len(evolved.moves) > 1) == (known, True)
