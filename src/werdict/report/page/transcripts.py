"""The data that the page's script shows: the references, each system's marks, and the mistakes that matter."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from werdict.evaluation.markup import Mark
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.sides import as_transcript
from werdict.report.rows import ranked
from werdict.report.sections import shortened
from werdict.transcript import Seconds

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_TIME_STEP: Seconds = 0.75
"""Closer times are left out, and the script finds them by proportion."""

Mistake = tuple[str, str, int, int, int, str, str, str | None, Seconds | None]
"""Its kind and status; the clip's position, and offsets; both texts; the speaker and the time."""


class _Numbered(dict[str, int]):
    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))


def transcripts(evaluation: Evaluation, audio: Mapping[int, str]) -> dict[str, Any]:
    markup, systems = evaluation.markup, ranked(evaluation)
    assert markup is not None
    texts, sources = _Numbered(), _Numbered()
    languages = {at: lang for lang, positions in markup.languages.items() for at in positions}
    clips, units = [], []
    for at, name in enumerate(evaluation.ids):
        transcript = as_transcript(markup.references[at])
        units.append(unit := _code_units(transcript.text))
        clip: dict[str, Any] = {
            "id": name,
            "text": transcript.text,
            "lang": languages[at],
            "words": systems[0].clip_words[at].reference,
            "errors": [system.clip_words[at].errors for system in systems],
            "marks": [_flat(markup.marks[system.name].get(at, ()), unit, texts) for system in systems],
        }
        if columns := transcript.segment_columns:
            clip["turns"] = list(zip(map(unit, columns.offsets), columns.speakers, columns.starts, strict=True))
        if at in markup.times:
            clip["times"] = _thinned(markup.times[at], unit)
        if at in audio:
            clip["audio"] = sources[audio[at]]
        if evaluation.conditions:
            clip["conditions"] = list(evaluation.conditions_of(at).values())
        clips.append(clip)
    positions = {name: at for at, name in enumerate(evaluation.ids)}
    found = [list(_mistakes(system, positions)) for system in systems] + [list(_doubts(evaluation, positions))]
    mistakes = [
        [[kind, status, at, units[at](start), units[at](end), *rest] for kind, status, at, start, end, *rest in listed]
        for listed in found
    ]
    return {
        "systems": [system.name for system in systems],
        "steps": ["the profile", *markup.steps[1:]],
        "clips": clips,
        "heard": list(texts),
        "audio": list(sources),
        "mistakes": mistakes,
    }


def _code_units(text: str) -> Callable[[int], int]:
    """A script counts a character past U+FFFF as two."""
    wide = [] if text.isascii() else [found.start() for found in _ASTRAL.finditer(text)]
    return (lambda offset: offset + bisect_left(wide, offset)) if wide else int


def _flat(marks: Sequence[Mark], unit: Callable[[int], int], texts: _Numbered) -> list[int]:
    """Four numbers a mark: how far it starts after the one before, its length, its step, and the text heard."""
    flat: list[int] = []
    last = 0
    for start, end, heard, step in marks:
        start = unit(start)
        flat += start - last, unit(end) - start, step, texts[heard]
        last = start
    return flat


def _thinned(times: Sequence[tuple[int, Seconds]], unit: Callable[[int], int]) -> list[float]:
    flat: list[float] = []
    for offset, time in times:
        if not flat or abs(time - flat[-1]) >= _TIME_STEP:
            flat += unit(offset), round(time, 2)
    return flat


def _mistakes(system: SystemResult, positions: Mapping[str, int]) -> Iterator[Mistake]:
    for fact in system.facts.errors if system.facts else ():
        place = positions[fact.clip], fact.start, fact.end
        yield fact.kind, fact.status, *place, fact.reference, fact.hypothesis, fact.speaker, fact.time
    for turn in system.speakers.passages if system.speakers else ():
        place, label = (turn.position, turn.start, turn.end), turn.taken_for or turn.hypothesis_speaker
        label = turn.hypothesis_speaker if label == turn.reference_speaker else label
        yield "speaker", "wrong", *place, turn.reference_speaker, label, None, turn.time
    for run in system.passages.found if system.passages else ():
        if run.kind != "garbled":
            kind, place = "dropped" if run.kind == "dropped" else "invented", (positions[run.clip], run.start, run.end)
            yield kind, run.kind, *place, shortened(run.reference), shortened(run.hypothesis), run.speaker, run.time


def _doubts(evaluation: Evaluation, positions: Mapping[str, int]) -> Iterator[Mistake]:
    for doubt in evaluation.doubts or ():
        place = positions[doubt.clip], doubt.start, doubt.end
        yield "doubt", "wrong", *place, doubt.reference, doubt.hypothesis, doubt.speaker, doubt.time
