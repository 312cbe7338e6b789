"""One record as two devices have it, made into one."""

from collections.abc import Mapping

from calculators.play.team import adoption
from calculators.saves import fields, ledger, versions
from calculators.saves.choices import Choices, Dilemma
from calculators.saves.fields import OWNER, POKEMON
from calculators.saves.ledger import Entry
from calculators.saves.versions import Cell, Verdict, Version

# Nobody sets these on purpose, so two values for one of them are no disagreement.
_INCIDENTAL = ("rank", "megas_today", "price", "amount")
_OF_THE_SPECIES = ("types", "hp", "damage", "speed", "level", "talent", "forms")


class Reconciliation:
    def __init__(
        self,
        key: str,
        mine: Entry,
        theirs: Entry,
        choices: Choices,
        now: Version,
        forks: Mapping[str, int],
    ) -> None:
        self._key, self._mine, self._theirs = key, mine, theirs
        self._choices, self._now = choices, now
        self._verdicts: dict[str, Verdict] = {
            name: versions.verdict(mine[name], cell, forks) if name in mine else "newer"
            for name, cell in theirs.items()
        }
        self._answers: dict[str, bool] = {}
        self.merged = mine | {name: self._latest(name) for name in theirs}
        if key[0] == POKEMON:
            self._settle_friendship()
            self._settle_species()
        for name in filter(self._clashes, theirs):
            self._settle(name)
        if key[0] == POKEMON and not any(ledger.field_of(n) == "wounds" for n in self._answers):
            self._settle_wounds()

    def _latest(self, name: str) -> Cell:
        own, other = self._mine.get(name), self._theirs[name]
        if own is None:
            return other
        value = other.value if self._verdicts[name] == "newer" else own.value
        return Cell(value, versions.joined(own.version, other.version))

    def _clashes(self, name: str) -> bool:
        return self._verdicts[name] == "both" and self._mine[name].value != self._theirs[name].value

    def _decide(self, name: str, value: object) -> None:
        version = versions.following(self._now, self._mine.get(name), self._theirs.get(name))
        self.merged[name], self._verdicts[name] = Cell(value, version), "newer"

    def _settle(self, name: str) -> None:
        values = self._mine[name].value, self._theirs[name].value
        is_member = ":" in name and fields.group(name) in fields.SETS
        if is_member or name in _INCIDENTAL or ledger.is_correction(name):
            # Any will do, if every device picks the same. Something wins over nothing.
            picked = max(values, key=lambda value: (bool(value), repr(value)))
            self.merged[name] = Cell(picked, self.merged[name].version)
        else:
            self._answers[name] = self._takes_theirs(name)
            self._decide(name, values[self._answers[name]])

    def _is_unnamed(self, entry: Entry) -> bool:
        return {"name", "species"} <= entry.keys() and entry["name"].value == entry["species"].value

    def _takes_theirs(self, name: str) -> bool:
        if self._key[0] == POKEMON and name == "name":
            # An evolution renames a Pokémon that has no nickname.
            here, there = self._is_unnamed(self._mine), self._is_unnamed(self._theirs)
            if here != there and self._has_changed("species", "older" if here else "newer"):
                return here
        field = ledger.field_of(name)
        sides = (self._mine[name].value, self._theirs[name].value)
        if fields.is_counter(field):
            rest = ledger.total(self.merged, field) - sides[0]
            sides = fields.bounded(field, rest + sides[0]), fields.bounded(field, rest + sides[1])
        return self._choices.takes_theirs(Dilemma("both", self._key, field, *sides))

    def _has_changed(self, name: str, verdict: Verdict) -> bool:
        """Whether one side alone has: theirs for `newer`, and this one for `older`."""
        if name not in self._mine or self._verdicts.get(name) != verdict:
            return False
        return bool(self._mine[name].value != self._theirs[name].value)

    def _settle_species(self) -> None:
        """One answer holds for all that comes with a species, even what one side alone changed."""
        if "species" not in self._theirs or not self._clashes("species"):
            return
        chosen = self._theirs if self._takes_theirs("species") else self._mine
        names = ["species", *_OF_THE_SPECIES]
        if self._is_unnamed(self._mine) and self._is_unnamed(self._theirs):
            names.append("name")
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
        """Healing adds up with anything, but two sides that both hurt it may tell of one blow."""
        if "wounds" not in self._mine or "wounds" not in self._theirs:
            return
        here, there = ledger.total(self._mine, "wounds"), ledger.total(self._theirs, "wounds")
        wounds = ledger.total(self.merged, "wounds")
        start = here + there - wounds
        hurt = [
            entry for entry in (self._mine, self._theirs) if ledger.total(entry, "wounds") > start
        ]
        if len(hurt) == 2:
            choice = Dilemma("both", self._key, "wounds", here, there)
            takes_theirs = here != there and self._choices.takes_theirs(choice)
            wounds, hurt = (there, hurt[1:]) if takes_theirs else (here, hurt[:1])
        # A K.O. stands, whatever the other side has healed or evolved without knowing of it.
        most = [entry["hp"].value for entry in (self._mine, self._theirs) if "hp" in entry]
        for entry in hurt:
            if (
                "hp" in entry
                and start < min(most)
                and ledger.total(entry, "wounds") >= entry["hp"].value
            ):
                wounds = max(wounds, self.merged["hp"].value)
        self.merged = ledger.corrected(self.merged, "wounds", wounds)
