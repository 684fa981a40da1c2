"""`werdict score`."""

import click

from werdict.cli.inputs import input_options
from werdict.cli.options import lang_option, profile_option
from werdict.cli.output import notify, progress_bar, show
from werdict.cli.speakers import speaker_options
from werdict.evaluation.inputs import ReadOptions, load
from werdict.evaluation.pipeline import METRICS, choose_metrics, evaluate
from werdict.evaluation.speaker_options import SpeakerOptions
from werdict.formats.source import Source
from werdict.formats.terms import read_terms
from werdict.normalize.profiles import resolve
from werdict.report import data, markdown, terminal


@click.command(short_help="Score transcripts against their references.")
@click.argument("reference", metavar="REF")
@click.argument("hypotheses", metavar="[NAME=]HYP...", nargs=-1)
@profile_option
@lang_option
@click.option("--metrics", metavar="LIST", help=f"Some of {', '.join(METRICS)}. By default, all but cer.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "json", "csv", "markdown"], case_sensitive=False),
    default="table",
    help="How to write the result.",
)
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
    form: str,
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
    """
    if per_clip + mistakes + (form in ("json", "markdown")) > 1:
        raise click.UsageError("--per-clip and --mistakes each write their own CSV; JSON always holds both")
    book, chosen = resolve(profile), choose_metrics(metrics)
    if top is None:
        top = 20 if form == "json" else 4
    if mistakes and "facts" not in chosen and "passages" not in chosen:
        raise click.UsageError("--mistakes needs facts or passages among the --metrics")
    listed = () if terms is None else read_terms(Source.open(terms, ReadOptions(encoding=reading.encoding)))
    inputs = load(reference, hypotheses, reading)
    notify(inputs.notices)
    passes = len(inputs.systems) * (2 if "cer" in chosen else 1)
    with progress_bar(len(inputs.references) * passes) as progress:
        evaluation = evaluate(
            inputs.references,
            inputs.systems,
            profile=book,
            lang=lang,
            metrics=chosen,
            terms=listed,
            top=top,
            spaces=spaces,
            graphemes=graphemes,
            progress=progress,
            **speakers._asdict(),
        )
    notify(evaluation.notices)
    if mistakes:
        show(data.render_mistakes(evaluation))
    elif form == "csv" or per_clip:
        show(data.render_csv(evaluation, per_clip=per_clip))
    elif form == "json":
        show(data.render_json(evaluation))
    else:
        show((markdown if form == "markdown" else terminal).render(evaluation, top))
