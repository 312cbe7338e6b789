"""From a wild Pokémon to a member of a team."""

from calculators.play import captures
from calculators.play.commands import Command
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.session import Session
from calculators.screens.team import steps


def catch(session: Session, id: str, command: Command) -> None:
    """For one that a fight has left."""
    session.do(*captures.with_traits(command, session.scene.find(id).pokemon, session.chance))
    steps.after_capture(session, id)


@shared_button("capture")
def capture(session: Session, id: str, trainer_id: str, ball: str) -> None:
    catch(session, id, Command.of(captures.capture, id, trainer_id, ball))
