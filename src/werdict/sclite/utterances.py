"""Reads the files, and pairs each reference utterance with its hypothesis."""

import re
from array import array
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from werdict.alignment.weighted import Term
from werdict.errors import InputError, examples, plural
from werdict.evaluation.sides import unpaired_notices
from werdict.formats.keyed import trn_columns
from werdict.formats.nist import IGNORED, Channel, StmRow, ctm_entries, stm_rows
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source
from werdict.sclite.choices import Piece, arrange
from werdict.sclite.letters import from_bytes
from werdict.sclite.options import Options
from werdict.sclite.terms import Lexicon
from werdict.transcript import Word

_LABELS = re.compile(r"(<\S*)\s*")
_DECLARED = re.compile(r'^;;\s*LABEL\s+"([^"]*)"', re.MULTILINE)


class Utterance(NamedTuple):
    id: str
    speaker: str
    said: list[Term]
    heard: list[Term]
    channel: Channel | None = None
    labels: str | None = None


class Pairing:
    """One reference, to pair with each hypothesis. What the user should know gathers in `notices`."""

    def __init__(self, options: Options, lexicon: Lexicon) -> None:
        self._options, self._lexicon, self._name = options, lexicon, lexicon.case.name
        self.notices: list[str] = []
        self._reference = self._open(options.reference.path)
        if options.reference.format == "trn":
            self._said = self._trn(self._reference)
        else:
            self._segments = self._stm(self._reference)

    def pair(self, path: str) -> tuple[list[Utterance], bool]:
        """The utterances, and whether the hypothesis has confidences."""
        source = self._open(path)
        if self._options.reference.format == "trn":
            utterances, confident = list(self._by_id(source)), False
        else:
            entries = ctm_entries(source, self._channel, signed=True)
            utterances = list(self._by_time(source, entries))
            confident = any(word.confidence is not None for held in entries.values() for word in chain(*held))
        if not utterances:
            raise self._reference.error("there are no utterances to score; check that this is the reference")
        return utterances, confident

    def _open(self, path: str) -> Source:
        source = Source.open(path, ReadOptions())
        if b"\0" in source.data:
            raise source.error("this is not 8-bit text; save it as UTF-8")
        text = source.data.removeprefix(BOM_UTF8)
        try:
            if self._options.encoding == "utf-8":
                text.decode()
        except UnicodeDecodeError as problem:
            line = text.count(b"\n", 0, problem.start) + 1
            raise source.error("the text is not valid UTF-8; convert the file, or change -e", line) from None
        source.text = from_bytes(text.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
        if self._options.characters and not self._options.encoding and not text.isascii():
            self.notices.append(f"{path}: without -e utf-8, -c does not count characters past ASCII one by one.")
        return source

    def _terms(self, source: Source, text: str, line: int) -> list[Term]:
        try:
            return self._lexicon.text(text)
        except InputError as problem:
            raise source.error(str(problem), line) from None

    def _check(self, source: Source, missing: list[str], extra: list[str], total: int) -> None:
        if extra:
            raise source.error(
                f"{self._reference.name} has no reference for {examples(extra)}; check that the files belong together"
            )
        self.notices += unpaired_notices(source.name, missing, [], total)

    def _trn(self, source: Source) -> dict[str, tuple[str, int]]:
        """Each ID's text and line."""
        written, texts, lines = trn_columns(source, hash_comments=False)
        ids = list(map(self._name, written))
        clips = dict(zip(ids, zip(texts, lines, strict=True), strict=True))
        if len(clips) < len(ids):
            raise source.repeated_id(ids, lines)
        return clips

    def _by_id(self, source: Source) -> Iterator[Utterance]:
        said, heard = self._said, self._trn(source)
        missing = [clip for clip in said if clip not in heard]
        self._check(source, missing, [clip for clip in heard if clip not in said], len(said))
        nameless = []
        for clip in (*heard, *missing):
            if self._options.ids == "wsj":
                speaker = f"{clip})"[:3]
            else:
                speaker, mark, _ = clip.partition("-" if "-" in clip else "_")
                if not mark:
                    speaker = ""
                    nameless.append(clip)
            reference, hypothesis = said[clip], heard.get(clip, ("", 0))
            terms = self._terms(self._reference, *reference)
            # Many utterances are heard without a fault, and reading costs more than aligning.
            others = terms if hypothesis[0] == reference[0] else self._terms(source, *hypothesis)
            yield Utterance(clip, speaker, terms, others)
        if nameless:
            self.notices.append(f"{source.name}: no - or _ marks the speaker in {examples(nameless)}.")

    def _channel(self, written: Channel) -> Channel:
        return self._name(written[0]), self._name(written[1])

    def _stm(self, source: Source) -> dict[Channel, list[StmRow]]:
        segments: dict[Channel, list[StmRow]] = {}
        for row in stm_rows(source):
            segments.setdefault(self._channel(row.channel), []).append(row)
        declared = {label.lower() for label in _DECLARED.findall(source.text)}
        found = (labels[1] for rows in segments.values() for row in rows if (labels := _LABELS.match(row.text)))
        doubtful = [label for label in found if "," not in label and label.strip("<>").lower() not in declared]
        if doubtful:
            self.notices.append(
                f"{source.name}: the first field of {plural(len(doubtful), 'segment')} is a label, "
                f"not a word: {examples(list(dict.fromkeys(doubtful)))}."
            )
        return {channel: sorted(rows, key=lambda row: row.start) for channel, rows in segments.items()}

    def _by_time(self, source: Source, entries: dict[Channel, list[list[Word]]]) -> Iterator[Utterance]:
        missing = [" ".join(channel) for channel in self._segments if channel not in entries]
        extra = [" ".join(channel) for channel in entries if channel not in self._segments]
        self._check(source, missing, extra, len(self._segments))
        turns: Counter[str] = Counter()
        for channel, rows in self._segments.items():
            for row, words in zip(rows, _share(entries.get(channel, []), rows), strict=True):
                if IGNORED in row.text.upper():
                    continue
                labels = _LABELS.match(row.text)
                said = self._terms(self._reference, row.text[labels.end() :] if labels else row.text, row.line)
                try:
                    heard = arrange(self._timed_terms(words))
                except InputError as problem:
                    raise source.error(f"{' '.join(channel)}, near {row.start} s: {problem}") from None
                speaker = self._name(row.speaker)
                clip = f"{speaker}-{turns[speaker]:03}"
                turns[speaker] += 1
                yield Utterance(clip, speaker, said, heard, channel, self._name(labels[1]) if labels else None)

    def _timed_terms(self, words: list[Word]) -> Iterator[Piece]:
        for word in words:
            if word.start is None and word.text != "@":
                yield word.text
            elif word.confidence is None:
                yield self._lexicon.word(word.text)
            else:
                terms = self._lexicon.word(word.text)
                yield type(terms)(Term(term.word, term.flags, term.text, word.confidence) for term in terms)


def _share(entries: list[list[Word]], rows: list[StmRow]) -> list[list[Word]]:
    """Each segment takes entries until one's midpoint reaches its end, and the last takes the rest."""
    # sclite holds a segment's times in single precision, which settles a midpoint on the very boundary.
    ends = array("f", [row.end for row in rows])
    shares: list[list[Word]] = [[] for _ in rows]
    at = 0
    for entry in entries:
        middles = [(word.start + word.end) / 2 for word in entry if word.start is not None and word.end is not None]
        while at < len(rows) - 1 and middles and max(middles) >= ends[at]:
            at += 1
        shares[at] += entry
    return shares
