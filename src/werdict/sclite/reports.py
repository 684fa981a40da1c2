"""Scores each hypothesis, and says what each report holds and where it belongs."""

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from werdict.errors import InputError
from werdict.formats.storage import check_output
from werdict.sclite import alignments, details, summary
from werdict.sclite.letters import from_argument, legible, to_bytes
from werdict.sclite.options import Input, Options
from werdict.sclite.scores import Scores, score
from werdict.sclite.terms import Lexicon
from werdict.sclite.utterances import Pairing
from werdict.screen import printable

_SUFFIXES = {"sum": ".sys", "rsum": ".raw", "dtl": ".dtl", "pra": ".pra"}
"""In the order that the reports are written."""


class Report(NamedTuple):
    path: str | None
    """`None` for standard output."""
    content: bytes


def make_reports(options: Options) -> tuple[list[Report], list[str]]:
    """The reports, and the notices for the user."""
    kinds = [kind for kind in _SUFFIXES if kind in options.reports]
    paths = {
        (hypothesis, kind): _root(options, hypothesis) + _SUFFIXES[kind]
        for hypothesis in options.hypotheses
        for kind in ([] if options.stdout else kinds)
    }
    _check_paths(options, list(paths.values()))

    lexicon = Lexicon(options)
    renderers: dict[str, Callable[[Scores], Iterator[str]]] = {
        "sum": lambda scores: summary.render(scores, raw=False, characters=options.characters),
        "rsum": lambda scores: summary.render(scores, raw=True, characters=options.characters),
        "dtl": details.render,
        "pra": lambda scores: alignments.render(scores, lexicon.case, case_sensitive=options.case_sensitive),
    }
    reports = []
    try:
        pairing = Pairing(options, lexicon)
        for hypothesis in options.hypotheses:
            scores = score(from_argument(printable(hypothesis.title)), *pairing.pair(hypothesis.path), lexicon)
            wanted = [(None, "pra")] if options.feedback > 1 else []
            for path, kind in [*wanted, *((paths.get((hypothesis, kind)), kind) for kind in kinds)]:
                reports.append(Report(path, to_bytes("\n".join(renderers[kind](scores)) + "\n")))
    except InputError as problem:
        raise InputError(legible(str(problem))) from None
    return reports, list(map(legible, pairing.notices))


def _root(options: Options, hypothesis: Input) -> str:
    folder, name = os.path.split(hypothesis.path)
    if options.name is not None:
        name = options.name if len(options.hypotheses) == 1 else f"{options.name}.{name}"
    folder = folder if options.folder is None else options.folder
    # Not `os.path.join`, which would let a name that starts with a slash escape the folder.
    return f"{folder}/{name}" if folder else name


def _check_paths(options: Options, paths: list[str]) -> None:
    inputs = [side.path for side in (options.reference, *options.hypotheses) if os.path.exists(side.path)]
    seen = set()
    for path in paths:
        if not os.path.isdir(folder := os.path.dirname(path) or "."):
            raise InputError(f"{folder}: no such folder; make it, or name another with -O")
        if os.path.exists(path) and any(os.path.samefile(path, side) for side in inputs):
            raise InputError(f"the report {path} would replace an input; choose another name with -n")
        if (real := os.path.realpath(path)) in seen:
            raise InputError(f"two reports would be written to {path}; give the hypotheses different file names")
        seen.add(real)
        check_output(path)
