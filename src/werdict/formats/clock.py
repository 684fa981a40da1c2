"""Times, as files write them."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from werdict.transcript import Seconds

_DAY: Seconds = 86_400.0

_CLOCK = re.compile(r"(?:(\d{1,3})[:;])?(\d{1,4})[:;](\d{1,2})(?:[.,:;](\d{1,9}))?(?:\s?([ap])\.?m\.?)?", re.IGNORECASE)
_UNITS = re.compile(r"(?:PT)?(?:(\d{1,9})h\s?)?(?:(\d{1,9})m(?!s)\s?)?(?:(\d{1,12}(?:\.\d+)?)(m?)s)?", re.IGNORECASE)
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d[T ](\d\d:\d\d:\d\d(?:\.\d{1,9})?)(?:Z|[+-]\d\d:?\d\d)?")


def number(value: object) -> float | None:
    """A finite number, from a number or from its text: `1.5`, `1,5` or `1 500`."""
    if isinstance(value, str):
        value = value.replace(",", ".")
        if " " in value or not value.isascii():
            value = re.sub(r"(?<=\d)\s(?=\d{3}(?!\d))", "", value)
    elif isinstance(value, bool) or not isinstance(value, (int, float)):
        return None
    try:
        result = float(value)
    except (ValueError, OverflowError):
        return None
    return result if math.isfinite(result) else None


def seconds(value: object, per_second: int = 1) -> Seconds | None:
    """Read `1:02:03.5`, `12.6s`, `PT1M3S`, `4:07 PM`, or a bare number of `per_second` units.

    A date and time gives its time of day. Anything else gives `None`.
    """
    if not (isinstance(value, str) and ":" in value) and (count := number(value)) is not None:
        return count / per_second
    if not isinstance(value, str) or not (text := value.strip()):
        return None
    if moment := _MOMENT.fullmatch(text):
        text = moment[1]
    if clock := _CLOCK.fullmatch(text):
        return _clock_seconds(*clock.groups())
    if (units := _UNITS.fullmatch(text)) and units.lastindex:
        hours, minutes, rest, milli = units.groups()
        return int(hours or 0) * 3600 + int(minutes or 0) * 60 + float(rest or 0) / (1000 if milli else 1)
    return None


def _clock_seconds(hours: str | None, minutes: str, whole: str, fraction: str | None, half: str | None) -> Seconds:
    if half and hours is None:
        hours, minutes, whole = minutes, whole, "0"
    hour = int(hours or 0)
    if half:
        hour = hour % 12 + (12 if half in "pP" else 0)
    if fraction and (len(minutes) == 1 or len(whole) == 1) and hours is not None:
        # Teams pads no field, so its 0:0:2.90 is 2 seconds and 90 milliseconds.
        fraction = fraction.zfill(3)
    return float(f"{hour * 3600 + int(minutes) * 60 + int(whole)}.{fraction or 0}")


def since_first(times: Sequence[Seconds | None]) -> list[Seconds | None]:
    """Turn times of day into times from the first of them, across midnight too."""
    first = next((time for time in times if time is not None), 0.0)
    return [None if time is None else round((time - first) % _DAY, 3) for time in times]


def written(time: Seconds) -> str:
    """`1:02:03.5`."""
    minutes, tenths = divmod(round(max(time, 0) * 10), 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}"
