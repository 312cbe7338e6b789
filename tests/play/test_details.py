"""The finer points of teams, scenes and names, which a whole game seldom turns on."""

from dataclasses import replace
from random import Random

import pytest

from calculators.base.records import Records
from calculators.data import pokedex
from calculators.play import campaign, captures, house_rules, public, renaming
from calculators.play.fight import roster, staging, transformations
from calculators.play.model import (
    Figures,
    Form,
    Game,
    HouseRule,
    ItemNotes,
    Page,
    Preparation,
    Route,
    Status,
    Trainer,
)
from calculators.play.team import adoption, bag, cards, care, gems, lineup, npc_teams, species
from calculators.play.team.npc_teams import Wish
from tests.play.table import Table, card, duel


def wild(name, **changes):
    return replace(species.wild(pokedex.index().find(name), Random(0)), **changes)


def form(name, kind="mega"):
    return Form(name, kind, Figures([], 30, "1d6", 0))


def test_the_next_scene_follows_the_evenings_and_comes_round():
    evenings = {"none": 0, "last": 999, "b": 2, "a": 1, "played": 1}
    scenes = [
        Preparation(id, id, evening=evening, rank=rank, is_played=id == "played")
        for rank, (id, evening) in enumerate(evenings.items())
    ]
    game = Game(preparations=Records(scenes))
    after = (None, "a", "played", "b", "last", "none")
    found = [campaign.next_scene(game, each).id for each in after]
    assert found == ["a", "b", "b", "last", "none", "a"]
    assert campaign.next_scene(Game(preparations=Records(scenes[3:])), "a") is None


def test_a_lone_wild_pokemon_has_no_company():
    cast = [(0, None), (1, None), (2, None), (1, "eve")]
    scenes = (Preparation("s", "", npc, wild=[card("W")] * count) for count, npc in cast)
    assert list(map(campaign.has_lone_wild, scenes)) == [False, True, False, False]


def test_a_default_name_counts_on_from_the_others():
    routes = [Route("r", name) for name in ("A", "B", "C")]
    assert [campaign.numbered("Route", each) for each in ([], routes)] == ["Route 1", "Route 4"]


def test_the_gms_behaviour_comes_before_the_sheets():
    known = next(each for each in pokedex.index().entries if each.behaviour)
    noted = Game(behaviours={known.name: [2, 2, 2]})
    found = [campaign.behaviour(game, known.name) for game in (Game(), noted)]
    assert (found, campaign.behaviour(noted, "")) == ([known.behaviour, [2, 2, 2]], None)


@pytest.mark.parametrize(("lacking", "left"), [(0, 0), (-1, 0), (1, 0), (27, 24)])
def test_a_caught_mega_takes_its_first_form_with_its_wounds(lacking, left):
    mega = wild("Méga-Dracaufeu X")
    caught = captures.in_base_form(replace(mega, wounds=mega.figures.hp - lacking))
    assert (caught.species, max(caught.figures.hp - caught.wounds, 0)) == ("Dracaufeu", left)


def test_a_mega_that_is_down_stays_down_in_a_sturdier_first_form():
    frail = wild("Méga-Dracaufeu X", figures=Figures([], 5, "1d6", 0))
    after = [captures.in_base_form(replace(frail, wounds=each)).wounds for each in (4, 5, 6)]
    assert after == [4, 24, 24]


def test_a_catch_keeps_a_talent_of_its_species_and_no_other():
    entry = pokedex.index().find("Dracaufeu")
    held = ("", entry.hidden_talent, "Griffe Dure")
    kept = [captures.in_base_form(wild("Méga-Dracaufeu X", talent=each)).talent for each in held]
    assert kept == ["", entry.hidden_talent, "Brasier"]
    cases = (("Dracaufeu", "Cran"), ("Dracaufeu", ""), ("Méga-Dracaufeu X", "Cran"))
    whole = [captures.made_whole(wild(name, talent=each), Random(1)).talent for name, each in cases]
    assert whole == ["Cran", "Brasier", "Brasier"]


def test_items_of_a_kind_are_counted_and_taken_across_the_bag():
    table = Table()
    for name in ("Baie Oran", "Baie Pêcha"):
        table.do(bag.define_item, name, "baie")
    for name, count in (("Baie Oran", 2), ("Baie", 1), ("Ball", 1)):
        table.do(bag.stock, "ada", name, count)
    assert bag.count(table.history.game, table.history.game.trainers["ada"], "baie") == 3
    table.do(captures.keep_catch, "ada", card("W"), "Ball", 2, 0)
    assert table.history.game.trainers["ada"].bag == {"Baie Oran": 1, "Baie": 0, "Ball": 0}
    assert "lacks" not in table.kinds
    table.do(captures.keep_catch, "ada", card("X"), "Master Ball", 2, 0)
    lacking = [each["item"] for each in table.events if each["kind"] == "lacks"]
    assert (lacking, table.kinds.count("bag")) == (["Baie Oran", "Master Ball"], 1)


def test_a_price_is_noted_only_when_it_is_new():
    table = Table()
    table.do(bag.note_item, "Corde", ItemNotes("autre", 3, 400))
    table.do(bag.buy, "ada", "Ball", 1, 0)
    table.do(bag.buy, "ada", "Corde", 2, 500)
    assert table.history.game.items == {"Corde": ItemNotes("autre", 3, 500)}


@pytest.mark.parametrize(
    ("gem", "kind", "bearer", "fits"),
    [
        ("Tyranocivite", "mega", "Tyranocif", True),
        ("Tyranocivite", "mega", "Tyranosaure", False),
        ("Dracaufite X", "mega", "Dracaufeu X", True),
        ("Dracaufite X", "mega", "Dracaufeu Y", False),
        ("Absolite", "mega", "Dracaufeu", False),
        ("Abraite", "mega", "Dracaufeu", False),
        ("Abrite", "mega", "Dracaufeu", True),
        ("Pierre rouge", "mega", "Dracaufeu", True),
        ("Pierre rouge", "primo", "Groudon", True),
        ("Pierre rouge", "primo", "Kyogre", False),
    ],
)
def test_a_gem_fits_the_species_that_it_names_or_else_any(gem, kind, bearer, fits):
    game = Game(items={gem: ItemNotes("méga-gemme" if kind == "mega" else "gemme primo")})
    trainer = Trainer("ada", "Ada", bag={gem: 1, "Gemme sésame": 1})
    found = gems.shortfall(game, trainer, card("A"), form(bearer, kind))
    assert (found.missing, found.unfit) == ([], [] if fits else [gem])


def test_what_is_missing_for_a_form_is_named():
    trainer = Trainer("ada", "Ada", bag={"Ball": 1})
    forms = (form("Méga-Florizarre"), form("Primo-Kyogre", "primo"), None, form("Lame", "autre"))
    assert [gems.shortfall(Game(), trainer, card("A"), each).missing for each in forms] == [
        ["Gemme sésame", "Méga-gemme"],
        ["Gemme sésame", "Gemme bleue"],
        ["Poignet Dynamax", "Étoile Vœu"],
        [],
    ]


def test_the_seventh_goes_to_the_box_where_it_moves_among_its_own():
    table, rooms = Table(), []
    for name in "ABCDEFGH":
        rooms.append(lineup.room(table.history.game, table.history.game.trainers["ada"]))
        table.do(cards.add_pokemon, "ada", card(name))
    table.do(lineup.move_up, "h")
    boxed = [each.id for each in table.history.game.owned_by("ada") if each.in_box]
    assert (rooms, boxed, table.events[0]["count"]) == ([6, 5, 4, 3, 2, 1, 0, 0], ["h", "g"], 1)


@pytest.mark.parametrize(
    ("names", "worn"), [("XYZ", "Y"), ("YX", "Y"), ("XQZ", "Q"), ("XZ", None), ("WXZQ", None)]
)
def test_a_fighter_keeps_its_form_by_name_or_else_by_place(names, worn):
    table = duel({"forms": list(map(form, "XYZ"))})
    table.do(transformations.take_form, "a", 1)
    table.rewrite(cards.edit_pokemon, replace(table["a"].pokemon, forms=list(map(form, names))))
    assert table["a"].fighter.form == (worn and form(worn))


def test_a_fighter_that_takes_anothers_name_is_numbered_after_them():
    table = Table.fighting([card("A")], [card("W", id=id) for id in "wxy"], a=6, w=1, x=1, y=1)
    table.do(cards.edit_pokemon, "w", {"notes": "Vu"})
    table.do(cards.edit_pokemon, "a", {"name": "W"})
    assert [each.name for each in table.scene.combatants()] == ["W 4", "W", "W 2", "W 3"]


def test_what_a_card_has_regained_is_counted():
    table = Table(card("A", wounds=7), card("B", wounds=23), card("C", wounds=20))
    table.do(cards.edit_pokemon, "a", {"wounds": 4})
    table.do(cards.evolve, "c", {"figures": vars(Figures([], 27, "1d6", 0))})
    table.do(care.visit_centre, "ada", ["a", "b"])
    counts = [(e.healed, e.revived, e.spare, e.topped_up) for e in table.history.game.pokemon]
    assert counts == [(7, 0, 9999, 0), (23, 23, 9999, 0), (0, 0, 0, 7)]


@pytest.mark.parametrize("has_mega", [False, True])
@pytest.mark.parametrize("size", range(1, 7))
def test_a_pnj_has_as_many_species_as_wished(size, has_mega):
    team = npc_teams.team(Wish("Feu", 2, size, has_mega), Random(size))
    bearers = [any(form.kind == "mega" for form in each.forms) for each in team]
    assert (len({each.species for each in team}), bearers[-1], sum(bearers)) == (
        size,
        has_mega,
        has_mega,
    )


def test_of_two_levels_as_near_the_lower_is_drawn_and_forms_come_last(use_table):
    use_table("especes.csv", "nom;niveau\nAbo;49\nAbra;51\nOnix;53\n")
    assert [each.species for each in npc_teams.team(Wish("", 50, 3), Random(0))] == [
        *("Abo", "Abra", "Onix")
    ]
    count = len({e.number for e in pokedex.index().entries if e.is_ordinary and "Glace" in e.types})
    outlooks = [npc_teams.outlook(Wish("Glace", 2, size, True)) for size in (count, count + 1)]
    found = [(len(each.levels), each.repeats_a_species) for each in outlooks]
    assert found == [(count, False), (count + 1, True)]


def test_a_wild_pokemons_moves_are_of_its_options():
    for name in ("Abra", "Machoc", "Dracaufeu"):
        options = {(each.type, each.category) for each in pokedex.index().find(name).options}
        assert {(each.type, each.category) for each in wild(name).moves} <= options


def test_a_name_is_followed_everywhere_and_no_other_is():
    names = ["Aaa", "Old", "Zzz"]
    table = duel({"species": "Old", "effects": names, "statuses": list(map(Status, names))})
    table.do(cards.edit_pokemon, "w", {"name": "Old", "species": "Old"})
    table.do(cards.add_pokemon, "ada", card("Old", id="b", species="Zzz"))
    table.do(cards.add_pokemon, "ada", card("Old", id="c", species="Aaa"))
    fighter = table["a"].fighter
    fighter.stacks, fighter.started, fighter.last_effects = dict.fromkeys(names, 2), names, names
    for kind in ("especes", "effets"):
        table.do(renaming.follow_name, kind, "OLD".title(), "New")
    each, renamed = table["a"], ["Aaa", "New", "Zzz"]
    assert [table[id].pokemon.name for id in "awbc"] == ["A", "New", "Old", "Old"]
    assert [*each.fighter.stacks] == each.fighter.started == each.fighter.last_effects == renamed
    assert [status.name for status in each.statuses] == each.moves[0].effects == renamed


def test_all_that_a_merge_takes_away_goes():
    table = Table(card("A"))
    news = Game(
        Records([Trainer("bob", "Bob")]),
        preparations=Records([Preparation("s", "")]),
        routes=Records([Route("r", "")]),
        pages=Records([Page("p", "")]),
        rules=Records([HouseRule("h", "reglages", "baie", {"valeur": "2"})]),
        items={"Corde": ItemNotes("autre")},
        behaviours={"Abo": [0, 0, 0]},
        own="ada",
    )
    before = table.history.game
    table.do(adoption.adopt, news)
    assert (
        replace(table.history.game, trainers=news.trainers, pokemon=Records(), chronicle=[]) == news
    )
    gone = adoption.Departures(["bob"], [], ["s"], ["r"], ["p"], ["h"], ["Corde"], ["Abo"])
    table.do(adoption.adopt, Game(own="bob"), gone)
    assert table.history.game == replace(before, own="ada")


def test_a_merge_notes_what_players_have_done_and_forgets_an_undone_evolution():
    table = Table(*(card(name, species="Abo") for name in "ABC"))
    table.enlist(Trainer("bob", "Bob"))

    def receive(id, **changes):
        table.do(adoption.adopt, Game(pokemon=Records([replace(table[id].pokemon, **changes)])))

    for id in "abc":
        receive(id, species="Arbok")
    receive("b", species="Abo")
    receive("a", owner="bob")
    receive("a", owner="ada")
    told = [(each.kind, each.subject) for each in table.history.game.chronicle[-4:]]
    assert told == [("evolved", "A"), ("evolved", "C"), *[("traded", "A")] * 2]


def test_a_trade_then_an_evolution_made_elsewhere_set_the_friendship():
    cases = [
        (5, True, False),
        (5, False, True),
        (2, True, True),
        (5, False, False),
        (0, True, True),
    ]
    assert [adoption.friendship_after(*each) for each in cases] == [2, 2, 1, 5, 0]


def test_a_behaviour_noted_in_play_gives_way_only_to_a_new_one_for_its_species():
    table = Table()
    for name in ("Abo", "Abra", "Onix", "Mew"):
        table.do(campaign.set_behaviour, name, [1, 1, 1])
    rules = [
        HouseRule("a", "especes", "Abo", {"pv": "9"}),
        HouseRule("b", "especes", "Abra", {"temperament": "2"}),
        HouseRule("c", "talents", "Onix", {"temperament": "2"}),
        HouseRule("d", "effets", "Mew", {"temperament": "2"}),
        *(HouseRule(id, "objets", id) for id in "efgh"),
    ]
    table.do(house_rules.amend_rules, rules, [])
    assert [*table.history.game.behaviours] == ["Abo", "Onix", "Mew"]
    assert table.events == [{"kind": "ruled", "names": ["Abo", "Abra", "Onix"], "count": 5}]


def test_two_pnj_in_one_fight_keep_their_own_teams_and_their_boxes():
    table = Table(card("A"))
    for name in ("eve", "max", "zed"):
        team = [card(f"{name}{rank}", in_box=rank != 1) for rank in range(3)]
        table.enlist(Trainer(name, name, is_npc=True), *team)
    table.do(roster.open_fight)
    for id in ("max1", "eve0", "zed2"):
        table.do(roster.join, id, "MJ")
    teams = [
        (e.trainer.name, [m.name for m in table.scene.team(e.trainer)])
        for e in table.scene.standing()
    ]
    assert teams == [("max", ["max1"]), ("eve", ["eve0", "eve1"]), ("zed", ["zed1", "zed2"])]


def test_the_table_sees_how_hurt_a_foe_is_by_steps():
    table, seen = duel(), []
    for hp in (20, 19, 11, 10, 5, 4, 3):
        table.adjust("w", hp=hp)
        seen.append(public.view(table.scene).field[1].condition)
    assert seen == ["whole", "hurt", "hurt", "wounded", "wounded", "critical", "critical"]


def test_each_player_sees_their_own_pokemon_marked():
    table = Table(card("A"))
    for name in ("bob", "eve"):
        table.enlist(Trainer(name, name), card(name.title(), id=f"of{name}"))
    table.do(staging.open_fight_with_party)
    table.do(roster.start, {each.id: 1 for each in table.scene.standing()})
    viewer = "BOB".lower()
    direct = public.view(table.scene, viewer)
    assert [each.is_own for each in direct.field] == [False, True, False]
    assert public.as_seen_by(public.view(table.scene), table.scene, viewer) == direct


def test_what_is_done_beside_a_fight_stays_out_of_its_log():
    table = duel()
    table.do(cards.add_pokemon, "ada", card("B"))
    table.do(campaign.save_preparation, Preparation("s", "Grotte"))
    before = table.fight.log
    for handler in (lineup.put_in_box, lineup.take_from_box, lineup.move_up, lineup.put_first):
        table.do(handler, "b")
    table.do(campaign.name_campaign, "Brumes")
    table.do(campaign.set_behaviour, "Abo", [0, 0, 0])
    table.do(campaign.add_npc, Trainer("eve", "Eve"), [])
    table.do(campaign.rest_npc, "eve")
    table.do(campaign.copy_preparation, "s", "copy")
    table.do(campaign.plan_scene, "s", 2)
    table.do(campaign.move_scene_up, "s")
    table.do(campaign.mark_played, "s", True)
    table.do(campaign.remove_preparation, "s")
    table.do(campaign.save_route, Route("r", "Route"))
    table.do(campaign.remove_route, "r")
    assert table.fight.log == before
