"""The word alignments of some clips, as every metric is given them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from werdict.alignment.paths import Paths
from werdict.normalize.tokens import Tokens
from werdict.transcript import Transcript


@dataclass(frozen=True)
class Sources:
    """One side's clips, and the texts that were split, which differ where a profile rewrites them."""

    clips: Sequence[str | Transcript]
    scored: Sequence[str]

    def transcript(self, index: int) -> Transcript:
        clip = self.clips[index]
        return Transcript(clip) if isinstance(clip, str) else clip


@dataclass(frozen=True)
class Aligned:
    """A run of clips in one language. `positions` gives each one's place in the corpus."""

    paths: Paths
    lang: str
    positions: Sequence[int]
    references: Sources
    hypotheses: Sources

    def reference(self, index: int) -> Tokens:
        side, paths = self.references, self.paths
        return Tokens(side.transcript(index), side.scored[index], paths.references, index, paths.words)

    def hypothesis(self, index: int) -> Tokens:
        side, paths = self.hypotheses, self.paths
        return Tokens(side.transcript(index), side.scored[index], paths.hypotheses, index, paths.words)


Observer = Callable[[Aligned], None]
"""Called for one run at a time, in no fixed order."""
