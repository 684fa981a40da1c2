"""sclite's command line, where a flag takes every value up to the next flag."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from werdict.errors import InputError
from werdict.sclite.letters import ALPHABETS, CHARACTERS

_REPORTS = {
    "sum": ["sum"],
    "rsum": ["rsum"],
    "pra": ["pra"],
    "pralign": ["pra"],
    "dtl": ["dtl"],
    "all": ["sum", "rsum", "pra"],
    "none": [],
    "stdout": [],
}
_VALUES = {
    **dict.fromkeys(("-s", "-F", "-D"), (0, 0)),
    **dict.fromkeys(("-i", "-O", "-n", "-f"), (1, 1)),
    "-r": (1, 2),
    "-h": (1, 3),
    "-e": (1, 2),
    "-c": (0, 2),
    "-o": (1, 99),
}
"""The least and the most values that each flag takes."""


class Input(NamedTuple):
    path: str
    format: str
    title: str


@dataclass
class Options:
    reference: Input = field(default=Input("", "", ""))
    hypotheses: list[Input] = field(default_factory=list)
    ids: str | None = None
    encoding: str | None = None
    alphabet: str = "generic"
    case_sensitive: bool = False
    characters: bool = False
    keep_ascii: bool = False
    drop_hyphens: bool = False
    fragments: bool = False
    optional: bool = False
    reports: set[str] = field(default_factory=set)
    stdout: bool = False
    folder: str | None = None
    name: str | None = None
    feedback: int = 1


def parse(arguments: Sequence[str]) -> Options:
    options = Options()
    asked: list[str] = []
    for flag, values in _flags(arguments):
        if flag == "-o":
            asked += [_choice(flag, value, _REPORTS) for value in values]
        else:
            _apply(options, flag, values)
    options.reports = {report for value in asked for report in _REPORTS[value]}
    options.stdout = not asked or "stdout" in asked
    if set(asked) <= {"stdout"}:
        options.reports = {"sum"}

    if not options.reference.path or not options.hypotheses:
        raise InputError("name both files, as in: werdict sclite -r ref.trn trn -h hyp.trn trn -i rm")
    for hypothesis in options.hypotheses:
        if (options.reference.format, hypothesis.format) not in (("trn", "trn"), ("stm", "ctm")):
            raise InputError(
                f"{options.reference.format} against {hypothesis.format} is not supported; "
                "score trn against trn, or stm against ctm"
            )
    if options.reference.format == "trn" and options.ids is None:
        raise InputError("trn files need -i to tell the speaker from an ID; -i rm reads IDs such as (speaker-1)")
    return options


def _flags(arguments: Sequence[str]) -> list[tuple[str, list[str]]]:
    flags: list[tuple[str, list[str]]] = []
    for argument in arguments:
        if argument.startswith("-") and argument != "-":
            if argument not in _VALUES:
                raise InputError(f"the flag {argument} is not supported; the flags are {' '.join(sorted(_VALUES))}")
            flags.append((argument, []))
        elif not flags or len(flags[-1][1]) == _VALUES[flags[-1][0]][1]:
            place = f"one value too many for {flags[-1][0]}" if flags else "not a flag"
            raise InputError(f"{argument!r} is {place}; see werdict sclite --help")
        else:
            flags[-1][1].append(argument)
    for flag, values in flags:
        if len(values) < _VALUES[flag][0]:
            raise InputError(f"{flag} needs a value; see werdict sclite --help")
    return flags


def _apply(options: Options, flag: str, values: list[str]) -> None:
    match flag:
        case "-r" if options.reference.path:
            raise InputError("-r is given twice; name one reference")
        case "-r":
            options.reference = _input(values)
        case "-h":
            options.hypotheses.append(_input(values))
        case "-i":
            options.ids = _choice(flag, values[0], ("rm", "swb", "spu_id", "wsj"))
        case "-e":
            options.encoding = _choice(flag, values[0].lower(), CHARACTERS)
            options.alphabet = _choice(flag, values[1].lower(), ALPHABETS) if values[1:] else "generic"
        case "-c":
            chosen = [_choice(flag, value, ("NOASCII", "DH")) for value in values]
            options.characters = True
            options.keep_ascii |= "NOASCII" in chosen
            options.drop_hyphens |= "DH" in chosen
        case "-f":
            options.feedback = int(_choice(flag, values[0], ("0", "1", "2")))
        case "-O":
            options.folder = values[0]
        case "-n":
            options.name = values[0]
        case "-s":
            options.case_sensitive = True
        case "-F":
            options.fragments = True
        case "-D":
            options.optional = True


def _input(values: list[str]) -> Input:
    return Input(values[0], values[1] if values[1:] else "trn", values[2] if values[2:] else values[0])


def _choice(flag: str, value: str, known: Collection[str]) -> str:
    if value not in known:
        raise InputError(f"{flag} {value} is not supported; choose from {', '.join(known)}")
    return value
