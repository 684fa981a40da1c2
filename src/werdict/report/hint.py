"""A first reading of a word error rate, after Microsoft's guidance for Azure Speech."""

from werdict.counts import Counts

FEWEST_WORDS = 100
"""A rate over fewer says too little to be judged."""

_BANDS = (
    (0.10, "good, and enough for dictation"),
    (0.20, "acceptable, and enough for call centres and captions"),
    (0.30, "between acceptable and poor, though enough for call centres and captions"),
    (0.50, "poor, and enough only for video captions"),
    (float("inf"), "poor for any use"),
)
_CAUSES = {
    "substitutions": "unfamiliar terms",
    "deletions": "weak audio",
    "insertions": "noise or crosstalk",
}


def hint(name: str, words: Counts) -> list[str]:
    if words.rate is None or words.reference < FEWEST_WORDS or not words.errors:
        return []
    band = next(text for limit, text in _BANDS if words.rate < limit or (words.rate == limit and limit <= 0.2))
    commonest = max(_CAUSES, key=lambda kind: getattr(words, kind))
    return [
        f"Hint, by Microsoft's Azure Speech guidance: the WER of {name} is {band}.",
        f"Its commonest errors are {commonest}, which that guidance links to {_CAUSES[commonest]}.",
    ]
