"""What naming another species does to the rest of a form. Every form goes through this.

A value set while a species is named belongs to that species, and goes with it. A value set while
none is named is the person's own: it stays, and the form says so. A whole run of keystrokes in
the name is one step to undo, and ending it on the same species brings everything back.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random

from calculators.data import pokedex
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import species_field, throw
from calculators.forms.query import Query
from calculators.forms.renaming import Renaming
from calculators.forms.species_field import EMPTIED, KEPT, WAITING


@dataclass(frozen=True)
class SpeciesField:
    values: Callable[[Entry], Mapping[str, object]]
    """What a species fills in. It also gets `NO_SPECIES`, and always gives the same keys."""
    name: str = "espece"
    takes_nicknames: bool = False
    lists: tuple[tuple[str, ...], ...] = ()
    """Columns that are typed or filled in together."""
    empties: tuple[str, ...] = ()
    """Fields that no species fills in, but which are set for one."""
    personal: tuple[str, ...] = ()
    """Those of `values` that stay once typed, such as a nickname."""
    saved_as: str = ""
    """The species of a saved Pokémon. What is set under that name is a correction, and stays."""
    lasting: tuple[str, ...] = ()
    """What stays when a battle form gives way to its first form, which is the same Pokémon."""

    def __call__(self, query: Query, argument: str, chance: Random) -> Query:
        """The button of a suggestion."""
        return self.follow(query, self.named(query, argument), is_typing=False)

    def named(self, query: Query, suggestion: str) -> Query:
        return query.set(self.name, species_field.likely(query[self.name], suggestion).name)

    def follow(self, drawn: Query, query: Query, is_typing: bool) -> Query:
        """The form once its species counts, given the form as it was last drawn."""
        is_same_name = drawn[self.name].raw == query[self.name].raw
        renaming = Renaming(drawn, query, self.name, is_unfinished=self._entry(drawn) is None)
        if is_same_name:
            after = self.after_naming(drawn, query, start=None, is_typing=is_typing)
            return renaming.paused(after)
        after = self.after_naming(drawn, query, renaming.start, is_typing)
        return renaming.undoable(after, self.has_set_values(drawn, query))

    def pausing(self, before: Query, after: Query) -> Query | None:
        """What another button leads to while the name is unfinished. None at any other time."""
        renaming = Renaming(before, after, self.name, is_unfinished=True)
        is_unfinished = renaming.start is not None and self._entry(before) is None
        return renaming.paused(after) if is_unfinished else None

    def refill(self, query: Query, argument: str, chance: Random) -> Query:
        """The button that takes the species' values after all."""
        entry = species_field.read(query[self.name])
        offered = self._offered(entry)
        staying = [name for name in self.own_fields(query) if name not in offered]
        return self._with_values(self.with_own(query, staying), entry, offered)

    def own_fields(self, query: Query) -> list[str]:
        """The fields that no species replaces."""
        return species_field.own_names(query, self.name)

    def with_own(self, query: Query, names: Iterable[str]) -> Query:
        marked = list(dict.fromkeys(names))
        if marked == self.own_fields(query):
            return query
        return query.set(species_field.own_field(self.name), ",".join(marked))

    def note_edits(self, drawn: Query, query: Query) -> Query:
        """Record whose values the edited fields now hold: the species', or the person's."""
        edited = [name for name in query.differences(drawn) if name in self._fields_of(NO_SPECIES)]
        if not edited:
            return query
        in_lists = [name for columns in self.lists if {*columns} & {*edited} for name in columns]
        # Emptying a field hands it back to the species. In a list, it removes a row.
        gained = [*(name for name in edited if query.said(name)), *in_lists]
        entry, own = self._entry(query), self.own_fields(query)
        if entry and entry is self._entry(drawn) and entry.name != self.saved_as:
            # Correcting a value that was kept does not make it the species'.
            gained = [name for name in gained if name in (*self.personal, *own)]
        untouched = [name for name in own if name not in (*edited, *in_lists)]
        query = self.with_own(query, [*untouched, *gained])
        if query[self._state].raw == KEPT and not (entry and self._keeps_any(query, entry)):
            return query.set(self._state)
        return query

    def handed_over(self, query: Query) -> Query:
        """All that is not personal counts as set for the species named, and goes with it."""
        personal = [name for name in self.own_fields(query) if name in self.personal]
        return self.with_own(query, personal).set(self._state)

    def has_set_values(self, drawn: Query, query: Query) -> bool:
        """Whether the form held a value that is not its species', and that another replaces."""
        given = drawn.updated(self._fields_of(self._entry(drawn) or NO_SPECIES))
        own = self.own_fields(query)
        return any(drawn.said(name) and name not in own for name in drawn.differences(given))

    def after_naming(
        self, drawn: Query, query: Query, start: Query | None, is_typing: bool
    ) -> Query:
        """`follow`, without the way back. `start` is that of the run of keystrokes, if any."""
        query = self.note_edits(drawn, query)
        is_new = drawn[self.name].raw != query[self.name].raw or query[self._state].raw == WAITING
        if self.takes_nicknames and not is_new:
            return query
        entry = self._entry(query)
        if entry is None:
            return self._without_species(drawn, query) if is_new else query
        origin = drawn if start is None else start
        if (left := self._entry(origin)) and left.turns_from == entry.name:
            query = self._turned_back(origin, drawn, query, entry)
        elif entry is self._entry(drawn):
            query = self._still_named(drawn, query, entry)
        else:
            query = self._replaced(query, entry)
        if start is not None and entry is self._entry(start):
            names = (*self._fields_of(entry), self._state, *throw.FIELDS)
            query = query.updated({name: start.values(name) for name in names})
        if is_typing or self.takes_nicknames or query[self.name].raw == entry.name:
            return query
        return query.set(self.name, entry.name)

    @property
    def _state(self) -> str:
        return species_field.state_field(self.name)

    def _entry(self, query: Query) -> Entry | None:
        field = query[self.name]
        if self.takes_nicknames:
            return species_field.in_nickname(field)
        return species_field.known(field)

    def _fields_of(self, entry: Entry) -> dict[str, object]:
        return {**{name: [] for name in self.empties}, **self.values(entry)}

    def _offered(self, entry: Entry) -> dict[str, object]:
        """What may be taken from a species. It has nothing to offer for a list that it empties."""
        emptied_lists = {name for columns in self.lists for name in columns} & {*self.empties}
        left_out = {*self.personal, *emptied_lists}
        fields = self._fields_of(entry)
        return {name: value for name, value in fields.items() if name not in left_out}

    def _keeps_any(self, query: Query, entry: Entry) -> bool:
        unlike = query.differences(query.updated(self._offered(entry)))
        return any(name in unlike for name in self.own_fields(query))

    def _replaced(self, query: Query, entry: Entry) -> Query:
        return self._with_values(query, entry, self._fields_of(entry))

    def _turned_back(self, origin: Query, drawn: Query, query: Query, entry: Entry) -> Query:
        # The names typed on the way may have emptied or replaced what lasts.
        just_set = [name for name in query.differences(drawn) if query.said(name)]
        query = query.updated({n: origin.values(n) for n in self.lasting if n not in just_set})
        fields = self._fields_of(entry)
        replaced = {name: value for name, value in fields.items() if name not in self.lasting}
        return self._with_values(query, entry, replaced)

    def _with_values(self, query: Query, entry: Entry, values: Mapping[str, object]) -> Query:
        own = self.own_fields(query)
        after = query.updated({name: value for name, value in values.items() if name not in own})
        is_kept = entry.name and self._keeps_any(after, entry)
        return after.set(self._state, KEPT) if is_kept else after.set(self._state)

    def _is_bare(self, query: Query) -> bool:
        names = self.values(NO_SPECIES)
        return bool(names) and not any(query.said(name) for name in names)

    def _still_named(self, drawn: Query, query: Query, entry: Entry) -> Query:
        """A link that gives a species and none of its figures takes them all."""
        state = query[self._state].raw
        if state == WAITING:
            return self._with_values(query, entry, self.values(entry))
        if self.takes_nicknames or not self._is_bare(query):
            return query.set(self._state) if state == EMPTIED else query
        if state == EMPTIED or not self._is_bare(drawn):
            return query.set(self._state, EMPTIED)
        return self._with_values(query, entry, self.values(entry))

    def _without_species(self, drawn: Query, query: Query) -> Query:
        """The text is no species: nothing of the previous one may count in its name."""
        before, now = drawn[self.name].raw, query[self.name].raw
        if self.takes_nicknames:
            # « Abra » on the way to « Abracadabra » was never meant, unless its value was set.
            joint = now[len(before) - 1 : len(before) + 1]
            was_passing = now.startswith(before) and now != before and joint.isalpha()
            if not (left := self._entry(drawn)):
                return query
            if was_passing and not self.has_set_values(drawn, query):
                return self._replaced(query, NO_SPECIES)
            return query.set(self._state, left.name)
        is_missing = not pokedex.index().entries
        if self._entry(drawn) or (is_missing and before.strip()):
            query = self._replaced(query, NO_SPECIES)
        return query.set(self._state, WAITING) if is_missing else query.set(self._state)


@dataclass(frozen=True)
class SpeciesRows:
    """A species field in each row of a list, whose columns include that field's `own_field`."""

    field: SpeciesField
    columns: tuple[str, ...]

    def __call__(self, query: Query, argument: str, chance: Random) -> Query:
        return self.follow(query, self.named(query, argument), is_typing=False)

    def named(self, query: Query, argument: str) -> Query:
        position, _, suggestion = argument.partition(",")
        return self._in_row(query, position, lambda row: self.field.named(row, suggestion))

    def refill(self, query: Query, position: str, chance: Random) -> Query:
        return self._in_row(query, position, lambda row: self.field.refill(row, "", chance))

    def follow(self, drawn: Query, query: Query, is_typing: bool) -> Query:
        before, rows, name = self._rows(drawn), self._rows(query), self.field.name
        if len(before) != len(rows) or before == rows:
            return query
        renamed = [at for at, row in enumerate(rows) if row[name] != before[at][name]]
        renaming = Renaming(drawn, query, name, renamed[0]) if renamed else None
        starts = {}
        if renaming and renaming.start is not None:
            starts = dict(enumerate(self._rows(renaming.start)))
        settled = (
            self.field.after_naming(before[at], row, starts.get(at), is_typing)
            for at, row in enumerate(rows)
        )
        after = self._with(query, settled)
        if renaming is None:
            return after
        has_set_values = any(self.field.has_set_values(before[at], rows[at]) for at in renamed)
        return renaming.undoable(after, has_set_values)

    def _in_row(self, query: Query, position: str, edit: Callable[[Query], Query]) -> Query:
        rows = enumerate(self._rows(query))
        return self._with(query, (edit(row) if str(at) == position else row for at, row in rows))

    def _rows(self, query: Query) -> list[Query]:
        return [Query(tuple(zip(self.columns, r, strict=True))) for r in query.rows(self.columns)]

    def _with(self, query: Query, rows: Iterable[Query]) -> Query:
        cells = (tuple(row[name].raw for name in self.columns) for row in rows)
        return query.with_rows(self.columns, cells)
