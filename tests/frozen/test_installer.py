"""The Windows installer: what it registers, upgrading, and what uninstalling leaves."""

import pytest

from tests.frozen.desktop import Window, clipboard, opened, running

UNINSTALL_KEY = r"Microsoft\Windows\CurrentVersion\Uninstall\BayesCanvas"
SHORTCUT = "Microsoft/Windows/Start Menu/Programs/Bayes Canvas.lnk"


@pytest.fixture(autouse=True)
def only_for_windows(windows):
    if not windows:
        pytest.skip("There is an installer only for Windows.")


def test_it_registers_the_program_and_its_files(windows, executable):
    assert (windows.folder("APPDATA") / SHORTCUT).exists()
    assert "Bayes Canvas" in windows.registry(UNINSTALL_KEY)
    for suffix, kind in ((".bayes", "Scene"), (".bayeslesson", "Lesson")):
        assert f"BayesCanvas.{kind}" in windows.registry(rf"Classes\{suffix}")
        assert 'BayesCanvas.exe" "%1"' in windows.registry(rf"Classes\BayesCanvas.{kind}")


def test_it_carries_nothing_that_makes_up_for_wine(executable):
    patterns = ("icu*.dll", "ucrtbase.dll", "bcryptprimitives.dll", "mscms.dll")
    assert [path for pattern in patterns for path in executable.parent.rglob(pattern)] == []


def test_a_double_click_opens_a_scene(windows, frozen, display):
    # Unlike Windows, Wine 8 does not look for file types among the user's own.
    windows.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    (frozen.documents / "aula três.bayes").write_text('{"format": 1}', encoding="utf-8")
    frozen.window_command[-1:] = ["start", "/wait"]
    with opened(frozen, display, "aula três.bayes") as window:
        window.wait_for_title("aula três")


def test_a_copy_outlives_the_program(frozen, display):
    """Wine's desktop process serves the Windows clipboard to X11."""
    with running([*frozen.command[:-1], "clock"], env=frozen.environment) as keeps_wine_up:
        Window(keeps_wine_up, display).wait_for_title("Clock")
        with opened(frozen, display) as window:
            window.wait_for_title("Untitled")
            window.press("ctrl+shift+c")
            window.wait_until(lambda: b"image/bmp" in clipboard(display, "TARGETS"), "the copied figure")
        assert clipboard(display, "image/bmp").startswith(b"BM")


def test_an_open_program_is_not_replaced(windows, frozen, display):
    with opened(frozen, display) as window:
        window.wait_for_title("Untitled")
        assert windows.install() == 2


def test_an_upgrade_goes_in_place_and_uninstalling_keeps_the_users_files(windows, executable):
    folder = executable.parent
    stale, own = folder / "_internal/older version.dll", folder / "exercício.bayes"
    safety_copy = windows.folder("LOCALAPPDATA") / "bayescanvas/Bayes Canvas/kept.bayes"
    safety_copy.parent.mkdir(parents=True, exist_ok=True)
    for path in (stale, own, safety_copy):
        path.write_text("kept", encoding="utf-8")
    windows.run("reg", "add", r"HKCU\Software\bayescanvas\Bayes Canvas", "/v", "kept", "/d", "yes", "/f")
    assert windows.install() == 0
    assert (executable.exists(), stale.exists()) == (True, False)

    assert windows.uninstall(folder) == 0
    assert list(folder.iterdir()) == [own]
    assert safety_copy.exists()
    assert "kept" in windows.registry("bayescanvas")
    assert not (windows.folder("APPDATA") / SHORTCUT).exists()
    assert "Bayes" not in windows.registry(UNINSTALL_KEY) + windows.registry(r"Classes\.bayes")
    # The other tests share this installation.
    own.unlink()
    assert windows.install(folder) == 0
