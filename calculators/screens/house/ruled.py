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
from calculators.play.events import Event
from calculators.play.model import Cells
from calculators.rendering.refusals import worded
from calculators.rules.triggers import Fact, Moment, Trigger
from calculators.screens.house import rule_menus, wording
from calculators.screens.house.row_panel import RowHead, RowPanel, line_of, refuse_mistakes
from calculators.screens.house.rule_menus import KEPT, MOST_RULES, Menu, Proviso, RuleMenus
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import by_name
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


class TrialLines(NamedTuple):
    menus: dict[str, Menu]
    """By label."""
    lines: list[list[Event]] | None
    problem: str
    hp: int = trial.HP
    damage: str = trial.DAMAGE


class RuledView(NamedTuple):
    table: str
    head: RowHead
    query: Query
    kept: list[str]
    """In French."""
    built: list[RuleLines]
    trial: TrialLines


def _by_turn(events: list[Event]) -> list[list[Event]]:
    lines: list[list[Event]] = []
    for event in events:
        if not lines or event["kind"] in ("round", "attack", "pass", "skips"):
            lines.append([])
        lines[-1].append(event)
    return lines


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

    def _asked(self, fact: Fact) -> str:
        """What its first condition on that fact asks for, so that a trial sets it off."""
        conditions = (each for trigger in self._triggers() for each in trigger.conditions)
        names = (c.among[0] for c in conditions if c.fact == fact and c.among and not c.is_negated)
        return typed.match(next(names, ""), wording.named_by(fact)) or ""

    def _trial_menus(self) -> dict[str, Menu]:
        def menu(name: str, fact: Fact, options: dict[str, str]) -> Menu:
            first = (
                {"": "Selon la règle"} if self._asked(fact) else {"": next(iter(options.values()))}
            )
            others = options if self._asked(fact) else dict(list(options.items())[1:])
            chosen = typed.match(self.form[name].raw, others) or ""
            return Menu(self.form[name], first | others, chosen)

        return {
            "Type des attaques": menu(
                "essai_type", Fact.MOVE_TYPE, wording.named_by(Fact.MOVE_TYPE)
            ),
            "Catégorie": menu("essai_categorie", Fact.CATEGORY, wording.named_by(Fact.CATEGORY)),
            "Climat": menu(
                "essai_climat", Fact.WEATHER, {"aucun": "Aucun"} | by_name(tables.climates())
            ),
            "Effet de l’attaque adverse": menu(
                "essai_effet", Fact.EFFECT, {"aucun": "Aucun"} | by_name(tables.effects())
            ),
        }

    def _usual_sample(self, menus: dict[str, Menu]) -> Sample:
        facts = Fact.MOVE_TYPE, Fact.CATEGORY, Fact.WEATHER, Fact.EFFECT
        move_type, category, weather, effect = (
            menu.chosen or self._asked(fact)
            for menu, fact in zip(menus.values(), facts, strict=True)
        )
        move_type = move_type or tables.types().names[0]
        is_own_type = any(c.fact == Fact.OWN_TYPE for t in self._triggers() for c in t.conditions)
        return Sample(
            move_type,
            "speciale" if category == "speciale" else "physique",
            weather if weather in tables.climates() else "",
            foe_effects=(effect,) if effect in tables.effects() else (),
            bearer_type=self._asked(Fact.BEARER_TYPE) or (move_type if is_own_type else ""),
            status=self._asked(Fact.STATUS),
        )

    def _trial(self, session: Session) -> TrialLines:
        menus = self._trial_menus()
        if not self.seed:
            return TrialLines(menus, None, "")
        try:
            name = _UNNAMED if self.title.blank else self.typed_name(session.game)
            amendment = self.amendment(session.scene, name)
            refuse_mistakes(amendment, name)
            sample = self.sample(self._usual_sample(menus), name)
            with tables.serving(amendment.ruleset):
                return TrialLines(menus, _by_turn(trial.played(sample, self.seed)), "")
        except (InputError, RefusedError) as problem:
            return TrialLines(menus, None, str(worded(problem)))

    def view(self, session: Session) -> RuledView:
        blank = [each for each in self._menus() if not each.when.chosen]
        return RuledView(
            self.table,
            self.head(session.game),
            self.form,
            [rule_menus.in_french(house.rows_in_service(), each) for each in self.kept],
            [self._lines(each) for each in (*self.chosen_rules(), *blank[:1])],
            self._trial(session),
        )
