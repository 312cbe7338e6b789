"""What each event does to a Pokémon's friendship."""

from random import Random

from calculators.calculator import Calculator, Solution, roll_one_die
from calculators.query import Field, Query
from calculators.rules import friendship
from calculators.rules.dice import chance_of
from calculators.rules.friendship import ROLLS

CHANGES = {"echange": friendship.after_trade, "evolution": friendship.after_evolution}
STARTS = tuple(friendship.starts())


def without_roll(event: str, level: Field) -> int:
    return friendship.starts()[event] if event in STARTS else CHANGES[event](level.friendship())


def solve(query: Query) -> Solution:
    event = query["evenement"].choice([*ROLLS, *CHANGES, *STARTS])
    if event not in ROLLS:
        level = without_roll(event, query["amitie"])
        facts = {"amitie": level, "fuite": friendship.flees(level), "chance": None}
        return Solution(
            facts, {"before": None if event in STARTS else query["amitie"].friendship()}
        )
    before, roll = query["amitie"].friendship(), ROLLS[event]
    [die] = query.dice(1)
    after = None if die is None else roll(before, die)
    moving = friendship.moving_faces(roll, before)
    return Solution(
        {
            "amitie": after,
            "fuite": None if after is None else friendship.flees(after),
            "chance": str(chance_of(moving.__contains__)),
        },
        {"before": before, "die": die, "moving": moving},
    )


def carry(query: Query, argument: str, chance: Random) -> Query:
    """Start the next roll from this one's result."""
    level = solve(query).facts["amitie"]
    return query if level is None else query.set("amitie", level).set("de")


CALCULATOR = Calculator(
    name="amitie",
    title="Amitié",
    summary="Jets de perte et de gain, échange, évolution",
    rule="regles/amitie/#jets",
    example="evenement=perte&amitie=2",
    solve=solve,
    actions={"roll": roll_one_die, "carry": carry},
    form_context=lambda query: {"rolls": ROLLS, "starts": STARTS},
)
