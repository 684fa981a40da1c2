"""The speaker and timing metrics, by name, and their settings."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from werdict.errors import InputError
from werdict.transcript import Seconds

TITLES = {
    "cpwer": "cpWER",
    "tcpwer": "tcpWER",
    "wder": "WDER",
    "misnamed": "Misnamed",
    "der": "DER",
    "timing": "Mistimed",
}
"""The metrics, with the headings of their rates."""
ALL = "speakers"
"""Stands for each of them that the input allows."""

Regions = Mapping[str, Sequence[tuple[Seconds, Seconds]]]


class SpeakerOptions(NamedTuple):
    collar: Seconds = 5.0
    der_collar: Seconds = 0.0
    skip_overlap: bool = False
    uem: Regions | None = None
    time_tolerance: Seconds = 0.2

    def checked(self) -> "SpeakerOptions":
        for name in ("collar", "der_collar", "time_tolerance"):
            value = getattr(self, name)
            if not _is_time(value):
                raise InputError(f"the {name.replace('der_', 'DER ')} is {value!r}; give seconds, from 0 up")
        if not isinstance(self.uem, Mapping | None):
            raise InputError("uem must map each recording to a list of (start, end) in seconds")
        for recording, spans in (self.uem or {}).items():
            if not isinstance(spans, Sequence) or not all(map(_is_span, spans)):
                raise InputError(f"the UEM of {recording} is {spans!r:.60}; give a list of (start, end) in seconds")
        return self

    def sign(self, signature: str) -> str:
        """Add the settings that differ from the defaults, since they move the scores."""
        defaults, changed = self._field_defaults, self._asdict()
        if self.uem is not None:
            from werdict.normalize.fingerprint import fingerprint

            changed["uem"] = fingerprint(sorted((str(name), repr(spans)) for name, spans in self.uem.items()))
        fields = [
            f"|{name.replace('_', '-')}:{value if isinstance(value, str) else format(value, 'g')}"
            for name, value in changed.items()
            if value != defaults[name]
        ]
        return signature.replace("|rules:", f"{''.join(fields)}|rules:")


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf


def _is_span(span: object) -> bool:
    return isinstance(span, Sequence) and len(span) == 2 and all(map(_is_time, span)) and span[0] <= span[1]
