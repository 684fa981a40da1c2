"""Invented and dropped passages: long runs of errors, and repetition loops."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from werdict.alignment.aligned import Aligned
from werdict.alignment.result import Operation
from werdict.alignment.tracks import Tracks
from werdict.metrics.loops import loops, unscored
from werdict.transcript import Seconds, Transcript

Kind = Literal["invented", "dropped", "garbled", "loop"]
KINDS: tuple[Kind, ...] = ("invented", "dropped", "garbled", "loop")

SHORTEST = 5
"""Words in a row that make a passage."""
_MOST_STUMBLES = 20
"""Fillers or fragments in a row. Nobody says so many, and a recognizer that is stuck does."""


class Passage(NamedTuple):
    """`start` and `end` are offsets in the reference."""

    clip: str
    kind: Kind
    reference: str
    hypothesis: str
    reference_words: int
    hypothesis_words: int
    context: str
    speaker: str | None
    time: Seconds | None
    start: int
    end: int

    @property
    def words(self) -> int:
        return max(self.reference_words, self.hypothesis_words)


@dataclass(frozen=True)
class Passages:
    found: list[Passage]
    """Longest first. Each is listed once."""
    runs: Counter[str]
    """The field's three counts, which overlap, and the loops."""
    words: int
    seconds: Seconds | None
    """The time that the references cover, if they all have times."""

    def count(self, kind: Kind) -> int:
        return sum(passage.kind == kind for passage in self.found)

    def to_dict(self) -> dict[str, Any]:
        runs = {
            name: {
                "count": self.runs[name],
                "per_1000_words": 1000 * self.runs[name] / self.words if self.words else None,
                "per_hour": 3600 * self.runs[name] / self.seconds if self.seconds else None,
            }
            for name in ("fabrication", "omission", "hallucination", "loop")
        }
        return {"shortest": SHORTEST, **runs, "errors": [passage._asdict() for passage in self.found]}


class PassageCheck:
    def __init__(self, ids: Sequence[str]) -> None:
        self._ids = ids
        self._runs: Counter[str] = Counter()
        self._found: list[tuple[int, Passage]] = []

    def add(self, aligned: Aligned) -> None:
        tracks = aligned.tracks
        looped = list(_loops(tracks))
        found = [*(self._passage(aligned, "loop", steps) for steps in looped), *self._stuck(aligned)]
        self._runs["loop"] += len(found)
        self._found += found
        in_loops = {step for steps in looped for step in steps}
        for gap in tracks.gaps(SHORTEST):
            dropped, added = (
                tracks.operations.count(kind, gap.start, gap.stop) for kind in (Operation.DELETION, Operation.INSERTION)
            )
            self._runs["hallucination"] += 1
            self._runs["fabrication"] += len(gap) - dropped >= SHORTEST
            self._runs["omission"] += dropped - added >= SHORTEST
            if 2 * len(in_loops.intersection(gap)) < len(gap):
                kind: Kind = "invented" if added - dropped >= SHORTEST else "garbled"
                self._found.append(self._passage(aligned, "dropped" if dropped - added >= SHORTEST else kind, gap))

    def result(self, words: int, seconds: Seconds | None) -> Passages:
        ordered = sorted(self._found, key=lambda found: (-found[1].words, found[0], found[1].start, found[1].kind))
        return Passages([passage for _, passage in ordered], self._runs, words, seconds)

    def _stuck(self, aligned: Aligned) -> Iterator[tuple[int, Passage]]:
        """Loops of words that the profile drops, which cost no word error."""
        tracks = aligned.tracks
        for token, words in unscored(tracks.heard.first_word, tracks.heard.end_word, _MOST_STUMBLES):
            written = tracks.heard.written[words.start : words.stop]
            step = tracks.heard.first_step[token]
            position, place = self._passage(aligned, "loop", range(step, step))
            near = tracks.said.within(range(step, step)).start
            said = tracks.said.first_word[near] - (tracks.said.end_word[near - 1] if near else 0)
            # Subtitles rightly show [Music] or a note in cue after cue.
            if 2 * sum(word[0].isalpha() or word[0] == "<" for word in written) > len(written) > 2 * said:
                yield position, place._replace(hypothesis=" ".join(written), hypothesis_words=len(written))

    def _passage(self, aligned: Aligned, kind: Kind, steps: range) -> tuple[int, Passage]:
        tracks = aligned.tracks
        said, heard = tracks.said.within(steps), tracks.heard.within(steps)
        position = aligned.positions[tracks.said.clip(said.start)]
        start, end, speaker, time = tracks.place(said, heard)
        texts = tracks.said.text(said), tracks.heard.text(heard)
        context = tracks.said.context(said[:0])
        return position, Passage(
            self._ids[position], kind, *texts, len(said), len(heard), context, speaker, time, start, end
        )


def _loops(tracks: Tracks) -> Iterator[range]:
    """The steps of what the hypothesis says over and over, where the speaker mostly did not."""
    for start, stop in loops(tracks.heard.numbers):
        steps = tracks.heard.steps(range(start, stop))
        errors = len(steps) - tracks.operations.count(0, steps.start, steps.stop)
        if errors >= SHORTEST and 2 * errors >= len(steps):
            yield steps


def covered_time(references: Sequence[str | Transcript]) -> Seconds | None:
    """From each clip's first time to its last, if every clip with words has times."""
    total = 0.0
    for clip in references:
        columns = clip.segment_columns if isinstance(clip, Transcript) else None
        times = [time for time in (*columns.starts, *columns.ends) if time is not None] if columns else []
        if len(times) > 1:
            total += max(times) - min(times)
        elif (clip.text if isinstance(clip, Transcript) else clip).strip():
            return None
    return total or None
