"""A PNJ's team, drawn from the Pokédex."""

from dataclasses import dataclass
from random import Random

from calculators.data import pokedex
from calculators.data.pokedex.entry import Entry
from calculators.play.model import Pokemon
from calculators.play.team import species
from calculators.rules.forms import DAILY_KINDS


@dataclass(frozen=True)
class Wish:
    type: str
    """Empty for any."""
    level: int
    size: int
    has_mega: bool = False

    def gap(self, entry: Entry) -> tuple[int, bool]:
        """Of two levels equally far, the lower is the nearer."""
        return abs(entry.level - self.level), entry.level > self.level


@dataclass(frozen=True)
class Outlook:
    """What every team drawn for a wish has in common."""

    levels: list[int]
    """One for each Pokémon, from the lowest."""
    repeats_a_species: bool
    lacks_mega: bool


def _identity(entry: Entry) -> int | str:
    """What the forms of a species share. A home-made one has no number."""
    return entry.number or entry.name


def _mega_bearers() -> set[str | None]:
    return {each.turns_from for each in pokedex.index().entries if each.kind == "mega"}


def _candidates(wish: Wish, chance: Random) -> list[list[Entry]]:
    """The forms of each species, the nearest to the level first. Many forms give no more odds."""
    by_species: dict[int | str, list[Entry]] = {}
    for entry in pokedex.index().entries:
        if entry.is_ordinary and wish.type in ("", *entry.types):
            by_species.setdefault(_identity(entry), []).append(entry)
    candidates = list(by_species.values())
    for forms in candidates:
        chance.shuffle(forms)
        forms.sort(key=wish.gap)
    chance.shuffle(candidates)
    return sorted(candidates, key=lambda forms: wish.gap(forms[0]))


def _chosen(wish: Wish, chance: Random) -> list[Entry]:
    candidates = _candidates(wish, chance)
    bearers = _mega_bearers() if wish.has_mega else set()
    # From the far end, so that the last Pokémon takes the species that the others need least.
    able = [entry for forms in reversed(candidates) for entry in forms if entry.name in bearers]
    last = sorted(able, key=wish.gap)[:1]
    distinct = [forms[0] for forms in candidates if not any(each in forms for each in last)]
    chosen = distinct[: wish.size - len(last)]
    if len(chosen) + len(last) < wish.size:
        spare = [each for forms in candidates for each in forms if each not in chosen + last]
        chosen += sorted(spare, key=wish.gap)
    return chosen[: wish.size - len(last)] + last


def outlook(wish: Wish) -> Outlook:
    """Chance only picks among species of one level, so any draw tells."""
    chosen, bearers = _chosen(wish, Random(0)), _mega_bearers()
    return Outlook(
        levels=sorted(entry.level for entry in chosen),
        repeats_a_species=len(set(map(_identity, chosen))) < len(chosen),
        lacks_mega=wish.has_mega and not any(entry.name in bearers for entry in chosen),
    )


def team(wish: Wish, chance: Random) -> list[Pokemon]:
    """Species of a type, as near a level as there are. A Méga's bearer comes last.

    Two forms of one species are taken only when the type has no other species left.
    """
    drawn = [species.wild(entry, chance) for entry in _chosen(wish, chance)]
    # A PNJ needs no gem, so any such form on a card would count in the scene's difficulty.
    for each in drawn[: -1 if wish.has_mega else None]:
        each.forms = [form for form in each.forms if form.kind not in DAILY_KINDS]
    return drawn
