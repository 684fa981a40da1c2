"""The word alignments of some clips, as every metric is given them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from werdict.alignment.paths import Paths
from werdict.alignment.tracks import Sources, Tracks
from werdict.normalize.tokens import Tokens


@dataclass(frozen=True)
class Aligned:
    """A run of clips in one language. `positions` gives each one's place in the corpus."""

    paths: Paths
    lang: str
    positions: Sequence[int]
    references: Sources
    hypotheses: Sources

    @cached_property
    def tracks(self) -> Tracks:
        return Tracks(self.paths, self.references, self.hypotheses)

    def reference(self, index: int) -> Tokens:
        side, paths = self.references, self.paths
        return Tokens(side.transcript(index), side.scored[index], paths.references, index, paths.words)

    def hypothesis(self, index: int) -> Tokens:
        side, paths = self.hypotheses, self.paths
        return Tokens(side.transcript(index), side.scored[index], paths.hypotheses, index, paths.words)


Observer = Callable[[Aligned], None]
"""Called for one run at a time, in no fixed order."""
