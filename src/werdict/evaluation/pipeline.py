"""The one way from references and systems to an `Evaluation`."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import TYPE_CHECKING

from werdict.errors import InputError
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.scorer import Progress
from werdict.evaluation.sides import Clips, Side
from werdict.evaluation.speaker_options import ALL, TITLES, Regions, SpeakerOptions
from werdict.metrics.characters import CharacterUnit
from werdict.metrics.confusions import Confusions, Mistakes
from werdict.normalize.profiles import DEFAULT, ProfileLike, resolve
from werdict.transcript import Seconds

if TYPE_CHECKING:
    from werdict.evaluation.checks import Checks
    from werdict.evaluation.display import DisplayScorer
    from werdict.evaluation.speakers import SpeakerScorer

DEFAULT_METRICS = ("wer", "mer", "wil", "wip", "ser", "confusions", "facts", "passages", "display", ALL)
METRICS = (*DEFAULT_METRICS, *TITLES, "cer")
_SPEAKERS = SpeakerOptions()


def evaluate(
    references: Side,
    systems: Mapping[str, Side],
    *,
    profile: ProfileLike = DEFAULT,
    lang: str | None = None,
    metrics: Sequence[str] | None = None,
    terms: Iterable[str] = (),
    top: int = 20,
    spaces: bool = True,
    graphemes: bool = False,
    collar: Seconds = _SPEAKERS.collar,
    der_collar: Seconds = _SPEAKERS.der_collar,
    skip_overlap: bool = False,
    uem: Regions | None = None,
    time_tolerance: Seconds = _SPEAKERS.time_tolerance,
    progress: Progress | None = None,
) -> Evaluation:
    """Score each named system against the references.

    Without `lang`, the language is told from the references. `metrics` defaults to all but `cer`.
    `terms` are words or phrases to score apart, and to treat as names.
    `top` is the length of each list of confusions. `spaces` and `graphemes` are as for `cer`.
    `collar` is tcpWER's; `der_collar`, `skip_overlap` and `uem` are DER's; `time_tolerance` is for timestamps.
    `progress` is called, from any thread, with each further number of clips scored.
    """
    chosen = choose_metrics(metrics)
    corpus = Corpus(references, systems, resolve(profile), lang)
    unit = CharacterUnit(spaces, graphemes)
    options = SpeakerOptions(collar, der_collar, skip_overlap, uem, time_tolerance).checked()
    speaker_scorer = _speaker_scorer(corpus, chosen, options)
    checks, display = _checks(corpus, chosen, terms), _display_scorer(corpus, chosen)
    results = []
    for name, pairs in corpus.systems.items():
        mistakes = Mistakes() if "confusions" in chosen else None
        voices = speaker_scorer.start(pairs) if speaker_scorer else None
        checking = checks.start(pairs) if checks else None
        observers = [observer for part in (mistakes, voices, checking) if part for observer in part.observers]
        words = corpus.words(pairs, observers, progress)
        facts, listed, passages = checking.finish(words.total) if checking else (None, None, None)
        results.append(
            SystemResult(
                name,
                words,
                corpus.characters(pairs, unit, progress) if "cer" in chosen else None,
                Confusions.commonest(mistakes.counted, top) if mistakes else None,
                pairs.missing,
                pairs.extra,
                speakers=voices.finish(words, checking.holds_fact if checking else None) if voices else None,
                facts=facts,
                terms=listed,
                passages=passages,
                display=display.score(pairs.hypotheses) if display else None,
            )
        )
    signature = options.sign(corpus.book.signature(list(corpus.languages)))
    if "cer" in chosen and unit != CharacterUnit():
        signature = signature.replace("|rules:", f"|cer:{unit.label}|rules:")
    return Evaluation(signature, chosen, corpus.ids, results)


def _checks(corpus: Corpus, chosen: Sequence[str], terms: Iterable[str]) -> "Checks | None":
    listed = list(dict.fromkeys(Clips(sorted(terms) if isinstance(terms, Set) else terms, "the list of terms").texts))
    if not listed and "facts" not in chosen and "passages" not in chosen:
        return None
    from werdict.evaluation.checks import Checks

    return Checks(corpus, chosen, listed)


def _display_scorer(corpus: Corpus, chosen: Sequence[str]) -> "DisplayScorer | None":
    if "display" not in chosen:
        return None
    from werdict.evaluation.display import DisplayScorer

    return DisplayScorer(corpus.texts)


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
