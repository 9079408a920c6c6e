"""Scenes as UTF-8 JSON."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from bayescanvas.files.atomic import reason_for, write_bytes
from bayescanvas.language import msg
from bayescanvas.limits import MAX_FILE_BYTES
from bayescanvas.problems import Problem
from bayescanvas.progress import steps
from bayescanvas.scene.defaults import completed
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows

T = TypeVar("T")

FORMAT = 1
SUFFIX = ".bayes"
_ROW_FIELDS = ("points", "test", "new_items")
_CELLS_A_CHUNK = 50_000


class _StoredRows(msgspec.Struct, forbid_unknown_fields=True):
    labels: list[int] | None = None
    values: list[list[float | None]] = []


def encode_scene(scene: Scene) -> bytes:
    """One field a line, so that a person can read it. A missing value is null."""
    lines = [b' "format": %d' % FORMAT]
    for field, value in msgspec.structs.asdict(scene).items():
        content = (
            _encode_rows(value)
            if isinstance(value, Rows)
            else msgspec.json.encode(value, order="deterministic")
        )
        lines.append(b' "%s": %s' % (field.encode(), content))
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def _encode_rows(rows: Rows) -> bytes:
    # In chunks, because a single long call would keep the window's thread waiting for the interpreter.
    size = _CELLS_A_CHUNK // max(rows.values.shape[1], 1)
    starts = steps(range(0, len(rows), size))
    values = b",".join(
        msgspec.json.encode(rows.values[start : start + size].tolist())[1:-1] for start in starts
    )
    return b'{"labels":%s,"values":[%s]}' % (msgspec.json.encode(rows.labels.tolist()), values)


def decode_scene(content: bytes) -> Scene:
    """Raises a Problem with the reason alone; `read_document` adds the file's name."""
    return scene_from_fields(versioned_fields(content))


def scene_from_fields(fields: dict[str, msgspec.Raw]) -> Scene:
    rows = {name: _decode_rows(fields.pop(name)) for name in _ROW_FIELDS if name in fields}
    return completed(msgspec.structs.replace(parsed(msgspec.json.encode(fields), Scene), **rows))


def _decode_rows(content: msgspec.Raw) -> Rows:
    stored = parsed(content, _StoredRows)
    if len(set(map(len, stored.values))) > 1 or [] in stored.values[:1]:
        raise Problem(msg("The points do not all have the same number of values."))
    if stored.labels and not 0 <= min(stored.labels) <= max(stored.labels) < 2**31:
        raise Problem(msg("Every point must belong to one of the classes."))
    return Rows(stored.values, stored.labels)  # type: ignore[arg-type]  # NumPy reads None as NaN.


def versioned_fields(content: bytes) -> dict[str, msgspec.Raw]:
    """The fields of a JSON document whose `format` this release can read."""
    fields = parsed(content.removeprefix(b"\xef\xbb\xbf"), dict[str, msgspec.Raw])
    if "format" not in fields:
        raise Problem(msg("It has no “format” field."))
    version = parsed(fields.pop("format"), int)
    if version > FORMAT:
        raise Problem(
            msg(
                "It has format {found}, and this version of Bayes Canvas reads up to format {known}.",
                found=version,
                known=FORMAT,
            )
        )
    if version < 1:
        raise Problem(msg("“{field}” holds a value that is out of range.", field="format"))
    return fields


def parsed(content: bytes | msgspec.Raw, form: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=form)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Problem(msg("It is damaged ({detail}).", detail=str(error)[:200])) from error


def read_document(path: Path, decode: Callable[[bytes], T]) -> T:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Problem(msg("It is larger than the limit of {limit} MB.", limit=MAX_FILE_BYTES // 10**6))
        return decode(path.read_bytes())
    except OSError as error:
        raise Problem(msg("Cannot read {path}: {reason}.", path=path, reason=reason_for(error))) from error
    except Problem as problem:
        raise Problem(
            msg("Cannot open {path}: {reason}", path=path.name, reason=problem.note.message)
        ) from problem


def read_scene(path: Path) -> Scene:
    return read_document(path, decode_scene)


def write_document(path: Path, content: bytes) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise Problem(
            msg("The file would be larger than the limit of {limit} MB.", limit=MAX_FILE_BYTES // 10**6)
        )
    write_bytes(path, content)


def write_scene(path: Path, scene: Scene) -> None:
    write_document(path, encode_scene(scene))
