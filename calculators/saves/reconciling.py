"""One record as two devices have it, made into one."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.base import codec
from calculators.play.model import Milestone, Pokemon
from calculators.play.team import adoption
from calculators.saves import fields, ledger, shared_wounds, versions, wounds
from calculators.saves.choices import Choices, Dilemma
from calculators.saves.fields import GONE, OWNER, POKEMON, kind_of
from calculators.saves.versions import Cell, Entry, Verdict, Version

# These follow from other deeds, as a price does from the last purchase: two values are no dispute.
_INCIDENTAL = (
    "rank",
    "megas_today",
    "price",
    "amount",
    *fields.TREATMENTS,
    fields.LEFT_BY_CARE,
)
_OF_THE_SPECIES = ("types", "hp", "damage", "speed", "level", "talent", "forms")


def _both_chronicles(own: object, other: object) -> object:
    """Each milestone as often as the side that has it most, and told if either has told it."""
    kept, matched = codec.decode(list[Milestone], own), set[int]()
    facts = [replace(each, is_told=False) for each in kept]
    for each in codec.decode(list[Milestone], other):
        fact = replace(each, is_told=False)
        same = (at for at, known in enumerate(facts) if known == fact and at not in matched)
        at = next(same, len(kept))
        if at == len(kept) or each.is_told:
            kept[at : at + 1] = [each]
        matched.add(at)
    return codec.encode(kept)


def _with_both_notes(own: object, other: object) -> object:
    """A scene's wild Pokémon, if all that differs is notes that one side lacks. Or else None."""
    mine, theirs = (codec.decode(list[Pokemon], each) for each in (own, other))
    for here, there in zip(mine, theirs, strict=False):
        here.notes, there.notes = here.notes or there.notes, there.notes or here.notes
        here.gm_notes = here.gm_notes or there.gm_notes
        there.gm_notes = there.gm_notes or here.gm_notes
    return codec.encode(mine) if mine == theirs else None


class Reconciliation:
    def __init__(
        self,
        key: str,
        mine: Entry,
        theirs: Entry,
        choices: Choices | None,
        now: Version,
        forks: Mapping[str, int],
    ) -> None:
        """With no `choices`, as for a record that is gone here, a clash is left for later."""
        theirs = {name: cell for name, cell in theirs.items() if name not in wounds.COUNTS}
        self._key, self._mine, self._theirs = key, mine, theirs
        self._choices, self._now = choices, now
        self._verdicts: dict[str, Verdict] = {
            name: versions.verdict(mine[name], cell, forks) if name in mine else "newer"
            for name, cell in theirs.items()
        }
        self._asked: set[str] = set()
        self.merged = mine | {name: self._latest(name) for name in theirs}
        if kind_of(key) == POKEMON:
            self._settle_friendship()
            self._settle_owner()
            self._settle_species()
        for name in filter(self._clashes, theirs):
            self._settle(name)
        if kind_of(key) == POKEMON and "wounds" not in self._asked:
            self._settle_wounds()

    def _latest(self, name: str) -> Cell:
        own, other = self._mine.get(name), self._theirs[name]
        if own is None:
            return other
        if wounds.is_greatest_kept(name):
            return Cell(max(own.value, other.value), {})
        value = other.value if self._verdicts[name] == "newer" else own.value
        return Cell(value, versions.joined(own.version, other.version))

    def _clashes(self, name: str) -> bool:
        if wounds.is_greatest_kept(name):
            return False
        return self._verdicts[name] == "both" and self._mine[name].value != self._theirs[name].value

    def _decide(self, name: str, value: object) -> None:
        version = versions.following(self._now, self._mine.get(name), self._theirs.get(name))
        self.merged[name], self._verdicts[name] = Cell(value, version), "newer"

    def _settle(self, name: str) -> None:
        own, other = self._mine[name].value, self._theirs[name].value
        is_member = ":" in name and fields.group(name) in fields.SETS
        if is_member:
            # Any will do, if every device picks the same. Something wins over nothing.
            picked = max(own, other, key=lambda value: (bool(value), repr(value)))
            self.merged[name] = Cell(picked, self.merged[name].version)
        elif self._key == fields.CAMPAIGN and name == "evening":
            self._decide(name, max(own, other))
        elif name == "chronicle":
            self._decide(name, _both_chronicles(own, other))
        elif name == "wild" and (annotated := _with_both_notes(own, other)):
            self._decide(name, annotated)
        elif name == GONE and kind_of(self._key) == fields.ITEM:
            # Only an undo removes what is noted of an item, which is no wish to be rid of it.
            self._decide(name, False)
        elif ledger.field_of(name) in _INCIDENTAL or ledger.is_correction(name):
            self.merged[name] = Cell(max(own, other), self.merged[name].version)
        elif self._choices is None:
            self.merged[name] = self._mine[name]
        else:
            self._asked.add(ledger.field_of(name))
            self._decide(name, other if self._takes_theirs(name, self._choices) else own)

    def _is_unnamed(self, entry: Entry) -> bool:
        return {"name", "species"} <= entry.keys() and entry["name"].value == entry["species"].value

    def _takes_theirs(self, name: str, choices: Choices) -> bool:
        if name == "name":
            # An evolution renames a Pokémon that has no nickname.
            here, there = self._is_unnamed(self._mine), self._is_unnamed(self._theirs)
            if here != there and self._has_changed("species", "older" if here else "newer"):
                return here
        field = ledger.field_of(name)
        sides = (
            ledger.shown(self.merged | {name: e[name]}, field) for e in (self._mine, self._theirs)
        )
        return choices.takes_theirs(Dilemma("both", self._key, field, *sides))

    def _has_changed(self, name: str, verdict: Verdict) -> bool:
        """Whether one side alone has: theirs for `newer`, and this one for `older`."""
        if name not in self._mine or self._verdicts.get(name) != verdict:
            return False
        return bool(self._mine[name].value != self._theirs[name].value)

    def _settle_species(self) -> None:
        """One answer holds for all that comes with a species, even what one side alone changed."""
        if self._choices is None or "species" not in self._theirs or not self._clashes("species"):
            return
        chosen = self._theirs if self._takes_theirs("species", self._choices) else self._mine
        names = ["species", *_OF_THE_SPECIES]
        if self._is_unnamed(self._mine) and self._is_unnamed(self._theirs):
            names.append("name")
        self._follow(chosen, names)

    def _settle_owner(self) -> None:
        """Likewise for all that a trade changes."""
        if self._choices and OWNER in self._theirs and self._clashes(OWNER):
            chosen = self._theirs if self._takes_theirs(OWNER, self._choices) else self._mine
            self._follow(chosen, [OWNER, "friendship", "rank", "in_box"])

    def _follow(self, chosen: Entry, names: list[str]) -> None:
        for name in names:
            if name in chosen:
                self._decide(name, chosen[name].value)
            elif name in self.merged and name not in fields.REQUIRED[POKEMON]:
                self._decide(name, fields.blank(self._key, name))

    def _settle_friendship(self) -> None:
        """A trade or an evolution on one side comes after what the other side rolled."""
        if self._verdicts.get("friendship") != "both":
            return
        own, other = self._mine["friendship"], self._theirs["friendship"]
        if own.version == other.version:
            return
        levels = []
        sides: tuple[tuple[Verdict, Cell], ...] = (("newer", own), ("older", other))
        for verdict, cell in sides:
            was_traded, has_evolved = (self._has_changed(n, verdict) for n in (OWNER, "species"))
            if was_traded or has_evolved:
                levels.append(adoption.friendship_after(cell.value, was_traded, has_evolved))
        if levels:
            self._decide("friendship", min(levels))

    def _settle_wounds(self) -> None:
        if "wounds" not in self._mine or "wounds" not in self._theirs:
            return

        def ask(here: int, there: int) -> bool:
            dilemma = Dilemma("both", self._key, "wounds", here, there)
            return self._choices is not None and self._choices.takes_theirs(dilemma)

        self.merged = shared_wounds.settled(self._mine, self._theirs, self.merged, self._now, ask)
        self._offer_late_treatment()

    def _offer_late_treatment(self) -> None:
        late = shared_wounds.late_treatment(self._mine, self._theirs, self.merged)
        if late is None or self._choices is None:
            return
        outcomes = wounds.total(self.merged), wounds.total(late.entry)
        if not self._choices.takes_theirs(Dilemma("treated", self._key, "wounds", *outcomes)):
            return
        self.merged = late.entry
        for name, cell in late.entry.items():
            if late.cured_by and fields.group(name) == "statuses" and cell.value:
                self._decide(name, late.cured_by[name].value if name in late.cured_by else [])
