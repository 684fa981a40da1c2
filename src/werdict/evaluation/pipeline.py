"""The one way from references and systems to an `Evaluation`."""

import threading
from array import array
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from werdict.alignment.aligner import Depth
from werdict.alignment.paths import Paths
from werdict.errors import InputError
from werdict.evaluation.batch import Batch
from werdict.evaluation.languages import by_language
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.scorer import Progress, Scorer, Texts
from werdict.evaluation.sides import Clips, Pairs, Side
from werdict.metrics.characters import CharacterUnit
from werdict.metrics.clips import ClipCounts
from werdict.metrics.confusions import Confusions, Mistake, mistakes
from werdict.normalize.profiles import DEFAULT, ProfileLike, Rulebook, resolve

METRICS = ("wer", "mer", "wil", "wip", "ser", "confusions", "cer")
DEFAULT_METRICS = tuple(metric for metric in METRICS if metric != "cer")


def evaluate(
    references: Side,
    systems: Mapping[str, Side],
    *,
    profile: ProfileLike = DEFAULT,
    lang: str | None = None,
    metrics: Sequence[str] | None = None,
    top: int = 20,
    spaces: bool = True,
    graphemes: bool = False,
    progress: Progress | None = None,
) -> Evaluation:
    """Score each named system against the references.

    Without `lang`, the language is told from the references. `metrics` defaults to all but `cer`.
    `top` is the length of each list of confusions. `spaces` and `graphemes` are as for `cer`.
    `progress` is called, from any thread, with each further number of clips scored.
    """
    chosen = choose_metrics(metrics)
    corpus = Corpus(references, systems, resolve(profile), lang)
    unit = CharacterUnit(spaces, graphemes)
    results = []
    for name, pairs in corpus.systems.items():
        words, counted = _words(corpus, pairs, "confusions" in chosen, progress)
        characters = None
        if "cer" in chosen:
            characters = corpus.count(
                pairs, lambda scorer, said, heard: scorer.characters(said, heard, Depth.COUNTS, unit, progress)
            )
        confusions = Confusions.commonest(counted, top) if "confusions" in chosen else None
        results.append(SystemResult(name, words, characters, confusions, pairs.missing, pairs.extra))
    signature = corpus.book.signature(list(corpus.languages))
    if "cer" in chosen and unit != CharacterUnit():
        signature = signature.replace("|rules:", f"|cer:{unit.label}|rules:")
    return Evaluation(signature, chosen, corpus.ids, results)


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


def _words(
    corpus: Corpus, pairs: Pairs, list_mistakes: bool, progress: Progress | None
) -> tuple[ClipCounts, Counter[Mistake]]:
    counted: Counter[Mistake] = Counter()
    lock = threading.Lock()

    def note(_: int, paths: Paths) -> None:
        found = mistakes(paths.gaps())
        with lock:
            counted.update(found)

    observe = note if list_mistakes else None
    words = corpus.count(pairs, lambda scorer, said, heard: scorer.words(said, heard, Depth.COUNTS, observe, progress))
    return words, counted


def choose_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The named metrics, checked and in order. WER is always among them."""
    if metrics is None:
        return DEFAULT_METRICS
    names = [name.strip().lower() for name in (metrics.split(",") if isinstance(metrics, str) else metrics)]
    if unknown := [name for name in names if name and name not in METRICS]:
        raise InputError(f"there is no metric {unknown[0]!r}; choose from {', '.join(METRICS)}")
    return tuple(metric for metric in METRICS if metric == "wer" or metric in names)
