"""Scores for programs: JSON and CSV. Both are written a line at a time, so a million clips need little memory."""

import csv
import io
import json
from collections.abc import Iterable, Iterator

from werdict.evaluation.result import Evaluation
from werdict.report import speakers
from werdict.screen import printable

_COUNTS = ("errors", "reference", "hits", "substitutions", "deletions", "insertions")
_MISTAKE = ("clip", "time", "speaker", "kind", "reference", "hypothesis", "context")
_NO_CLIPS = '\n      "clips": []'


def render_json(evaluation: Evaluation) -> Iterator[str]:
    """Indented, with each clip on one line."""
    *heads, tail = json.dumps(evaluation.to_dict(clips=False), indent=2).split(_NO_CLIPS)
    opening = ""
    for head, system in zip(heads, evaluation.systems, strict=True):
        yield opening + head + _NO_CLIPS[:-1]
        for index, clip in enumerate(evaluation.clip_dicts(system), 1):
            yield f"        {json.dumps(clip)}{',' if index < len(evaluation.ids) else ''}"
        opening = "      ]"
    yield opening + tail


def render_csv(evaluation: Evaluation, *, per_clip: bool) -> Iterator[str]:
    """One row for each system, or for each of its clips. Rates are fractions, and empty where undefined."""
    if not per_clip:
        yield _row(["system", *evaluation.systems[0].rates(), *_COUNTS, "signature"])
        for system in evaluation.systems:
            counts = (getattr(system.words, name) for name in _COUNTS)
            yield _row([system.name, *system.rates().values(), *counts, evaluation.signature])
        return
    voiced = [metric for metric in speakers.shown(evaluation) if metric != "timing"]
    yield _row(["system", "clip", "wer", "cer", *voiced, *_COUNTS, "signature"])
    for system in evaluation.systems:
        for index, (clip, words) in enumerate(zip(evaluation.ids, system.clip_words, strict=True)):
            cer = None if system.clip_characters is None else system.clip_characters[index].rate
            counts = (getattr(words, name) for name in _COUNTS)
            scores = (system.speakers.clip_dict(index) if system.speakers else None) or {}
            rates = (scores[metric]["rate"] if scores.get(metric) else None for metric in voiced)
            yield _row([system.name, clip, words.rate, cer, *rates, *counts, evaluation.signature])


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
