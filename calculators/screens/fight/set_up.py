"""Before the initiative: who fights, where, and with which die."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from calculators.forms.query import Field, Query
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.events import WHO_ID, opens_fight
from calculators.play.fight import roster, staging
from calculators.play.model import Side
from calculators.rules import initiative
from calculators.screens.campaign import leads
from calculators.screens.fight.main_screen import FightScreen
from calculators.screens.fight.wild_entry import WildEntry
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class Starter(NamedTuple):
    id: str
    name: str
    side: str
    types: list[str]
    picture: str
    zone: str
    die: Field | None
    """None in reserve."""
    lacks_medium: bool
    is_down: bool


class SetUpView(NamedTuple):
    query: Query
    weather: str
    crowded: list[tuple[str, str]]
    notes: str
    is_closed: bool
    starters: list[Starter]
    awaits_party: bool
    reserves: list[tuple[str, Choices]]
    wild: Field
    ambusher: Field
    is_waiting: bool
    """For a roll, which comes first."""
    can_undo: bool


@dataclass(kw_only=True)
class SetUpScreen(FightScreen, WildEntry):
    name = "set-up"

    ambusher = Box("depart_embuscade")

    def _die(self, id: str) -> Field:
        return self.form[f"depart_{id}"]

    def _shown_die(self, each: Combatant) -> Field:
        """The GM's, or else the one that its player has given."""
        field = self._die(each.id)
        return Field(field.name, str(each.fighter.die or "")) if field.blank else field

    def prepare(self, session: Session) -> None:
        """If its initiative has just been undone, on whichever device or day, the dice return."""
        redo = session.history.redo
        for event in redo[-1].events if redo else []:
            if event["kind"] == "surprise":
                self.ambusher = event["side"]
            elif opens_fight(event) and WHO_ID in event:
                self.form = self.form.set(self._die(event[WHO_ID]).name, *event["dice"])

    @button("start")
    def start(self, session: Session) -> None:
        self.add_typed(session)
        dice = {each.id: session.roll(self._shown_die(each)) for each in session.scene.standing()}
        ambusher = self.ambusher.choice(initiative.CAMPS, default="")
        session.do(Command.of(roster.start, dice, cast(Side | None, ambusher or None)))

    @button("send-party")
    def send_party(self, session: Session) -> None:
        session.do(Command.of(staging.send_party))

    @button("change-lead")
    def change_lead(self, session: Session, id: str) -> None:
        session.do(Command.of(staging.change_lead, id))

    def _starter(self, each: Combatant) -> Starter:
        return Starter(
            each.id,
            each.name,
            each.side,
            each.figures.types,
            each.picture,
            each.fighter.zone,
            self._shown_die(each) if each.is_standing else None,
            each.lacks_medium,
            is_down=not each.hp,
        )

    def view(self, session: Session) -> SetUpView:
        scene, fight = session.scene, session.scene.fight
        return SetUpView(
            query=self.form,
            weather=fight.weather,
            crowded=roster.crowded_zones(scene),
            notes=fight.notes,
            is_closed=fight.closed,
            starters=list(map(self._starter, scene.combatants())),
            awaits_party=bool(staging.leads(scene)),
            reserves=leads.in_reserve(scene),
            wild=self.wild,
            ambusher=self.ambusher,
            is_waiting=bool(fight.prompts),
            can_undo=bool(session.history.undo),
        )
