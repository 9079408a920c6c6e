"""Limits on the size of inputs."""

MAX_ROWS = 1_000_000
MAX_FEATURES = 500
MAX_CELLS = 20_000_000
MAX_CLASSES = 40
MAX_FILE_BYTES = 500_000_000
# Squares of larger numbers, summed over a million rows and squared again, would overflow.
MAX_MAGNITUDE = 1e60
# Written out, because arithmetic on the one above misses them by a rounding error.
MIN_MAGNITUDE = 1e-60
MIN_VARIANCE = 1e-120
MAX_VARIANCE = 1e120
# A view may reach well past the data.
MAX_COORDINATE = 1e63
