"""How large a card, a deck and a file may be."""

# In characters. The longest card has to fit a television.
MAX_TEXT = 440
MAX_OPTION = 250
MAX_NOTE = 300
MAX_TOPIC = 80
MAX_ID = 64
MAX_NAME = 60

MIN_OPTIONS = 2
MAX_OPTIONS = 6
SITUATION_OPTIONS = 4
MAX_LANGUAGES = 12
MAX_CARDS = 100_000

MAX_FILE_BYTES = 50 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20
MAX_MEMORY_BYTES = 2**30
MAX_NESTING = 32
"""Levels of JSON brackets or XML elements."""
MAX_CELLS = 3_000_000
"""Cells or JSON values. A sheet's are counted from A1 to the last that holds something."""
