"""What follows from the state of the field, whatever brought it about: K.O. and pursuit."""

from calculators.play.combatant import Combatant
from calculators.play.fight import reactions, turns
from calculators.play.model import Prompt
from calculators.play.moments import Occasion
from calculators.play.scene import Scene
from calculators.rules import initiative, zones
from calculators.rules.triggers import Moment


def take_stock(scene: Scene) -> None:
    everyone = scene.combatants()
    for combatant in everyone:
        if combatant.fighter.place == "fallen":
            continue
        if Moment.ALWAYS in combatant.rows:
            reactions.fire(scene, Moment.ALWAYS, Occasion(combatant))
        if not combatant.hp:
            _knock_out(scene, combatant)
    standing = [each for each in everyone if each.is_standing]
    for side in initiative.CAMPS:
        own = [each for each in standing if each.fighter.side == side]
        if zones.is_pursued([each.position for each in own]):
            scene.tell("pursuit", side=side)
            for each in own:
                each.fighter.zone = "front"


def _knock_out(scene: Scene, fallen: Combatant) -> None:
    fighter, pokemon, waiting = fallen.fighter, fallen.pokemon, scene.fight.prompts
    scene.tell("ko", who=fallen, had_form=bool(fighter.form or fighter.giant))
    was_on_field = fighter.place == "field"
    # One that falls before rolling its initiative passes on the turn that it was owed.
    owed = (
        turns.withdraw(scene, fallen.id)
        or Prompt("initiative", fallen.id, "replacement") in waiting
    )
    fighter.place, fighter.form, fighter.giant = "fallen", None, ""
    fighter.temporary, fighter.reminders, fighter.was_affected = 0, [], True
    pokemon.knock_out()
    if fallen.rolls_friendship:
        waiting.append(Prompt("friendship", fallen.id))
    if was_on_field:
        waiting.append(Prompt("replace", fallen.id, "replacement" if owed else "switch"))
