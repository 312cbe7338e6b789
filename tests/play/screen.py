"""A team or fight page, used as the browser uses it, but without one."""

from random import Random

from calculators.live import syncing
from calculators.rendering import regions
from calculators.rendering.regions import Canvas
from calculators.rendering.view import Placement
from calculators.saves import documents
from calculators.screens import pages
from calculators.screens.shell import effects, state
from calculators.screens.shell.open_save import OpenSave
from tests import gestures
from tests.markup import Markup, encoded


class Storage:
    def __init__(self, save=None):
        self.save, self.open_save = save, OpenSave()
        self.live, self.status, self.present = None, "online", []
        self.latest = type("Latest", (), {"holdings": None, "is_stamped": False})

    @classmethod
    def of(cls, table):
        return cls(documents.dump(table.history)[1])

    @property
    def link(self):
        return {"status": self.status, "present": self.present}

    @property
    def game(self):
        return documents.load(self.save).history.game

    @property
    def trainers(self):
        return list(self.game.trainers)

    @property
    def preparations(self):
        return list(self.game.preparations)

    @property
    def routes(self):
        return list(self.game.routes)

    def team(self, rank=0):
        game = self.game
        return game.owned_by(list(game.trainers)[rank].id)


class Screen:
    """It keeps its state and its regions between requests, as the page does."""

    def __init__(self, page, storage=None, seed=0):
        self.page, self.storage, self.chance = page, storage or Storage(), Random(seed)
        self.state, self.payload, self._canvas = "", None, Canvas()
        self.reload()

    def reload(self, **more):
        self.fields, self._regions, self._frame = [], {}, ""
        self._drawn = self._form = None
        return self.press(**more)

    def press(self, *buttons, typing="", **more):
        save, syncing.Latest = self.storage.save, self.storage.latest
        request = pages.Request(
            self.page,
            self.state,
            self._frame,
            self._form,
            encoded(self.fields),
            buttons,
            save=save,
            has_changed=save != self._drawn,
            payload=self.payload,
            line={"state": self.storage.live, **self.storage.link},
            **more,
        )
        place = Placement("table", typing=typing and f"table-{typing}")
        memory = pages.Memory(self.storage.open_save, self._canvas)
        self.reply = reply = pages.render(request, place, self.chance, memory)
        self.storage.save = self._drawn = self.saved or save
        if live := self.effect(effects.StoreLive):
            self.storage.live = live.state
        self.state, self.payload, self._frame = reply.state, None, reply.drawing.frame
        self._regions = self._regions | reply.drawing.regions
        self.html = regions.assembled(self._regions)
        self.markup = Markup(self.html)
        self.fields = self.markup.fields
        self._form = encoded(self.fields)
        return self

    def effect(self, kind):
        """That of the last reply, if it had one."""
        return next((each for each in self.reply.effects if isinstance(each, kind)), None)

    @property
    def saved(self):
        stored = self.effect(effects.Store)
        return stored and stored.save

    @property
    def download(self):
        return self.effect(effects.Download).text

    @property
    def go_to(self):
        going = self.effect(effects.GoTo)
        return going and going.address

    @property
    def revision(self):
        return state.read(self.state).revision

    @property
    def open_panel(self):
        return state.read(self.state).panel

    @property
    def panel(self):
        """The open one's name."""
        return self.open_panel.name if self.open_panel else ""

    def type(self, **values):
        for name, value in values.items():
            self.fields = [[name, value], *(field for field in self.fields if field[0] != name)]
        return self

    def edit(self, fields, typing=""):
        """As `Form.edit`."""
        self.fields = fields
        return self.press(typing=typing)

    def __getitem__(self, name):
        return dict(reversed(self.fields)).get(name, "")

    @property
    def is_behind(self):
        return self.storage.save != self._drawn

    @property
    def mistakes(self):
        shown = self.markup.select("//*[contains(@class, 'mistake') and not(@hidden)]")
        return [" ".join(each.xpath("string()").split()) for each in shown]

    @property
    def buttons(self):
        elements = self.markup.elements
        return [
            each["data-press"]
            for each in elements
            if "data-press" in each and "disabled" not in each
        ]

    def tap(self, start):
        """The first button, or else choice of a menu, whose verb and argument start so."""
        offered = (*self.buttons, *gestures.buttons(self.markup))
        return self.press(next(button for button in offered if button.startswith(start)))

    def card(self, rank=0):
        """Open that of a Pokémon in the list, unless one is open."""
        lines = [each for each in self.buttons if each.startswith("visit:pokemon")]
        return self.press(lines[rank]) if lines else self

    def through_the_steps(self):
        """To their end, taking whatever they roll and propose."""
        for _ in range(4):
            if "next-step" in self.buttons:
                self.press("next-step")
        return self.tap("save-")

    def long_form(self):
        """For a new Pokémon of the trainer who is shown."""
        return self.tap("begin").tap("new-pokemon")


def link_of(screen):
    """The link that its open panel offers to send."""
    [link] = screen.markup.values("data-share")
    return link
