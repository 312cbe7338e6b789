"""Trainers whom a parcel names for a trade. The Pokémon that went to them must be somewhere.

A giver who types in the other trainer's name makes a stand-in for them. A device that has the real
one notes that the two are the same, and that travels back.
"""

from collections.abc import Mapping

from calculators.base import typed
from calculators.play.model import Trainer
from calculators.saves import ledger
from calculators.saves.choices import Choices, Dilemma
from calculators.saves.fields import GONE, OWNER, POKEMON, SAME_AS, TRAINER, Values, id_of, kind_of
from calculators.saves.history import History
from calculators.saves.ledger import Ledger
from calculators.saves.parcels import Parcel
from calculators.saves.versions import Cell, Version

UNKNOWN = "Dresseur inconnu"


def _team(known: Ledger, trainer: str) -> list[str]:
    return [key for key in known.with_team(trainer)[1:] if known.is_alive(key)]


def is_blank(known: Ledger, trainer: str) -> bool:
    """Whether it has nothing of its own but a name, and being a PNJ."""
    values = ledger.values(trainer, known.entries[trainer])
    if ledger.differing(trainer, {name: values[name] for name in ("name", "is_npc")}, values):
        return False
    return all(ledger.past_owners(known.entries[key]) for key in _team(known, trainer))


def is_stranger(history: History, trainer: Trainer) -> bool:
    """Whether this device has only their name, and the Pokémon that were traded to them."""
    # These settle most cases, and spare unpacking the ledger.
    if trainer.money or trainer.bag or trainer.is_npc or not history.ledger:
        return False
    known, key = history.stamped()[1], TRAINER + trainer.id
    return trainer.id != history.game.own and is_blank(known, key) and bool(_team(known, key))


class Strangers:
    def __init__(
        self,
        merged: Ledger,
        parcel: Parcel,
        before: Mapping[str, Values],
        own: str | None,
        now: Version,
    ) -> None:
        self._ledger, self._parcel, self._before = merged, parcel, before
        self._own, self._now = own, now

    def _team(self, trainer: str) -> list[str]:
        return _team(self._ledger, trainer)

    def _may_stand_in(self, trainer: str) -> bool:
        return is_blank(self._ledger, trainer) and id_of(trainer) != self._own

    def _absent_owners(self) -> list[str]:
        cards = (k for k in self._parcel.ledger.entries if kind_of(k) == POKEMON)
        owners = (ledger.owner(self._ledger.entries[k]) for k in cards if self._ledger.is_alive(k))
        return [key for key in dict.fromkeys(owners) if key not in self._before]

    def follow_stand_ins(self) -> None:
        """Hand their Pokémon to the real trainers. One that proves to be somebody stays."""
        for key, entry in list(self._ledger.entries.items()):
            if real := ledger.real_trainer(entry):
                if self._is_somebody(real) and self._may_stand_in(key):
                    self._hand_over(key, real)
                elif not self._is_done_with(key, real):
                    self._ledger.write(key, SAME_AS, "", self._now)

    def _is_done_with(self, stand_in: str, real: str) -> bool:
        """It has handed everything over to a trainer who has since been deleted here."""
        is_deleted = ledger.is_gone(self._ledger.entries.get(real, {}))
        return is_deleted and self._may_stand_in(stand_in) and not self._team(stand_in)

    def _hand_over(self, stand_in: str, real: str) -> None:
        for key in self._team(stand_in):
            self._ledger.write(key, OWNER, id_of(real), self._now)
            self._ledger.write(key, f"past_owners:{id_of(stand_in)}", [id_of(stand_in)], self._now)

    def _is_somebody(self, trainer: str) -> bool:
        entry = self._ledger.entries.get(trainer, {})
        return ledger.is_whole(trainer, entry) and not ledger.real_trainer(entry)

    def _who_may_be(self, name: str, trainers: list[str]) -> list[str]:
        """The giver typed it from hearsay, and may have meant whoever holds this device."""
        for spelling in (str.casefold, typed.key):
            if found := [
                k for k in trainers if spelling(self._before[k]["name"]) == spelling(name)
            ]:
                return found
        start = f"{typed.fold(name)} "
        if found := [k for k in trainers if typed.fold(self._before[k]["name"]).startswith(start)]:
            return found
        if self._parcel.scope != "pokemon":
            return []
        cards = (key for key in self._parcel.ledger.entries if kind_of(key) == POKEMON)
        givers = [TRAINER + self._before[key][OWNER] for key in cards if key in self._before]
        return [key for key in self._holders(trainers) if key not in givers]

    def _holders(self, trainers: list[str]) -> list[str]:
        """Whose device this may be, where its player has not said."""
        players = [key for key in trainers if not self._before[key]["is_npc"]]
        own = [key for key in players if id_of(key) == self._own]
        return own or [key for key in players if not is_blank(self._ledger, key)] or players

    def _is_settled_otherwise(self, stand_in: str, real: str) -> bool:
        """By the GM, who knows which of the two is somebody."""
        is_from_the_gm = self._own is not None or self._parcel.scope == "table"
        sent = self._parcel.ledger.entries.get(real, {})
        return is_from_the_gm and ledger.real_trainer(sent) == stand_in

    def offer_namesakes(self, choices: Choices) -> None:
        """For each trainer who arrives, if one of that name is here. Either may be the stand-in."""
        trainers = [k for k in self._before if kind_of(k) == TRAINER and self._ledger.is_alive(k)]
        subjects = (TRAINER + id for id in self._parcel.subjects)
        arrivals = [k for k in subjects if k not in self._before and self._ledger.is_alive(k)]
        for key in dict.fromkeys([*self._absent_owners(), *arrivals]):
            name = self._parcel.name_of(key)
            namesakes = self._who_may_be(name, trainers)
            if not name or len(namesakes) != 1 or not self._ledger.is_alive(namesakes[0]):
                continue
            stand_in, real = key, namesakes[0]
            if key in arrivals and not (self._team(key) and self._may_stand_in(key)):
                stand_in, real = real, stand_in
            is_alike = typed.key(self._before[namesakes[0]]["name"]) == typed.key(name)
            offer = Dilemma(
                "namesake" if is_alike else "misnamed", stand_in, "name", None, id_of(real)
            )
            if (
                self._team(stand_in)
                and not self._is_settled_otherwise(stand_in, real)
                and self._may_stand_in(stand_in)
                and choices.takes_theirs(offer)
            ):
                self._ledger.write(stand_in, SAME_AS, id_of(real), self._now)
                self._hand_over(stand_in, real)

    def bring_in_owners(self, known: Mapping[str, object]) -> None:
        """For a Pokémon that was here, or that is not `known` yet and comes by a trade."""
        entries = self._ledger.entries
        for trainer in self._absent_owners():
            is_needed = any(
                key in self._before or (key not in known and ledger.past_owners(entries[key]))
                for key in self._team(trainer)
            )
            if not is_needed or ledger.is_gone(self._parcel.ledger.entries.get(trainer, {})):
                continue
            # A link of format 2 did not name that trainer.
            entries[trainer] = {"name": Cell(UNKNOWN, {})} | entries.get(trainer, {})
            if ledger.is_gone(entries[trainer]):
                self._ledger.write(trainer, GONE, False, self._now)

    def forget_the_idle(self, known: Mapping[str, object]) -> None:
        """Those who are only named, for a Pokémon that is not theirs after all."""
        reals = {ledger.real_trainer(entry) for entry in self._ledger.entries.values()}
        for key in self._parcel.ledger.entries:
            is_new = self._parcel.only_names(key) and key not in known and key not in reals
            if is_new and self._ledger.is_alive(key) and not self._team(key):
                del self._ledger.entries[key]
