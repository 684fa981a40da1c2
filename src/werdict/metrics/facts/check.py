"""Gathers the facts and their errors from the alignments that it is shown."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain

from werdict.alignment.aligned import Aligned
from werdict.errors import examples
from werdict.metrics.facts.commitments import in_commitment
from werdict.metrics.facts.compare import Comparison, Difference
from werdict.metrics.facts.english import EnglishQuantities
from werdict.metrics.facts.names import Names
from werdict.metrics.facts.negations import negations
from werdict.metrics.facts.quantities import Quantities
from werdict.metrics.facts.result import KINDS, FactCounts, FactError, Facts, Kind
from werdict.metrics.facts.values import Errors
from werdict.metrics.facts.vocabulary import LANGUAGES, vocabulary


def _known(kind: Kind) -> frozenset[str]:
    """The languages in which a kind can be found."""
    return frozenset(["en"]) if kind in ("date", "name") else LANGUAGES


class FactCheck:
    """The alignments must be under `standard`, and of texts that were not rewritten."""

    def __init__(self, ids: Sequence[str], names: Names, errors_in: Callable[[str], Errors]) -> None:
        self._ids, self._names, self._errors_in = ids, names, errors_in
        self._totals: Counter[Kind] = Counter()
        self._places: dict[int, list[int]] = {}
        self._found: list[tuple[int, FactError]] = []

    def add(self, aligned: Aligned) -> None:
        if aligned.lang not in LANGUAGES:
            return
        words = vocabulary(aligned.lang)
        comparison = Comparison(aligned.tracks, words, self._errors_in(aligned.lang))
        sides = comparison.said, comparison.heard
        finder = EnglishQuantities if aligned.lang == "en" else Quantities
        quantities = [list(finder(side, words)) for side in sides]
        negated = [list(negations(side, words)) for side in sides]
        facts = quantities[0] + negated[0]
        differences = [*comparison.quantities(*quantities), *comparison.negations(*negated)]
        if aligned.lang == "en" and self._has_names:
            taken = set(chain.from_iterable(fact.tokens for fact in facts))
            named = list(self._names.in_reference(comparison.said, taken))
            differences += comparison.names(named, self._names, quantities[0])
            facts += named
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
            checked = not _known(kind).isdisjoint(languages) and (kind != "name" or self._has_names)
            statuses = (counted[kind, "wrong"], counted[kind, "missed"], counted[kind, "invented"])
            kinds[kind] = FactCounts(self._totals[kind], *statuses) if checked else None
        ordered = sorted(self._found, key=lambda found: (not found[1].commitment, found[0], found[1].start))
        return Facts(kinds, self._unchecked(languages), [error for _, error in ordered])

    def _by_speaker(self, aligned: Aligned) -> bool:
        """Whether a passage could be misattributed, and so need to know of its facts."""
        return any(not isinstance(clip, str) and clip.speakers[1:] for clip in aligned.hypotheses.clips)

    @property
    def _has_names(self) -> bool:
        return self._names.has_capitals or bool(self._names.labels or self._names.terms.meanings)

    def _unchecked(self, languages: Sequence[str]) -> Mapping[Kind, str]:
        reasons: dict[Kind, str] = {}
        for kind in KINDS:
            if others := [lang for lang in languages if lang not in _known(kind)]:
                reasons[kind] = f"not checked in language {examples(others)}"
        if "en" in languages and not self._names.has_capitals:
            extent = "checked only for the speakers and listed terms" if self._has_names else "not checked"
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
