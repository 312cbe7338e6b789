"""A change to a campaign's rules, tried before it is made."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from calculators import house
from calculators.base.records import Records
from calculators.data.tables import Ruleset
from calculators.house import rows
from calculators.house.overlay import Overlay, fingerprint
from calculators.play import house_rules
from calculators.play.commands import Command
from calculators.play.model import Cells, HouseRule, RuleTable
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.parsers.owner import MARKS


@dataclass
class Amendment:
    """Say what it does, then ask what comes of it."""

    before: Records[HouseRule]
    written: dict[str, HouseRule] = field(default_factory=dict)
    withdrawn: list[str] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)
    """For each rule that comes from a text, by its id."""

    def current(self, table: str, name: str = "") -> HouseRule | None:
        id = rows.id_of(table, name)
        return self.written.get(id) or (None if id in self.withdrawn else self.before.get(id))

    def put(self, rule: HouseRule) -> None:
        known = self.before.get(rule.id)
        rule.rank = known.rank if known else self._last_rank + len(self.written) + 1
        self.withdrawn = [each for each in self.withdrawn if each != rule.id]
        self.written.pop(rule.id, None)
        if rule != known:
            self.written[rule.id] = rule

    @cached_property
    def _last_rank(self) -> int:
        return max((each.rank for each in self.before.unreached()), default=0)

    def withdraw(self, table: str, name: str = "") -> None:
        id = rows.id_of(table, name)
        self.written.pop(id, None)
        if id in self.before and id not in self.withdrawn:
            self.withdrawn.append(id)

    def write(self, table: RuleTable, name: str, cells: Cells, picture: str = "") -> None:
        """Only the cells that differ from the site's are kept, so the others go on following it."""
        site = rows.site_row(table, name)
        own = {column: text for column, text in cells.items() if text and text != site.get(column)}
        if table == "talents" and own and "source" in cells:
            own["source"] = cells["source"]
        if own or picture:
            self.put(HouseRule(rows.id_of(table, name), table, name, own, picture=picture))
        else:
            self.withdraw(table, name)

    def remove(self, table: RuleTable, name: str) -> None:
        """Whether it is the site's or the campaign's."""
        if rows.site_row(table, name):
            self.put(HouseRule(rows.id_of(table, name), table, name, is_removed=True))
        else:
            self.withdraw(table, name)

    def mark(self, table: str, is_the_games: bool) -> None:
        """Once that table is as it should be."""
        if is_the_games:
            claim = rows.rule("reglages", MARKS[table], {"valeur": "non"})
            self.put(replace(claim, rows=fingerprint(table, self.after)))
        else:
            self.withdraw("reglages", MARKS[table])

    @property
    def is_empty(self) -> bool:
        return not self.written and not self.withdrawn

    @property
    def deletes_a_row(self) -> bool:
        """What then fails elsewhere says that the row is missing, which it is not yet."""
        return bool(self.withdrawn) or any(each.is_removed for each in self.written.values())

    @property
    def after(self) -> list[HouseRule]:
        gone = set(self.withdrawn)
        kept = {each.id: each for each in self.before if each.id not in gone}
        return list((kept | self.written).values())

    @cached_property
    def overlay(self) -> Overlay:
        return Overlay(self.after, self.lines)

    def _emptied(self) -> list[tuple[HouseRule, TableError]]:
        """An environment needs a Paysage and a Climat."""
        touched = {each.table: each for each in self.written.values()}
        gone = (self.before[id] for id in self.withdrawn)
        touched |= {each.table: each for each in gone}
        return [
            (rule, TableError(table, None, "il doit rester au moins une ligne dans cette table."))
            for table, rule in touched.items()
            if table in ("paysages", "climats") and not rows.whole(table, self.overlay.rules[table])
        ]

    @cached_property
    def mistakes(self) -> list[tuple[HouseRule, TableError]]:
        """Those of its own rows, and those that it would bring about in others."""
        found = self.overlay.mistakes + self._emptied()
        if all(rule.id in self.written for rule, _ in found):
            return found
        known = {(rule.id, each.cause) for rule, each in Overlay(list(self.before)).mistakes}
        return [(r, m) for r, m in found if r.id in self.written or (r.id, m.cause) not in known]

    @cached_property
    def ruleset(self) -> Ruleset:
        return house.compiled(self.after)

    @property
    def command(self) -> Command:
        return Command.of(house_rules.amend_rules, list(self.written.values()), self.withdrawn)
