"""One wild Pokémon, as a link or a route gives it, and fighting it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import encounters, species_field
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.fight import roster, staging
from calculators.play.model import Game, Pokemon
from calculators.play.team import species
from calculators.screens.fight import pending
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.effects import FIGHT_PAGE, GoTo
from calculators.screens.shell.session import Session

_MARK_LENGTH = 6


class Sighting(NamedTuple):
    """A species and a seed are a whole Pokémon."""

    species: str
    seed: int
    weather: str = ""
    landscape: str = ""

    @classmethod
    def read(cls, query: Query) -> "Sighting":
        weather = query["climat"].choice(tables.climates(), default="")
        seed = encounters.seed(query["graine"])
        return cls(query["espece"].raw, seed, weather, query["paysage"].text())

    @property
    def fields(self) -> str:
        return urlencode({"espece": self.species, "graine": self.seed, "climat": self.weather})

    @property
    def entry(self) -> Entry:
        return species_field.read(Field("espece", self.species))

    @property
    def _mark(self) -> str:
        return f"{crc32(f'{self.entry.name} {self.seed}'.encode()):08x}"[:_MARK_LENGTH]

    def pokemon(self, new_id: str) -> Pokemon:
        """Its id starts with a mark of this meeting, so that following it again brings no twin."""
        wild = species.wild(self.entry, encounters.chance_for(self.entry, self.seed))
        return replace(wild, id=self._mark + new_id[_MARK_LENGTH:])

    def found_among(self, others: Iterable[Pokemon]) -> Pokemon | None:
        mark = self._mark
        return next((each for each in others if each.id.startswith(mark)), None)

    def is_caught(self, game: Game) -> bool:
        is_known = species_field.known(Field("espece", self.species))
        return bool(is_known and self.found_among(game.pokemon.unreached()))

    def check_free(self, game: Game) -> None:
        if caught := self.found_among(game.pokemon.unreached()):
            trainer = game.trainers[caught.owner]
            raise RefusedError("already-caught", who=caught.name, trainer=trainer.name)


def fight(session: Session, meeting: Sighting, choice: str = "") -> None:
    """It joins a fight under way. With one that is being set up, the GM is asked."""
    meeting.check_free(session.game)
    present = session.game.fight
    if present and not present.over and meeting.found_among(present.guests):
        session.close()
    elif not choice and pending.has_set_up(session.game):
        replacing, joining = (f"fight-wild:{each},{meeting.fields}" for each in ("replace", "join"))
        name = meeting.entry.name
        session.show(pending.PendingPanel(newcomer=name, replacing=replacing, joining=joining))
        return
    else:
        session.do(*_commands(session, meeting, choice))
    session.effects.append(GoTo(FIGHT_PAGE))


def _commands(session: Session, meeting: Sighting, choice: str) -> list[Command]:
    present, commands = session.game.fight, []
    joins = present and not present.over and (present.round or choice == "join")
    if not joins:
        commands.append(Command.of(staging.open_fight_with_party))
    if not joins and meeting.weather:
        commands.append(Command.of(roster.set_terrain, False, 0, meeting.weather))
    return [*commands, Command.of(roster.join_as_guest, meeting.pokemon(session.new_id()), "MJ")]


@shared_button("fight-wild")
def fight_as_chosen(session: Session, choice: Literal["replace", "join"], fields: str) -> None:
    fight(session, Sighting.read(Query.parse(fields)), choice)
