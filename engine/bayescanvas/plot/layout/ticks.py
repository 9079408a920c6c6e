"""Axis ticks at round numbers, with labels short enough for a fixed margin."""

import math
from dataclasses import dataclass
from decimal import Decimal

from bayescanvas.core.language import decimal_mark
from bayescanvas.plot.description import Axis

LONGEST_LABEL = "−00000"
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Ticks:
    """`note` says what to multiply the labels by, and then add, where they are not the values."""

    values: tuple[float, ...] = ()
    labels: tuple[str, ...] = ()
    note: str = ""


def ticks_for(axis: Axis, room: float) -> Ticks:
    """At most about `room` ticks, and at least two."""
    if not axis.ticks:
        return Ticks()
    low, high = sorted(axis.range)
    room = min(max(room, 2), 10)
    if axis.counts and high - low >= 2:
        room = min(room, high - low)
    return _logarithmic(low, high, room) if axis.log and high / low >= 8 else _linear(low, high, room)


def _linear(low: float, high: float, room: float) -> Ticks:
    # Decimals, because 0.1 × 3 must be written 0.3, also next to a thousand million.
    start, end = Decimal(repr(low)), Decimal(repr(high))
    power = (end - start).adjusted()
    values: list[Decimal] = []
    for step in (Decimal(lead).scaleb(power - down) for down in range(3) for lead in (5, 2, 1)):
        if len(values) >= 2 and float((end - start) / step) > room:
            break
        values = [step * count for count in range(math.ceil(start / step), math.floor(end / step) + 1)]
    offset, exponent = Decimal(0), 0
    if not _short(values):
        if min(map(abs, values)) > 100 * (end - start):
            unit = Decimal(1).scaleb(power + 2)
            offset = unit * math.floor(end / unit)
        if not _short([value - offset for value in values]):
            exponent = max(abs(value - offset) for value in values).adjusted()
    notes = [f"×{_power(exponent)}"] if exponent else []
    if offset:
        notes.append(("+" if offset > 0 else "−") + _compact(abs(offset)))
    labels = _aligned([(value - offset).scaleb(-exponent) for value in values])
    return Ticks(tuple(map(float, values)), labels, " ".join(notes))


def _logarithmic(low: float, high: float, room: float) -> Ticks:
    decades = math.log10(high) - math.log10(low)
    leads = (1, 2, 5) if 3 * decades <= room or decades < 1.3 else (1, 3) if decades < 2 else (1,)
    stride = max(1, min(math.ceil(decades / room), int(decades / 2)))
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    rounds = (Decimal(lead).scaleb(power) for power in powers if power % stride == 0 for lead in leads)
    values = [value for value in rounds if low * (1 - 1e-9) <= float(value) <= high * (1 + 1e-9)]
    plain = all(_short([value]) for value in values)
    labels = tuple(_aligned([value])[0] if plain else _scientific(value) for value in values)
    return Ticks(tuple(map(float, values)), labels)


def _aligned(values: list[Decimal]) -> tuple[str, ...]:
    """All to the same number of decimal places."""
    places = max(len(f"{value.normalize():f}".partition(".")[2]) for value in values)
    return tuple(f"{value + 0:.{places}f}".replace(".", decimal_mark()).replace("-", "−") for value in values)


def _short(values: list[Decimal]) -> bool:
    return max(map(len, _aligned(values))) <= len(LONGEST_LABEL)


def _compact(value: Decimal) -> str:
    return min(_aligned([value])[0], _scientific(value), key=len)


def _scientific(value: Decimal) -> str:
    lead = _aligned([value.scaleb(-value.adjusted())])[0]
    return ("" if lead == "1" else f"{lead}×") + _power(value.adjusted())


def _power(exponent: int) -> str:
    return "10" + str(exponent).translate(_SUPERSCRIPTS)
