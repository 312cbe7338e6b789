"""A merge as the preview shows it: names in the place of ids, and PV in that of wounds."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from calculators import house
from calculators.base import codec, typed
from calculators.data import pokedex
from calculators.play.model import Milestone, Reward
from calculators.rendering import on_site, summary
from calculators.rules import forms
from calculators.saves import cautions, fields
from calculators.saves.choices import Dilemma
from calculators.saves.fields import OWNER, POKEMON, TRAINER, Values, id_of, kind_of
from calculators.saves.meeting import UNSEEN
from calculators.saves.merging import Merge

ANSWER, THEIRS, MINE = "choix_", "recu", "ici"


@dataclass(frozen=True)
class Subject:
    kind: str
    name: str
    table: str = ""
    """For one of the campaign's rules."""


@dataclass(frozen=True)
class Contrast:
    field: str
    member: str
    """The item, the badge or the status, for a field that has several."""
    mine: object
    theirs: object
    is_shared: bool = False


@dataclass(frozen=True)
class Question:
    name: str
    """That of its field in the form."""
    default: str
    subject: Subject
    difference: Contrast


class TeamNews(NamedTuple):
    """Of a trainer who is new, or gains Pokémon."""

    name: str
    is_new: bool
    is_npc: bool
    arrivals: list[str]


class RuleNews(NamedTuple):
    name: str
    cells: dict[str, str]
    """For the natures, their names."""
    fate: Literal["set", "gone", "back", "as-on-site"]


@dataclass(frozen=True)
class Preview:
    teams: list[TeamNews]
    arrivals: dict[str, list[str]]
    """The names of those of each other kind."""
    departures: list[str]
    """Those that have no choice of their own, such as a deleted trainer's Pokémon."""
    changes: list[tuple[Subject, list[Contrast]]]
    questions: dict[str, list[Question]]
    """By cause."""
    overdrawn: list[tuple[str, str]]
    """Each trainer and item that was spent on both sides, beyond what the bag held."""
    twins: list[str]
    """The species of each Pokémon that may have been noted on both devices."""
    namesakes: list[str]
    """Each trainer who arrives beside another of that name."""
    released_fighters: list[str]
    incomplete: list[str]
    has_met_clone: bool
    takes_fight: bool
    rules: dict[str, list[RuleNews]]
    """By table, those that come or go."""
    orphans: dict[str, list[str]]
    """For each invention that goes, the Pokémon that still bear its name."""

    @classmethod
    def of(cls, merge: Merge) -> "Preview":
        questions: dict[str, list[Question]] = {}
        for choice in merge.choices.offered:
            questions.setdefault(choice.cause, []).append(_question(merge, choice))
        chosen = {each.key for each in merge.choices.offered if each.field == fields.GONE}
        chosen |= set(filter(merge.is_stand_in, merge.departures))
        gone = (key for key in merge.departures if kind_of(key) != fields.RULE)
        return cls(
            _teams(merge),
            _arrivals(merge),
            [_subject(merge, key).name for key in gone if key not in chosen],
            _changes(merge),
            questions,
            [(merge.name_of(key), item) for key, item in cautions.overdrawn(merge)],
            [merge.after[key]["species"] for key in cautions.twins(merge)],
            _namesakes(merge),
            [merge.name_of(key) for key in cautions.released_fighters(merge)],
            cautions.incomplete(merge),
            merge.has_met_clone,
            merge.takes_fight,
            _rule_news(merge, chosen),
            _orphans(merge),
        )

    @property
    def has_news(self) -> bool:
        asks = self.questions.keys() - {"older", "fight"}
        return any((self.teams, self.arrivals, self.departures, self.changes, self.rules, asks))


def _rule(merge: Merge, key: str) -> Values:
    cells = merge.parcel.ledger.entries.get(key, {})
    sent = {name: cell.value for name, cell in cells.items()}
    return merge.after.get(key) or merge.before.get(key) or sent


def _is_invented(table: str, name: str) -> bool:
    if table in house.OF_SPECIES:
        return not pokedex.of_site().find(name)
    if table == "talents":
        return typed.key(name) not in on_site.table(table)
    is_listed = table in ("effets", "objets", "paysages", "climats")
    return is_listed and name not in on_site.table(table)


def _fate(rule: Values, is_withdrawn: bool) -> Literal["set", "gone", "back", "as-on-site"]:
    if rule["is_removed"]:
        return "back" if is_withdrawn else "gone"
    if not is_withdrawn:
        return "set"
    return "gone" if _is_invented(rule["table"], rule["name"]) else "as-on-site"


def _rule_news(merge: Merge, asked: set[str]) -> dict[str, list[RuleNews]]:
    found: dict[str, list[RuleNews]] = {}
    for key in (*merge.arrivals, *merge.departures):
        if kind_of(key) == fields.RULE and key not in asked:
            rule = _rule(merge, key)
            cells = {each.get("nom", ""): "" for each in rule["rows"]} or rule["cells"]
            news = RuleNews(rule["name"], cells, _fate(rule, is_withdrawn=key not in merge.after))
            found.setdefault(rule["table"], []).append(news)
    return found


def _invented_names(card: Values, table: str) -> list[str]:
    effects = [name for move in card["moves"] for name in move["effects"]]
    names = {"especes": [card["species"]], "talents": [card["talent"]], "effets": effects}
    return [name for name in names.get(table, []) if _is_invented(table, name)]


def _orphans(merge: Merge) -> dict[str, list[str]]:
    gone = (merge.before[key] for key in merge.departures if kind_of(key) == fields.RULE)
    cards = [values for key, values in merge.after.items() if kind_of(key) == POKEMON]
    found = {
        rule["name"]: [
            e["name"] for e in cards if rule["name"] in _invented_names(e, rule["table"])
        ]
        for rule in gone
    }
    return {name: bearers for name, bearers in found.items() if bearers}


def _subject(merge: Merge, key: str) -> Subject:
    known = merge.before.get(key, {}).get("name")
    if kind_of(key) == fields.RULE:
        rule = _rule(merge, key)
        return Subject("rules", rule.get("name", ""), rule.get("table", ""))
    is_named = kind_of(key) in (fields.ITEM, fields.BEHAVIOUR)
    return Subject(
        fields.TABLES.get(kind_of(key), ""), id_of(key) if is_named else known or merge.name_of(key)
    )


def _arrivals(merge: Merge) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in merge.arrivals:
        if kind_of(key) not in (TRAINER, POKEMON, fields.RULE):
            subject = _subject(merge, key)
            found.setdefault(subject.kind, []).append(subject.name)
    return found


def _teams(merge: Merge) -> list[TeamNews]:
    arrivals = merge.arrivals
    cards = sorted(
        (merge.after[k] for k in arrivals if kind_of(k) == POKEMON), key=lambda v: v["rank"]
    )
    stand_ins = [merge.name_of(key) for key in merge.departures if merge.is_stand_in(key)]
    teams = []
    for key, trainer in merge.after.items():
        names = [card["name"] for card in cards if TRAINER + card[OWNER] == key]
        is_new = kind_of(key) == TRAINER and key in arrivals and trainer["name"] not in stand_ins
        if names or is_new:
            teams.append(TeamNews(trainer["name"], is_new, trainer["is_npc"], names))
    return teams


def _namesakes(merge: Merge) -> list[str]:
    trainers = {key: each["name"] for key, each in merge.after.items() if kind_of(key) == TRAINER}
    known = [name for key, name in trainers.items() if key in merge.before]
    arrivals = (name for key, name in trainers.items() if key not in merge.before)
    return [name for name in arrivals if typed.match(name, known)]


def _shown(merge: Merge, field: str, value: object, record: Values) -> object:
    if field in (OWNER, "npc"):
        return merge.name_of(f"{TRAINER}{value}")
    if field == "chronicle":
        return sum(not each.is_told for each in codec.decode(list[Milestone], value))
    if field == "given":
        given = codec.decode(list[Reward], value)
        return ", puis ".join(summary.reward(e) if e else "rappel écarté" for e in given)
    if field == "reward":
        return summary.reward(codec.decode(Reward, value))
    if field == "wounds" and isinstance(value, int):
        return forms.hp_in_form(record["hp"], value)
    return value


def _difference(merge: Merge, key: str, field: str, mine: object, theirs: object) -> Contrast:
    after = merge.after.get(key) or merge.before.get(key) or {"hp": 0}
    name, _, member = field.partition(":")
    here = _shown(merge, field, mine, merge.before.get(key, after))
    there = _shown(merge, field, theirs, after)
    is_namesake = field == OWNER and here == there and not merge.is_stand_in(f"{TRAINER}{mine}")
    return Contrast(name, member, here, f"{there} (un autre)" if is_namesake else there)


def _has_changed_hands(merge: Merge, key: str) -> bool:
    """A new place then goes without saying."""
    before, after = merge.before[key], merge.after[key]
    return any(before.get(name) != after.get(name) for name in (OWNER, "in_box", "evening"))


def _changes(merge: Merge) -> list[tuple[Subject, list[Contrast]]]:
    """Without those that a question already shows."""
    asked = {(each.key, each.field) for each in merge.choices.offered if each.cause != "treated"}
    found: dict[str, list[Contrast]] = {}
    changes = merge.changes
    # What an evening's summary will tell follows from the rest, and is shown only if it is all.
    if merge.arrivals or len(changes) > 1:
        changes = [each for each in changes if each.field != "chronicle"]
    for each in changes:
        if each.field == "rank" and kind_of(each.key) in (POKEMON, fields.SCENE):
            if not _has_changed_hands(merge, each.key):
                found.setdefault(each.key, []).append(Contrast("rank", "", 0, 1))
        elif fields.group(each.field) not in UNSEEN and (each.key, each.field) not in asked:
            difference = _difference(merge, each.key, each.field, each.before, each.after)
            if difference.mine != difference.theirs:
                found.setdefault(each.key, []).append(replace(difference, is_shared=each.is_shared))
    return [(_subject(merge, key), differences) for key, differences in found.items()]


def _question(merge: Merge, choice: Dilemma) -> Question:
    contrast = _difference(merge, choice.key, choice.field, choice.mine, choice.theirs)
    if choice.cause in ("namesake", "misnamed"):
        contrast = replace(contrast, theirs=merge.name_of(f"{TRAINER}{choice.theirs}"))
    if choice.cause == "treated":
        # Both are outcomes, so both count from the PV that it will have.
        card = merge.after.get(choice.key) or {"hp": 0}
        contrast = replace(contrast, mine=_shown(merge, choice.field, choice.mine, card))
    return Question(
        ANSWER + choice.id,
        {True: THEIRS, False: MINE, None: ""}[choice.default],
        _subject(merge, choice.key),
        contrast,
    )
