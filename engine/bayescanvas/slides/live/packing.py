"""Packs the page's data, which `assets/unpack.js` reads back."""

import json
import zlib
from base64 import b64encode
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bayescanvas.core.arrays import Floats

# JSON values, and arrays of uint8, uint16, uint32 or float64.
PageData: TypeAlias = dict[str, Any]


def pack(data: PageData) -> str:
    """Base 64 of the deflated JSON, a zero byte and the arrays.

    An array's bytes are grouped by their place in a value, since like bytes compress well. Equal arrays
    are stored once.
    """
    arrays = bytearray()
    starts: dict[bytes, int] = {}

    def stored(array: NDArray[Any]) -> PageData:
        if array.dtype.kind == "f":
            values, index = np.unique(array, return_inverse=True)
            if 4 * len(values) < array.size:
                return {"distinct": values, "index": index.astype(np.uint32)}
        content = array.ravel().view(np.uint8).reshape(-1, array.itemsize).T.tobytes()
        if content not in starts:
            starts[content] = len(arrays)
            arrays.extend(content)
        return {"array": array.dtype.name, "start": starts[content], "length": array.size}

    text = json.dumps(data, default=stored, allow_nan=False)
    return b64encode(zlib.compress(text.encode() + b"\0" + arrays)).decode()


def rounded(values: Floats, bits: int) -> Floats:
    """To `bits` significant bits. The zeros that follow them take no room."""
    fractions, exponents = np.frexp(values)
    return np.asarray(np.ldexp(np.round(fractions * 2.0**bits), exponents - bits))
