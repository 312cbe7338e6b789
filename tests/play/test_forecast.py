"""What the fight page announces, in the cases where it is easy to announce something else."""

from dataclasses import replace
from fractions import Fraction

import pytest

from calculators.play import campaign, studies
from calculators.play.fight import order, roster, turns
from calculators.play.fight.forecast import Forecast
from calculators.play.model import Figures, Form, Preparation, Status, Trainer
from calculators.rendering.difficulty import estimate
from calculators.rendering.templating import environment
from tests.markup import Markup
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel


def panel(table):
    return Screen("fight", Storage.of(table)).tap("attack:0").markup.text


def strip(table):
    coming = order.coming(table.scene)
    return [[(each.who.id, each.score) for each in turns] for turns in vars(coming).values()]


@pytest.mark.parametrize(
    ("talent", "status", "immune_type"),
    [
        ("Toxitouche", "Empoisonnement", "Acier"),
        ("Corps Ardent", "Brûlure", "Feu"),
        ("Statik", "Paralysie", "Électrik"),
    ],
)
def test_a_talent_is_a_risk_only_for_an_attacker_that_it_can_afflict(talent, status, immune_type):
    def is_announced(**own):
        table = duel({"category": "physique", **own}, {"talent": talent})
        return f"{talent} se déclenche à 1-sur-6" in panel(table).replace("‑", "-")

    assert is_announced()
    assert not is_announced(types=[immune_type])
    assert not is_announced(statuses=[Status(status)])


@pytest.mark.parametrize("effects", [["Sommeil", "Cauchemar"], ["Cauchemar", "Sommeil"]])
def test_a_nightmare_that_comes_with_its_sleep_is_announced(effects):
    table = duel({"effects": effects})
    text = panel(table)
    assert "Sommeil sur W" in text
    assert "Cauchemar sur W" in text
    assert "sans effet" not in text
    table.attack("w", precision=[1])
    assert {each.name for each in table["w"].statuses} == {"Sommeil", "Cauchemar"}


def test_a_nightmare_alone_is_announced_as_wasted():
    assert "Cauchemar sera sans effet" in panel(duel({"effects": ["Cauchemar"]}))


def test_a_recoil_that_may_fell_its_user_is_announced():
    table = duel({"effects": ["Dégâts", "Contrecoup"], "hp": 3})
    plan = table.plan("w")
    assert Forecast(plan).user.knock_out_chance == plan.precision.chance * Fraction(4, 6)
    assert "A a 67 % de risques de finir K.O." in panel(table)


def test_an_endurance_is_announced_with_the_chance_that_it_is_needed():
    text = panel(duel(wild={"hp": 6, "talent": "Fermeté"}))
    assert "Si le coup est fatal (17 % de chances), Fermeté lui laisse au moins 1 PV." in text


def test_a_status_that_the_target_already_bears_is_not_announced_as_new():
    text = panel(duel({"effects": ["Brûlure"]}, {"statuses": [Status("Brûlure")]}))
    assert "W a déjà l’effet Brûlure." in text
    assert "Brûlure sur W" not in text


def test_a_talent_is_said_to_lift_an_immunity_only_where_there_is_one():
    own = {"talent": "Querelleur", "move_type": "Normal"}
    assert "Querelleur lève son immunité." in panel(duel(own, {"types": ["Spectre"]}))
    assert "immunité" not in panel(duel(own))


def test_one_that_switches_in_with_the_best_score_leads_the_next_round():
    table = Table.fighting([card("A"), card("B", speed=5)], [card("W")], a=6, w=1)
    table.do(roster.switch, "b")
    table.answer(6)
    assert strip(table) == [[("w", 1)], [("b", 11), ("w", 1)]]


def test_the_next_round_counts_the_speed_that_turbo_is_about_to_give():
    table = Table.fighting([card("A")], [card("W", talent="Turbo", speed=-1)], a=3, w=4)
    announced = strip(table)[1]
    table.rest_of_round()
    assert announced == strip(table)[0] == [("w", 4), ("a", 3)]


def test_only_one_that_fell_in_this_fight_is_said_to_wait_for_the_next():
    table = Table.fighting([card("A"), card("B", wounds=20), card("C")], [card("W")], a=6, c=5, w=1)
    table.adjust("c", hp=0)
    while table.fight.prompts:
        table.answer(6)
    assert [table[id].is_out_of_the_fight for id in "bc"] == [False, True]
    screen = Screen("fight", Storage.of(table)).tap("open:item").type(objet="Rappel")
    assert "dans ce combat" not in screen.type(cible="b").press().markup.text
    assert "dans ce combat" in screen.type(cible="c").press().markup.text


def test_a_pnjs_mega_form_counts_in_the_difficulty():
    def wins(*forms):
        table = Table(card("A", hp=40))
        table.enlist(Trainer("rival", "Rival", is_npc=True), card("W", hp=8, forms=list(forms)))
        table.do(campaign.save_preparation, Preparation("scene", "Duel", npc="rival"))
        game = table.history.game
        return studies.of_preparation(game, next(iter(game.preparations))).chance

    assert wins() == 1
    assert wins(Form("Méga", "mega", Figures(["Normal"], 200, "1d6", 0))) == 0


def test_no_round_begins_after_the_last_foe_falls():
    table = Table.fighting([card("A")], [card("W", hp=1)], a=1, w=6)
    table.next()
    table.attack("w", damage=[6])
    assert table.fight.round == 1
    assert turns.is_paused(table.scene)
    table.next()
    assert (table.fight.round, table.fight.active) == (2, "a")


def test_a_study_counts_the_round_of_the_last_blow():
    table = Table(card("A", speed=-9))
    wild = replace(card("W", hp=1, speed=9), moves=[])
    table.do(campaign.save_preparation, Preparation("scene", "Duel", wild=[wild]))
    game = table.history.game
    assert studies.of_preparation(game, next(iter(game.preparations))).usual_rounds == 1


@pytest.mark.parametrize(("hp", "coming"), [(1, ["B", "W"]), (2, ["A", "B", "W"])])
def test_the_strip_has_no_turn_after_a_certain_knock_out(hp, coming):
    poisoned = card("A", wounds=20 - hp)
    table = Table.fighting([poisoned, card("B")], [card("W")], a=6, b=4, w=1)
    table["a"].pokemon.statuses.append(Status("Empoisonnement"))
    assert [turn.who.name for turn in order.coming(table.scene).next_round] == coming


def test_a_roll_that_may_save_it_leaves_it_in_the_strip():
    asleep = card("B", wounds=19, statuses=[Status("Sommeil"), Status("Cauchemar")])
    table = Table.fighting([card("A"), asleep], [card("W")], a=6, b=4, w=1)
    assert "B" in [turn.who.name for turn in order.coming(table.scene).next_round]


@pytest.mark.parametrize("step", [1, -1])
def test_of_two_forms_with_as_many_pv_the_harder_hitter_is_played_and_named(step):
    forms = [
        Form(name, "mega", Figures(["Normal"], hp, damage, 0))
        for name, hp, damage in [("Méga X", 9, "1d6+3"), ("Méga Y", 9, "2d6"), ("Z", 8, "3d6")]
    ]
    table = Table(card("A", hp=90))
    table.enlist(Trainer("rival", "Rival", is_npc=True), card("W", hp=8, forms=forms[::step]))
    table.do(campaign.save_preparation, Preparation("scene", "Duel", npc="rival"))
    game = table.history.game
    study = studies.of_preparation(game, next(iter(game.preparations)))
    details = environment().get_template("difficulty.html").module.details(estimate(study))
    assert "W combat sous sa forme Méga Y." in Markup(details).text
