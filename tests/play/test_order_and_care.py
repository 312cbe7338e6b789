"""Corners of a fight: arrivals, reserves, the GM's corrections, and what the log says."""

from dataclasses import replace

import pytest

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.fight import ending, prompts, roster, transformations
from calculators.play.model import Status, Trainer
from calculators.play.team import cards, care
from calculators.rules.dice import Sum
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel
from tests.play.test_fight import MEGA


def shown(table, page="fight"):
    return Screen(page, Storage.of(table))


def test_a_reinforcement_with_the_best_score_plays_first_if_nobody_has_acted():
    table = Table.fighting([card("A")], [card("W")], a=4, w=1)
    table.do(roster.join_as_guest, card("X"), "MJ")
    table.answer(6)
    assert table.rest_of_round() == ["x", "a", "w"]


def test_a_reinforcement_waits_once_a_lower_score_has_acted():
    table = Table.fighting([card("A")], [card("W")], a=4, w=1)
    table.next()
    table.do(roster.join_as_guest, card("X"), "MJ")
    table.answer(6)
    assert table.rest_of_round() == ["w"]


@pytest.mark.parametrize(("acted", "rest"), [(0, "awbx"), (1, "wbx"), (2, "bx")])
def test_a_tied_reinforcement_alternates_counting_those_who_have_acted(acted, rest):
    table = Table.fighting([card("A"), card("B")], [card("W"), card("X")], a=4, w=4, x=4)
    table.next(acted)
    table.do(roster.join, "b", "PJ")
    table.answer(4)
    assert table.rest_of_round() == list(rest)


def test_a_trainer_is_offered_only_their_own_pokemon():
    table = Table(card("A"), card("B"))
    table.enlist(Trainer("bob", "Bob"), card("C"), card("D"))
    table.do(roster.open_fight)
    for id in "ac":
        table.do(roster.join, id, "PJ")
    table.do(roster.start, {"a": 6, "c": 5})
    table.do(roster.switch, "b")
    table.answer(1)
    buttons = shown(table).tap("open:switch").buttons
    assert [each for each in buttons if each.startswith("switch")] == ["switch:d"]


def test_a_status_that_has_ended_still_costs_the_master_balls_friendship():
    table = duel({"effects": ["Confusion"]})
    table.attack("w")
    table.do(ending.finish)
    table.do(captures.capture, "w", "ada")
    assert table["w"].pokemon.friendship == 1


def test_editing_the_form_that_it_is_in_counts_at_once():
    table = duel({"forms": [MEGA]})
    table.do(transformations.take_form, "a", 0)
    stronger = replace(MEGA, figures=replace(MEGA.figures, hp=50))
    table.rewrite(cards.edit_pokemon, replace(table["a"].pokemon, forms=[stronger]))
    assert table["a"].health.hp == 50


def test_a_zone_over_its_limit_is_a_warning():
    table = duel()
    table.do(roster.set_terrain, False, 1)
    assert "que de places" not in shown(table).markup.text
    table.do(roster.join_as_guest, card("X"), "MJ")
    assert "plus de Pokémon que de places" in shown(table).markup.text


def test_the_log_gives_nothing_to_one_that_its_own_recoil_has_felled():
    table = duel({"effects": ["Dégâts", "Absorption", "Contrecoup"], "wounds": 18})
    table.attack("w", precision=[1], damage=[4, 4], effect0=[3])
    assert ("ko" in table.kinds, "shield" in table.kinds) == (True, False)


def test_true_healing_shows_its_price_and_needs_an_ally():
    own = [card("A", effects=["Vrai soin"]), card("B", wounds=5)]
    table = Table.fighting(own, [card("W")], a=6, b=2, w=1)
    assert "A est K.O." in shown(table).tap("attack:0").markup.text
    with pytest.raises(RefusedError, match="no-ally"):
        duel({"effects": ["Vrai soin"]}).attack()


def test_a_status_set_by_hand_is_named_and_applied():
    table = duel()
    table.adjust("a", statuses=["Attendrissement"])
    assert table.events == [
        {"kind": "status", "who": "A", "who_id": "a", "effect": "Attendrissement"}
    ]
    assert table.plan("w").damage_taken(table["w"]) == Sum(0)


def test_without_friendship_it_has_fled_until_the_gm_brings_it_back():
    table = Table(card("A", friendship=0, wounds=3))
    table.do(roster.open_fight)
    for handler, *arguments in [(care.visit_centre, "ada", ["a"]), (roster.join, "a", "PJ")]:
        with pytest.raises(RefusedError, match="has-fled"):
            table.do(handler, *arguments)
    screen = shown(table, "team").card().tap("bring-back")
    assert screen.storage.team()[0].friendship == 1


def test_an_item_reaches_the_trainers_reserve():
    table = Table.fighting([card("A"), card("B", wounds=9)], [card("W")], a=6, w=1)
    screen = shown(table).tap("open:item")
    assert "B (11/20, réserve)" in screen.markup.text
    screen.type(cible="b", montant="4").tap("use-item")
    assert screen.storage.team()[1].wounds == 5


def test_a_frozen_pokemon_may_let_a_tied_ally_go_first_and_rolls_once():
    own = [card("A", statuses=[Status("Gel")]), card("B")]
    screen = shown(Table.fighting(own, [card("W")], a=3, b=3, w=1)).tap("give-way:b")
    assert (screen.markup.facts["actif"], "roll-prompt" in screen.buttons) == ("B", False)
    screen.tap("next").type(de="6").tap("roll-prompt")
    assert (screen.markup.facts["actif"], "roll-prompt" in screen.buttons) == ("A", False)


def test_a_pending_friendship_roll_comes_before_another_fight():
    table = duel()
    table.adjust("a", hp=0)
    table.do(ending.finish)
    screen = shown(table).press("example")
    assert "jet d’amitié attend" in screen.markup.text
    assert [prompt.kind for prompt in screen.storage.game.fight.prompts] == ["friendship"]


def test_the_log_outlives_the_undo_steps():
    table = duel()
    table.next(limits.UNDO_STEPS + 10)
    assert len(table.history.undo) == limits.UNDO_STEPS
    assert "Nouveau combat." in shown(table).tap("open:log").markup.text


@pytest.mark.parametrize(
    "command",
    [
        Command("fly", {}),
        Command("pass-turn", {"twice": True}),
        Command("answer-prompt", {"dice": [7]}),
        Command.of(prompts.answer_prompt, "3"),
    ],
)
def test_a_malformed_command_is_refused(command):
    with pytest.raises(RefusedError, match="bad-command"):
        duel().history.after(command)


def test_the_strip_marks_the_one_turn_that_fear_takes_away():
    table = Table.fighting([card("A", effects=["Peur"])], [card("W"), card("X")], a=6, w=3, x=1)
    table.attack("x")
    marks = shown(table).markup.select("//ol[@class='strip']/li[span[contains(@class, 'mark')]]")
    assert [each.get("id") for each in marks] == ["turn-1-x"]
    table.next()
    assert (table.fight.round, table.fight.active) == (2, "a")
