"""The `pra` report: each utterance's words in columns."""

import re
from collections.abc import Iterator

from werdict.sclite.letters import Case
from werdict.sclite.scores import Scores, Sentence, tally

_WIDTH = 1000
_HEADINGS = ("REF:  ", "HYP:  ", "Eval: ")
_RUNS = re.compile("C+|.")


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
    said, heard, marks = _columns(sentence, case, _RUNS.findall(sentence.steps))
    line = f"REF:  {' '.join(said)} \n"
    if len(line) < _WIDTH:
        return f"{line}HYP:  {' '.join(heard)} \nEval: {' '.join(marks)} \n"
    columns = _columns(sentence, case, list(sentence.steps))
    cuts, used = [0], len(_HEADINGS[0])
    for at, word in enumerate(columns[0]):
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


def _columns(sentence: Sentence, case: Case, runs: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The three cells of each run of steps. Most steps are hits, and a run of them is set at once."""
    said, heard = [term.text for term in sentence.said], [term.text for term in sentence.heard]
    tops, bottoms, marks = [], [], []
    u = v = 0
    for run in runs:
        step, size = run[0], len(run)
        above = [] if step in "Ii" else said[u : u + size]
        below = [] if step in "Dd" else heard[v : v + size]
        u, v = u + len(above), v + len(below)
        if above == below:
            top = bottom = " ".join(above)
            mark = " " * len(top)
        elif step == "C":
            top, bottom = " ".join(_widened(above, below)), " ".join(_widened(below, above))
            mark = " " * len(top)
        else:
            top, bottom = "".join(above), "".join(below)
            width = max(len(top), len(bottom), 1)
            if error := step in "SDI":
                top, bottom = case.upper(top), case.upper(bottom)
            width = max(len(top), len(bottom), width)
            top = top.ljust(width, "*" if step == "I" else " ")
            bottom = bottom.ljust(width, "*" if step == "D" else " ")
            mark = (step if error else "").ljust(width)
        tops.append(top)
        bottoms.append(bottom)
        marks.append(mark)
    return tops, bottoms, marks


def _widened(words: list[str], others: list[str]) -> Iterator[str]:
    return map(str.ljust, words, map(len, others))
