"""The largest inputs that the program takes."""

MAX_ROWS = 1_000_000
MAX_FEATURES = 500
MAX_CELLS = 20_000_000
MAX_CLASSES = 40
MAX_FILE_BYTES = 500_000_000
# Squares of larger numbers, summed over a million rows and squared again, would overflow.
MAX_MAGNITUDE = 1e60
