"""From a wild Pokémon to a member of a team."""

from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.team import cards
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.session import Session
from calculators.screens.team import steps


def catch(session: Session, id: str, command: Command) -> None:
    """For one that a fight has left."""
    before = session.scene.find(id).pokemon
    rolled = cards.changes(before, captures.made_whole(before, session.chance))
    first = [Command.of(captures.complete_traits, id, rolled)] if rolled else []
    session.do(*first, command)
    steps.after_capture(session, id)


@shared_button("capture")
def capture(session: Session, id: str, trainer_id: str, ball: str) -> None:
    catch(session, id, Command.of(captures.capture, id, trainer_id, ball))
