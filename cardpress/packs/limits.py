"""How much input is accepted. docs/lists.md shows these to users."""

FILE_BYTES = 5_000_000
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 120_000_000
ITEMS = 5_000
ENTRY_CHARACTERS = 300
CARDS = 100_000
GAMES = 100
YAML_DEPTH = 12
# Every key and value counts, and an alias counts as all that it stands for.
YAML_VALUES = 60_000
