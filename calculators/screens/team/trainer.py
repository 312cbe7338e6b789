"""A trainer's own card: a new one, or one to correct."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base import limits
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.fight import transformations
from calculators.play.model import Trainer
from calculators.play.scene import Scene
from calculators.play.team import cards, removal
from calculators.rules import forms
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_PLAYER, _NPC = "PJ", "PNJ"


class TrainerView(NamedTuple):
    id: str
    saved_name: str
    picture: str
    name: Field
    money: Field
    role: Field
    badges: Field
    notes: Field
    is_own: Field
    is_medium: Field
    has_spent_mega: Field


@dataclass(kw_only=True)
class TrainerPanel(Panel):
    name = "trainer"

    title = Box("nom")
    money = Box("argent")
    role = Box("role")
    badges = Box("badges")
    notes = Box("notes")
    is_own = Box("moi")
    is_medium = Box("medium")
    has_spent_mega = Box("mega")

    def _saved(self, scene: Scene) -> Trainer:
        return scene.trainer(self.id) if self.id else Trainer("0", "")

    def check(self, session: Session) -> None:
        self._saved(session.scene)

    def saved_form(self, scene: Scene) -> Query:
        trainer, filled = self._saved(scene), TrainerPanel()
        filled.title, filled.money, filled.notes = trainer.name, trainer.money, trainer.notes
        filled.role = _NPC if trainer.is_npc else _PLAYER
        filled.badges = ", ".join(trainer.badges)
        filled.is_own = self.id == scene.game.own
        filled.is_medium, filled.has_spent_mega = trainer.medium, transformations.is_spent(trainer)
        return filled.form

    def draft_name(self, session: Session) -> str:
        return self._saved(session.scene).name or self.title.raw or "nouveau dresseur"

    def _megas_today(self, before: Trainer) -> int:
        if self.has_spent_mega.flag():
            return before.megas_today + forms.megas_left(before.megas_today)
        return 0 if transformations.is_spent(before) else before.megas_today

    def _typed(self, before: Trainer) -> Trainer:
        if self.title.blank:
            raise self.title.error("Donnez un nom à ce dresseur.")
        keeps_badges = self.badges.raw == ", ".join(before.badges)
        return replace(
            before,
            name=self.title.text(),
            money=self.money.modifier(limits.MONEY),
            medium=self.is_medium.flag(),
            megas_today=self._megas_today(before),
            badges=before.badges if keeps_badges else self.badges.items(),
            notes=self.notes.note(),
            is_npc=self.role.choice((_PLAYER, _NPC), default=_PLAYER) == _NPC,
        )

    @button("save-trainer")
    def save(self, session: Session) -> None:
        self.merge(session)
        if self.id:
            before = session.scene.trainer(self.id)
            trainer = self._typed(before)
            commands = [Command.of(cards.edit_trainer, self.id, cards.changes(before, trainer))]
        else:
            trainer = self._typed(Trainer(session.new_id(), ""))
            commands = [Command.of(cards.add_trainer, trainer)]
        is_own = self.is_own.flag()
        if is_own != (session.game.own == trainer.id):
            commands.append(Command.of(cards.claim_trainer, trainer.id if is_own else None))
        session.do(*commands)

    @button("remove-trainer")
    def remove(self, session: Session) -> None:
        session.delete(Command.of(removal.remove_trainer, self.id))

    def view(self, session: Session) -> TrainerView:
        return TrainerView(
            self.id,
            self._saved(session.scene).name,
            self._saved(session.scene).picture,
            self.title,
            self.money,
            self.role,
            self.badges,
            self.notes,
            self.is_own,
            self.is_medium,
            self.has_spent_mega,
        )
