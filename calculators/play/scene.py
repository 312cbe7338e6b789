"""The game while one command changes it, with the events that the command causes."""

from dataclasses import dataclass, field
from random import Random

from calculators.base.errors import RefusedError
from calculators.play import events
from calculators.play.combatant import Combatant
from calculators.play.events import Event
from calculators.play.model import Fight, Fighter, Game, Pokemon, Trainer


def new_id(chance: Random) -> str:
    return f"{chance.getrandbits(48):012x}"


@dataclass
class Scene:
    game: Game
    events: list[Event] = field(default_factory=list)

    @property
    def fight(self) -> Fight:
        if self.game.fight is None:
            raise RefusedError("no-fight")
        return self.game.fight

    def _npc(self, guest: Pokemon) -> Trainer | None:
        npcs = self.fight.npcs if guest.owner else []
        return next((each for each in npcs if each.id == guest.owner), None)

    def _card(self, id: str) -> tuple[Pokemon, Trainer | None] | None:
        game = self.game
        if owned := game.pokemon.get(id):
            return owned, game.trainers[owned.owner]
        guests = game.fight.guests if game.fight else []
        return next(((guest, self._npc(guest)) for guest in guests if guest.id == id), None)

    def combatants(self) -> list[Combatant]:
        """Everyone in the fight, in order of entry."""
        game, fight, found = self.game, self.game.fight, []
        guests = {each.id: each for each in fight.guests} if fight else {}
        for fighter in fight.fighters if fight else []:
            if owned := game.pokemon.get(fighter.id):
                found.append(Combatant(owned, game.trainers[owned.owner], fighter, fight))
            elif guest := guests.get(fighter.id):
                found.append(Combatant(guest, self._npc(guest), fighter, fight))
        return found

    def standing(self, side: str | None = None) -> list[Combatant]:
        standing = [each for each in self.combatants() if each.is_standing]
        return [each for each in standing if each.side == side] if side else standing

    def _combatant(self, pokemon: Pokemon, trainer: Trainer | None) -> Combatant:
        fight = self.game.fight
        for fighter in fight.fighters if fight else []:
            if fighter.id == pokemon.id:
                return Combatant(pokemon, trainer, fighter, fight)
        return Combatant(pokemon, trainer, Fighter(pokemon.id, "PJ", "reserve"), None)

    def team(self, trainer: Trainer) -> list[Combatant]:
        if trainer.id in self.game.trainers:
            cards = self.game.team(trainer.id)
        else:
            cards = [each for each in self.fight.guests if each.owner == trainer.id]
        return [self._combatant(pokemon, trainer) for pokemon in cards]

    def box(self, trainer: Trainer) -> list[Combatant]:
        cards = self.game.owned_by(trainer.id)
        return [self._combatant(pokemon, trainer) for pokemon in cards if pokemon.in_box]

    def guests(self) -> list[Combatant]:
        """Those that have no trainer."""
        guests = self.game.fight.guests if self.game.fight else []
        return [self._combatant(each, None) for each in guests if not self._npc(each)]

    def find(self, id: str | None) -> Combatant:
        if card := self._card(id or ""):
            return self._combatant(*card)
        wild = next(each for each in self.game.scene_of(id).wild if each.id == id)
        return Combatant(wild, None, Fighter(wild.id, "MJ", "reserve"), None)

    def renumber(self, id: str) -> None:
        """Give it a number after those of its namesakes, who keep theirs."""
        subject, others = self.find(id), [each for each in self.combatants() if each.id != id]
        namesakes = [e.fighter.number for e in others if e.pokemon.name == subject.pokemon.name]
        subject.fighter.number = max(namesakes, default=0) + 1
        while any(each.name == subject.name for each in others):
            subject.fighter.number += 1

    def is_entered(self, id: str) -> bool:
        return any(each.id == id for each in self.game.fight.fighters) if self.game.fight else False

    def is_fighting(self, id: str) -> bool:
        return self.is_entered(id) and self.fight.round > 0 and not self.fight.over

    def trainer(self, id: str) -> Trainer:
        found = self.game.trainers.get(id)
        if found is None:
            raise RefusedError("no-trainer")
        return found

    def tell(self, kind: str, **fields: object) -> None:
        self.events.append(events.new(kind, **fields))


class FixedCast(Scene):
    """A quicker scene, for as long as no card is replaced and nobody leaves the fight."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._cast: dict[str | None, Combatant] = {}

    def combatants(self) -> list[Combatant]:
        if self.game.fight and len(self._cast) != len(self.game.fight.fighters):
            self._cast = {each.id: each for each in super().combatants()}
        return list(self._cast.values())

    def find(self, id: str | None) -> Combatant:
        return self._cast.get(id) or super().find(id)
