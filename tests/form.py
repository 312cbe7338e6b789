"""A calculator, used as the browser uses it, but without one."""

from random import Random

from calculators.catalog import CALCULATORS
from calculators.rendering import view
from tests.markup import Markup, encoded


class Form:
    def __init__(self, name, query=None, seed=0):
        self.name, self.chance = name, Random(seed)
        self._draw(CALCULATORS[name].first_query if query is None else query, None, [], "")

    def _draw(self, query, drawn, buttons, typing):
        place = view.Placement("calc", typing=typing)
        shown = view.render(CALCULATORS[self.name], query, place, buttons, self.chance, drawn)
        self.address, self.markup = shown.query, Markup(shown.html)
        self.fields = self.markup.fields
        return self

    def __getitem__(self, name):
        return [value for other, value in self.fields if other == name]

    @property
    def facts(self):
        return self.markup.facts

    def press(self, *buttons):
        return self._draw(encoded(self.fields), encoded(self.fields), buttons, "")

    def type(self, name, text, row=0):
        drawn = encoded(self.fields)
        [field for field in self.fields if field[0] == name][row][1] = text
        return self._draw(encoded(self.fields), drawn, [], f"calc-{name}-{row}")

    def edit(self, fields, typing=""):
        """Several fields at once. `typing` is the species field in use, and its row."""
        return self._draw(encoded(fields), encoded(self.fields), [], typing and f"calc-{typing}")

    def spell(self, name, text, row=0):
        """One key at a time."""
        for length in range(1, len(text) + 1):
            self.type(name, text[:length], row)
        return self
