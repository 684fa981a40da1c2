"""A profile and a language, applied to pairs of texts."""

from collections.abc import Callable, Sequence

from werdict.alignment.aligner import Depth as Depth  # type: ignore[attr-defined]
from werdict.alignment.paths import Paths
from werdict.evaluation.batch import Batch
from werdict.metrics.characters import CharacterUnit
from werdict.normalize.lexicon import Lexicon
from werdict.normalize.profiles import Rulebook
from werdict.normalize.rules import Rules
from werdict.normalize.scripts import close_up

Texts = tuple[str, ...]
Observer = Callable[[int, Paths], None]
Progress = Callable[[int], None]


class Scorer:
    """Makes batches, to be run one at a time. Their texts must have been through `rewrite`."""

    def __init__(self, book: Rulebook, lang: str) -> None:
        self.rules = book.rules(lang)
        self._rewriter = book.rewriter(lang)
        self._lexicon: Lexicon | None = None
        self._only_splits = type(self.rules) is Rules
        self._parts_characters = book.base == "standard"

    def rewrite(self, texts: Texts) -> Texts:
        return texts if self._rewriter is None else tuple(map(self._rewriter, texts))

    def words(
        self,
        references: Texts,
        hypotheses: Texts,
        depth: Depth,
        observe: Observer | None = None,
        progress: Progress | None = None,
    ) -> Batch:
        if self._only_splits and observe is None:
            return Batch(references, hypotheses, None, depth, progress=progress)
        # Each distinct word is then read once for all the systems.
        self._lexicon = self._lexicon or Lexicon(self.rules)
        return Batch(references, hypotheses, self._lexicon, depth, observe=observe, progress=progress)

    def errors(self, references: Texts, hypotheses: Texts) -> Sequence[int]:
        """Each pair's word errors. These texts are rewritten here."""
        batch = self.words(self.rewrite(references), self.rewrite(hypotheses), Depth.ERRORS)
        batch.run()
        found: Sequence[int] = batch.tallies()[3::4]
        return found

    def tokens(self, texts: Texts) -> list[tuple[str, ...]]:
        """The default reading of each text, which is rewritten here."""
        found: list[tuple[str, ...]] = [()] * len(texts)

        def collect(first: int, paths: Paths) -> None:
            for index in range(len(paths)):
                found[first + index] = tuple(paths.as_read(index)[0])

        self.words(self.rewrite(texts), ("",) * len(texts), Depth.STEPS, collect).run()
        return found

    def characters(
        self,
        references: Texts,
        hypotheses: Texts,
        depth: Depth,
        unit: CharacterUnit,
        progress: Progress | None = None,
    ) -> Batch:
        if not self._only_splits:
            references, hypotheses = self._as_read(references, hypotheses)
        if unit.graphemes or not unit.spaces:
            references, hypotheses = tuple(map(unit.spell, references)), tuple(map(unit.spell, hypotheses))
        return Batch(references, hypotheses, None, depth, characters=not unit.graphemes, progress=progress)

    def _as_read(self, references: Texts, hypotheses: Texts) -> tuple[Texts, Texts]:
        """The texts as the word alignment read them."""
        said, heard = list(references), list(hypotheses)

        def collect(first: int, paths: Paths) -> None:
            for index in range(len(paths)):
                said[first + index], heard[first + index] = map(" ".join, paths.as_read(index))

        self.words(references, hypotheses, Depth.STEPS, collect).run()
        if self._parts_characters:
            return tuple(map(close_up, said)), tuple(map(close_up, heard))
        return tuple(said), tuple(heard)
