"""A calculator as HTML: its form, its answer, and what its buttons do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from markupsafe import Markup

from calculators.base.errors import InputError
from calculators.data import tables
from calculators.forms import presses
from calculators.forms.calculator import Calculator, Solution
from calculators.forms.query import Field, Query
from calculators.forms.species_change import SpeciesField, SpeciesRows
from calculators.rendering import regions
from calculators.rendering.regions import Canvas, Drawing
from calculators.rendering.templating import environment

RULES_FIELD = "regles"
"""In a link: its answer was given under a campaign's own rules."""
_PART = Markup('<div class="calc__part" %s></div>')


@dataclass(frozen=True)
class Placement:
    """Where a calculator stands in a page."""

    id: str
    root: str = ""
    """The way from the page to the site's root."""
    layout: str = "embedded"
    """`embedded` in a rule, alone on its `page`, or in a `popover`."""
    typing: str = ""
    """The id of the species field last typed in, which gets suggestions until a tap."""


@dataclass(frozen=True)
class View:
    query: str
    drawing: Drawing

    @property
    def html(self) -> str:
        """For one that was drawn whole."""
        return regions.assembled(self.drawing.regions)


@dataclass
class Mistake:
    """An error waiting for its field. The answer panel shows it if no field takes it."""

    error: InputError | None
    placed: bool = False

    def concerns(self, field: Field) -> bool:
        error = self.error
        return error is not None and (error.field, error.index) == (field.name, field.index)

    def concerns_any(self, fields: Sequence[Field]) -> bool:
        return any(map(self.concerns, fields))

    def dismiss(self) -> None:
        self.error = None

    def take(self) -> str:
        self.placed = True
        return str(self.error)


def _refilled(calculator: Calculator, query: Query, argument: str, chance: Random) -> Query:
    """`argument` is a species field's name, or its row."""
    for species in calculator.species_fields:
        if isinstance(species, SpeciesRows) or argument in ("", species.name):
            return species.refill(query, argument, chance)
    return query


def _acted(calculator: Calculator, query: Query, after: Query) -> Query:
    """What a button sets counts as typed."""
    for species in calculator.species_fields:
        if isinstance(species, SpeciesField):
            after = species.note_edits(query, after)
    return after


def _pressed(
    calculator: Calculator, query: Query, verb: str, argument: str, chance: Random
) -> Query:
    action = calculator.actions.get(verb)
    if isinstance(action, SpeciesField | SpeciesRows):
        named = calculator.without_old_dice(query, action.named(query, argument))
        return action.follow(query, named, is_typing=False)
    if verb == "open":
        return calculator.actions["draw"](query, argument, chance)
    if verb == "reset":
        after = Query.parse(calculator.first_query)
    elif verb == "refill":
        after = _refilled(calculator, query, argument, chance)
    else:
        after = _acted(calculator, query, calculator.actions[verb](query, argument, chance))
        for species in calculator.species_fields:
            if isinstance(species, SpeciesField) and (paused := species.pausing(query, after)):
                return calculator.without_old_dice(query, paused)
    return presses.undoable(query, calculator.without_old_dice(query, after), verb)


def _own_names(value: object) -> set[str]:
    return {name for kind in type(value).__mro__[:-1] for name in vars(kind)}


def _follows_campaign(calculator: Calculator, query: Query, solution: Solution | None) -> bool:
    """Whether the site's own rules would give another answer."""
    if not tables.has_house_rules() or solution is None:
        return False
    if calculator.is_slow:
        return True
    try:
        with tables.serving(tables.of_site()):
            usual = calculator.solve(query)
    except InputError:
        return True
    # Some of the working is made anew each time, and equal to nothing.
    comparable = (key for key, value in solution.working.items() if "__eq__" in _own_names(value))
    is_worked_otherwise = any(solution.working[key] != usual.working.get(key) for key in comparable)
    return usual.facts != solution.facts or is_worked_otherwise


def render(
    calculator: Calculator,
    text: str,
    placement: Placement,
    buttons: Sequence[str] = (),
    chance: Random | None = None,
    drawn: str | None = None,
    frame: str = "",
    canvas: Canvas | None = None,
) -> View:
    """The inside of a calculator's form, after pressing `buttons`, such as `roll` or `remove:2`.

    `drawn` is the form before the person's latest edits. All the buttons were tapped on it.
    Given the `canvas` and the `frame` of its last drawing, it leaves out the unchanged regions.
    """
    # Not the global generator, which repeats itself when restored from a memory snapshot.
    chance = chance or SystemRandom()
    query, undone = Query(), ""
    solution: Solution | None = None
    error: InputError | None = None
    try:
        query = Query.parse(text)
        seen = query if drawn in (None, text) else Query.parse(drawn or "")
        query = calculator.follow(seen, presses.after_typing(seen, query))
        query = calculator.following_dice(seen, query)
        query = calculator.following_species(seen, query, bool(placement.typing))
        for verb, argument in presses.in_safe_order(buttons):
            if verb == "take-back":
                query, undone = presses.undone(query)
            else:
                query = _pressed(calculator, query, verb, argument, chance)
    except InputError as refusal:
        error = refusal
    try:
        solution = calculator.solve(query)
    except InputError as mistake:
        error = error or mistake
    follows_campaign = _follows_campaign(calculator, query, solution)
    lacks_rules = bool(query.said(RULES_FIELD)) and not follows_campaign
    if follows_campaign:
        query = query.set(RULES_FIELD, "campagne")
    address = str(presses.without_past(query).tidied(calculator.repeated))
    canvas = canvas or Canvas()
    canvas.begin()

    def part(key: str, *source: object, caller: Callable[[], str]) -> Markup:
        """A region of its own, drawn again only when its `source` changes or there is a mistake."""
        return _PART % canvas.region(key, None if error else (*source, placement), caller)

    html = (
        environment()
        .get_template(f"{calculator.name}.html")
        .render(
            calculator=calculator,
            place=placement,
            query=query,
            address=address,
            undone=undone,
            follows_campaign=follows_campaign,
            lacks_rules=lacks_rules,
            mistake=Mistake(error),
            region=canvas.filled,
            part=part,
            facts=solution and solution.facts,
            **calculator.form_context(query),
            **(solution.working if solution else {}),
        )
    )
    canvas.filled(regions.ROOT, html)
    return View(address, canvas.finish(frame))
