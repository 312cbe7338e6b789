"""The GM's device, which holds the game: who sits at its table, and what it tells each."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import takewhile
from random import Random
from typing import Literal

from calculators.base import codec, limits, typed
from calculators.base.codec import OPTIONAL
from calculators.base.errors import RefusedError
from calculators.base.french import NO_BREAK
from calculators.live import acts, messages, offers, rights, syncing
from calculators.live.messages import Act, Hello, Invitation, Part, Receipt, Sight, Word
from calculators.live.syncing import Exchange, Holdings
from calculators.play import captures, public
from calculators.play.commands import Envelope
from calculators.play.model import Game
from calculators.play.scene import FixedCast
from calculators.saves import parcels
from calculators.saves.fields import TRAINER, id_of
from calculators.saves.history import History

_PARTS: tuple[Part, ...] = ("team", "pages", "rules")


@dataclass
class Seat:
    name: str
    status: Literal["waiting", "player", "spectator", "removed"] = "waiting"
    trainer: str = ""
    """For a player, none until they have made theirs. While waiting, the one that they bring."""
    trainer_name: str = ""
    """As the phone gives it."""
    is_awaited: bool = False
    """Its trainer is to come from the phone, even if this game has deleted them."""
    team: str = ""
    """The digest of the phone's."""
    exchange: Exchange = field(default_factory=Exchange)
    is_taking_back: bool = False
    """Its dispute is about a Pokémon that it had traded away."""
    parted: list[str] = field(default_factory=list)
    """The keys of the Pokémon that it has had."""
    is_set_aside: bool = False
    """The GM has undone its last changes, perhaps only to reach a step of their own."""
    receipt: Receipt = field(default_factory=Receipt)
    wild_again: list[str] = field(default_factory=list, metadata=OPTIONAL)
    """The keys of the Pokémon whose capture was undone, as they were last noted."""
    to_forget: list[str] = field(default_factory=list, metadata=OPTIONAL)
    """Those that its phone has yet to say it has forgotten. No team travels until it has."""

    @property
    def is_accepted(self) -> bool:
        return self.status in ("player", "spectator")

    @property
    def played(self) -> str:
        return self.trainer if self.status == "player" else ""

    def note_undone_captures(self, held: Holdings, forgotten: Collection[str] = ()) -> None:
        """Its phone may be away until that fight is gone, or until another has caught them."""
        wild_again = syncing.freed(held)
        due = [key for key in self.to_forget if key not in forgotten]
        due += [key for key in wild_again if key not in (*self.wild_again, *due)]
        # As after a redo: what was done to it on the phone then still counts.
        own = {card.id for card in held.history.game.owned_by(self.played)} if due else ()
        self.wild_again, self.to_forget = wild_again, [key for key in due if id_of(key) not in own]


@dataclass
class HostTable:
    """`live.js` reads the first three fields."""

    invitation: Invitation
    role: Literal["host"] = "host"
    is_open: bool = True
    seats: dict[str, Seat] = field(default_factory=dict)
    """By each phone's public key."""
    too_large: list[Part] = field(default_factory=list)

    def name_of(self, seat: Seat) -> str:
        """Phones that gave one name are numbered from the second on, in the order they came."""
        earlier = takewhile(lambda each: each is not seat, self.seats.values())
        number = 1 + sum(typed.key(each.name) == typed.key(seat.name) for each in earlier)
        return f"{seat.name} nº{NO_BREAK}{number}" if number > 1 else seat.name

    def absent(self, present: Collection[str]) -> list[Seat]:
        """Those of the trainers whom no connected phone plays."""
        reached = {seat.played for key, seat in self.seats.items() if key in present}
        return [seat for seat in self.seats.values() if seat.played and seat.played not in reached]


def is_fighting(game: Game) -> bool:
    return game.fight is not None and game.fight.round > 0 and not game.fight.over


def _undone_senders(history: History, table: HostTable) -> set[str]:
    """The names of the phones whose parcel the GM has undone.

    One that the GM took by hand, as to settle a dispute, names nobody and may be anyone's.
    """
    found = set[str]()
    for step in (each for each in history.redo if each.ledger):
        names = set(map(table.name_of, table.seats.values()))
        found |= {name for name in names if step.events == syncing.came_from(name)} or names
    return found


class _Sights:
    """Those of the last game that was asked about."""

    game: Game | None = None
    known: dict[str, Sight]


def sight(game: Game, trainer: str) -> Sight:
    if game is not _Sights.game:
        _Sights.game, _Sights.known = game, {}
    if trainer not in _Sights.known:
        _Sights.known[trainer] = _sight(game, trainer)
    return _Sights.known[trainer]


def _sight(game: Game, trainer: str) -> Sight:
    scene = FixedCast(game)
    if not trainer:
        is_setting_up = game.fight is not None and not (game.fight.round or game.fight.over)
        return Sight(public.view(scene), is_setting_up)
    actor, common = offers.actor(scene, trainer), sight(game, "")
    return replace(
        common,
        table=common.table and public.as_seen_by(common.table, scene, trainer),
        actor=actor.name if actor else "",
        offers=offers.open_to(scene, trainer),
    )


class HostLoop:
    """For one batch of messages. It changes its table in place, and leaves a new history."""

    def __init__(self, table: HostTable, history: History, chance: Random) -> None:
        self.table, self.history, self._chance = table, history, chance
        self._asked: dict[str, list[Part]] = {}

    def _holdings(self, may_stamp: bool = False) -> Holdings:
        """A fight changes the teams at each blow, so they wait for its end."""
        held = syncing.holdings(self.history, may_stamp or not is_fighting(self.history.game))
        self.history = held.history
        return held

    def hear(self, phone: str, text: str) -> None:
        hello = messages.unpacked(Hello, text)
        seat = hello and self.table.is_open and self._seat(phone, hello)
        if not (hello and seat and seat.is_accepted):
            return
        self._asked[phone] = hello.wanted
        if seat.status == "player":
            seat.note_undone_captures(self._holdings(), hello.forgotten)
            self._follow_team(seat, hello)
        if hello.act and hello.act.number > seat.receipt.number:
            seat.receipt = self._receipt(seat, hello.act)

    def _seat(self, phone: str, hello: Hello) -> Seat | None:
        seats = self.table.seats
        if phone not in seats:
            waiting = sum(each.status == "waiting" for each in seats.values())
            if waiting >= limits.PHONES or len(seats) >= limits.DEVICES:
                return None
            seats[phone] = Seat(hello.name)
        seat = seats[phone]
        if seat.status == "waiting":
            seat.trainer, seat.trainer_name = hello.trainer, hello.trainer_name
        return seat

    def _is_unheard_of(self, trainer: str) -> bool:
        is_taken = any(each.played == trainer for each in self.table.seats.values())
        return not is_taken and TRAINER + trainer not in self._holdings(True).ledger.entries

    def _follow_team(self, seat: Seat, hello: Hello) -> None:
        if not seat.trainer and hello.trainer and self._is_unheard_of(hello.trainer):
            seat.trainer = hello.trainer
        seat.team = hello.team if hello.trainer == seat.trainer else ""
        if hello.parcel and self._wants_team(seat):
            dispute, seat.is_awaited = self._take_team(seat, hello.parcel), False
            seat.exchange = Exchange(
                seat.team, self._holdings().digest("team", seat.trainer), dispute
            )

    def _take_team(self, seat: Seat, text: str) -> str:
        """Gives what the GM must look at, if anything."""
        held, trainer = self._holdings(True), seat.trainer
        try:
            parcel = parcels.read(text)
            allowed = rights.within_rights(parcel, held, trainer, seat.parted)
        except (RefusedError, *codec.DAMAGE):
            return ""
        returns, seat.is_taking_back = rights.taken_back(parcel, held, trainer), False
        revived = TRAINER + trainer if seat.is_awaited else ""
        try:
            self.history = syncing.taken(self.history, allowed, revived, self.table.name_of(seat))
        except RefusedError:
            return parcels.write(allowed)
        except codec.DAMAGE:
            return ""
        seat.parted = rights.no_longer_theirs(parcel, self._holdings(True), trainer, seat.parted)
        seat.is_taking_back = bool(returns)
        return parcels.write(rights.with_returns(allowed, parcel, returns)) if returns else ""

    def _is_a_player(self, trainer: str) -> bool:
        known = self.history.game.trainers.get(trainer)
        return bool(trainer) and not (known and known.is_npc)

    def _wants_team(self, seat: Seat) -> bool:
        if not self._is_a_player(seat.played):
            return False
        own = self._holdings().digest("team", seat.played)
        seat.exchange.follow(seat.team, own)
        # A visit to the Centre or a release would otherwise land in the middle of the fight.
        must_wait = bool(seat.to_forget) or (bool(own) and is_fighting(self.history.game))
        is_wanted = not must_wait and seat.exchange.wants(seat.team, own)
        # Taking it again at once would keep the GM from undoing any further. So would taking
        # another phone's, which may hold the other half of a trade.
        undone = _undone_senders(self.history, self.table)
        seat.is_set_aside = is_wanted and self.table.name_of(seat) in undone
        return is_wanted and not undone

    def _receipt(self, seat: Seat, act: Act) -> Receipt:
        game = self.history.game
        seen = sight(game, seat.played)
        try:
            # Any change that the player could not see leaves their choice as good as it was.
            if act.seen != seen.digest:
                raise RefusedError("stale")
            commands = acts.commands(FixedCast(game), seat.played, seen.offers, act, self._chance)
            envelope = Envelope(act.id, seat.played, self.history.revision, commands)
            self.history = self.history.taking(envelope)
        except RefusedError as refusal:
            # Its save was stored, and its receipt was not.
            if act.id not in self.history.envelopes:
                return Receipt(act.number, refusal.reason, dict(refusal.facts))
        return Receipt(act.number)

    def _written(self, held: Holdings, part: Part, trainer: str) -> str:
        parcel = held.parcel(part, trainer)
        text = parcels.write(syncing.for_its_player(parcel)) if parcel else ""
        fits = len(text) <= limits.LIVE_PARCEL
        others = [each for each in self.table.too_large if each != part]
        self.table.too_large = others if fits else sorted([*others, part])
        return text if fits else ""

    def word(self, phone: str) -> Word:
        seat = self.table.seats[phone]
        if not self.table.is_open:
            return Word(is_open=False, receipt=seat.receipt)
        trainer = seat.played if self._is_a_player(seat.played) else ""
        is_new = trainer in self.history.game.trainers and not self._holdings().digest(
            "team", trainer
        )
        held = self._holdings(is_new)
        parts = _PARTS if seat.status == "player" else ()
        if trainer:
            seat.note_undone_captures(held)
        wants_team = self._wants_team(seat)
        # Theirs first: once they have heard of a trade, what they did before it could not be told.
        is_team_held = wants_team or seat.to_forget
        ready = (part for part in parts if not (part == "team" and is_team_held))
        asked = (part for part in ready if part in self._asked.get(phone, ()))
        written = ((part, self._written(held, part, trainer)) for part in asked)
        party = captures.party(self.history.game)
        return Word(
            self.history.game.name,
            is_spectator=seat.status == "spectator",
            trainer=trainer,
            sight=sight(self.history.game, trainer),
            receipt=seat.receipt,
            digests={part: held.digest(part, trainer) for part in parts},
            wants_team=wants_team,
            is_disputed=bool(seat.exchange.dispute),
            has_lost_trainer=TRAINER + seat.played in held.ledger.entries
            and all(each.id != seat.played for each in party),
            freed=seat.to_forget,
            others={e.id: e.name for e in party if trainer and e.id != trainer},
            # One at a time: the phone then asks for the next.
            parcels=next(({part: text} for part, text in written if text), {}),
        )

    def words(self, to_everyone: bool) -> list[tuple[str, str, bool]]:
        """For each phone: its key, its message, and whether that answers one of its own."""
        accepted = (key for key, seat in self.table.seats.items() if seat.is_accepted)
        concerned = [key for key in accepted if to_everyone or key in self._asked]
        return [(key, messages.packed(self.word(key)), key in self._asked) for key in concerned]
