"""The talents of the game's sheets, at work in a fight."""

from dataclasses import replace
from fractions import Fraction

import pytest

from calculators import answer
from calculators.data import pokedex, tables
from calculators.play.fight import ending, transformations
from calculators.play.model import Status
from calculators.rules.dice import Sum
from calculators.rules.health import Health
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel
from tests.play.test_fight import MEGA
from tests.play.test_moments import assert_exact_odds
from tests.play.test_screens import team_of


def damage(table):
    return table.plan("w").damage_taken(table["w"])


@pytest.mark.parametrize(
    ("own", "dice"),
    [
        ({"talent": "Adaptabilité", "types": ["Eau"]}, 3),
        ({"talent": "adaptabilite", "types": ["Eau"], "effects": ["Dégâts", "Peur"]}, 2),
        ({"talent": "Adaptabilité"}, 1),
        ({"talent": "Torche", "statuses": [Status("Brûlure")]}, 2),
        ({"talent": "Torche"}, 1),
        ({"talent": "Brasier"}, 1),
    ],
)
def test_extra_dice(own, dice):
    assert damage(duel(own)) == Sum(dice)


@pytest.mark.parametrize(
    ("talent", "effect", "move_type", "takes"),
    [
        ("Attention", "Peur", "Eau", False),
        ("Attention", "Confusion", "Eau", True),
        ("Tempo Perso", "Confusion", "Eau", False),
        ("Envelocape", "Paralysie", "Plante", False),
        ("Envelocape", "Paralysie", "Eau", True),
        ("Benêt", "Confusion", "Eau", True),
    ],
)
def test_what_a_talent_keeps_off(talent, effect, move_type, takes):
    table = duel({"effects": [effect], "move_type": move_type}, {"talent": talent})
    assert table.fate("w").wards == ({} if takes else {effect: talent})
    table.attack("w")
    assert (table["w"].has(effect), "spared" in table.kinds) == (takes, not takes)


def test_anger_grows_with_each_high_roll_until_the_fight_ends():
    table = duel({"talent": "Colérique"}, {"hp": 99})
    for die, bonus in [(2, 0), (3, 1), (2, 1), (3, 2)]:
        table.attack("w", damage=[die])
        table.next()
        assert damage(table) == Sum(1, bonus)
    table.do(ending.finish)
    assert table["a"].tallies == []


CONTACT = [("Corps Ardent", "Brûlure"), ("Statik", "Paralysie"), ("Toxitouche", "Empoisonnement")]


@pytest.mark.parametrize(("talent", "status"), CONTACT)
@pytest.mark.parametrize("die", [1, 2])
def test_a_physical_hit_may_cost_its_author(talent, status, die):
    table = duel({"category": "physique"}, {"talent": talent, "hp": 1})
    table.attack("w", damage=[1])
    table.answer(die)
    assert table["a"].has(status) == (die == 1)


@pytest.mark.parametrize(
    ("own", "talent"),
    [
        ({}, "Statik"),
        ({"category": "physique", "types": ["Acier"]}, "Toxitouche"),
        ({"category": "physique", "types": ["Feu"]}, "Corps Ardent"),
        ({"category": "physique", "talent": "Corps Ardent"}, ""),
    ],
)
def test_nobody_rolls_for_nothing(own, talent):
    table = duel(own, {"talent": talent})
    table.attack("w", damage=[1])
    assert table.fight.prompts == []


@pytest.mark.parametrize(("talent", "status"), CONTACT[1:])
def test_one_roll_serves_every_target_of_its_own_attack(talent, status):
    own = [card("A", talent=talent, category="physique", effects=["Dégâts", "Zone"])]
    table = Table.fighting(own, [card("W"), card("X")], a=6, w=2, x=1)
    table.attack(precision=[1], damage=[1])
    table.answer(1)
    assert (table["w"].has(status), table["x"].has(status), table.fight.prompts) == (True, True, [])


def test_ice_body_takes_the_tables_die_under_hail_only():
    table = duel({}, {"talent": "Corps Gel"})
    table.next(2)
    table.set_weather("Grêle")
    table.next()
    table.answer(4)
    assert (table["w"].health, table.fight.active) == (Health(20, 4), "w")


def test_sturdy_holds_once_and_only_against_a_foe():
    table = duel({}, {"talent": "Fermeté", "wounds": 17})
    for left in (1, 0):
        table.attack("w", damage=[6])
        assert table["w"].health.hp == left
        table.next()
    own = [card("A", effects=["Dégâts", "Global"]), card("B", talent="Fermeté", hp=2)]
    table = Table.fighting(own, [card("W")], a=6, b=2, w=1)
    table.attack(damage=[6])
    assert table["b"].health.knocked_out


def test_pressure_counts_once_and_only_from_the_field():
    table = Table.fighting([card("A")], [card(n, talent="Pression") for n in "WX"], a=6, w=2, x=1)
    assert table.fate("w").hit_chance == Fraction(5, 6)
    table.adjust("w", hp=0)
    table.adjust("x", talent_is_off=True)
    assert table.fate("x").hit_chance == 1


def test_scrappy_reaches_a_ghost_and_the_log_says_so():
    table = duel({"talent": "Querelleur", "move_type": "Normal"}, {"types": ["Spectre", "Roche"]})
    table.attack("w", damage=[5])
    assert (table["w"].health.hp, "boosted" in table.kinds) == (15, True)


@pytest.mark.parametrize(("effect", "is_shared"), [("Paralysie", True), ("Confusion", False)])
def test_synchronize_gives_back_three_statuses_and_never_echoes(effect, is_shared):
    table = duel({"effects": [effect], "talent": "Synchro"}, {"talent": "Synchro"})
    table.attack("w")
    assert (table["a"].has(effect), table["w"].has(effect)) == (is_shared, True)


def test_speed_boost_stops_at_five_and_counts_from_the_next_round():
    table = Table.fighting([card("A", talent="Turbo")], [card("W")], a=1, w=2)
    assert [table.rest_of_round(), table.rest_of_round()] == [["w", "a"], ["a", "w"]]
    table.next(20)
    assert table["a"].speed == 5


def test_a_mega_has_its_own_talent_while_it_lasts():
    table = duel({"talent": "Fermeté", "forms": [replace(MEGA, talent="Pression")]})
    table.do(transformations.take_form, "a", 0)
    assert table["a"].talent == "Pression"
    table.do(transformations.revert, "a")
    assert table["a"].talent == "Fermeté"


def test_a_form_saved_without_a_talent_takes_the_pokedexs():
    table = duel({"forms": [replace(MEGA, name="Méga-Lucario")]})
    screen = Screen("fight", Storage.of(table)).press("open:fighter,a").tap("form:0")
    assert "Talent : Adaptabilité" in screen.markup.text


def test_the_gm_switches_a_talent_off():
    screen = Screen("fight", Storage.of(duel({}, {"talent": "Pression"})))
    assert "Pression" in screen.tap("attack:0").markup.text
    screen.press("open:fighter,w").type(sans_talent="1").tap("save-fighter")
    assert "désactive le talent Pression" in screen.markup.text
    assert screen.tap("attack:0")["de_check0"] == ""
    assert "de_check0" not in screen.markup.values("name")


@pytest.mark.parametrize(
    ("own", "foe"),
    [
        ({"talent": "Adaptabilité", "types": ["Eau"]}, {"hp": 11}),
        ({"effects": ["Dégâts", "Piège"]}, {"talent": "Pression", "hp": 4}),
        ({"talent": "Querelleur", "move_type": "Normal"}, {"types": ["Spectre"], "hp": 7}),
        ({}, {"talent": "Fermeté", "hp": 2}),
    ],
)
def test_odds_with_talents_are_those_of_every_roll(own, foe):
    assert_exact_odds(duel(own, foe))


def test_every_talent_has_a_text_and_only_the_sheets_have_rules():
    used = {name for e in pokedex.index().entries for name in (*e.talents, e.hidden_talent) if name}
    assert [name for name in used if not tables.talent(name).description] == []
    ruled = {talent.name: talent for talent in tables.talents().values() if talent.triggers}
    assert (len(ruled), {talent.source for talent in ruled.values()}) == (15, {"fiches"})


def test_an_owner_gives_a_talent_a_rule(use_table):
    rule = "quand dégâts si type=Eau alors dés=2"
    use_table("talents.csv", f"anglais;nom;source;mecanique\nTorrent;;jeux vidéo;{rule}\n")
    assert (damage(duel({"talent": "Torrent"})), tables.talent("Torrent").source) == (
        Sum(3),
        "maison",
    )


@pytest.mark.parametrize("name", ["Absol", "Carchacrok", "Lucario"])
def test_a_mega_z_has_no_known_talent(name):
    assert answer("fiche", f"espece=Méga-{name} Z")["talents"] == []
    assert answer("fiche", f"espece=Méga-{name}")["talents"]


def evolving(species, **traits):
    screen = team_of().long_form().press(f"species:{species}").type(**traits)
    return screen.tap("save-card").card().tap("evolve")


def test_evolving_offers_every_branch_with_its_condition_and_warns_the_other_sex():
    assert sum(each.startswith("species:") for each in evolving("Rocabot").buttons) == 3
    assert "Voyage et amitié 3" in evolving("Wagomine").markup.text
    kirlia = evolving("Kirlia", sexe="femelle")
    assert "réservée aux mâles" in kirlia.tap("species:Gallame").markup.text
    assert "réservée" not in kirlia.tap("species:Gardevoir").markup.text


@pytest.mark.parametrize(
    ("query", "facts"),
    [
        ("type=Électrik&cible=Steelix", {"chance": "0", "des": None, "chance_ko": "0"}),
        ("cible=Pikachu&statut=Peur", {"chance": "0", "des": "2d6+1", "chance_ko": "0"}),
        ("cible=Ronflex&effet=Soin", {"chance": "1", "des": None, "chance_ko": "0"}),
        ("cible=Ronflex&effet=Dégâts&effet=Absorption solaire&climat=Pluie", {"chance": "0"}),
        ("cible=Ronflex&statut=Paralysie&statut_cible=Contre physique", {"chance": "1/4"}),
    ],
)
def test_the_attack_calculator(query, facts):
    assert answer("attaque", f"attaquant=Wagomine&{query}").items() >= facts.items()
