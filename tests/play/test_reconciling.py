"""One record that two devices have changed, cell by cell."""

import pytest

from calculators.saves import fields, ledger, reconciling, wounds
from calculators.saves.choices import Choices
from calculators.saves.ledger import Ledger
from calculators.saves.reconciling import Reconciliation
from calculators.saves.versions import Cell

SHARED, HERE, THERE, NOW = {"o": 1}, {"o": 1, "a": 1}, {"o": 1, "b": 1}, {"a": 2}
CARD = {"owner": "ada", "name": "Abo", "species": "Abo", "hp": 20, "friendship": 3, "wounds": 0}


def cells(values, version):
    return {name: Cell(value, version) for name, value in values.items()}


def reconciled(key, shared, here, there):
    """Its values, and the fields that were asked about. Each answer keeps this side."""
    base, choices = cells(shared, SHARED), Choices({})
    mine, theirs = base | cells(here, HERE), base | cells(there, THERE)
    merged = Reconciliation(key, mine, theirs, choices, NOW, {}).merged
    values = {name: cell.value for name, cell in merged.items()}
    return values, [each.field for each in choices.offered]


@pytest.mark.parametrize(("here", "there", "kept"), [(0, 5, 5), (5, 0, 5), (5, 12, 12)])
def test_the_last_amount_of_an_item_is_no_dispute(here, there, kept):
    merged = reconciled(fields.ITEM + "Potion", {}, {"amount": here}, {"amount": there})
    assert merged == ({"amount": kept}, [])


@pytest.mark.parametrize("field", ["money", "level", "speed"])
def test_any_other_zero_is_a_value(field):
    assert reconciled("ta", {}, {field: 0}, {field: 5}) == ({field: 0}, [field])


EVOLVED = {"name": "Arbok", "species": "Arbok"}


@pytest.mark.parametrize(
    ("here", "there", "name", "asked"),
    [
        (EVOLVED, {"name": "Siffle"}, "Siffle", []),
        ({"name": "Siffle"}, EVOLVED, "Siffle", []),
        ({"name": "Zigzag", "species": "Arbok"}, {"name": "Siffle"}, "Zigzag", ["name"]),
        (EVOLVED, {"name": "Onix", "species": "Onix"}, "Arbok", ["species"]),
        (EVOLVED, {"name": "Siffle", "species": "Onix"}, "Arbok", ["species", "name"]),
    ],
)
def test_a_nickname_outlives_the_name_that_an_evolution_gives(here, there, name, asked):
    values, questions = reconciled("pa", CARD, here, there)
    assert (values["name"], values["species"], questions) == (name, "Arbok", asked)


def test_the_species_that_is_kept_has_none_of_the_others_figures():
    there = {"name": "Onix", "species": "Onix", "hp": 40, "talent": "Fermeté", "speed": -2}
    values, _ = reconciled("pa", CARD, EVOLVED, there)
    assert (values["hp"], values["talent"], values["speed"]) == (20, "", -2)


def test_a_clash_on_a_record_that_is_not_shown_waits_for_later():
    mine, theirs = {"notes": Cell("Ici", HERE)}, {"notes": Cell("Là", THERE)}
    assert Reconciliation("ta", mine, theirs, None, NOW, {}).merged == mine


def amounts(entry):
    return {name: cell.value for name, cell in entry.items() if wounds.is_cell(name)}


HURT = cells({"hp": 20, "wounds": 4, "+a:wounds": 6}, SHARED)


@pytest.mark.parametrize(
    ("shown", "healing", "written"),
    [
        (10, 0, {}),
        (11, 0, {"+a:wounds": 7}),
        (9, 0, {"+a:wounds": 5, "+a.1:wounds": 0}),
        (2, 0, {"+a:wounds": 0, "+a.1:wounds": 0, "-a/wounds": 2}),
        (9, 1, {"-a/+a:wounds": 1}),
        (3, 7, {"-a/+a:wounds": 6, "-a/wounds": 1}),
        (12, 3, {"-a/+a:wounds": 3, "+a:wounds": 11}),
    ],
)
def test_a_blow_an_undo_and_a_healing_are_each_noted_as_such(shown, healing, written):
    entry = wounds.noted(HURT, shown, healing, NOW)
    assert (amounts(entry), wounds.total(entry)) == (amounts(HURT) | written, shown)
    assert {name for name in entry if entry[name] != HURT.get(name)} == written.keys()


@pytest.mark.parametrize(("hp", "source"), [(9, "+:wounds"), (10, "+:wounds"), (11, "+b:wounds")])
def test_more_wounds_on_a_pokemon_that_is_down_are_nobodys_blow(hp, source):
    entry = wounds.noted(HURT | {"hp": Cell(hp, SHARED)}, 11, 0, {"b": 1})
    assert amounts(entry) == amounts(HURT) | {source: 1}


def test_wounds_are_brought_down_from_the_sources_named_first():
    assert amounts(wounds.brought_to(HURT, 7, ["wounds"])) == amounts(HURT) | {"-wounds": 3}
    assert amounts(wounds.brought_to(HURT, 11)) == amounts(HURT) | {"+:wounds": 1}


def test_a_first_entry_holds_what_is_set_and_where_each_counter_starts():
    trainer = {"name": "Ada", "money": 0, "notes": "", "medium": False, "bag:Ball": 0}
    found = Ledger()
    assert found.observe({"ta": trainer, fields.CAMPAIGN: fields.BLANK[fields.CAMPAIGN]}, NOW)
    assert found.entries == {"ta": cells({"name": "Ada", "money": 0, "bag:Ball": 0}, NOW)}
    assert not found.observe({"ta": trainer}, {"a": 3})


def test_a_record_known_in_part_is_completed_from_the_game():
    found = Ledger({"ta": {"notes": Cell("Un", SHARED)}})
    found.observe({"ta": {"name": "Ada", "notes": "Un"}}, NOW)
    assert found.entries == {"ta": {"notes": Cell("Un", SHARED), "name": Cell("Ada", NOW)}}
    card = {**CARD, "types": ["Poison"], "damage": "1d6", "speed": 0, "healed": 0}
    found.entries["pa"] = {"hp": Cell(20, SHARED)}
    found.observe({"ta": {"name": "Ada", "notes": "Un"}, "pa": card}, NOW)
    assert ledger.is_whole("pa", found.entries["pa"])
    assert (found.entries["pa"]["hp"], found.entries["pa"]["owner"]) == ((20, SHARED), ("ada", NOW))


@pytest.mark.parametrize("field", ["level", "speed"])
def test_only_the_name_follows_a_nickname_past_an_evolution(field):
    here, there = EVOLVED | {field: 4}, {"name": "Kaa", field: 5}
    values, asked = reconciled("pa", CARD | {field: 1}, here, there)
    assert (values["name"], asked) == ("Kaa", [field])


def test_two_chronicles_add_up_in_order():
    a, b, c, d = ({"kind": "won", "subject": name, "names": [], "reward": None} for name in "abcd")
    both = reconciling._both_chronicles([a, b, c, d], [c | {"is_told": True}])
    assert [(e["subject"], e["is_told"]) for e in both] == [(n, n == "c") for n in "abcd"]
