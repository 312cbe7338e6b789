"""One combatant in the GM's hands: any figure set directly, and its transformations."""

from dataclasses import dataclass
from typing import Literal, cast

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.data import effect_names, pokedex
from calculators.forms.query import Query
from calculators.play.commands import Command
from calculators.play.fight import adjustments, roster, transformations
from calculators.play.fight.adjustments import Adjustment
from calculators.play.model import Zone
from calculators.play.scene import Scene
from calculators.play.team import removal, species
from calculators.rules import zones
from calculators.screens.fight import fighter_view
from calculators.screens.fight.fighter_view import FighterFields, FighterView
from calculators.screens.fight.panels import FightPanel
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session
from calculators.screens.team import card_form
from calculators.screens.team.editor import EditorPanel


@dataclass(kw_only=True)
class FighterPanel(FightPanel):
    """Each of its buttons also saves what was typed in it."""

    name = "fighter"

    hp = Box("pv")
    temporary = Box("pv_temporaires")
    initiative = Box("initiative")
    zone = Box("zone")
    friendship = Box("amitie")
    statuses = Boxes("statut")
    reminders = Boxes("rappel")
    new_reminder = Box("autre_rappel")
    talent_is_off = Box("sans_talent")
    despite_limit = Box("outre")

    def check(self, session: Session) -> None:
        super().check(session)
        if not session.scene.is_entered(self.id):
            raise RefusedError("not-in-the-fight")

    def draft_name(self, session: Session) -> str:
        return session.scene.find(self.id).name

    def saved_form(self, scene: Scene) -> Query:
        each, filled = scene.find(self.id), FighterPanel()
        filled.hp, filled.temporary = each.health.hp, each.health.temporary
        filled.initiative, filled.zone = each.initiative, each.fighter.zone
        filled.friendship, filled.reminders = each.pokemon.friendship, each.fighter.reminders
        filled.statuses = card_form.status_names(each.pokemon)
        filled.talent_is_off = each.fighter.talent_is_off
        return filled.form

    def _adjustment(self, session: Session) -> list[Command]:
        """What was typed, if it changes anything."""
        self.merge(session)
        each = session.scene.find(self.id)
        statuses = card_form.read_statuses(self.form, each.pokemon.statuses)
        typed = Adjustment(
            self.hp.integer(0, each.figures.hp),
            self.temporary.count(),
            self.initiative.modifier(3 * limits.FIGURE),
            cast(Zone, self.zone.choice((zones.FRONT, zones.BACK))),
            self.friendship.friendship(each.pokemon.friendship),
            [effect_names.find(status.name).name for status in statuses],
            card_form.read_names([*self.form.each("rappel"), self.new_reminder]),
            self.talent_is_off.flag(),
        )
        if typed == adjustments.as_it_stands(each):
            return []
        return [Command.of(adjustments.adjust, self.id, typed)]

    def _save_then(self, session: Session, command: Command) -> None:
        session.do(*self._adjustment(session), command)

    @button("save-fighter")
    def save(self, session: Session) -> None:
        if commands := self._adjustment(session):
            session.do(*commands)
        session.abandon()

    @button("edit-card")
    def edit_card(self, session: Session) -> None:
        self.save(session)
        session.show(EditorPanel(id=self.id))

    @button("form")
    def take_form(self, session: Session, rank: int) -> None:
        forms = dict(enumerate(session.scene.find(self.id).pokemon.forms))
        if rank not in forms:
            raise RefusedError("no-form")
        # Cards from the first release have no talent on their forms.
        entry = None if forms[rank].talent else pokedex.index().named(forms[rank].name)
        talent = species.form_talent(entry) if entry else ""
        insists = self.despite_limit.flag()
        command = Command.of(transformations.take_form, self.id, rank, insists, talent)
        self._save_then(session, command)

    @button("grow")
    def grow(self, session: Session, giant: Literal["dynamax", "gigamax"]) -> None:
        self._save_then(session, Command.of(transformations.grow, self.id, giant))

    @button("revert")
    def revert(self, session: Session) -> None:
        self._save_then(session, Command.of(transformations.revert, self.id))

    @button("selfish")
    def call_selfish(self, session: Session) -> None:
        self._save_then(session, Command.of(roster.call_selfish, self.id))

    @button("bench")
    def bench(self, session: Session) -> None:
        self._save_then(session, Command.of(roster.bench, self.id))

    @button("send")
    def send_in(self, session: Session) -> None:
        self._save_then(session, Command.of(roster.readmit, self.id))

    @button("flee")
    def flee(self, session: Session) -> None:
        self._save_then(session, Command.of(roster.flee, self.id))

    @button("strike-off")
    def strike_off(self, session: Session) -> None:
        self._save_then(session, Command.of(removal.remove_from_fight, self.id))

    def view(self, session: Session) -> FighterView:
        fields = FighterFields(
            self.hp,
            self.temporary,
            self.initiative,
            self.zone,
            self.friendship,
            self.new_reminder,
            self.talent_is_off,
            self.despite_limit,
        )
        return fighter_view.view(session.scene, self.id, self.form, fields)


@shared_button("token")
def open_fighter(session: Session, id: str) -> None:
    session.show(FighterPanel(id=id))
