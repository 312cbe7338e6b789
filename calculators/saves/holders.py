"""What a game tells of whoever holds it. A player may never have said which trainer is theirs."""

from calculators.play.model import Game
from calculators.saves import fields, ledger
from calculators.saves.fields import CAMPAIGN, SCENE, TRAINER, kind_of
from calculators.saves.ledger import Ledger
from calculators.saves.parcels import Parcel
from calculators.saves.strangers import is_blank

# Whoever receives a team works these milestones out from its cards.
_OF_A_TEAM = ("caught", "joined", "traded", "evolved")


def is_emptied(game: Game, known: Ledger) -> bool:
    """Whether it has no trainer, but for the names that trades have left."""
    return all(is_blank(known, TRAINER + each.id) for each in game.trainers)


def misses(game: Game, known: Ledger, id: str) -> bool:
    """Whether that trainer has been deleted here, and the device is nothing without them."""
    if id in game.trainers or TRAINER + id not in known.entries:
        return False
    return id == game.own or is_emptied(game, known)


def _has_scenes(known: Ledger) -> bool:
    return any(kind_of(key) == SCENE for key in known.entries)


def _runs_a_campaign(known: Ledger) -> bool:
    """Whether it holds anything of one, beyond what its teams have done."""
    campaign = ledger.values(CAMPAIGN, known.entries.get(CAMPAIGN, {}))
    beyond = [each for each in campaign["chronicle"] if each["kind"] not in _OF_A_TEAM]
    return _has_scenes(known) or campaign | {"chronicle": beyond} != fields.BLANK[CAMPAIGN]


def is_another_players_backup(parcel: Parcel, game: Game, known: Ledger) -> bool:
    """To the device that has that game, and that ledger."""
    if parcel.scope != "game" or _has_scenes(parcel.ledger):
        return False
    if parcel.own is None:
        return _runs_a_campaign(known) and not _runs_a_campaign(parcel.ledger)
    is_in_use = bool(game.trainers or game.preparations)
    return parcel.own != game.own and is_in_use and not misses(game, known, parcel.own)
