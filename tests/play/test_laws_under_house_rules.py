"""The laws hold under a campaign's own rules, whatever the menus build.

The third and the fourth have their own tests, in which the GM edits those rules.
"""

from random import Random

import pytest

from calculators.base.errors import RefusedError
from calculators.house import trial
from calculators.house.trial import Sample
from calculators.play import house_rules as rule_commands
from calculators.play.model import HouseRule
from tests import test_law_shown
from tests.play import random_fights, test_law_forecast, test_law_preparations, test_law_secrets
from tests.play.screen import Screen, Storage
from tests.play.table import duel

each_pack = pytest.mark.parametrize("house_rules", [1, 3, 9], indirect=True)


@pytest.mark.parametrize("name", ["capture", "attaque", "creation", "initiative"])
def test_what_is_shown_is_what_counts(house_rules, name):
    test_law_shown.test_any_path_gives_the_answer_of_its_link(name, 0)


@each_pack
@pytest.mark.exhaustive
def test_the_forecast_is_the_outcome(house_rules):
    fights = random_fights.made_up, range(10), 8, 10
    test_law_forecast.test_an_attack_turns_out_as_often_as_its_panel_says(*fights)
    test_law_forecast.test_the_strip_gives_the_order_that_is_then_played(*fights)


def test_a_secret_changes_nothing(house_rules):
    test_law_secrets.test_a_secret_changes_nothing(2)


def test_playing_never_edits_a_preparation(house_rules):
    test_law_preparations.test_a_scene_gives_the_same_fight_however_it_was_played(2)


@each_pack
def test_each_rule_can_be_tried_or_is_stopped_as_a_loop(house_rules):
    samples = [Sample("Feu", "physique", talent=f"Talent {rank}") for rank in range(20)]
    samples += [Sample("Feu", "speciale", "Soleil", own_effects=(f"Effet {n}",)) for n in range(12)]
    stops = []
    for sample in samples:
        try:
            assert trial.played(sample, Random(0).randrange(99))
        except RefusedError as stop:
            stops.append(stop.reason)
    assert set(stops) <= {"endless"}


def test_a_species_picture_does_not_show_through_a_disguise():
    picture = "img" + "0" * 16
    rule = HouseRule("a", "especes", "Zoroark", picture=picture)
    for name, is_shown in [("Zoroark", True), ("Pikachu", False)]:
        table = duel(wild={"species": "Zoroark"})
        table.do(rule_commands.amend_rules, [rule], [])
        test_law_secrets.rewrite(table, table["w"], name=name)
        assert (picture in Screen("display", Storage.of(table)).html) == is_shown
