"""A route: the GM's own table of encounters, rolled with the table's dice."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import InputError, RefusedError
from calculators.data import pokedex, tables
from calculators.forms import encounters, species_field
from calculators.forms.query import Field, Query
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.model import Route
from calculators.play.scene import Scene
from calculators.rules.dice import SIDES, Draw
from calculators.screens.shell import news, pieces
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.news import News
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Boxes, Panel
from calculators.screens.shell.session import Session
from calculators.screens.wild import behaviour
from calculators.screens.wild.behaviour import BehaviourChoice
from calculators.screens.wild.meeting import Sighting

_USUAL_LEVEL = 3


class Dweller(NamedTuple):
    name: str
    types: list[str]
    rolls: list[str]


class RouteView(NamedTuple):
    query: Query
    saved_name: str
    dwellers: list[Dweller]
    dice: list[Field]
    is_rolled: bool
    met: str
    is_gone: bool
    """That species has been deleted since."""
    meeting: str
    """As the argument of a button."""
    behaviour: BehaviourChoice | None
    species: Field
    landscape: Field
    landscapes: Choices
    highest_level: Field
    usual_level: int
    title: Field
    is_renamed: bool
    news: News | None


def _draw(route: Route) -> Draw:
    return Draw(max(len(route.species), 1))


def _dweller(route: Route, position: int) -> Dweller:
    name = route.species[position]
    entry = pokedex.index().named(name)
    rolls = ["".join(map(str, faces)) for faces in _draw(route).rolls(position)]
    return Dweller(name, list(entry.types) if entry else [], rolls)


@dataclass(kw_only=True)
class RoutePanel(Panel):
    name = "route"

    seed: int = 0
    """With the species, it makes the Pokémon that the dice have brought."""

    title = Box("nom")
    species = Box("espece")
    landscape = Box("paysage")
    highest_level = Box("niveau_max")
    dice = Boxes("de")

    def _route(self, session: Session) -> Route:
        return campaign.route(session.game, self.id)

    def check(self, session: Session) -> None:
        self._route(session)

    def saved_form(self, scene: Scene) -> Query:
        return Query().set(self.title.name, campaign.route(scene.game, self.id).name)

    def draft_name(self, session: Session) -> str:
        """Its name is all that waits to be saved."""
        typed = self.title.raw.strip()
        return "" if typed == self._route(session).name else typed

    def catch_up(self, scene: Scene) -> None:
        """A roll is over once the Pokémon that it brought is caught."""
        super().catch_up(scene)
        species = campaign.route(scene.game, self.id).species
        if any(Sighting(name, self.seed).is_caught(scene.game) for name in species):
            self.dice = []

    def follow(self, session: Session, drawn: Query) -> None:
        if "de" in self.form.differences(drawn):
            self.seed = encounters.any_seed(session.chance)

    def _save(self, session: Session, species: list[str]) -> None:
        route = self._route(session)
        renamed = replace(route, name=self.title.text() or route.name, species=species)
        session.do_in_place(Command.of(campaign.save_route, renamed))
        self.base = self.saved_form(session.scene)
        if species != route.species:
            self.dice, self.species = [], None

    @button("rename-route")
    def rename(self, session: Session) -> None:
        self._save(session, self._route(session).species)

    @button("route-add")
    def add(self, session: Session, name: str) -> None:
        added = species_field.chosen(self.species, name).name
        self._save(session, [*self._route(session).species, added])

    @button("route-remove")
    def remove_line(self, session: Session, position: int) -> None:
        lines = enumerate(self._route(session).species)
        self._save(session, [name for at, name in lines if at != position])

    @button("route-fill")
    def fill(self, session: Session) -> None:
        """Up to the next multiple of one die's faces."""
        listed, landscapes = self._route(session).species, tables.landscapes()
        most = self.highest_level.integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, _USUAL_LEVEL)
        landscape = self.landscape.choice(landscapes, default=next(iter(landscapes), ""))
        names = [e.name for e in encounters.dwellers(landscape, most) if e.name not in listed]
        if not names:
            raise RefusedError("no-species")
        count = min(SIDES - len(listed) % SIDES, len(names))
        self._save(session, listed + session.chance.sample(names, count))

    @button("roll-route")
    def roll(self, session: Session) -> None:
        self.dice = list(map(str, session.chance.choice(_draw(self._route(session)).rolls())))
        self.seed = encounters.any_seed(session.chance)

    @button("remove-route")
    def remove(self, session: Session) -> None:
        session.delete(Command.of(campaign.remove_route, self.id))

    def _rolled(self, session: Session, route: Route) -> list[int] | None:
        try:
            return self.form.rolled(_draw(route).dice_needed) if route.species else None
        except InputError as mistake:
            session.painter.report(mistake)
            return None

    def view(self, session: Session) -> RouteView:
        route = self._route(session)
        draw, dice = _draw(route), self._rolled(session, route)
        position = None if dice is None else draw.pick(dice)
        met = "" if position is None else route.species[position]
        return RouteView(
            query=self.form,
            saved_name=route.name,
            dwellers=[_dweller(route, at) for at in range(len(route.species))],
            dice=self.form.shown_dice(draw.dice_needed),
            is_rolled=dice is not None,
            met=met,
            is_gone=bool(met and pokedex.index().entries) and not pokedex.index().named(met),
            meeting=Sighting(met, self.seed).fields,
            behaviour=behaviour.choice(session.game, met) if met else None,
            species=self.species,
            landscape=self.landscape,
            landscapes=pieces.by_name(tables.landscapes()),
            highest_level=self.highest_level,
            usual_level=_USUAL_LEVEL,
            title=self.title,
            is_renamed=bool(self.draft_name(session)),
            news=news.fresh(session),
        )


@shared_button("route")
def open_route(session: Session, id: str) -> None:
    """A new one, if it has no id."""
    if not id:
        id, name = session.new_id(), campaign.numbered("Route", session.game.routes)
        session.do(Command.of(campaign.save_route, Route(id, name)))
    session.show(RoutePanel(id=id, seed=encounters.any_seed(session.chance)))
