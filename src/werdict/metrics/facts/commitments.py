# cython: annotation_typing=False
"""Whether a sentence holds a commitment or a deadline."""

import re
from itertools import pairwise

from werdict.alignment.tracks import Track
from werdict.metrics.facts.dates import DAYS, MONTHS

_REACH = 15
"""Written words on each side, where no sentence ends sooner."""

_CUES = frozenset(
    """will won't shall must gonna let's please promise promised promises commit committed commitment agree agreed
    agrees guarantee guaranteed owe owes deadline due i'll we'll you'll he'll she'll they'll it'll that'll
    plazo vamos voy frist spätestens werde werden délai d'ici prazo vou""".split()
)
_PAIRS = frozenset(
    [
        *((verb, "to") for verb in "going need needs have has plan plans got".split()),
        *((word, time) for word in ("by", "before", "until") for time in (*DAYS, *MONTHS, "end", "next")),
        *map(tuple, map(str.split, ["can you", "could you", "no later", "action item"])),
    ]
)
_BY_A_TIME = re.compile(r"\b(?:by|before|until) (?:the (?:end|\d)|\d+(?::\d\d| ?[ap]\.?m))")
_TITLES = frozenset(["Dr.", "Mr.", "Ms.", "Mrs.", "St."])


def in_commitment(track: Track, tokens: range) -> bool:
    written, words = track.written, track.words(tokens)
    start, stop = words.start, max(words.stop, words.start + 1)
    while start > max(words.start - _REACH, 0) and not _ends_sentence(written[start - 1]):
        start -= 1
    while stop < words.stop + _REACH and not _ends_sentence(written[stop - 1]):
        stop += 1
    text = " ".join(written[start:stop]).lower().replace("’", "'")
    said = [word.strip('.,;:?!"') for word in text.split()]
    if not (_CUES.isdisjoint(said) and _PAIRS.isdisjoint(pairwise(said))):
        return True
    return ("by " in text or "before " in text or "until " in text) and _BY_A_TIME.search(text) is not None


def _ends_sentence(word: str) -> bool:
    """The empty word ends a clip."""
    return word[-1:] in ".?!" and word[-3:-2] != "." and len(word) != 2 and word not in _TITLES
