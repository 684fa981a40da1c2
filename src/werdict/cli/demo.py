"""`werdict demo`."""

import os
import shlex
import subprocess
from pathlib import Path

import click

from werdict.cli.output import notify
from werdict.cli.score import NOTE, score
from werdict.formats.storage import refuse_other_kind

EXAMPLE = Path(__file__).parents[1] / "example"
SYSTEMS = ("whisper-small", "whisper-tiny", "wav2vec2")

_NOTE = "A synthetic example: it shows the evaluator, and ranks no product."


@click.command(short_help="Score a small bundled example, and write its report.")
@click.option("--html", default="werdict-demo.html", show_default=True, metavar="FILE", help="Where the report goes.")
@click.pass_context
def demo(context: click.Context, html: str) -> None:
    """Score three real recognizers on six made-up meetings, spoken by synthetic voices.

    \b
    Example:
      werdict demo
    """
    refuse_other_kind(html, 'content="werdict"', "a report")
    arguments = [str(EXAMPLE / name) for name in ("reference", *SYSTEMS)]
    for option, name in (("--metadata", "metadata.csv"), ("--terms", "terms.txt"), ("--audio", "audio")):
        arguments += option, str(EXAMPLE / name)
    arguments += "--by", "condition", "--top", "1", "--embed-audio", "--html", html
    context.meta[NOTE] = _NOTE
    with score.make_context("score", arguments.copy(), parent=context) as scoring:
        score.invoke(scoring)
    command = (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["werdict", "score", *arguments])
    notify(["", f"{_NOTE} This command does the same:", f"  {command}", "", f"Open {html} in a browser."])
