"""Opening the first adventure, as a campaign of its own."""

from calculators.saves import documents
from calculators.saves.history import History
from calculators.saves.snapshot import Snapshot
from calculators.screens.campaign import campaigns, lighthouse
from calculators.screens.shell.buttons import link
from calculators.screens.shell.session import Session


@link("aventure")
def open_adventure(session: Session, fragment: str) -> None:
    """A second tap brings no second copy, while the first is open and untouched."""
    session.go_home()
    if session.game.name != lighthouse.TITLE or session.history.revision:
        game = lighthouse.game(session.chance)
        campaigns.start(session, documents.dump(History(Snapshot.of(game)))[1], game.name)
