"""A wild Pokémon that a fight has left standing attacks again, or flees."""

import re

import pytest

from calculators.play import campaign, rewards
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Preparation, Reward
from tests.play.devices import Device
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card


def fought(weather="Pluie"):
    table = Table(card("A"))
    scene = Preparation("s", "Grotte", wild=[card("W"), card("X")], weather="Pluie")
    scene.reward = Reward(5)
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
    for page in ("fight", "display"):
        assert "Round" not in Screen(page, Storage.of(table)).markup.text


def test_a_reminder_that_was_set_aside_stays_so_until_the_scene_is_launched_again():
    table = fought()
    table.do(rewards.withhold_reward, "s")
    table.do(ending.fight_again, "one")
    table.do(roster.start, {"a": 6, "one": 1})
    table.do(ending.finish)
    assert not table.history.game.preparations["s"].is_reward_owed
    table.do(staging.launch, "s", ["three", "four"])
    table.do(roster.start, {"a": 6, "three": 1, "four": 1})
    table.do(ending.finish)
    assert table.history.game.preparations["s"].is_reward_owed


def test_two_fights_of_one_scene_can_be_told_apart_when_a_backup_comes_late():
    table = fought()
    backup = Device.of(table).export()
    table.do(ending.fight_again, "one")
    table.do(ending.finish)
    shown = Device.of(table).preview(backup).markup.text
    assert re.findall(r"Grotte, terminé, (\d+) étapes", shown) == ["2", "4"]
