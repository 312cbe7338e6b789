"""What a calculator's buttons do to its form."""

from collections import Counter
from random import Random
from urllib.parse import parse_qs

from calculators import answer
from calculators.catalog import CALCULATORS
from calculators.rendering import view
from tests.form import Form
from tests.markup import Markup


def press(name, query, *buttons, seed=0):
    return view.render(CALCULATORS[name], query, view.Placement("calc"), buttons, Random(seed))


def fields(shown):
    return parse_qs(shown.query, keep_blank_values=True)


def test_one_tap_always_gives_a_nature_and_all_can_come():
    natures = Counter(
        answer("nature", press("nature", "", "roll", seed=seed).query)["nature"]
        for seed in range(300)
    )
    assert len(natures) == 25
    assert None not in natures


def test_only_the_six_is_rolled_again():
    rolls = {tuple(fields(press("nature", "de=6&de=3", "roll", seed=n))["de"]) for n in range(50)}
    assert rolls == {(first, "3") for first in "12345"}


def test_rolling_keeps_typed_dice_until_none_is_missing():
    partial = "nom=A&camp=PJ&de=&nom=B&camp=MJ&de=4"
    assert {fields(press("initiative", partial, "roll", seed=n))["de"][1] for n in range(20)} == {
        "4"
    }
    full = partial.replace("de=&", "de=1&")
    assert len({fields(press("initiative", full, "roll", seed=n))["de"][1] for n in range(40)}) == 6


def test_rows_tapped_while_loading_are_the_ones_removed():
    query = "".join(f"nom={name}&camp=PJ&" for name in "ABCD")
    assert fields(press("initiative", query, "remove:0", "add:MJ", "remove:2"))["nom"] == [
        "B",
        "D",
        "Pokémon 5",
    ]


def test_an_emptied_list_does_not_turn_back_into_the_example():
    shown = press("initiative", "nom=A&camp=PJ&embuscade=", "remove:0")
    assert shown.query
    assert answer("initiative", shown.query)["ordre"] == []


def test_unnamed_allies_keep_their_labels_when_swapped():
    shown = press("initiative", "camp=PJ&de=3&camp=PJ&de=3", "swap:0,1")
    assert answer("initiative", shown.query)["ordre"] == ["Pokémon 2", "Pokémon 1"]


def test_a_sixty_first_combatant_is_refused_and_the_list_stays():
    shown = press("initiative", "nom=A&camp=PJ&" * 60, "add:PJ")
    assert "au plus 60 combattants" in Markup(shown.html).text
    assert len(fields(shown)["nom"]) == 60


def test_changing_method_keeps_the_berries():
    page = Markup(press("capture", "methode=ko&niveau=4&baies=7").html)
    hidden = {e["name"]: e["value"] for e in page.elements if e.get("type") == "hidden"}
    assert hidden == {"niveau": "4", "baies": "7"}


def test_taps_queued_while_loading_add_three_rows_but_remove_and_roll_once():
    assert len(Form("initiative").press(*["add:MJ"] * 3)["nom"]) == 6
    assert Form("initiative").press("remove:0", "remove:0")["nom"] == ["Obalie", "Spectrum"]
    for seed in range(9):
        assert Form("initiative", seed=seed).type("de", "6").press("roll", "roll")["de"][0] == "6"


def test_unnamed_rows_keep_their_names_and_a_new_one_takes_a_free_name():
    form = Form("initiative", "camp=PJ&de=3&camp=PJ&de=2&camp=PJ&de=1").press("remove:0")
    assert form.facts["ordre"] == ["Pokémon 2", "Pokémon 3"]
    assert "Pokémon 4" in form.press("add:MJ").type("de", "1", row=2).facts["ordre"]


def test_a_removal_and_a_reroll_are_undone_in_turn_and_say_so():
    form = Form("initiative", "nom=A&camp=PJ&de=3&nom=B&camp=MJ&de=2&nom=C&camp=MJ&de=1")
    address = form.press().address
    form.press("remove:1").press("roll")
    assert "avant" not in form.address
    assert form.press("take-back")["de"] == ["3", "1"]
    assert "Annulé : le nouveau jet" in form.markup.text
    assert form.press("take-back").address == address
    assert "take-back" not in form.markup.values("data-press")


def test_undo_is_not_offered_over_later_typing():
    form = Form("initiative").press("remove:1").type("vitesse", "2")
    assert "take-back" not in form.markup.values("data-press")


def test_a_button_that_makes_another_throw_empties_the_die():
    assert Form("capture", "niveau=1&baies=9&de=3").press("species:Onix")["de"] == [""]
    assert Form("capacite", "effet=Peur&de=6").type("autre", "Cri").press("add:paid")["de"] == [""]


def test_no_example_holds_a_bonus_that_would_count_in_a_real_throw():
    assert Form("capture").facts["resistance"] == 13
    assert Form("capacite").facts["precision"] == 6
    assert Form("degats").facts["pv"] == 17 - 7


def test_a_reinforcement_gets_no_bonus_from_the_surprise():
    form = Form("initiative", "nom=A&camp=PJ&de=3&nom=B&camp=PJ&de=3&embuscade=PJ")
    assert form.facts["scores"] == [4, 4]
    assert form.press("late:0,1").facts == {"ordre": ["B", "A"], "scores": [4, 3]}


def test_the_answer_itself_says_that_a_hostile_pokemon_takes_no_berries():
    form = Form("capture", "niveau=1&baies=11&disposition=2&de=6")
    assert form.markup.text.startswith("Les baies échouent")


def test_damage_keeps_its_amount_across_a_heal_and_a_trade_opens_on_an_answer():
    form = Form("degats", "pv=17&action=degats&degats=7").type("action", "soin")
    assert form.type("action", "degats").facts["pv"] == 10
    assert "12. Les PV" in Form("degats", "pv=17&pv_temporaires=2&jet=2d6&de=6&de=6").markup.text
    assert Form("creation", "origine=echange").facts["amitie"] == 1


def test_rolling_a_talent_keeps_the_dice_already_thrown_for_it():
    form = Form("creation", "talents=A,B&talent_cache=C&de=1&de=1&de=5&de=6").press("roll:talent")
    assert form["de"][2:4] == ["5", "6"]
    assert form.facts["talent"] in ("A", "B")
