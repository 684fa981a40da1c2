"""References and systems, paired and sorted by language, ready to be scored."""

import copy
from array import array
from collections.abc import Callable, Mapping, Sequence

from werdict.errors import InputError
from werdict.evaluation.batch import Batch
from werdict.evaluation.languages import by_language
from werdict.evaluation.scorer import Scorer, Texts
from werdict.evaluation.sides import Clips, Pairs, Side
from werdict.metrics.clips import ClipCounts
from werdict.normalize.profiles import Rulebook


class Corpus:
    """The references, each system's pairs, and the rules for each language among them."""

    def __init__(self, references: Side, systems: Mapping[str, Side], book: Rulebook, lang: str | None) -> None:
        if not isinstance(systems, Mapping) or not systems:
            raise InputError('the systems must be a mapping by name, such as {"mine": hypotheses}')
        clips = Clips(references, "the reference")
        self.book, self.texts = book, clips.texts
        self.ids = clips.ids if clips.ids is not None else list(map(str, range(len(clips.texts))))
        self.systems = {str(name): clips.pair(side, f"system {name}") for name, side in systems.items()}
        self.languages = by_language(clips.clips, book, lang)
        self._prepared: dict[str, tuple[Scorer, Texts]] = {}

    def under(self, book: Rulebook) -> "Corpus":
        """The same clips and languages, with other rules."""
        other = copy.copy(self)
        other.book, other._prepared = book, {}
        return other

    def count(self, pairs: Pairs, batch: Callable[[Scorer, Texts, Texts], Batch]) -> ClipCounts:
        """Run one batch for each language, and put the counts back in the references' order."""
        tallies = array("i", bytes(16 * len(self.ids)))
        for code, positions in self.languages.items():
            if code not in self._prepared:
                scorer = Scorer(self.book, code)
                self._prepared[code] = scorer, scorer.rewrite(_pick(self.texts, positions))
            scorer, said = self._prepared[code]
            scored = batch(scorer, said, scorer.rewrite(_pick(pairs.hypotheses, positions)))
            scored.run()
            found = scored.tallies()
            if len(self.languages) == 1:
                return ClipCounts(found)
            for index, position in enumerate(positions):
                tallies[4 * position : 4 * position + 4] = found[4 * index : 4 * index + 4]
        return ClipCounts(tallies)


def _pick(texts: Texts, positions: Sequence[int]) -> Texts:
    return texts if len(positions) == len(texts) else tuple(texts[position] for position in positions)
