"""The first adventure: how it opens, and how hard it is."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from calculators.base.records import Records
from calculators.data import pokedex
from calculators.play import campaign, studies
from calculators.play.model import Trainer
from calculators.play.team import species
from calculators.screens.campaign import lighthouse
from calculators.screens.notebook import mentions
from calculators.screens.shell.effects import OpenCampaign
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, Storage

STARTERS = [
    "Bulbizarre",
    "Salamèche",
    "Carapuce",
    "Germignon",
    "Héricendre",
    "Kaiminus",
    "Arcko",
    "Poussifeu",
    "Gobou",
    "Tortipouss",
    "Ouisticram",
    "Tiplouf",
    "Pikachu",
    "Évoli",
]


def with_party(seed):
    """Three starters drawn at random, with the moves that the site proposes."""
    chance = Random(seed)
    game, players, team = lighthouse.game(chance), [], []
    for rank, name in enumerate(chance.sample(STARTERS, 3)):
        players.append(Trainer(f"t{rank}", f"Joueur {rank}"))
        team.append(replace(species.wild(pokedex.index().find(name), chance), owner=f"t{rank}"))
    trainers, pokemon = Records([*game.trainers, *players]), Records([*game.pokemon, *team])
    return replace(game, trainers=trainers, pokemon=pokemon)


@pytest.mark.exhaustive
def test_its_fights_go_from_easy_to_uncertain():
    games = list(map(with_party, range(20)))
    gulls, rival, lantern = (
        mean(studies.of_preparation(game, campaign.programme(game)[rank]).chance for game in games)
        for rank in (1, 3, 4)
    )
    assert gulls > 0.95 > rival > 0.85 > lantern > 0.65


def test_it_opens_beside_the_campaign_in_play_and_only_once():
    screen = Screen("campaign", Storage(LONG_CAMPAIGN.read_text(encoding="utf-8")))
    before = screen.storage.game
    opened = screen.press(fragment="aventure=1").effect(OpenCampaign)
    assert (screen.storage.game, "maison" in opened.campaign_name) == (before, True)
    again = Screen("campaign", Storage(opened.save)).press("new-preparation")
    again.press(fragment="aventure=1")
    assert again.effect(OpenCampaign) is None


def test_its_guide_links_to_every_scene():
    game = lighthouse.game(Random(1))
    presses = {each.press for each in mentions.spans(game, next(iter(game.pages)).text)}
    assert {f"visit:scene,{each.id}" for each in game.preparations} <= presses
