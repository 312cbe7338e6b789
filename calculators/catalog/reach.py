"""Whether an attack can reach its target."""

from calculators.calculator import Calculator, Solution
from calculators.query import Query
from calculators.rules import zones


def solve(query: Query) -> Solution:
    attacker = query["attaquant"].choice(zones.POSITIONS)
    target = query["cible"].choice(zones.POSITIONS)
    category = query["categorie"].choice(zones.CATEGORIES)
    reached = [zone for zone in zones.POSITIONS if zones.can_reach(attacker, zone, category)]
    working = {"attacker": attacker, "target": target, "category": category, "reached": reached}
    return Solution({"possible": target in reached}, working)


CALCULATOR = Calculator(
    name="portee",
    title="Portée",
    summary="Qui peut atteindre qui",
    rule="regles/combat/zones/#portee",
    example="attaquant=front&cible=arriere&categorie=physique",
    solve=solve,
)
