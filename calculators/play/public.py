"""A fight as each viewer may see it. What is hidden from them is simply not there.

This is the one place that decides what is secret. Of a foe, the table sees its name, its types, its
place, its statuses and roughly how hurt it is, and only while it is on the field.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple, get_args

from calculators.play import authors
from calculators.play.combatant import Combatant
from calculators.play.events import IS_OFFSTAGE, OTHER_ID, WHO_ID, Event, opens_fight
from calculators.play.fight import ending, order
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Forecast
from calculators.play.fight.stage import Stage
from calculators.play.model import Secret
from calculators.play.scene import Scene
from calculators.rules import initiative, sheets

SPECTATOR = "-"
"""A viewer who plays nobody, such as the table's screen. Any other is an author."""
_LINES = 4
# What the table sees happen. Any other event is the GM's own business.
_SEEN = frozenset(
    """weather surprise enters leaves initiative round pursuit give-way pass other moves item attack
    charges hindered hit miss immune spared boosted stacks dodged reflected endures damage shield
    healed faints status cured uncured triggered untriggered skips ko form giant reverts end
    friendship joins left-out announced lingers flees""".split()  # noqa: SIM905
)
# With its die, these would tell a foe's Vitesse or its friendship.
_OF_PLAYERS_ONLY = ("initiative", "friendship", "joins")
_FIGURES = ("hp", "temporary")


class Token(NamedTuple):
    name: str
    types: list[str]
    side: str
    position: str
    trainer: str
    condition: str
    """`whole`, `hurt`, `wounded` or `critical`."""
    hp: tuple[int, int, int] | None
    """Left, maximum and temporary."""
    marks: list[str]
    is_active: bool
    is_own: bool
    picture: str


class Prospect(NamedTuple):
    move: str
    foe: str
    hit: Fraction
    knock_out: Fraction | None
    """Only with the exact PV, which it would give away."""


class TableView(NamedTuple):
    round: int
    is_over: bool
    weather: str
    closed: bool
    field: list[Token]
    order: list[Token]
    log: list[list[Event]]
    dice: list[int]
    notes: str
    reserves: list[str]
    odds: list[Prospect]
    """On a player's turn, and without the foes' talents."""
    picture: str
    faces: list[tuple[str, str]]
    """The name and the picture of each trainer who has one, and a Pokémon on the field."""


def view(scene: Scene, viewer: str = SPECTATOR) -> TableView | None:
    """None until the initiative is rolled."""
    fight = scene.game.fight
    if fight is None or not fight.round:
        return None
    sight = _Sight(scene, viewer)
    tokens = {each.id: sight.token(each) for each in scene.standing()}
    log = sight.log()
    trainers = [each.trainer for each in scene.standing() if each.trainer]
    return TableView(
        ending.shown_round(fight),
        fight.over,
        fight.weather,
        fight.closed,
        list(tokens.values()),
        [tokens[turn.who.id] for turn in order.this_round(scene)],
        log,
        _last_dice(log[-1] if log else []),
        sight.notes(),
        sight.reserves(),
        sight.odds(),
        fight.picture,
        list(dict.fromkeys((each.name, each.picture) for each in trainers if each.picture)),
    )


def without_foes_talents(scene: Scene) -> Stage:
    """For whatever is worked out for the players: odds or dice would give a talent away."""
    stage = Stage(scene.standing(), scene.fight.weather)
    for foe in stage.standing(initiative.GAME_MASTER):
        foe.fighter.talent_is_off = True
    return stage


def as_seen_by(seen: TableView, scene: Scene, trainer_id: str) -> TableView:
    """A player's, from the spectators'. It saves working out the odds again for each."""
    own = {each.name for each in scene.standing() if each.pokemon.owner == trainer_id}

    def marked(tokens: list[Token]) -> list[Token]:
        return [each._replace(is_own=each.name in own) for each in tokens]

    return seen._replace(field=marked(seen.field), order=marked(seen.order))


class _Sight:
    def __init__(self, scene: Scene, viewer: str) -> None:
        self._scene, self._fight, self._viewer = scene, scene.fight, viewer
        self._is_host = viewer == authors.HOST
        self.revealed = get_args(Secret) if self._is_host else self._fight.shown
        self._combatants = {each.id: each for each in scene.combatants()}

    def _is_of_the_players(self, id: str) -> bool:
        """One that has just been caught is, once the fight is over."""
        fighting, game = self._combatants.get(id), self._scene.game
        if fighting and (fighting.side == initiative.PLAYERS or not self._fight.over):
            return fighting.side == initiative.PLAYERS
        card = game.pokemon.get(id)
        return card is not None and not game.trainers[card.owner].is_npc

    def _shows_hp(self, id: str) -> bool:
        return "hp" in self.revealed or self._is_of_the_players(id)

    def token(self, each: Combatant) -> Token:
        health = each.health
        return Token(
            each.name,
            each.figures.types,
            initiative.PLAYERS if self._is_of_the_players(each.id) else each.side,
            each.position,
            each.trainer.name if each.trainer else "",
            _condition(each),
            (health.hp, each.figures.hp, health.temporary) if self._shows_hp(each.id) else None,
            [*each.form_names, *(status.name for status in each.statuses)],
            each.id == self._fight.active,
            each.trainer is not None and each.trainer.id == self._viewer,
            # That of its species would show through a disguise.
            each.picture
            if each.pokemon.name == each.pokemon.species or each.side == "PJ"
            else each.pokemon.picture,
        )

    def log(self) -> list[list[Event]]:
        return list(islice(filter(None, self._entries_backwards()), _LINES))[::-1]

    def _entries_backwards(self) -> Iterator[list[Event]]:
        """Each Pokémon has the last name that it bore in sight, so a disguise holds."""
        names = {id: each.name for id, each in self._combatants.items() if each.is_standing}
        for entry in reversed(self._fight.log):
            events = [self._with_id(each) for each in reversed(entry["events"])]
            yield [self._as_seen(each, names) for each in events if self._is_seen(each)][::-1]
            # What came before is the set-up.
            if any(opens_fight(each) or each["kind"] == "called-off" for each in events):
                return

    def _with_id(self, event: Event) -> Event:
        """An event of format 2 has only a name, which is looked for on the field."""
        if "who" not in event or WHO_ID in event:
            return event
        for each in self._scene.standing():
            if each.name == event["who"]:
                return event | {WHO_ID: each.id}
        return event | {WHO_ID: "", IS_OFFSTAGE: True}

    def _is_seen(self, event: Event) -> bool:
        if event["kind"] not in _SEEN:
            return False
        if "who" not in event or self._is_of_the_players(event[WHO_ID]):
            return True
        return not event.get(IS_OFFSTAGE) and event["kind"] not in _OF_PLAYERS_ONLY

    def _as_seen(self, event: Event, names: dict[str, str]) -> Event:
        seen = {key: event[key] for key in event if key not in (WHO_ID, OTHER_ID, IS_OFFSTAGE)}
        for field, reference in (("who", WHO_ID), ("other", OTHER_ID)):
            if reference in event:
                seen[field] = names.setdefault(event[reference], event[field])
        falls = event["kind"] == "reverts" and event["hp"] == 0
        if "who" in event and not self._shows_hp(event[WHO_ID]) and not falls:
            seen |= {figure: None for figure in _FIGURES if figure in event}
        return seen

    def odds(self) -> list[Prospect]:
        active = self._combatants.get(self._fight.active or "")
        if "odds" not in self.revealed or active is None or active.side != initiative.PLAYERS:
            return []
        stage = without_foes_talents(self._scene)
        user, prospects = stage.find(active.id), []
        for rank, move in enumerate(user.moves):
            plan = Attack(stage, Choice(rank), user)
            if not plan.is_offensive or plan.barred or plan.is_charging:
                continue
            forecast = Forecast(plan)
            for fate in map(forecast.on, filter(plan.reaches, plan.foes)):
                knock_out = fate.knock_out_chance if "hp" in self.revealed else None
                if fate.is_known:
                    prospects.append(Prospect(move.name, fate.name, fate.struck_chance, knock_out))
        return prospects

    def notes(self) -> str:
        return self._fight.notes if "notes" in self.revealed else ""

    def reserves(self) -> list[str]:
        if "reserves" not in self.revealed:
            return []
        foes = [each for each in self._combatants.values() if not self._is_of_the_players(each.id)]
        teams = (mate for each in foes if each.trainer for mate in self._scene.team(each.trainer))
        return list({each.id: each.name for each in (*foes, *teams) if each.can_enter}.values())


def _condition(each: Combatant) -> str:
    hp, most = each.health.hp, each.figures.hp
    if hp <= sheets.critical_at(most):
        return "critical"
    if each.is_wounded:
        return "wounded"
    return "hurt" if hp < most else "whole"


def _last_dice(events: list[Event]) -> list[int]:
    """Several targets share one roll of damage, which is shown once."""
    damage = [each["dice"] for each in events if each["kind"] == "damage" and not each["effect"]]
    others = [each["dice"] for each in events if "dice" in each and each["dice"] not in damage]
    longest = sorted(damage, key=len)[-1:]
    return [die for dice in (*others, *longest) for die in dice]
