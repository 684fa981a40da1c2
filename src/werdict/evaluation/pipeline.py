"""The one way from references and systems to an `Evaluation`."""

from collections.abc import Mapping, Sequence

from werdict.errors import InputError
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.scorer import Progress
from werdict.evaluation.sides import Side
from werdict.metrics.characters import CharacterUnit
from werdict.metrics.confusions import Confusions, Mistakes
from werdict.normalize.profiles import DEFAULT, ProfileLike, resolve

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
        mistakes = Mistakes()
        words = corpus.words(pairs, [mistakes.add] if "confusions" in chosen else [], progress)
        characters = corpus.characters(pairs, unit, progress) if "cer" in chosen else None
        confusions = Confusions.commonest(mistakes.counted, top) if "confusions" in chosen else None
        results.append(SystemResult(name, words, characters, confusions, pairs.missing, pairs.extra))
    signature = corpus.book.signature(list(corpus.languages))
    if "cer" in chosen and unit != CharacterUnit():
        signature = signature.replace("|rules:", f"|cer:{unit.label}|rules:")
    return Evaluation(signature, chosen, corpus.ids, results)


def choose_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The named metrics, checked and in order. WER is always among them."""
    if metrics is None:
        return DEFAULT_METRICS
    names = [name.strip().lower() for name in (metrics.split(",") if isinstance(metrics, str) else metrics)]
    if unknown := [name for name in names if name and name not in METRICS]:
        raise InputError(f"there is no metric {unknown[0]!r}; choose from {', '.join(METRICS)}")
    return tuple(metric for metric in METRICS if metric == "wer" or metric in names)
