"""Aligns the utterances, and counts them as sclite does."""

from collections.abc import Iterable, Iterator
from math import log2, nan
from typing import NamedTuple

from werdict.alignment.weighted import Term, WeightedAligner
from werdict.counts import Counts
from werdict.sclite.terms import Lexicon
from werdict.sclite.utterances import Utterance

_DOUBT = 1e-7
"""No confidence is taken as nearer than this to 0 or 1."""


class Sentence(NamedTuple):
    """An aligned utterance: a letter a step, as `WeightedAligner` gives them, and the words on the path."""

    utterance: Utterance
    steps: str
    said: list[Term]
    heard: list[Term]

    def pairs(self) -> Iterator[tuple[str, Term | None, Term | None]]:
        said, heard = iter(self.said), iter(self.heard)
        for step in self.steps:
            yield step, None if step in "Ii" else next(said), None if step in "Dd" else next(heard)


class Scores(NamedTuple):
    """One system's sentences, by speaker in order of appearance."""

    title: str
    speakers: dict[str, list[Sentence]]
    confident: bool
    """Whether the hypothesis has confidences."""

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for sentences in self.speakers.values() for sentence in sentences]


def score(title: str, utterances: list[Utterance], confident: bool, lexicon: Lexicon) -> Scores:
    align = WeightedAligner(lexicon.completes).align
    speakers: dict[str, list[Sentence]] = {}
    for utterance in utterances:
        sentence = Sentence(utterance, *align(utterance.said, utterance.heard))
        speakers.setdefault(utterance.speaker, []).append(sentence)
    return Scores(title, speakers, confident)


def tally(steps: str) -> tuple[int, int, int, int]:
    """Hits, substitutions, deletions and insertions. An optional word passed by, on either side, is a hit."""
    wrong, lost, added = steps.count("S"), steps.count("D"), steps.count("I")
    return len(steps) - wrong - lost - added, wrong, lost, added


def total(sentences: Iterable[Sentence]) -> Counts:
    return Counts(*tally("".join([sentence.steps for sentence in sentences])))


def with_errors(sentences: Iterable[Sentence]) -> int:
    return sum([1 for sentence in sentences if sentence.steps.strip("Cdi")])


def cross_entropy(sentences: list[Sentence]) -> float:
    """The normalized cross entropy of the confidences, or NaN where the words are all right or all wrong."""
    counts = total(sentences)
    wrong = counts.hypothesis - counts.hits
    if not counts.hits or not wrong:
        return nan
    most = -sum(count * log2(count / counts.hypothesis) for count in (counts.hits, wrong))
    gained = 0.0
    for sentence in sentences:
        for step, _, heard in sentence.pairs():
            if heard is not None:
                confidence = min(max(heard.confidence or 0.0, _DOUBT), 1 - _DOUBT)
                gained += log2(confidence if step in "Ci" else 1 - confidence)
    return (most + gained) / most
