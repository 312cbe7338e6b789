"""The rules at their edges, as « Arbitrages » settles them."""

from dataclasses import replace
from random import Random

import pytest

from calculators.base.errors import RefusedError
from calculators.data import pokedex
from calculators.play import captures
from calculators.play.fight import ending, resolution, roster, transformations
from calculators.play.fight.attack import Choice
from calculators.play.model import Figures, Form, Game, ItemNotes, Status, Trainer
from calculators.play.team import cards, gems, npc_teams, species
from calculators.rules import items
from tests.form import Form as Calculator
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel


def wild(name, id="w"):
    return replace(species.wild(pokedex.index().named(name), Random(0)), id=id)


def statuses(table, id):
    return [each.name for each in table[id].statuses]


@pytest.mark.parametrize(("hp", "temporary", "absorbed"), [(20, 0, 3), (2, 0, 1), (2, 2, 2)])
def test_absorption_takes_half_of_what_the_target_really_lost(hp, temporary, absorbed):
    table = duel({"effects": ["Dégâts", "Absorption"]}, {"hp": hp})
    table.adjust("w", temporary=temporary)
    table.attack("w", precision=[1], damage=[6])
    assert table["a"].health.temporary == absorbed


@pytest.mark.parametrize(("effects", "hindered"), [(["Soin"], False), (["Soin", "Dégâts"], True)])
def test_pression_hinders_only_a_move_aimed_at_a_foe(effects, hindered):
    table = duel({"effects": effects}, {"talent": "Pression"})
    assert [row.name for row in table.plan("w").hindrances] == ["Pression"] * hindered


def test_envelocape_lets_its_bearers_own_move_through():
    table = duel({"effects": ["Esquive"], "move_type": "Plante", "talent": "Envelocape"})
    table.attack(precision=[1])
    assert statuses(table, "a") == ["Esquive"]
    table = duel({"effects": ["Sommeil"], "move_type": "Plante"}, {"talent": "Envelocape"})
    table.attack("w", precision=[1])
    assert statuses(table, "w") == []


def test_gaining_an_immunity_ends_the_status():
    steel = Form("Armure", "autre", Figures(["Acier"], 20, "1d6", 0))
    table = duel({"forms": [steel], "statuses": [Status("Empoisonnement"), Status("Confusion")]})
    table.do(transformations.take_form, "a", 0)
    assert statuses(table, "a") == ["Confusion"]


def test_evolving_into_an_immunity_ends_the_status():
    table = Table(card("A", statuses=[Status("Empoisonnement")]))
    table.rewrite(cards.evolve, card("A", types=["Acier"], statuses=[Status("Empoisonnement")]))
    assert statuses(table, "a") == []


def test_the_gm_may_set_a_status_despite_an_immunity_and_is_warned():
    table = duel({"types": ["Acier"]})
    table.adjust("a", statuses=["Empoisonnement"])
    assert "despite" in table.kinds
    table.adjust("w", hp=3)
    assert statuses(table, "a") == ["Empoisonnement"]


@pytest.mark.parametrize(("die", "hp"), [(1, 20), (6, 15)])
def test_the_waking_roll_comes_before_the_nightmare_and_the_lost_turn(die, hp):
    table = duel(wild={"statuses": [Status(name) for name in ("Peur", "Sommeil", "Cauchemar")]})
    table.next()
    assert table["w"].hp == 20
    table.answer(die)
    assert table["w"].hp == hp
    assert "skips" in table.kinds


def test_a_dodge_outlasts_a_faster_arrival_at_the_top_of_the_round():
    table = duel({"effects": ["Esquive"]})
    table.attack(precision=[1])
    table.next()
    table.do(roster.join_as_guest, card("X", speed=5), "MJ")
    table.answer(6)
    assert (table.fight.active, statuses(table, "a")) == ("x", ["Esquive"])
    table.next()
    assert (table.fight.active, statuses(table, "a")) == ("a", [])


def test_the_gm_can_leave_a_target_out_of_a_wide_attack():
    own = card("A", effects=["Dégâts", "Global"])
    table = Table.fighting([own], [card("W"), card("X")], a=6, w=1, x=1)
    screen = Screen("fight", Storage.of(table)).tap("attack:0").type(epargne="x").press()
    assert "Épargné par le MJ" in screen.markup.text
    game = screen.tap("roll-attack").type(de_precision="1").tap("apply").storage.game
    assert [bool(each.wounds) for each in game.fight.guests] == [True, False]


def test_the_gm_can_go_from_one_mega_form_to_the_other():
    table = Table.fighting([wild("Dracaufeu", "a")], [card("W")], a=6, w=1)
    screen = Screen("fight", Storage.of(table)).press("open:fighter,a").tap("form:0")
    assert "le MJ passe outre" in screen.press("open:fighter,a").markup.text
    screen.type(outre="1").tap("form:1")
    assert screen.storage.game.fight.fighters[0].form.name == "Méga-Dracaufeu Y"


@pytest.mark.parametrize(
    ("name", "gem", "warnings"),
    [
        ("Florizarre", "Florizarrite", []),
        ("Dracaufeu", "Florizarrite", ["wrong-gem"]),
        ("Dracaufeu", "Méga-gemme", []),
        ("Groudon", "Méga-gemme", ["lacks"]),
        ("Groudon", "Gemme rouge", []),
        ("Groudon", "Gemme bleue", ["wrong-gem"]),
        ("Kyogre", "Gemme bleue", []),
        ("Kyogre", "Potion", ["lacks"]),
    ],
)
@pytest.mark.parametrize("is_npc", [False, True])
def test_a_gem_fits_its_own_species_and_a_pnj_needs_none(name, gem, warnings, is_npc):
    table, bag = Table(), {"Gemme sésame": 1, gem: 1}
    table.enlist(Trainer("bob", "Bob", bag=bag, is_npc=is_npc), wild(name, "b"))
    table.do(roster.open_fight)
    table.do(roster.join, "b", "PJ")
    [fighter] = table.fight.fighters
    table.do(roster.start, {fighter.id: 6})
    table.do(transformations.take_form, fighter.id, 0)
    assert table.kinds == ["form", *([] if is_npc else warnings)]


@pytest.mark.parametrize(
    ("name", "gem", "fits"),
    [
        ("Florizarre", "Méga-gemme rare", True),
        ("Florizarre", "Méga-gemme de Léo", True),
        ("Florizarre", "Méga-gemme rouge", True),
        ("Florizarre", "Méga-gemme de Dracaufeu", False),
        ("Florizarre", "Gemme Dracaufeu", False),
        ("Dracaufeu", "Gemme Dracaufeu", True),
        ("Dracaufeu", "Dracaufite X", True),
        ("Dracaufeu", "Dracaufite Y", False),
        ("Tyranocif", "Tyranocivite", True),
        ("Mewtwo", "Mewtwoïte X", True),
        ("Mewtwo", "Tyranocivite", False),
    ],
)
def test_a_gem_is_kept_for_a_species_only_if_it_names_one(name, gem, fits):
    pokemon, game = wild(name, "b"), Game(items={gem: ItemNotes(items.MEGA_GEM)})
    trainer = Trainer("bob", "Bob", bag={"Gemme sésame": 1, gem: 1})
    found = gems.shortfall(game, trainer, pokemon, pokemon.forms[0])
    assert (found.missing, found.unfit) == ([], [] if fits else [gem])


def test_a_wild_mega_is_caught_in_its_base_form():
    table = Table.fighting([card("A")], [wild("Méga-Florizarre")], a=6, w=1)
    table.adjust("w", hp=0)
    table.do(ending.finish)
    table.do(captures.capture, "w", "ada")
    caught, base = table["w"], pokedex.index().named("Florizarre")
    assert (caught.name, caught.figures, caught.hp) == (base.name, species.figures(base), 0)
    assert caught.talent in base.talents


def test_the_capture_calculator_adds_a_mega_in_its_base_form():
    form = Calculator("capture", "espece=Méga-Florizarre&methode=ko")
    [link] = [each for each in form.markup.values("href") if "nouveau=1" in each]
    assert "espece=Florizarre&" in link


def test_a_wild_that_flees_replaces_nobody_and_cannot_be_caught():
    table = Table.fighting([card("A")], [card("W"), card("X")], a=6, w=2, x=1)
    table.do(roster.flee, "x")
    table.adjust("w", hp=0)
    assert table.fight.prompts == []
    table.do(ending.finish)
    assert [each.id for each in captures.catchable(table.scene)] == ["w"]


def test_a_wild_that_flees_a_missed_ball_is_gone():
    table = Table.fighting([card("A")], [wild("Pikachu")], a=6, w=1)
    table.do(ending.finish)
    screen = Screen("fight", Storage.of(table)).tap("lure:").type(de="1").press("roll-ball")
    assert screen.tap("flee:w").storage.game.fight.guests == []


def test_a_trapped_wild_cannot_flee():
    table = duel(wild={"statuses": [Status("Piège")]})
    with pytest.raises(RefusedError, match="trapped"):
        table.do(roster.flee, "w")


def test_evolving_does_not_revive():
    table = Table(card("A", hp=10, wounds=10))
    table.rewrite(cards.evolve, card("A", hp=22, wounds=10))
    assert table["a"].hp == 0


@pytest.mark.parametrize("has_mega", [False, True])
def test_only_the_pokemon_asked_for_can_mega_evolve_in_a_pnjs_team(has_mega):
    for seed in range(10):
        team = npc_teams.team(npc_teams.Wish("Feu", 5, 6, has_mega), Random(seed))
        able = [any(form.kind == "mega" for form in each.forms) for each in team]
        assert able == [False] * 5 + [has_mega]


def test_an_announced_total_must_be_possible():
    table = duel({"types": ["Eau"]})
    with pytest.raises(RefusedError, match="impossible-total"):
        table.do(resolution.attack, Choice(0, "w"), {}, {"damage": 13})
