"""A status ends when its bearer becomes immune to it. The GM may still set it by hand."""

from collections.abc import Iterable

from calculators.play.combatant import Combatant
from calculators.play.fight import deeds
from calculators.play.model import Fighter, Move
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


def _borne(bearers: Iterable[Combatant]) -> dict[tuple[str, str], str]:
    """Each Pokémon's id and status, with its immunity to it."""
    return {
        (each.id, status.name): _immunity(each, status)
        for each in bearers
        if each.pokemon.statuses
        for status in each.statuses
    }


class Watch:
    """Made before a change, to tell which of the status and the immunity came last."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        fighters = scene.combatants()
        self._watched = {each.id for each in fighters}
        self._before = _borne(fighters)

    def _now(self) -> dict[tuple[str, str], str]:
        """Of those in the fight, and of the others that the change has reached."""
        scene = self._scene
        bearers = {each.id: each for each in scene.combatants()}
        for id, original in list(scene.game.pokemon.originals.items()):
            if original and id not in self._watched:
                self._watched.add(id)
                self._before |= _borne([Combatant(original, None, Fighter(id, "PJ"), None)])
            if id not in bearers and id in scene.game.pokemon:
                bearers[id] = scene.find(id)
        return _borne(bearers.values())

    def end_statuses(self) -> None:
        for (id, status), immunity in self._now().items():
            if immunity and self._before.get((id, status)) == "":
                deeds.cure(self._scene, self._scene.find(id), status)

    def warn(self) -> None:
        for (id, status), immunity in self._now().items():
            if immunity and (id, status) not in self._before:
                who = self._scene.find(id).name
                self._scene.tell("despite", who=who, effect=status, cause=immunity)
