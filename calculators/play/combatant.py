"""A Pokémon as it stands now: its card, its trainer, and what the fight has done to it."""

from dataclasses import dataclass
from operator import attrgetter

from calculators.data import effect_names, notation, tables
from calculators.play import moments
from calculators.play.model import Fight, Fighter, Figures, Move, Pokemon, Status, Trainer
from calculators.play.moments import Applied, Occasion, Rows, Source
from calculators.rules import forms, friendship, initiative, matchups, sheets, zones
from calculators.rules.dice import Sum
from calculators.rules.health import Health
from calculators.rules.moves import Effect
from calculators.rules.triggers import Moment, Verb

_NAME = attrgetter("name")


@dataclass(eq=False, slots=True)
class Combatant:
    pokemon: Pokemon
    trainer: Trainer | None
    fighter: Fighter
    """Out of a fight, a blank one."""
    fight: Fight | None

    @property
    def id(self) -> str:
        return self.pokemon.id

    @property
    def name(self) -> str:
        """Unique within a fight."""
        number = self.fighter.number
        return f"{self.pokemon.name} {number}" if number > 1 else self.pokemon.name

    @property
    def side(self) -> str:
        return self.fighter.side

    @property
    def is_wild(self) -> bool:
        return self.trainer is None and self.side == initiative.GAME_MASTER

    @property
    def rolls_friendship(self) -> bool:
        """A wild Pokémon has no trainer to fall out with, and a PNJ's is the GM's business."""
        return not self.is_wild and not self.is_npc

    @property
    def is_npc(self) -> bool:
        return self.trainer is not None and self.trainer.is_npc

    @property
    def has_fled(self) -> bool:
        """Without friendship it leaves its trainer, at the end of the fight if it is in one."""
        is_held = self.fight is not None and not self.fight.over
        return not self.is_wild and friendship.flees(self.pokemon.friendship) and not is_held

    @property
    def is_fit(self) -> bool:
        """For a new fight. The first such one of a team leads."""
        return self.hp > 0 and not self.has_fled

    @property
    def can_enter(self) -> bool:
        return self.fighter.place == "reserve" and self.is_fit

    @property
    def is_out_of_the_fight(self) -> bool:
        """Knocked out in this one: it may not come back, even revived."""
        return self.fighter.place == "fallen"

    @property
    def lacks_medium(self) -> bool:
        is_ordinary = self.trainer is not None and not self.trainer.medium
        return is_ordinary and matchups.needs_medium(self.figures.types)

    @property
    def figures(self) -> Figures:
        return self.fighter.form.figures if self.fighter.form else self.pokemon.figures

    @property
    def hp(self) -> int:
        return forms.hp_in_form((self.fighter.form or self.pokemon).figures.hp, self.pokemon.wounds)

    @property
    def health(self) -> Health:
        hp = self.hp
        return Health(hp, self.fighter.temporary if hp else 0)

    @health.setter
    def health(self, health: Health) -> None:
        self.pokemon.wounds = self.figures.hp - health.hp
        self.fighter.temporary = health.temporary

    @property
    def is_wounded(self) -> bool:
        return self.health.hp <= sheets.wounded_at(self.figures.hp)

    @property
    def is_standing(self) -> bool:
        return self.fighter.place == "field" and self.hp > 0

    @property
    def position(self) -> str:
        return zones.BOTH if self.fighter.giant else self.fighter.zone

    @property
    def form_names(self) -> list[str]:
        """Of what it has turned into."""
        names = [self.fighter.giant.capitalize()] if self.fighter.giant else []
        return [*names, self.fighter.form.name] if self.fighter.form else names

    @property
    def statuses(self) -> list[Effect]:
        names = dict.fromkeys(status.name for status in self.pokemon.statuses)
        return [effect_names.find(name) for name in names]

    @property
    def picture(self) -> str:
        """Its own, or else the one that the campaign gives its species."""
        return self.pokemon.picture or tables.in_service().pictures.get(self.pokemon.species, "")

    @property
    def talent(self) -> str:
        return (self.fighter.form and self.fighter.form.talent) or self.pokemon.talent

    @property
    def tallies(self) -> list[Applied]:
        """The rows that add to one of its figures as they count up."""
        rows = (Applied(s, trigger, Occasion(self)) for s in self.sources for trigger in s.triggers)
        return [row for row in moments.doing(Verb.ADD_PER_STACK, rows) if row.points]

    @property
    def weather(self) -> str:
        return self.fight.weather if self.fight else ""

    def _borne(self) -> tuple[list[Source], Rows]:
        talent = "" if self.fighter.talent_is_off else self.talent
        return moments.borne(talent, self.weather, *map(_NAME, self.pokemon.statuses))

    @property
    def sources(self) -> list[Source]:
        return self._borne()[0]

    @property
    def rows(self) -> Rows:
        return self._borne()[1]

    @property
    def speed(self) -> int:
        rows = moments.gather(Moment.SPEED, Occasion(self))
        return self.figures.speed + sum(row.points for row in rows)

    @property
    def initiative(self) -> int:
        return initiative.score(self.fighter.die or 0, self.speed, self.fighter.bonus)

    @property
    def damage(self) -> Sum:
        return notation.read_sum(self.figures.damage)

    @property
    def moves(self) -> list[Move]:
        """Its own or, if none was entered, plain nameless attacks of its types."""
        if self.pokemon.moves:
            return self.pokemon.moves
        damage = effect_names.plain_damage()
        return [
            move
            for own_type in self.figures.types or [""]
            for move in (
                Move("", own_type, "physique", damage),
                Move("", own_type, "speciale", damage),
            )
        ]

    def has(self, status: str) -> bool:
        return any(each.name == effect_names.find(status).name for each in self.statuses)

    def gain(self, status: Status) -> None:
        if status not in self.pokemon.statuses:
            self.pokemon.statuses.append(status)
        self.fighter.stacks.pop(status.name, None)
        self.fighter.was_affected = True

    def lose(self, status: str) -> None:
        lost = effect_names.find(status).name
        kept = [each for each in self.pokemon.statuses if effect_names.find(each.name).name != lost]
        self.pokemon.statuses = kept
        self.fighter.stacks.pop(lost, None)
