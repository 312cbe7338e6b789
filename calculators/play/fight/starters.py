"""While a fight is set up, its players' places follow what happens to their teams."""

from calculators.play import captures
from calculators.play.combatant import Combatant
from calculators.play.fight import roster, staging
from calculators.play.model import Fighter
from calculators.play.scene import Scene


class Starters:
    """As they were before a command, which may trade, box or release, or bring word of that."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._fight = scene, scene.fight
        party = captures.party(scene.game)
        teams = {trainer.id: scene.team(trainer) for trainer in party}
        self._entered = [(id, e.fighter) for id, team in teams.items() for e in team if e.fight]
        self._places = [each.id for each in self._fight.fighters]
        self._unable = {
            id: [each.id for each in team]
            for id, team in teams.items()
            if not any(each.is_fit for each in team)
        }

    def follow_teams(self) -> None:
        scene = self._scene
        if scene.game.fight is not self._fight or self._fight.round:
            return
        gone = [(id, fighter) for id, fighter in self._entered if not self._is_in_team(fighter, id)]
        for _, fighter in gone:
            roster.strike_off(scene, fighter.id)
        for id, fighter in gone:
            if fighter.place == "field" and (reserves := self._reserves(id)):
                self._replace(reserves[0], fighter)
        # The other half of a swap, for a player who had given the only one that could fight.
        for id, former in self._unable.items():
            taken = [e for e in self._reserves(id) if e.id not in former and e.pokemon.past_owners]
            if taken and self._entered:
                roster.join(scene, taken[0].id, "PJ")

    def _is_in_team(self, fighter: Fighter, trainer_id: str) -> bool:
        card = self._scene.game.pokemon.get(fighter.id)
        return card is not None and card.owner == trainer_id and not card.in_box

    def _reserves(self, trainer_id: str) -> list[Combatant]:
        """None for a player who has someone on the field."""
        trainer = self._scene.game.trainers.get(trainer_id)
        team = self._scene.team(trainer) if trainer else []
        return [] if any(each.is_standing for each in team) else staging.able(team)

    def _replace(self, newcomer: Combatant, leaving: Fighter) -> None:
        """It takes the die too: parting with a Pokémon is no way to roll again."""
        roster.join(self._scene, newcomer.id, leaving.side)
        entering = self._scene.find(newcomer.id).fighter
        entering.zone, entering.die = leaving.zone, leaving.die
        self._fight.fighters.remove(entering)
        self._fight.fighters.insert(self._places.index(leaving.id), entering)


def before_command(scene: Scene) -> Starters | None:
    fight = scene.game.fight
    return Starters(scene) if fight and not fight.round and not fight.over else None
