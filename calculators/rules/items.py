"""The kinds of item that the rules name. They give no price and no amount."""

from collections.abc import Sequence
from dataclasses import dataclass

HEALING = "soin"
REVIVAL = "rappel"
CURE = "statut"
BERRY = "baie"
RARE_BERRY = "baie rare"
BALL = "ball"
MASTER_BALL = "master ball"
KEY_STONE = "gemme sésame"
MEGA_GEM = "méga-gemme"
PRIMAL_GEM = "gemme primo"
GEMS = (MEGA_GEM, PRIMAL_GEM)
OTHER = "autre"
# What a trainer must hold for each transformation.
NEEDED_FOR = {
    "mega": (KEY_STONE, MEGA_GEM),
    "primo": (KEY_STONE, PRIMAL_GEM),
    "dynamax": ("poignet", "étoile"),
}
# What each kind does when it is given to a Pokémon.
USES = {
    HEALING: HEALING,
    BERRY: HEALING,
    RARE_BERRY: HEALING,
    REVIVAL: REVIVAL,
    CURE: CURE,
    OTHER: OTHER,
}
KINDS = tuple(
    dict.fromkeys(
        [*USES, BALL, MASTER_BALL, *(kind for each in NEEDED_FOR.values() for kind in each)]
    )
)
_BEARER_BY_COLOUR = {"rouge": "groudon", "bleu": "kyogre", "bleue": "kyogre"}
_GEM_ENDING = "ite"
_VARIANTS = {"x", "y", "z"}


@dataclass(frozen=True)
class Item:
    name: str
    kind: str
    amount: int = 0
    """The PV that it gives back, or 0 if nobody has said."""
    price: int = 0


def gem_fits(gem: Sequence[str], form: Sequence[str]) -> bool:
    """Given the words of a gem's name, and of a form's and its species', in bare lower case.

    A gem that names no species fits any.
    """
    if {*gem} & _VARIANTS and not {*gem} & _VARIANTS & {*form}:
        return False
    # Less a letter, since the ending may alter the last one: Tyranocif has a Tyranocivite.
    stems = [word.removesuffix(_GEM_ENDING)[:-1] for word in gem if word.endswith(_GEM_ENDING)]
    stems = [stem for stem in stems if len(stem) > 2]
    if gem[:2] == ["mega", "gemme"]:
        stems += [word for word in gem[2:] if len(word) > 2]
    else:
        stems += [_BEARER_BY_COLOUR[word] for word in gem if word in _BEARER_BY_COLOUR]
    return not stems or any(word.startswith(stem) for stem in stems for word in form)
