"""Details of the campaign and team pages."""

from calculators.base import typed
from calculators.play import campaign
from calculators.play.model import Preparation, Route
from calculators.play.team import cards
from tests.play.situations import on
from tests.play.table import Table, card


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


def test_a_sum_may_be_typed_with_its_sign():
    assert typed.integer("1 000 $") == typed.integer("1000$") == 1000


def test_a_new_scene_does_not_take_the_name_of_another():
    assert campaign.numbered("Scène", [Preparation("s", "Scène 2")]) == "Scène 3"


def test_a_new_item_can_be_bought_again_after_an_undo():
    screen = on("team", Table()).press("open:bag,ada").type(article="nouvel objet").press()
    screen.type(nom_objet="Corde", prix="5").press("buy").press("undo").press("buy")
    assert (screen.mistakes, screen.storage.trainers[0].bag) == ([], {"Corde": 1})


def test_a_route_says_that_a_species_has_gone():
    table = Table(card("A"))
    table.do(campaign.save_route, Route("r", "Route 1", ["Brumaroc"] * 6))
    screen = on("campaign", table).press("route:r").type(de="3").press()
    assert "n’est plus dans le Pokédex" in screen.markup.text
    assert not [each for each in screen.buttons if each.startswith("meet")]
