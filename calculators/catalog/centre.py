"""The bill of a Centre Pokémon."""

from calculators.calculator import Calculator, Solution
from calculators.query import Query
from calculators.rules import health


def solve(query: Query) -> Solution:
    count = query["pokemon"].count()
    return Solution({"cout": health.centre_cost(count)}, {"count": count})


CALCULATOR = Calculator(
    name="centre",
    title="Centre Pokémon",
    summary="Le prix des soins",
    rule="regles/combat/degats/#centre",
    example="pokemon=3",
    solve=solve,
)
