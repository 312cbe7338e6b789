"""Every odds figure, against playing out each possible roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators import answer, tables
from calculators.rules import capture, dice, initiative
from calculators.rules.initiative import Entrant

FACES = range(1, 7)


def share(name, query, count, wanted):
    """The share of all rolls of `count` dice whose answer is wanted."""
    rolls = list(product(FACES, repeat=count))
    answers = (answer(name, query + "".join(f"&de={die}" for die in roll)) for roll in rolls)
    return str(Fraction(sum(bool(wanted(facts)) for facts in answers), len(rolls)))


@pytest.mark.parametrize("level", [1, 3, 6])
def test_capture(level):
    for berries, rare in product(range(12), range(5)):
        query = f"niveau={level}&baies={berries}&baies_rares={rare}"
        winning = sum(die > 10 + level - berries - 2 * rare for die in FACES)
        assert answer("capture", query)["chance"] == str(Fraction(winning, 6))
        assert share("capture", query, 1, lambda f: f["capture"]) == str(Fraction(winning, 6))


@pytest.mark.parametrize("resistance", range(18))
def test_berries_needed_are_the_fewest_that_do(resistance):
    def fewest(worth, faces):
        return next(n for n in range(99) if sum(d > resistance - n * worth for d in FACES) >= faces)

    assert [(t.faces, t.berries, t.rare_berries) for t in capture.targets(resistance)] == [
        (faces, fewest(1, faces), fewest(2, faces)) for faces in FACES
    ]


def test_each_nature_has_one_chance_in_twenty_five():
    rolled = Counter(answer("nature", f"de={a}&de={b}")["nature"] for a, b in product(FACES, FACES))
    assert rolled.pop(None) == 11
    table = tables.natures()
    assert {nature.name: table.chance(nature) for nature in table.natures} == {
        name: Fraction(count, 25) for name, count in rolled.items()
    }


entrants = st.builds(
    Entrant, st.sampled_from(["PJ", "MJ"]), st.integers(-4, 3), st.none() | st.integers(1, 6)
)


@given(st.lists(entrants, min_size=1, max_size=4))
def test_chances_to_act_first(entrants):
    sides = [entrant.side for entrant in entrants]
    rolls = list(product(*([e.die] if e.die else FACES for e in entrants)))
    first = Counter(
        initiative.ranks(sides, [d + e.speed for d, e in zip(roll, entrants, strict=True)])[0][0]
        for roll in rolls
    )
    expected = [Fraction(first[index], len(rolls)) for index in range(len(entrants))]
    assert initiative.chances_to_act_first(entrants) == expected


@pytest.mark.parametrize("roll", [*(dice.Sum(n, 2) for n in range(-2, 5)), dice.D66()], ids=str)
def test_totals(roll):
    totals = [roll.total(faces) for faces in product(FACES, repeat=roll.dice_needed)]
    assert roll.ways() == Counter(totals)
    assert roll.mean == Fraction(sum(totals), len(totals))
