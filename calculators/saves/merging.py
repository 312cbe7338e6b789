"""What a parcel changes in a game, and the step that takes it in."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from calculators.base import codec
from calculators.base.errors import RefusedError
from calculators.play import model
from calculators.play.commands import Command
from calculators.play.model import Game
from calculators.play.team import adoption
from calculators.saves import (
    deletions,
    fields,
    fights,
    holders,
    ledger,
    older_values,
    packing,
    ranks,
)
from calculators.saves.choices import Choices
from calculators.saves.fields import (
    CAMPAIGN,
    OWNER,
    POKEMON,
    TABLES,
    TRAINER,
    Values,
    id_of,
    kind_of,
)
from calculators.saves.history import History, new_device
from calculators.saves.ledger import Differences
from calculators.saves.meeting import Meeting
from calculators.saves.parcels import Parcel
from calculators.saves.strangers import Strangers


@dataclass(frozen=True)
class Change:
    key: str
    field: str
    before: object
    after: object
    is_shared: bool
    """A counter that both sides have changed."""


def _settle(meeting: Meeting) -> Differences:
    """Each pass in its turn. What an undo must put back in the ledger."""
    merged, parcel = meeting.merged, meeting.parcel
    for key in meeting.theirs.entries:
        meeting.reconcile(key)
    strangers = Strangers(merged, parcel, meeting.before, meeting.game.own, meeting.now)
    strangers.follow_stand_ins()
    strangers.offer_namesakes(meeting.choices)
    strangers.bring_in_owners(meeting.earlier)
    deletions.weigh_theirs(meeting)
    ranks.place_arrivals(meeting)
    ranks.place_trades(meeting)
    # What is brought back from here on is an edit like any other, and so is undoing it.
    way_back = merged.way_back_to(meeting.earlier)
    deletions.offer_what_is_gone(meeting)
    if parcel.scope != "kit":
        older_values.offer(meeting)
    strangers.forget_the_idle(meeting.earlier)
    return way_back


class Merge:
    """`answers` says, by the id of a choice, whether to take their side."""

    def __init__(self, history: History, parcel: Parcel, answers: Mapping[str, bool]) -> None:
        self._history, merged = history.stamped()
        # A player's phone never ends an evening, so it would tell the GM of them all again.
        is_from_a_player = holders.is_another_players_backup(parcel, history.game, merged)
        self.parcel = parcel.less_its_campaign() if is_from_a_player else parcel
        self.before, self.choices = fields.of_game(history.game), Choices(answers)
        self.has_met_clone = merged.hear(parcel.ledger, self._history.device)
        if not self._history.device or self._history.device in merged.forks:
            self._history = replace(self._history, device=new_device())
        self.meeting = Meeting(
            game=history.game,
            before=self.before,
            earlier=dict(merged.entries),
            merged=merged,
            parcel=self.parcel,
            is_from_a_player=is_from_a_player,
            choices=self.choices,
            now=self._history.next_version,
        )
        self._way_back = _settle(self.meeting)
        self.after = {key: self._less_undone_trades(key, e) for key, e in self._outcome().items()}
        self._refuse_excess()
        self.takes_fight = self._weigh_fight()
        self._news = self._changed_records()

    def _less_undone_trades(self, key: str, after: Values) -> Values:
        """The ledger keeps a past owner for good. A game that has undone that trade must not."""
        before = self.before.get(key)
        if kind_of(key) != POKEMON or before is None or before[OWNER] != after[OWNER]:
            return after
        undone = {
            n for n in self.meeting.earlier[key] if fields.group(n) == "past_owners"
        } - before.keys()
        return {name: value for name, value in after.items() if name not in undone}

    def _outcome(self) -> dict[str, Values]:
        after = {CAMPAIGN: self.before[CAMPAIGN]}
        for key, entry in self.meeting.merged.entries.items():
            if self.meeting.merged.holds(key):
                values, known = ledger.values(key, entry), self.before.get(key)
                after[key] = known | ledger.differing(key, known, values) if known else values
        return after

    def _refuse_excess(self) -> None:
        counts = Counter(TABLES.get(kind_of(key)) for key in self.after)
        for table, most in model.MOST_RECORDS.items():
            if counts[table] > most:
                raise RefusedError(f"limit-{table}", most=most)
        with codec.refusing("damaged"):
            packing.refuse_excess(self.meeting.merged)

    def name_of(self, key: str) -> str:
        return self.meeting.name_of(key)

    def is_stand_in(self, key: str) -> bool:
        return bool(ledger.real_trainer(self.meeting.merged.entries.get(key, {})))

    @property
    def arrivals(self) -> list[str]:
        return [key for key in self.after if key not in self.before]

    @property
    def departures(self) -> list[str]:
        return [key for key in self.before if key not in self.after]

    def _is_shared(self, key: str, name: str) -> bool:
        if name != "wounds" and not fields.is_counter(name):
            return False
        merged, theirs = (
            each.entries.get(key, {}) for each in (self.meeting.merged, self.meeting.theirs)
        )
        return ledger.shown(merged, name) != ledger.shown(theirs, name)

    @property
    def changes(self) -> list[Change]:
        """To the records that stay."""
        return [
            Change(
                key,
                name,
                known.get(name, fields.blank(key, name)),
                value,
                self._is_shared(key, name),
            )
            for key, known in self.before.items()
            for name, value in ledger.differing(key, known, self.after.get(key, known)).items()
        ]

    def _weigh_fight(self) -> bool:
        """Whether to take theirs, which needs all its fighters."""
        theirs = self.parcel.fight
        if theirs is None:
            return False
        owned = {id_of(key) for key in self.after if kind_of(key) == POKEMON}
        guests = {guest.id for guest in theirs.guests}
        fits = not owned & guests and {each.id for each in theirs.fighters} <= owned | guests
        return fits and fights.takes_theirs(theirs, self.meeting)

    def _changed_records(self) -> Game:
        game = self._history.game
        state: Values = {table: {} for table in TABLES.values()}
        rank = max((each.rank for each in game.trainers), default=-1)
        for key, values in self.after.items():
            if key != CAMPAIGN and values != self.before.get(key):
                record = state[TABLES[kind_of(key)]][id_of(key)] = fields.record(key, values)
                if kind_of(key) == TRAINER:
                    rank += 1
                    record["rank"] = game.trainers[id_of(key)].rank if key in self.before else rank
        with codec.refusing("damaged"):
            news = codec.decode(Game, state | self.after[CAMPAIGN] | {"fight": None})
        return replace(
            news, fight=self.parcel.fight if self.takes_fight else None, own=self.parcel.own
        )

    def absorbed(self) -> History:
        """For one that changes nothing in the game: what it tells of versions, with no step."""
        if self.meeting.merged.entries == self.meeting.earlier:
            return self._history
        return self._history.revised(ledger=self._history.signed(self.meeting.merged))

    def applied(self) -> History:
        """As one undo step."""
        if not self.choices.are_settled:
            raise RefusedError("unanswered")
        gone = adoption.Departures()
        for key in self.departures:
            getattr(gone, TABLES[kind_of(key)]).append(id_of(key))
        is_whole = CAMPAIGN in self.meeting.theirs.entries
        taken = self._history.after(Command.of(adoption.adopt, self._news, gone, is_whole))
        step = replace(taken.undo[-1], ledger=packing.pack_differences(self._way_back))
        return replace(
            taken, undo=[*taken.undo[:-1], step], ledger=self._history.signed(self.meeting.merged)
        )
