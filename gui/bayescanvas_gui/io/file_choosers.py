"""File choosers, and the lists of recent files and of inputs, which are kept in the settings.

An input is a table, figure or lesson that the user has opened, and which no save may replace unawares.
"""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from bayescanvas.core.language import tr
from bayescanvas.io.scene_file import same_file
from bayescanvas.io.tables.errors import truncated_names
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.widgets.message_boxes import ask_before_replacing

_MOST_INPUTS, _MOST_RECENT = 500, 8
TABLE_SUFFIXES = (
    *(".csv", ".tsv", ".txt", ".dat", ".data", ".tab", ".arff"),
    *(".xlsx", ".xlsm", ".xls", ".ods", ".sav", ".zsav", ".dta"),
)
_Chosen = Callable[[Path], object]


def recent_files() -> list[Path]:
    return _stored("recent")[:_MOST_RECENT]


def add_recent_file(path: Path) -> None:
    _store("recent", [path.absolute(), *recent_files()])


def add_input(path: Path) -> None:
    _store("inputs", [Path(os.path.realpath(path)), *_stored("inputs")])


def forget_input(path: Path) -> None:
    gone = _matches(path)
    _store("inputs", [each for each in _stored("inputs") if each not in gone])


def is_input(path: Path) -> bool:
    return bool(_matches(path))


def _unused_name(folder: Path, name: str) -> str:
    """`name`, numbered if need be, so that it is that of no input and of no file in `folder`."""
    taken, like = {path.name.casefold() for path in _stored("inputs")}, Path(name)
    names = (f"{like.stem} ({number}){like.suffix}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken and not os.path.lexists(folder / each))


def _matches(path: Path) -> list[Path]:
    # Names first, since asking an absent network drive about a file can take long.
    name = Path(os.path.realpath(path)).name.casefold()
    return [each for each in _stored("inputs") if each.name.casefold() == name and same_file(each, path)]


def _stored(key: str) -> list[Path]:
    stored = QSettings().value(key, "")
    return [Path(line) for line in stored.splitlines()] if isinstance(stored, str) else []


def _store(key: str, paths: list[Path]) -> None:
    QSettings().setValue(key, "\n".join(map(str, list(dict.fromkeys(paths))[:_MOST_INPUTS])))


def input_loss(path: Path) -> str:
    return tr("“{name}” is a file that you opened. Replacing it loses all that it holds now.", name=path.name)


def ask_for_file(parent: QWidget, title: str, filters: Sequence[str], then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, filters, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_data(parent: QWidget, title: str, kind: str, suffixes: Iterable[str], then: _Chosen) -> None:
    """Offers those suffixes in either case, and then all files."""
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes if suffix)
    ask_for_file(parent, title, [f"{kind} ({patterns})", f"{tr('All files')} (*)"], then)


def ask_where_to_save(
    parent: QWidget,
    title: str,
    file_filter: str,
    name: str,
    then: Callable[[Path], object],
    own: Path | None = None,
    detail: Callable[[Path, Callable[[str], None]], object] = lambda _path, show_note: show_note(""),
    also: Collection[str] = (),
) -> None:
    """Suggests the work's `own` file, or else an unused name like `name`, whose suffix an answer gets.

    An answer keeps a suffix that is in `also`: those of the other formats that `then` can write.
    An input is replaced only after a question, to which `detail` may add by calling its second argument.
    """
    suffix = Path(name).suffix

    def ask(suggestion: Path | None = None) -> None:
        dialog = _file_dialog(parent, title, [file_filter], chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix[1:])
        plain = "".join("-" if letter in '/\\:*?"<>|' else letter for letter in name)
        dialog.selectFile(str(suggestion or _unused_name(Path(dialog.directory().path()), plain)))
        dialog.open()

    def chosen(path: Path) -> None:
        named = path if path.suffix.lower() in (suffix, *also) else path.with_name(path.name + suffix)
        if is_input(named):
            detail(named, partial(warn, named))
        elif named != path and named.exists():
            # The dialog has not asked about replacing that one.
            ask(named)
        else:
            then(named)

    def warn(path: Path, more: str) -> None:
        ask_before_replacing(parent, f"{input_loss(path)}\n\n{more}".strip(), partial(then, path), ask)

    ask(own if own and not is_input(own) else None)


def _start_folder() -> str:
    """The first of these that exists. Qt would take a missing folder's name for a file's."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(filter(os.path.isdir, (str(QSettings().value("folder", "")), documents)), str(Path.home()))


def _file_dialog(parent: QWidget, title: str, filters: Sequence[str], then: _Chosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, _start_folder())
    dialog.setNameFilters(filters)
    # Qt's Portuguese catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        QSettings().setValue("folder", str(path.parent))
        then(path)

    dialog.accepted.connect(chosen)
    return dialog


def ask_for_table(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    ask_for_data(parent, title, tr("Tables"), TABLE_SUFFIXES, then)


def ask_where_to_save_csv(tasks: Tasks, title: str, name: str, write: Callable[[Path], object]) -> None:
    """`write` runs on a worker."""

    def compare(path: Path, show_note: Callable[[str], None]) -> None:
        step = tr("Opening {name}…", name=path.name)
        tasks.run(step, partial(_differences, path, write), show_note, lambda _problem: show_note(""))

    save = partial(tasks.save, write)
    ask_where_to_save(tasks.window(), title, "CSV (*.csv)", f"{name}.csv", save, detail=compare)


def _differences(path: Path, write: Callable[[Path], object]) -> str:
    """Between the table at `path` and the one that `write` would put there."""
    from bayescanvas.io.tables.reading import read_table

    with TemporaryDirectory() as folder:
        write(Path(folder, path.name))
        old, new = read_table(path), read_table(Path(folder, path.name))
    lines = [tr("Rows now: {old}. Rows in the new file: {new}.", old=old.row_count, new=new.row_count)]
    kept = set(new.column_names)
    if lost := [name for name in old.column_names if name not in kept]:
        lines.append(tr("The new file has no column named: {names}.", names=truncated_names(lost)))
    return "\n".join(lines)
