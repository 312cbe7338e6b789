"""Every roll that an attack may take, settled before any is made, each under its own key."""

from dataclasses import dataclass, field

from calculators.play.combatant import Combatant
from calculators.play.fight import deeds
from calculators.play.fight.attack import Attack, roll_of
from calculators.play.moments import Applied
from calculators.rules.dice import InSix, Sum
from calculators.rules.triggers import Moment, Verb


@dataclass
class NeededRoll:
    kind: str
    name: str = ""
    chance: InSix | None = None
    """For a roll that passes or fails. Any other gives an amount."""
    shares: set[Sum] = field(default_factory=set)
    """What each recipient reads in it, from its first dice."""
    spared_by: tuple[int, ...] = ()
    """The faces of the roll before it on which it is not made."""

    @property
    def counts(self) -> list[int]:
        return sorted({share.dice_needed for share in self.shares})

    @property
    def count(self) -> int:
        return self.counts[-1]

    @property
    def as_a_total(self) -> Sum | None:
        """What all read in it, if it has several dice of which only the total matters."""
        first = min(self.shares, key=lambda share: (share.count, share.modifier))
        return first if self.counts[0] == self.count > 1 else None


@dataclass(frozen=True)
class Deed:
    row: Applied
    recipient: Combatant
    key: str
    """Of its amount. Its chance is `chance_<key>`. Several recipients share both."""


@dataclass
class Throws:
    plan: Attack
    rolls: dict[str, NeededRoll] = field(default_factory=dict)
    _ranks: list[tuple[str, object]] = field(default_factory=list)

    def __post_init__(self) -> None:
        plan = self.plan
        self.fumbles: list[list[Deed]] = []
        self.on_target: dict[str, list[Deed]] = {}
        self.afterwards: list[Deed] = []
        self.damage: dict[str, Sum | None] = {}
        if plan.is_charging:
            return
        for rank, hindrance in enumerate(plan.hindrances):
            self._check(f"check{rank}", "check", roll_of(hindrance), hindrance.name)
            known = len(self.rolls)
            self.fumbles.append(self._deeds(plan.fumbles(hindrance), "fumble"))
            for needed in list(self.rolls.values())[known:]:
                needed.spared_by = tuple(roll_of(hindrance).faces)
        self._check("precision", "precision", plan.precision)
        self.mirrors = {each.id: row for each in plan.targets if (row := plan.mirror(each))}
        for id, mirror in self.mirrors.items():
            self._check(f"mirror_{id}", "check", roll_of(mirror), mirror.name)
        struck = [each for each in plan.targets if plan.can_touch(each)]
        if self.mirrors:
            struck.append(plan.user)
        # All share one roll, of which each takes the first dice.
        self.damage = {each.id: plan.damage_taken(each) for each in struck}
        for roll in filter(None, self.damage.values()):
            self._need("damage", "damage", roll)
        self.on_target = {each.id: self._deeds(plan.landing_on(each)) for each in struck}
        aftermath = sorted(plan.rows(Moment.AFTERMATH), key=lambda row: row.trigger.do != Verb.HURT)
        self.afterwards = self._deeds([*aftermath, *plan.help])

    def _need(self, key: str, kind: str, share: Sum, name: str = "") -> None:
        if share.dice_needed:
            self.rolls.setdefault(key, NeededRoll(kind, name)).shares.add(share)

    def _check(self, key: str, kind: str, roll: InSix, name: str = "") -> None:
        if roll.is_open:
            self.rolls[key] = NeededRoll(kind, name, roll, {Sum(1)})

    def _deeds(self, rows: list[Applied], kind: str = "effect") -> list[Deed]:
        found = []
        for row in rows:
            for recipient in deeds.recipients(self.plan.scene, row):
                amount, key = deeds.amount_of(row, recipient), ""
                if amount.dice_needed or row.trigger.roll:
                    key = self._key(row, kind)
                    self._check(f"chance_{key}", "check", roll_of(row), row.name)
                    self._need(key, kind, amount, row.name)
                found.append(Deed(row, recipient, key))
        return found

    def _key(self, row: Applied, kind: str) -> str:
        if (row.name, row.trigger) not in self._ranks:
            self._ranks.append((row.name, row.trigger))
        return f"{kind}{self._ranks.index((row.name, row.trigger))}"
