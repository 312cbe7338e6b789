"""What one device sends another: a part of its ledger, whole whatever the other may hold."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal
from zlib import crc32

from calculators.base import codec, limits
from calculators.base.errors import RefusedError
from calculators.play.model import Fight, Id
from calculators.saves import documents, fields, format_2_exchanges, ledger, packing, trails, wounds
from calculators.saves.documents import Document, UnreadableError
from calculators.saves.fields import (
    BEHAVIOUR,
    CAMPAIGN,
    GONE,
    ITEM,
    OWNER,
    PAGE,
    POKEMON,
    ROUTE,
    RULE,
    SAME_AS,
    SCENE,
    TRAINER,
    id_of,
    kind_of,
)
from calculators.saves.history import History
from calculators.saves.ledger import Ledger
from calculators.saves.versions import Entry

Scope = Literal["game", "team", "pokemon", "table", "page", "kit", "rules"]
_OF_A_STRANGER = ("name", "is_npc", SAME_AS)
_OF_A_PLAN = ("evening", "rank")


@dataclass
class Parcel:
    scope: Scope
    subjects: list[str]
    """The ids of the trainers that it is about. It only names the others."""
    ledger: Ledger
    fight: Fight | None = None
    own: str | None = None

    def name_of(self, key: str) -> str:
        cell = self.ledger.entries.get(key, {}).get("name")
        return str(cell.value) if cell else ""

    @property
    def has_pictures(self) -> bool:
        return any("picture" in e and e["picture"].value for e in self.ledger.entries.values())

    def is_npc(self, id: str) -> bool:
        return _is_npc(self.ledger, TRAINER + id)

    def only_names(self, key: str) -> bool:
        return kind_of(key) == TRAINER and id_of(key) not in self.subjects

    def concerning(self, ids: list[str], held: Collection[str] = ()) -> "Parcel":
        """`held` has the keys of the Pokémon that the receiver believes to be theirs."""
        common = [k for k in self.ledger.entries if kind_of(k) in (PAGE, RULE) or k in held]
        return _of_trainers(self.ledger, ids, self.scope, common)

    def less_its_campaign(self) -> "Parcel":
        """Its name, its evenings and whose device it was on."""
        entries = {key: each for key, each in self.ledger.entries.items() if key != CAMPAIGN}
        return replace(self, ledger=replace(self.ledger, entries=entries), own=None)

    def unplanned(self) -> "Parcel":
        """Its scenes, routes and pages in their order, but with no evening and no rank."""
        entries = dict(self.ledger.entries)
        listed = [key for key in entries if kind_of(key) in (SCENE, ROUTE, PAGE)]
        for key in sorted(listed, key=lambda key: _place_of(entries[key])):
            entries[key] = {n: c for n, c in entries.pop(key).items() if n not in _OF_A_PLAN}
        return replace(self, ledger=replace(self.ledger, entries=entries))


def _place_of(entry: Entry) -> tuple[int, int]:
    evening, rank = (entry[name].value if name in entry else 0 for name in _OF_A_PLAN)
    return evening or limits.EVENINGS + 1, rank


def _trainers_of(entry: Entry) -> set[str]:
    """The ids of those that a Pokémon has, or has had."""
    return {id_of(key) for key in (ledger.owner(entry), *ledger.past_owners(entry)) if key}


def _to_name(source: Ledger, card: Entry) -> list[str]:
    """Its trainer, then each stand-in that it went through, with the real trainer."""
    keys = [ledger.owner(card)]
    for key in ledger.past_owners(card):
        if real := ledger.real_trainer(source.entries.get(key, {})):
            keys += [key, real]
    return [key for key in keys if key in source.entries]


def whereabouts(entry: Entry) -> Entry:
    return {n: cell for n, cell in entry.items() if fields.group(n) in (GONE, OWNER, "past_owners")}


def _as_sent(entry: Entry) -> Entry:
    """Of what was deleted, only that it was."""
    return whereabouts(entry) if ledger.is_gone(entry) else entry


def _completed(source: Ledger, keys: list[str]) -> Ledger:
    """Those records, with the names of their trainers and what their items are."""
    entries = {
        key: {
            n: cell for n, cell in _as_sent(source.entries[key]).items() if n not in wounds.COUNTS
        }
        for key in keys
    }
    needed: dict[str, Entry] = {}
    for key, entry in entries.items():
        if kind_of(key) == POKEMON and not ledger.is_gone(entry):
            for named in _to_name(source, entry):
                trainer = source.entries[named]
                needed[named] = {n: trainer[n] for n in _OF_A_STRANGER if n in trainer}
        for counter in map(ledger.field_of, entry):
            item = ITEM + counter.partition(":")[2]
            if fields.group(counter) == fields.BAG and item in source.entries:
                needed[item] = _as_sent(source.entries[item])
    entries |= {key: entry for key, entry in needed.items() if key not in entries}
    devices = ledger.devices(entries.values())
    return Ledger(
        entries,
        {id: trail[-trails.SENT :] for id, trail in source.trails.items() if id in devices},
        {id: last for id, last in source.forks.items() if id in devices},
    )


def _without_secrets(sent: Ledger) -> Ledger:
    for entry in sent.entries.values():
        entry.pop("gm_notes", None)
    return sent


def _of_trainers(source: Ledger, ids: list[str], scope: Scope, common: list[str]) -> Parcel:
    """With every Pokémon that has been theirs, so that a trade or a release travels too."""
    cards = (key for key in source.entries if kind_of(key) == POKEMON)
    keys = [key for key in cards if not _trainers_of(source.entries[key]).isdisjoint(ids)]
    sent = _completed(source, [*(TRAINER + id for id in ids), *keys, *common])
    return Parcel(scope, ids, _without_secrets(sent))


def _rules(source: Ledger) -> list[str]:
    return [key for key in source.entries if kind_of(key) == RULE]


def of_rules(source: Ledger) -> Parcel:
    """With those that were withdrawn, for whoever has an earlier version."""
    return Parcel("rules", [], _completed(source, _rules(source)))


def _shared_pages(source: Ledger) -> list[str]:
    """With those that were until their deletion."""
    pages = (key for key in source.entries if kind_of(key) == PAGE)
    return [key for key in pages if ledger.values(key, source.entries[key])["is_shared"]]


def of_shared_pages(source: Ledger) -> Parcel:
    return Parcel("page", [], _completed(source, _shared_pages(source)))


def of_table(source: Ledger, ids: list[str]) -> Parcel:
    """The players' teams, the shared pages and the rules."""
    return _of_trainers(source, ids, "table", [*_shared_pages(source), *_rules(source)])


def _is_npc(source: Ledger, key: str) -> bool:
    cell = source.entries.get(key, {}).get("is_npc")
    return bool(cell and cell.value)


def _unplayed(entry: Entry) -> Entry:
    """Without what only this table's play has written."""
    played = ("is_played", "given", "is_shared", "past_owners")
    return {name: cell for name, cell in entry.items() if fields.group(name) not in played}


def of_kit(source: Ledger, keys: list[str]) -> Parcel:
    """Those scenes, PNJ, routes and pages, with the PNJ's teams. It tells nothing of a player."""
    wanted = [each for key in keys for each in source.with_team(key)]
    for scene in (source.entries[key] for key in keys if kind_of(key) == SCENE):
        wanted += (
            [ITEM + name for name in scene["reward"].value["gifts"]] if "reward" in scene else []
        )
    wanted += [key for key in source.entries if kind_of(key) == BEHAVIOUR]
    # With the Pokémon that have been deleted, for whoever has an earlier version.
    kept = [key for key in dict.fromkeys(wanted) if source.holds(key) or kind_of(key) == POKEMON]
    entries = source.entries | {key: _unplayed(source.entries[key]) for key in kept}
    for key in kept:
        if any(not _is_npc(source, each) for each in ledger.past_owners(source.entries[key])):
            entries[key].pop("notes", None)
    npcs = [id_of(key) for key in keys if kind_of(key) == TRAINER]
    return Parcel("kit", npcs, _completed(Ledger(entries, source.trails, source.forks), kept))


def of_subject(source: Ledger, id: str) -> Parcel:
    """A trainer with their team, one Pokémon, or one page."""
    if source.holds(TRAINER + id):
        return _of_trainers(source, [id], "team", [])
    if source.holds(PAGE + id):
        return Parcel("page", [], _completed(source, [PAGE + id]))
    if source.holds(POKEMON + id):
        return Parcel("pokemon", [], _without_secrets(_completed(source, [POKEMON + id])))
    raise RefusedError("no-trainer")


def export(history: History, source: Ledger) -> str:
    """The whole of a game that has just been stamped."""
    entries = {key: _as_sent(entry) for key, entry in source.entries.items()}
    packed = packing.pack(Ledger(entries, source.trails, source.forks))
    return documents.text(game=history.snapshot.text, ledger=packing.compact(packed))


def body(parcel: Parcel) -> str:
    return packing.compact([parcel.scope, parcel.subjects, *packing.write(parcel.ledger)])


def write(parcel: Parcel) -> str:
    return documents.text(parcel=body(parcel))


def _ledger_of_game(document: Document, history: History) -> Ledger:
    """A save, or an export edited by hand, has changes that its ledger has yet to note."""
    if document["version"] <= 2:
        # With its history, a save of format 2 says whose those changes are.
        if document["version"] == 2 and "history" in document:
            return packing.unpack(history.ledger)
        old = documents.upgraded({"version": document["version"], "game": document["game"]}, 2)
        return format_2_exchanges.of_export(old["game"], document["version"] == 1)
    found = packing.read(packing.unpacked(history.ledger)) if history.ledger else Ledger()
    unknown = {f"x{crc32(history.snapshot.text.encode()):x}": 1}
    now = {history.device: history.revision} if history.device else unknown
    found.observe(fields.of_game(history.game), now)
    return found


def _trainers_in(source: Ledger) -> list[str]:
    return [id_of(key) for key in source.entries if kind_of(key) == TRAINER]


def _of_rows(version: int, data: list[Any]) -> Parcel:
    scope: Scope = codec.decode(Scope, data[0])  # type: ignore[arg-type]
    if version == 2:
        found = format_2_exchanges.of_rows(data[1:])
        return Parcel(scope, [] if scope == "pokemon" else _trainers_in(found), found)
    parcel = Parcel(scope, codec.decode(list[Id], data[1]), packing.read(data[2:]))
    if not set(parcel.subjects) <= set(_trainers_in(parcel.ledger)):
        raise codec.ShapeError
    return parcel


def read(text: str) -> Parcel:
    """From the text of a parcel, an export or a save."""
    document = documents.parse(text)
    with codec.refusing("damaged", UnreadableError):
        if "parcel" in document:
            return _of_rows(document["version"], document["parcel"])
        history = documents.load(text).history
        found = _ledger_of_game(document, history)
        return Parcel("game", _trainers_in(found), found, history.game.fight, history.game.own)
