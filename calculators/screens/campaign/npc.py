"""Making a PNJ and their team."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import InputError, RefusedError
from calculators.data import tables
from calculators.forms.query import Field
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.model import Trainer
from calculators.play.team import npc_teams
from calculators.screens.campaign import scene
from calculators.screens.campaign.npc_sheet import NpcSheetScreen
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_USUAL_NAME, _USUAL_LEVEL, _USUAL_SIZE, _LARGEST_TEAM = "Rival", 2, 3, 6


class Caveats(NamedTuple):
    """Where the team will fall short of what is asked."""

    size: int | None
    level: int
    other_levels: dict[int, int]
    """How many there will be of each, if they are not all of that one."""
    gets_mega: bool
    lacks_mega: bool
    repeats_a_species: bool


class NpcView(NamedTuple):
    title: Field
    usual_name: str
    type: Field
    types: Choices
    level: Field
    usual_level: int
    size: Field
    sizes: Choices
    usual_size: str
    has_mega: Field
    has_team: bool
    notes: Field
    caveats: Caveats | None


def _caveats(wish: npc_teams.Wish) -> Caveats | None:
    outlook = npc_teams.outlook(wish)
    levels = outlook.levels
    is_short, is_off_level = len(levels) < wish.size, any(each != wish.level for each in levels)
    if not (is_short or is_off_level or outlook.lacks_mega or outlook.repeats_a_species):
        return None
    return Caveats(
        size=len(levels) if is_short else None,
        level=wish.level,
        other_levels=Counter(levels) if is_off_level else {},
        gets_mega=wish.has_mega and not outlook.lacks_mega,
        lacks_mega=bool(levels) and outlook.lacks_mega,
        repeats_a_species=outlook.repeats_a_species,
    )


@dataclass(kw_only=True)
class NpcPanel(Panel):
    """Its subject is the scene that they are for. With none, they only join the list."""

    name = "npc"

    title = Box("nom")
    type = Box("type")
    level = Box("niveau")
    size = Box("taille")
    has_mega = Box("mega")
    notes = Box("notes")

    def check(self, session: Session) -> None:
        if self.id:
            campaign.preparation(session.game, self.id)

    def _wish(self) -> npc_teams.Wish:
        return npc_teams.Wish(
            self.type.choice(tables.types().names, default=""),
            self.level.integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, _USUAL_LEVEL),
            self.size.integer(0, _LARGEST_TEAM, _USUAL_SIZE),
            self.has_mega.flag(),
        )

    @button("generate")
    def generate(self, session: Session) -> None:
        wish = self._wish()
        team = npc_teams.team(wish, session.chance) if wish.size else []
        if wish.size and not team:
            raise RefusedError("no-species")
        name, notes = self.title.text() or _USUAL_NAME, self.notes.note()
        npc = Trainer(session.new_id(), name, medium=True, notes=notes, is_npc=True)
        command = Command.of(campaign.add_npc, npc, team)
        if prepared := session.game.preparations.get(self.id):
            scene.save(session, replace(prepared, npc=npc.id), command)
        else:
            session.do(command)
            session.visit(NpcSheetScreen(id=npc.id))

    def view(self, session: Session) -> NpcView:
        has_team = self.size.raw != "0"
        try:
            caveats = _caveats(self._wish()) if has_team else None
        except (InputError, RefusedError):
            # Its button says what is wrong.
            caveats = None
        return NpcView(
            title=self.title,
            usual_name=_USUAL_NAME,
            type=self.type,
            types=pieces.by_name(tables.types().names, "Varié"),
            level=self.level,
            usual_level=_USUAL_LEVEL,
            size=self.size,
            sizes=pieces.by_name(map(str, range(_LARGEST_TEAM + 1))),
            usual_size=str(_USUAL_SIZE),
            has_mega=self.has_mega,
            has_team=has_team,
            notes=self.notes,
            caveats=caveats,
        )
