"""Arguments of commands that the rules bound. A save holds the same values with looser bounds."""

from typing import Annotated

from calculators.rules import behaviour, dice, friendship

Die = Annotated[int, dice.FACES.__contains__]
Friendship = Annotated[int, lambda level: level >= friendship.FLEES_AT]
Steps = Annotated[list[Annotated[int, behaviour.STEPS.__contains__]], lambda steps: len(steps) == 3]
