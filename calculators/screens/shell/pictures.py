"""A picture that the page has shrunk and stored, on its way to its subject."""

from typing import Literal

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play.commands import Command
from calculators.play.team import cards
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.session import Session


@shared_button("picture", is_timeless=True)
def set_picture(session: Session, id: str, picture: str) -> None:
    session.do_in_place(Command.of(cards.set_picture, id, picture))


@shared_button("picture-refused", is_timeless=True)
def refuse(session: Session, cause: Literal["size", "kind", "storage", "import", "export"]) -> None:
    """The page presses this, since it alone handles the pictures."""
    refusals = {
        "size": RefusedError("limit-picture", most=limits.PICTURE_BYTES // 10**6),
        "kind": RefusedError("no-picture"),
        "storage": RefusedError("picture-not-stored"),
        "import": RefusedError("pictures-not-received"),
        "export": RefusedError("pictures-not-exported"),
    }
    raise refusals[cause]
