"""From a wild Pokémon to a member of a team."""

from dataclasses import replace
from random import Random

from calculators.data import pokedex
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.forms import species_field
from calculators.forms.query import Field
from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.model import Pokemon
from calculators.play.team import cards
from calculators.rules.forms import DAILY_KINDS
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.session import Session
from calculators.screens.team import steps


def made_whole(pokemon: Pokemon, chance: Random) -> Pokemon:
    """With any missing trait rolled, in case the steps that follow are left."""
    entry = species_field.known(Field("espece", pokemon.species)) or NO_SPECIES
    base = pokedex.index().base_of(entry) if entry.name else entry
    rolled = base.roll_traits(chance)
    # The talent of a Méga is the form's, and goes with it.
    has_own_talent = pokemon.talent and (base is entry or entry.kind not in DAILY_KINDS)
    return replace(
        pokemon,
        nature=pokemon.nature or rolled["nature"],
        talent=pokemon.talent if has_own_talent else rolled["talent"],
        sex=pokemon.sex or rolled["sexe"],
    )


def catch(session: Session, id: str, command: Command) -> None:
    """For one that a fight has left."""
    before = session.scene.find(id).pokemon
    rolled = cards.changes(before, made_whole(before, session.chance))
    first = [Command.of(cards.edit_pokemon, id, rolled)] if rolled else []
    session.do(*first, command)
    steps.after_capture(session, id)


@shared_button("capture")
def capture(session: Session, id: str, trainer_id: str, ball: str) -> None:
    catch(session, id, Command.of(captures.capture, id, trainer_id, ball))
