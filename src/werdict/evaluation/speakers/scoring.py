"""Scores who said it, and when, for one system after another."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from werdict.alignment.aligned import Aligned, Observer
from werdict.alignment.pairs import PairedWords
from werdict.errors import InputError, examples
from werdict.evaluation import parallel
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.sides import Pairs, as_transcript
from werdict.evaluation.speakers.options import ALL, SpeakerOptions
from werdict.evaluation.speakers.permuted import permute
from werdict.evaluation.speakers.plan import Plan
from werdict.evaluation.speakers.result import Overlap, Recording, SpeakerResult
from werdict.evaluation.speakers.rewritten import Rewritten, rewritten
from werdict.evaluation.speakers.streams import Streams
from werdict.metrics import timing
from werdict.metrics.attribution import Side, attribute, corrected
from werdict.metrics.clips import ClipCounts
from werdict.metrics.diarization import Span, overlap, speaker_time
from werdict.metrics.permutation import total
from werdict.metrics.turns import columns_of, lack_of_times
from werdict.transcript import Transcript

_WORTH_A_THREAD = 20_000
"""Characters. With fewer, threads lose more in waiting for the interpreter than they gain."""


class SpeakerScorer:
    """Holds what all the systems share."""

    def __init__(self, corpus: Corpus, chosen: Sequence[str], options: SpeakerOptions) -> None:
        self.corpus, self.chosen, self.options = corpus, chosen, options
        self.references = dict(enumerate(map(as_transcript, corpus.clips)))
        self._languages = {at: code for code, positions in corpus.languages.items() for at in positions}
        self._rewriters = {code: corpus.book.rewriter(code) for code in corpus.languages}
        self._streams: dict[tuple[str, int], Streams] = {}
        self._rewritten: dict[int, Rewritten] = {}

    def start(self, pairs: Pairs) -> "SystemScorer":
        heard = dict(enumerate(map(as_transcript, pairs.clips)))
        return SystemScorer(self, heard, Plan(self.corpus.ids, self.references, heard, self.chosen))

    def rewrite(self, position: int, transcript: Transcript) -> Rewritten:
        return rewritten(transcript, self._rewriters[self._languages[position]])

    def reference(self, position: int) -> Rewritten:
        if position not in self._rewritten:
            self._rewritten[position] = self.rewrite(position, self.references[position])
        return self._rewritten[position]

    def streams(self, position: int) -> Streams:
        """The calling thread's own, for the clip's language."""
        key = self._languages[position], threading.get_ident()
        if key not in self._streams:
            self._streams[key] = Streams(self.corpus.book.rules(key[0]))
        return self._streams[key]

    def region(self, position: int) -> Sequence[Span] | None:
        """What the UEM says to score."""
        if (uem := self.options.uem) is None:
            return None
        clip, recording = self.corpus.ids[position], self.references[position].recording
        if (spans := uem.get(clip, uem.get(recording or clip))) is None:
            raise InputError(f"the UEM has no region for {clip}; it names {examples(list(map(str, uem))) or 'nothing'}")
        return spans

    @cached_property
    def overlaps(self) -> dict[int, tuple[float, float]]:
        """For each timed reference, the seconds of overlap and of speech."""
        return {
            at: overlap(clip) for at, clip in self.references.items() if clip.text.strip() and not lack_of_times(clip)
        }


@dataclass
class SystemScorer:
    """Watches one system's word alignments, and then adds the metrics that align for themselves."""

    shared: SpeakerScorer
    hypotheses: dict[int, Transcript]
    plan: Plan
    recordings: dict[int, Recording] = field(default_factory=dict)
    shifts: dict[int, timing.Shifts] = field(default_factory=dict)
    _rewritten: dict[int, Rewritten] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._wanted = {metric: set(positions) for metric, positions in self.plan.clips.items()}

    @property
    def observers(self) -> list[Observer]:
        return [] if self._wanted.keys().isdisjoint(("wder", "misnamed", "timing")) else [self._observe]

    def finish(self, words: ClipCounts, holds_fact: Callable[[int, int, int], bool] | None) -> SpeakerResult:
        plan, options = self.plan, self.shared.options
        self._permute_all(words)
        for at, clip in self.recordings.items():
            if clip.attribution and holds_fact:
                clip.attribution.passages[:] = [
                    passage._replace(holds_fact=holds_fact(at, passage.start, passage.end))
                    for passage in clip.attribution.passages
                ]
        for at in self.hypotheses:
            if self._wants(at, "der"):
                sides = self.shared.references[at], self.hypotheses[at]
                region = self.shared.region(at)
                self._recording(at).der = speaker_time(*sides, region, options.der_collar, options.skip_overlap)
        if not any(clip.attribution and clip.attribution.verdicts for clip in self.recordings.values()):
            plan.leave_out(["misnamed"], "it needs real names on both sides", quietly=True)
        times = timing.summarize(self.shifts, options.time_tolerance, words.total.reference)
        if times is None:
            plan.leave_out(["timing"], "no matched word has a time of its own on both sides", quietly=True)
        elif times.faults and not plan.clips.keys().isdisjoint(("tcpwer", "der")):
            plan.notes.append("Its clock differs from the reference's. tcpWER and DER take the times as they are.")
        recordings = dict(sorted(self.recordings.items()))
        return SpeakerResult(options, tuple(plan.clips), recordings, times, self._overlap(), plan.notes)

    def _observe(self, aligned: Aligned) -> None:
        for index, at in enumerate(aligned.positions):
            attributed, timed = self._wants(at, "wder") or self._wants(at, "misnamed"), self._wants(at, "timing")
            if not (attributed or timed):
                continue
            said = Side(
                self.shared.references[at], self.shared.reference(at).origins_of(aligned.references.scored[index])
            )
            heard = Side(self.hypotheses[at], self._heard(at).origins_of(aligned.hypotheses.scored[index]))
            pairs = PairedWords(aligned.paths, index)
            # A profile's own function may write words for a text that has none.
            worded = any(said.counts) and any(heard.counts)
            if attributed:
                runs = pairs.runs(said.labels(), heard.labels()) if worded else []
                self._recording(at).attribution = attribute(runs, said, heard, aligned, index)
            if timed and worded:
                self.shifts[at] = timing.measure(pairs.matches(), said, heard)

    def _permute_all(self, words: ClipCounts) -> None:
        positions = sorted({*self._wanted.get("cpwer", ()), *self._wanted.get("tcpwer", ())})
        # The user's own rewriting function need not be safe for threads, so it runs here.
        sides = {at: (self.shared.reference(at).transcript, self._heard(at).transcript) for at in positions}

        def score(at: int) -> None:
            clip, collar = self._recording(at), self.shared.options.collar if self._wants(at, "tcpwer") else None
            plain = self._wants(at, "cpwer")
            clip.cpwer, clip.tcpwer = permute(self.shared.streams(at), *sides[at], plain=plain, collar=collar)

        long = [at for at in positions if len(sides[at][0].text) > _WORTH_A_THREAD]
        parallel.run(lambda index, _: score(long[index]), len(long))
        for at in positions:
            if len(sides[at][0].text) <= _WORTH_A_THREAD:
                score(at)
            self.recordings[at].recognition = self._recognition(at, words[at].errors)

    def _recognition(self, position: int, word_errors: int) -> int | None:
        """The fewest errors seen with speakers out of the way: WER's, or cpWER's with the labels corrected."""
        clip = self.recordings[position]
        if clip.cpwer is None or clip.attribution is None:
            return None
        errors = min(word_errors, total(clip.cpwer).errors)
        # Only overlap, or turns listed in another order, makes WER count more than recognition cost.
        reordered = self.shared.overlaps.get(position, (0, 0))[0] or word_errors >= total(clip.cpwer).errors
        if errors and clip.attribution.moves and reordered:
            mended = self.shared.rewrite(position, corrected(self.hypotheses[position], clip.attribution.moves))
            streams, said = self.shared.streams(position), self.shared.reference(position).transcript
            speakers, _ = permute(streams, said, mended.transcript, plain=True, collar=None, detailed=False)
            errors = min(errors, total(speakers or []).errors)
        return errors

    def _overlap(self) -> Overlap | None:
        if ALL not in self.shared.chosen and "wder" not in self.shared.chosen:
            return None
        overlaps = self.shared.overlaps
        if not (speech := sum(seconds for _, seconds in overlaps.values())):
            return None
        starts = [columns_of(side[at]).starts for side in (self.shared.references, self.hypotheses) for at in overlaps]
        by_start = all(None not in column and list(column) == sorted(column) for column in starts)  # type: ignore
        return Overlap(round(sum(seconds for seconds, _ in overlaps.values()) / speech, 6), by_start)

    def _wants(self, position: int, metric: str) -> bool:
        return position in self._wanted.get(metric, ())

    def _recording(self, position: int) -> Recording:
        return self.recordings.setdefault(position, Recording())

    def _heard(self, position: int) -> Rewritten:
        if position not in self._rewritten:
            self._rewritten[position] = self.shared.rewrite(position, self.hypotheses[position])
        return self._rewritten[position]
