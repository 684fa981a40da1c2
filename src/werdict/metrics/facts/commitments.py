"""Whether a sentence holds a commitment or a deadline."""

import re

from werdict.alignment.tracks import Track
from werdict.metrics.facts.dates import DAYS, MONTHS

_REACH = 15
"""Written words on each side, where no sentence ends sooner."""

_CUES = re.compile(
    rf"""(?:\b(?:will|won't|shall|must|gonna|going\ to|(?:need|needs|have|has|plan|plans|got)\ to|let's|please
        |(?:can|could)\ you|promis\w+|commit\w*|agree[ds]?|guarantee\w*|owes?|deadline|due|no\ later|action\ item
        |(?:by|before|until)\ (?:the\ end|end|next|the\ \d+|\d+(?::\d\d|\ ?[ap]\.?m)|{"|".join(sorted(DAYS | MONTHS))})
        |plazo|vamos\ a|voy\ a|frist|spätestens|werden?|délai|d'ici|prazo|vou)|'ll)\b""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"(?<!\b[DM]r)(?<!\bMs)(?<!\bMrs)(?<!\b\w)[.?!] ")


def in_commitment(track: Track, tokens: range) -> bool:
    words, clip = track.words(tokens), track.clip(tokens.start)
    start, stop = max(words.start - _REACH, track.bases[clip]), min(words.stop + _REACH, track.bases[clip + 1])
    before = _SENTENCE_END.split(" ".join([*track.written[start : words.start], ""]))[-1]
    rest = _SENTENCE_END.split(" ".join(track.written[words.start : stop]), 1)[0]
    return _CUES.search((before + rest).lower().replace("’", "'")) is not None
