"""Pickled values over a pipe. Large arrays go in chunks: copying one whole would hold the GIL for long."""

import io
import pickle
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import numpy as np

from bayescanvas.core.imports import import_locked

_CHUNK_BYTES = 2**18


class Pickled(NamedTuple):
    """`buffers` hold the large arrays' bytes, which protocol 5 keeps out of `stream`."""

    stream: bytes
    buffers: list[memoryview]


class _LockingUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        import_locked(module)
        return super().find_class(module, name)


def dumps(value: object) -> Pickled:
    buffers = []

    def stays_in_stream(buffer: pickle.PickleBuffer) -> bool:
        if large := buffer.raw().nbytes > _CHUNK_BYTES:
            buffers.append(buffer.raw())
        return not large

    return Pickled(pickle.dumps(value, 5, buffer_callback=stays_in_stream), buffers)


def loads(pickled: Pickled) -> Any:
    return _LockingUnpickler(io.BytesIO(pickled.stream), buffers=pickled.buffers).load()


def send(pipe: Connection, pickled: Pickled) -> None:
    pipe.send((pickled.stream, [len(each) for each in pickled.buffers]))
    for buffer in pickled.buffers:
        for start in range(0, len(buffer), _CHUNK_BYTES):
            pipe.send_bytes(buffer[start : start + _CHUNK_BYTES])


def receive(pipe: Connection) -> Pickled:
    stream, sizes = pipe.recv()
    buffers = [np.empty(size, np.uint8).data for size in sizes]
    for buffer in buffers:
        for start in range(0, len(buffer), _CHUNK_BYTES):
            pipe.recv_bytes_into(buffer, start)
    return Pickled(stream, buffers)
