"""What a person has typed outlives a correction, and a form says what it keeps."""

import pytest

from calculators.forms import throw
from tests.form import Form
from tests.gestures import Control, Hand
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel
from tests.test_species_field import first_pokemon, new_card

KEPT = "Vos valeurs sont gardées"
SPEED_KEPT = "garde la Vitesse de Ronflex"


def test_a_saved_card_keeps_its_moves_through_two_changes_of_species():
    screen = new_card().press("species:Évoli").press("move:").tap("save-card").card().tap("evolve")
    for species, move in (("Pyroli", "Mon coup"), ("Aquali", "Mon coup 2")):
        screen.type(espece=species).tap("next-step").type(capacite=move).tap("previous-step")
    screen.type(espece="Voltali").press()
    assert KEPT not in screen.markup.text
    assert [move.name for move in first_pokemon(screen.through_the_steps()).moves] == ["Mon coup 2"]


def test_so_does_a_new_card():
    screen = new_card().press("species:Nidoran♂").press("move:").type(capacite="Dard").press()
    assert screen.type(espece="Nidorino").press()["capacite"] == "Dard"


def test_a_kept_value_is_still_kept_once_corrected():
    form = Form("capture").type("niveau", "5").type("espece", "Pikachu").type("niveau", "6")
    assert form.type("espece", "Rattata")["niveau"] == ["6"]
    assert KEPT in form.markup.text


@pytest.mark.parametrize("level", ["2", ""])
def test_the_notice_goes_with_the_last_kept_value(level):
    form = Form("capture").type("niveau", "5").type("espece", "Pikachu")
    assert KEPT not in form.type("niveau", level).markup.text


def test_a_card_that_comes_from_a_link_offers_no_other_values():
    link = "nouveau=1&espece=Carapuce&talent=Cuvette&sexe=mâle&capacite=Jet&notes=Timide"
    screen = Screen("team").press(fragment=link)
    assert (screen["capacite"], KEPT in screen.markup.text) == ("Jet", False)


def test_taking_the_values_of_a_species_leaves_the_moves_of_a_card():
    screen = new_card().type(pv_max="30").press().press("species:Carapuce").press("move:")
    screen.type(capacite="Jet").press().tap("refill")
    assert (screen["capacite"], screen["pv_max"] == "30") == ("Jet", False)


def test_and_those_of_a_creation():
    form = Form("creation").type("espece", "").press("move:Feu").type("talents", "Cran")
    form.type("espece", "Carapuce").press("refill:espece")
    assert (form["talents"], len(form.facts["capacites"])) == (["Torrent"], 1)
    assert KEPT not in form.markup.text


def test_evolving_while_knocked_out_says_so_in_the_place_of_the_pv():
    screen = Screen("team", Storage.of(Table(card("A", species="Magicarpe", wounds=20))))
    screen.card().tap("evolve").press("species:Léviator")
    assert "il le reste en évoluant" in screen.markup.text
    assert "PV actuels" not in screen.markup.text
    assert first_pokemon(screen.through_the_steps()).wounds == 27
    assert "PV actuels" in screen.card().tap("open:card").markup.text


def test_a_renamed_combatant_says_whose_speed_it_keeps():
    form = Form("initiative", "nom=&camp=PJ&vitesse=0").type("nom", "Ronflex")
    assert SPEED_KEPT not in form.type("nom", "Ronflex 2").markup.text
    assert SPEED_KEPT in form.spell("nom", "Bob").markup.text
    assert SPEED_KEPT in Form("initiative", form.address).markup.text
    assert form["vitesse"] == ["-4"]
    assert SPEED_KEPT not in form.type("vitesse", "1").markup.text


@pytest.mark.parametrize("thrown", ["de=3&de=4", "total_des=7"])
def test_another_modifier_keeps_the_dice_and_another_die_does_not(thrown):
    form = Form("des", f"jet=2d6%2B3&{thrown}")
    assert form.press("nudge:0,1").facts["total"] == 11
    assert form.type("jet", "2d6+").type("jet", "2d6+5").facts["total"] == 12
    assert not any([*form.press("nudge:1,0")["de"], *form["total_des"]])


@pytest.mark.parametrize("other", ["d66", "1d6-1d6", "2d", "3d6"])
def test_typing_another_roll_empties_the_dice(other):
    assert not any(Form("des", "jet=2d6&de=3&de=4").type("jet", other)["de"])


def test_damage_keeps_its_dice_for_another_modifier_too():
    form = Form("degats", "pv=20&action=degats&jet=2d6&de=3&de=4")
    assert "jet" not in "".join(form.markup.values("data-voids-dice"))
    assert form.type("jet", "2d6+1").facts["pv"] == 12
    assert not any(form.type("jet", "3d6+1")["de"])


ATTACK = "attaquant=Obalie&cible=Steelix"


def edited(form, name, *texts):
    """As in the browser, where `dice.js` may empty the dice first."""
    for text in texts:
        Hand(form, None).set(Control(name, 0, "text"), text)
    return form


def can_undo(form):
    return "take-back" in form.markup.values("data-press")


@pytest.mark.parametrize("thrown", ["de=3&de=4", "total_des=7"])
@pytest.mark.parametrize(
    ("name", "texts"), [("pv", ["9"]), ("pv", ["9", "99", "9"]), ("talent_cible", ["Fermeté"])]
)
def test_an_attack_keeps_its_dice_while_it_needs_the_same_rolls(thrown, name, texts):
    form = edited(Form("attaque", f"{ATTACK}&{thrown}"), name, *texts)
    assert (form.address.count(thrown), can_undo(form)) == (1, False)


def test_so_it_does_for_a_button():
    form = Form("attaque", f"{ATTACK}&categorie=physique&de=3&de=4")
    assert form.press("option:0")["de"] == ["3", "4"]


def test_a_roll_retyped_key_by_key_gets_its_dice_back():
    form = Form("des", "jet=2d6%2B3&de=3&de=4").spell("jet", "2d6+4")
    assert (form.facts["total"], can_undo(form)) == (11, False)


@pytest.mark.parametrize(
    ("calculator", "query", "name", "texts"),
    [
        ("attaque", f"{ATTACK}&de=3&de=4", "type", ["Normal"]),
        ("capture", "niveau=3&baies=7&de=6", "baies", ["1", "10"]),
        ("des", "jet=2d6&total_des=7", "jet", ["3", "3d", "3d6"]),
        ("degats", "pv=20&action=degats&jet=2d6&de=3&de=4", "action", ["soin", "objet"]),
    ],
)
def test_an_edit_that_empties_the_dice_can_be_undone(calculator, query, name, texts):
    form = Form(calculator, query)
    before = form.fields
    edited(form, name, *texts)
    assert not any([*form["de"], *form["total_des"]])
    assert form.press("take-back").fields == before


def test_but_not_once_that_would_lose_another_edit():
    form = edited(Form("capture", "niveau=3&baies=7&de=6"), "baies", "10")
    assert not can_undo(edited(form, "niveau", "4"))


@pytest.mark.parametrize("sex", ["", "femelle"])
def test_a_creation_outlives_the_return_to_its_first_form(sex):
    form = edited(Form("creation").press("species:Méga-Dracaufeu X"), "sexe", sex)
    before = form.press("roll").press("propose:").facts
    after = form.press("species:Dracaufeu").facts
    for name in ("nature", "sexe", "capacites"):
        assert before[name]
        assert after[name] == before[name]
    assert form["talents"] == ["Brasier"]
    assert not form.press("species:Carapuce").facts["capacites"]


def test_so_does_the_sex_on_a_new_card():
    screen = Screen("team").press(fragment="nouveau=1&espece=Méga-Dracaufeu X&sexe=femelle")
    assert screen.press("species:Dracaufeu")["sexe"] == "femelle"


@pytest.mark.parametrize("name", ["ronflex", "Snorlax"])
def test_a_numbered_combatant_needs_no_warning_however_it_is_spelt(name):
    form = Form("initiative", "nom=&camp=PJ&vitesse=0").type("nom", name)
    assert SPEED_KEPT not in form.type("nom", f"{name} 2").markup.text


def test_a_blank_name_is_not_said_to_be_unknown():
    text = Form("initiative", "nom=Ronflex&camp=PJ&vitesse=-4").type("nom", "").markup.text
    assert (SPEED_KEPT in text, "Ce nom" in text) == (True, False)


@pytest.mark.parametrize(
    "texts",
    [
        ["éga-Léviator", "ga-Léviator", "a-Léviator", "-Léviator", "Léviator"],
        ["", "Lev", "Leviator"],
        ["Léviator"],
    ],
)
def test_a_creation_outlives_its_first_form_being_typed(texts):
    form = Form("creation").press("species:Méga-Léviator").press("roll").press("propose:")
    before, hand = form.facts, Hand(form, None)
    for text in texts:
        hand.set(Control("espece", 0, "species"), text)
    for name in ("nature", "sexe", "capacites"):
        assert before[name]
        assert form.facts[name] == before[name]


def test_an_attack_keeps_its_dice_while_a_mistake_waits_to_be_corrected():
    form = edited(Form("attaque", f"{ATTACK}&de=3&de=4"), "pv", "99")
    edited(edited(form, "talent_cible", "Fermeté"), "pv", "9")
    assert form["de"] == ["3", "4"]


def test_a_first_form_takes_nothing_from_a_species_named_on_the_way():
    screen = Screen("team").press(fragment="nouveau=1&espece=Méga-Léviator&sexe=femelle")
    assert (
        screen.type(espece="Magnéti").press().type(espece="Léviator").press()["sexe"] == "femelle"
    )


def test_the_berries_of_a_lure_outlive_an_unfinished_name():
    screen = Screen("team", Storage.of(Table(card("A")))).press("open:lure")
    screen.type(espece="Rattata").press().type(baies="8", baies_rares="1").press()
    screen.type(espece="Rattat").press().type(espece="Rattata").press()
    assert (screen["baies"], screen["baies_rares"]) == ("8", "1")


@pytest.mark.parametrize(
    ("pasted", "speed"),
    [("Le Ronflex de Léa", "-4"), ("ronflex2", "-4"), ("M. Mime (boss)", "-1"), ("Bob", "0")],
)
@pytest.mark.parametrize("former", ["", "Spectrum"])
def test_a_pasted_name_takes_the_speed_of_the_species_in_it(former, pasted, speed):
    form = Form("initiative", "nom=&camp=PJ&vitesse=0").type("nom", former)
    assert form.type("nom", pasted)["vitesse"] == [speed]


def test_a_speed_that_was_set_outlives_a_longer_name():
    form = Form("initiative", "nom=Mascaïman&camp=PJ&vitesse=-2").type("vitesse", "3")
    assert form.type("nom", "Mascaïmane")["vitesse"] == ["3"]


def test_a_creation_outlives_an_edit_made_while_its_species_is_unfinished():
    form = Form("creation").press("species:Méga-Léviator").press("roll").press("propose:")
    before, hand, species = form.facts, Hand(form, None), Control("espece", 0, "species")
    hand.set(species, "Méga-Léviato")
    hand.set(Control("sexe", 0, "text"), "femelle")
    hand.set(species, "Méga-Léviator")
    assert form.facts == before | {"sexe": "femelle"}


@pytest.mark.parametrize("start", ["", "Mascaïman"])
@pytest.mark.parametrize("species", ["Parasect", "Mewtwo", "25", "Rattata d’Alola"])
def test_the_dice_of_a_creation_stay_whatever_species_is_named(start, species):
    hand = Hand(Form("creation").type("espece", start).press("roll"), None)
    dice = hand.form["de"]
    hand.write(Control("espece", 0, "species"), species, by_key=True)
    assert all(dice)
    assert hand.form["de"] == hand.form.press("species:Carapuce")["de"] == dice


def attack_panel():
    return Screen("fight", Storage.of(duel())).tap("attack").tap("roll-attack")


def test_an_extra_die_joins_those_that_are_rolled():
    screen = attack_panel()
    rolled = dice_of(screen)
    Hand(screen, None).set(Control("bonus", 0, "text"), "1")
    assert (dice_of(screen), "apply" in screen.buttons) == (rolled, False)
    after = dice_of(screen.tap("roll-attack"))
    assert (after[:-1], "apply" in screen.buttons) == (rolled, True)


def test_one_die_less_then_one_more_gives_that_die_back():
    screen = attack_panel().type(bonus="1").press().tap("roll-attack")
    rolled = dice_of(screen)
    assert dice_of(screen.type(bonus="0").press().type(bonus="1").press()) == rolled


def test_a_wrong_die_stays_in_sight_when_the_species_has_no_use_for_it():
    form = Form("creation", "espece=Mascaïman&de=&de=&de=&de=&de=9").press("species:Spectrum")
    assert form.markup.select("//input[@name='de' and @value='9' and not(@type='hidden')]")


def test_rolling_all_rolls_what_is_shown_once_that_is_complete():
    form = Form("creation", "espece=Spectrum&de=3&de=4&de=&de=&de=&de=2")
    assert form.facts["nature"] == "Bizarre"
    assert form.press("roll").facts["nature"] != "Bizarre"


def lure_panel():
    screen = Screen("team", Storage.of(Table(card("A")))).press("open:lure")
    return screen.type(espece="Rattata").press().type(baies="8").press().type(de="4").press()


def dice_of(screen):
    return [field for field in screen.fields if throw.holds_dice(field[0]) and field[1]]


@pytest.mark.parametrize("way_back", ["retype", "take-back"])
def test_the_dice_of_a_panel_come_back(way_back):
    screen, berries = lure_panel(), Control("baies", 0, "text")
    dice = dice_of(screen)
    Hand(screen, None).set(berries, "9")
    Hand(screen, None).set(berries, "10")
    assert dice_of(screen) != dice
    if way_back == "retype":
        Hand(screen, None).set(berries, "8")
    else:
        screen.tap("take-back")
    assert (dice_of(screen), screen["baies"], "take-back" in screen.buttons) == (dice, "8", False)


def test_but_not_over_a_new_roll():
    screen = lure_panel()
    Hand(screen, None).set(Control("baies", 0, "text"), "9")
    assert "take-back" in screen.buttons
    assert "take-back" not in screen.type(de="2").press().buttons


def test_nor_is_a_creation_lost_to_a_roll_made_meanwhile():
    form = Form("creation").press("roll").press("propose:")
    before, hand, species = form.facts, Hand(form, None), Control("espece", 0, "species")
    hand.set(species, "Mascaïma")
    nature = form.press("roll:nature").facts["nature"]
    hand.set(species, "Mascaïman")
    assert form.facts == before | {"nature": nature}


def test_one_more_then_one_less_gives_the_dice_back():
    form = edited(Form("capture", "niveau=3&baies=7&de=6"), "baies_rares", "1", "0")
    assert (form["de"], can_undo(form)) == (["6"], False)
