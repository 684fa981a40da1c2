"""The options that say how files are read, shared by every command that reads them."""

import click

from werdict.cli.options import Option, grouped
from werdict.formats.detect import READERS
from werdict.formats.options import ReadOptions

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

input_options = grouped("reading", ReadOptions, *_FILE_OPTIONS, *_PAIR_OPTIONS)
file_options = grouped("reading", ReadOptions, *_FILE_OPTIONS)
"""For a command that reads one side only."""
