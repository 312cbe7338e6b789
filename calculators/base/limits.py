"""What the calculators refuse to go beyond. None of this is a rule of the game."""

LOWEST_LEVEL = 1
HIGHEST_LEVEL = 100
BERRIES = 999
DICE = 100
COMBATANTS = 60
NAME_LENGTH = 80
FIGURE = 9999
QUERY_LENGTH = 100_000
# A screen's form, which may hold a long text and twelve characters for each of its own.
FORM_LENGTH = 2_000_000
TABLE_ROWS = 5000
TABLE_BYTES = 2_000_000
EFFECTS = 40
MOVES = 12
FORMS = 8
NOTE_LENGTH = 5000
PAGE_LENGTH = 20_000
PAGES = 200
# Of all the pages. An export holds each text twice, and must still be received.
NOTEBOOK_LENGTH = 500_000
EVENINGS = 999
# Remembered after their summary, for a device that is several evenings behind.
TOLD_MILESTONES = 200
# Of a file, before it is shrunk.
PICTURE_BYTES = 25_000_000
TRAINERS = 50
POKEMON = 300
MONEY = 999_999_999
UNDO_STEPS = 150
IMPORT_BYTES = 2_000_000
LOG_ENTRIES = 2000
# In characters. A game must stay small enough for its export to be received.
GAME_LENGTH = 1_200_000
SAVE_LENGTH = 1_500_000
# All the saves of a device: 5 MB on WebKit's count of two bytes a character.
STORAGE_LENGTH = 2_600_000
ENVELOPES = 100
# In a ledger, which also keeps what was deleted.
RECORDS = 10_000
CELLS = 2000
DEVICES = 200
# That wait to be accepted at a live table.
PHONES = 12
# What its GM sends at once. Sealed and with a view, that makes under 1 MB.
LIVE_PARCEL = 700_000
ITEMS = 100
PREPARATIONS = 50
OPPONENTS = 12
ROUTES = 50
ROUTE_SPECIES = 36
CAMPAIGNS = 20
SIMULATED_FIGHTS = 2000
# What a Discord message holds, and about what a phone can scan from another's screen.
LINK_LENGTH = 2000
# With the site's address, a code of about 100 modules a side, read at first sight.
PIECE_LENGTH = 800
