"""A calculator as HTML: its form, its answer, and what its buttons do."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from calculators import catalog
from calculators.calculator import Calculator, Solution
from calculators.errors import InputError
from calculators.query import Field, Query
from calculators.templating import environment


@dataclass(frozen=True)
class Placement:
    """Where a calculator stands in a page."""

    id: str
    root: str = ""
    """The way from the page to the site's root."""
    layout: str = "embedded"
    """`embedded` in a rule, alone on its `page`, or in a `popover`."""
    typing: str = ""
    """The id of the field being typed in, which may get suggestions."""


@dataclass(frozen=True)
class View:
    query: str
    html: str


@dataclass
class Mistake:
    """An error waiting for its field. The answer panel shows it if no field takes it."""

    error: InputError | None
    placed: bool = False

    def concerns(self, field: Field) -> bool:
        error = self.error
        return error is not None and (error.field, error.index) == (field.name, field.index)

    def dismiss(self) -> None:
        self.error = None

    def take(self) -> str:
        self.placed = True
        return str(self.error)


def in_safe_order(buttons: Sequence[str]) -> list[tuple[str, str]]:
    """Each verb and argument. Rows go last, from the bottom up, so that numbers keep their rows."""
    presses = [button.partition(":")[::2] for button in buttons]
    removals = [press for press in presses if press[0] in ("remove", "remove-form")]
    others = [press for press in presses if press not in removals]
    return others + sorted(removals, key=lambda press: -int(press[1]))


def _press(calculator: Calculator, query: Query, buttons: Sequence[str], chance: Random) -> Query:
    """Press buttons such as `roll` or `remove:2`, all tapped on the same state of the form."""
    for verb, argument in in_safe_order(buttons):
        if verb == "reset":
            return Query.parse(calculator.first_query)
        query = calculator.actions[verb](query, argument, chance)
    return query


def render(
    name: str,
    text: str,
    placement: Placement,
    buttons: Sequence[str] = (),
    chance: Random | None = None,
) -> View:
    """The inside of a calculator's form, after pressing `buttons`."""
    calculator = catalog.find(name)
    query = Query()
    solution: Solution | None = None
    error: InputError | None = None
    try:
        query = Query.parse(text)
        # Not the global generator, which repeats itself when restored from a memory snapshot.
        query = _press(calculator, query, buttons, chance or SystemRandom())
    except InputError as refusal:
        error = refusal
    try:
        solution = calculator.solve(query)
    except InputError as mistake:
        error = error or mistake
    address = str(query.tidied(calculator.repeated))
    template = environment().get_template(f"{calculator.name}.html")
    html = template.render(
        calculator=calculator,
        place=placement,
        query=query,
        address=address,
        mistake=Mistake(error),
        facts=solution and solution.facts,
        **calculator.form_context(query),
        **(solution.working if solution else {}),
    )
    return View(address, html)
