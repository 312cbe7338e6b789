"""An attack in four taps: move, target, roll, apply."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from calculators.base import limits, typed
from calculators.base.errors import InputError, RefusedError
from calculators.forms import presses, throw
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.fight import resolution
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.throws import NeededRoll, Throws
from calculators.screens.fight import attack_view, fighter
from calculators.screens.fight.attack_view import (
    AttackFields,
    AttackView,
    OutdatedTotal,
    RollFields,
)
from calculators.screens.fight.panels import TurnPanel
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session

_TOTAL = f"{throw.PREFIX}total_"


@dataclass(kw_only=True)
class AttackPanel(TurnPanel):
    name = "attack"

    move: int = 0
    move_effects: str = ""
    """As they were when it was chosen. With others, it is another attack."""
    target: str = ""
    ally: str = ""
    is_choosing: bool = False
    """The targets are shown again, though it has one."""

    effects = Boxes("effet")
    """The positions of those that count."""
    spared = Boxes("epargne")
    bonus = Box("bonus")

    @property
    def key(self) -> tuple[str, str, str]:
        return self.name, self.id, f"{self.origin} {self.move} {self.move_effects}"

    def check(self, session: Session) -> None:
        super().check(session)
        moves = dict(enumerate(session.scene.find(self.id).moves))
        if self.move not in moves or ",".join(moves[self.move].effects) != self.move_effects:
            raise RefusedError("no-move")

    def _plan(self, session: Session, extra_dice: int) -> Attack:
        kept = set(map(typed.integer, self.effects))
        left_out = [rank for rank in range(limits.EFFECTS) if rank not in kept]
        choice = Choice(self.move, self.target, self.ally, left_out, extra_dice, self.spared)
        return Attack(session.scene, choice)

    def _typed_plan(self, session: Session) -> Attack:
        return self._plan(session, self.bonus.modifier(limits.DICE))

    def _fields(self, key: str, roll: NeededRoll) -> RollFields:
        """A total has a field for each number of dice, so that it never counts for another."""
        name = f"{_TOTAL}{key}_{roll.count}"
        thrown = self.form.each(throw.PREFIX + key, roll.count)
        dice, spare = thrown[: roll.count], thrown[roll.count : limits.DICE]
        total = self.form[name] if roll.as_a_total else Field(name, "")
        outdated = None
        if total.blank and (given := self._totals(key)):
            outdated = OutdatedTotal(self.form[given[0]].raw, given[0].rpartition("_")[2])
        return RollFields(roll, dice, total, spare, outdated)

    def _totals(self, key: str) -> list[str]:
        """The names of the fields that hold one for this roll."""
        names = filter(self.form.said, self.form.names)
        return [name for name in names if name.rpartition("_")[0] == _TOTAL + key]

    def _forget_totals(self, key: str, but: str = "") -> None:
        self.form = self.form.updated({name: [] for name in self._totals(key) if name != but})

    def follow(self, session: Session, drawn: Query) -> None:
        """Dice or a total take the place of any earlier total of their roll."""
        changed = list(filter(self.form.said, self.form.differences(drawn)))
        if total := next((name for name in changed if name.startswith(_TOTAL)), None):
            key, _, count = total.removeprefix(_TOTAL).rpartition("_")
            self._forget_totals(key, but=total)
            # The page has emptied those that it shows. The spare ones go with them.
            if not any(self.form.said(throw.PREFIX + key)[: typed.integer(count)]):
                self.form = self.form.set(throw.PREFIX + key)
            return
        for name in changed:
            if name.startswith(throw.PREFIX):
                self._forget_totals(name.removeprefix(throw.PREFIX))

    def _rolls(self, plan: Attack) -> dict[str, RollFields]:
        return {key: self._fields(key, roll) for key, roll in Throws(plan).rolls.items()}

    def _command(self, plan: Attack, rolls: dict[str, RollFields]) -> Command:
        """With each roll's total, or else its dice up to the first that is missing."""
        dice, totals = {}, {}
        for key, (roll, fields, total, *_) in rolls.items():
            if (announced := throw.announced(total, fields, roll.as_a_total)) is not None:
                totals[key] = announced
            dice[key] = [face or 0 for face in takewhile(bool, [die.die() for die in fields])]
        return Command.of(resolution.attack, plan.choice, dice, totals)

    @button("aim")
    def aim(self, session: Session, role: Literal["cible", "allie"], id: str) -> None:
        """Another Pokémon takes other dice, unless those are taken back."""
        aimed = (id, self.ally) if role == "cible" else (self.target, id)
        if aimed != (self.target, self.ally):
            emptied: dict[str, object] = {
                name: [] for name in self.form.names if throw.holds_dice(name)
            }
            self.form = presses.undoable(self.form, self.form.updated(emptied), "dice")
        (self.target, self.ally), self.is_choosing = aimed, False

    @button("token")
    def tap_token(self, session: Session, id: str) -> None:
        plan = self._plan(session, 0)
        if plan.needs_target and any(foe.id == id for foe in plan.foes):
            self.aim(session, "cible", id)
        else:
            fighter.open_fighter(session, id)

    @button("roll-attack")
    def roll(self, session: Session) -> None:
        for key, (roll, dice, total, spare, _) in self._rolls(self._typed_plan(session)).items():
            if throw.announced(total, dice, roll.as_a_total) is None:
                faces = [*map(session.roll, dice), *(die.raw for die in spare)]
                self.form = self.form.set(throw.PREFIX + key, *faces)
                self._forget_totals(key)

    @button("apply")
    def apply(self, session: Session) -> None:
        plan = self._typed_plan(session)
        session.do(self._command(plan, self._rolls(plan)))

    @button("confirm-attack")
    def confirm(self, session: Session) -> None:
        """Enter applies the table's dice. If some are missing, it rolls them, to be read first."""
        try:
            self.apply(session)
        except resolution.MissingDiceError:
            self.roll(session)

    def _shown_plan(self, session: Session) -> Attack:
        """Without the GM's extra dice, while those are a mistake."""
        try:
            if extra_dice := self.bonus.modifier(limits.DICE):
                return _within_limits(self._plan(session, extra_dice))
        except (InputError, RefusedError) as mistake:
            session.painter.report(mistake)
        return _within_limits(self._plan(session, 0))

    def _outcome(
        self, session: Session, plan: Attack, rolls: dict[str, RollFields]
    ) -> list[Event] | None:
        if plan.obstacle or session.painter.mistake.error:
            return None
        try:
            command = self._command(plan, rolls)
            is_given = any(self.form.said(n) for n in self.form.names if throw.holds_dice(n))
            return session.rehearse(command) if is_given or not rolls else None
        except resolution.MissingDiceError:
            return None
        except (InputError, RefusedError) as mistake:
            session.painter.report(mistake)
            return None

    def view(self, session: Session) -> AttackView:
        plan = self._shown_plan(session)
        rolls = self._rolls(plan)
        outcome = self._outcome(session, plan, rolls)
        fields = AttackFields(self.form, self.effects, self.spared, self.bonus, [*rolls.values()])
        return attack_view.view(session, plan, fields, outcome, self.is_choosing)


def _within_limits(plan: Attack) -> Attack:
    for target in plan.targets:
        plan.damage_taken(target)
    return plan


@shared_button("attack")
def choose_move(session: Session, position: int) -> None:
    plan = Attack(session.scene, Choice(position))
    panel = AttackPanel(id=plan.user.id, move=position, move_effects=",".join(plan.move.effects))
    ranks = {str(rank): each.name for rank, each in enumerate(plan.known_effects)}
    panel.effects = [rank for rank, name in ranks.items() if name not in plan.barred] or [*ranks]
    if len(plan.foes) == 1 and plan.reaches(plan.foes[0]):
        panel.target = plan.foes[0].id
    session.show(panel)
    # Its draft was left for a reason, which is often the wrong target.
    if isinstance(shown := session.state.panel, AttackPanel) and shown is not panel:
        shown.is_choosing = True
