"""The lines around a transcript that nobody said: credits, notices, headings and particulars."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from werdict.formats import clock
from werdict.formats.lines import Line
from werdict.formats.names import FIELDS
from werdict.formats.source import Source

_CREDIT = re.compile(
    r"(?:(?:- ?)?\d+ ?-? *)?(?:transcri(?:bed|pt|ption)|powered|generated) (?:by|with|using) "
    r"(?:https?://\S+|\S+\.(?:ai|com|io)\b\S*|fireflies|otter)(?: +(?:page )?\d+(?:(?:/| of )\d+)?)?",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"(?:meeting|transcription) ended after \d.{0,20}"
    r"|this (?:editable )?transcript (?:was (?:computer|exported)|is auto).*"
    r"|people can also change the text after it was created\.?"
    r"|(?:[^\s.?!:]+ ){0,6}(?<!\bi )(?<!\bwe )(?<!just )(?:started|stopped) transcription"
    r"|(?:[^\s.?!:]+ ){1,5}(?<!\bi )(?<!\bwe )(?<!just )(?-i:joined|left) the meeting"
    r"|\[[^\[\]]{1,40} (?:(?:re)?joins|joined|leaves|left|enters|exits|drops off)\b[^\[\]]{0,40}\]\.?"
    r"|meeting (?:title|created at):.*|view recording - .*|(?:.{0,80}\(completed [\d/]+\) +)?page \d+ of \d+"
    r"|.{0,80}\(completed [\d/]+\)|chat with meeting transcript: \S+"
    r"|ai-generated content may be incorrect\.?|[\[(]?end of (?:transcript|recording|interview|audio)[\])]?"
    r"|(?-i:(?:whisper|ggml|output|system)_\w+ ?|main(?=: processing)):.*|[-=_*—]{3,}",
    re.IGNORECASE,
)
_SIGNATURE = re.compile(
    r"(?:Transcribed|Typed|Checked|Reviewed|Proofread|Verified|Edited)(?: and [a-z]+)? by:? [^\sa-z][\w .,'’/()-]{0,80}"
)
# For screen readers, a page spells out each time, and copying it takes that along.
_SPELLED_TIME = re.compile(r"(?:\d+ hours?,? ?)?(?:\d+ minutes?,? ?)?(?:\d+ seconds?)?")
_TIME = re.compile(r"(?:\d+:)?\d+:\d\d")
_PAGE = re.compile(r"(\d{1,4}) ?/ ?(\d{1,4})")
_INTERRUPTION = re.compile(
    r"^(?:(?:[A-Z][A-Z ]{3,20}: .{0,600}? )?- WATCH: https://\S+|(?:ACTION ITEM|SCREEN SHARING): .*)"
    r"|\[SPEAKER_TURN\]|\[_[A-Z]+_\d*\]|\[\d\d?:\d\d(?::\d\d)?(?:\.\d+)?\]"
)

_TRANSCRIPT = re.compile(
    r"📖.{0,30}|\W{0,4}(?:(?:full|raw|meeting|call|verbatim) )?"
    r"(?:transcript|transcription|transcripci[oó]n|transcri[cç][aã]o|transkript|transkription|trascrizione)\W{0,3}",
    re.IGNORECASE,
)
_SUMMARIES = {
    *("summary", "ai summary", "meeting summary", "executive summary", "summary keywords", "overview"),
    *("action items", "next steps", "suggested next steps", "key takeaways", "takeaways", "key points"),
    *("highlights", "outline", "decisions", "meeting notes", "notes"),
    *("resumen", "resumo", "résumé", "zusammenfassung"),
}
_PARTICULARS = frozenset(["attendees", "participants", "speakers", "keywords", "agenda", "invited"])


def without_notices(source: Source, lines: Sequence[Line]) -> list[Line]:
    """Set aside the lines that tools add wherever a page ends or something happens."""
    pages = [page for line in lines if len(line.text) < 12 and (page := _PAGE.fullmatch(line.text))]
    numbered = bool(pages) and [(int(page[1]), int(page[2])) for page in pages] == [
        (at + 1, len(pages)) for at in range(len(pages))
    ]
    kept = []
    for line in _without_spelled_times(source, lines):
        if is_credit(line):
            source.set_aside(line.text, "credit", line.number)
        elif len(line.text) < 200 and (_NOTICE.fullmatch(line.text) or (numbered and _PAGE.fullmatch(line.text))):
            source.set_aside(line.text, "notice", line.number)
        elif line.text.startswith("Sentences: ["):
            source.set_aside("Sentences:", "heading", line.number)
            kept.append(line._replace(text=line.text.removeprefix("Sentences: ")))
        else:
            kept.append(line)
    while len(kept) > 1 and _is_signature(kept[-1], kept[-2]):
        source.set_aside(kept[-1].text, "credit", kept.pop().number)
    return kept


def _is_signature(line: Line, above: Line) -> bool:
    """As a typist signs below the last sentence."""
    ended = above.text.endswith((*'.?!…])"”',)) or bool(_SIGNATURE.fullmatch(above.text))
    return ended and bool(_SIGNATURE.fullmatch(line.text)) and not re.search(r"[a-z]\.$", line.text)


def _without_spelled_times(source: Source, lines: Sequence[Line]) -> Iterator[Line]:
    """`0:03` above `3 seconds`; or `0 minutes 3 seconds0:03` above the speaker's name and the same words again."""
    echo = None
    for line in lines:
        text, expected, echo = line.text, echo, None
        spelled = _SPELLED_TIME.match(text) if text[0].isdigit() else None
        if spelled and _TIME.fullmatch(time := text[spelled.end() :]) and (not spelled[0] or _spells(spelled[0], time)):
            echo = time
            source.set_aside(spelled[0], "names and times", line.number)
            yield line._replace(text=time)
        elif expected and len(text) < 120 and _spells(text, expected):
            source.set_aside(text, "names and times", line.number)
        else:
            yield line


def _spells(text: str, time: str) -> bool:
    """Whether `text` ends in `time`, spelled out."""
    spelled = next((found[0] for found in _SPELLED_TIME.finditer(text) if found[0] and found.end() == len(text)), "")
    amounts = re.findall(r"(\d{1,9}) ([hms])", spelled)
    total = sum(int(amount) * {"h": 3600, "m": 60, "s": 1}[unit] for amount, unit in amounts)
    return bool(amounts) and total == clock.seconds(time)


def is_credit(line: Line) -> bool:
    return len(line.text) < 100 and bool(_CREDIT.fullmatch(line.text))


def without_interruptions(source: Source, text: str, line: int | None) -> str:
    """Set aside what tools put in the midst of speech."""
    if "[" not in text and ": " not in text:
        return text

    def set_aside(match: re.Match[str]) -> str:
        source.set_aside(match[0], "notice", line)
        return ""

    return _INTERRUPTION.sub(set_aside, text).strip()


def opens_transcript(line: Line) -> bool:
    text = line.text
    return len(text) < 40 and not text[0].islower() and text[-1] not in ".?!," and bool(_TRANSCRIPT.fullmatch(text))


def opens_summary(line: Line) -> bool:
    return _heading(line) in _SUMMARIES


def opens_particulars(line: Line) -> bool:
    return _heading(line) in _PARTICULARS


def is_field(line: Line) -> bool:
    """Whether the line is like `Date: 3 March`."""
    name, colon, _ = line.text[:40].partition(":")
    return bool(colon) and name.strip("-•* ").casefold() in FIELDS


def _heading(line: Line) -> str:
    if len(line.text) > 40 or line.text[0].islower() or line.text[-1] in ".?!,":
        return ""
    return " ".join(re.findall(r"[^\W\d_]+", line.text)).casefold()
