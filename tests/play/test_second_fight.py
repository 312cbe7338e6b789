"""A wild Pokémon that a fight has left standing attacks again, or flees."""

import pytest

from calculators.play import campaign
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Preparation
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card


def fought(weather="Pluie"):
    table = Table(card("A"))
    scene = Preparation("s", "Grotte", wild=[card("W"), card("X")], weather="Pluie")
    table.do(campaign.save_preparation, scene)
    table.do(staging.launch, "s", ["one", "two"])
    table.set_weather(weather)
    table.do(roster.start, {"a": 6, "one": 1, "two": 1})
    table.do(ending.finish)
    return table


@pytest.mark.parametrize("weather", ["", "Pluie", "Neige"])
def test_every_later_fight_has_the_sky_that_the_first_was_set_up_with(weather):
    table = fought(weather)
    for _ in range(3):
        table.do(ending.fight_again, "one")
        assert table.fight.weather == weather
        table.do(ending.finish)


def test_a_flight_after_the_end_is_in_the_log():
    table = fought()
    table.do(roster.flee, "one")
    assert table.fight.log[-1]["events"][0]["kind"] == "flees"


def test_one_that_is_called_off_shows_no_round():
    table = fought()
    assert "round" in Screen("fight", Storage.of(table)).markup.facts
    table.do(ending.fight_again, "one")
    table.do(ending.finish)
    assert "round" not in Screen("fight", Storage.of(table)).markup.facts
