"""The options of the speaker and timing metrics."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from werdict.evaluation.speaker_options import SpeakerOptions
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source

Command = Callable[..., Any]


def _seconds(name: str, help: str) -> Callable[[Command], Command]:
    default = SpeakerOptions._field_defaults[name.replace("-", "_")]
    return click.option(f"--{name}", type=float, default=default, show_default=True, metavar="SECONDS", help=help)


def speaker_options(command: Command) -> Command:
    """Add the options, and pass them to the command as one argument, `speakers`."""

    @_seconds("collar", "How far apart in time tcpWER lets two words be.")
    @_seconds("der-collar", "What DER leaves out on each side of a turn's start and end.")
    @click.option("--skip-overlap", is_flag=True, help="Leave overlapping speech out of DER.")
    @click.option("--uem", metavar="FILE", help="The regions that DER scores.")
    @_seconds("time-tolerance", "How far off a word's times may be and still count as right.")
    @wraps(command)
    def gathered(*arguments: Any, **named: Any) -> Any:
        if named["uem"] is not None:
            from werdict.formats.nist import read_uem

            named["uem"] = read_uem(Source.open(named["uem"], ReadOptions()))
        options = SpeakerOptions(**{name: named.pop(name) for name in SpeakerOptions._fields})
        return command(*arguments, speakers=options.checked(), **named)

    return gathered
