"""The lines around a transcript that nobody said: credits, notices, headings and particulars."""

from __future__ import annotations

import re
from collections.abc import Sequence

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
    r"|meeting (?:title|created at):.*|view recording - .*|(?:.{0,80}\(completed [\d/]+\) +)?page \d+ of \d+"
    r"|.{0,80}\(completed [\d/]+\)|chat with meeting transcript: \S+"
    r"|ai-generated content may be incorrect\.?|[\[(]?end of (?:transcript|recording|interview|audio)[\])]?"
    r"|(?-i:(?:whisper|ggml|output|system)_\w+ ?|main(?=: processing)):.*|[-=_*—]{3,}",
    re.IGNORECASE,
)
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
    for line in lines:
        if is_credit(line):
            source.set_aside(line.text, "credit", line.number)
        elif len(line.text) < 200 and (_NOTICE.fullmatch(line.text) or (numbered and _PAGE.fullmatch(line.text))):
            source.set_aside(line.text, "notice", line.number)
        elif line.text.startswith("Sentences: ["):
            source.set_aside("Sentences:", "heading", line.number)
            kept.append(line._replace(text=line.text.removeprefix("Sentences: ")))
        else:
            kept.append(line)
    return kept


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
