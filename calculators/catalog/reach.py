"""Whether an attack can reach its target."""

from calculators.calculator import Calculator, Solution
from calculators.query import Query
from calculators.rules import zones


def solve(query: Query) -> Solution:
    attacker = query["attaquant"].choice(zones.POSITIONS)
    target = query["cible"].choice(zones.POSITIONS)
    category = query["categorie"].choice(zones.CATEGORIES)
    facts = {"possible": zones.can_reach(attacker, target, category)}
    return Solution(facts, {"attacker": attacker, "target": target, "category": category})


CALCULATOR = Calculator(
    name="portee",
    title="Portée",
    summary="Qui peut atteindre qui",
    rule="regles/combat/zones/#portee",
    example="attaquant=front&cible=arriere&categorie=physique",
    solve=solve,
)
