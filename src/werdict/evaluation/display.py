"""Scores the text as it is displayed. No profile applies, since the formatting is what is scored."""

import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from werdict.alignment.columns import operations
from werdict.alignment.paths import Paths
from werdict.counts import Counts
from werdict.evaluation.scorer import Depth, Scorer, Texts
from werdict.metrics.display import MASK, Case, Display, Punctuation, Spellings, has_case, has_marks, hit_pairs, is_mark
from werdict.normalize.profiles import BUILT_IN

_CLIPS_AT_ONCE = 20_000

Side = list[list[str]]
"""Each clip's tokens."""


class DisplayScorer:
    def __init__(self, references: Texts) -> None:
        self._references = references
        self._marks, self._case = has_marks(references), has_case(references)
        self._scorer, self._spellings = Scorer(BUILT_IN["raw"], "und"), Spellings()

    def score(self, hypotheses: Texts) -> Display | None:
        """`None` if the references have neither capitals nor punctuation."""
        if not (self._marks or self._case):
            return None
        total = Counts()
        counted: tuple[Counter[str], Counter[str]] = Counter(), Counter()
        masked: Counter[tuple[str, str]] = Counter()
        caseless: Counter[tuple[str, str]] = Counter()
        for start in range(0, len(hypotheses), _CLIPS_AT_ONCE):
            sides = [self._tokens(texts[start : start + _CLIPS_AT_ONCE]) for texts in (self._references, hypotheses)]
            said, heard = (tuple(map(" ".join, side)) for side in sides)
            total += self._scorer.words(said, heard, Depth.COUNTS).run()
            for counter, side in zip(counted, sides, strict=True):
                counter.update(chain.from_iterable(side))
            known = counted[0].keys() | counted[1].keys()
            if self._marks:
                self._count_hits(sides, {token: MASK if is_mark(token) else token for token in known}, masked)
            if self._case:
                folded = {token: token.casefold() for token in known if token[-1].isalnum() or len(token) > 3}
                words = [[list(filter(folded.__contains__, clip)) for clip in side] for side in sides]
                self._count_hits(words, folded, caseless)
        punctuation = Punctuation.of(*counted, masked) if self._marks else None
        return Display(total, punctuation, Case.of(caseless) if self._case else None)

    def _tokens(self, texts: Texts) -> Side:
        return [list(chain.from_iterable(map(self._spellings.__getitem__, text.split()))) for text in texts]

    def _count_hits(
        self, sides: Sequence[Side], compared_as: Mapping[str, str], hits: Counter[tuple[str, str]]
    ) -> None:
        """Align the tokens by what they are compared as, and count the pairs of tokens that are hits."""
        lock = threading.Lock()

        def collect(first: int, paths: Paths) -> None:
            runs = ((token for clip in side[first : first + len(paths)] for token in (*clip, "")) for side in sides)
            with lock:
                hits.update(hit_pairs(operations(paths), *runs))

        said, heard = (tuple(" ".join(map(compared_as.__getitem__, clip)) for clip in side) for side in sides)
        self._scorer.words(said, heard, Depth.STEPS, collect).run()
