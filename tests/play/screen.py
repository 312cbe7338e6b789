"""A team or fight page, used as the browser uses it, but without one."""

from html.parser import HTMLParser
from random import Random
from urllib.parse import urlencode

from calculators.play import saves
from calculators.screens import pages
from calculators.view import Placement
from tests.markup import Markup


class _Form(HTMLParser):
    """The fields that a browser would send."""

    def __init__(self, html):
        super().__init__()
        self.fields = []
        self._list = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = dict(attrs)
        name = element.get("name", "").partition("[")[0]
        if tag == "select":
            self._list = name
        elif tag == "option" and self._list and "selected" in element:
            self.fields.append([self._list, element["value"]])
        elif name and ("checked" in element or element.get("type") not in ("radio", "checkbox")):
            self.fields.append([name, element["value"]])


class Storage:
    def __init__(self, save=None):
        self.save = save

    @property
    def game(self):
        return saves.read_import(self.save)


class Screen:
    def __init__(self, page, storage=None, seed=0):
        self.page, self.storage, self.chance = page, storage or Storage(), Random(seed)
        self.fields, self.payload, self._drawn = [], "", None
        self.press()

    def press(self, *buttons, **more):
        save = self.storage.save
        request = pages.Request(
            self.page,
            urlencode([tuple(field) for field in self.fields]),
            buttons,
            save,
            has_changed=save != self._drawn,
            payload=self.payload,
            **more,
        )
        self.reply = reply = pages.render(request, Placement("table"), self.chance)
        self.storage.save = self._drawn = reply.save or save
        self.markup, self.fields = Markup(reply.html), _Form(reply.html).fields
        self.payload = reply.payload
        return self

    def type(self, **values):
        for name, value in values.items():
            self.fields = [[name, value], *(field for field in self.fields if field[0] != name)]
        return self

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
