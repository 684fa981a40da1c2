"""What every reader returns: one clip's text, with who said it and when."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

Seconds = float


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

    @classmethod
    def from_segments(cls, segments: Iterable[Segment], words: WordColumns | None = None) -> Transcript:
        """Join the segments, one to a line."""
        rows = list(segments)
        if not rows:
            return cls("")
        texts, speakers, starts, ends = zip(*rows, strict=True)
        offsets = list(accumulate((len(text) + 1 for text in texts[:-1]), initial=0))
        return cls("\n".join(texts), SegmentColumns(offsets, speakers, starts, ends), words)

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

    def place(self, offset: int, word: int) -> tuple[str | None, Seconds | None]:
        """The speaker and best known time of written word number `word`, found at `offset` in the text."""
        speaker = time = None
        if self.segment_columns is not None:
            segment = bisect_right(self.segment_columns.offsets, offset) - 1
            speaker, time = self.segment_columns.speakers[segment], self.segment_columns.starts[segment]
        if self.word_columns is not None and self.word_columns.starts[word] is not None:
            time = self.word_columns.starts[word]
        return speaker, time
