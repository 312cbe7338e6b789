"""What is shown is what counts, by whatever path a form was reached."""

from copy import copy
from pathlib import Path
from random import Random

import pytest

from calculators import InputError, answer
from calculators.catalog import CALCULATORS
from calculators.forms import move_rows, throw
from calculators.query import Query
from tests.form import Form
from tests.gestures import Control, Hand, controls
from tests.markup import encoded
from tests.play.screen import Screen, Storage

CAMPAIGN = (Path(__file__).parent / "play/saves/long-campaign.json").read_text(encoding="utf-8")
SPECIES = ("Spectrum", "Steelix", "Obalie", "Chenipan", "Salamèche", "Mewtwo", "Magnéti")
# Where the example takes too long to answer at every gesture.
OPENINGS = {"difficulte": "pj=Pikachu&mj=Onix&combats=1&graine=1"}
STEPS = 14
WITH_A_TOTAL = {
    "des": "jet=2d6%2B1",
    "degats": "pv=17&action=degats&jet=2d6",
    "attaque": "attaquant=Mascaïman&cible=Wagomine",
}
# For each species field: the verb of its suggestions, and what says nothing of that species.
SPECIES_FIELDS = {
    ("attaque", "attaquant"): ("species", "cible pv talent_cible statut_cible climat"),
    ("attaque", "cible"): ("target", "attaquant type categorie effet talent statut climat"),
    ("capture", "espece"): ("species", "methode baies baies_rares"),
    ("comportement", "espece"): ("species", "nature"),
    ("creation", "espece"): ("species", "nature origine amitie de"),
    ("fiche", "espece"): ("choose", "filtre_type filtre_niveau"),
}
# The same for a panel, by the button that opens it.
ON_A_CARD = "nom dresseur nature amitie notes statut autre_statut " + " ".join(move_rows.ROW)
PANELS = {
    "new-pokemon": ("species", ON_A_CARD),
    "evolve": ("species", ON_A_CARD),
    "lure": ("lured", "dresseur baies baies_rares de"),
}
# Those that edit a form, and neither name a species nor leave it.
EDITS = {"roll", "feed", "option", "move", "effect", "tick", "propose", "remove", "page", "browse"}
EDITS |= {"roll-traits", "add-form", "remove-form"}


def answer_to(name, query):
    try:
        return answer(name, query)
    except InputError:
        return {}


def on_screen(form):
    """The values of the controls that a person sees."""
    query = Query.parse(encoded(form.fields))
    return {control.name: query.said(control.name) for control in controls(form.markup)}


def rename(hand, field, verb, species, row=0):
    """By pasting, key by key, or by a suggestion."""
    control, way = Control(field, row, "species"), hand.chance.randrange(3)
    if way == 2:
        hand.write(control, species[:4], by_key=False)
        hand.press(f"{verb}{species}")
    else:
        hand.write(control, species, by_key=bool(way))


def edit_around(hand, gestures):
    for _ in range(gestures):
        hand.any_gesture(lambda control: control.kind != "species", EDITS.__contains__)


def start_afresh(fresh, used, field, species, unrelated):
    """Give a new form this species, then what the used one holds that is about no species."""
    fresh.edit([[name, species if name == field else value] for name, value in fresh.fields])
    others = [each for each in fresh.fields if each[0] not in unrelated]
    return others + [each for each in used.fields if each[0] in unrelated]


def check_against_link(hand):
    form = hand.form
    assert form.facts == answer_to(form.name, encoded(form.fields)), hand.path
    assert form.facts == answer_to(form.name, form.address), hand.path


def walk(hand, steps, may_press):
    """Yields whether each gesture left an answer.

    Most mistakes are taken back, or the rest of the walk would compare nothing with nothing.
    """
    answered = copy(hand.form)
    for _ in range(steps):
        hand.any_gesture(may_press=may_press)
        check_against_link(hand)
        yield bool(hand.form.facts)
        if hand.form.facts:
            answered = copy(hand.form)
        elif hand.chance.random() < 0.8:
            hand.take_back(answered)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", CALCULATORS)
@pytest.mark.exhaustive
def test_any_path_gives_the_answer_of_its_link(name, seed):
    hand = Hand(Form(name, OPENINGS.get(name)), Random(seed))
    answers = sum(walk(hand, STEPS, lambda verb: verb != "reset" or name not in OPENINGS))
    assert answers >= STEPS / 2, hand.path
    # A link spells a species' name as the Pokédex does, and so does the next tap.
    assert on_screen(Form(name, hand.form.address)) == on_screen(hand.form.press()), hand.path


@pytest.mark.parametrize("name", WITH_A_TOTAL)
def test_so_does_a_path_through_dice_and_announced_totals(name):
    hand, totals = Hand(Form(name, WITH_A_TOTAL[name]), chance := Random(0)), 0
    for _ in range(6):
        if not hand.form[throw.TOTAL]:
            hand.take_back(Form(name, WITH_A_TOTAL[name]))
        for field in chance.sample(throw.FIELDS, 2):
            if rows := len(hand.form[field]):
                value = chance.randint(4, 6)
                hand.set(Control(field, chance.randrange(rows), "text"), str(value))
                check_against_link(hand)
                assert "pas les deux" not in hand.form.markup.text, hand.path
                totals += bool(hand.form.facts) and any(hand.form[throw.TOTAL])
        list(walk(hand, 1, lambda verb: verb != "reset"))
    assert totals >= 3, hand.path


def test_the_hand_empties_what_the_browser_empties():
    hand = Hand(Form("des", "jet=2d6&de=1&de=2"), Random(0))
    for field, value, left in [
        (throw.TOTAL, "7", ["", "", "7"]),
        ("de", "3", ["3", "", ""]),
        (throw.TOTAL, "7", ["", "", "7"]),
        ("jet", "1d6-1d6", ["", "", ""]),
    ]:
        hand.set(Control(field, 0, "text"), value)
        assert [*hand.form["de"], *hand.form[throw.TOTAL]] == left


def test_every_species_field_of_a_calculator_is_tried():
    fields = {
        (name, control.name)
        for name in CALCULATORS
        for control in controls(Form(name, OPENINGS.get(name)).markup)
        if control.kind == "species"
    }
    # Difficulté has nothing but names, and Initiative's rows have their own test.
    in_rows = {("difficulte", "pj"), ("difficulte", "mj"), ("initiative", "nom")}
    assert fields == {*SPECIES_FIELDS, *in_rows}


@pytest.mark.parametrize(("name", "field"), SPECIES_FIELDS)
def test_nothing_set_for_a_species_counts_for_the_next(name, field):
    verb, unrelated = SPECIES_FIELDS[name, field]
    form = Form(name)
    hand = Hand(form, chance := Random(0))
    for species in chance.sample(SPECIES, 4):
        edit_around(hand, 8 if hand.path else 0)
        rename(hand, field, f"{verb}:", species)
        fields = start_afresh(Form(name), form, field, species, unrelated.split())
        fresh = Form(name, encoded(fields))
        assert (form.facts, on_screen(form)) == (fresh.facts, on_screen(fresh)), hand.path


def test_a_combatant_has_the_speed_of_its_last_species():
    form = Form("initiative")
    hand = Hand(form, chance := Random(0))
    for species in chance.sample(SPECIES, len(SPECIES)):
        row = chance.randrange(len(form["nom"]))
        speeds = form["vitesse"]
        if form["nom"][row] != species:
            speeds[row] = str(answer("fiche", f"espece={species}")["vitesse"])
        rename(hand, "nom", f"species:{row},", species, row)
        assert form["vitesse"] == speeds, hand.path
        hand.set(Control("vitesse", row, "text"), "12")


@pytest.mark.parametrize("opening", PANELS)
def test_nothing_set_for_a_species_stays_in_a_panel(opening):
    verb, unrelated = PANELS[opening]
    screen = Screen("team", Storage(CAMPAIGN))
    if opening == "evolve":
        screen.card()
    elif opening == "new-pokemon":
        screen.tap("begin")
    screen.tap(opening)
    opened = copy(screen)
    hand = Hand(screen, chance := Random(0))
    for species in chance.sample(SPECIES, 3):
        edit_around(hand, 8 if hand.path else 0)
        rename(hand, "espece", f"{verb}:", species)
        fresh = copy(opened)
        fresh.edit(start_afresh(fresh, screen, "espece", species, unrelated.split()))
        assert on_screen(screen) == on_screen(fresh), hand.path


def test_a_starter_owes_nothing_to_the_species_tried_before_it():
    screen = Screen("team", Storage(CAMPAIGN)).press("open:trainer").type(nom="Ada")
    opened = copy(screen.tap("save-trainer").tap("begin"))
    hand = Hand(screen, chance := Random(0))
    for species in chance.sample(SPECIES, 3):
        rename(hand, "espece", "starter:", species)
        fresh = copy(opened).press(f"starter:{species}")
        for step in (2, 3):
            for each in (screen, fresh):
                each.chance = Random(0)
                # The first tap may only roll what is still open.
                if each.press("next-step").open_panel.step != step:
                    each.press("next-step")
            assert on_screen(screen) == on_screen(fresh), hand.path
        edit_around(hand, 3)
        hand.press("previous-step")
        edit_around(hand, 3)
        hand.press("previous-step")
