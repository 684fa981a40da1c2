"""What every reader returns: one clip's text, with who said it and when."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from typing import NamedTuple

Seconds = float

_PAUSE: Seconds = 1.0
"""A silence longer than this ends a segment that is built from words."""


class Word(NamedTuple):
    """A written word: a run of text between whitespace."""

    text: str
    speaker: str | None = None
    start: Seconds | None = None
    end: Seconds | None = None
    confidence: float | None = None


class Segment(NamedTuple):
    """A turn, cue or sentence."""

    text: str
    speaker: str | None = None
    start: Seconds | None = None
    end: Seconds | None = None


class SegmentColumns(NamedTuple):
    """One entry a segment. `offsets` says where each begins in the transcript's text."""

    offsets: Sequence[int]
    speakers: Sequence[str | None]
    starts: Sequence[Seconds | None]
    ends: Sequence[Seconds | None]


class WordColumns(NamedTuple):
    """One entry for each word of `text.split()`."""

    starts: Sequence[Seconds | None]
    ends: Sequence[Seconds | None]
    confidences: Sequence[float | None]


@dataclass(slots=True)
class Transcript:
    """One clip.

    The data is held in columns, and `segments` and `words` are made on demand, because an object
    for every word costs more than aligning them.
    """

    text: str
    segment_columns: SegmentColumns | None = None
    word_columns: WordColumns | None = None
    conditions: Mapping[str, str] | None = None
    """What a table says about the clip in its other columns, such as the room or the language."""
    recording: str | None = None
    """The recording that the clip is part of, where the format names one."""
    channel: str | None = None
    ignored: Sequence[tuple[Seconds, Seconds]] = ()
    """The stretches that a reference leaves out of scoring."""

    @classmethod
    def from_segments(cls, segments: Iterable[Segment], words: WordColumns | None = None) -> Transcript:
        """Join the segments, one to a line."""
        rows = list(segments)
        if not rows:
            return cls("")
        texts, speakers, starts, ends = zip(*rows, strict=True)
        offsets = list(accumulate((len(text) + 1 for text in texts[:-1]), initial=0))
        return cls("\n".join(texts), SegmentColumns(offsets, speakers, starts, ends), words)

    @classmethod
    def from_words(cls, words: Sequence[Word]) -> Transcript:
        """Join the words, with a segment for each of their runs."""
        return cls.from_segments(map(segment_of, word_runs(words)), word_columns_of(words))

    @property
    def segments(self) -> list[Segment]:
        if self.segment_columns is None:
            return [Segment(self.text)] if self.text else []
        offsets, speakers, starts, ends = self.segment_columns
        stops = [*offsets[1:], len(self.text) + 1]
        texts = (self.text[offset : stop - 1] for offset, stop in zip(offsets, stops, strict=True))
        return list(map(Segment, texts, speakers, starts, ends))

    @property
    def words(self) -> list[Word]:
        """The written words. Only a word's own times are given, never its segment's."""
        spoken = [(text, segment.speaker) for segment in self.segments for text in segment.text.split()]
        if self.word_columns is None:
            return [Word(*word) for word in spoken]
        return [Word(*word, *rest) for word, *rest in zip(spoken, *self.word_columns, strict=True)]

    @property
    def speakers(self) -> list[str]:
        """The speakers, in order of first appearance."""
        named = self.segment_columns.speakers if self.segment_columns else ()
        return [speaker for speaker in dict.fromkeys(named) if speaker is not None]

    def with_words(self, texts: Iterable[str]) -> Transcript:
        """A copy with another text for each written word. An empty text leaves its word out."""
        words = (word._replace(text=text) for word, text in zip(self.words, texts, strict=True))
        segments, kept = [], []
        for segment in self.segments:
            count = len(segment.text.split())
            if run := [word for word in islice(words, count) if word.text]:
                part = segment_of(run)
                timed = len(run) < count and part.start is not None
                segments.append(part if timed else segment._replace(text=part.text))
                kept += run
            elif not count:
                segments.append(segment)
        joined = Transcript.from_segments(segments, word_columns_of(kept))
        return replace(self, text=joined.text, segment_columns=joined.segment_columns, word_columns=joined.word_columns)

    def place(self, offset: int, word: int) -> tuple[str | None, Seconds | None]:
        """The speaker and best known time of written word number `word`, found at `offset` in the text."""
        speaker = time = None
        if self.segment_columns is not None:
            segment = bisect_right(self.segment_columns.offsets, offset) - 1
            speaker, time = self.segment_columns.speakers[segment], self.segment_columns.starts[segment]
        if self.word_columns is not None and self.word_columns.starts[word] is not None:
            time = self.word_columns.starts[word]
        return speaker, time


def word_runs(words: Iterable[Word]) -> list[list[Word]]:
    """The words, parted at each change of speaker and after each pause."""
    runs: list[list[Word]] = []
    for word in words:
        if not runs or _parted(runs[-1][-1], word):
            runs.append([])
        runs[-1].append(word)
    return runs


def segment_of(words: Sequence[Word]) -> Segment:
    """The segment that one speaker's run of words makes."""
    start = next((word.start for word in words if word.start is not None), None)
    end = next((word.end for word in reversed(words) if word.end is not None), None)
    return Segment(" ".join([word.text for word in words]), words[0].speaker, start, end)


def word_columns_of(words: Sequence[Word]) -> WordColumns | None:
    """The words' times and confidences, or `None` if they have neither."""
    columns = list(zip(*words, strict=True))[2:]
    if all(column.count(None) == len(words) for column in columns):
        return None
    return WordColumns(*columns)


def _parted(before: Word, word: Word) -> bool:
    if word.speaker != before.speaker:
        return True
    return word.start is not None and before.end is not None and word.start - before.end > _PAUSE
