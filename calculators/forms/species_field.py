"""Reading a species' name in a form. `species_change.py` has what follows from it."""

from calculators.base import french, typed
from calculators.data import pokedex
from calculators.data.pokedex.entry import Entry
from calculators.forms.query import Field, Query

# The values of a `state_field`. Under a nickname, it holds the species last named.
WAITING = "attente"
"""The Pokédex could not be downloaded: the name counts once it can."""
KEPT = "garde"
"""Some typed values stayed in the place of the species' own."""
EMPTIED = "vide"
"""The species' figures were all erased, so the form's link must not fill them in again."""


def own_field(name: str) -> str:
    """The hidden field that lists what the species in field `name` does not replace."""
    return "saisi" if name == "espece" else f"{name}_saisi"


def state_field(name: str) -> str:
    return f"{name}_etat"


def own_names(query: Query, name: str = "espece") -> list[str]:
    return typed.items(query[own_field(name)].raw)


def known(field: Field) -> Entry | None:
    """A blank field does not load the Pokédex."""
    return None if field.blank else pokedex.index().find(field.raw)


def last_named(state: Field) -> Entry | None:
    """The species that a nickname was typed over."""
    return None if state.blank else pokedex.index().by_name.get(state.raw)


def in_nickname(field: Field) -> Entry | None:
    return None if field.blank else pokedex.index().within(field.raw)


def is_alias(field: Field, entry: Entry) -> bool:
    """Whether it is named by its number or in English, and not just spelt otherwise."""
    if field.raw == entry.name:
        return False
    return typed.slug(field.raw).replace("-", "") != typed.slug(entry.name).replace("-", "")


def read(field: Field) -> Entry:
    index = pokedex.index()
    if not index.entries:
        raise field.error("Le Pokédex n’a pas pu être téléchargé. Réessayez avec du réseau.")
    if field.blank:
        raise field.error("Indiquez un nom ou un numéro.")
    if found := index.find(field.text()):
        return found
    close = [entry.name for entry in index.suggest(field.raw)[:3]]
    hint = f" Pensiez-vous à {french.listing(close, 'ou')} ?" if close else ""
    raise field.error(f"{french.quote(field.raw)} n’est pas dans le Pokédex.{hint}")


def chosen(field: Field, name: str) -> Entry:
    """For a button that adds a Pokémon: the suggestion tapped or, for Enter, the very name."""
    return read(Field(field.name, name, field.index) if name else field)


def likely(field: Field, name: str) -> Entry:
    """`chosen`, where Enter only completes the field: the start of a name or a slip will do."""
    guess = None if name or field.blank else pokedex.index().guess(field.raw)
    return guess or chosen(field, name)
