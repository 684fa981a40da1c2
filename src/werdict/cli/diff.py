"""`werdict diff`."""

import json
from itertools import islice

import click

from werdict.cli.options import format_option
from werdict.cli.output import show
from werdict.evaluation import change
from werdict.evaluation.saved import load_result
from werdict.report import markdown, terminal
from werdict.report.change import sections


@click.command(short_help="Compare two saved results.")
@click.argument("old", metavar="OLD.json")
@click.argument("new", metavar="NEW.json")
@format_option("table", "json", "markdown", help="How to write the comparison.")
def diff(old: str, new: str, form: str) -> None:
    """Say what changed between two results of score --format json, and whether it is significant.

    If their rules or their references differ, it says how, and exits with status 2.

    \b
    Example:
      werdict diff last-week.json today.json
    """
    before, after = load_result(old), load_result(new)
    found = change.diff(before, after)
    if form == "json":
        show([json.dumps(found.to_dict(), indent=2)])
    else:
        renderer = markdown if form == "markdown" else terminal
        show(islice(renderer.render_sections(sections(found, after.rate_name)), 1, None))
