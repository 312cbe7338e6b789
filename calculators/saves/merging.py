"""What a parcel changes in a game, and the step that takes it in."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from calculators.base import codec, typed
from calculators.base.errors import RefusedError
from calculators.play import model
from calculators.play.commands import Command
from calculators.play.model import Game
from calculators.play.team import adoption
from calculators.saves import fields, fights, holders, ledger, packing, versions, wounds
from calculators.saves.choices import Cause, Choices, Dilemma
from calculators.saves.fields import (
    CAMPAIGN,
    GONE,
    OWNER,
    POKEMON,
    TABLES,
    TRAINER,
    Values,
    id_of,
    kind_of,
)
from calculators.saves.history import History, new_device
from calculators.saves.ledger import Ledger
from calculators.saves.parcels import Parcel
from calculators.saves.reconciling import Reconciliation
from calculators.saves.strangers import Strangers, is_blank
from calculators.saves.versions import Cell, Entry

UNSEEN = (
    "rank",
    "past_owners",
    *wounds.COUNTS,
    *fields.TREATMENTS,
    fields.LEFT_BY_CARE,
)
"""Fields that are merged, and never shown."""
# Changes to these are no reason to keep what someone else has deleted.
_OF_PLAY = ("wounds", "statuses", "friendship", "megas_today", "in_box", "is_played", "given")
_PASSING = (*UNSEEN, *_OF_PLAY)


@dataclass(frozen=True)
class Change:
    key: str
    field: str
    before: object
    after: object
    is_shared: bool
    """A counter that both sides have changed."""


class Merge:
    """`answers` says, by the id of a choice, whether to take their side."""

    def __init__(self, history: History, parcel: Parcel, answers: Mapping[str, bool]) -> None:
        self._history, self._ledger = history.stamped()
        # A player's phone never ends an evening, so it would tell the GM of them all again.
        self._is_a_players = holders.is_another_players_backup(parcel, history.game, self._ledger)
        if self._is_a_players:
            parcel = parcel.less_its_campaign()
        self._earlier, self._theirs = dict(self._ledger.entries), parcel.ledger
        self.parcel, self.choices = parcel, Choices(answers)
        self.before = fields.of_game(history.game)
        self.has_met_clone = self._ledger.hear(parcel.ledger, self._history.device)
        if not self._history.device or self._history.device in self._ledger.forks:
            self._history = replace(self._history, device=new_device())
        self._now = self._history.next_version
        for key in self._theirs.entries:
            self._reconcile(key)
        strangers = Strangers(self._ledger, parcel, self.before, history.game.own, self._now)
        strangers.follow_stand_ins()
        strangers.offer_namesakes(self.choices)
        strangers.bring_in_owners(self._earlier)
        self._weigh_deletions()
        self._rank_arrivals()
        self._rank_trades()
        # What is brought back from here on is an edit like any other, and so is undoing it.
        self._way_back = self._ledger.way_back_to(self._earlier)
        self._offer_what_is_gone()
        if parcel.scope != "kit":
            self._offer_older_values()
        strangers.forget_the_idle(self._earlier)
        self.after = {key: self._less_undone_trades(key, e) for key, e in self._outcome().items()}
        self._refuse_excess()
        self.takes_fight = self._weigh_fight()
        self._news = self._changed_records()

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

    def _reconcile(self, key: str) -> None:
        mine, theirs = self._earlier.get(key, {}), self._theirs.entries[key]
        if self._is_this_tables(key):
            return
        # Nobody is asked about what is gone here, and stays so.
        is_shown = key in self.before or (GONE in theirs and not ledger.is_gone(theirs))
        choices = self.choices if is_shown else None
        if self._went_to_namesakes(mine, theirs):
            # Theirs is taken, and the two trainers are then offered as one.
            mine = mine | {OWNER: Cell(theirs[OWNER].value, mine[OWNER].version)}
        forks = self._ledger.forks
        self._ledger.entries[key] = Reconciliation(
            key, mine, theirs, choices, self._now, forks
        ).merged

    def _has_unseen_edits(self, key: str) -> bool:
        """Whether it was changed here in a way that whoever deleted it did not know."""
        deletion = self._theirs.entries[key][GONE].version
        return any(
            not versions.includes(deletion, versions.of_devices(cell.version))
            for each in self._ledger.with_team(key)
            if each in self.before
            for name, cell in self._earlier[each].items()
            if fields.group(ledger.field_of(name)) not in _PASSING
        )

    def _undisputed_deletions(self) -> list[str]:
        asked = {each.key for each in self.choices.offered if each.field == GONE}
        merged = ((key, self._ledger.entries.get(key, {})) for key in self._theirs.entries)
        return [key for key, entry in merged if key not in asked and ledger.is_gone(entry)]

    def _cause_of_deletion(self, key: str) -> Cause:
        if kind_of(key) == TRAINER and not self.before[key]["is_npc"]:
            return "player-deleted"
        is_the_gms = kind_of(key) in (TRAINER, fields.PAGE, fields.RULE)
        return "tidied" if self._is_a_players and is_the_gms else "deleted-there"

    def _weigh_deletions(self) -> None:
        for key in filter(self.before.__contains__, self._undisputed_deletions()):
            is_disputed = self._has_unseen_edits(key)
            cause = "both" if is_disputed else self._cause_of_deletion(key)
            # A rule that its author has withdrawn goes, as any other change to it would come.
            if kind_of(key) == fields.RULE and cause == "deleted-there":
                continue
            # Only an undo removes what is noted of an item, which is no wish to be rid of it.
            is_in_use = is_disputed and kind_of(key) == fields.ITEM
            if is_in_use or not self.choices.takes_theirs(Dilemma(cause, key, GONE, False, True)):
                self._ledger.write(key, GONE, False, self._now)
            elif is_disputed:
                self._ledger.delete(key, self._now)

    def _is_restored(self, key: str) -> bool:
        """A backup is there to bring back whom the device misses, and so is a team it chose."""
        is_meant = self.parcel.scope == "game" or id_of(key) == self.parcel.own
        if kind_of(key) != TRAINER or not is_meant:
            return False
        return holders.misses(self._history.game, Ledger(self._earlier), id_of(key))

    def _offer_what_is_gone(self) -> None:
        for key in filter(self._theirs.is_alive, self._undisputed_deletions()):
            if self.parcel.only_names(key):
                continue
            offer = Dilemma("deleted-here", key, GONE, True, False)
            if self._is_restored(key) or self.choices.takes_theirs(offer):
                self._ledger.write(key, GONE, False, self._now)

    def _offer_older_values(self) -> None:
        """So that a backup can bring back what has been changed since."""
        asked = {(each.key, each.field) for each in self.choices.offered}
        for key, entry in self._theirs.entries.items():
            is_shared = (
                key in self.before and self._ledger.holds(key) and self._theirs.is_alive(key)
            )
            if self.parcel.only_names(key) or not is_shared or self._is_out_of_their_sight(key):
                continue
            merged = ledger.values(key, self._ledger.entries[key])
            changed = ledger.differing(key, self.before[key], merged)
            for name, value in ledger.differing(key, merged, ledger.values(key, entry)).items():
                is_nowhere = name == OWNER and not self._ledger.holds(TRAINER + value)
                if (
                    name in changed
                    or (key, name) in asked
                    or fields.group(name) in (*UNSEEN, "chronicle")
                    or is_nowhere
                ):
                    continue
                mine = merged.get(name, fields.blank(key, name))
                if self.choices.takes_theirs(Dilemma("older", key, name, mine, value)):
                    self._bring_back(key, name, value)

    def _is_out_of_their_sight(self, key: str) -> bool:
        """In a backup, a trade partner who is only a name, or a Pokémon of one who was deleted."""
        entries = self._theirs.entries
        if kind_of(key) == POKEMON:
            return ledger.is_gone(entries.get(ledger.owner(entries[key]), {}))
        return kind_of(key) == TRAINER and is_blank(self._theirs, key)

    def _bring_back(self, key: str, name: str, value: object) -> None:
        entries = self._ledger.entries
        # In nobody's name, since several devices may go back to one backup.
        if isinstance(value, int) and name == "wounds":
            entries[key] = wounds.brought_to(entries[key], value, source=wounds.RESTORED)
        elif isinstance(value, int) and fields.is_counter(name):
            entries[key] = ledger.corrected(entries[key], name, value)
        else:
            self._ledger.write(key, name, value, self._now)

    def _rank_arrivals(self) -> None:
        """What comes with no rank, as from older formats, goes last, in its order."""
        rank = max(each.get("rank", -1) for each in self.before.values())
        for key in self._theirs.entries:
            entry = self._ledger.entries.get(key, {})
            if (
                "rank" in fields.BLANK[kind_of(key)]
                and "rank" not in entry
                and key not in self.before
            ):
                rank += 1
                self._ledger.entries[key] = entry | {"rank": Cell(rank, {})}

    def _rank_trades(self) -> None:
        """A giver who does not hold the taker's team cannot know where its end is."""
        cards = {key: each for key, each in self.before.items() if kind_of(key) == POKEMON}
        for key in self._theirs.entries:
            if kind_of(key) != POKEMON or not self._ledger.holds(key):
                continue
            card = ledger.values(key, self._ledger.entries[key])
            taker = card[OWNER]
            if taker in self.parcel.subjects or cards.get(key, {}).get(OWNER) == taker:
                continue
            ranks = [each["rank"] for each in cards.values() if each[OWNER] == taker]
            if ranks and card["rank"] <= max(ranks):
                self._ledger.write(key, "rank", max(ranks) + 1, self._now)

    def _less_undone_trades(self, key: str, after: Values) -> Values:
        """The ledger keeps a past owner for good. A game that has undone that trade must not."""
        before = self.before.get(key)
        if kind_of(key) != POKEMON or before is None or before[OWNER] != after[OWNER]:
            return after
        undone = {n for n in self._earlier[key] if fields.group(n) == "past_owners"} - before.keys()
        return {name: value for name, value in after.items() if name not in undone}

    def _outcome(self) -> dict[str, Values]:
        after = {CAMPAIGN: self.before[CAMPAIGN]}
        for key, entry in self._ledger.entries.items():
            if self._ledger.holds(key):
                values, known = ledger.values(key, entry), self.before.get(key)
                after[key] = known | ledger.differing(key, known, values) if known else values
        return after

    def _refuse_excess(self) -> None:
        counts = Counter(TABLES.get(kind_of(key)) for key in self.after)
        for table, most in model.MOST_RECORDS.items():
            if counts[table] > most:
                raise RefusedError(f"limit-{table}", most=most)
        with codec.refusing("damaged"):
            packing.refuse_excess(self._ledger)

    def name_of(self, key: str) -> str:
        cell = self._ledger.entries.get(key, {}).get("name")
        return str(cell.value) if cell else self.parcel.name_of(key)

    def is_stand_in(self, key: str) -> bool:
        return bool(ledger.real_trainer(self._ledger.entries.get(key, {})))

    @property
    def arrivals(self) -> list[str]:
        return [key for key in self.after if key not in self.before]

    @property
    def departures(self) -> list[str]:
        return [key for key in self.before if key not in self.after]

    def _is_shared(self, key: str, name: str) -> bool:
        if name != "wounds" and not fields.is_counter(name):
            return False
        merged, theirs = (each.entries.get(key, {}) for each in (self._ledger, self._theirs))
        return ledger.shown(merged, name) != ledger.shown(theirs, name)

    @property
    def overdrawn(self) -> list[tuple[str, str]]:
        """Each trainer's key and item of which, with this parcel, more was spent than held."""
        return [
            (key, name.partition(":")[2])
            for key in self._theirs.entries
            for name in self.after.get(key, {})
            if fields.group(name) == fields.BAG
            and ledger.total(self._ledger.entries[key], name)
            < min(0, ledger.total(self._earlier.get(key, {}), name))
        ]

    @property
    def twins(self) -> list[str]:
        """Arrivals whose team has gained one of that species here, which the sender never saw."""
        unheard = [
            (card[OWNER], card["species"])
            for key, card in self.before.items()
            if kind_of(key) == POKEMON and key not in self._theirs.entries and card["species"]
        ]
        cards = ((key, self.after[key]) for key in self.arrivals if kind_of(key) == POKEMON)
        return [
            key
            for key, card in cards
            if card[OWNER] in self.parcel.subjects and (card[OWNER], card["species"]) in unheard
        ]

    @property
    def released_fighters(self) -> list[str]:
        fight = self._history.game.fight
        fighting = (
            [POKEMON + each.id for each in fight.fighters] if fight and not fight.over else []
        )
        return [key for key in self.departures if key in fighting]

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

    @property
    def incomplete(self) -> list[str]:
        """The names of Pokémon that are not here, and that a link of format 2 tells of in part."""
        entries = self._ledger.entries
        cards = (
            k for k in self._theirs.entries if kind_of(k) == POKEMON and self.parcel.name_of(k)
        )
        return [
            self.parcel.name_of(key)
            for key in cards
            if not ledger.is_whole(key, entries[key]) and not ledger.is_gone(entries[key])
        ]

    def _weigh_fight(self) -> bool:
        """Whether to take theirs, which needs all its fighters."""
        theirs = self.parcel.fight
        if theirs is None:
            return False
        owned = {id_of(key) for key in self.after if kind_of(key) == POKEMON}
        guests = {guest.id for guest in theirs.guests}
        fits = not owned & guests and {each.id for each in theirs.fighters} <= owned | guests
        return fits and fights.takes_theirs(self._history.game.fight, theirs, self.choices)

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
        if self._ledger.entries == self._earlier:
            return self._history
        return self._history.revised(ledger=self._history.signed(self._ledger))

    def applied(self) -> History:
        """As one undo step."""
        if not self.choices.are_settled:
            raise RefusedError("unanswered")
        gone = adoption.Departures()
        for key in self.departures:
            getattr(gone, TABLES[kind_of(key)]).append(id_of(key))
        is_whole = CAMPAIGN in self._theirs.entries
        taken = self._history.after(Command.of(adoption.adopt, self._news, gone, is_whole))
        step = replace(taken.undo[-1], ledger=packing.pack_differences(self._way_back))
        return replace(
            taken, undo=[*taken.undo[:-1], step], ledger=self._history.signed(self._ledger)
        )
