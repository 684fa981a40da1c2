"""The `pra` report: each utterance's words in columns."""

from collections.abc import Iterator

import cython

from werdict.alignment.weighted import Term
from werdict.sclite.letters import Case
from werdict.sclite.scores import Scores, Sentence, tally

_WIDTH = 1000
_HEADINGS = ("REF:  ", "HYP:  ", "Eval: ")
_BLANKS = [" " * width for width in range(32)]


def render(scores: Scores, case: Case, *, case_sensitive: bool) -> Iterator[str]:
    yield f"\n\n\t\tDUMP OF SYSTEM ALIGNMENT STRUCTURE\n\nSystem name:   {scores.title}\n\nSpeakers: "
    for number, speaker in enumerate(scores.speakers):
        yield f"{number:5}:  {speaker}"
    yield ""
    for number, (speaker, sentences) in enumerate(scores.speakers.items()):
        yield f"Speaker sentences {number:3}:  {speaker}   #utts: {len(sentences)}"
        for sentence in sentences:
            utterance = sentence.utterance
            yield f"id: ({utterance.id})"
            if utterance.labels:
                yield f"Labels: {utterance.labels}"
            if utterance.channel:
                yield "File: {}\nChannel: {}".format(*utterance.channel)
            yield "Scores: (#C #S #D #I) {} {} {} {}".format(*tally(sentence.steps))
            if case_sensitive:
                yield "Attributes: Case_sensitve "
            yield _lines(sentence, case) if sentence.steps else ""
    yield ""


def _lines(sentence: Sentence, case: Case) -> str:
    if sentence.said is sentence.heard and not sentence.steps.strip("C"):
        words = " ".join([term.text for term in sentence.said])
        if len(words) < _WIDTH - 10:
            return f"REF:  {words} \nHYP:  {words} \nEval: {' ' * len(words)} \n"
    said, heard, marks = columns = _columns(sentence, case)
    line = f"REF:  {' '.join(said)} \n"
    if len(line) < _WIDTH:
        return f"{line}HYP:  {' '.join(heard)} \nEval: {' '.join(marks)} \n"
    cuts, used = [0], len(_HEADINGS[0])
    for at, word in enumerate(said):
        used += len(word) + 1
        if used >= _WIDTH and at:
            cuts.append(at)
            used = len(f">> {_HEADINGS[0]}{word} ")
    return "\n".join(
        "".join(
            f"{'>> ' if start else ''}{heading}{' '.join(cells[start:stop])} \n"
            for heading, cells in zip(_HEADINGS, columns, strict=True)
        )
        for start, stop in zip(cuts, [*cuts[1:], None], strict=True)
    )


def _columns(sentence: Sentence, case: Case) -> tuple[list[str], list[str], list[str]]:
    """The three cells of each step."""
    steps: str = sentence.steps
    said: list[Term] = sentence.said
    heard: list[Term] = sentence.heard
    tops, bottoms, marks = [], [], []
    u: cython.Py_ssize_t = 0
    v: cython.Py_ssize_t = 0
    for step in steps:
        top: str = "" if step in "Ii" else said[u].text
        bottom: str = "" if step in "Dd" else heard[v].text
        u += step not in "Ii"
        v += step not in "Dd"
        width: cython.Py_ssize_t = max(len(top), len(bottom))
        if step in "SDI":
            top, bottom = case.upper(top), case.upper(bottom)
            marks.append(step.ljust(width))
            if not width:
                top, bottom, width = " ", " ", 1
        else:
            marks.append(_BLANKS[width] if width < len(_BLANKS) else " " * width)
        tops.append(top if len(top) == width else top.ljust(width, "*" if step == "I" else " "))
        bottoms.append(bottom if len(bottom) == width else bottom.ljust(width, "*" if step == "D" else " "))
    return tops, bottoms, marks
