"""`werdict demo`."""

import shlex
from pathlib import Path

import click

from werdict.cli.output import notify
from werdict.cli.score import score

EXAMPLE = Path(__file__).parents[1] / "demo"


@click.command(short_help="Score a small bundled example.")
@click.pass_context
def demo(context: click.Context) -> None:
    """Score two made-up systems on three short meetings.

    \b
    Example:
      werdict demo
    """
    arguments = [str(EXAMPLE / folder) for folder in ("reference", "tidy", "literal")]
    notify(
        [
            "Two made-up systems on three made-up meetings. One writes digits and punctuation, the other spells",
            "everything out, and only the words that differ count. The same as:",
            f"  werdict score {shlex.join(arguments)}",
            "",
        ]
    )
    with score.make_context("score", arguments, parent=context) as scoring:
        score.invoke(scoring)
