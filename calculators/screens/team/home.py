"""The team page: one trainer at a time, with their Pokémon."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play import captures
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.fight import transformations
from calculators.play.model import Game, Trainer
from calculators.play.team import care
from calculators.rendering.regions import Slot
from calculators.rules.forms import DAILY_KINDS
from calculators.saves import strangers
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, link, shared_button
from calculators.screens.shell.effects import TEAM_PAGE, GoTo
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import MainScreen
from calculators.screens.shell.session import Session
from calculators.screens.team import pokemon_card

_LINK_FIELD = "equipe"


class TrainerSheet(NamedTuple):
    id: str
    name: str
    money: int
    is_npc: bool
    is_medium: bool
    has_spent_mega: bool | None
    """None with no Pokémon that could."""
    is_stranger: bool
    bag: dict[str, int]
    badges: list[str]
    notes: str
    cards: dict[str, Slot]


class TeamView(NamedTuple):
    players: Choices
    npcs: Choices
    trainer: TrainerSheet | None
    needs_export: bool
    has_game: bool


@dataclass(kw_only=True)
class TeamScreen(MainScreen):
    name = "team"

    shown: str = ""

    def turn_to(self, trainer_id: str) -> None:
        self.shown = trainer_id

    def after_step(self, before: Game, after: Game) -> None:
        """Turn to a trainer who is new, or has a new Pokémon."""
        newcomers = after.trainers.where(lambda each: each.id not in before.trainers)
        owners = {each.id: each.owner for each in before.pokemon.unreached()}
        joined = after.pokemon.where(lambda each: owners.get(each.id) != each.owner)
        if newcomers:
            self.shown = newcomers[0].id
        elif joined:
            self.shown = joined[0].owner

    @button("show-trainer")
    def show_trainer(self, session: Session, id: str) -> None:
        self.shown = id

    def _trainer(self, game: Game) -> Trainer | None:
        chosen = game.trainers.get(self.shown) or game.trainers.get(game.own)
        return chosen or next(iter(captures.party(game) or game.trainers), None)

    def view(self, session: Session) -> TeamView:
        game, trainer = session.game, self._trainer(session.game)
        tabs = list(game.trainers) if len(game.trainers) > 1 else []
        return TeamView(
            players=pieces.by_id(each for each in tabs if not each.is_npc),
            npcs=pieces.by_id(each for each in tabs if each.is_npc),
            trainer=_sheet(session, trainer) if trainer else None,
            needs_export=bool(game.trainers) and not session.history.is_exported,
            has_game=bool(game.trainers or game.fight),
        )


def _card(session: Session, each: Combatant) -> Slot:
    return session.painter.draw(f"card-{each.id}", pokemon_card.view(each, "team"))


def _sheet(session: Session, trainer: Trainer) -> TrainerSheet:
    team = session.scene.team(trainer)
    has_mega = any(form.kind in DAILY_KINDS for each in team for form in each.pokemon.forms)
    return TrainerSheet(
        trainer.id,
        trainer.name,
        trainer.money,
        trainer.is_npc,
        trainer.medium,
        transformations.is_spent(trainer) if has_mega else None,
        strangers.is_stranger(session.history, trainer),
        {name: count for name, count in trainer.bag.items() if count},
        trainer.badges,
        trainer.notes,
        {each.id: _card(session, each) for each in team},
    )


def current(session: Session) -> MainScreen:
    shown = session.state.main
    return shown if isinstance(shown, TeamScreen) else TeamScreen()


@shared_button("view-trainer")
def go_to_trainer(session: Session, id: str) -> None:
    session.effects.append(GoTo(f"{TEAM_PAGE}#{_LINK_FIELD}={id}"))


@link(_LINK_FIELD)
def arrive_at_trainer(session: Session, fragment: str) -> None:
    session.close()
    session.state.main.turn_to(fragment.partition("=")[2])


@shared_button("new-day")
def begin_day(session: Session) -> None:
    session.do(Command.of(care.new_day))


@shared_button("bring-back")
def bring_back(session: Session, id: str) -> None:
    session.do(Command.of(care.bring_back, id))
