"""Whether two paths name one file."""

from pathlib import Path


def same_file(one: Path, other: Path) -> bool:
    """False if either is missing. It sees through links, and through case where the disk ignores it."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
