"""Speakers' names that open lines, as in `Priya: hello`. The form that recurs is the document's own."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from werdict.formats.lines import Header, Line
from werdict.formats.names import Likeness, likeness

_BULLET = re.compile(r"(?:[-*•–—]\s*(?:\[[ x]\]\s*)?|\d{1,4}[.)]\s+)")
_FORMS = {
    "colon": re.compile(r"([^:：\t]{1,80}?)\s{0,3}[:：](?!//|(?<=\d:)\d\d)(.*)"),
    "bracket": re.compile(r"(\[[^\[\]]{1,60}\]|<[^<>]{1,60}>|\((?:[^()]|\([^()]{1,30}\)){1,60}\))(.*)"),
    "tab": re.compile(r"([^\t]{1,60})\t(.*)"),
    "dash": re.compile(r"(.{1,60}?) [-–—|] (.*)"),
    "number": re.compile(r"((?i:speaker)[_ ]?\d{1,3}) (.*)"),
}
_SEPARATOR = re.compile(r"\s{0,3}(?:[;；|\t–—]|--+|[-=]?>+|=)| - ?|- |(?<=[\])])\s")
"""Not a comma or a full stop, which follow the name of someone who is spoken to."""
_ENDS_NAME = re.compile(r" [-–—|] |[\])>] ")
_WRAPPED_LENGTH = 50


class _Candidate(NamedTuple):
    at: int
    name: str
    speech: str


def find_labels(lines: Sequence[Line], *, expected: bool = False) -> dict[int, Header]:
    """The labelled lines, by position. Where labels are `expected`, one at the very start is enough."""
    forms: dict[str, list[_Candidate]] = defaultdict(list)
    for at, line in enumerate(lines):
        for form, name, speech in _readings(line):
            forms[form].append(_Candidate(at, name, speech))
    believed = {form: _believed(form, candidates, lines, expected) for form, candidates in forms.items()}
    # Where a document has both, names before colons are its speakers and a list of them is its summary.
    if len({label.name for label in believed.get("colon", ())}) < len(believed.get("colon", ())):
        believed = {form: labels for form, labels in believed.items() if not form.startswith("listed")}
    best = max(believed.values(), key=len, default=[])

    known = {label.name.casefold() for label in best}
    strays = [label for label in forms.get("colon", ()) if label.name.casefold() in known]
    taken = {label.at: label for label in (*strays, *best)}
    for at in range(len(lines)) if known else ():
        awaited = at - 1 in taken and not taken[at - 1].speech
        if at not in taken and not awaited and (odd := odd_label(lines, at)) and odd.name.casefold() in known:
            taken[at] = odd
    labels = sorted(taken.values())
    spelled = _one_spelling([label.name for label in labels])
    return {label.at: Header(spelled[label.name], speech=label.speech) for label in labels}


def odd_label(lines: Sequence[Line], at: int) -> _Candidate | None:
    """The line as a label with any usual separator but a colon, such as `Maria - no` or `Tom; yes`."""
    text = lines[at].text
    if not (separator := _SEPARATOR.search(text, 1, 64)) or not _may_open(lines, at):
        return None
    name, speech = _unwrapped(text[: separator.start()]), text[separator.end() :].lstrip(" \t-–—")
    stutter = speech.casefold().split()[:1] == [name.casefold()]
    return _Candidate(at, name, speech) if speech and likeness(name) and not stutter else None


def is_listed(line: Line) -> bool:
    return bool(_BULLET.match(line.text))


def _readings(line: Line) -> Iterator[tuple[str, str, str]]:
    """Each way in which the line could be labelled: the form, the name and the speech."""
    text = line.text.lstrip("> ")
    prefix = ""
    if bullet := _BULLET.match(text):
        text, prefix = text[bullet.end() :], "listed "
    for form, pattern in _FORMS.items():
        if (label := pattern.match(text)) and likeness(name := _unwrapped(label[1])):
            yield prefix + form, name, label[2].strip()
            if form == "colon" and not _ENDS_NAME.search(name):
                return
    if prefix:
        return
    if 0 < line.bold < len(line.text) and likeness(name := line.text[: line.bold].strip()):
        yield "bold", name, line.text[line.bold :].lstrip(" -–—")
    elif len(text) <= 60 and likeness(text):
        yield "padded" if line.padded else "styled" if line.heading or line.bold else "alone", text, ""


def _unwrapped(name: str) -> str:
    name = " ".join(name.split())
    return name[1:-1].strip() if name[:1] + name[-1:] in ("[]", "<>", "()") else name


def _believed(form: str, candidates: list[_Candidate], lines: Sequence[Line], expected: bool) -> list[_Candidate]:
    """The candidates that are labels, or none if they are too few to be this document's form."""
    if form in ("padded", "styled", "alone"):
        taken = {label.at for label in candidates}
        counts = Counter(label.name for label in candidates)
        # A name alone needs speech under it. That speech may itself look like a name.
        candidates = [
            label
            for label in candidates
            if label.at + 1 < len(lines)
            and (label.at + 1 not in taken or counts[label.name] > counts[lines[label.at + 1].text])
        ]
    if not candidates:
        return []
    counts = Counter(label.name.casefold() for label in candidates)
    below = lines[candidates[0].at :]
    dense = len(candidates) >= 0.8 * len(below)
    spaced = sum(lines[label.at].opens for label in candidates) >= max(0.8 * sum(line.opens for line in below), 2)
    labels = [
        label
        for label in candidates
        if counts[label.name.casefold()] > 1
        or (expected and dense and len(candidates) > 9)
        or _stands_alone(form, label, lines, dense or (spaced and lines[label.at].opens))
    ]
    if not any(likeness(label.name) >= Likeness.POSSIBLE for label in labels):
        return []

    names = {label.name.casefold() for label in labels}
    recurs = len(names) < len(labels)
    certain = all(likeness(label.name) == Likeness.CERTAIN for label in labels)
    first = labels[0].at
    if (
        form in ("colon", "listed colon", "padded")
        and expected
        and first == 0
        and likeness(labels[0].name) >= Likeness.LIKELY
    ):
        return labels
    if certain and form != "alone" and (first == 0 or len(labels) > 1):
        return labels
    if len(labels) < 2:
        return []
    paragraphs = sum(_may_open(lines, at) for at in range(first, len(lines)))
    if form == "colon":
        enough = (recurs and (len(names) > 1 or first <= 3)) or (
            len(labels) * 2 >= paragraphs and _leads(labels, lines)
        )
    elif form == "padded":
        enough = recurs or len(labels) * 2 >= sum(line.opens for line in lines[first:])
    elif form in ("alone", "styled"):
        # Short replies with no full stop also stand alone, but they do not open a third of the paragraphs.
        often = len(labels) * (3 if form == "alone" else 8) >= paragraphs
        enough = len(names) > 1 and often and (certain or len(names) * 4 <= len(labels) * 3)
    else:
        distinct = recurs or form in ("listed colon", "tab", "bracket")
        enough = distinct and len(names) > 1 and len(labels) * (3 if recurs else 2) >= paragraphs
    return labels if enough else []


def _leads(labels: Sequence[_Candidate], lines: Sequence[Line]) -> bool:
    """Whether names that never recur open the text, as they would not in the middle of prose."""
    return sum(line.text.endswith((".", "?", "!")) for line in lines[: labels[0].at]) < len(labels)


def _stands_alone(form: str, label: _Candidate, lines: Sequence[Line], dense: bool) -> bool:
    """Whether a name that occurs once is a speaker. `dense` says that nearly every such line is labelled."""
    rank = likeness(label.name)
    if rank == Likeness.CERTAIN:
        return True
    if label.name.casefold() == "ps":
        # Once, it is a postscript and not a pair of initials.
        return False
    if lines[label.at].heading and label.speech:
        return False
    if form == "alone":
        apart = lines[label.at].opens or label.at == 0 or lines[label.at - 1].text.endswith((".", "?", "!"))
        return rank == Likeness.LIKELY and apart
    if dense or form == "padded":
        return rank >= Likeness.POSSIBLE
    return rank == Likeness.LIKELY and _may_open(lines, label.at)


def _may_open(lines: Sequence[Line], at: int) -> bool:
    """Whether the line could start a turn, not being the rest of a sentence that was wrapped."""
    if lines[at].opens or at == 0:
        return True
    above = lines[at - 1].text
    return len(above) < _WRAPPED_LENGTH or not (above[-1].isalnum() or above[-1] == ",")


def _one_spelling(names: Sequence[str]) -> dict[str, str]:
    """Give `priya` and `Priya (laughing)` the spelling `Priya`, where that is the usual one."""
    usual: dict[str, str] = {}
    for name, _ in Counter(names).most_common():
        usual.setdefault(name.casefold(), name)

    def spelled(name: str) -> str:
        bare, _, manner = name.partition(" (")
        return usual.get(bare.casefold(), name) if manner.islower() else usual[name.casefold()]

    return {name: spelled(name) for name in names}
