"""A trainer's money and bag. A missing item is said, and never stops anything."""

from dataclasses import replace

from calculators.base import limits, typed
from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.play import authors
from calculators.play.commands import Trait, command, command_by, marked
from calculators.play.model import Count, Game, Id, ItemNotes, Modifier, Money, Name, Trainer
from calculators.play.scene import Scene
from calculators.rules import items
from calculators.rules.items import Item


def removed() -> set[str]:
    """The names of the site's items that the campaign does without."""
    return {*tables.of_site().tables["objets.csv"]} - {*tables.items()}


def known(game: Game) -> dict[str, Item]:
    """The table's items, with what this campaign has added and settled."""
    found, of_site = dict(tables.items()), tables.of_site().tables["objets.csv"]
    gone = removed()
    for name, notes in game.items.items():
        if name in gone:
            continue
        listed = found.get(name, Item(name, notes.kind))
        noted = Item(name, notes.kind, notes.amount, notes.price)
        # A rule of the campaign's comes before what was noted in play, on whichever phone.
        is_ruled = name in tables.items() and listed != of_site.get(name)
        first, second = (listed, noted) if is_ruled else (noted, listed)
        found[name] = Item(
            name, first.kind, first.amount or second.amount, first.price or second.price
        )
    return found


def find(game: Game, name: str) -> Item:
    listed = known(game)
    return listed.get(typed.match(name, listed) or "", Item(name, items.OTHER))


def of_kind(game: Game, trainer: Trainer, kind: str) -> list[str]:
    """The names of such items, those in the bag first."""
    names = [name for name, item in known(game).items() if item.kind == kind]
    return sorted(names, key=lambda name: not trainer.bag.get(name)) or [kind.capitalize()]


def at_hand(game: Game, trainer: Trainer, kind: str) -> list[str]:
    """The names of those in the bag or, with none, the usual one."""
    names = of_kind(game, trainer, kind)
    return [name for name in names if trainer.bag.get(name)] or names[:1]


def count(game: Game, trainer: Trainer, kind: str) -> int:
    return sum(trainer.bag.get(name, 0) for name in of_kind(game, trainer, kind))


def take(scene: Scene, trainer: Trainer | None, name: str, count: int = 1) -> None:
    if trainer is None or not trainer.bag or not count or not name:
        return
    held = trainer.bag.get(name, 0)
    if held < count:
        scene.tell("lacks", who=trainer.name, item=name)
    if held:
        trainer.bag[name] = max(held - count, 0)
        scene.tell("bag", who=trainer.name, item=name, count=trainer.bag[name])


def take_any(scene: Scene, trainer: Trainer, kind: str, count: int = 1) -> None:
    """Of one kind, from as many of its items as it takes."""
    names = of_kind(scene.game, trainer, kind)
    for name in names:
        taken = min(count, trainer.bag.get(name, 0))
        take(scene, trainer, name, taken)
        count -= taken
    take(scene, trainer, names[0], count)


def _notes(game: Game, item: Item) -> ItemNotes:
    return game.items.get(item.name, ItemNotes(item.kind))


def remember(game: Game, name: str, **settled: int) -> None:
    item = find(game, name)
    if any(getattr(item, key) != value for key, value in settled.items()):
        notes = _notes(game, item)
        amount, price = settled.get("amount", notes.amount), settled.get("price", notes.price)
        game.items[item.name] = ItemNotes(notes.kind, amount, price)


@command_by(authors.that_trainer, is_timeless=True)
def earn(scene: Scene, trainer_id: Id, amount: Money) -> None:
    """A negative amount pays, even into debt."""
    trainer = scene.trainer(trainer_id)
    trainer.money += amount
    if abs(trainer.money) > limits.MONEY:
        raise RefusedError("limit-money", most=limits.MONEY)
    scene.tell("money", who=trainer.name, amount=amount, money=trainer.money)


@command_by(authors.that_trainer, is_timeless=True)
def stock(scene: Scene, trainer_id: Id, name: Name, change: Modifier) -> None:
    trainer, name = scene.trainer(trainer_id), find(scene.game, name).name
    trainer.bag[name] = max(trainer.bag.get(name, 0) + change, 0)
    if trainer.bag[name] > limits.FIGURE:
        raise RefusedError("limit-stock", most=limits.FIGURE)
    scene.tell("bag", who=trainer.name, item=name, count=trainer.bag[name])


@command_by(authors.that_trainer, is_timeless=True)
def buy(scene: Scene, trainer_id: Id, name: Name, count: Count, price: Count) -> None:
    earn(scene, trainer_id, -count * price)
    stock(scene, trainer_id, name, count)
    remember(scene.game, name, price=price)


@command
def define_item(scene: Scene, name: Name, kind: Name) -> None:
    item = find(scene.game, name)
    scene.game.items[item.name] = replace(_notes(scene.game, item), kind=kind)


@marked(Trait.ASIDE)
@command
def note_item(scene: Scene, name: Name, notes: ItemNotes) -> None:
    scene.game.items[name] = notes
