"""Opening the first adventure, as a campaign of its own."""

from calculators.base.errors import RefusedError
from calculators.saves import documents
from calculators.saves.history import History
from calculators.saves.snapshot import Snapshot
from calculators.screens.campaign import campaigns, lighthouse
from calculators.screens.live import entrance
from calculators.screens.shell.buttons import link
from calculators.screens.shell.effects import OpenCampaign
from calculators.screens.shell.session import Session


@link("aventure")
def open_adventure(session: Session, fragment: str) -> None:
    """It goes on where it was left, for as long as a campaign has its name."""
    session.go_home()
    names = session.shelf.renamed(session.game.name).names
    begun = next((id for id, name in names.items() if name == lighthouse.TITLE), None)
    if begun != session.shelf.current and entrance.is_live(session):
        raise RefusedError("table-is-open")
    if begun is None:
        game = lighthouse.game(session.chance)
        campaigns.start(session, documents.dump(History(Snapshot.of(game)))[1], game.name)
    elif begun != session.shelf.current:
        session.effects.append(OpenCampaign(begun))
