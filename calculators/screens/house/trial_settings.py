"""The sample attack that a rule is tried on. Unless it is set, it is one that sets the rule off."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import typed
from calculators.data import tables
from calculators.forms.query import Query
from calculators.house import trial
from calculators.house.trial import Sample
from calculators.play.events import Event
from calculators.rules.triggers import Fact, Trigger
from calculators.screens.house import wording
from calculators.screens.house.rule_menus import Menu
from calculators.screens.shell.pieces import Choices, by_name

_NONE = {"aucun": "Aucun"}


class TrialLines(NamedTuple):
    menus: dict[Fact, Menu]
    lines: list[list[Event]] | None
    problem: str
    hp: int = trial.HP
    damage: str = trial.DAMAGE


def by_turn(events: list[Event]) -> list[list[Event]]:
    lines: list[list[Event]] = []
    for event in events:
        if not lines or event["kind"] in ("round", "attack", "pass", "skips"):
            lines.append([])
        lines[-1].append(event)
    return lines


@dataclass(frozen=True)
class TrialSettings:
    form: Query
    triggers: list[Trigger]

    def _asked(self, fact: Fact) -> str:
        """By the first condition on that fact."""
        conditions = (each for trigger in self.triggers for each in trigger.conditions)
        names = (c.among[0] for c in conditions if c.fact == fact and c.among and not c.is_negated)
        return typed.match(next(names, ""), wording.named_by(fact)) or ""

    def _options(self) -> dict[Fact, Choices]:
        return {
            Fact.MOVE_TYPE: wording.named_by(Fact.MOVE_TYPE),
            Fact.CATEGORY: wording.named_by(Fact.CATEGORY),
            Fact.WEATHER: _NONE | by_name(tables.climates()),
            Fact.EFFECT: _NONE | by_name(tables.effects()),
        }

    @property
    def menus(self) -> dict[Fact, Menu]:
        found = {}
        for fact, options in self._options().items():
            field = self.form[f"essai_{fact}"]
            chosen = typed.match(field.raw, options) or ""
            found[fact] = Menu(field, {"": "Selon la règle"} | options, chosen)
        return found

    @property
    def sample(self) -> Sample:
        chosen = {fact: menu.chosen or self._asked(fact) for fact, menu in self.menus.items()}
        move_type = chosen[Fact.MOVE_TYPE] or tables.types().names[0]
        is_own_type = any(c.fact == Fact.OWN_TYPE for t in self.triggers for c in t.conditions)
        return Sample(
            move_type,
            "speciale" if chosen[Fact.CATEGORY] == "speciale" else "physique",
            chosen[Fact.WEATHER] if chosen[Fact.WEATHER] in tables.climates() else "",
            foe_effects=(chosen[Fact.EFFECT],) if chosen[Fact.EFFECT] in tables.effects() else (),
            bearer_type=self._asked(Fact.BEARER_TYPE) or (move_type if is_own_type else ""),
            status=self._asked(Fact.STATUS),
        )
