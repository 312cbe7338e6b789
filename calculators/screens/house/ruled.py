"""A row that may act in a fight: its text, its rules built from menus, and a way to try them."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators import house
from calculators.base import typed
from calculators.base.errors import InputError, RefusedError
from calculators.data import tables
from calculators.forms.query import Query
from calculators.house import trial
from calculators.house.trial import Sample
from calculators.play.model import Cells
from calculators.rendering.refusals import worded
from calculators.rules.triggers import Moment, Trigger
from calculators.screens.house import rule_menus
from calculators.screens.house.row_panel import RowHead, RowPanel, line_of, refuse_mistakes
from calculators.screens.house.rule_menus import KEPT, MOST_RULES, Menu, Proviso, RuleMenus
from calculators.screens.house.trial_settings import TrialLines, TrialSettings, by_turn
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session

_UNNAMED = "Essai"


class RuleLines(NamedTuple):
    rank: int
    when: Menu
    provisos: list[Proviso]
    then: Menu | None = None
    value: Menu | None = None
    hint: str = ""
    roll: Menu | None = None
    whom: Menu | None = None
    sentence: str = ""


class RuledView(NamedTuple):
    table: str
    head: RowHead
    query: Query
    kept: list[str]
    """In French."""
    built: list[RuleLines]
    trial: TrialLines
    type_names: list[str]


@dataclass(kw_only=True)
class RuledPanel(RowPanel):
    seed: int = 0
    """That of the last trial, or 0 before the first."""

    description = Box("description")
    kept = Boxes(KEPT)

    def moments(self) -> tuple[Moment, ...]:
        return tuple(each for each in Moment if each != Moment.ONSET)

    def flags(self) -> list[str]:
        """The words of its rule that are boxes to tick."""
        return []

    def sample(self, usual: Sample, name: str) -> Sample:
        """With this row in play."""
        raise NotImplementedError

    def ruled_form(self, cells: Cells, flags: tuple[str, ...] = ()) -> Query:
        items = typed.items(cells.get("mecanique", ""))
        ticked = {word: 1 if typed.match(word, items) else None for word in flags}
        rest = [each for each in items if not typed.match(each, flags)]
        form = rule_menus.form_of(house.rows_in_service(), rest)
        return form.updated(ticked | {"description": cells.get("description")})

    def _menus(self) -> list[RuleMenus]:
        return [RuleMenus(self.form, rank, self.moments()) for rank in range(MOST_RULES)]

    def chosen_rules(self) -> list[RuleMenus]:
        return [each for each in self._menus() if each.when.chosen]

    def _items(self) -> list[str]:
        return [*self.kept, *(each.written for each in self.chosen_rules())]

    def ruled_cells(self) -> Cells:
        return {
            "description": line_of(self.description),
            "mecanique": ", ".join([*self.flags(), *self._items()]),
        }

    def in_french(self) -> str:
        """For a row that was given no description."""
        return " ".join(
            rule_menus.in_french(house.rows_in_service(), each) for each in self._items()
        )

    @button("remove-rule")
    def remove_rule(self, session: Session, rank: int) -> None:
        self.form = RuleMenus(self.form, rank, ()).cleared()

    @button("remove-kept")
    def remove_kept(self, session: Session, position: int) -> None:
        self.kept = [each for at, each in enumerate(self.kept) if at != position]

    @button("try-rule")
    def try_rule(self, session: Session) -> None:
        self.cells()
        self.seed = session.chance.randrange(1, 10**9)

    def _lines(self, menus: RuleMenus) -> RuleLines:
        if not menus.when.chosen:
            return RuleLines(menus.rank, menus.when, [])
        try:
            sentence = rule_menus.in_french(house.rows_in_service(), menus.written)
        except InputError as unsettled:
            sentence = str(unsettled)
        shown = menus.then, menus.value, menus.hint, menus.roll, menus.whom
        return RuleLines(menus.rank, menus.when, menus.provisos, *shown, sentence)

    def _triggers(self) -> list[Trigger]:
        try:
            return [
                t
                for each in self._items()
                for t in rule_menus.triggers(house.rows_in_service(), each)
            ]
        except ValueError:
            return []

    def _trial(self, session: Session) -> TrialLines:
        bench = TrialSettings(self.form, self._triggers())
        if not self.seed:
            return TrialLines(bench.menus, None, "")
        try:
            name = _UNNAMED if self.title.blank else self.typed_name(session.game)
            amendment = self.amendment(session.scene, name)
            refuse_mistakes(amendment, name)
            sample = self.sample(bench.sample, name)
            with tables.serving(amendment.ruleset):
                return TrialLines(bench.menus, by_turn(trial.played(sample, self.seed)), "")
        except (InputError, RefusedError) as problem:
            return TrialLines(bench.menus, None, str(worded(problem)))

    def view(self, session: Session) -> RuledView:
        blank = [each for each in self._menus() if not each.when.chosen]
        return RuledView(
            self.table,
            self.head(session.game),
            self.form,
            [rule_menus.in_french(house.rows_in_service(), each) for each in self.kept],
            [self._lines(each) for each in (*self.chosen_rules(), *blank[:1])],
            self._trial(session),
            list(tables.types().names),
        )
