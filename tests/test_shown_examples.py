"""Ordinary gestures after which an answer must follow from what is on screen."""

import pytest

from calculators import answer
from tests.form import Form
from tests.play.screen import Screen, Storage
from tests.play.test_player import at_the_traits
from tests.play.test_screens import team_of
from tests.test_law_shown import CAMPAIGN

SURPRISE = "nom=A&camp=PJ&vitesse=0&de=1&nom=B&camp=MJ&vitesse=0&de=1&embuscade="
VARIANT_WARNING = "pas de la même variante régionale"


def main_buttons(markup):
    primary = (each for each in markup.elements if "primary" in each.get("class", "").split())
    return [each.get("data-press") for each in primary]


@pytest.mark.parametrize(
    ("field", "value", "target"),
    [
        ("pv", "5", "Steelix"),
        ("pv", "17", "Chenipan"),
        ("talent_cible", "Lévitation", "Steelix"),
        ("statut_cible", "Sommeil", "Steelix"),
    ],
)
def test_a_new_target_has_its_own_pv_talent_and_statuses(field, value, target):
    form = Form("attaque", "attaquant=Mascaïman&cible=Onix")
    form.edit([*(each for each in form.fields if each[0] != field), [field, value]])
    form.spell("cible", target)
    assert value not in form[field]
    assert form.facts == answer("attaque", f"attaquant=Mascaïman&cible={target}")


def test_a_change_of_target_is_undone_in_one_step():
    form = Form("attaque").type("pv", "5").spell("cible", "Steelix")
    assert form["pv"] == [""]
    form.press("take-back")
    assert (form["cible"], form["pv"]) == (["Wagomine"], ["5"])


def test_retyping_the_same_target_brings_its_values_back():
    form = Form("attaque").type("pv", "5").type("cible", "Wagomin")
    assert form["pv"] == [""]
    assert form.type("cible", "Wagomine")["pv"] == ["5"]


def test_an_attack_has_the_category_of_its_row():
    form = Form("attaque").spell("attaquant", "Obalie")
    form.edit([*form.fields, ["statut_cible", "Contre physique"]])
    assert form.facts["chance"] == "1"
    assert "Attaque Glace spéciale" in form.markup.text
    assert form.type("categorie", "physique").facts["chance"] == "1/2"


@pytest.mark.parametrize("side", ["PJ", "MJ"])
@pytest.mark.parametrize("ambusher", ["PJ", "MJ"])
def test_a_row_added_after_the_order_is_a_newcomer(ambusher, side):
    form = Form("initiative", SURPRISE + ambusher).press(f"add:{side}").type("de", "5", row=2)
    assert form.facts["scores"] == [5, 2, 1]
    assert "late:2," in form.markup.values("data-press")


def test_a_row_added_before_the_dice_shares_the_surprise():
    form = Form("initiative", SURPRISE + "PJ").type("de", "").press("add:PJ")
    assert form.type("de", "1").type("de", "5", row=2).facts["scores"] == [6, 2, 1]


def test_nature_dice_with_no_result_are_to_be_rolled_again():
    form = Form("creation").press("roll").type("de", "6").type("de", "2", row=1)
    assert "À relancer" in form.markup.text
    others = form["de"][2:]
    assert form.press("roll").facts["nature"]
    assert form["de"][2:] == others


def test_the_first_steps_say_what_to_roll_again():
    screen = at_the_traits()
    first, second, *_ = (each for each in screen.fields if each[0] == "de")
    first[1], second[1] = "6", "2"
    assert "À relancer : nature" in screen.press().markup.text


def test_between_a_chosen_nature_and_its_dice_the_last_gesture_counts():
    form = Form("creation").type("nature", "Timide").type("de", "5").type("de", "5", row=1)
    assert form.facts["nature"] == "Brave"
    assert (form.type("nature", "Timide").facts["nature"], form["de"][:2]) == ("Timide", ["", ""])


@pytest.mark.parametrize(("field", "value"), [("filtre_type", "Feu"), ("filtre_niveau", "2")])
def test_a_filter_opens_the_pokedex_at_its_first_page(field, value):
    form = Form("fiche").press("page:3")
    assert "Page 3 sur" in form.markup.text
    assert "Page 1 sur" in form.type(field, value).markup.text


def test_capture_opens_on_the_berries_needed():
    form = Form("capture")
    assert form.markup.text.startswith("Encore 8 baies")
    assert main_buttons(form.markup) == ["feed"]
    assert form.press("feed").facts["chance"] == "1/6"
    assert main_buttons(form.markup) == ["roll"]


def test_a_combat_effect_on_one_pokemon_does_not_count_for_the_next():
    form = Form("capture", "methode=master-ball&espece=Onix&touche=1")
    assert (form.facts["amitie"], form.type("espece", "Abra").facts["amitie"]) == (1, 2)


def test_luring_opens_on_the_berries_needed():
    screen = Screen("team", Storage(CAMPAIGN)).tap("lure").press("lured:Pikachu")
    assert "Encore 3 baies et 2 baies rares pour une première chance" in screen.markup.text
    assert main_buttons(screen.markup) == ["feed"]
    assert (screen.tap("feed")["baies"], screen["baies_rares"]) == ("3", "2")
    assert main_buttons(screen.markup) == ["roll-ball"]


def test_another_encounter_is_another_species():
    form = Form("rencontre").type("niveau_max", "1")
    for _ in range(60):
        shown = form.facts["espece"]
        assert form.press("draw").facts["espece"] != shown


@pytest.mark.parametrize(
    ("page", "opening", "field", "enter"),
    [
        ("campaign", "new-preparation", "sauvage", "prepare-wild:"),
        ("campaign", "route:", "espece", "route-add:"),
        ("fight", "new-fight", "sauvage", "wild:"),
    ],
)
def test_enter_adds_no_species_for_an_unknown_name(page, opening, field, enter):
    screen = Screen(page).press(opening)
    if screen.panel == "preparation":
        screen.type(nom="Gué").tap("save-preparation")
    assert enter in screen.markup.values("data-enter")
    before = screen.storage.save
    screen.type(**{field: "Dracofeu"}).press(enter)
    assert screen.storage.save == before
    assert "Pokédex" in screen.markup.text
    assert screen.tap(f"{enter}Dracaufeu").storage.save != before


@pytest.mark.parametrize(
    ("form", "base"),
    [("Méga-Dracaufeu X", "Dracaufeu"), ("Primo-Kyogre", "Kyogre"), ("Pikachu Gigamax", "Pikachu")],
)
def test_a_battle_form_is_no_starter(form, base):
    screen = Screen("team").tap("begin").type(nom="Ada", espece=form).tap("next-step")
    assert f"initiale (choix maison). Choisissez plutôt {base}." in screen.markup.text
    assert screen.type(espece=base).tap("next-step").open_panel.step == 2


@pytest.mark.parametrize(
    ("before", "after", "is_warned"),
    [
        ("Goupix", "Feunard d’Alola", True),
        ("Goupix d’Alola", "Feunard", True),
        ("Goupix d’Alola", "Feunard d’Alola", False),
        ("Pikachu", "Raichu d’Alola", False),
        ("Miaouss de Galar", "Berserkatt", False),
    ],
)
def test_evolving_into_another_region_is_pointed_out(before, after, is_warned):
    screen = team_of().long_form().press(f"species:{before}").tap("save-card")
    screen.card().tap("evolve").press(f"species:{after}")
    assert (screen["espece"], VARIANT_WARNING in screen.markup.text) == (after, is_warned)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("attaquant=Pikachu&cible=Pikachu&effet=Paralysie", "Paralysie sera sans effet."),
        ("attaquant=Chenipan&cible=Airmure&type=Plante", "Aucun dégât"),
    ],
)
def test_an_attack_that_will_do_nothing_says_so_in_its_answer(query, said):
    [answer] = Form("attaque", query).markup.select("//*[contains(@class, 'calc__answer')]")
    assert said in answer.xpath("string()")
