"""`calculators.answer`, as a script calls it."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators import InputError, answer
from calculators.base import limits
from calculators.catalog import CALCULATORS
from calculators.play import studies
from calculators.rendering import view
from tests.markup import CASES, HOSTILE_NAME, Markup

PLACE = view.Placement("calc")


def refusal(name, query):
    with pytest.raises(InputError) as caught:
        answer(name, query)
    return caught.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['calculator']}?{case['query']}")
def test_worked_case(case):
    if "error" in case:
        assert refusal(case["calculator"], case["query"]).field == case["error"]
    else:
        facts = answer(case["calculator"], case["query"])
        assert {name: facts[name] for name in case["facts"]} == case["facts"]


@pytest.mark.parametrize(
    ("typed", "level"),
    [("2", 2), ("+2", 2), ("%2B2", 2), (" -2 ", -2), ("−2", -2), ("–2", -2), ("− 2", -2), ("", 0)],
)
def test_numbers_are_read_as_typed(typed, level):
    assert answer("environnement", f"paysage=0&climat=0&modificateur={typed}") == {"niveau": level}


def test_names_and_fields_ignore_case_accents_and_spacing():
    assert answer("environnement", "?Paysage=HAUTE%C2%A0mer&climat=tempete-de-sable")["niveau"] == 7
    assert answer("capture", "methode=Master Ball")["amitie"] == 2


@pytest.mark.parametrize(
    ("name", "at_limit", "beyond", "field", "limit"),
    [
        ("capture", "niveau=100", "niveau=101", "niveau", "100"),
        ("capture", "niveau=1", "niveau=0", "niveau", "1"),
        ("capture", "niveau=1", "niveau=" + "9" * 9000, "niveau", "100"),
        ("capture", "niveau=1&baies=999", "niveau=1&baies=1000", "baies", "999"),
        ("capture", "niveau=1&baies_rares=999", "niveau=1&baies_rares=1000", "baies_rares", "999"),
        ("initiative", "nom=A&camp=PJ&" * 60, "nom=A&camp=PJ&" * 61, "nom", "60"),
        ("initiative", "camp=PJ&nom=" + "é" * 80, "camp=PJ&nom=" + "é" * 81, "nom", "80"),
        ("des", "jet=100d6", "jet=101d6", "jet", "100"),
        ("degats", "jet=99d6&bonus=1", "jet=99d6&bonus=2", "bonus", "100"),
        ("capacite", "effet=A&" * 40, "effet=A&" * 41, "effet", "40"),
        ("creation", "capacite=A&" * 12, "capacite=A&" * 13, "capacite", "12"),
        ("nature", "de=1&de=1", "de=1&de=1&de=1", "de", "2"),
        ("nature", "", "x" * 100_001, "adresse", "100000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_limit_is_refused_by_name(name, at_limit, beyond, field, limit):
    assert answer(name, at_limit)
    error = refusal(name, beyond)
    assert error.field == field
    assert limit in str(error)


def test_unknown_calculator():
    assert refusal("pokedex-complet", "").field == "calculateur"


def test_a_capture_after_fighting_starts_lower():
    assert answer("capture", "niveau=1&baies=11&de=1&touche=1")["amitie"] == 1
    assert answer("capture", "niveau=1&baies=5&de=1")["amitie"] is None


def test_initiative_waits_for_every_die():
    facts = answer("initiative", "nom=A&camp=PJ&de=3&nom=B&camp=MJ&de=")
    assert facts == {"ordre": None, "scores": None}


def known_values(name):
    """Each field of a calculator, with values that its cases and its form use."""
    values = {"de": set("123456")}
    queries = [case["query"] for case in CASES if case["calculator"] == name]
    for query in [CALCULATORS[name].first_query, *queries]:
        for field, _, value in (pair.partition("=") for pair in query.split("&")):
            values.setdefault(field, set()).add(value)
        for element in Markup(view.render(CALCULATORS[name], query, PLACE).html).elements:
            if "name" in element:
                field = element["name"].partition("[")[0]
                values.setdefault(field, set()).add(element.get("value", ""))
    return {field: sorted(found) for field, found in values.items()}, queries


def queries(name):
    values, worked = known_values(name)
    odd = (
        st.text() | st.integers(-9, 120).map(str) | st.sampled_from(["", HOSTILE_NAME, "1e3", "²"])
    )
    pair = st.sampled_from(sorted(values)).flatmap(
        lambda field: st.tuples(st.just(field), st.sampled_from(values[field]) | odd)
    )
    fields = st.lists(pair, max_size=8).map(urlencode)
    on_top = st.tuples(fields, st.sampled_from(worked or [""])).map("&".join)
    return st.one_of(fields, on_top, on_top, st.text(st.characters()))


@pytest.mark.parametrize("name", CALCULATORS)
@pytest.mark.exhaustive
def test_any_query_gives_an_answer_or_an_input_error_and_the_page_agrees(name, monkeypatch):
    monkeypatch.setattr(studies, "USUAL_FIGHTS", 2)
    monkeypatch.setattr(limits, "SIMULATED_FIGHTS", 3)

    @settings(max_examples=120)
    @given(queries(name), st.randoms(use_true_random=False))
    def check(query, chance):
        shown = view.render(CALCULATORS[name], query, PLACE)
        page = Markup(shown.html)
        try:
            facts = answer(name, query)
        except InputError as error:
            assert " ".join(str(error).split()) in page.text  # noqa: PT017
        else:
            assert page.facts == facts == json.loads(json.dumps(facts))
            assert answer(name, shown.query) == facts
        assert HOSTILE_NAME not in shown.html
        ids = page.values("id")
        assert len(ids) == len(set(ids))
        button = chance.choice(page.values("data-press"))
        assert view.render(CALCULATORS[name], query, PLACE, [button], chance).html

    check()


def test_an_effect_counts_once_and_a_players_own_may_be_free():
    query = "effet=degats&effet=Dégâts&effet=Toile&effet=Cri (gratuit)&effet=Peur (gratuit)"
    assert answer("capacite", query)["precision"] == 4


def test_damage_and_healing_do_not_go_together():
    assert refusal("degats", "pv=5&degats=1&soin=2").field == "soin"
    assert answer("degats", "pv=5&degats=0&soin=2")["pv_temporaires"] == 2


def test_an_item_heals_up_to_the_maximum_and_never_a_knocked_out_pokemon():
    assert answer("degats", "pv=5&objet=20&pv_max=17")["pv"] == 17
    assert answer("degats", "pv=0&objet=20")["ko"]


def test_creation_takes_choices_over_dice():
    facts = answer(
        "creation",
        "nature=brave&sexe=male&talents=Mue&origine=echange&amitie=1"
        "&capacite=Morsure&type_capacite=tenebres&effets=degats, peur" + "&de=1" * 6,
    )
    move = {"nom": "Morsure", "type": "Ténèbres", "categorie": "physique"}
    assert facts == {
        "nature": "Brave",
        "talent": "Mue",
        "cache": False,
        "sexe": "mâle",
        "capacites": [move | {"effets": ["Dégâts", "Peur"], "precision": 5}],
        "amitie": 1,
    }
