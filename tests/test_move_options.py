"""Move options: how well they are estimated, and what is proposed from them."""

from random import Random

import pytest

from calculators import answer, building
from calculators.base import typed
from calculators.building import video_games
from calculators.building.species import estimates
from calculators.data import effect_names, pokedex
from calculators.rules import moves, movesets
from calculators.spreadsheets.findings import TableError
from tests.form import Form
from tests.play.screen import Screen
from tests.play.test_screens import team_of
from tests.test_pokedex import SHEETS


def visible(sheet, options):
    """The options that the sheet would have shown before it was cut off."""

    def rank(name):
        return [*sheet["types"], name].index(name), typed.fold(name)

    last = rank(sheet["capacites"][-1]["type"])
    return [each for each in options if sheet["capacites_completes"] or rank(each.type) <= last]


def tally():
    """For rows, then effects: how many are right, were estimated, and are on the sheets."""
    estimated = {entry.name: entry for entry in estimates(building.in_service())}
    rows, effects = (set(), set()), (set(), set())
    for sheet in SHEETS:
        name, seen = sheet["espece"], {row["type"]: row for row in sheet["capacites"]}
        for option in visible(sheet, estimated[name].options):
            row = seen.get(option.type, {})
            rows[0].add((name, option.type))
            shown = [e for e in option.effects if not row.get("coupee") or e in row["effets"]]
            effects[0].update((name, option.type, effect) for effect in shown)
        rows[1].update((name, each) for each in seen)
        effects[1].update((name, each, e) for each, row in seen.items() for e in row["effets"])
    return [(len(ours & theirs), len(ours), len(theirs)) for ours, theirs in (rows, effects)]


def test_the_estimates_alone_come_close_to_the_sheets():
    for (right, estimated, seen), least in zip(tally(), (0.9, 0.85), strict=True):
        assert min(right / estimated, right / seen) >= least


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet["espece"])
def test_a_sheet_stands_as_it_is(sheet):
    facts = answer("fiche", f"espece={sheet['espece']}")
    rows = [
        {key: row[key] for key in ("type", "categorie", "effets")} for row in sheet["capacites"]
    ]
    assert facts["options"][: None if sheet["capacites_completes"] else len(rows)] == rows
    assert (facts["estimation"], facts["adresse"]) == (False, sheet["adresse"])
    for name, unit in [("poids", "kg"), ("taille", "m")]:
        assert facts[name] == [sheet[name][key] for key in ("min", unit, "max")]


def test_every_species_gets_a_legal_and_sensible_set():
    for seed, entry in enumerate(pokedex.index().entries):
        proposed, options = entry.propose_moves(Random(seed)), {o.type: o for o in entry.options}
        assert len(proposed) == min(entry.level, len(options)) > 0, entry.name
        for move in proposed:
            assert move.category == options[move.type].category
            assert movesets.allows(options[move.type], move.effects)
            assert moves.precision_of(effect_names.distinct(move.effects)).threshold >= 4
        attacks = [option for option in options.values() if "Dégâts" in option.effects]
        assert "Dégâts" in proposed[0].effects
        assert (proposed[0].type in entry.types) == any(o.type in entry.types for o in attacks)
        if entry.level > 1 and any(option.category == "speciale" for option in attacks):
            assert any(m.category == "speciale" and "Dégâts" in m.effects for m in proposed)


def attack_types(entry):
    return {option.type for option in entry.options if "Dégâts" in option.effects}


# The video games teach these no attack of their new type. A Méga keeps its base's moves.
UNARMED_FORMS = {"Darumacho Mode Transe", "Darumacho de Galar Mode Transe", "Ultra-Necrozma"}


def test_a_form_can_attack_with_each_type_that_sets_it_apart():
    index, lacking = pokedex.index(), set()
    for entry in index.entries:
        others = [each for each in index.forms_of(entry) if each.kind != "mega"]
        if entry.kind == "mega" or not others:
            continue
        shared = set.intersection(*(set(each.types) for each in others))
        if set(entry.types) - shared - attack_types(entry):
            lacking.add(entry.name)
    assert lacking == UNARMED_FORMS


@pytest.mark.parametrize(
    ("name", "own", "foreign"),
    [
        ("Motisma Lavage", "Eau", "Feu"),
        ("Plumeline", "Feu", "Électrik"),
        ("Plumeline Buyō", "Spectre", "Feu"),
        ("Ogerpon Masque du Puits", "Eau", "Feu"),
        ("Necrozma Ailes de l’Aurore", "Spectre", "Eau"),
    ],
)
def test_the_move_that_a_form_gives_counts_for_that_form_alone(name, own, foreign):
    options = {row["type"]: row["effets"] for row in answer("fiche", f"espece={name}")["options"]}
    assert "Dégâts" in options[own]
    assert foreign not in options


def test_a_signature_move_follows_the_form_of_its_own_species_alone():
    def type_of(move, user):
        return video_games.move_type(move, video_games.species()[user])

    assert type_of("ragingbull", "Tauros-Paldea-Aqua") == "Water"
    assert type_of("ragingbull", "Tauros") == "Normal"
    assert type_of("weatherball", "Castform-Snowy") == "Ice"
    assert type_of("weatherball", "Roserade") == "Normal"


@pytest.mark.parametrize(
    ("cell", "types"),
    [
        ("Feu spéciale : degats, Brûlure", ["Feu"]),
        ("feu speciale: Dégâts, Brûlure / Roche physique : / et le reste", ["Feu", "Normal"]),
    ],
)
def test_the_owner_corrects_a_species_options(use_table, cell, types):
    use_table("especes.csv", f"nom;capacites\nWagomine;{cell}\n")
    options = answer("fiche", "espece=Wagomine")["options"]
    assert [each["type"] for each in options] == types
    assert options[0] == {"type": "Feu", "categorie": "speciale", "effets": ["Dégâts", "Brûlure"]}


@pytest.mark.parametrize("cell", ["Feu : Dégâts", "Feux physique : Dégâts", "Feu physique : Boum"])
def test_a_wrong_correction_of_options_is_named(use_table, cell):
    with pytest.raises(TableError, match="ligne 2"):
        use_table("especes.csv", f"nom;capacites\nWagomine;{cell}\n"), pokedex.index()


def tick(form, *words):
    buttons = form.markup.values("data-press")
    return form.press(next(each for each in buttons if all(word in each for word in words)))


def test_ticking_makes_a_move_and_its_precision_falls():
    form = Form("creation", "espece=Mascaïman")
    for effect, precision in [("Dégâts", 6), ("Piège", 5), ("Global", 5), ("Piège", 6)]:
        [move] = tick(form, "[0", "Sol", effect).facts["capacites"]
        assert (move["nom"], move["precision"]) == ("Attaque Sol", precision)
    assert "sort des options" not in form.markup.text
    assert tick(tick(form, "[0", "Sol", "Global"), "[0", "Sol", "Dégâts").facts["capacites"] == []


def test_leaving_the_options_or_the_count_warns_and_still_counts():
    form = tick(Form("creation", "espece=Armulys"), "Normal", "Armure")
    assert "droit qu’à 1 capacité" in tick(form, "Poison", "Dégâts").markup.text
    assert "sort des options d’Armulys" in form.type("effets", "Gel").markup.text
    assert len(form.facts["capacites"]) == 2


def test_a_proposal_can_be_taken_back():
    form = tick(Form("creation", "espece=Steelix"), "Sol", "Esquive")
    assert len(form.press("propose").facts["capacites"]) == 4
    assert [move["nom"] for move in form.press("take-back").facts["capacites"]] == ["Esquive"]


def test_a_card_uses_the_same_editor_and_a_wild_pokemon_arrives_with_moves():
    team = team_of().long_form().press("species:Onix").tap("propose").tap("save-card")
    fight = Screen("fight", team.storage).tap("new-fight").press("wild:Onix")
    game = fight.tap("new-pokemon").press("species:Onix").tap("save-card").storage.game
    assert [len(each.moves) for each in (*game.pokemon, *game.fight.guests)] == [3, 3, 3]
