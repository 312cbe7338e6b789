"""A status ends when its bearer becomes immune to it. The GM may still set it by hand."""

from calculators.play.combatant import Combatant
from calculators.play.fight import deeds
from calculators.play.model import Move, all_pokemon
from calculators.play.moments import Occasion
from calculators.play.scene import Scene
from calculators.rules.moves import Effect

_MOVE_OF_NO_TYPE = Move("", "", "physique", [])


def _immunity(bearer: Combatant, status: Effect) -> str:
    """The name of what keeps the status off, wherever it comes from. Empty if nothing does."""
    wards = [
        deeds.ward(Occasion(bearer, None, move, [status])) for move in (None, _MOVE_OF_NO_TYPE)
    ]
    return wards[0].name if wards[0] and wards[1] else ""


class Watch:
    """Made before a change, to tell which of the status and the immunity came last."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._before = self._borne()

    def _borne(self) -> dict[tuple[str, str], str]:
        """Each Pokémon's id and status, with its immunity to it."""
        scene = self._scene
        bearers = [scene.find(each.id) for each in all_pokemon(scene.game) if each.statuses]
        return {
            (each.id, status.name): _immunity(each, status)
            for each in bearers
            for status in each.statuses
        }

    def end_statuses(self) -> None:
        for (id, status), immunity in self._borne().items():
            if immunity and self._before.get((id, status)) == "":
                deeds.cure(self._scene, self._scene.find(id), status)

    def warn(self) -> None:
        for (id, status), immunity in self._borne().items():
            if immunity and (id, status) not in self._before:
                who = self._scene.find(id).name
                self._scene.tell("despite", who=who, effect=status, cause=immunity)
