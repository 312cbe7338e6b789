"""« Nouveau PNJ »: distinct species, and a word beforehand when the request cannot be met."""

from random import Random

import pytest

from calculators.data import pokedex, tables
from calculators.play.team import npc_teams
from tests.play.screen import Screen


def form(seed=0, **fields):
    return Screen("campaign", seed=seed).tap("new-preparation").tap("cast").type(**fields).press()


def generated(screen):
    return screen.tap("generate").storage.team()


def numbers(team):
    return [pokedex.index().by_name[each.species].number for each in team]


def said(screen):
    return " ".join(screen.markup.text.split())


def test_no_number_is_repeated_while_there_is_a_choice():
    for seed in range(30):
        team = generated(form(seed, type="Électrik", niveau="4", taille="6"))
        assert len(set(numbers(team))) == 6
        assert {each.level for each in team} == {4}


@pytest.mark.parametrize("has_mega", [False, True])
def test_every_team_is_as_announced(has_mega):
    chance = Random(1)
    for kind in ("", *tables.types().names):
        for level in (1, 2, 3, 4, 5, 6, 10):
            wish = npc_teams.Wish(kind, level, chance.randint(3, 6), has_mega)
            team = npc_teams.team(wish, chance)
            assert sorted(each.level for each in team) == npc_teams.outlook(wish).levels, wish
            assert len(set(numbers(team))) == wish.size, wish
            assert not has_mega or "mega" in [each.kind for each in team[-1].forms], wish


def test_a_level_out_of_reach_is_said_before_the_team_is_made():
    screen = form(type="Dragon", niveau="10", taille="6")
    notice = said(screen)
    levels = [each.level for each in generated(screen)]
    assert "Le Pokédex manque d’espèces de Niveau 10" in notice
    assert f"le PNJ aura {levels.count(min(levels))} Pokémon de Niveau {min(levels)}" in notice
    assert "manque" not in said(form(type="Eau", niveau="3", taille="6"))


def test_a_type_with_few_species_says_so():
    entries = pokedex.index().entries
    pokedex.provide(lambda: [each for each in entries if each.name.startswith("Motisma")])
    try:
        assert "reviendra sous plusieurs formes" in said(form(type="Électrik", niveau="4"))
        assert "Aucune espèce de ce type ne méga-évolue" in said(form(type="Eau", mega="1"))
        assert "aucune espèce ordinaire" in said(form(type="Roche"))
        screen = form(type="Eau", niveau="4")
        assert "le PNJ n’aura que 1 Pokémon" in said(screen)
        assert [each.name for each in generated(screen)] == ["Motisma Lavage"]
    finally:
        pokedex.provide(lambda: entries)


def test_a_wrong_level_leaves_the_form_as_typed():
    screen = form(nom="Ondine", niveau="beaucoup").tap("generate")
    assert (screen.panel, screen["nom"], screen["niveau"]) == ("npc", "Ondine", "beaucoup")
    assert screen.markup.values("aria-invalid") == ["true"]
