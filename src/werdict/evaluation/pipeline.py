"""The one way from references and systems to an `Evaluation`."""

import os
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from itertools import combinations
from typing import TYPE_CHECKING

from werdict.errors import InputError
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.references import References
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.scorer import Progress
from werdict.evaluation.sides import Clips, Side
from werdict.evaluation.speakers.options import ALL, TITLES, Regions, SpeakerOptions
from werdict.evaluation.verdict import groups
from werdict.evaluation.verdict.findings import Blocks, Comparison, Condition, Coverage
from werdict.evaluation.verdict.wording import CHARACTERS_A_MINUTE, WORDS_A_MINUTE
from werdict.metrics.characters import CharacterUnit
from werdict.metrics.clips import ClipCounts
from werdict.metrics.confusions import Confusions, Mistakes
from werdict.metrics.doubts import FEWEST_SYSTEMS, DoubtCheck
from werdict.metrics.passages import covered_time
from werdict.metrics.stretches import StretchCheck, long_clips
from werdict.normalize.profiles import DEFAULT, ProfileLike, resolve
from werdict.transcript import Seconds

if TYPE_CHECKING:
    from werdict.evaluation.checks import Checks
    from werdict.evaluation.display import DisplayScorer
    from werdict.evaluation.inputs.metadata import Columns, MetadataLike
    from werdict.evaluation.markup import Marker
    from werdict.evaluation.speakers.scoring import SpeakerScorer

DEFAULT_METRICS = ("wer", "mer", "wil", "wip", "ser", "confusions", "facts", "passages", "display", "doubts", ALL)
METRICS = (*DEFAULT_METRICS, *TITLES, "cer")
MOST_SYSTEMS = 200
"""Every pair of them is compared."""
_SPEAKERS = SpeakerOptions()


def evaluate(
    references: Side,
    systems: Mapping[str, Side],
    *,
    profile: ProfileLike = DEFAULT,
    lang: str | None = None,
    metrics: Sequence[str] | None = None,
    terms: Iterable[str] = (),
    metadata: "MetadataLike | None" = None,
    by: Sequence[str] = (),
    group: str | None = None,
    marks: bool = False,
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
    `metadata` is a table's path, a data frame, or a mapping from clip ID to its values. `by` names the columns
    to score apart, there or in the references' own table, and `group` the one whose groups are independent.
    `marks` keeps the texts and their differences, which `werdict.save_html` needs to show the transcripts.
    `top` is the length of each list of confusions and of worst clips. `spaces` and `graphemes` are as for `cer`.
    `collar` is tcpWER's; `der_collar`, `skip_overlap` and `uem` are DER's; `time_tolerance` is for timestamps.
    `progress` is called, from any thread, with each further number of clips scored.
    """
    chosen = choose_metrics(metrics)
    by = [by] if isinstance(by, str) else list(by)
    columns = _columns(references, metadata, by if group is None else [*by, group])
    corpus = Corpus(
        columns.references(languages=lang is None) if columns else references, systems, resolve(profile), lang
    )
    if len(corpus.systems) > MOST_SYSTEMS:
        raise InputError(f"{len(corpus.systems):,} systems are past the limit of {MOST_SYSTEMS}; score them in groups")
    units = groups.units(corpus.languages, corpus.book.base)
    conditions, blocks = _grouping(corpus, columns, by, group, units)
    unit = CharacterUnit(spaces, graphemes)
    options = SpeakerOptions(collar, der_collar, skip_overlap, uem, time_tolerance).checked()
    speaker_scorer = _speaker_scorer(corpus, chosen, options)
    checks, display = _checks(corpus, chosen, terms), _display_scorer(corpus, chosen)
    doubted = "doubts" in chosen and len(corpus.systems) >= FEWEST_SYSTEMS
    doubts, long = DoubtCheck(corpus.ids, len(corpus.systems)) if doubted else None, long_clips(corpus.texts)
    marker = _marker(corpus) if marks else None
    results = []
    for name, pairs in corpus.systems.items():
        mistakes = Mistakes() if "confusions" in chosen else None
        voices = speaker_scorer.start(pairs) if speaker_scorer else None
        checking = checks.start(pairs) if checks else None
        stretches = StretchCheck(long)
        observers = [
            observer for part in (mistakes, voices, checking, stretches) if part for observer in part.observers
        ]
        observers += [*([doubts.start()] if doubts else []), *([marker.start(name)] if marker else [])]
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
                stretches=stretches.result(words),
            )
        )
    signature = options.sign(corpus.book.signature(list(corpus.languages)))
    if "cer" in chosen and unit != CharacterUnit():
        signature = signature.replace("|rules:", f"|cer:{unit.label}|rules:")
    evaluation = Evaluation(
        signature,
        chosen,
        corpus.ids,
        results,
        References(corpus.ids, corpus.clips),
        groups.pooled_unit(units),
        _coverage(corpus, results[0].clip_words, units),
        blocks or Blocks("clip", None, len(corpus.ids), range(len(corpus.ids))),
        conditions,
        doubts=doubts.result() if doubts else None,
        notes=[*(columns.notices if columns else ()), *groups.unsplit(corpus.languages, corpus.book)],
        markup=marker.result({system.name: system.words for system in results}) if marker else None,
    )
    return _with_statistics(evaluation, blocks, top)


def _columns(references: Side, metadata: "MetadataLike | None", wanted: Sequence[str]) -> "Columns | None":
    if metadata is None and not wanted:
        return None
    from werdict.evaluation.inputs.metadata import Columns

    return Columns(references, metadata, wanted)


def _grouping(
    corpus: Corpus, columns: "Columns | None", by: Sequence[str], group: str | None, units: groups.Units
) -> tuple[dict[str, Condition], Blocks | None]:
    conditions = {}
    for column, values in map(columns.values, by) if columns else ():
        if columns and column not in conditions:
            conditions[column] = groups.condition(column, values, units, columns.notices)
    if columns and group is not None:
        return conditions, groups.by_column(*columns.values(group), columns.notices)
    return conditions, groups.by_recording(corpus.ids, corpus.clips)


def _coverage(corpus: Corpus, words: ClipCounts, units: groups.Units) -> Coverage:
    if (seconds := covered_time(corpus.clips)) is not None:
        return Coverage(round(seconds, 3), estimated=False)
    unspaced = sum(column[at] for part in units.get("characters", ()) for column in words.columns[:3] for at in part)
    minutes = unspaced / CHARACTERS_A_MINUTE + (words.total.reference - unspaced) / WORDS_A_MINUTE
    return Coverage(round(60 * minutes, 3), estimated=True)


def _with_statistics(evaluation: Evaluation, blocks: Blocks | None, top: int) -> Evaluation:
    """One clip has no statistics, and loads nothing for them."""
    if len(evaluation.ids) > 1 or (evaluation.ids and evaluation.conditions):
        from werdict.evaluation.verdict.statistics import with_statistics

        return with_statistics(evaluation, blocks, top)
    comparisons = []
    for a, b in combinations(evaluation.systems, 2):
        excess, words = a.words.errors - b.words.errors, a.words.reference
        wins = int(excess < 0), int(excess > 0), int(excess == 0)
        comparisons.append(Comparison(a.name, b.name, excess / words if words else None, None, None, None, wins))
    return replace(evaluation, comparisons=comparisons)


def _checks(corpus: Corpus, chosen: Sequence[str], terms: Iterable[str]) -> "Checks | None":
    if isinstance(terms, str | os.PathLike):
        raise InputError(f"terms is {terms!r:.40}; give a list of words or phrases, such as the lines of a file")
    listed = list(dict.fromkeys(Clips(sorted(terms) if isinstance(terms, Set) else terms, "the list of terms").texts))
    if not listed and "facts" not in chosen and "passages" not in chosen:
        return None
    from werdict.evaluation.checks import Checks

    return Checks(corpus, chosen, listed)


def _marker(corpus: Corpus) -> "Marker":
    from werdict.evaluation.markup import Marker

    return Marker(corpus)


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
    from werdict.evaluation.speakers.scoring import SpeakerScorer

    return SpeakerScorer(corpus, chosen, options)


def choose_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The named metrics, checked and in order. WER is always among them."""
    if metrics is None:
        return DEFAULT_METRICS
    names = [name.strip().lower() for name in (metrics.split(",") if isinstance(metrics, str) else metrics)]
    if unknown := [name for name in names if name and name not in METRICS]:
        raise InputError(f"there is no metric {unknown[0]!r}; choose from {', '.join(METRICS)}")
    return tuple(metric for metric in METRICS if metric == "wer" or metric in names)
