"""The Pokédex: its formulas, its data and its look-up."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from calculators import InputError, answer, bridge, building
from calculators.base import codec
from calculators.building import node
from calculators.building.folder import DEFAULTS
from calculators.building.species import estimates
from calculators.catalog import CALCULATORS
from calculators.data import pokedex, tables
from calculators.data.pokedex.entry import Entry
from calculators.data.pokedex.index import Index
from calculators.play.model import Pokemon
from calculators.play.team import species
from calculators.rendering import view
from calculators.spreadsheets.findings import TableError
from tests.play.screen import Screen
from tests.play.test_screens import team_of

SHEETS = json.loads(Path(__file__).with_name("sheets.json").read_text(encoding="utf-8"))
HEADER = "nom,types,niveau,pv,degats,vitesse\n"


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet["espece"])
def test_the_formulas_alone_give_the_games_sheets(sheet):
    entry = Index(estimates(building.in_service())).by_name[sheet["espece"]]
    shown = ("types", "niveau", "pv", "degats", "vitesse", "talents", "talent_cache")
    figures = (entry.types, entry.level, entry.hp, entry.damage, entry.speed, entry.talents)
    assert [*figures, entry.hidden_talent] == [sheet[name] for name in shown]
    assert sheet["sexe"].startswith(f"{entry.female}-sur-6")
    weaknesses = tables.types().weaknesses(entry.types)
    assert weaknesses == sheet.get("faiblesses", weaknesses)
    values = pokedex.index().by_name[entry.name].behaviour
    query = "temperament={}&disposition={}&reponse={}".format(*values)
    assert answer("comportement", query)["comportement"] == sheet["comportement"]


def test_every_entry_is_valid_under_a_name_of_its_own():
    index, estimated = pokedex.index(), estimates(building.in_service())
    assert [entry.number for entry in estimated if not entry.kind] == list(range(1, 1026))
    assert len({entry.keys[0] for entry in estimated}) == len(estimated)
    for entry in index.entries:
        assert index.find(entry.name) is entry
        assert entry.types
        assert {*entry.evolutions, entry.turns_from or entry.name} <= index.by_name.keys()
        assert answer("fiche", f"espece={entry.name.replace('%', '')}")["pv"] == entry.hp
        wild = species.wild(entry, Random(0))
        assert codec.decode(Pokemon, codec.encode(wild)) == wild
    assert len(gzip.compress(pokedex.packed().encode())) < 170_000


def test_the_type_chart_is_the_video_games():
    script = "JSON.stringify(require('@pkmn/sim').Dex.types.all())"
    chart, french = tables.types(), tables.types().from_english
    compared = 0
    for defender in json.loads(node.run("node", "-p", script)):
        for attack, code in defender["damageTaken"].items():
            pair = [french.get(name.lower()) for name in (attack, defender["name"])]
            if all(pair):
                assert chart.extra_dice(pair[0], pair[1:]) == [0, 1, -1, None][code]
                compared += 1
    assert compared == 18 * 18


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("FLABEBE", "Flabébé"),
        ("Nidoran♀", "Nidoran♀"),
        ("nidoran male", "Nidoran♂"),
        ("Nidoran-F", "Nidoran♀"),
        ("noeunoeuf", "Nœunœuf"),
        ("m mime", "M. Mime"),
        ("raichu d'alola", "Raichu d’Alola"),
        ("mega dracaufeu x", "Méga-Dracaufeu X"),
        ("primo groudon", "Primo-Groudon"),
        ("Wimessir", "Wimessir Mâle"),
        ("Axoloto de Paldea", "Axoloto de Paldéa"),
        ("Farfetch'd", "Canarticho"),
        ("Steelix-Mega", "Méga-Steelix"),
        ("%23025", "Pikachu"),
        ("n°6", "Dracaufeu"),
        ("porygon 2", "Porygon2"),
    ],
)
def test_look_up_forgives(typed, name):
    assert answer("fiche", f"espece={typed}")["espece"] == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Pikatchu", "Pikachu"),
        ("dracofeu", "Dracaufeu"),
        ("Nidoran", "Nidoran♂"),
        ("masca", "Mascaïman"),
    ],
)
def test_a_near_miss_gets_suggestions(typed, name):
    with pytest.raises(InputError, match=name):
        answer("fiche", f"espece={typed}")


@pytest.mark.parametrize(
    ("name", "female"),
    [
        ("Salamèche", 1),
        ("Caninos", 1),
        ("Goupix", 5),
        ("Leveinard", 6),
        ("Tauros", 0),
        ("Mew", None),
    ],
)
def test_sex_odds(name, female):
    assert answer("fiche", f"espece={name}")["femelle"] == female


def test_a_drawn_pokemon_fits_the_filter_and_is_no_mega():
    for seed in range(30):
        query = "filtre_type=Dragon&filtre_niveau=5"
        shown = view.render(
            CALCULATORS["fiche"], query, view.Placement("calc"), ["draw"], Random(seed)
        )
        facts = answer("fiche", shown.query)
        assert (facts["niveau"], "Dragon" in facts["types"]) == (5, True)
        assert not facts["espece"].startswith("Méga-")
        assert "Celui-ci" in shown.html


@pytest.fixture
def correct(use_table):
    return lambda rows: use_table("especes.csv", HEADER + rows)


def test_the_owner_corrects_and_adds_species_and_saved_cards_keep_their_figures(correct):
    team = team_of().long_form().press("species:Pikachu").tap("save-card")
    correct('pikachu,,,99,,\nBrumelin,"eau, fée",2,15,1d6+1,−1\n')
    pikachu, own = answer("fiche", "espece=25"), answer("fiche", "espece=brumelin")
    assert (pikachu["pv"], pikachu["niveau"], pikachu["estimation"]) == (99, 2, True)
    assert (own["types"], own["vitesse"], own["estimation"]) == (["Eau", "Fée"], -1, False)
    assert "13/13" in Screen("team", team.storage).markup.text


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Pikatchu,,,20,,\n", "ligne 2 : « Pikatchu » n’est pas dans le Pokédex.*« Pikachu"),
        ("Pikachu,,,20,,\n25,,,21,,\n", "ligne 3 : Pikachu figure déjà à la ligne 2"),
        ("Pikachu,Foudre,,,,\n", "ligne 2 : « Foudre » n’est pas un type"),
        ("Pikachu,,,,d66,\n", "ligne 2 : la colonne « degats » attend"),
    ],
)
def test_a_wrong_correction_is_named(correct, rows, message):
    with pytest.raises(TableError, match=message):
        correct(rows), pokedex.index()


def test_an_evolution_takes_the_new_figures_and_forms():
    screen = team_of().long_form().press("species:Onix").type(pv="20", amitie="5")
    screen.tap("save-card").card().tap("evolve").through_the_steps()
    [steelix] = screen.storage.team()
    assert (steelix.name, steelix.figures.hp, steelix.wounds, steelix.friendship) == (
        "Steelix",
        34,
        4,
        2,
    )
    assert [(form.name, form.figures.hp) for form in steelix.forms] == [("Méga-Steelix", 40)]


def test_english_names_match_however_a_spreadsheet_has_retyped_them(use_table):
    for file in ("talents.csv", "formes.csv"):
        text = (DEFAULTS / file).read_text(encoding="utf-8")
        use_table(file, text.replace("'", "’").replace("\nMega", "\nMEGA"))
    index = pokedex.index()
    assert index.find("Regidrago").talents == ["Dent de Dragon"]
    assert index.find("Méga-Steelix").kind == "mega"


def test_the_idle_engine_does_without_the_pokedex_and_a_request_asks_for_it():
    before = building.in_service()
    pokedex.provide(None)
    try:
        for rank in range(len(CALCULATORS)):
            bridge.exercise(rank)
        request = {"name": "fiche", "query": "espece=Onix", "placement": {"id": "calc"}}
        assert bridge.handle(json.dumps(request)) is None
    finally:
        building.use(before)


def test_a_home_made_regional_form_is_not_taken_for_one_of_paldea():
    names = ("Axoloto de Paldéa", "Tauros de Paldea Race Aquatique", "Goupix de Sinnoh")
    regions = [Entry(name, kind="regionale").region for name in names]
    assert regions == ["Paldéa", "Paldéa", "Goupix de Sinnoh"]
