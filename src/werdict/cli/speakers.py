"""The options of the speaker and timing metrics."""

import click

from werdict.cli.options import Option, grouped
from werdict.evaluation.speakers.options import Regions, SpeakerOptions
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source

UEM_PATH = "werdict.uem"
"""The key in the context of the file that `--uem` read."""


def _seconds(name: str, help: str) -> Option:
    default = SpeakerOptions._field_defaults[name.replace("-", "_")]
    return click.option(f"--{name}", type=float, default=default, show_default=True, metavar="SECONDS", help=help)


def _regions(context: click.Context, _: click.Parameter, path: str | None) -> Regions | None:
    if path is None:
        return None
    from werdict.formats.nist import read_uem

    context.meta[UEM_PATH] = path
    return read_uem(Source.open(path, ReadOptions()))


speaker_options = grouped(
    "speakers",
    SpeakerOptions,
    _seconds("collar", "How far apart in time tcpWER lets two words be."),
    _seconds("der-collar", "What DER leaves out on each side of a turn's start and end."),
    click.option("--skip-overlap", is_flag=True, help="Leave overlapping speech out of DER."),
    click.option("--uem", metavar="FILE", callback=_regions, help="The regions that DER scores."),
    _seconds("time-tolerance", "How far off a word's times may be and still count as right."),
)
