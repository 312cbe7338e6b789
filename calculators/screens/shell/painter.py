"""From view models to regions."""

from collections.abc import Callable
from functools import cache

from jinja2 import Template

from calculators.base.errors import InputError, RefusedError
from calculators.rendering.refusals import worded
from calculators.rendering.regions import Canvas, Slot
from calculators.rendering.templating import environment
from calculators.rendering.view import Mistake, Placement
from calculators.screens.shell.screen import ViewModel


def template_name(kind: type) -> str:
    return kind.__module__.removeprefix("calculators.").replace(".", "/") + ".html"


@cache
def _template(kind: type) -> Template:
    return environment().get_template(template_name(kind))


class Painter:
    def __init__(self, canvas: Canvas, place: Placement) -> None:
        canvas.begin()
        self.canvas, self.place, self.mistake = canvas, place, Mistake(None)

    def report(self, error: InputError | RefusedError) -> None:
        """The first one is shown: at its field, or else at the top."""
        self.mistake.error = self.mistake.error or worded(error)

    def draw(self, key: str, view: ViewModel) -> Slot:
        """Its template runs only if this region had another view model last time."""
        return self.draw_from(key, (type(view), view), lambda: view)

    def draw_from(self, key: str, source: object, build: Callable[[], ViewModel]) -> Slot:
        """The same for a view model that is long to build, and depends on `source` alone."""

        def html() -> str:
            view = build()
            kind: type = type(view)
            return _template(kind).render(view._asdict(), place=self.place, mistake=self.mistake)

        # Only drawing tells whether a field takes the mistake.
        is_plain = self.mistake.error is None
        return self.canvas.region(key, (source, self.place) if is_plain else None, html)
