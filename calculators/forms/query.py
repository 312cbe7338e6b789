"""A calculator's fields, as they stand in a URL query string."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import parse_qsl, urlencode

from calculators.base import french, limits, typed
from calculators.base.errors import InputError
from calculators.data import notation
from calculators.rules.dice import SIDES, Roll, Sum
from calculators.rules.friendship import FLEES_AT, HIGHEST


@dataclass(frozen=True)
class Field:
    """One value, as typed. Each reader returns it as a type, or raises InputError."""

    name: str
    raw: str
    index: int = 0

    @property
    def blank(self) -> bool:
        return not self.raw.strip()

    def error(self, message: str) -> InputError:
        return InputError(self.name, message, self.index)

    def integer(self, low: int, high: int, default: int | None = None) -> int:
        bounds = f"de {french.number(low)} à {french.number(high)}"
        if self.blank:
            if default is None:
                raise self.error(f"Indiquez un nombre entier {bounds}.")
            return default
        value = typed.integer(self.raw)
        if value is None or not low <= value <= high:
            quoted = french.quote(self.raw)
            raise self.error(f"{quoted} ne convient pas : il faut un nombre entier {bounds}.")
        return value

    def count(self, most: int = limits.FIGURE) -> int:
        return self.integer(0, most, default=0)

    def modifier(self, most: int = limits.FIGURE) -> int:
        return self.integer(-most, most, default=0)

    def friendship(self, held: int | None = None) -> int:
        """`held` is that of a saved card, which stays valid if the rules' bounds have changed."""
        if held is not None and self.raw == str(held):
            return held
        return self.integer(FLEES_AT, HIGHEST)

    def die(self) -> int | None:
        if self.blank:
            return None
        value = typed.integer(self.raw)
        if value is None or not 1 <= value <= SIDES:
            raise self.error(f"Un dé va de 1 à {SIDES} : {french.quote(self.raw)} ne convient pas.")
        return value

    def choice(self, options: Collection[str], default: str | None = None) -> str:
        if self.blank and default is not None:
            return default
        found = typed.match(self.raw, options)
        if found is None:
            problem = "Faites un choix" if self.blank else f"{french.quote(self.raw)} est inconnu"
            raise self.error(f"{problem}. Au choix : {french.listing(list(options), 'ou')}.")
        return found

    def flag(self) -> bool:
        if typed.flag(self.raw) is None:
            raise self.error(
                f"{french.quote(self.raw)} ne convient pas : répondez par oui ou par non."
            )
        return self.ticked

    @property
    def ticked(self) -> bool:
        """`flag`, for drawing a form that may hold mistakes."""
        return bool(typed.flag(self.raw))

    def roll(self) -> Roll:
        try:
            return notation.read(self.raw)
        except notation.NotationError as error:
            raise self.error(str(error)) from None

    def sum(self) -> Sum:
        try:
            return notation.read_sum(self.raw)
        except notation.NotationError as error:
            raise self.error(str(error)) from None

    def items(self) -> list[str]:
        """Names with commas between them."""
        return [Field(self.name, item, self.index).text() for item in typed.items(self.raw)]

    def note(self, most: int = limits.NOTE_LENGTH) -> str:
        text = self.raw.strip().replace("\r\n", "\n")
        if len(text) > most:
            excess = french.count(len(text) - most, "caractère")
            raise self.error(f"Ce texte compte au plus {most} caractères : retirez {excess}.")
        return text

    def text(self) -> str:
        name = self.raw.strip()
        if len(name) > limits.NAME_LENGTH:
            raise self.error(f"Un nom compte au plus {limits.NAME_LENGTH} caractères.")
        return name


@dataclass(frozen=True)
class Query:
    pairs: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Query":
        if len(text) > limits.QUERY_LENGTH:
            message = f"L’adresse est trop longue : {limits.QUERY_LENGTH} caractères au plus."
            raise InputError("adresse", message)
        return cls.of_form(text)

    @classmethod
    def of_form(cls, text: str) -> "Query":
        """For a screen's fields, which are in no address and may hold long texts."""
        if len(text) > limits.FORM_LENGTH:
            raise InputError("texte", "Ce texte est beaucoup trop long : il n’a pas été pris.")
        # Through UTF-8 and back, so that half a surrogate pair cannot break later encoding.
        text = text.encode(errors="replace").decode().removeprefix("?")
        pairs = parse_qsl(text, keep_blank_values=True)
        names = {name: typed.fold(name) for name in {name for name, _ in pairs}}
        return cls(tuple((names[name], value) for name, value in pairs))

    def __str__(self) -> str:
        return urlencode(self.pairs)

    def __getitem__(self, name: str) -> Field:
        """A field that stands once: its first value that is not blank."""
        values = self.values(name)
        return Field(name, next((value for value in values if value.strip()), "".join(values[:1])))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        values: dict[str, list[str]] = {}
        for name, value in self.pairs:
            values.setdefault(name, []).append(value)
        return values

    def values(self, name: str) -> list[str]:
        return list(self._by_name.get(name, ()))

    @property
    def names(self) -> list[str]:
        return list(self._by_name)

    def said(self, name: str) -> list[str]:
        """A field's values, in a shape to compare: no stray space, and no blank at the end."""
        values = [value.strip() for value in self.values(name)]
        while values and not values[-1]:
            values.pop()
        return values

    def differences(self, other: "Query") -> list[str]:
        """The names of the fields that do not say the same in both."""
        if self == other:
            return []
        names = dict.fromkeys([*self.names, *other.names])
        return [name for name in names if self.said(name) != other.said(name)]

    def each(self, name: str, at_least: int = 0) -> list[Field]:
        """A repeated field, padded with blanks."""
        values = self.values(name)
        values += [""] * (at_least - len(values))
        return [Field(name, value, index) for index, value in enumerate(values)]

    def column(self, name: str, rows: int) -> list[Field]:
        """A repeated field that has one value per row."""
        fields = self.each(name, rows)
        for extra in fields[rows:]:
            if not extra.blank:
                what = "Trop de dés" if name == "de" else "Trop de valeurs"
                raise extra.error(f"{what} : il en faut {rows}.")
        return fields[:rows]

    def dice(self, count: int) -> list[int | None]:
        return [field.die() for field in self.column("de", count)]

    def shown_dice(self, count: int) -> list[Field]:
        """The dice to draw: those of the roll, and any extra one that a link brought."""
        dice = self.each("de", count)[: limits.DICE + 1]
        return [die for die in dice if die.index < count or not die.blank]

    def rolled(self, count: int) -> list[int] | None:
        """The dice, once all of them are known."""
        known = [die for die in self.dice(count) if die is not None]
        return known if len(known) == count else None

    def set(self, name: str, *values: object) -> "Query":
        """A copy with these values for the field. None is a blank."""
        kept = [pair for pair in self.pairs if pair[0] != name]
        return Query((*kept, *((name, "" if value is None else str(value)) for value in values)))

    def updated(self, values: Mapping[str, object]) -> "Query":
        """`set`, for several fields. A list holds the values of a repeated one."""
        query = self
        for name, value in values.items():
            query = query.set(name, *(value if isinstance(value, list) else [value]))
        return query

    def rows(self, names: Collection[str]) -> list[tuple[str, ...]]:
        """Repeated fields read across, as the rows of a list."""
        length = max(len(self.values(name)) for name in names)
        columns = [[field.raw for field in self.each(name, length)] for name in names]
        return list(zip(*columns, strict=True))

    def grid(self, names: Collection[str]) -> list[tuple[Field, ...]]:
        """`rows`, as fields."""
        return [
            tuple(Field(name, raw, index) for name, raw in zip(names, row, strict=True))
            for index, row in enumerate(self.rows(names))
        ]

    def with_rows(self, names: Collection[str], rows: Iterable[tuple[str, ...]]) -> "Query":
        kept = [pair for pair in self.pairs if pair[0] not in names]
        return Query((*kept, *(pair for row in rows for pair in zip(names, row, strict=True))))

    def tidied(self, repeated: Collection[str]) -> "Query":
        """The same fields for an address: no blank that says nothing, no value that is ignored."""
        filled = {name for name, value in self.pairs if value.strip()}
        pairs = []
        for name, value in self.pairs:
            if name in filled and name in repeated:
                pairs.append((name, value))
            elif name in filled and value.strip():
                pairs.append((name, value))
                filled.remove(name)
        # An address with no query opens the example, so an all-blank form keeps its blanks.
        return Query(tuple(pairs)) if pairs else self
