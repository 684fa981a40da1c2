"""What each column of a table holds, told by its name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from werdict.formats.options import ReadOptions
from werdict.formats.vocabulary import vocabulary

# In each list, an earlier name is preferred to a later one.
_RECORDINGS = "sessionid session recordingid recording meetingid meeting callid conversationid"
_NAMES = {
    "id": "id clipid uttid utteranceid utt segmentid sampleid audioid fileid uid uuid key clip clipname "
    "filename file audiofilepath audiopath audiofile audiofilename audioname filepath path wavfilename "
    f"wavpath wav audio sample {_RECORDINGS}",
    "reference": "reference ref references refs groundtruth truth gt gold target human manual expected "
    "actual true correct label",
    "hypothesis": "hypothesis hyp hypo hypotheses hyps prediction predictions pred predicted asr stt "
    "asroutput modeloutput systemoutput output recognized recognised decoded generated machine",
    "text": "text transcript transcription sentence words content speech dialogue dialog caption "
    "subtitle spokentext utterancetext transcripttext rawtext normalizedtext rawtranscription utterance "
    "whatwassaid said message word texto texte",
    "speaker": "speaker speakername speakerlabel participant participantname who person talker voice spk "
    "speakerid spkid role sprecher hablante locuteur",
    "start": "start starttime begin begintime starttimestamp onset offset timestamp timecode time from "
    "tmin zeit tiempo temps",
    "end": "end endtime stop stoptime endtimestamp finish to tmax",
    "language": "language lang languagecode langcode langid locale",
}
_ROLES = {name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split())}

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_A-Za-z]+")
_MILLISECONDS = frozenset(["ms", "msec", "millis", "milliseconds"])
_TIME_UNITS = _MILLISECONDS | {"s", "sec", "secs", "seconds", "in", "hh", "mm", "ss"}
_SYSTEM_MARKS = frozenset(["hyp", "hypothesis", "pred", "prediction"])
_MEASURES = vocabulary("id len length count words lang language confidence conf score wer cer time file path speaker")


class Columns(NamedTuple):
    """The position of each kind of column."""

    id: int | None = None
    reference: int | None = None
    hypotheses: tuple[int, ...] = ()
    text: int | None = None
    speaker: int | None = None
    start: int | None = None
    end: int | None = None
    language: int | None = None

    @property
    def speech(self) -> list[int]:
        return [column for column in (self.reference, *self.hypotheses, self.text) if column is not None]

    @property
    def known(self) -> set[int]:
        others = (self.id, self.speaker, self.start, self.end, self.language)
        return {*self.speech, *(column for column in others if column is not None)}


def recognize(header: Sequence[str], options: ReadOptions) -> Columns:
    """Give each role to the column that the options name, or else to the one best named for it."""
    asked = {
        "id": options.id_column,
        "reference": options.ref_column,
        "text": options.text_column,
        "speaker": options.speaker_column,
        "start": options.start_column,
        "end": options.end_column,
    }
    found = {role: at for role, name in asked.items() if name and (at := find(header, name)) is not None}
    hypotheses = [at for name in options.hyp_columns if (at := find(header, name)) is not None]
    taken = {*found.values(), *hypotheses}
    closed = {"reference", "hypothesis"} if "text" in found else {"hypothesis"} if hypotheses else set()

    free = [(at, name) for at, name in enumerate(header) if at not in taken]
    for (role, _), at in sorted((ranked, at) for at, name in free if (ranked := _role(name))):
        if role == "hypothesis" and role not in closed:
            hypotheses.append(at)
        elif role not in closed:
            found.setdefault(role, at)

    # These names mean one thing or another by the company that they keep.
    keys = {key(name): at for at, name in free}
    if "text" in found and found.get("reference") == keys.get("label", -1):
        del found["reference"]
    if "utterance" in keys and (found["text"] != keys["utterance"] or ("reference" in found and hypotheses)):
        found.setdefault("id", keys["utterance"])
    if "name" in keys:
        found.setdefault("speaker" if "start" in found else "id", keys["name"])
    return Columns(hypotheses=tuple(sorted(hypotheses)), **found)


def find(header: Sequence[str], name: str) -> int | None:
    """The position of the column that a user calls `name`."""
    if name in header:
        return header.index(name)
    if name.isdecimal():
        return int(name) - 1 if len(name) < 6 and 0 < int(name) <= len(header) else None
    return next((at for at, other in enumerate(header) if key(other) == key(name)), None)


def key(name: str) -> str:
    """A column's name without its case, spaces and punctuation."""
    return "".join(_words(name))


def names_recording(name: str) -> bool:
    """Whether rows that share a value in this column are parts of one recording."""
    return key(name) in _RECORDINGS.split()


def counts_milliseconds(name: str) -> bool:
    return not _MILLISECONDS.isdisjoint(_words(name))


def system_name(name: str) -> str:
    """What to call the system in a column: `whisper` for `hyp_whisper`."""
    rest = re.sub(r"(?i)^(?:hyp|pred)[a-z]*[ _.-]+|[ _.-]+(?:hyp|pred)[a-z]*$", "", name)
    return name if _role(rest) or rest.isdecimal() or not rest else rest


def _words(name: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(name)]


@lru_cache(maxsize=1024)
def _role(name: str) -> tuple[str, int] | None:
    if len(name) > 60 or not (words := _words(name)):
        return None
    if ranked := _ROLES.get("".join(words)):
        return ranked
    timed = _ROLES.get("".join(word for word in words if word not in _TIME_UNITS))
    if timed and timed[0] in ("start", "end"):
        return timed
    for side, rest in ((words[:-1], words[-1]), (words[1:], words[0])):
        sided = _ROLES.get("".join(side))
        if sided and sided[0] in ("reference", "hypothesis") and _ROLES.get(rest, "?")[0] == "text":
            return sided
    if len(words) <= 5 and _SYSTEM_MARKS & {words[0], words[-1]} and _MEASURES.isdisjoint(words):
        return "hypothesis", len(_ROLES)
    return None
