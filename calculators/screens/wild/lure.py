"""Catching a wild Pokémon with berries and a ball."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from calculators.base import limits, typed
from calculators.base.errors import InputError, RefusedError
from calculators.forms import encounters, species_field
from calculators.forms.query import Field, Query
from calculators.forms.species_change import SpeciesField
from calculators.play import campaign, captures
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.fight import ending
from calculators.play.model import Game, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import bag
from calculators.rules import capture, items
from calculators.rules.behaviour import fight_roll
from calculators.rules.dice import InSix
from calculators.screens.campaign import launching
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session
from calculators.screens.team import steps
from calculators.screens.wild import behaviour, catching, meeting
from calculators.screens.wild.behaviour import BehaviourChoice
from calculators.screens.wild.meeting import Sighting

_SPECIES = SpeciesField(lambda entry: {}, empties=("outre",))


class Supplies(NamedTuple):
    berries: int
    rare_berries: int
    balls: int


class Bait(NamedTuple):
    berries: Field
    rare_berries: Field
    held: Supplies | None
    ball: Field
    balls: Choices
    lacks_berries: bool
    is_hostile: bool
    is_wary: bool
    overruled: Field
    behaviour: BehaviourChoice | None


class Throw(NamedTuple):
    is_refused: bool
    resistance: int
    chance: Fraction
    missing_berries: int
    missing_rare_berries: int
    die: Field


class Miss(NamedTuple):
    events: list[Event]
    fight_roll: InSix | None


class LureView(NamedTuple):
    query: Query
    fighter: str
    """Its id, for one that a fight has left."""
    name: str
    species: Field | None
    trainer: Field
    party: Choices
    bait: Bait | None
    throw: Throw | None
    miss: Miss | None


def _disposition(game: Game, wild: Pokemon) -> int:
    _, disposition, _ = campaign.behaviour(game, wild.species) or (0, 0, 0)
    return disposition


def _supplies(game: Game, trainer: Trainer) -> Supplies | None:
    kinds = (items.BERRY, items.RARE_BERRY, items.BALL)
    return Supplies(*(bag.count(game, trainer, kind) for kind in kinds)) if trainer.bag else None


@dataclass(kw_only=True)
class LurePanel(Panel):
    """Its subject is one that a fight has left. With none, it is of the species that is typed."""

    name = "lure"

    seed: int = 0
    is_given: bool = False
    """It is one very Pokémon, from a link or a route."""
    weather: str = ""
    prepared: str = ""
    """The id of a scene's wild Pokémon, of which a copy is caught."""
    missed_at: int = -1
    """The revision that a missed throw has led to."""

    species = Box("espece")
    trainer = Box("dresseur")
    berries = Box("baies")
    rare_berries = Box("baies_rares")
    ball = Box("ball")
    overruled = Box("outre")
    die = Box("de")

    @property
    def _meeting(self) -> Sighting:
        return Sighting(self.species.raw, self.seed, self.weather)

    def check(self, session: Session) -> None:
        if self.id:
            captures.left_by_the_fight(session.scene, self.id)
        if self.prepared:
            session.game.scene_of(self.prepared)

    def catch_up(self, scene: Scene) -> None:
        """If the one that it was left on has been caught since, another of its kind comes."""
        if not self.id and not self.is_given and self._meeting.is_caught(scene.game):
            self.seed += 1

    def follow(self, session: Session, drawn: Query) -> None:
        if self.species.name in self.form.differences(drawn):
            self.missed_at = -1
        self.form = _SPECIES.follow(drawn, self.form, session.is_typing)

    def _wild(self, session: Session) -> Pokemon:
        if self.id:
            return session.scene.find(self.id).pokemon
        if self.prepared:
            return replace(session.scene.find(self.prepared).pokemon, id=session.new_id())
        return self._meeting.pokemon(session.new_id())

    def _thrower(self, game: Game) -> Trainer | None:
        party, wanted = captures.party(game), self.trainer.raw or game.own
        return next((each for each in party if each.id == wanted), party[0] if party else None)

    def _ball(self, game: Game, thrower: Trainer) -> str:
        balls = bag.at_hand(game, thrower, items.BALL)
        return typed.match(self.ball.raw, balls) or balls[0]

    def _given(self) -> tuple[int, int]:
        return self.berries.count(limits.BERRIES), self.rare_berries.count(limits.BERRIES)

    def _is_refused(self, game: Game, wild: Pokemon) -> bool:
        return not self.overruled.ticked and not capture.takes_berries(_disposition(game, wild))

    @button("lured")
    def choose(self, session: Session, name: str) -> None:
        self.form, self.missed_at = _SPECIES(self.form, name, session.chance), -1

    @button("feed")
    def feed(self, session: Session) -> None:
        plain, rare = self._given()
        more_plain, more_rare = self._missing(session, self._wild(session))
        self.berries, self.rare_berries = plain + more_plain, rare + more_rare or None

    def _missing(self, session: Session, wild: Pokemon) -> tuple[int, int]:
        """The berries of each kind to add for a first chance, out of the bag as far as it goes."""
        thrower, (plain, rare) = self._thrower(session.game), self._given()
        held = thrower and _supplies(session.game, thrower)
        left = (max(held.berries - plain, 0), max(held.rare_berries - rare, 0)) if held else (0, 0)
        return capture.first_chance_from(captures.resistance(wild, plain, rare), *left)

    @button("roll-ball")
    def throw(self, session: Session) -> None:
        wild, thrower = self._wild(session), self._thrower(session.game)
        if thrower is None:
            raise RefusedError("no-trainer")
        if not self.id and not self.prepared:
            self._meeting.check_free(session.game)
        if self._is_refused(session.game, wild):
            raise self.overruled.error("Hostile, il ne se laisse pas attirer par des baies.")
        die, given = session.roll(self.die), self._given()
        whole = captures.made_whole(wild, session.chance)
        ball = self._ball(session.game, thrower)
        command = Command.of(captures.lure, thrower.id, whole, *given, die, ball)
        if not captures.is_caught(wild, *given, die):
            session.do_in_place(command)
            self.die = None
            self.missed_at, self.is_edited = session.history.revision, False
        elif self.id:
            catching.catch(session, self.id, command)
        else:
            session.do(*self._end_of_its_scene(session.game), command)
            steps.after_capture(session, wild.id)

    def _end_of_its_scene(self, game: Game) -> list[Command]:
        """For one that was its scene's only opponent."""
        scene = game.scene_of(self.prepared) if self.prepared else None
        if scene is None or not campaign.has_lone_wild(scene):
            return []
        return [Command.of(campaign.mark_played, scene.id, True)]

    @button("let-go")
    def let_go(self, session: Session) -> None:
        """For one that no fight has."""
        if commands := self._end_of_its_scene(session.game):
            session.do_in_place(*commands)
        session.abandon()

    @button("fight-lured")
    def fight(self, session: Session) -> None:
        if self.id:
            session.do(Command.of(ending.fight_again, self.id))
        elif self.prepared:
            launching.launch(session, session.game.scene_of(self.prepared).id, "")
        else:
            meeting.fight(session, self._meeting)

    def _bait(self, game: Game, wild: Pokemon, thrower: Trainer) -> Bait:
        held, disposition = _supplies(game, thrower), _disposition(game, wild)
        plain, rare = (typed.integer(each.raw) or 0 for each in (self.berries, self.rare_berries))
        return Bait(
            self.berries,
            self.rare_berries,
            held,
            Field(self.ball.name, self._ball(game, thrower)),
            pieces.by_name(bag.at_hand(game, thrower, items.BALL)),
            lacks_berries=held is not None and (plain > held.berries or rare > held.rare_berries),
            is_hostile=not capture.takes_berries(disposition),
            is_wary=disposition == capture.WARY_DISPOSITION,
            overruled=self.overruled,
            behaviour=behaviour.choice(game, wild.species) if wild.species else None,
        )

    def _throw(self, session: Session, wild: Pokemon) -> Throw | None:
        try:
            resistance = captures.resistance(wild, *self._given())
        except InputError as mistake:
            session.painter.report(mistake)
            return None
        missing = self._missing(session, wild)
        is_refused = self._is_refused(session.game, wild)
        return Throw(is_refused, resistance, capture.chance(resistance), *missing, self.die)

    def _miss(self, session: Session, wild: Pokemon) -> Miss | None:
        if self.missed_at != session.history.revision:
            return None
        known = campaign.behaviour(session.game, wild.species)
        return Miss(session.history.undo[-1].events, fight_roll(known[2]) if known else None)

    def view(self, session: Session) -> LureView:
        game, thrower = session.game, self._thrower(session.game)
        is_fixed = bool(self.id or self.prepared)
        wild = self._wild(session) if is_fixed or species_field.known(self.species) else None
        return LureView(
            query=self.form,
            fighter=self.id,
            name=session.scene.find(self.id).name if self.id else wild.name if wild else "",
            species=None if is_fixed else self.species,
            trainer=Field(self.trainer.name, thrower.id if thrower else ""),
            party=pieces.by_id(captures.party(game)),
            bait=self._bait(game, wild, thrower) if wild and thrower else None,
            throw=self._throw(session, wild) if wild and thrower else None,
            miss=self._miss(session, wild) if wild else None,
        )


@shared_button("lure")
def open_lure(session: Session, fields: str) -> None:
    query = Query.parse(fields)
    met = Sighting.read(query)
    if met.species and met.seed:
        met.check_free(session.game)
    seed = met.seed or encounters.any_seed(session.chance)
    panel = LurePanel(id=query["id"].raw, origin=fields, seed=seed, weather=met.weather)
    panel.is_given, panel.prepared = bool(met.seed), query["sauvage"].raw
    panel.species, panel.trainer = met.species, query["dresseur"].raw
    session.show(panel)
