"""Who may give a command. Whoever holds the game may give any, and a player only some."""

from collections.abc import Callable, Mapping
from typing import Any

from calculators.play.scene import Scene

HOST = ""
"""The author who holds the game on their device. Any other is a player, by their trainer's id."""

Permission = Callable[[Scene, str, Mapping[str, Any]], bool]
"""Whether the player with this trainer may give a command with these arguments."""


def no_player(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    return False


def that_trainer(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    """The one in the argument `trainer_id`."""
    return bool(arguments["trainer_id"] == author)


def _owns(scene: Scene, author: str, id: str | None) -> bool:
    pokemon = scene.game.pokemon.get(id)
    return pokemon is not None and pokemon.owner == author


def its_trainer(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    """That of the Pokémon in the argument `id`."""
    return _owns(scene, author, arguments["id"])


def its_trainer_or_themselves(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    return arguments["id"] == author or its_trainer(scene, author, arguments)


def whose_turn(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    return not scene.fight.prompts and _owns(scene, author, scene.fight.active)


def whose_prompt(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    prompts = scene.fight.prompts
    return bool(prompts) and _owns(scene, author, prompts[0].fighter)


def whose_place(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    """While a fight is set up, the trainer of the Pokémon in `id`. Then, whose turn it is."""
    if scene.fight.round:
        return whose_turn(scene, author, arguments)
    return _owns(scene, author, arguments.get("id"))


def its_trainer_within_the_rules(scene: Scene, author: str, arguments: Mapping[str, Any]) -> bool:
    is_overruling = arguments.get("despite_limit") or arguments.get("talent")
    return not is_overruling and its_trainer(scene, author, arguments)
