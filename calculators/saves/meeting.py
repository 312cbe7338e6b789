"""A device's ledger and a parcel's, side by side: what each pass of a merge works on."""

from dataclasses import dataclass

from calculators.base import typed
from calculators.play.model import Game
from calculators.saves import fields, ledger, versions, wounds
from calculators.saves.choices import Choices
from calculators.saves.fields import GONE, OWNER, POKEMON, TRAINER, Values, kind_of
from calculators.saves.ledger import Ledger
from calculators.saves.parcels import Parcel
from calculators.saves.reconciling import Reconciliation
from calculators.saves.versions import Cell, Entry, Version

UNSEEN = (
    "rank",
    "past_owners",
    *wounds.COUNTS,
    *fields.TREATMENTS,
    fields.LEFT_BY_CARE,
)
"""Fields that are merged, and never shown."""


@dataclass(frozen=True)
class Meeting:
    game: Game
    before: dict[str, Values]
    """That game, as flat records."""
    earlier: dict[str, Entry]
    """This device's ledger, as it was."""
    merged: Ledger
    """The same, which each pass changes in place."""
    parcel: Parcel
    is_from_a_player: bool
    """The parcel is the backup of a player, who is not this device's."""
    choices: Choices
    now: Version

    @property
    def theirs(self) -> Ledger:
        return self.parcel.ledger

    def name_of(self, key: str) -> str:
        cell = self.merged.entries.get(key, {}).get("name")
        return str(cell.value) if cell else self.parcel.name_of(key)

    def _went_to_namesakes(self, mine: Entry, theirs: Entry) -> bool:
        """Whether each side has traded it to a trainer of its own, and those have one name."""
        if OWNER not in mine or OWNER not in theirs or ledger.owner(theirs) in self.before:
            return False
        names = self.name_of(ledger.owner(mine)), self.parcel.name_of(ledger.owner(theirs))
        is_clash = versions.verdict(mine[OWNER], theirs[OWNER], {}) == "both"
        return is_clash and typed.key(names[0]) == typed.key(names[1])

    def _is_this_tables(self, key: str) -> bool:
        """What another GM's scenes have no say in: an item, or a Pokémon that is now a player's."""
        if self.parcel.scope != "kit" or key not in self.before:
            return False
        if kind_of(key) == POKEMON:
            return not self.before[TRAINER + self.before[key][OWNER]]["is_npc"]
        return kind_of(key) == fields.ITEM

    def is_only_tidied(self, key: str) -> bool:
        """Whether its deletion would be a player's, of something that is not theirs to delete."""
        return self.is_from_a_player and kind_of(key) in (TRAINER, fields.PAGE, fields.RULE)

    def _is_tidied_again(self, key: str, mine: Entry, theirs: Entry) -> bool:
        """After this device chose to keep it."""
        if not (self.is_only_tidied(key) and GONE in mine and ledger.is_gone(theirs)):
            return False
        return versions.verdict(mine[GONE], theirs[GONE], self.merged.forks) == "both"

    def reconcile(self, key: str) -> None:
        mine, theirs = self.earlier.get(key, {}), self.theirs.entries[key]
        if self._is_this_tables(key):
            return
        # Nobody is asked about what is gone here, and stays so.
        is_shown = key in self.before or (GONE in theirs and not ledger.is_gone(theirs))
        choices = self.choices if is_shown else None
        if self._went_to_namesakes(mine, theirs):
            # Theirs is taken, and the two trainers are then offered as one.
            mine = mine | {OWNER: Cell(theirs[OWNER].value, mine[OWNER].version)}
        if self._is_tidied_again(key, mine, theirs):
            # It is then weighed as any deletion of theirs.
            mine = mine | {GONE: Cell(True, mine[GONE].version)}
        forks = self.merged.forks
        self.merged.entries[key] = Reconciliation(
            key, mine, theirs, choices, self.now, forks
        ).merged
