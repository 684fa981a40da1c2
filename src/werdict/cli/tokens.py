"""`werdict tokens`."""

from collections.abc import Iterator

import click

from werdict.cli.options import chosen_clips, clip_option, lang_option, profile_option
from werdict.cli.output import notify, show
from werdict.cli.reading import file_options
from werdict.evaluation.inputs.loading import load_one
from werdict.evaluation.inspection import read_clip
from werdict.evaluation.languages import language_of_each
from werdict.formats.options import ReadOptions
from werdict.normalize.profiles import resolve
from werdict.normalize.tokens import Tokens
from werdict.screen import printable


@click.command(short_help="Show the words as they will be scored.")
@click.argument("path", metavar="FILE")
@clip_option
@profile_option
@lang_option
@click.option("--readings/--no-readings", default=True, help="Whether to list each form's other readings.")
@file_options
def tokens(path: str, clip: str | None, profile: str, lang: str | None, readings: bool, reading: ReadOptions) -> None:
    """Show each clip's words as they will be scored, and then the other readings that would match.

    \b
    Example:
      werdict tokens reference.txt
    """
    book = resolve(profile)
    clips, notices = load_one(path, reading)
    notify(notices)
    languages = language_of_each(clips, book, lang)
    for each in chosen_clips(clips, clip):
        found = read_clip(clips[each], book, languages[each])
        title = f"{click.style(printable(each), bold=True)}\t" if len(clips) > 1 else ""
        show([title + printable(" ".join(map(str, found.default())))])
        if readings:
            show(dict.fromkeys(_readings(found)))


def _readings(found: Tokens) -> Iterator[str]:
    for form in found.forms():
        if len(form.readings) > 1:
            listed = " | ".join(reading or "(nothing)" for reading in form.readings) + " | …" * form.more
            yield f"  {click.style(printable(form.source), fg='cyan')}: {printable(listed)}"
