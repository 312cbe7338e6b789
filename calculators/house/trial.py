"""A talent, an effect or a Climat, tried in two rounds between two Pokémon of no species."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Literal

from calculators.base.records import working_copy
from calculators.data import effect_names
from calculators.play.events import Event, opens_fight
from calculators.play.fight import roster, turns
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.roster import Guest
from calculators.play.model import Figures, Game, Move, Pokemon, Status
from calculators.play.scene import Scene
from calculators.play.simulation import Policy, Simulation
from calculators.rules import moves

HP, DAMAGE = 30, "2d6"
_BEARER, _FOE, _ALLY = "bearer", "foe", "ally"
_ROUNDS = 2
_MOST_DECISIONS = 100
_UNTOLD = ("new-fight", "terrain", "enters", "pursuit")


@dataclass(frozen=True)
class Sample:
    """Both attack with a move of that type and category."""

    move_type: str
    category: Literal["physique", "speciale"]
    weather: str = ""
    talent: str = ""
    own_effects: tuple[str, ...] = ()
    foe_effects: tuple[str, ...] = ()
    bearer_type: str = ""
    status: str = ""


class _Exchange(Simulation):
    def _act(self) -> None:
        """Each uses its one move, whatever good that does."""
        user = turns.actor(self.scene)
        if user.moves:
            target = _FOE if user.id == _BEARER else _BEARER
            helped = _ALLY if user.id == _BEARER and self.scene.is_entered(_ALLY) else user.id
            plan = Attack(self.scene, Choice(0, target, helped), user)
            if not plan.obstacle:
                return self._attack(plan)
        return self._do(turns.pass_turn)


def _cast(sample: Sample) -> list[Guest]:
    def card(id: str, name: str, speed: int, effects: tuple[str, ...]) -> Pokemon:
        names = list(dict.fromkeys([*effect_names.plain_damage(), *effects]))
        move = Move(f"Attaque {sample.move_type}", sample.move_type, sample.category, names)
        return Pokemon(id, name, Figures([], HP, DAMAGE, speed), moves=[move])

    # Their Vitesse sets the order, whatever the dice.
    bearer, foe = (
        card(_BEARER, "Porteur", 12, sample.own_effects),
        card(_FOE, "Adversaire", 6, sample.foe_effects),
    )
    bearer.talent = sample.talent
    bearer.figures.types.extend(filter(None, [sample.bearer_type]))
    bearer.statuses = [Status(sample.status)] if sample.status else []
    cast = [Guest(bearer, "PJ"), Guest(foe, "MJ")]
    aims = {effect_names.find(name).target for name in sample.own_effects}
    if aims & {moves.ALLY, moves.ALLIES}:
        cast.append(Guest(Pokemon(_ALLY, "Allié", Figures([], HP, DAMAGE, 0)), "PJ"))
    return cast


def played(sample: Sample, seed: int) -> list[Event]:
    """Under the rules in service."""
    scene = Scene(working_copy(Game()))
    roster.open_fight(scene, _cast(sample))
    roster.set_terrain(scene, False, 0, sample.weather)
    fight = _Exchange(scene, Policy(scene), Random(seed))
    for _ in islice(fight.steps(), _MOST_DECISIONS):
        if scene.fight.round > _ROUNDS:
            break
    told = [e for e in scene.events if e["kind"] not in _UNTOLD and not opens_fight(e)]
    ends = [at for at, e in enumerate(told) if e["kind"] == "round" and e["round"] > _ROUNDS]
    return told[: ends[0]] if ends else told
