"""The one way from references and systems to an `Evaluation`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from werdict.errors import InputError
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.scorer import Progress
from werdict.evaluation.sides import Side
from werdict.evaluation.speaker_options import ALL, TITLES, Regions, SpeakerOptions
from werdict.metrics.characters import CharacterUnit
from werdict.metrics.confusions import Confusions, Mistakes
from werdict.normalize.profiles import DEFAULT, ProfileLike, resolve
from werdict.transcript import Seconds

if TYPE_CHECKING:
    from werdict.evaluation.speakers import SpeakerScorer

DEFAULT_METRICS = ("wer", "mer", "wil", "wip", "ser", "confusions", ALL)
METRICS = (*DEFAULT_METRICS, *TITLES, "cer")
_SPEAKERS = SpeakerOptions()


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
    collar: Seconds = _SPEAKERS.collar,
    der_collar: Seconds = _SPEAKERS.der_collar,
    skip_overlap: bool = False,
    uem: Regions | None = None,
    tolerance: Seconds = _SPEAKERS.tolerance,
    progress: Progress | None = None,
) -> Evaluation:
    """Score each named system against the references.

    Without `lang`, the language is told from the references. `metrics` defaults to all but `cer`.
    `top` is the length of each list of confusions. `spaces` and `graphemes` are as for `cer`.
    `collar` is tcpWER's; `der_collar`, `skip_overlap` and `uem` are DER's; `tolerance` is for timestamps.
    `progress` is called, from any thread, with each further number of clips scored.
    """
    chosen = choose_metrics(metrics)
    corpus = Corpus(references, systems, resolve(profile), lang)
    unit = CharacterUnit(spaces, graphemes)
    options = SpeakerOptions(collar, der_collar, skip_overlap, uem, tolerance).checked()
    speaker_scorer = _speaker_scorer(corpus, chosen, options)
    results = []
    for name, pairs in corpus.systems.items():
        mistakes = Mistakes()
        voices = speaker_scorer.start(pairs) if speaker_scorer else None
        observers = [*([mistakes.add] if "confusions" in chosen else []), *(voices.observers if voices else [])]
        words = corpus.words(pairs, observers, progress)
        speakers = voices.finish(words) if voices else None
        characters = corpus.characters(pairs, unit, progress) if "cer" in chosen else None
        confusions = Confusions.commonest(mistakes.counted, top) if "confusions" in chosen else None
        results.append(SystemResult(name, words, characters, confusions, pairs.missing, pairs.extra, speakers))
    signature = options.sign(corpus.book.signature(list(corpus.languages)))
    if "cer" in chosen and unit != CharacterUnit():
        signature = signature.replace("|rules:", f"|cer:{unit.label}|rules:")
    return Evaluation(signature, chosen, corpus.ids, results)


def _speaker_scorer(corpus: Corpus, chosen: Sequence[str], options: SpeakerOptions) -> "SpeakerScorer | None":
    """Loads nothing for references that have no turns, unless a metric was asked for by name."""
    if TITLES.keys().isdisjoint(chosen):
        if ALL not in chosen or not any(getattr(clip, "segment_columns", None) for clip in corpus.clips):
            return None
    from werdict.evaluation.speakers import SpeakerScorer

    return SpeakerScorer(corpus, chosen, options)


def choose_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The named metrics, checked and in order. WER is always among them."""
    if metrics is None:
        return DEFAULT_METRICS
    names = [name.strip().lower() for name in (metrics.split(",") if isinstance(metrics, str) else metrics)]
    if unknown := [name for name in names if name and name not in METRICS]:
        raise InputError(f"there is no metric {unknown[0]!r}; choose from {', '.join(METRICS)}")
    return tuple(metric for metric in METRICS if metric == "wer" or metric in names)
