"""The finer points of a round: what waits for what, and who is left in it."""

from dataclasses import replace
from fractions import Fraction

import pytest

from calculators.base.errors import RefusedError
from calculators.play import studies
from calculators.play.fight import order, prompts, roster, staging, turns
from calculators.play.fight.forecast import Forecast
from calculators.play.model import Preparation, Status
from calculators.play.studies import Runner, Study
from calculators.rules.dice import InSix
from tests.play.table import Table, card, duel

HEADER = "nom;gratuit;cible;description;mecanique\nDégâts;non;adversaire;.;inflige\n"


def with_talents(use_table, **rules):
    rows = "".join(f";{name};maison;.;{rule}\n" for name, rule in rules.items())
    use_table("talents.csv", "anglais;nom;source;description;mecanique\n" + rows)


def test_a_roll_that_may_end_a_status_comes_before_its_harm_and_before_a_lost_turn(use_table):
    rules = ("passe", "blesse=2", "cesse")
    written = ", ".join(
        f"quand début_du_tour {'jet 3-sur-6 ' * (each == 'cesse')}alors {each}" for each in rules
    )
    use_table("effets.csv", f"{HEADER}Mal;non;adversaire;.;statut, {written}\n")
    for die, hp, active in ((3, 20, "w"), (4, 18, "a")):
        table = duel(wild={"statuses": [Status("Mal")]})
        table.next()
        assert table["w"].hp == 20
        table.answer(die)
        assert (table["w"].hp, table.fight.active) == (hp, active)


def test_at_the_end_of_a_turn_only_a_roll_that_may_end_a_status_is_waited_for(use_table):
    rows = (
        f"{name};non;adversaire;.;statut, quand fin_du_tour {first}, "
        "quand fin_du_tour alors blesse=2"
        for name, first in (("Bref", "jet 3-sur-6 alors cesse"), ("Long", "alors blesse=1d6"))
    )
    use_table("effets.csv", HEADER + "\n".join(rows))
    left = []
    for name in ("Bref", "Long"):
        table = duel({"statuses": [Status(name)]})
        table.next()
        left.append(table["a"].hp)
    assert left == [20, 18]


def test_a_status_that_was_to_last_until_its_turn_lasts_if_it_gives_way():
    table = Table.fighting([card("A", effects=["Esquive"]), card("B")], [card("W")], a=6, b=6, w=1)
    table.attack()
    table.next(2)
    assert not table["a"].has("Esquive")
    table.do(turns.give_way, "b")
    assert table["a"].has("Esquive")


def test_only_an_ally_of_the_very_same_score_may_go_first():
    own = [card(name, speed=300) for name in "ABC"]
    table = Table.fighting(own, [card("W")], a=5, b=5, c=4, w=1)
    assert [each.id for each in turns.tied_allies(table.scene)] == ["b"]
    table.do(roster.call_selfish, "c")
    assert turns.tied_allies(table.scene) == []


def test_leaving_a_fight_takes_nobody_elses_place_in_the_round():
    wild = [card(name) for name in "WXY"]
    table = Table.fighting([card("A")], wild, w=6, x=5, y=4, a=1)
    table.next(3)
    table.do(roster.flee, "x")
    assert table.fight.acted == ["w", "y"]
    table.fight.deferred = ["w", "x", "y"]
    assert (turns.withdraw(table.scene, "X".lower()), table.fight.deferred) == (True, ["w", "y"])


def test_a_zone_is_crowded_past_its_places_and_only_on_narrow_terrain():
    table = Table.fighting([card("A"), card("B")], [card("W")], a=6, b=5, w=1)
    found = []
    for room in (0, 1, 2, 3):
        table.do(roster.set_terrain, False, room)
        found.append(roster.crowded_zones(table.scene))
    assert (found, table.fight.round) == ([[], [("PJ", "front")], [], []], 1)


def test_a_revived_pokemon_comes_back_only_by_the_gms_leave():
    table = duel()
    table.adjust("w", hp=0)
    with pytest.raises(RefusedError, match="was-knocked-out"):
        table.do(roster.readmit, "w")
    table.adjust("w", hp=1)
    table.do(roster.readmit, "w")
    assert table["w"].is_standing


def test_a_guest_is_replaced_by_one_of_its_own_side():
    table = duel()
    for name, side in (("Ami", "PJ"), ("Autre", "MJ"), ("Voisin", "PJ")):
        table.do(roster.join_as_guest, card(name), side)
        table.answer(1)
    for id in ("ami", "autre"):
        table.do(roster.bench, id)
    found = [prompts.substitutes(table.scene, table[id]) for id in ("w", "voisin")]
    assert [[each.id for each in options] for options in found] == [["autre"], ["ami"]]


def test_the_coming_order_counts_a_roll_that_is_waiting(use_table):
    use_table("effets.csv", f"{HEADER}Mal;non;adversaire;.;statut, par_tour=1d6\n")
    table = Table.fighting(
        [card("A", hp=1, statuses=[Status("Mal")]), card("B")], [card("W")], a=6, b=3, w=1
    )
    if not table.fight.prompts:
        table.next()
    assert [each.who.id for each in order.coming(table.scene).next_round] == ["b", "w"]


def sweep(user="M", **cards):
    """That Pokémon is about to strike A, N and Z at once."""
    wild = [card(name, **cards.get(name, {})) for name in "ANZ"]
    own = card(user, effects=["Dégâts", "Zone"], **cards.get(user, {}))
    return Table.fighting([own], wild, **{user.lower(): 6}, a=1, n=1, z=1)


def risks(table):
    forecast = Forecast(table.plan())
    found = (forecast.risks(table[id]) for id in "anz")
    return [[(it.name, it.bearer, it.roll, it.needs_standing) for it in each] for each in found]


def test_each_target_has_the_risks_of_its_own_talent_and_of_the_users(use_table):
    with_talents(
        use_table,
        Pics="quand encaisse jet 2-sur-6 alors pose=Brûlure sur autre",
        Venin="quand frappe jet 3-sur-6 alors pose=Empoisonnement sur autre",
    )
    table = sweep(M={"talent": "Venin"}, N={"talent": "Pics"}, Z={"hp": 3})
    venom = "Venin", "M", InSix(3)
    assert risks(table) == [
        [(*venom, "")],
        [("Pics", "N", InSix(2), ""), (*venom, "")],
        [(*venom, "Z")],
    ]
    assert [it.effect for it in table.fate("n").risks] == ["Brûlure", "Empoisonnement"]


@pytest.mark.parametrize("bearer", "ANZ")
def test_a_talent_that_acts_on_a_whole_side_counts_for_each_target(use_table, bearer):
    with_talents(use_table, Éclats="quand encaisse alors blesse=30 sur alliés")
    table = sweep(**{bearer: {"talent": "Éclats"}})
    falls = [table.fate(id).knock_out_chance for id in "anz"]
    assert falls == [0 if name == bearer else Fraction(5, 6) for name in "ANZ"]


def test_the_user_answers_for_all_its_targets_together(use_table):
    with_talents(use_table, Pics="quand encaisse alors blesse=7 sur autre")
    thorny = {"talent": "Pics"}
    tables = (sweep(A=thorny, N=thorny), sweep(A=thorny, N=thorny, Z=thorny))
    assert [Forecast(each.plan()).user.knock_out_chance for each in tables] == [0, Fraction(5, 6)]


def set_up():
    table = Table(card("A"))
    table.do(roster.open_fight, [roster.Guest(card("W"), "MJ")])
    table.do(staging.send_party)
    return table.history.game


def test_a_study_in_the_background_reports_at_ten_fights_then_every_fifty(in_background):
    counts, game = [], set_up()
    for _ in range(4):
        study = Runner.study(game, 70, seed=3)
        while Runner.is_busy():
            Runner.work()
        counts.append((study.count, study.is_done))
    assert counts == [(10, False), (60, False), (70, True), (70, True)]


@pytest.mark.parametrize(("wins", "count", "low", "high"), [(0, 10, 0, 28), (81, 263, 26, 37)])
def test_its_margin_is_wilsons(wins, count, low, high):
    study = Study(set_up(), count, 0)
    study.wins, study.rounds = wins, [1] * count
    assert study.interval == (Fraction(low, 100), Fraction(high, 100))


def test_a_fight_that_nobody_can_win_counts_thirty_rounds_and_the_usual_number_of_fights():
    harmless = card("W", effects=["Soin"])
    game = Table(replace(harmless, id="a")).history.game
    study = studies.of_preparation(game, Preparation("s", "", wild=[harmless]))
    assert (study.count, study.wins, study.usual_rounds) == (200, 0, 30)
