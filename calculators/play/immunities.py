"""A status ends when its bearer becomes immune to it. The GM may still set it by hand."""

from calculators.play.combatant import Combatant
from calculators.play.fight import deeds
from calculators.play.model import Fighter, Move
from calculators.play.moments import Occasion
from calculators.play.scene import Scene
from calculators.rules.moves import Effect

_MOVE_OF_NO_TYPE = Move("", "", "physique", [])


def _immunity(bearer: Combatant, status: Effect) -> str:
    """The name of what keeps the status off, wherever it comes from. Empty if nothing does."""
    ward = deeds.ward(Occasion(bearer, None, None, [status]))
    if ward and deeds.ward(Occasion(bearer, None, _MOVE_OF_NO_TYPE, [status])):
        return ward.name
    return ""


class Watch:
    """Made before a change, to tell which of the status and the immunity came last."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._before: dict[str, dict[str, str]] = {}
        """By a Pokémon's id, then by status: its immunity to it."""
        for each in scene.combatants():
            self._note(each)

    def _note(self, bearer: Combatant) -> None:
        statuses = bearer.statuses if bearer.pokemon.statuses else []
        self._before[bearer.id] = {each.name: _immunity(bearer, each) for each in statuses}

    def _borne(self) -> list[tuple[Combatant, Effect]]:
        """By those in the fight, and by the others that the change has reached."""
        scene, cards = self._scene, self._scene.game.pokemon
        bearers = {each.id: each for each in scene.combatants() if each.pokemon.statuses}
        originals = cards.originals
        for card in cards.unreached():
            if card.statuses and card.id in originals:
                bearers[card.id] = scene.find(card.id)
                if card.id not in self._before and (original := originals[card.id]):
                    self._note(Combatant(original, None, Fighter(card.id, "PJ"), None))
        return [(each, status) for each in bearers.values() for status in each.statuses]

    def end_statuses(self) -> None:
        for bearer, status in self._borne():
            was_open = self._before.get(bearer.id, {}).get(status.name) == ""
            if was_open and _immunity(bearer, status):
                deeds.cure(self._scene, bearer, status.name)

    def warn(self) -> None:
        for bearer, status in self._borne():
            is_new = status.name not in self._before.get(bearer.id, {})
            if is_new and (immunity := _immunity(bearer, status)):
                self._scene.tell("despite", who=bearer, effect=status.name, cause=immunity)
