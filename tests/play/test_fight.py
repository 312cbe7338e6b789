"""Scenes from a fight, against the rules and our rulings."""

from fractions import Fraction
from itertools import product

import pytest

from calculators.base.errors import RefusedError
from calculators.play import captures, items
from calculators.play.fight import ending, prompts, roster, transformations, turns
from calculators.play.fight.attack import Attack, Choice
from calculators.play.model import Figures, Form, Status, Trainer
from calculators.play.team import cards, care
from calculators.rules.dice import Sum
from calculators.rules.health import Health
from tests.play.table import Table, card, duel

MEGA = Form("Méga", "mega", Figures(["Acier"], 40, "3d6", -4))


def names(combatants):
    return [each.name for each in combatants]


def test_ties_alternate_and_allies_may_swap():
    table = Table.fighting([card("A"), card("B")], [card("W")], a=3, b=3, w=3)
    table.do(turns.give_way, "b")
    assert table.rest_of_round() == ["b", "w", "a"]
    assert table.rest_of_round() == ["a", "w", "b"]


def test_surprise_gives_one_and_brings_the_other_side_forward():
    table = Table(card("A"), card("B"))
    table.do(roster.open_fight)
    for id in "ab":
        table.do(roster.join, id, "PJ")
    table.do(roster.change_zone, "b")
    table.do(roster.join_as_guest, card("W"), "MJ")
    table.do(roster.start, {"a": 3, "b": 1, "w": 3}, "MJ")
    assert (table.fight.active, table["b"].position) == ("w", "front")


@pytest.mark.parametrize(
    ("fallen_die", "newcomer_die", "rest"),
    [(2, 4, ["b", "x", "y"]), (2, 2, ["x", "b", "y"]), (2, 6, ["x", "y", "b"]), (6, 4, ["x", "y"])],
)
def test_replacing_a_knocked_out_pokemon_skips_and_repeats_nobody(fallen_die, newcomer_die, rest):
    wild = [card("W"), card("X"), card("Y")]
    table = Table.fighting([card("A", hp=1), card("B")], wild, a=fallen_die, w=5, x=3, y=1)
    if table.fight.active == "a":
        table.do(turns.pass_turn)
    table.attack("a", damage=[1])
    table.answer(1)
    table.do(roster.replace_fallen, "b")
    table.answer(newcomer_die)
    assert table.rest_of_round() == rest
    assert sorted(table.rest_of_round()) == ["b", "w", "x", "y"]


def test_a_voluntary_switch_costs_the_turn_and_may_be_selfish():
    table = Table.fighting([card("A"), card("B")], [card("W")], a=6, w=1)
    table.do(roster.switch, "b", True)
    table.answer(5)
    table.answer(3)
    assert table["b"].pokemon.friendship == 1
    assert [table.rest_of_round(), table.rest_of_round()] == [["w"], ["b", "w"]]


@pytest.mark.parametrize(("die", "rest"), [(6, ["x", "a", "w"]), (2, ["a", "x", "w"])])
def test_a_late_arrival_acts_if_its_initiative_is_still_to_come(die, rest):
    table = Table.fighting([card("A")], [card("W")], a=4, w=1)
    table.do(roster.join_as_guest, card("X"), "MJ")
    table.answer(die)
    assert table.rest_of_round() == rest


def test_next_turn_then_undo_ticks_no_status():
    table = duel({"statuses": [Status("Sommeil"), Status("Cauchemar"), Status("Brûlure")]})
    table.answer(6)
    before = table.history.game
    table.do(turns.pass_turn)
    assert table["a"].health.hp == 15
    assert table.history.undone().game == before
    table.answer(2)
    assert (table["a"].health.hp, table.fight.active) == (12, "w")


def test_temporary_hp_go_first():
    table = duel()
    table.set_health("w", Health(6, 7))
    table.attack("w", damage=[4])
    assert table["w"].health == Health(6, 3)


@pytest.mark.parametrize(
    ("own", "target", "roll"),
    [
        (["Eau"], ["Roche", "Feu"], Sum(4)),
        (["Normal"], ["Plante"], Sum(0)),
        (["Normal"], ["Plante", "Dragon"], Sum(-1)),
        (["Normal"], ["Feu", "Plante"], Sum(1)),
    ],
)
def test_type_dice(own, target, roll):
    table = duel({"types": own}, {"types": target})
    assert Attack(table.scene, Choice(0, "w")).damage_taken(table["w"]) == roll


def test_an_immunity_blocks_the_whole_move():
    own = {"move_type": "Normal", "effects": ["Dégâts", "Brûlure", "Contrecoup"]}
    table = duel(own, {"types": ["Spectre"]})
    table.attack("w", precision=[1])
    assert (table["a"].health.hp, table["w"].health.hp, table["w"].statuses) == (20, 20, [])


def test_the_odds_shown_are_those_of_the_dice():
    own = {"effects": ["Dégâts", "Peur"], "types": ["Eau"], "statuses": [Status("Paralysie")]}
    table = duel(own, {"hp": 8})
    fate, start, fallen, hits = table.fate("w"), table.history, 0, 0
    for check, precision, *damage in product(range(1, 7), repeat=4):
        table.history = start
        table.attack("w", check0=[check], precision=[precision], damage=damage)
        hits += table["w"].health.hp < 8
        fallen += table["w"].health.knocked_out
    assert fate.hit_chance == Fraction(hits, 6**4) == Fraction(5, 12)
    assert fate.knock_out_chance == Fraction(fallen, 6**4)


def test_a_physical_move_reaches_the_front_only_and_pursuit_follows():
    own = [card("A", effects=["Dégâts", "Zone"], category="physique")]
    table = Table.fighting(own, [card("W", hp=3), card("X")], x=6, a=3, w=1)
    table.do(roster.change_zone)
    table.attack(precision=[5], damage=[3])
    assert (table["x"].health.hp, table["x"].position) == (20, "front")


def test_global_hits_allies_too():
    own = [card("A", effects=["Dégâts", "Global"]), card("B")]
    table = Table.fighting(own, [card("W", types=["Feu"])], a=6, b=2, w=1)
    table.attack(damage=[2, 5])
    assert [table[id].health.hp for id in "abw"] == [20, 18, 13]


@pytest.mark.parametrize(
    ("effects", "dice", "own", "foe"),
    [
        (["Dégâts", "Absorption"], {"precision": [5], "damage": [5]}, Health(20, 2), 15),
        (["Dégâts", "Absorption"], {"precision": [6]}, Health(20), 20),
        (["Dégâts", "Contrecoup"], {"damage": [1, 2], "effect0": [4]}, Health(16), 17),
        (["Armure", "Auto-Soin"], {"effect0": [5], "effect1": [3]}, Health(20, 5), 20),
    ],
)
def test_effects_on_health(effects, dice, own, foe):
    table = duel({"effects": effects})
    table.attack("w", **dice)
    assert (table["a"].health, table["w"].health.hp) == (own, foe)


def test_true_healing_costs_everything():
    own = [card("A", effects=["Vrai soin"]), card("B", wounds=15)]
    table = Table.fighting(own, [card("W")], a=6, b=2, w=1)
    table.attack()
    assert (table["a"].health.hp, table["b"].health.hp) == (0, 20)
    assert [prompt.kind for prompt in table.fight.prompts] == ["friendship"]


@pytest.mark.parametrize(
    ("effect", "move_type", "target", "takes"),
    [
        ("Brûlure", "Feu", "Feu", False),
        ("Brûlure", "Eau", "Feu", True),
        ("Empoisonnement", "Eau", "Acier", False),
        ("Cauchemar", "Eau", "Feu", False),
    ],
)
def test_who_is_spared_a_status(effect, move_type, target, takes):
    table = duel({"effects": [effect], "move_type": move_type}, {"types": [target]})
    table.attack("w")
    assert table["w"].has(effect) == takes


def test_fear_takes_one_turn_and_an_unknown_effect_is_a_reminder():
    table = duel({"effects": ["Peur", "Toile"]})
    table.attack("w", precision=[1])
    assert (table.fight.round, table.fight.active, table["w"].statuses) == (2, "a", [])
    assert table["w"].fighter.reminders == ["Toile"]


def test_paralysis_slows_from_the_next_round():
    table = Table.fighting(
        [card("A", effects=["Paralysie"])], [card("W"), card("X")], a=6, w=5, x=4
    )
    table.attack("w")
    assert [table.rest_of_round(), table.rest_of_round()] == [["w", "x"], ["a", "x", "w"]]


def test_frost_thaws_on_a_roll_or_with_fire():
    table = duel({"statuses": [Status("Gel")], "move_type": "Feu"}, {"statuses": [Status("Gel")]})
    table.answer(2)
    table.attack("w", damage=[1])
    assert table["a"].statuses == table["w"].statuses == table.fight.prompts == []


def test_confusion_turns_a_failure_on_the_user():
    table = duel({"statuses": [Status("Confusion")]})
    table.attack("w", check0=[5], fumble0=[3])
    assert (table["a"].health.hp, table["w"].health.hp) == (17, 20)


def test_softening_protects_only_its_user():
    own = [card("A", effects=["Attendrissement"]), card("B")]
    table = Table.fighting(own, [card("W")], a=6, w=3, b=1)
    table.attack("w")
    plan = Attack(table.scene, Choice(0))
    assert [plan.damage_taken(table[id]) for id in "ab"] == [Sum(0), Sum(1)]


def test_a_mega_with_35_damage_reverts_to_34_hp_and_falls_with_no_roll():
    table = duel({"hp": 34, "forms": [MEGA]})
    table.do(transformations.take_form, "a", 0)
    table.set_health("a", Health(5))
    table.do(ending.finish)
    assert table["a"].health.knocked_out
    assert table.fight.prompts == []


def test_one_mega_a_day_and_never_with_dynamax():
    table = Table.fighting([card(n, forms=[MEGA]) for n in "AB"], [card("W")], a=6, b=2, w=1)
    table.do(transformations.take_form, "a", 0)
    with pytest.raises(RefusedError, match="daily-limit"):
        table.do(transformations.take_form, "b", 0)
    with pytest.raises(RefusedError, match="two-transformations"):
        table.do(transformations.grow, "a", "dynamax")
    table.do(care.new_day)
    table.do(transformations.take_form, "b", 0)
    assert table["b"].figures.hp == 40


def test_a_form_with_fewer_hp_can_knock_out_for_good():
    frail = Form("Frêle", "autre", Figures([], 5, "1d6", 0))
    table = duel({"forms": [frail], "wounds": 6})
    table.do(transformations.take_form, "a", 0)
    assert (table["a"].fighter.form, table["a"].health.hp) == (None, 0)


def test_dynamax_adds_a_die_and_takes_one_off_all_damage():
    table = duel({"statuses": [Status("Brûlure")]})
    table.do(transformations.grow, "a", "dynamax")
    table.attack("w", damage=[2, 3])
    assert (table["w"].health.hp, table["a"].health.hp) == (15, 19)


@pytest.mark.parametrize(("terrain", "reason"), [((True, 0), "closed"), ((False, 1), "narrow")])
def test_terrain_can_forbid_moving(terrain, reason):
    table = Table.fighting([card("A"), card("B")], [card("W")], a=6, b=5, w=1)
    table.do(roster.change_zone)
    table.do(roster.set_terrain, *terrain)
    with pytest.raises(RefusedError, match=reason):
        table.do(roster.change_zone)


def test_a_revived_pokemon_stays_out_of_this_fight():
    table = Table.fighting([card("A"), card("B")], [card("W")], a=6, b=5, w=1)
    table.set_health("b", Health(0))
    table.do(prompts.waive_prompt)
    table.do(items.use_item_as_action, "b", "rappel", 99)
    assert table["b"].health.hp == 20
    with pytest.raises(RefusedError, match="was-knocked-out"):
        table.do(roster.join, "b", "PJ")


def test_the_end_keeps_what_lasts_and_offers_a_capture():
    statuses = [Status("Paralysie"), Status("Confusion"), Status("Piège")]
    table = duel({"statuses": statuses, "friendship": 1})
    table.set_health("a", Health(7, 4))
    table.set_health("w", Health(0))
    table.do(roster.call_selfish, "a")
    table.answer(2)
    table.do(ending.finish)
    assert names(ending.runaways(table.scene)) == ["A"]
    table.do(captures.capture, "w", "ada")
    table.do(roster.open_fight)
    assert (table["a"].health, names(table["a"].statuses)) == (Health(7), ["Paralysie"])
    assert (table["w"].trainer.name, table["w"].pokemon.friendship) == ("Ada", 1)


def test_namesakes_stay_distinct():
    table = Table.fighting([card("A")], [card("A", id="w"), card("A 2", id="x")], a=6, w=2, x=1)
    table.attack("w", damage=[3])
    assert [(each.name, each.health.hp) for each in table.scene.combatants()] == [
        ("A", 20),
        ("A 2", 17),
        ("A 2 2", 20),
    ]


def test_centre_trade_and_evolution():
    table = Table(card("A", wounds=20, statuses=[Status("Gel")], friendship=5), card("B"))
    table.do(care.visit_centre, "ada", ["a"])
    assert (table["a"].health.hp, table["a"].statuses, table["a"].trainer.money) == (20, [], 7)
    table.rewrite(cards.evolve, table["a"].pokemon)
    assert table["a"].pokemon.friendship == 2
    table.do(cards.add_trainer, Trainer("bob", "Bob"))
    table.do(cards.trade, "a", "bob")
    assert (table["a"].trainer.name, table["a"].pokemon.friendship) == ("Bob", 1)


def test_a_sixty_first_combatant_is_refused():
    table = Table()
    table.do(roster.open_fight)
    for number in range(60):
        table.do(roster.join_as_guest, card(f"W{number}"), "MJ")
    with pytest.raises(RefusedError, match="limit-combatants"):
        table.do(roster.join_as_guest, card("X"), "MJ")


def test_an_ally_given_way_to_still_loses_its_turn_to_fear():
    table = Table.fighting(
        [card("A"), card("B", statuses=[Status("Peur")])], [card("W")], a=3, b=3, w=1
    )
    table.do(turns.give_way, "b")
    assert table.rest_of_round() == ["a", "w"]
