"""Effects that hang on moments: those of the shipped table, and an owner's own."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from calculators.base.errors import RefusedError
from calculators.building.folder import Folder
from calculators.data import tables
from calculators.play.fight import ending
from calculators.play.fight.throws import Throws
from calculators.play.model import Status
from calculators.rules.dice import Sum
from calculators.rules.health import Health
from calculators.spreadsheets.findings import TableError
from tests.play.table import Table, card, duel

RELEASED = Path(__file__).parents[1] / "released/tables"
HEADER = "nom;gratuit;cible;description;mecanique\nDégâts;non;adversaire;.;inflige\n"


def test_dodging_lasts_until_its_next_turn_and_not_twice_running():
    table = duel({"effects": ["Esquive"]})
    table.attack()
    assert table.fate("a").knock_out_chance == 0
    table.attack("a")
    assert (table["a"].health.hp, table["a"].statuses) == (20, [])
    with pytest.raises(RefusedError, match="barred"):
        table.attack()
    table.next(2)
    table.attack()
    assert table["a"].has("Esquive")


@pytest.mark.parametrize(
    ("category", "die", "left"),
    [("physique", 3, (20, 16)), ("physique", 4, (16, 20)), ("speciale", 1, (16, 20))],
)
def test_a_counter_sends_back_a_physical_move_whatever_its_users_types(category, die, left):
    table = duel({"effects": ["Contre physique"]}, {"category": category, "types": ["Feu"]})
    table.attack()
    table.attack("a", mirror_a=[die], damage=[4])
    assert (table["a"].health.hp, table["w"].health.hp) == left


def test_a_counter_ends_with_its_users_next_turn():
    table = duel({"effects": ["Contre physique"]})
    table.attack()
    table.next()
    assert table["a"].has("Contre physique")
    table.next()
    assert table["a"].statuses == []


def solar(weather):
    table = duel({"effects": ["Dégâts", "Absorption solaire"]})
    table.set_weather(weather)
    return table


@pytest.mark.parametrize(("weather", "charges"), [("", 1), ("Beau temps", 1), ("Soleil", 0)])
def test_a_solar_move_charges_for_a_turn_except_in_the_sun(weather, charges):
    table = solar(weather)
    for _ in range(charges):
        table.attack("w")
        assert (table.kinds[0], table["w"].health.hp) == ("charges", 20)
        table.next()
    table.attack("w", damage=[2, 3])
    assert table["w"].health.hp == 15


def test_a_charge_is_lost_by_doing_something_else_and_barred_in_the_rain():
    table = solar("")
    table.attack("w")
    table.next(3)
    assert table.plan("w").is_charging
    with pytest.raises(RefusedError, match="barred"):
        solar("Pluie").attack("w")


@pytest.mark.parametrize(("weather", "gain"), [("", 3), ("Pluie", 3), ("Soleil", 5), ("Grêle", 0)])
def test_healing_by_the_weather(weather, gain):
    table = duel({"effects": ["Auto-Soin climatique"]})
    table.set_weather(weather)
    assert bool(table.plan().barred) == (not gain)
    if gain:
        table.attack(effect0=[3])
        assert table["a"].health == Health(20, gain)


def test_a_move_sets_the_weather_until_the_fight_ends():
    table = duel({"effects": ["Climat : Grêle"]})
    table.attack()
    table.next(4)
    assert (table.fight.weather, table["w"].health.hp) == ("Grêle", 20)
    table.do(ending.finish)
    assert table.fight.weather == ""


@pytest.mark.parametrize(("die", "left"), [(2, 0), (3, 2)])
def test_a_sleeper_wakes_on_two_in_six_and_its_nightmare_goes_with_it(die, left):
    table = duel({"statuses": [Status("Sommeil"), Status("Cauchemar")]})
    table.answer(die)
    assert len(table["a"].statuses) == left


@pytest.mark.parametrize(
    ("own", "foe"),
    [
        ({"statuses": [Status("Confusion")]}, {}),
        ({"category": "physique"}, {"statuses": [Status("Contre physique")]}),
        ({"statuses": [Status("Attendrissement", "w")], "types": ["Eau"]}, {"types": ["Feu"]}),
        ({"effects": ["Dégâts", "Peur"]}, {"statuses": [Status("Lévitation")]}),
    ],
)
def test_odds_are_those_of_every_roll(own, foe):
    assert_exact_odds(duel(own, {"hp": 4, **foe}))


def assert_exact_odds(table):
    plan, fate, start = table.plan("w"), table.fate("w"), table.history
    rolls = {key: roll.count for key, roll in Throws(plan).rolls.items() if roll.kind != "fumble"}
    outcomes = []
    for faces in product(range(1, 7), repeat=sum(rolls.values())):
        table.history, each = start, iter(faces)
        dice = {key: [next(each) for _ in range(count)] for key, count in rolls.items()}
        table.attack("w", fumble0=[1], **dice)
        is_hit = any(e["kind"] == "damage" and e["who"] == "W" for e in table.events)
        outcomes.append((is_hit, table["w"].health.knocked_out))
    hits, falls = (Fraction(sum(column), len(outcomes)) for column in zip(*outcomes, strict=True))
    assert (fate.struck_chance, fate.knock_out_chance) == (hits, falls)


def test_the_words_of_the_first_release_keep_their_meaning():
    old, new = Folder(RELEASED)["effets.csv"], tables.effects()
    assert {name for name in old if old[name].mechanics != new[name].mechanics} == {
        "Absorption solaire",
        "Auto-Soin climatique",
        "Climat : Grêle",
        "Climat : Soleil",
        "Contre physique",
        "Esquive",
        "Sommeil",
    }


def test_an_owners_sentence_stops_the_fight_for_its_chance_then_its_dice(use_table):
    thorns = "statut, QUAND encaisse si categorie=Spéciale jet 2-sur-6 alors blesse=1d6 sur autre"
    use_table("effets.csv", f"{HEADER}Épines;non;soi;.;{thorns}\n")
    table = duel({}, {"statuses": [Status("Épines")]})
    table.attack("w", damage=[1])
    table.answer(2)
    table.answer(5)
    assert (table["a"].health.hp, table.fight.active) == (15, "w")


def test_a_climate_acts_on_everyone(use_table):
    use_table("climats.csv", "nom;niveau;mecanique\nPluie;1;quand dégâts si type=Eau alors dés=1\n")
    table = duel()
    table.set_weather("pluie")
    assert table.plan("w").damage_taken(table["w"]) == Sum(2)


def test_a_status_that_spares_a_type_spares_it_nothing_else():
    own = [card("A", effects=["Paralysie"])]
    wild = [card("W", types=["Acier"], statuses=[Status("Empoisonnement")])]
    table = Table.fighting(own, wild, a=6, w=1)
    table.attack("w")
    assert table["w"].has("Paralysie")


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("quand minuit alors cesse", "après « quand », il faut choix"),
        ("statut, quand vitesse alors blesse=1d6", "il faut ajoute ou ajoute_par_cumul"),
        ("statut, quand fin_du_tour alors blesse", "« blesse=1d6 »"),
        ("statut, quand attaque alors permet", "attend un jet"),
        ("statut, quand fin_du_tour si type alors cesse", "« type=Un/Autre »"),
        ("quand fin_du_tour alors cesse", "ajoutez le mot « statut »"),
    ],
)
def test_a_mistake_in_a_sentence_is_named(use_table, cell, message):
    with pytest.raises(TableError) as caught:
        use_table("effets.csv", f"{HEADER}X;non;soi;.;{cell}\n")
    assert "ligne 3" in str(caught.value)
    assert message in " ".join(str(caught.value).split())
