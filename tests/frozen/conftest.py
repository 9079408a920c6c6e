import shutil
import subprocess
import sys

import pytest

from tests.frozen.desktop import desktop
from tests.frozen.program import Program, newest_package
from tests.frozen.windows import UNDER_WINE, Windows, fresh_wine


@pytest.fixture(scope="session")
def windows(request, tmp_path_factory):
    """None on other systems."""
    if UNDER_WINE:
        with fresh_wine(tmp_path_factory.mktemp("wine"), request.getfixturevalue("display")) as system:
            yield system
    else:
        yield Windows() if sys.platform == "win32" else None


@pytest.fixture(scope="session")
def executable(windows, tmp_path_factory):
    """From the package that users get, installed where they might put it."""
    folder = tmp_path_factory.mktemp("frozen") / "Área de Trabalho"
    if windows:
        assert windows.install(folder / "BayesCanvas") == 0
        yield folder / "BayesCanvas/bayescanvas-cli.exe"
        assert windows.uninstall(folder / "BayesCanvas") == 0
    elif sys.platform == "darwin":
        volume = tmp_path_factory.mktemp("volume")
        subprocess.run(["hdiutil", "attach", newest_package("*.dmg"), "-mountpoint", volume], check=True)
        subprocess.run(["ditto", volume / "BayesCanvas.app", folder / "BayesCanvas.app"], check=True)
        subprocess.run(["hdiutil", "detach", volume], check=True)
        yield folder / "BayesCanvas.app/Contents/MacOS/BayesCanvas"
    else:
        shutil.unpack_archive(newest_package("*.tar.gz"), folder)
        yield folder / "BayesCanvas/BayesCanvas"
    shutil.rmtree(folder)


@pytest.fixture
def frozen(executable, windows, tmp_path):
    home = tmp_path / "Aulas de classificação"
    if not windows:
        return Program([executable], home)
    program = windows.program(executable, home)
    program.window_command = [*program.command[:-1], executable.with_name("BayesCanvas.exe")]
    return program


@pytest.fixture(scope="session")
def display():
    if sys.platform != "linux":
        pytest.skip("The window is driven through X11.")
    with desktop() as name:
        yield name
