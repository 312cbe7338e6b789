"""One request to a team or fight page, and what such a page is made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.forms.query import Query
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.fight import turns
from calculators.play.scene import Scene
from calculators.rules.dice import FACES
from calculators.saves.history import History
from calculators.screens import drafts
from calculators.screens.shelf import Shelf

Context = dict[str, Any]

TEAM_PAGE, FIGHT_PAGE, CAMPAIGN_PAGE = "table/equipe/", "table/combat/", "table/campagne/"
SET_UP_PREFIX = "depart_"
WILD = "sauvage"
REDONE = "retabli"
SHOWN = "equipe"
"""The trainer whose sheet is in view."""
PREPARED = "scene"
"""The prepared scene that is in view."""


def is_carried(name: str) -> bool:
    """Whether a field outlives every panel and every action."""
    return name.startswith(SET_UP_PREFIX) or name in (WILD, REDONE, SHOWN, PREPARED, drafts.DRAFT)


@dataclass
class Session:
    history: History
    query: Query
    chance: Random
    site: str = ""
    """The site's absolute address."""
    payload: str = ""
    """Text to import, too long for the query."""
    is_behind: bool = False
    """The save is no longer the one that the screen showed."""
    download: str | None = None
    file_name: str = ""
    is_backup: bool = False
    """The download is the whole game."""
    go_to: str = ""
    """Another page, from the site's root."""
    shelf: Shelf = field(default_factory=Shelf)
    storage_order: list[str] = field(default_factory=list)
    """For the page's storage: `open` or `remove`, an id, then a new campaign's save and name."""
    has_arrived: bool = False
    """A Pokémon sent by a calculator has been saved."""

    @property
    def scene(self) -> Scene:
        """For reading only."""
        return Scene(self.history.game)

    def rehearse(self, command: Command) -> list[Event]:
        """What a command would cause by itself, before the fight moves on."""
        scene = Scene(self.history.snapshot.draft())
        command.carry_out(scene)
        return scene.events

    @property
    def subject(self) -> str:
        """The id of whatever the open panel is about."""
        return self.query["id"].raw

    def check_turn(self) -> Context:
        """For a panel that was opened on its subject's turn."""
        if turns.actor(self.scene).id != self.subject:
            raise RefusedError("turn-has-changed")
        return {}

    def travel(self, move: Callable[[History], History]) -> None:
        if self.is_behind:
            raise RefusedError("behind")
        self.history = move(self.history)
        self.abandon()

    def do(self, *commands: Command) -> None:
        """Change the game in one undo step, and go back to the page's main view.

        That view turns to a trainer who is new, or has a new Pokémon.
        """
        before = self.history.game
        self.travel(lambda history: history.after(*commands))
        after = self.history.game
        newcomers = [
            each.id for each in after.trainers.where(lambda e: e.id not in before.trainers)
        ]
        owners = {each.id: each.owner for each in before.pokemon.unreached()}
        joined = after.pokemon.where(lambda each: owners.get(each.id) != each.owner)
        if grown := [*newcomers, *(each.owner for each in joined)]:
            self.query = self.query.set(SHOWN, grown[0])

    def open_fight(self, *commands: Command) -> None:
        """The last set-up is kept until now, for an undo to find it as it was typed."""
        self.do(*commands)
        old = [name for name in self.query.names if name.startswith(SET_UP_PREFIX)]
        self.query = self.query.updated({name: [] for name in (*old, WILD)})

    def do_in_place(self, *commands: Command) -> None:
        """The same, with the open panel left as it is."""
        query = self.query
        self.do(*commands)
        self.query = query

    def show(self, panel: str = "", id: str = "", fields: Query | None = None) -> None:
        """Unsaved input in the open panel becomes a draft; a draft of the new one comes back."""
        carried = Query(tuple(pair for pair in self.query.pairs if is_carried(pair[0])))
        left = Query(tuple(pair for pair in self.query.pairs if not is_carried(pair[0])))
        kept = drafts.kept(carried) + [left] * bool(left[drafts.EDITED].raw)
        opened = Query((("vue", panel), ("id", id), *(fields or Query()).pairs) if panel else ())
        for draft in list(kept):
            if drafts.key(draft) == drafts.key(opened):
                kept.remove(draft)
                opened = draft.set(drafts.RESUMED, 1)
        self.query = Query((*opened.pairs, *drafts.with_only(carried, kept).pairs))

    def abandon(self) -> None:
        """Close the panel, and keep no draft of it."""
        self.query = self.query.set(drafts.EDITED)
        self.show()

    def typed_dice(self, name: str, count: int) -> list[int | None]:
        return [die.die() for die in self.query.each(name, count)[: min(count, limits.DICE)]]

    def dice(self, name: str, count: int) -> list[int]:
        """The table's dice where some were typed, and ours for the rest."""
        return [die or self.chance.choice(FACES) for die in self.typed_dice(name, count)]


Button = Callable[[Session, str], None]


def does(command: Callable[[str], Command]) -> Button:
    """A button whose command needs nothing but the button's argument."""
    return lambda session, argument: session.do(command(argument))


@dataclass(frozen=True)
class Panel:
    """A view within a page. Its template is `play/<name>.html`."""

    context: Callable[[Session], Context] = lambda session: {}
    fields: Callable[[Scene, str], Query] | None = None
    """Its form as the game now fills it, given the subject's id."""
    buttons: dict[str, Button] = field(default_factory=dict)
    follow: Callable[[Session, Query, bool], None] = lambda session, drawn, is_typing: None
    """React to typing, given the form as it was last drawn."""
    docked: bool = False
    """Shown under the battlefield, not in its place."""
