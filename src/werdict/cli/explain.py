"""`werdict explain`."""

import json

import click

from werdict.cli.options import format_option, lang_option, profile_option
from werdict.cli.output import notify, progress_bar, show
from werdict.cli.reading import input_options
from werdict.evaluation import explanation
from werdict.evaluation.inputs.loading import load
from werdict.evaluation.ladder import ladder
from werdict.formats.options import ReadOptions
from werdict.normalize.profiles import resolve
from werdict.report import steps


@click.command(short_help="Show what each rule did to the score.")
@click.argument("reference", metavar="REF")
@click.argument("hypotheses", metavar="[NAME=]HYP...", nargs=-1)
@profile_option
@lang_option
@click.option("--top", type=click.IntRange(0), default=3, metavar="N", help="Forgiven pairs to list for each step.")
@format_option("table", "json", help="How to write the result.")
@input_options
def explain(
    reference: str,
    hypotheses: tuple[str, ...],
    profile: str,
    lang: str | None,
    top: int,
    form: str,
    reading: ReadOptions,
) -> None:
    """Show each system's score step by step, from raw text to the profile, and what each step forgave.

    \b
    Example:
      werdict explain references/ zoom-exports/ whisper-output/
    """
    book = resolve(profile)
    inputs = load(reference, hypotheses, reading)
    notify(inputs.notices)
    passes = len(inputs.systems) * (len(ladder(book)) + len(explanation.further_steps(book)))
    with progress_bar(len(inputs.references) * passes) as progress:
        found = explanation.explain(
            inputs.references, inputs.systems, profile=book, lang=lang, top=top, progress=progress
        )
    notify(found.notices)
    show([json.dumps(found.to_dict(), indent=2)] if form == "json" else steps.render(found))
