"""The end of a fight, on one screen: captures, the reward, friendship rolls, the next scene."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from calculators.forms.query import Field
from calculators.play import campaign, captures
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.events import WHO_ID, Event
from calculators.play.fight import ending
from calculators.play.model import Fight, Game, Reward, Trainer
from calculators.play.scene import Scene
from calculators.play.team import bag, care
from calculators.rules import friendship, initiative, items
from calculators.screens.fight.main_screen import FightScreen
from calculators.screens.notebook import mentions
from calculators.screens.notebook.mentions import Span
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Brief, Choices, Marks
from calculators.screens.shell.session import Session


class BallThrow(NamedTuple):
    argument: str
    trainer: str
    ball: str
    is_lacking: bool


class Quarry(NamedTuple):
    id: str
    name: str
    is_down: bool
    throws: list[BallThrow]


class Survivor(NamedTuple):
    pokemon: Brief
    marks: Marks | None
    friendship: int | None
    die: Field | None = None
    """For one that may still make a roll to gain friendship."""
    rolled: Event | None = None


class NextScene(NamedTuple):
    id: str
    name: str


class AftermathView(NamedTuple):
    runaways: list[str]
    flees_at: int
    quarries: list[Quarry]
    scene_id: str
    reward: Reward | None
    """The scene's, until it is given."""
    skips_reward: bool
    given: list[Event]
    was_given_before: bool
    notes: list[Span]
    allies: list[Survivor]
    foes: list[Survivor]
    has_party: bool
    unwell: Choices
    """The trainers who have a wounded Pokémon."""
    next_scene: NextScene | None
    is_last_scene: bool
    needs_export: bool
    is_waiting: bool
    """For a roll, which comes first."""
    can_fight_on: bool
    can_undo: bool


def _quarry(game: Game, each: Combatant) -> Quarry:
    kind = items.MASTER_BALL if each.hp else items.BALL
    throws = [
        BallThrow(
            f"{each.id},{trainer.id},{ball}",
            trainer.name,
            ball,
            bool(trainer.bag) and not trainer.bag.get(ball),
        )
        for trainer in captures.party(game)
        for ball in bag.at_hand(game, trainer, kind)
    ]
    return Quarry(each.id, each.name, not each.hp, throws)


def _is_ally(each: Combatant) -> bool:
    """As one that has just been caught is."""
    return each.side == initiative.PLAYERS or not (each.is_wild or each.is_npc)


def _since_the_end(fight: Fight, kind: str) -> list[Event]:
    backwards = (event for entry in reversed(fight.log) for event in reversed(entry["events"]))
    since = takewhile(lambda event: event["kind"] != "end", backwards)
    return [event for event in since if event["kind"] == kind][::-1]


def _has_patients(scene: Scene, trainer: Trainer) -> bool:
    return any(each.pokemon.wounds and not each.has_fled for each in scene.team(trainer))


@dataclass(kw_only=True)
class AftermathScreen(FightScreen):
    name = "aftermath"

    skips_reward: bool = False

    def _die(self, id: str) -> Field:
        return self.form[f"gain_{id}"]

    @button("roll-gain", is_timeless=True)
    def roll_gain(self, session: Session, id: str) -> None:
        if id not in self._gain_rolls(session):
            session.do(Command.of(care.roll_friendship, id, "gain", session.roll(self._die(id))))

    @button("skip-reward")
    def skip_reward(self, session: Session) -> None:
        """It stays on offer, but no longer stands before the next scene."""
        self.skips_reward = True

    @button("fight-on")
    def fight_on(self, session: Session) -> None:
        session.do(Command.of(ending.fight_on))

    def _gain_rolls(self, session: Session) -> dict[str, Event]:
        rolls = _since_the_end(session.scene.fight, "friendship")
        return {each.get(WHO_ID, ""): each for each in rolls if each["roll"] == "gain"}

    def _ally(self, each: Combatant, rolled: Event | None) -> Survivor:
        level = each.pokemon.friendship
        can_gain = each.trainer and friendship.moving_faces(friendship.after_gain_roll, level)
        die = self._die(each.id) if can_gain and not rolled else None
        return Survivor(pieces.brief(each), pieces.marks(each), level, die, rolled)

    def view(self, session: Session) -> AftermathView:
        scene, game, fight = session.scene, session.game, session.scene.fight
        party, everyone, rolls = captures.party(game), scene.combatants(), self._gain_rolls(session)
        played = game.preparations.get(fight.preparation)
        following = campaign.next_scene(game, fight.preparation)
        is_later = bool(played and following and following.evening > played.evening > 0)
        catchable = sorted(captures.catchable(scene), key=lambda each: each.hp)
        given = _since_the_end(fight, "reward")
        return AftermathView(
            runaways=[each.name for each in ending.runaways(scene)],
            flees_at=friendship.FLEES_AT,
            quarries=[_quarry(game, each) for each in catchable],
            scene_id=played.id if played else "",
            reward=played.reward if played and party and not played.given else None,
            skips_reward=self.skips_reward,
            given=given,
            was_given_before=bool(played and played.received and not given),
            notes=mentions.from_afar(game, fight.notes, but=fight.preparation or ""),
            allies=[self._ally(each, rolls.get(each.id)) for each in everyone if _is_ally(each)],
            foes=[
                Survivor(pieces.brief(each), pieces.marks(each), None)
                for each in everyone
                if not _is_ally(each)
            ],
            has_party=bool(party),
            unwell=pieces.by_id(each for each in party if _has_patients(scene, each)),
            next_scene=NextScene(following.id, following.name) if following else None,
            is_last_scene=bool(played and game.untold and (is_later or not following)),
            needs_export=bool(game.trainers) and not session.history.is_exported,
            is_waiting=bool(fight.prompts),
            can_fight_on=bool(ending.still_fit(scene)),
            can_undo=bool(session.history.undo),
        )
