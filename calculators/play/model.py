"""What is saved. Changing a field here changes the save format: see docs/dev/saves.md.

No bound here is a figure of the rules, so that a save opens whatever those become.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from calculators.base import limits
from calculators.base.codec import OPTIONAL, AtMost, LimitError, ShapeError
from calculators.base.errors import RefusedError
from calculators.base.records import Records
from calculators.data import notation
from calculators.rules.friendship import of_starter


def _between(low: int, high: int) -> Callable[[int], bool]:
    return lambda value: low <= value <= high


def _is_sum(text: str) -> bool:
    try:
        return bool(notation.read_sum(text))
    except notation.NotationError:
        return False


Id = Annotated[str, re.compile("[0-9a-z]{1,16}").fullmatch]
Name = Annotated[str, AtMost(limits.NAME_LENGTH, "name")]
Names = Annotated[list[Name], AtMost(limits.EFFECTS, "effects")]
Money = Annotated[int, _between(-limits.MONEY, limits.MONEY)]
Count = Annotated[int, _between(0, limits.FIGURE)]
Modifier = Annotated[int, _between(-limits.FIGURE, limits.FIGURE)]
Note = Annotated[str, AtMost(limits.NOTE_LENGTH, "note")]
PageText = Annotated[str, AtMost(limits.PAGE_LENGTH, "page")]
Picture = Annotated[str, re.compile("(img[0-9a-f]{16})?").fullmatch]
"""The name under which the browser keeps it, or nothing."""
Evening = Annotated[int, _between(0, limits.EVENINGS)]
Behaviour = Annotated[list[Modifier], lambda steps: len(steps) == 3]
Secret = Literal["notes", "reserves", "odds", "hp"]
Side = Literal["PJ", "MJ"]
Zone = Literal["front", "arriere"]
FormKind = Literal["mega", "primo", "autre"]
Giant = Literal["", "dynamax", "gigamax"]
Arrival = Literal["", "replacement", "late", "switch"]


@dataclass(frozen=True)
class Move:
    name: Name
    type: Name
    category: Literal["physique", "speciale"]
    effects: Names


@dataclass(frozen=True)
class Figures:
    types: Annotated[list[Name], AtMost(2, "types")]
    hp: Annotated[int, _between(1, limits.FIGURE)]
    damage: Annotated[str, _is_sum]
    speed: Modifier


@dataclass(frozen=True)
class Form:
    name: Name
    kind: FormKind
    figures: Figures
    talent: Name = field(default="", metadata=OPTIONAL)
    """Empty if it keeps the Pokémon's own."""


@dataclass(frozen=True)
class Status:
    name: Name
    source: Id | None = None
    """Who caused it, when that matters."""


@dataclass
class Pokemon:
    id: Id
    name: Name
    figures: Figures
    species: Name = ""
    level: Annotated[int, _between(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL)] = 1
    wounds: Count = 0
    """Damage taken, which carries over from one form to the next."""
    nature: Name = ""
    talent: Name = ""
    sex: Name = ""
    friendship: Modifier = field(default_factory=of_starter)
    """The default is for a new card alone: a save always gives it."""
    moves: Annotated[list[Move], AtMost(limits.MOVES, "moves")] = field(default_factory=list)
    statuses: Annotated[list[Status], AtMost(limits.EFFECTS, "effects")] = field(
        default_factory=list
    )
    forms: Annotated[list[Form], AtMost(limits.FORMS, "forms")] = field(default_factory=list)
    notes: Note = ""
    gm_notes: Note = field(default="", metadata=OPTIONAL)
    """They are never sent to a player, whoever has it."""
    owner: str = field(default="", metadata=OPTIONAL)
    """Its trainer's id, or in a fight that of a PNJ's copy. A wild Pokémon has none."""
    rank: int = field(default=0, metadata=OPTIONAL)
    past_owners: list[Id] = field(default_factory=list, metadata=OPTIONAL)
    """Those who have traded it away: what is sent of their teams tells of it too."""
    healed: int = field(default=0, compare=False, metadata=OPTIONAL)
    """All the PV that it has regained on this device. It tells new wounds from old ones."""
    topped_up: int = field(default=0, compare=False, metadata=OPTIONAL)
    """All the wounds that have kept it K.O. as its PV rose on this device. They are no blows."""
    treated: int = field(default=0, metadata=OPTIONAL)
    """All the PV that items and the Centre have given it. They were paid for, so they add up."""
    spare: int = field(default=0, metadata=OPTIONAL)
    """What those could have given besides, had it been more hurt."""
    revived: int = field(default=0, metadata=OPTIONAL)
    """Of `treated`, what revivals gave. Each sets its PV, whatever they were before the K.O."""
    left_by_care: Count = field(default=0, metadata=OPTIONAL)
    """Its wounds just after the last treatment. Those above came later."""
    in_box: bool = field(default=False, metadata=OPTIONAL)
    picture: Picture = field(default="", metadata=OPTIONAL)

    def note_treatment(self, regained: int, worth: int) -> None:
        """Once it is given."""
        self.left_by_care = self.wounds
        self.treated += regained
        self.spare += worth - regained

    def knock_out(self) -> None:
        self.wounds = max(self.wounds, self.figures.hp)


@dataclass
class Trainer:
    id: Id
    name: Name
    money: Money = 0
    medium: bool = False
    megas_today: Count = 0
    bag: Annotated[dict[Name, Count], AtMost(limits.ITEMS, "items")] = field(
        default_factory=dict, metadata=OPTIONAL
    )
    """An item that has run out stays at 0. Empty if the table keeps no bag."""
    badges: Names = field(default_factory=list, metadata=OPTIONAL)
    notes: Note = field(default="", metadata=OPTIONAL)
    is_npc: bool = field(default=False, metadata=OPTIONAL)
    rank: int = 0
    picture: Picture = field(default="", metadata=OPTIONAL)


@dataclass
class Fighter:
    """What a fight adds to a Pokémon, which itself stays in its team."""

    id: Id
    side: Side
    place: Literal["field", "reserve", "fallen"] = "field"
    zone: Zone = "front"
    die: Count | None = None
    bonus: Modifier = 0
    score: int = 0
    """Its initiative for this round."""
    temporary: Count = 0
    form: Form | None = None
    giant: Giant = ""
    reminders: Names = field(default_factory=list)
    number: Count = field(default=1, metadata=OPTIONAL)
    """Shown after its name from 2 on, to tell namesakes apart."""
    was_affected: bool = field(default=False, metadata=OPTIONAL)
    """Whether this fight has done anything to it, even something that has since ended."""
    stacks: dict[Name, Count] = field(default_factory=dict, metadata=OPTIONAL)
    """What its talent and each of its statuses have counted so far."""
    talent_is_off: bool = field(default=False, metadata=OPTIONAL)
    charged: Count | None = field(default=None, metadata=OPTIONAL)
    """The position of the move that it spent its last turn charging."""
    last_effects: Names = field(default_factory=list, metadata=OPTIONAL)
    """Those of the move that it used on its last turn."""
    started: list[Name] = field(default_factory=list, metadata=OPTIONAL)
    """What has already had its say at the start of its coming turn."""


@dataclass
class Reaction:
    """A trigger that waits for dice. It is found again by name, since tables may change."""

    source: Name
    moment: Name
    verb: Name
    rank: Count = 0
    """Among its source's triggers of that moment and verb."""
    recipient: Id | None = None
    """None for its bearer."""
    effect: Name = ""
    """The status that set it off."""
    has_passed: bool = False
    """Its chance has been rolled, and its amount is next."""


@dataclass
class Prompt:
    """A roll or a choice that the fight is waiting for."""

    kind: Literal["initiative", "friendship", "replace", "reaction"]
    fighter: Id
    arrival: Arrival = ""
    """How a newcomer comes in, which decides when it first acts."""
    reaction: Reaction | None = None

    @property
    def concerned(self) -> list[str]:
        recipient = self.reaction.recipient if self.reaction else None
        return [self.fighter, recipient] if recipient else [self.fighter]


@dataclass
class Fight:
    round: Count = 0
    """0 while it is being set up."""
    over: bool = False
    closed: bool = False
    room: Count = 0
    """Pokémon per zone on narrow terrain, or 0."""
    guests: list[Pokemon] = field(default_factory=list)
    """Those that belong to no team of the campaign."""
    fighters: Annotated[list[Fighter], AtMost(limits.COMBATANTS, "combatants")] = field(
        default_factory=list
    )
    acted: list[Id] = field(default_factory=list)
    active: Id | None = None
    queue: list[Id] = field(default_factory=list)
    deferred: list[Id] = field(default_factory=list)
    """Replacements whose initiative had passed: they end the round."""
    prompts: list[Prompt] = field(default_factory=list)
    weather: Name = field(default="", metadata=OPTIONAL)
    title: Name = field(default="", metadata=OPTIONAL)
    notes: Note = field(default="", metadata=OPTIONAL)
    number: int = field(default=0, metadata=OPTIONAL)
    """One more than the fight that it replaced, which tells two set-ups apart."""
    revealed: list[Secret] = field(default_factory=list, metadata=OPTIONAL)
    """What the GM lets the table's screen show."""
    shown_notes: Note | None = field(default=None, metadata=OPTIONAL)
    """Its notes when they were revealed."""
    log: list[Any] = field(default_factory=list, metadata=OPTIONAL)
    """One `{"events": […]}` for each command. It is long, so it is checked on loading only."""
    npcs: Annotated[list[Trainer], AtMost(limits.TRAINERS, "trainers")] = field(
        default_factory=list, metadata=OPTIONAL
    )
    """Copies, with their Pokémon among the guests, so that the fight leaves the PNJ as prepared."""
    preparation: Id | None = field(default=None, metadata=OPTIONAL)
    """The scene that it was launched from, which may have gone since."""
    copied_from: dict[Id, Id] = field(default_factory=dict, metadata=OPTIONAL)
    """For each guest that is a copy of a scene's wild Pokémon, or of a PNJ's."""
    picture: Picture = field(default="", metadata=OPTIONAL)

    @property
    def shown(self) -> list[Secret]:
        """What is revealed, but for notes that have changed since the GM chose to show them."""
        is_outdated = self.shown_notes not in (None, self.notes)
        return [each for each in self.revealed if not (each == "notes" and is_outdated)]


@dataclass(frozen=True)
class ItemNotes:
    """What the table has settled about an item. 0 until it has."""

    kind: Name
    amount: Count = 0
    price: Count = 0


@dataclass(frozen=True)
class Reward:
    """What each trainer gets."""

    money: Annotated[int, _between(0, limits.MONEY)] = 0
    gifts: Annotated[dict[Name, Count], AtMost(limits.ITEMS, "items")] = field(default_factory=dict)
    badge: Name = ""

    def __bool__(self) -> bool:
        return bool(self.money or self.gifts or self.badge)


@dataclass
class Preparation:
    """A scene that the GM has made ready."""

    id: Id
    name: Name
    npc: Id | None = None
    npc_on_field: Count = 1
    wild: Annotated[list[Pokemon], AtMost(limits.OPPONENTS, "opponents")] = field(
        default_factory=list
    )
    landscape: Name = ""
    weather: Name = ""
    closed: bool = False
    room: Count = 0
    notes: Note = ""
    rank: int = 0
    evening: Evening = field(default=0, metadata=OPTIONAL)
    """0 until it is given one."""
    is_played: bool = field(default=False, metadata=OPTIONAL)
    reward: Reward = field(default_factory=Reward, metadata=OPTIONAL)
    given: list[Reward] = field(default_factory=list, metadata=OPTIONAL)
    """What has been given as its reward, each time. An empty one says that the GM gave it up."""
    picture: Picture = field(default="", metadata=OPTIONAL)

    @property
    def is_reward_owed(self) -> bool:
        return self.is_played and bool(self.reward) and not self.given

    @property
    def received(self) -> list[Reward]:
        """What was given, less the empty reward that stands for giving none."""
        return [each for each in self.given if each]


@dataclass
class Route:
    """The GM's own table of encounters. A species listed twice is twice as likely."""

    id: Id
    name: Name
    species: Annotated[list[Name], AtMost(limits.ROUTE_SPECIES, "route")] = field(
        default_factory=list
    )
    rank: int = 0


@dataclass
class Page:
    """One of the notebook's."""

    id: Id
    name: Name
    text: PageText = ""
    is_shared: bool = False
    """It goes to the players with their teams."""
    rank: int = 0


def _are_cells(cells: dict[str, str]) -> bool:
    """All at once, since a calculator's page waits for every rule to be checked."""
    longest = max(map(len, (*cells, *cells.values())), default=0)
    return len(cells) <= limits.EFFECTS and longest <= limits.NOTE_LENGTH


Cells = Annotated[dict[str, str], _are_cells]
"""By column. None is empty."""
RuleTable = Literal[
    "especes",
    "habitats",
    "talents",
    "effets",
    "objets",
    "natures",
    "paysages",
    "climats",
    "reglages",
]


@dataclass
class HouseRule:
    """A row laid over one of the site's tables, as text. Its id comes from its table and name."""

    id: Id
    table: RuleTable
    name: Name
    cells: Cells = field(default_factory=dict)
    rows: Annotated[list[Cells], AtMost(limits.TABLE_ROWS, "rules")] = field(default_factory=list)
    """For the natures, which are replaced as a whole."""
    is_removed: bool = False
    """The site's row of that name does not count."""
    picture: Picture = ""
    rank: int = 0


@dataclass(frozen=True)
class Milestone:
    """Something to tell in the evening's summary. Its names are as they were then."""

    kind: Literal[
        "won", "lost", "fought", "played", "caught", "joined", "traded", "evolved", "rewarded"
    ]
    subject: Name = ""
    """The scene, or the Pokémon."""
    names: list[Name] = field(default_factory=list)
    """The opponents, the trainers, or the new species."""
    reward: Reward | None = None
    former: Name = field(default="", metadata=OPTIONAL)
    """The species that it evolved from."""
    scene: Id | None = field(default=None, metadata=OPTIONAL)
    """The one that was fought or played, which may have been renamed since."""
    is_told: bool = field(default=False, metadata=OPTIONAL)

    @property
    def is_a_fight(self) -> bool:
        return self.kind in ("won", "lost", "fought")


@dataclass
class Game:
    trainers: Records[Trainer] = field(default_factory=Records)
    pokemon: Records[Pokemon] = field(default_factory=Records)
    """Those that have a trainer."""
    preparations: Records[Preparation] = field(default_factory=Records)
    routes: Records[Route] = field(default_factory=Records)
    fight: Fight | None = None
    name: Name = field(default="", metadata=OPTIONAL)
    own: Id | None = field(default=None, metadata=OPTIONAL)
    """The trainer of whoever holds this device."""
    items: Annotated[dict[Name, ItemNotes], AtMost(2 * limits.ITEMS, "items")] = field(
        default_factory=dict, metadata=OPTIONAL
    )
    behaviours: dict[Name, Behaviour] = field(default_factory=dict, metadata=OPTIONAL)
    pages: Records[Page] = field(default_factory=Records, metadata=OPTIONAL)
    evening: Evening = field(default=1, metadata=OPTIONAL)
    """The one under way."""
    chronicle: list[Milestone] = field(default_factory=list, metadata=OPTIONAL)
    """With the latest that summaries have told, so that no other device brings them back."""
    rules: Records[HouseRule] = field(default_factory=Records, metadata=OPTIONAL)

    @property
    def untold(self) -> list[Milestone]:
        return [each for each in self.chronicle if not each.is_told]

    def owned_by(self, trainer_id: str) -> list[Pokemon]:
        return self.pokemon.where(lambda each: each.owner == trainer_id)

    def scene_of(self, wild_id: str | None) -> Preparation:
        for prepared in self.preparations.where(lambda e: any(w.id == wild_id for w in e.wild)):
            return prepared
        raise RefusedError("no-pokemon")

    def team(self, trainer_id: str) -> list[Pokemon]:
        """Without the Boîte. The first leads."""
        return self.pokemon.where(lambda each: each.owner == trainer_id and not each.in_box)


MOST_RECORDS = {
    "trainers": limits.TRAINERS,
    "pokemon": limits.POKEMON,
    "preparations": limits.PREPARATIONS,
    "routes": limits.ROUTES,
    "pages": limits.PAGES,
    "rules": limits.TABLE_ROWS,
}
"""For each of a game's fields that holds records."""


def check(game: Game) -> None:
    """Each Pokémon must be in one place, and each reference must lead somewhere."""
    for name, most in MOST_RECORDS.items():
        if len(getattr(game, name)) > most:
            raise LimitError(name, most)
    fight = game.fight or Fight()
    guests = [each.id for each in fight.guests]
    wild = [each.id for prepared in game.preparations.unreached() for each in prepared.wild]
    fighters = [fighter.id for fighter in fight.fighters]
    turns = [*fight.acted, *filter(None, [fight.active]), *fight.queue, *fight.deferred]
    prompted = [id for prompt in fight.prompts for id in prompt.concerned]
    owners = {each.owner for each in game.pokemon.unreached()}
    if not (
        all(len(set(ids)) == len(ids) for ids in (guests + wild, fighters, turns))
        and not any(id in game.pokemon for id in guests + wild)
        and all(id in game.trainers for id in owners)
        and not any(each.id in game.trainers for each in fight.npcs)
        and all(id in game.pokemon or id in guests for id in fighters)
        and {*turns, *prompted} <= set(fighters)
        and all((prompt.kind == "reaction") == bool(prompt.reaction) for prompt in fight.prompts)
        and len(guests) <= limits.POKEMON + limits.COMBATANTS
    ):
        raise ShapeError
