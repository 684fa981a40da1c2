"""How well the user's terms were recognized, and the word errors on and off their list."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress, count
from typing import Any

from werdict.alignment.aligned import Aligned
from werdict.alignment.likeness import pair_up
from werdict.alignment.result import Operation
from werdict.alignment.tracks import Track, Tracks
from werdict.counts import Counts
from werdict.metrics.phrases import Phrase, Phrases


@dataclass
class TermCounts:
    reference: int = 0
    """Times that it was said."""
    right: int = 0
    false: int = 0
    """Times that it was written where it was not said."""
    heard_as: Counter[str] = field(default_factory=Counter)

    @property
    def recall(self) -> float | None:
        return self.right / self.reference if self.reference else None

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.false) if self.right + self.false else None

    def to_dict(self) -> dict[str, Any]:
        counts = {"reference": self.reference, "hypothesis": self.right + self.false, "right": self.right}
        return {**counts, "precision": self.precision, "recall": self.recall}

    def mishearings(self) -> list[tuple[str, int]]:
        """Commonest first. An empty text means that the term was dropped."""
        return sorted(self.heard_as.items(), key=lambda item: (-item[1], item[0]))


@dataclass(frozen=True)
class Terms:
    terms: Mapping[str, TermCounts]
    listed: Counts
    """The words of the listed terms, with the listed words that were inserted."""
    unlisted: Counts

    @property
    def total(self) -> TermCounts:
        rows = [(each.reference, each.right, each.false) for each in self.terms.values()]
        reference, right, false = map(sum, zip(*rows, strict=True))
        return TermCounts(reference, right, false)

    def rates(self) -> dict[str, float | None]:
        """Error rates all: `terms` is the share of the terms said that were not recognized."""
        total = self.total
        lost = (total.reference - total.right) / total.reference if total.reference else None
        return {"terms": lost, "listed_wer": self.listed.rate, "unlisted_wer": self.unlisted.rate}

    def to_dict(self) -> dict[str, Any]:
        terms = [
            {
                "term": term,
                **counts.to_dict(),
                "heard_as": [{"text": text, "count": times} for text, times in counts.mishearings()],
            }
            for term, counts in self.terms.items()
        ]
        return {
            **self.total.to_dict(),
            "listed": self.listed.to_dict(),
            "unlisted": self.unlisted.to_dict(),
            "terms": terms,
        }


class TermCheck:
    """`phrases_in` gives each term under its tokens in a language."""

    def __init__(self, terms: Sequence[str], phrases_in: Callable[[str], Mapping[Phrase, str]]) -> None:
        self._phrases_in = phrases_in
        self._terms = {term: TermCounts() for term in terms}
        self._listed = Counts()

    def add(self, aligned: Aligned) -> None:
        tracks, phrases = aligned.tracks, Phrases(self._phrases_in(aligned.lang))
        said, heard = tracks.said, tracks.heard
        recognized: set[int] = set()
        for term, tokens in _occurrences(said, phrases):
            counts, steps = self._terms[term], said.steps(tokens)
            counts.reference += 1
            if tracks.all_hits(steps):
                counts.right += 1
                recognized.update(steps)
                self._listed += Counts(len(tokens))
                continue
            wide = heard.within(tracks.widened(steps))
            counts.heard_as[heard.text(wide if len(wide) <= len(tokens) + 2 else heard.within(steps))] += 1
            self._listed += _errors_of(tracks, steps, len(tokens))
        strays = []
        for term, tokens in _occurrences(heard, phrases):
            steps = heard.steps(tokens)
            if recognized.issuperset(steps):
                continue
            if tracks.all_hits(steps):
                # The reference has it in another form, such as "health care" for "healthcare".
                self._terms[term].reference += 1
                self._terms[term].right += 1
                self._listed += Counts(len(said.within(steps)))
            else:
                self._terms[term].false += 1
                strays.append(tokens)
        self._listed += Counts(insertions=_inserted(tracks, set(chain.from_iterable(strays))))

    def result(self, words: Counts) -> Terms:
        return Terms(self._terms, self._listed, words - self._listed)


def _occurrences(track: Track, phrases: Phrases[str]) -> Iterator[tuple[str, range]]:
    """Longest first, with no overlaps."""
    done = 0
    for at in compress(count(), map(phrases.longest.__contains__, track.tokens)):
        if at >= done and (size := phrases.length(track.tokens, at)):
            done = at + size
            yield phrases.meanings[tuple(track.tokens[at:done])], range(at, done)


def _errors_of(tracks: Tracks, steps: range, length: int) -> Counts:
    substituted = min(tracks.operations.count(Operation.SUBSTITUTION, steps.start, steps.stop), length)
    deleted = min(tracks.operations.count(Operation.DELETION, steps.start, steps.stop), length - substituted)
    return Counts(length - substituted - deleted, substituted, deleted)


def _inserted(tracks: Tracks, tokens: set[int]) -> int:
    """How many of these hypothesis tokens are insertions, once each gap's words are paired by likeness."""
    inserted = 0
    for gap in {tracks.widened(tracks.heard.steps(range(at, at + 1))) for at in tokens}:
        said, heard = tracks.said.within(gap), tracks.heard.within(gap)
        pairs = pair_up(tracks.said.tokens[said.start : said.stop], tracks.heard.tokens[heard.start : heard.stop])
        spare = sum(row is None and heard[column or 0] in tokens for row, column in pairs)
        inserted += min(spare, tracks.operations.count(Operation.INSERTION, gap.start, gap.stop))
    return inserted
