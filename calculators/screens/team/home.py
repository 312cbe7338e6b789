"""The team page: one player's trainer at a time, with a line for each Pokémon."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.fight import transformations
from calculators.play.model import Game, Trainer
from calculators.play.team import care, lineup
from calculators.rendering.regions import Slot
from calculators.rules.forms import DAILY_KINDS
from calculators.saves import strangers
from calculators.screens.live import entrance
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, link, shared_button
from calculators.screens.shell.effects import TEAM_PAGE, GoTo
from calculators.screens.shell.pieces import Choices, PokemonLine
from calculators.screens.shell.screen import MainScreen
from calculators.screens.shell.session import Session
from calculators.screens.team import pokemon_card

_LINK_FIELD = "equipe"
# In characters, on a phone.
_SHORT_NOTE, _ROW_OF_TABS = 120, 36


class TrainerSheet(NamedTuple):
    id: str
    name: str
    picture: str
    money: int
    is_medium: bool
    has_spent_mega: bool | None
    """None with no Pokémon that could."""
    is_stranger: bool
    bag: dict[str, int]
    badges: list[str]
    notes: str
    has_long_notes: bool
    team: list[PokemonLine]
    box: list[PokemonLine]
    excess: int
    printed: list[Slot]


class TeamView(NamedTuple):
    players: Choices
    has_room_for_tabs: bool
    trainer: TrainerSheet | None
    pages: int
    needs_export: bool
    has_game: bool


@dataclass(kw_only=True)
class TeamScreen(MainScreen):
    name = "team"

    shown: str = ""

    def turn_to(self, trainer_id: str) -> None:
        self.shown = trainer_id

    def after_step(self, before: Game, after: Game) -> None:
        """Turn to a player who is new, or has a new Pokémon."""
        newcomers = after.trainers.where(lambda each: each.id not in before.trainers)
        owners = {each.id: each.owner for each in before.pokemon.unreached()}
        joined = after.pokemon.where(lambda each: owners.get(each.id) != each.owner)
        concerned = [*newcomers, *(after.trainers[each.owner] for each in joined)]
        self.shown = next((each.id for each in concerned if not each.is_npc), self.shown)

    @button("show-trainer")
    def show_trainer(self, session: Session, id: str) -> None:
        self.shown = id

    def view(self, session: Session) -> TeamView:
        game = session.game
        others = entrance.left_by_trades(session)
        party = {each.id: each for each in captures.party(game) if each.id not in others}
        trainer = (
            party.get(self.shown) or party.get(game.own or "") or next(iter(party.values()), None)
        )
        return TeamView(
            players=pieces.by_id(party.values()) if len(party) > 1 else {},
            has_room_for_tabs=sum(len(each.name) + 3 for each in party.values()) <= _ROW_OF_TABS,
            trainer=_sheet(session, trainer) if trainer else None,
            pages=len(game.pages),
            needs_export=bool(game.trainers) and not session.history.is_exported,
            has_game=bool(game.trainers or game.fight),
        )


def _sheet(session: Session, trainer: Trainer) -> TrainerSheet:
    team = session.scene.team(trainer)
    has_mega = any(form.kind in DAILY_KINDS for each in team for form in each.pokemon.forms)
    return TrainerSheet(
        id=trainer.id,
        name=trainer.name,
        picture=trainer.picture,
        money=trainer.money,
        is_medium=trainer.medium,
        has_spent_mega=transformations.is_spent(trainer) if has_mega else None,
        is_stranger=strangers.is_stranger(session.history, trainer),
        bag={name: count for name, count in trainer.bag.items() if count},
        badges=trainer.badges,
        notes=trainer.notes,
        has_long_notes=len(trainer.notes) > _SHORT_NOTE,
        team=pieces.team_lines(team),
        box=list(map(pieces.line, session.scene.box(trainer))),
        excess=max(-lineup.room(session.game, trainer), 0),
        printed=pokemon_card.to_print(session, team),
    )


def current(session: Session) -> MainScreen:
    return session.main_screen(TeamScreen)


@shared_button("view-trainer")
def go_to_trainer(session: Session, id: str) -> None:
    session.effects.append(GoTo(f"{TEAM_PAGE}#{_LINK_FIELD}={id}"))


@link(_LINK_FIELD)
def arrive_at_trainer(session: Session, fragment: str) -> None:
    session.go_home()
    session.state.main.turn_to(fragment.partition("=")[2])


@shared_button("new-day")
def begin_day(session: Session) -> None:
    session.do(Command.of(care.new_day))
