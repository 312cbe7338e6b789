"""A team or fight page, used as the browser uses it, but without one."""

from random import Random

from calculators.rendering.view import Placement
from calculators.saves import documents
from calculators.screens import pages
from calculators.screens.open_save import OpenSave
from tests.markup import Markup, encoded


class Storage:
    def __init__(self, save=None):
        self.save, self.open_save = save, OpenSave()

    @classmethod
    def of(cls, table):
        return cls(documents.dump(table.history)[1])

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
        return game.team(list(game.trainers)[rank].id)


class Screen:
    def __init__(self, page, storage=None, seed=0):
        self.page, self.storage, self.chance = page, storage or Storage(), Random(seed)
        self.fields, self.payload, self._drawn, self._form = [], "", None, None
        self.press()

    def press(self, *buttons, typing="", **more):
        save = self.storage.save
        request = pages.Request(
            self.page,
            encoded(self.fields),
            buttons,
            save,
            has_changed=save != self._drawn,
            payload=self.payload,
            drawn=self._form,
            **more,
        )
        place = Placement("table", typing=typing and f"table-{typing}")
        self.reply = reply = pages.render(request, place, self.chance, self.storage.open_save)
        self.storage.save = self._drawn = reply.save or save
        self.markup = Markup(reply.html)
        self.fields = self.markup.fields
        self.payload, self._form = reply.payload, encoded(self.fields)
        return self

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
        """The first button whose verb and argument start so."""
        return self.press(next(button for button in self.buttons if button.startswith(start)))


def link_of(screen):
    """The link that its open panel offers to send."""
    [link] = screen.markup.values("data-share")
    return link
