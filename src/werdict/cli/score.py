"""`werdict score`."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace

import click

from werdict.cli.gates import GATE_FAILED, GateOptions, gate_options
from werdict.cli.options import lang_option, profile_option
from werdict.cli.output import notify, progress_bar, quoting_nothing, show, unquoted
from werdict.cli.page import PageOptions, page_options
from werdict.cli.reading import input_options
from werdict.cli.speakers import UEM_PATH, speaker_options
from werdict.errors import InputError
from werdict.evaluation.inputs import lock as locks
from werdict.evaluation.inputs.loading import load, paths_of
from werdict.evaluation.pipeline import METRICS, choose_metrics, evaluate
from werdict.evaluation.result import Evaluation, Gate
from werdict.evaluation.speakers.options import SpeakerOptions
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source
from werdict.formats.storage import check_output, write_atomically
from werdict.formats.terms import read_terms
from werdict.normalize.profiles import resolve
from werdict.report import data, kaldi, markdown, terminal

NOTE = "werdict.note"
"""The key in the context of a sentence for the top of the report."""

_FORMS = {".json": "json", ".csv": "csv", ".md": "markdown"}


@click.command(short_help="Score transcripts against their references.")
@click.argument("reference", metavar="REF")
@click.argument("hypotheses", metavar="[NAME=]HYP...", nargs=-1)
@profile_option
@lang_option
@click.option("--metrics", metavar="LIST", help=f"Some of {', '.join(METRICS)}. By default, all but cer.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "json", "csv", "markdown", "kaldi"], case_sensitive=False),
    help="How to write the result. By default a table, or what the name of --output says.",
)
@click.option("-o", "--output", metavar="FILE", help="Write the result here, all at once, and never over an input.")
@page_options
@click.option("--no-text", is_flag=True, help="Leave out all transcript text, terms and speakers' names.")
@click.option("--metadata", metavar="FILE", help="A table of each clip's room, accent, microphone or the like.")
@click.option("--by", metavar="COLUMN", multiple=True, help="Score each value of this column apart. Repeatable.")
@click.option("--group", metavar="COLUMN", help="Clips that share this, such as a speaker, are not independent.")
@click.option("--lock", metavar="FILE", help="The references' lock, if it is not where freeze puts it.")
@gate_options
@click.option("--per-clip", is_flag=True, help="Write CSV with a row for each clip.")
@click.option("--mistakes", is_flag=True, help="Write CSV with a row for each wrong fact and passage.")
@click.option("--terms", metavar="FILE", help="Words or phrases to score apart, one a line.")
@click.option(
    "--top",
    type=click.IntRange(0),
    metavar="N",
    help="How many errors of each sort to show.",
)
@click.option("--cer-spaces/--cer-no-spaces", "spaces", default=True, help="Whether CER counts spaces.")
@click.option("--cer-graphemes", "graphemes", is_flag=True, help="Count CER in graphemes, not code points.")
@speaker_options
@input_options
def score(
    reference: str,
    hypotheses: tuple[str, ...],
    profile: str,
    lang: str | None,
    metrics: str | None,
    form: str | None,
    output: str | None,
    page: PageOptions,
    no_text: bool,
    metadata: str | None,
    by: tuple[str, ...],
    group: str | None,
    lock: str | None,
    gates: GateOptions,
    per_clip: bool,
    mistakes: bool,
    terms: str | None,
    top: int | None,
    spaces: bool,
    graphemes: bool,
    speakers: SpeakerOptions,
    reading: ReadOptions,
) -> None:
    """Score one or more systems against the references.

    REF and each HYP is a file or a folder. One table that holds both sides needs no HYP.

    \b
    Examples:
      werdict score reference.txt hypothesis.txt
      werdict score references/ zoom=zoom-exports/ whisper=whisper-output/ --format json
      werdict score references/ new/ --metadata clips.csv --by room --baseline old.json --fail-over wer=10%
    """
    lock = locks.find(reference) if lock is None else lock
    context = click.get_current_context()
    others = profile, terms, metadata, lock, gates.baseline, reading.pairs, context.meta.get(UEM_PATH)
    read = [reference, *paths_of(hypotheses), *filter(None, others)]
    write_page = page.prepare(read, no_text=no_text, note=context.meta.get(NOTE, ""))
    if output is not None:
        if page.html and os.path.realpath(page.html) == os.path.realpath(output):
            raise click.UsageError("--html and --output name the same file")
        check_output(output, read)
        suffix = os.path.splitext(output)[1].lower()
        if suffix in (".html", ".htm", ".xlsx", ".xls", ".docx", ".pdf"):
            raise click.UsageError(f"--output writes {', '.join(_FORMS)} or text, and --html writes a page")
        form = form or _FORMS.get(suffix)
    if per_clip + mistakes + (form in ("json", "markdown", "kaldi")) > 1:
        raise click.UsageError("--per-clip and --mistakes each write their own CSV; JSON always holds both")
    book, chosen = resolve(profile), choose_metrics(metrics)
    if top is None:
        top = 20 if form == "json" else 4
    if mistakes and "facts" not in chosen and "passages" not in chosen:
        raise click.UsageError("--mistakes needs facts or passages among the --metrics")
    listed = () if terms is None else read_terms(Source.open(terms, ReadOptions(encoding=reading.encoding)))
    gated, table = gates.prepare(), None
    if metadata is not None:
        from werdict.formats.metadata import read_metadata

        table = read_metadata(metadata, reading, [*by, group] if group else by)
    with quoting_nothing() if no_text else nullcontext():
        inputs = load(reference, hypotheses, reading, lock)
    notify(map(unquoted, inputs.notices) if no_text else inputs.notices)
    passes = len(inputs.systems) * (2 if "cer" in chosen else 1)
    with progress_bar(len(inputs.references) * passes) as progress:
        evaluation = evaluate(
            inputs.references,
            inputs.compact_systems(),
            profile=book,
            lang=lang,
            metrics=chosen,
            terms=listed,
            metadata=table,
            by=by,
            group=group,
            marks=page.html is not None,
            top=max(top, 8) if page.html else top,
            spaces=spaces,
            graphemes=graphemes,
            progress=progress,
            **speakers._asdict(),
        )
    del inputs, table
    if no_text:
        evaluation = evaluation.without_text()
    notify(evaluation.notices)
    unevaluated = None
    try:
        evaluation = gated(evaluation)
    except InputError as problem:
        # The files are written all the same, or an earlier run's "all passed" would stay in them.
        unevaluated = problem
        evaluation = replace(evaluation, gates=[Gate("", "unevaluated", False, f"{problem}.")])
    lines = _render(evaluation, form, top, per_clip=per_clip, mistakes=mistakes)
    if output is not None:
        write_atomically(output, map(click.unstyle, lines))
    elif unevaluated is None:
        show(lines)
    write_page(evaluation)
    if unevaluated is not None:
        raise unevaluated
    if failed := [f"gate failed: {gate.reason}" for gate in evaluation.gates if not gate.passed]:
        notify(failed)
        sys.exit(GATE_FAILED)


def _render(evaluation: Evaluation, form: str | None, top: int, *, per_clip: bool, mistakes: bool) -> Iterator[str]:
    if mistakes:
        return data.render_mistakes(evaluation)
    if form == "csv" or per_clip:
        return data.render_csv(evaluation, per_clip=per_clip)
    if form == "kaldi":
        return kaldi.render(evaluation)
    if form == "json":
        return evaluation.json_lines()
    return (markdown.render if form == "markdown" else terminal.render)(evaluation, top)
