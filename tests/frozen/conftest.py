import shutil
import sys

import pytest

from tests.frozen.desktop import desktop
from tests.frozen.program import ROOT, Program

_EXECUTABLES = {
    "linux": "BayesCanvas/BayesCanvas",
    "win32": "BayesCanvas/bayescanvas-cli.exe",
    "darwin": "BayesCanvas.app/Contents/MacOS/BayesCanvas",
}


@pytest.fixture(scope="session")
def executable(tmp_path_factory):
    """From the archive that users get, unpacked where they might put it."""
    archives = list((ROOT / "dist").glob("BayesCanvas-*"))
    assert archives, "Make the archive first, with ./run package."
    folder = tmp_path_factory.mktemp("frozen") / "Área de Trabalho"
    shutil.unpack_archive(max(archives, key=lambda path: path.stat().st_mtime), folder)
    yield folder / _EXECUTABLES[sys.platform]
    shutil.rmtree(folder)


@pytest.fixture
def frozen(executable, tmp_path):
    return Program([executable], tmp_path / "Aulas de classificação")


@pytest.fixture(scope="session")
def display():
    if sys.platform != "linux":
        pytest.skip("The window is driven through X11.")
    with desktop() as name:
        yield name
