"""A phone at a live table: what it last heard, and what it has to say."""

from dataclasses import dataclass, field, replace
from typing import Literal

from calculators.base import codec
from calculators.base.errors import RefusedError
from calculators.live import messages, news, offers, syncing
from calculators.live.messages import Act, Hello, Invitation, Part, Receipt, Word
from calculators.live.news import Tiding
from calculators.live.syncing import Exchange
from calculators.play import captures, events
from calculators.play.commands import Command
from calculators.play.model import Game
from calculators.play.team import cards
from calculators.saves import parcels
from calculators.saves.fields import TRAINER
from calculators.saves.history import History


@dataclass
class GuestTable:
    """`live.js` reads the first three fields."""

    invitation: Invitation
    role: Literal["guest"] = "guest"
    is_open: bool = True
    name: str = ""
    brought: str = ""
    """The trainer that it came with."""
    word: Word | None = None
    """The last one, without its parcels. None until the GM has accepted this phone."""
    act: Act | None = None
    """It is sent again and again, until it has a receipt."""
    receipt: Receipt | None = None
    """That of the last act, for as long as the fight shows what came of it."""
    exchanges: dict[Part, Exchange] = field(default_factory=dict)
    played: list[str] = field(default_factory=list)
    """The trainers that the GM has given it so far."""
    tidings: list[Tiding] = field(default_factory=list)
    """Until the player has read them."""

    @property
    def disputes(self) -> list[Part]:
        """One about the team is first put to the GM."""
        is_with_gm = self.word is None or self.word.wants_team or self.word.is_disputed
        found = (part for part, each in self.exchanges.items() if each.dispute)
        return [part for part in found if not (part == "team" and is_with_gm)]

    @property
    def is_fighting(self) -> bool:
        seen = self.word.sight.table if self.word and self.is_open else None
        return seen is not None and not seen.is_over

    @property
    def is_called(self) -> bool:
        offered = self.word.sight.offers if self.word and self.is_open and not self.act else []
        return any(each.kind in offers.CALLS for each in offered)


def own_trainer(game: Game) -> str:
    """The one that this device is known to play, if any."""
    if game.own in game.trainers:
        return game.own or ""
    party = captures.party(game)
    return party[0].id if len(party) == 1 else ""


def _is_sound(word: Word) -> bool:
    """Whether its log can be worded. A hidden figure is None, and passes for any."""
    log = word.sight.table.log if word.sight.table else []
    try:
        for line in log:
            events.check([{k: 0 if v is None else v for k, v in each.items()} for each in line])
    except codec.DAMAGE:
        return False
    return True


class GuestLoop:
    """For one batch of messages. It changes its table in place, and leaves a new history."""

    def __init__(self, table: GuestTable, history: History) -> None:
        self.table, self.history = table, history

    def _holdings(self) -> syncing.Holdings:
        held = syncing.holdings(self.history)
        self.history = held.history
        return held

    @property
    def _trainer(self) -> str:
        table, game = self.table, self.history.game
        if table.word and table.word.trainer:
            return table.word.trainer
        if table.played:
            # The GM now expects another, made on this phone.
            made = (e.id for e in captures.party(game) if e.id not in table.played)
            return next((id for id in reversed(list(made)) if game.owned_by(id)), "")
        return table.brought if table.brought in game.trainers else own_trainer(game)

    def hear(self, text: str) -> None:
        table, word = self.table, messages.unpacked(Word, text)
        if word is None or not _is_sound(word):
            return
        if table.act and word.receipt.number >= table.act.number:
            table.act, table.receipt = None, word.receipt
        elif table.word and word.sight != table.word.sight:
            table.receipt = None
        table.is_open = word.is_open
        if word.is_open:
            table.word = replace(word, parcels={})
        before = self.history.game
        self._go_on(syncing.forgetting(self.history, word.freed))
        for part, parcel in word.parcels.items():
            if part in self._wanted():
                self._take(part, parcel, word)
        if self.history.game is not before:
            tidings = news.between(before, self.history.game, self._trainer)
            table.tidings = news.added(table.tidings, tidings)
        if word.trainer and word.trainer not in table.played:
            table.played.append(word.trainer)
        game = self.history.game
        if word.trainer in game.trainers and game.own != word.trainer:
            self._go_on(self.history.after(Command.of(cards.claim_trainer, word.trainer)))

    def _go_on(self, history: History) -> None:
        """What comes from the table is not a player's to undo, so their past stops there."""
        has_changed = history.snapshot is not self.history.snapshot
        self.history = replace(history, undo=[], redo=[]) if has_changed else history

    def _take(self, part: Part, text: str, word: Word) -> None:
        dispute = ""
        try:
            self._go_on(syncing.taken(self.history, parcels.read(text), TRAINER + self._trainer))
        except RefusedError:
            dispute = text
        own = self._holdings().digest(part, self._trainer)
        self.table.exchanges[part] = Exchange(word.digests[part], own, dispute)

    def _wanted(self) -> list[Part]:
        digests = self.table.word.digests if self.table.word and self.table.is_open else {}
        wanted = []
        for part, theirs in digests.items():
            own = self._holdings().digest(part, self._trainer)
            exchange = self.table.exchanges.get(part, Exchange())
            exchange.follow(theirs, own)
            if exchange.wants(theirs, own):
                wanted.append(part)
        return wanted

    def hello(self) -> str:
        table, trainer = self.table, self._trainer
        known = self.history.game.trainers.get(trainer)
        hello = Hello(table.name, trainer, known.name if known else "", act=table.act)
        if table.word and table.is_open and not table.word.is_spectator:
            held = self._holdings()
            team = held.parcel("team", trainer) if table.word.wants_team else None
            hello = replace(
                hello,
                team=held.digest("team", trainer),
                wanted=self._wanted(),
                forgotten=table.word.freed,
                parcel=parcels.write(team) if team else "",
            )
        return messages.packed(hello)
