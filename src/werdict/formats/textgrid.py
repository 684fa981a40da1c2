"""Praat TextGrids. The long and short forms hold the same strings and numbers in the same order."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from werdict.errors import examples
from werdict.formats.source import Content, Source
from werdict.formats.vocabulary import vocabulary
from werdict.transcript import Segment, Transcript, Word

_VALUE = re.compile(r'"((?:[^"]|"")*)"|(?<![^\s=])(-?\d{1,12}(?:\.\d*)?(?:[eE][-+]?\d{1,2})?)(?!\S)')
_WORD_TIERS = frozenset(["word", "words", "ort", "ort-mau", "token", "tokens"])
_PHRASE_TIERS = vocabulary(
    "phrase phrases utterance utterances sentence sentences text transcript transcription orthography "
    "ortho speech silences"
)
_OTHER_TIERS = vocabulary(
    "phone phones phoneme phonemes phon segment segments syllable syllables syll pitch tone tones break "
    "breaks pos gloss translation comment comments note notes misc noise events mau kan kan-mau"
)
_MARKUP = re.compile(r"</?UNSURE>|<[A-Z_]+/>")
_SILENCES = frozenset(["sil", "sp", "<sil>", "<p:>", "<eps>"])


class _Tier(NamedTuple):
    name: str
    speaker: str | None
    kind: str
    intervals: list[Segment]


def read(source: Source) -> Content:
    try:
        tiers = list(_tiers(source))
    except (StopIteration, RuntimeError, TypeError):
        raise source.error("the TextGrid is damaged or cut off; save it again from Praat") from None
    chosen = _chosen(source, tiers)
    if unread := [tier.name for tier in tiers if tier not in chosen]:
        source.notes.append(f"the tiers {examples(unread)} were not read; --tier chooses others")
    segments = sorted((interval for tier in chosen for interval in tier.intervals), key=lambda row: row.start or 0.0)
    if all(tier.kind in _WORD_TIERS for tier in chosen):
        words = [Word(text, *rest) for texts, *rest in segments for text in texts.split()]  # type: ignore[arg-type]
        return Content("TextGrid", Transcript.from_words(words))
    return Content("TextGrid", Transcript.from_segments(segments))


def _tiers(source: Source) -> Iterator[_Tier]:
    values = _VALUE.finditer(source.text)

    def text() -> str:
        return "".join([next(values)[1]]).replace('""', '"')

    def number() -> float:
        return float(next(values)[2])

    if (text(), text())[1] != "TextGrid":
        raise source.error("this Praat file is not a TextGrid")
    _ = number(), number()
    for _ in range(int(number())):
        spans, name, _, _ = text() == "IntervalTier", text(), number(), number()
        speaker, kind = _speaker_and_kind(name)
        intervals = []
        for _ in range(int(number())):
            start = number()
            end = number() if spans else start
            label = text()
            source.set_aside(" ".join(_MARKUP.findall(label)), "markup")
            if (label := " ".join(_MARKUP.sub("", label).split())) and label not in _SILENCES:
                intervals.append(Segment(label, speaker, start, end))
        yield _Tier(name, speaker, kind if spans else "misc", intervals)


def _speaker_and_kind(name: str) -> tuple[str | None, str]:
    """A tier is named for a speaker, for what it marks, or for both, as in `Priya - words`."""
    kinds = _WORD_TIERS | _PHRASE_TIERS | _OTHER_TIERS
    if name.casefold() in kinds or not name.strip():
        return None, name.casefold()
    if parts := re.fullmatch(r"(.+?)[\s_@-]{1,3}([^\W_]+)", name[:200]):
        for speaker, kind in (parts.groups(), parts.groups()[::-1]):
            if kind.casefold() in kinds:
                return speaker, kind.casefold()
    return name, "speech"


def _chosen(source: Source, tiers: Sequence[_Tier]) -> list[_Tier]:
    """One tier for each speaker: the one with the most speech, and of equals the one that times each word."""
    names = [tier.name for tier in tiers]
    if wanted := {name.casefold() for name in source.options.tiers}:
        chosen = [tier for tier in tiers if tier.name.casefold() in wanted]
        if not chosen:
            raise source.error(f"no tier is called {examples(source.options.tiers)}; there are {examples(names, 12)}")
        return chosen
    spoken = [tier for tier in tiers if tier.kind not in _OTHER_TIERS]
    if not spoken:
        raise source.error(f"none of the tiers {examples(names, 12)} looks like speech; choose one with --tier")
    spoken.sort(key=lambda tier: (-len(_words(tier)), tier.kind not in _WORD_TIERS))
    by_speaker: dict[str | None, _Tier] = {}
    for tier in spoken:
        by_speaker.setdefault(tier.speaker, tier)
    if None in by_speaker and len(by_speaker) > 1:
        named = [word for speaker, tier in by_speaker.items() if speaker for word in _words(tier)]
        if sorted(named) != sorted(_words(by_speaker[None])):
            raise source.error(
                f"cannot tell which of the tiers {examples(names, 12)} hold the speech; choose with --tier"
            )
        del by_speaker[None]
    return [tier for tier in tiers if by_speaker.get(tier.speaker) is tier]


def _words(tier: _Tier) -> list[str]:
    return re.findall(r"\w+", " ".join(interval.text for interval in tier.intervals).casefold())
