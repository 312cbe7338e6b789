"""The kinds of item that the rules name. They give no price and no amount."""

from collections.abc import Collection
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
PRIMAL_BEARERS = {"rouge": "groudon", "bleu": "kyogre", "bleue": "kyogre"}


@dataclass(frozen=True)
class Item:
    name: str
    kind: str
    amount: int = 0
    """The PV that it gives back, or 0 if nobody has said."""
    price: int = 0


def gem_fits(named: Collection[str], species: str) -> bool:
    """Given the species that the gem's name may stand for. One that names none fits any."""
    return not named or species in named
