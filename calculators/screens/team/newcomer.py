"""The first of the steps: who a new Pokémon is, whose it is, and adding it to their team."""

from dataclasses import dataclass

from calculators.base import limits
from calculators.forms import species_field
from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.model import Game, Pokemon, Trainer
from calculators.play.team import cards, species
from calculators.rules import forms, friendship
from calculators.screens.exchange.share import SharePanel
from calculators.screens.live import entrance
from calculators.screens.shell import pieces
from calculators.screens.shell.effects import NoteArrival
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session
from calculators.screens.team.spending import Spender

NEW_TRAINER = "nouveau"


@dataclass(kw_only=True)
class NewcomerMaker(Spender):
    trainer: str = ""
    """With none, it goes to the one that is chosen, or else comes with a new one."""
    is_linked: bool = False
    """A calculator has sent it, with its friendship."""

    owner = Box("dresseur")
    provenance = Box("origine")
    friendship = Box("amitie")
    level = Box("niveau")
    hp = Box("pv")
    trainer_name = Box("nom")
    species = Box("espece")
    nickname = Box("surnom")

    def finished(self, pokemon: Pokemon) -> Pokemon:
        """With what the other steps give it."""
        raise NotImplementedError

    def owners(self, game: Game) -> Choices:
        """To choose from."""
        party = captures.party(game) if self.is_linked else []
        return pieces.by_id(party) | {NEW_TRAINER: "Nouveau dresseur"} if party else {}

    def chosen_owner(self, game: Game) -> Trainer | None:
        owners = self.owners(game)
        wanted = (each for each in (self.owner.raw, game.own, *owners) if each in owners)
        return game.trainers.get(self.trainer or next(wanted, ""))

    def is_starter(self, game: Game) -> bool:
        owner = self.chosen_owner(game)
        return not self.is_linked and not (owner and game.owned_by(owner.id))

    def check_starter(self) -> None:
        entry = species_field.known(self.species)
        if entry and not forms.can_be_starter(entry.kind):
            hint = f" Choisissez plutôt {entry.turns_from}." if entry.turns_from else ""
            raise self.species.error(
                f"{entry.name} est une forme de combat : un Pokémon entre dans l’équipe "
                f"sous sa forme initiale (choix maison).{hint}"
            )

    def check_who(self, game: Game) -> None:
        if not self.chosen_owner(game) and not self.trainer_name.text():
            raise self.trainer_name.error("Donnez un nom à votre dresseur.")
        self.nickname.text()
        species_field.read(self.species)
        self.check_starter()

    def _newcomer(self, session: Session) -> Pokemon:
        made = self.finished(species.wild(species_field.read(self.species), session.chance))
        made.name = self.nickname.text() or made.name
        made.level = self.level.integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, made.level)
        if self.hp.raw == "0":
            made.knock_out()
        if self.is_linked:
            made.friendship = self.friendship.friendship()
        else:
            levels = friendship.starts()
            made.friendship = levels[self.provenance.choice(levels, default="depart")]
        return made

    def add_newcomer(self, session: Session) -> None:
        game = session.game
        self.check_who(game)
        newcomer, known, first = self._newcomer(session), self.chosen_owner(game), []
        owner, is_starter = known.id if known else session.new_id(), self.is_starter(game)
        if known is None:
            first.append(Command.of(cards.add_trainer, Trainer(owner, self.trainer_name.text())))
        if not game.trainers:
            first.append(Command.of(cards.claim_trainer, owner))
        session.do(*first, self.arrival(game, owner, newcomer))
        if self.is_linked:
            session.effects.append(NoteArrival())
        if is_starter and owner == session.game.own and not entrance.is_live(session):
            session.show(SharePanel(id=owner, newcomer=newcomer.id))
