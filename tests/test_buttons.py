"""What a calculator's buttons do to its form."""

from collections import Counter
from random import Random
from urllib.parse import parse_qs

from calculators import answer, view
from tests.markup import Markup


def press(name, query, *buttons, seed=0):
    return view.render(name, query, view.Placement("calc"), buttons, Random(seed))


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
        "",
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
