"""The options that say how files are read, shared by every command that reads them."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from werdict.formats.detect import READERS
from werdict.formats.options import ReadOptions

Command = Callable[..., Any]
Option = Callable[[Command], Command]

_FORMAT = click.Choice(list(READERS), case_sensitive=False)

_FILE_OPTIONS: list[Option] = [
    click.option("--lines", is_flag=True, help="Make each line a clip, and pair line with line."),
    click.option("--encoding", metavar="NAME", help="The text encoding, if it is not told rightly."),
    click.option("--id-column", metavar="COLUMN", help="A table's column of clip IDs, by name or number."),
    click.option("--text-column", metavar="COLUMN", help="A table's column of speech."),
    click.option("--speaker-column", metavar="COLUMN", help="A table's column of speakers."),
    click.option("--start-column", metavar="COLUMN", help="A table's column of start times."),
    click.option("--end-column", metavar="COLUMN", help="A table's column of end times."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook."),
    click.option("--tier", "tiers", metavar="NAME", multiple=True, help="A TextGrid tier to read. Repeatable."),
    click.option("--ref-format", type=_FORMAT, metavar="FORMAT", help=f"The reference's format: {', '.join(READERS)}."),
]
_PAIR_OPTIONS: list[Option] = [
    click.option("--hyp-format", type=_FORMAT, metavar="FORMAT", help="The hypotheses' format."),
    click.option("--ref-column", metavar="COLUMN", help="A table's column of references."),
    click.option(
        "--hyp-column",
        "hyp_columns",
        metavar="COLUMN",
        multiple=True,
        help="A column of hypotheses. Repeatable.",
    ),
    click.option("--pairs", metavar="TABLE", help="A table of which hypothesis goes with which reference."),
    click.option("--excerpt", is_flag=True, help="Score only the stretch that each reference covers."),
    click.option("--whole", is_flag=True, help="Score whole recordings, even if the references look unfinished."),
]


def input_options(command: Command) -> Command:
    """Add every reading option, and pass them to the command as one argument, `reading`."""
    return _with_options(command, _FILE_OPTIONS + _PAIR_OPTIONS)


def file_options(command: Command) -> Command:
    """As `input_options`, for a command that reads one side only."""
    return _with_options(command, _FILE_OPTIONS)


def _with_options(command: Command, options: list[Option]) -> Command:
    @wraps(command)
    def gathered(*arguments: Any, **named: Any) -> Any:
        reading = ReadOptions(**{name: named.pop(name) for name in ReadOptions._fields if name in named})
        return command(*arguments, reading=reading, **named)

    result: Command = gathered
    for option in reversed(options):
        result = option(result)
    return result
