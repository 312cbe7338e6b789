"""Bringing a Pokémon into the fight: a wild one, or one of a team."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Field, Query
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.fight import npc_copies, roster
from calculators.play.model import Side
from calculators.screens.fight.panels import FightPanel
from calculators.screens.fight.wild_entry import WildEntry
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Brief
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session


class Candidate(NamedTuple):
    pokemon: Brief
    can_enter: bool
    is_standing: bool
    has_fled: bool


class Bench(NamedTuple):
    trainer: str
    is_npc: bool
    team: list[Candidate]


class ArrivalView(NamedTuple):
    query: Query
    wild: Field
    side: Field
    benches: list[Bench]
    has_begun: bool


def _candidate(each: Combatant) -> Candidate:
    return Candidate(pieces.brief(each), each.can_enter, each.is_standing, each.has_fled)


@dataclass(kw_only=True)
class ArrivalPanel(FightPanel, WildEntry):
    name = "arrival"

    side = Box("camp")

    @button("join", is_timeless=True)
    def join(self, session: Session, id: str) -> None:
        """Stays open while setting up, since several come at once."""
        side: Side = "MJ" if self.side.raw == "MJ" else "PJ"
        session.do_in_place(Command.of(roster.join, id, side))
        if session.scene.fight.round:
            session.abandon()

    @button("done")
    def finish(self, session: Session) -> None:
        self.add_typed(session)
        session.abandon()

    def view(self, session: Session) -> ArrivalView:
        scene = session.scene
        benches = [
            Bench(trainer.name, trainer.is_npc, list(map(_candidate, team)))
            for trainer in sorted(scene.game.trainers, key=lambda each: each.is_npc)
            if (team := npc_copies.team(scene, trainer))
        ]
        return ArrivalView(self.form, self.wild, self.side, benches, scene.fight.round > 0)
