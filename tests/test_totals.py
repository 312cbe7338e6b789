"""A table with real dice gives each die, or their total. Both lead to the same result."""

import pytest

from calculators import answer
from calculators.base.errors import InputError
from calculators.play.model import Status
from tests.form import Form
from tests.play.screen import Screen, Storage
from tests.play.table import duel

ATTACK = "attaquant=Mascaïman&cible=Pikachu&type=Sol"


def mistakes(form):
    return [each["name"] for each in form.markup.elements if each.get("aria-invalid") == "true"]


@pytest.mark.parametrize(
    ("name", "query"),
    [("des", "jet=2d6%2B3"), ("des", "jet=1d6-1d6"), ("degats", "pv=20&action=degats&jet=2d6%2B1")],
)
def test_a_total_gives_what_its_dice_give(name, query):
    total = 3 if "-" in query else 9
    by_dice = answer(name, f"{query}&de=6&de=3")
    assert answer(name, f"{query}&total_des={total}") == by_dice != answer(name, query)


def test_the_answer_says_that_it_took_a_total():
    assert "7 (total annoncé) + 1 = 8" in Form("des", "jet=2d6%2B1&total_des=7").markup.text
    assert "total annoncé" not in Form("des", "jet=2d6&de=1&de=2").markup.text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("jet=2d6&total_des=13", "va de 2 à 12"),
        ("jet=2d6%2B3&total_des=15", "sans le"),
        ("jet=2d6&total_des=neuf", "va de 2 à 12"),
        ("jet=2d6&total_des=9&de=4", "pas les deux"),
        ("jet=d66&total_des=9", "n’additionne pas"),
        ("jet=2d6&de=9", "il a sa case"),
    ],
)
def test_a_doubtful_total_is_refused_at_its_field_and_kept(query, message):
    with pytest.raises(InputError, match=message):
        answer("des", query)
    form, (name, value) = Form("des", query), query.split("&")[1].split("=")
    assert (mistakes(form), form[name][0]) == ([name], value)


def test_the_attack_calculator_takes_the_total_of_the_damage():
    form = Form("attaque", ATTACK).type("total_des", "5")
    assert "total annoncé" in form.markup.text.lower()
    form.press("roll")
    assert form["total_des"] == [""]
    assert all(form["de"])


def test_rolling_the_rest_keeps_the_announced_total():
    form = Form("attaque", f"{ATTACK}&effet=Dégâts&effet=Confusion").type("total_des", "5")
    form.press("roll")
    assert form["total_des"] == ["5"]
    assert [bool(die) for die in form["de"]] == [True] + [False] * (len(form["de"]) - 1)


def test_another_attack_empties_the_total():
    assert not any(Form("attaque", f"{ATTACK}&total_des=5").press("option:1")["total_des"])


def test_the_tracker_takes_the_total_of_an_attack_and_logs_it():
    screen = Screen("fight", Storage.of(duel({"types": ["Eau"]}))).tap("attack:0")
    screen.type(de_total_damage_2="12").press().tap("apply")
    assert screen.storage.game.fight.guests[0].wounds == 12
    assert "total annoncé" in screen.markup.text.lower()


def test_a_total_counts_for_the_number_of_dice_that_it_was_given_for():
    screen = Screen("fight", Storage.of(duel({"types": ["Eau"]}))).tap("attack:0")
    screen.type(de_total_damage_2="9").press().type(bonus="1").press()
    assert "apply" not in screen.buttons
    assert "Le total 9, annoncé pour 2 dés, ne vaut pas pour ce jet." in screen.markup.text
    assert "ne vaut pas" not in screen.type(bonus="0").press().markup.text
    assert screen.tap("apply").storage.game.fight.guests[0].wounds == 9


def test_a_total_that_dice_have_replaced_never_comes_back():
    screen = Screen("fight", Storage.of(duel({"types": ["Eau"]}))).tap("attack:0")
    screen.type(de_total_damage_2="9").press().type(bonus="1").press().tap("roll-attack")
    screen.type(bonus="0").press()
    assert (screen.mistakes, screen["de_total_damage_2"]) == ([], "")


def test_a_total_is_typed_over_the_dice_and_over_a_spare_one():
    screen = Screen("fight", Storage.of(duel({"types": ["Eau"]}))).tap("attack:0")
    screen.type(bonus="1").press().tap("roll-attack").type(bonus="0").press()
    shown = [each for each in screen.fields if each[0] == "de_damage"][:2]
    for die in shown:
        die[1] = ""
    screen.type(de_total_damage_2="1").press()
    assert (screen["de_total_damage_2"], screen["de_damage"]) == ("1", "")


def test_a_single_die_has_no_total():
    table = duel({"statuses": [Status("Empoisonnement")]})
    table.next()
    assert "ou total" not in Screen("fight", Storage.of(table)).markup.text
