"""Scores for programs: CSV. It is written a line at a time, so a million clips need little memory."""

import csv
import io
from collections.abc import Iterable, Iterator

from werdict.evaluation.result import RATES, Evaluation, condition_cells
from werdict.evaluation.verdict.findings import Score
from werdict.report import speakers
from werdict.screen import printable

_COUNTS = ("errors", "reference", "hits", "substitutions", "deletions", "insertions")
_MISTAKE = ("clip", "time", "speaker", "kind", "reference", "hypothesis", "context")


def render_csv(evaluation: Evaluation, *, per_clip: bool) -> Iterator[str]:
    """One row for each system and each of its groups, or for each of its clips.

    Rates are fractions, and empty where undefined.
    """
    signed = evaluation.signature, evaluation.fingerprint
    if not per_clip:
        grouped = ["column", "value"] * bool(evaluation.conditions)
        yield _row(["system", *grouped, *RATES, *_COUNTS, "wer_low", "wer_high", "signature", "references"])
        for system in evaluation.systems:
            rows = [([""] * len(grouped), system.rates(), Score(system.words, system.interval))]
            for column, groups in system.conditions.items():
                rows += [([column, value], {"wer": score.words.rate}, score) for value, score in groups.items()]
            for group, known, (total, interval) in rows:
                counts = (getattr(total, name) for name in _COUNTS)
                yield _row([system.name, *group, *map(known.get, RATES), *counts, *(interval or (None, None)), *signed])
        return
    columns = condition_cells(dict.fromkeys(evaluation.conditions, ""))
    voiced = [metric for metric in speakers.shown(evaluation) if metric != "timing"]
    yield _row(["system", "clip", "wer", "cer", *voiced, *_COUNTS, *columns, "signature", "references"])
    for system in evaluation.systems:
        for index, (clip, words) in enumerate(zip(evaluation.ids, system.clip_words, strict=True)):
            cer = None if system.clip_characters is None else system.clip_characters[index].rate
            counts = (getattr(words, name) for name in _COUNTS)
            scores = (system.speakers.clip_dict(index) if system.speakers else None) or {}
            rates = (scores[metric]["rate"] if scores.get(metric) else None for metric in voiced)
            values = evaluation.conditions_of(index).values()
            yield _row([system.name, clip, words.rate, cer, *rates, *counts, *values, *signed])


def render_mistakes(evaluation: Evaluation) -> Iterator[str]:
    """CSV with a row for each fact in error, and then for each invented, dropped or garbled passage."""
    yield _row(["system", *_MISTAKE, "status", "commitment"])
    for system in evaluation.systems:
        for error in system.facts.errors if system.facts else ():
            yield _row([system.name, *(getattr(error, name) for name in _MISTAKE), error.status, error.commitment])
        for passage in system.passages.found if system.passages else ():
            cells = {**passage._asdict(), "kind": "passage"}
            yield _row([system.name, *map(cells.get, _MISTAKE), passage.kind, None])


def _row(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from taking the cell for a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
