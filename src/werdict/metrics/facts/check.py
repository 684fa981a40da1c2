# cython: annotation_typing=False
"""Gathers the facts and their errors from the alignments that it is shown."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from werdict.alignment.aligned import Aligned
from werdict.errors import examples
from werdict.metrics.facts.commitments import in_commitment
from werdict.metrics.facts.compare import Comparison, Difference
from werdict.metrics.facts.dates import EnglishDates
from werdict.metrics.facts.names import Names
from werdict.metrics.facts.negations import negations
from werdict.metrics.facts.quantities import Quantities
from werdict.metrics.facts.result import KINDS, Fact, FactCounts, FactError, Facts, Kind
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.values import Errors
from werdict.metrics.facts.vocabulary import LANGUAGES, vocabulary

_FEW_CLIPS = 8


def _known(kind: Kind) -> frozenset[str]:
    """The languages in which a kind can be found."""
    return frozenset(["en"]) if kind in ("date", "name") else LANGUAGES


class Listing(NamedTuple):
    """A track's facts, in the three families that are compared apart."""

    quantities: list[Fact]
    negations: list[Fact]
    names: list[Fact]


class ReferenceFacts:
    """Finds the references' facts, once for all the systems where their clips are long."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.has_names = names.has_capitals or bool(names.labels or names.terms.meanings)
        self._known: dict[tuple[int, ...], Listing] = {}

    def of(self, aligned: Aligned, speech: Speech) -> Listing:
        key = tuple(aligned.positions)
        if key in self._known:
            return self._known[key]
        found = Listing(_finder(speech, aligned.lang).find(), list(negations(speech, vocabulary(aligned.lang))), [])
        if aligned.lang == "en" and self.has_names:
            taken = set(chain.from_iterable(fact.tokens for fact in found.quantities + found.negations))
            found.names.extend(self.names.in_reference(speech, taken))
        # Short clips are cut into other runs for each system, so theirs would never be used again.
        if len(key) <= _FEW_CLIPS:
            self._known[key] = found
        return found


def _weight(found: tuple[int, FactError]) -> tuple[bool, bool, int, int]:
    """Commitments first. Misspelled names are so common that they would bury the rest."""
    position, error = found
    return not error.commitment, error.kind == "name", position, error.start


def _finder(speech: Speech, lang: str) -> Quantities:
    return (EnglishDates if lang == "en" else Quantities)(speech, vocabulary(lang))


class FactCheck:
    """The alignments must be under `standard`, and of texts that were not rewritten."""

    def __init__(self, ids: Sequence[str], references: ReferenceFacts, errors_in: Callable[[str], Errors]) -> None:
        self._ids, self._references, self._errors_in = ids, references, errors_in
        self._totals: Counter[Kind] = Counter()
        self._places: dict[int, list[int]] = {}
        self._found: list[tuple[int, FactError]] = []

    def add(self, aligned: Aligned) -> None:
        if aligned.lang not in LANGUAGES:
            return
        tracks, words = aligned.tracks, vocabulary(aligned.lang)
        comparison = Comparison(tracks, words, self._errors_in(aligned.lang))
        said = self._references.of(aligned, comparison.said)
        heard = _finder(comparison.heard, aligned.lang).find(lambda near: not tracks.all_hits(tracks.heard.steps(near)))
        differences = [
            *comparison.quantities(said.quantities, heard),
            *comparison.negations(said.negations, list(negations(comparison.heard, words))),
        ]
        if aligned.lang == "en" and self._references.has_names:
            differences += comparison.names(said.names, self._references.names, said.quantities)
        facts = list(chain(*said))
        for fact in facts if self._by_speaker(aligned) else ():
            clip = aligned.tracks.said.clip(fact.tokens.start)
            insort(self._places.setdefault(aligned.positions[clip], []), aligned.tracks.said.place(fact.tokens).start)
        self._totals.update(fact.kind for fact in facts)
        self._found += [self._error(aligned, each) for each in sorted(differences, key=lambda each: each.said.start)]

    def holds_fact(self, position: int, start: int, end: int) -> bool:
        places = self._places.get(position, [])
        return bisect_left(places, start) < bisect_left(places, end)

    def result(self, languages: Sequence[str]) -> Facts:
        counted = Counter((error.kind, error.status) for _, error in self._found)
        kinds: dict[Kind, FactCounts | None] = {}
        for kind in KINDS:
            checked = not _known(kind).isdisjoint(languages) and (kind != "name" or self._references.has_names)
            statuses = (counted[kind, "wrong"], counted[kind, "missed"], counted[kind, "invented"])
            kinds[kind] = FactCounts(self._totals[kind], *statuses) if checked else None
        ordered = sorted(self._found, key=_weight)
        return Facts(kinds, self._unchecked(languages), [error for _, error in ordered])

    def _by_speaker(self, aligned: Aligned) -> bool:
        """Whether a passage could be misattributed, and so need to know of its facts."""
        return any(not isinstance(clip, str) and clip.speakers[1:] for clip in aligned.hypotheses.clips)

    def _unchecked(self, languages: Sequence[str]) -> Mapping[Kind, str]:
        reasons: dict[Kind, str] = {}
        for kind in KINDS:
            if others := [lang for lang in languages if lang not in _known(kind)]:
                reasons[kind] = f"not checked in language {examples(others)}"
        if "en" in languages and not self._references.names.has_capitals:
            extent = "checked only for the speakers and listed terms" if self._references.has_names else "not checked"
            reasons["name"] = f"{extent}, since the reference has no capitals to tell them by"
        return reasons

    def _error(self, aligned: Aligned, difference: Difference) -> tuple[int, FactError]:
        tracks = aligned.tracks
        kind, status, said, heard = difference
        position = aligned.positions[tracks.said.clip(said.start)]
        start, end, speaker, time = tracks.place(said, heard)
        commitment = in_commitment(tracks.said, said) or (status == "invented" and in_commitment(tracks.heard, heard))
        texts = tracks.said.text(said), tracks.heard.text(heard), tracks.said.context(said), tracks.heard.context(heard)
        return position, FactError(self._ids[position], kind, status, *texts, speaker, time, commitment, start, end)
