from pathlib import Path

import pytest

from bayescanvas.io.tables.reading import read_table


@pytest.fixture(scope="session")
def samples():
    """The same eight invented fruit in each form."""
    return Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads text or bytes as a file."""
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read(content, **options):
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        return read_table(path, **options)

    return read
