"""References and systems, paired and sorted by language, ready to be scored."""

import copy
import threading
from array import array
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from werdict.alignment.aligned import Aligned, Observer
from werdict.alignment.paths import Paths
from werdict.alignment.tracks import Sources
from werdict.errors import InputError
from werdict.evaluation.batch import Batch
from werdict.evaluation.languages import by_language
from werdict.evaluation.scorer import Depth, Progress, Scorer, Texts
from werdict.evaluation.sides import Clips, Pairs, Side
from werdict.metrics.characters import CharacterUnit
from werdict.metrics.clips import ClipCounts
from werdict.normalize.profiles import Rulebook

Item = TypeVar("Item")


class Corpus:
    """The references, each system's pairs, and the rules for each language among them."""

    def __init__(self, references: Side, systems: Mapping[str, Side], book: Rulebook, lang: str | None) -> None:
        if not isinstance(systems, Mapping) or not systems:
            raise InputError('the systems must be a mapping by name, such as {"mine": hypotheses}')
        clips = Clips(references, "the reference")
        self.book, self.clips, self.texts = book, clips.clips, clips.texts
        self.ids = clips.ids if clips.ids is not None else list(map(str, range(len(clips.texts))))
        self.systems = {str(name): clips.pair(side, f"system {name}") for name, side in systems.items()}
        self.languages = by_language(clips.clips, book, lang)
        self._prepared: dict[str, tuple[Scorer, Texts]] = {}

    def under(self, book: Rulebook) -> "Corpus":
        """The same clips and languages, with other rules."""
        other = copy.copy(self)
        other.book, other._prepared = book, {}
        return other

    def words(self, pairs: Pairs, observers: Sequence[Observer] = (), progress: Progress | None = None) -> ClipCounts:
        """Align a system's words once, and show the alignments to each observer."""
        lock = threading.Lock()

        def batch(code: str, scorer: Scorer, said: Texts, heard: Texts) -> Batch:
            def observe(first: int, paths: Paths) -> None:
                run = slice(first, first + len(paths))
                positions = self.languages[code][run]
                references = Sources(_pick(self.clips, positions), said[run])
                hypotheses = Sources(_pick(pairs.clips, positions), heard[run])
                aligned = Aligned(paths, code, positions, references, hypotheses)
                with lock:
                    for observer in observers:
                        observer(aligned)

            return scorer.words(said, heard, Depth.COUNTS, observe if observers else None, progress)

        return self._count(pairs, batch)

    def characters(self, pairs: Pairs, unit: CharacterUnit, progress: Progress | None = None) -> ClipCounts:
        return self._count(
            pairs, lambda _, scorer, said, heard: scorer.characters(said, heard, Depth.COUNTS, unit, progress)
        )

    def _count(self, pairs: Pairs, batch: Callable[[str, Scorer, Texts, Texts], Batch]) -> ClipCounts:
        """Run one batch for each language, and put the counts back in the references' order."""
        tallies = array("i", bytes(16 * len(self.ids)))
        for code, positions in self.languages.items():
            if code not in self._prepared:
                scorer = Scorer(self.book, code)
                self._prepared[code] = scorer, scorer.rewrite(_pick(self.texts, positions))
            scorer, said = self._prepared[code]
            scored = batch(code, scorer, said, scorer.rewrite(_pick(pairs.hypotheses, positions)))
            scored.run()
            found = scored.tallies()
            if len(self.languages) == 1:
                return ClipCounts(found)
            for index, position in enumerate(positions):
                tallies[4 * position : 4 * position + 4] = found[4 * index : 4 * index + 4]
        return ClipCounts(tallies)


def _pick(items: tuple[Item, ...], positions: Sequence[int]) -> tuple[Item, ...]:
    if isinstance(positions, range):
        return items[positions.start : positions.stop]
    return tuple(map(items.__getitem__, positions))
