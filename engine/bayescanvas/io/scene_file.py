"""Scenes as UTF-8 JSON, and the reading and writing of files that scenes and lessons share."""

import hashlib
import os
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import numpy as np

from bayescanvas.core import limits
from bayescanvas.core.language import Message, msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.atomic import reason_for, write_bytes
from bayescanvas.scene.defaults import strip_defaults, with_defaults
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.source import SourceRows, cell_text

T = TypeVar("T")

FORMAT = 1
SUFFIX = ".bayes"
_ROW_FIELDS = ("points", "test", "new_items")
_CELLS_PER_CHUNK = 50_000
_fields_of = cache(msgspec.structs.fields)

# A second save waits for the first, and so does not take it for another program's.
_saving = threading.Lock()


class _StoredSource(msgspec.Struct, forbid_unknown_fields=True):
    rows: list[Annotated[int, msgspec.Meta(ge=0, lt=2**31)]]
    name: str = ""
    dropped: tuple[int, ...] = ()
    columns: dict[str, list[float | str | None]] = {}


class _StoredRows(msgspec.Struct, forbid_unknown_fields=True):
    labels: list[int] | None = None
    values: list[list[float | None]] = []
    source: _StoredSource | None = None


def encode_scene(scene: Scene) -> bytes:
    """One field a line, so that a person can read it. A missing value is null.

    Defaults are left out, so that a release that lacks a field still opens the scenes that do not use it.
    """
    fields = {"format": FORMAT, **without_defaults(strip_defaults(scene))}
    lines = (b' "%s": %s' % (name.encode(), encode_value(value)) for name, value in fields.items())
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def without_defaults(struct: msgspec.Struct) -> dict[str, object]:
    """The fields that differ from their defaults, at every depth. `omit_defaults` misses equal floats."""

    def plain(value: object) -> object:
        if isinstance(value, msgspec.Struct):
            return without_defaults(value)
        if isinstance(value, tuple) and value and isinstance(value[0], msgspec.Struct):
            return list(map(plain, value))
        return sorted(value) if isinstance(value, frozenset) else value

    values = ((field, getattr(struct, field.name)) for field in _fields_of(type(struct)))
    return {field.name: plain(value) for field, value in values if value != field.default}


def encode_value(value: object) -> bytes:
    return _encode_rows(value) if isinstance(value, Rows) else msgspec.json.encode(value)


def _encode_rows(rows: Rows) -> bytes:
    # In chunks, because a single long call would keep the window's thread waiting for the interpreter.
    size = _CELLS_PER_CHUNK // max(rows.values.shape[1], 1)
    chunks = (rows.values[start : start + size] for start in steps(range(0, len(rows), size)))
    values = b",".join(msgspec.json.encode(chunk.tolist())[1:-1] for chunk in chunks)
    labels = b'"labels":%s,' % msgspec.json.encode(rows.labels.tolist()) if rows.labels.any() else b""
    source = b',"source":%s' % _encode_source(rows.source) if rows.source else b""
    return b'{%s"values":[%s]%s}' % (labels, values, source)


def _encode_source(source: SourceRows) -> bytes:
    """Only these rows' cells, so that a deleted row leaves nothing in the file."""
    encode = msgspec.json.encode
    columns = {
        name: msgspec.Raw(encode(source.column(name).tolist())) for name in steps(list(source.columns))
    }
    return encode(
        {"name": source.name, "rows": source.numbers.tolist(), "dropped": source.dropped, "columns": columns}
    )


def _decode_source(stored: _StoredSource, count: int) -> SourceRows:
    if {len(stored.rows), *map(len, stored.columns.values())} != {count}:
        raise Problem("The row numbers and other columns must have one entry for each point.")
    columns = {
        name: np.array(["" if cell is None else cell_text(cell) for cell in cells], object)
        if str in set(map(type, cells))
        else np.array(cells, float)
        for name, cells in stored.columns.items()
    }
    return SourceRows(stored.name, stored.dropped, np.array(stored.rows, int), columns, np.arange(count))


def decode_scene(content: bytes) -> Scene:
    """Raises a Problem with the reason alone; `read_document` adds the file's name."""
    return scene_from_fields(versioned_fields(content))


def scene_from_fields(fields: dict[str, msgspec.Raw]) -> Scene:
    rows = {name: _decode_rows(fields.pop(name), name) for name in _ROW_FIELDS if name in fields}
    return with_defaults(msgspec.structs.replace(decode_json(msgspec.json.encode(fields), Scene), **rows))


def _decode_rows(content: msgspec.Raw, name: str) -> Rows:
    stored = decode_json(content, _StoredRows, name)
    if len(set(map(len, stored.values))) > 1 or [] in stored.values[:1]:
        raise Problem("The points do not all have the same number of values.")
    if stored.labels and not 0 <= min(stored.labels) <= max(stored.labels) < 2**31:
        raise Problem("Every point must belong to one of the classes.")
    source = stored.source and _decode_source(stored.source, len(stored.values))
    return Rows(stored.values, stored.labels, source)  # type: ignore[arg-type]  # NumPy reads None as NaN.


def versioned_fields(content: bytes) -> dict[str, msgspec.Raw]:
    """The fields of a JSON document whose `format` this release can read."""
    fields = decode_json(content.removeprefix(b"\xef\xbb\xbf"), dict[str, msgspec.Raw])
    if "format" not in fields:
        raise Problem("It has no “format” field.")
    version = decode_json(fields.pop("format"), int)
    if version > FORMAT:
        raise Problem(
            "It has format {found}, and this version of Bayes Canvas reads up to format {known}.",
            found=version,
            known=FORMAT,
        )
    if version < 1:
        raise Problem("It has format {found}, but formats are numbered from 1.", found=version)
    return fields


def decode_json(content: bytes | msgspec.Raw, form: type[T], within: str = "") -> T:
    """`within` names the field that holds `content`."""
    try:
        return msgspec.json.decode(content, type=form)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Problem(_cause(str(error), within)) from error


def _cause(error: str, within: str) -> Message:
    """An unknown field or choice is no damage. msgspec tells them apart only in its message."""
    detail, _, place = error.partition(" - at `$")
    place = within + place.removesuffix("`")
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", detail, re.DOTALL):
        return msg(
            "It has an unknown field, “{field}”, which may be misspelt or come from a newer version of "
            "Bayes Canvas.",
            field=f"{place}.{unknown[1]}".removeprefix(".")[:200],
        )
    if unknown := re.fullmatch("Invalid enum value .(.*).", detail, re.DOTALL):
        return unknown_value(place.removeprefix("."), unknown[1][:200])
    return msg("It is damaged ({detail}).", detail=error[:200])


def unknown_value(field: str, value: str) -> Message:
    return msg(
        "“{field}” holds an unknown value, “{value}”, which may be misspelt or come from a newer version of "
        "Bayes Canvas.",
        field=field,
        value=value,
    )


def read_document(path: Path, decode: Callable[[bytes], T]) -> T:
    """The decoded content of a file within the size limit. Any Problem names the file."""
    try:
        if path.stat().st_size <= limits.MAX_FILE_BYTES:
            with path.open("rb") as file:
                # A pipe has no size to ask for.
                content = file.read() if path.is_file() else file.read(limits.MAX_FILE_BYTES + 1)
            if len(content) <= limits.MAX_FILE_BYTES:
                return decode(content)
        raise Problem("It is larger than the limit of {limit} MB.", limit=limits.MAX_FILE_BYTES // 10**6)
    except OSError as error:
        raise Problem("Cannot read {path}: {reason}.", path=path, reason=reason_for(error)) from error
    except Problem as problem:
        raise Problem(
            "Cannot open {path}: {reason}", path=path.name, reason=problem.note.message
        ) from problem


def read_scene(path: Path) -> Scene:
    return read_document(path, decode_scene)


def check_file_size(content: bytes) -> None:
    """Refuses content that would be too large to read back."""
    if len(content) > limits.MAX_FILE_BYTES:
        limit = limits.MAX_FILE_BYTES // 10**6
        raise Problem("The file would be larger than the limit of {limit} MB.", limit=limit)


def write_document(path: Path, content: bytes) -> None:
    check_file_size(content)
    write_bytes(path, content)


class ChangedOnDisk(Problem):
    """The file no longer holds what was last read from it or written to it."""


@dataclass(eq=False)
class TrackedFile:
    """A file with a digest of what it held, so that a save can notice others' changes.

    With no `digest`, the next write replaces whatever is there.
    """

    path: Path
    digest: str | None = None

    def write(self, encode: Callable[[], bytes], force: bool = False) -> None:
        with _saving:
            known = self.digest is not None and os.path.lexists(self.path)
            if not force and known and read_document(self.path, _digest) != self.digest:
                raise ChangedOnDisk(
                    msg(
                        "Another window or program has changed “{name}” since it was opened or saved here. "
                        "Replacing it loses those changes.",
                        name=self.path.name,
                    )
                )
            content = encode()
            write_document(self.path, content)
            self.digest = _digest(content)


def read_tracked(path: Path, decode: Callable[[bytes], T]) -> tuple[T, TrackedFile]:
    """The decoded file, and a `TrackedFile` of the same bytes."""
    decoded, digest = read_document(path, lambda content: (decode(content), _digest(content)))
    return decoded, TrackedFile(path.absolute(), digest)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def same_file(one: Path, other: Path) -> bool:
    """False if either is missing. It sees through links, and through case where the disk ignores it."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
