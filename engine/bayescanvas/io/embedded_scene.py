"""Embeds a scene in a PNG or SVG file, in a place that image viewers ignore."""

import base64
import binascii
import re
import struct
import zlib
from pathlib import Path

from bayescanvas.core import limits
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import check_file_size, decode_scene, encode_scene, read_document
from bayescanvas.scene.edits.columns import without_sources
from bayescanvas.scene.model import Scene

SUFFIXES = (".png", ".svg")

_PNG = b"\x89PNG\r\n\x1a\n"
# A private chunk, because some readers refuse a picture whose text chunks are long.
_CHUNK = b"bcSc"
_CHUNK_OVERHEAD = 12
_ELEMENT = b'<bayes-scene xmlns="urn:bayescanvas:scene">%s</bayes-scene>\n'
# An editor that saves the file again may give the element a prefix.
_ELEMENT_TEXT = re.compile(rb"<(?:\w{1,40}:)?bayes-scene\b[^<>]*>([^<]*)")
# XML parsers limit the length of one text.
_CHARS_PER_ELEMENT = 1_000_000


def embed_scene(picture: bytes, scene: Scene) -> bytes:
    # Only of a user's own table is it asked each time whether the data may go along.
    content = encode_scene(scene if scene.imported else without_sources(scene))
    check_file_size(content)
    packed = zlib.compress(content)
    if picture.startswith(_PNG):
        body = _CHUNK + packed
        chunk = struct.pack(">I", len(packed)) + body + struct.pack(">I", zlib.crc32(body))
        return picture[:-_CHUNK_OVERHEAD] + chunk + picture[-_CHUNK_OVERHEAD:]
    drawing, end, rest = picture.rpartition(b"</svg>")
    if not end:
        raise Problem("Only a PNG or an SVG can carry its scene.")
    text = base64.b64encode(packed)
    starts = range(0, len(text), _CHARS_PER_ELEMENT)
    elements = b"".join(_ELEMENT % text[start : start + _CHARS_PER_ELEMENT] for start in starts)
    return drawing + b"<metadata>\n" + elements + b"</metadata>\n" + end + rest


def read_embedded_scene(path: Path) -> Scene:
    return read_document(path, _embedded_scene)


def _embedded_scene(picture: bytes) -> Scene:
    unpacker = zlib.decompressobj()
    try:
        is_png = picture.startswith(_PNG)
        packed = _png_chunk(picture) if is_png else base64.b64decode(b"".join(_ELEMENT_TEXT.findall(picture)))
        if not packed:
            raise Problem("It is a picture that was not exported with its scene, or has since lost it.")
        content = unpacker.decompress(packed, limits.MAX_FILE_BYTES + 1)
    except (zlib.error, binascii.Error):
        content = b""
    if len(content) > limits.MAX_FILE_BYTES:
        limit = limits.MAX_FILE_BYTES // 10**6
        raise Problem("Its scene unpacks to more than the limit of {limit} MB.", limit=limit)
    if not unpacker.eof:
        raise Problem("The scene inside it is damaged.")
    return decode_scene(content)


def _png_chunk(picture: bytes) -> bytes | None:
    start = len(_PNG)
    while start + _CHUNK_OVERHEAD <= len(picture):
        length, kind = struct.unpack_from(">I4s", picture, start)
        if kind == _CHUNK:
            return picture[start + 8 : start + 8 + length]
        if not kind.isalpha():
            break
        start += length + _CHUNK_OVERHEAD
    return None
