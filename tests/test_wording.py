"""An answer names what it is about, where the eye is."""

import pytest
from lxml import etree

from calculators.catalog import CALCULATORS
from calculators.data import pokedex
from calculators.rendering import view
from tests.form import Form
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel

ATTACK = "attaquant=Obalie&cible=Steelix&pv=5"


def texts(html, path):
    return [" ".join(each.xpath("string()").split()) for each in etree.HTML(html).xpath(path)]


def banner(name, query):
    html = view.render(CALCULATORS[name], query, view.Placement("calc")).html
    return texts(html, "//div[@class='calc__answer']")[0]


@pytest.mark.parametrize(
    ("thrown", "words"),
    [
        ("total_des=12", "13 dégâts Steelix est K.O."),
        ("de=1&de=1", "3 dégâts Steelix subit 3 dégâts : il lui reste 2 PV."),
        ("effet=Dégâts&effet=Gel&de=6", "Raté"),
        ("total_des=26", "va de 2 à 12"),
    ],
)
def test_the_banner_of_an_attack_has_its_result_or_its_mistake(thrown, words):
    assert words in banner("attaque", f"{ATTACK}&{thrown}")


def test_one_point_of_damage_is_singular():
    assert banner("attaque", f"{ATTACK}&type=Normal").startswith("1 dégât Attaque")


def test_ten_typed_across_two_dice_may_be_a_total():
    assert "il a sa case" in Form("des", "jet=2d6&de=1&de=0").markup.text


def test_a_number_is_told_as_its_species():
    assert "« 25 » désigne Pikachu." in Form("attaque").type("cible", "25").markup.text
    assert "désigne" not in Form("attaque").type("cible", "pikachu").markup.text


@pytest.mark.parametrize(
    ("text", "first", "stranger"),
    [("Steelx", "Steelix", "Otaria"), ("Pikablu", "Pikachu", "Tylton")],
)
def test_a_slip_in_a_french_name_suggests_no_english_lookalike(text, first, stranger):
    names = [entry.name for entry in pokedex.index().suggest(text)]
    assert (names[0], stranger in names) == (first, False)
    assert pokedex.index().suggest("Charizrd")[0].name == "Dracaufeu"


def test_a_roll_is_no_alternative_once_it_is_alone():
    assert "Ou un jet" not in Form("degats", "pv=9&jet=2d6").markup.text


@pytest.mark.parametrize(
    ("origin", "words"), [("depart", "Pokémon de départ."), ("capture-combat", "forme initiale.")]
)
def test_creation_warns_of_a_battle_form(origin, words):
    form = Form("creation", f"espece=Méga-Dracaufeu X&origine={origin}")
    assert f"{words} maison" in form.markup.text
    assert "species:Dracaufeu" in form.markup.values("data-press")
    assert "forme de combat" not in form.press("species:Dracaufeu").markup.text


def test_so_does_a_new_card_of_a_team():
    screen = Screen("team").press(fragment="nouveau=1&espece=Méga-Dracaufeu X")
    assert "est une forme de combat" in screen.markup.text


def test_two_talents_of_one_name_are_told_apart():
    both = {"talent": "Statik", "category": "physique"}
    text = Screen("fight", Storage.of(duel(both, both))).tap("attack:0").markup.text
    assert "Statik d’A se déclenche" in text
    assert "Statik de W se déclenche" in text


def test_a_knock_out_is_told_with_its_cause():
    table = duel(wild={"hp": 3})
    table.attack("w", damage=[5])
    text = Screen("fight", Storage.of(table)).markup.text
    assert "W est K.O. après avoir subi 5 dégâts." in text
    assert "W subit 5 dégâts." not in text


def test_each_target_has_its_line_of_the_outcome():
    own = card("A", effects=["Dégâts", "Zone"])
    table = Table.fighting([own], [card("V", hp=3), card("W")], a=6, v=1, w=1)
    screen = Screen("fight", Storage.of(table)).tap("attack:0")
    screen.type(**{name: "4" for name, _ in screen.fields if name.startswith("de_")}).press()
    assert texts(screen.html, "//*[@class='dock__question']/*")[-2:] == [
        "V subit 4 dégâts. V est K.O.",
        "W subit 4 dégâts : il lui reste 16 PV.",
    ]
