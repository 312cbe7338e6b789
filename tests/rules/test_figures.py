"""Each small rule at its edges, with figures worked out apart from the code."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from calculators.data import tables
from calculators.rules import (
    behaviour,
    capture,
    creation,
    environment,
    figures,
    health,
    initiative,
    moves,
    movesets,
    sheets,
)
from calculators.rules.dice import Difference, Draw, InSix, Sum
from calculators.rules.health import Health
from calculators.rules.movesets import Option

FACES = range(1, 7)


def stats(**given):
    names = ("hp", "attack", "defence", "special_attack", "special_defence", "speed")
    return sheets.BaseStats(**dict.fromkeys(names, 0) | given)


@pytest.mark.parametrize("groups", [(2, -1), (-2, 1), (3, -2), (1, 1, -3), (2, 1)], ids=str)
def test_groups_of_dice_that_are_added_and_taken_away(groups):
    roll = Difference(groups, 3)
    signs = [count // abs(count) for count in groups for _ in range(abs(count))]
    throws = list(product(FACES, repeat=len(signs)))
    sums = [sum(sign * die for sign, die in zip(signs, each, strict=True)) for each in throws]
    assert list(map(roll.total, throws)) == [each + 3 for each in sums]
    assert (list(roll.dice_totals), roll.mean) == (
        sorted({*sums}),
        3 + Fraction(7 * sum(groups), 2),
    )
    assert roll.ways() == Counter(each + 3 for each in sums)


@pytest.mark.parametrize(("count", "totals"), [(0, [0]), (1, FACES), (-3, range(3, 19))])
def test_the_totals_that_a_table_may_announce(count, totals):
    assert list(Sum(count, 5).dice_totals) == list(totals)


@pytest.mark.parametrize("options", [2, 3, 4, 5, 7, 10, 12, 36, 50])
def test_a_draw_lists_the_rolls_that_it_reads(options):
    draw = Draw(options)
    every = list(product(FACES, repeat=1 if options <= 6 else 2 if options <= 36 else 3))
    assert draw.rolls() == [each for each in every if draw.pick(each) is not None]
    for position in range(options):
        assert draw.rolls(position) == [each for each in every if draw.pick(each) == position]


def test_only_a_roll_that_may_go_either_way_is_open():
    assert [(InSix(n).is_open, InSix(n).is_sure) for n in (-1, 0, 1, 5, 6, 7)] == [
        *[(False, False)] * 2,
        *[(True, False)] * 2,
        *[(False, True)] * 2,
    ]


def test_a_nature_moves_a_behaviour_by_a_quarter_and_a_half_goes_to_the_species():
    found = [[behaviour.with_nature(own, nature) for nature in range(-2, 3)] for own in (-2, 0, 1)]
    assert found == [[-2, -2, -2, -1, -1], [0] * 5, [0, 1, 1, 1, 1]]
    assert (behaviour.weighted_mean(2, -1), list(behaviour.STEPS)) == (1.25, [-2, -1, 0, 1, 2])
    signs = {-2: -1, -1: -1, 0: 0, 1: 1, 2: 1}
    for one, other in product(signs, signs):
        assert behaviour.profile_key(one, other) == (signs[one], signs[other])


def test_only_a_wholly_hostile_pokemon_refuses_berries():
    assert [capture.takes_berries(step) for step in range(-2, 3)] == [*[True] * 4, False]
    assert (capture.WARY_DISPOSITION, capture.resistance(3), capture.resistance(3, 20)) == (
        1,
        13,
        0,
    )


def test_the_berries_for_a_first_chance_are_the_fewest_rare_ones_that_do():
    for resistance, plain, rare in product(range(14), range(9), range(5)):
        ways = product(range(rare + 1), range(plain + 1))
        enough = [(b, r) for r, b in ways if resistance - b - 2 * r < 6]
        expected = enough[0] if enough else (resistance - 5, 0)
        assert capture.first_chance_from(resistance, plain, rare) == expected


@pytest.mark.parametrize(
    ("threshold", "sexes"), [(0, "mmmmmm"), (1, "fmmmmm"), (4, "ffffmm"), (6, "ffffff")]
)
def test_low_faces_give_a_female(threshold, sexes):
    assert "".join(creation.sex(InSix(threshold), die)[0] for die in FACES) == sexes


def test_only_the_other_sex_is_kept_from_an_evolution():
    rolls = (None, InSix(0), InSix(3), InSix(6))
    barred = [
        (own, roll)
        for own, roll in product((*creation.SEXES, ""), rolls)
        if creation.is_of_the_other_sex(own, roll)
    ]
    assert barred == [("femelle", InSix(0)), ("mâle", InSix(6))]


@pytest.mark.parametrize(
    ("talent", "after", "expected"),
    [
        ("A", ("XYZ", "H"), "X"),
        ("B", ("XYZ", "H"), "Y"),
        ("C", ("XY", "H"), "X"),
        ("K", ("XY", "H"), "H"),
        ("K", ("XY", None), "X"),
        ("Q", ("XY", "H"), "Q"),
        ("B", ("", "H"), "B"),
    ],
)
def test_a_talent_keeps_its_rank_through_an_evolution(talent, after, expected):
    assert creation.talent_after_evolution(talent, (list("ABC"), "K"), after) == expected


def test_an_environment_adds_up_and_a_climate_brings_out_its_types():
    rain = environment.Setting("Pluie", 1, "", favoured=("Eau",))
    weights = [
        environment.encounter_weight(t, c) for t in (["Sol", "Eau"], []) for c in (rain, None)
    ]
    assert (environment.level(3, 5, 6), environment.level(3, -1), weights) == (14, 2, [3, 1, 1, 1])


def test_nothing_below_zero_wounds_or_heals():
    hurt = Health(5, 2)
    assert {hurt.after_damage(-3), hurt.after_healing_item(-3, 9), hurt.after_damage(0)} == {hurt}
    assert health.damage_chances(Sum(1, -3)) == {0: 0.5, **dict.fromkeys([1, 2, 3], Fraction(1, 6))}


def test_a_high_roll_is_half_the_most_and_never_nothing():
    assert [health.is_high_roll(Sum(2), amount) for amount in (5, 6, 7)] == [False, True, True]
    assert not health.is_high_roll(Sum(1, -6), 0)


@pytest.mark.parametrize("lead", range(-7, 7))
def test_a_player_wins_the_ties_of_initiative(lead):
    first = sum(own + lead >= other for own, other in product(FACES, FACES))
    assert initiative.chance_before_foe(lead) == Fraction(first, 36)


def test_scores_tie_whatever_their_size():
    assert initiative.ranks(["MJ", "PJ", "MJ"], [int("300"), int("300"), 7]) == [[1, 0], [2]]


def test_the_type_chart_is_read_both_ways():
    chart = tables.types()
    assert chart.defenders("Feu", 1) == ["Plante", "Glace", "Insecte", "Acier"]
    assert chart.weaknesses(["Normal"]) == {"Combat": 1, "Spectre": None}
    assert chart.extra_dice("Normal", ["Spectre", "Roche", "?"], ["Spectre", "Roche", "?"]) == -1
    assert chart.extra_dice("Feu", ["?"]) == 0


def test_zone_widens_nothing_without_an_effect_on_foes():
    zone, damage, healing = (tables.effects()[name] for name in ("Zone", "Dégâts", "Soin"))
    found = [moves.widens_nothing(each) for each in ([zone, healing], [zone, damage], [healing])]
    assert found == [True, False, False]


def test_estimates_round_halves_away_from_zero():
    levels = [sheets.level(stats(hp=total)) for total in (0, 249, 250, 549, 550)]
    speeds = [sheets.speed(stats(speed=speed)) for speed in (69, 70, 71, 90, 91, 109, 110)]
    points = [sheets.hp(stats(hp=50, defence=60, special_defence=more)) for more in (34, 35)]
    assert (levels, speeds, points) == ([1, 1, 2, 4, 5], [-2, -2, -1, -1, 0, 0, 1], [14, 15])


@pytest.mark.parametrize(
    ("attack", "damage"),
    [(5, (1, -1)), (36, (1, -1)), (37, (1, 0)), (75, (1, 2)), (76, (2, 0)), (400, (8, 2))],
)
def test_damage_is_the_step_nearest_a_twelfth_of_the_better_attack(attack, damage):
    both = stats(attack=attack, special_attack=1), stats(special_attack=attack)
    assert set(map(sheets.damage, both)) == {Sum(*damage)}


def test_any_share_of_females_keeps_both_sexes_possible():
    eighths = [sheets.female_faces(Fraction(share, 8)) for share in range(9)]
    rarest = [sheets.female_faces(Fraction(share, 100)) for share in (1, 99)]
    assert (eighths, rarest) == ([0, 1, 1, 2, 3, 4, 5, 5, 6], [1, 5])


def test_sizes_spread_by_tenths_and_thresholds_round_down():
    assert (sheets.weights(10), sheets.heights(2)) == ([6.4, 10, 14.4], [1.6, 2, 2.4])
    assert sheets.heights(0.01) == [0.1, 0.01, 0.1]
    assert [sheets.wounded_at(19), sheets.critical_at(19), sheets.critical_at(20)] == [9, 3, 4]


def test_an_option_allows_any_part_of_its_effects():
    option = Option("Feu", "physique", ("A", "B"))
    assert [movesets.allows(option, each) for each in ("", "A", "BA", "AC")] == [*[True] * 3, False]


def proposals(options, count):
    drawn = (
        movesets.propose(options, ["Feu"], count, tables.effects(), Random(n)) for n in range(40)
    )
    return {tuple((each.type, *each.effects) for each in found) for found in drawn}


def test_a_proposed_move_has_damage_and_one_plain_effect_against_foes():
    effects = ("Recul", "Dégâts", "Brûlure", "Soin", "Global", "Zone", "Cauchemar")
    option = Option("Feu", "physique", tuple(each for each in effects if each in tables.effects()))
    assert proposals([option], 1) == {(("Feu", "Dégâts", each),) for each in ("Brûlure", "Zone")}


@pytest.mark.parametrize(
    ("effects", "kept"),
    [(("Zone", "Soin"), "Soin"), (("Zone", "Cauchemar", "Esquive"), "Cauchemar")],
)
def test_with_no_damage_it_has_one_effect_that_does_something(effects, kept):
    assert proposals([Option("Feu", "physique", effects)], 1) == {(("Feu", kept),)}


def test_proposed_moves_start_with_a_sure_one_of_its_type_and_one_that_reaches_the_back():
    options = [
        Option("Feu", "speciale", ("Soin",)),
        Option("Sol", "physique", ("Dégâts",)),
        Option("Eau", "speciale", ("Dégâts", "Gel")),
        Option("Feu", "physique", ("Dégâts", "Brûlure")),
    ]
    expected = (("Feu", "Dégâts"), ("Eau", "Dégâts", "Gel"), ("Feu", "Soin"), ("Sol", "Dégâts"))
    for count in (2, 3, 4):
        assert proposals(options, count) == {expected[:count]}


def test_each_berry_is_worth_the_figure_in_force(monkeypatch):
    monkeypatch.setattr(figures, "in_force", lambda: figures.HouseFigures(berry=2, rare_berry=5))
    first = capture.targets(16)[0]
    assert (capture.berry_points(3, 4), first.berries, first.rare_berries) == (26, 6, 3)
