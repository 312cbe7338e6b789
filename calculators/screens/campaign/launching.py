"""From a prepared scene to its fight."""

from typing import Literal

from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.fight import staging
from calculators.screens.fight import pending
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.effects import FIGHT_PAGE, GoTo
from calculators.screens.shell.session import Session


@shared_button("launch")
def launch(session: Session, id: str, choice: Literal["", "replace"]) -> None:
    prepared = campaign.preparation(session.game, id)
    if campaign.is_being_fought(session.game, prepared):
        session.effects.append(GoTo(FIGHT_PAGE))
        return
    command = Command.of(staging.launch, id, [session.new_id() for _ in prepared.wild])
    if not choice and pending.has_set_up(session.game):
        session.rehearse(command)
        session.show(pending.PendingPanel(newcomer=prepared.name, replacing=f"launch:{id},replace"))
        return
    session.do(command)
    session.go_home()
    session.effects.append(GoTo(FIGHT_PAGE))
