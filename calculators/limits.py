"""What the calculators refuse to go beyond. None of this is a rule of the game."""

LOWEST_LEVEL = 1
HIGHEST_LEVEL = 100
BERRIES = 999
DICE = 100
COMBATANTS = 60
NAME_LENGTH = 80
FIGURE = 9999
QUERY_LENGTH = 100_000
TABLE_ROWS = 5000
TABLE_BYTES = 2_000_000
