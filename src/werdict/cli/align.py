"""`werdict align`."""

import shutil
from typing import TYPE_CHECKING

import click

from werdict.alignment.drawing import as_text
from werdict.cli.options import chosen_clips, clip_option, lang_option, profile_option
from werdict.cli.output import notify, show
from werdict.cli.reading import input_options
from werdict.errors import InputError, examples
from werdict.evaluation import inspection
from werdict.evaluation.inputs.loading import load
from werdict.evaluation.languages import language_of_each
from werdict.evaluation.sides import Clips, unpaired_notices
from werdict.formats.options import ReadOptions
from werdict.normalize.profiles import resolve
from werdict.screen import printable

if TYPE_CHECKING:
    from werdict.alignment.result import Kind

_COLOURS = {"substitution": "yellow", "deletion": "red", "insertion": "cyan"}


@click.command(short_help="Show the aligned words.")
@click.argument("reference", metavar="REF")
@click.argument("hypothesis", metavar="HYP", required=False)
@clip_option
@profile_option
@lang_option
@input_options
def align(
    reference: str,
    hypothesis: str | None,
    clip: str | None,
    profile: str,
    lang: str | None,
    reading: ReadOptions,
) -> None:
    """Show the reference above the hypothesis, with S, D or I under each error.

    \b
    Example:
      werdict align references/ whisper-output/ --clip standup
    """
    book = resolve(profile)
    inputs = load(reference, [] if hypothesis is None else [hypothesis], reading)
    if len(inputs.systems) > 1:
        raise InputError(f"the table holds {examples(list(inputs.systems))}; choose one with --hyp-column")
    [(name, heard)] = inputs.systems.items()
    pairs = Clips(inputs.references, "the reference").pair(heard, name)
    notify([*inputs.notices, *unpaired_notices(name, pairs.missing, pairs.extra, len(inputs.references))])
    languages = language_of_each(inputs.references, book, lang)
    columns = shutil.get_terminal_size((100, 24)).columns
    for index, each in enumerate(chosen_clips(inputs.references, clip)):
        alignment = inspection.align(inputs.references[each], heard.get(each, ""), profile=book, lang=languages[each])
        title = ("\n" if index else "") + click.style(printable(each), bold=True)
        show([title, as_text(alignment, columns, _paint)])


def _paint(text: str, kind: "Kind") -> str:
    return click.style(text, fg=_COLOURS[kind]) if kind in _COLOURS else text
