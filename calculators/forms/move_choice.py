"""What the editor of moves shows: the species' options, and the form's moves set against them."""

from dataclasses import dataclass

from calculators.base import limits, typed
from calculators.data import effect_names
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.forms import move_rows, species_field
from calculators.forms.query import Field, Query
from calculators.rules import moves, movesets, sheets
from calculators.rules.moves import Effect
from calculators.rules.movesets import Option


@dataclass(frozen=True)
class Composed:
    """One of the form's moves."""

    fields: tuple[Field, ...]
    effects: list[Effect]
    is_allowed: bool

    @property
    def precision(self) -> int:
        return moves.precision_of(self.effects).threshold

    @property
    def unlisted(self) -> list[str]:
        """The names of the effects that our table does not have."""
        return [effect.name for effect in self.effects if not effect.description]


@dataclass(frozen=True)
class Offer:
    option: Option
    is_own_type: bool
    used_by: list[Composed]


class MoveChoice:
    def __init__(self, query: Query) -> None:
        self.entry = entry = species_field.known(query["espece"]) or NO_SPECIES
        self.most = sheets.move_count(move_rows.level_of(query, entry))
        places = {each: move_rows.positions(query, *each[:2]) for each in entry.options}
        self.moves = []
        for at, fields in enumerate(query.grid(move_rows.ROW)[: 2 * limits.MOVES]):
            effects = effect_names.distinct(typed.items(fields[-1].raw)[: 2 * limits.EFFECTS])
            names = [effect.name for effect in effects]
            fitting = (option for option, found in places.items() if at in found)
            is_allowed = not places or any(movesets.allows(each, names) for each in fitting)
            self.moves.append(Composed(fields, effects, is_allowed))
        self.offers = [
            Offer(
                each, each.type in entry.types, [self.moves[at] for at in found if self.moves[at:]]
            )
            for each, found in places.items()
        ]
        # The species' own types are in sight, and the others folded away.
        self.first_offers = [each for each in self.offers if each.is_own_type] or self.offers[:2]
        self.other_offers = self.offers[len(self.first_offers) :]
        self.usual_type = query["type1"].raw or next(iter(entry.types), "")

    @property
    def uses_other_offers(self) -> bool:
        return any(each.used_by for each in self.other_offers)

    @property
    def has_estimates(self) -> bool:
        return any(not each.option.source for each in self.offers)

    @property
    def has_too_many(self) -> bool:
        return bool(self.offers) and len(self.moves) > self.most
