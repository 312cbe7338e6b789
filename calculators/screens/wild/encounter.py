"""What the party does about a wild Pokémon: fight it, lure it, or keep it for later."""

from dataclasses import replace

from calculators.base import limits
from calculators.forms import encounters
from calculators.forms.query import Query
from calculators.screens.campaign import scene
from calculators.screens.shell.buttons import link, shared_button
from calculators.screens.shell.session import Session
from calculators.screens.wild import lure, meeting
from calculators.screens.wild.meeting import Sighting


def _keep(session: Session, met: Sighting) -> None:
    met.check_free(session.game)
    for prepared in session.game.preparations:
        if met.found_among(prepared.wild):
            session.close()
            scene.show(session, prepared.id)
            return
    wild = met.pokemon(session.new_id())
    prepared = replace(
        scene.blank(session.game, session.new_id()),
        name=f"{wild.name} sauvage"[: limits.NAME_LENGTH],
        wild=[wild],
        landscape=met.landscape,
        weather=met.weather,
    )
    scene.save(session, prepared)


@shared_button("meet")
def meet(session: Session, fields: str) -> None:
    query = Query.parse(fields)
    verb = query[encounters.LINK_FIELD].choice(("combattre", "appater", "garder"))
    if verb == "appater":
        lure.open_lure(session, fields)
    elif verb == "combattre":
        meeting.fight(session, Sighting.read(query))
    else:
        _keep(session, Sighting.read(query))


@link(encounters.LINK_FIELD)
def follow_link(session: Session, fragment: str) -> None:
    session.is_behind = False
    session.go_home()
    meet(session, fragment)
