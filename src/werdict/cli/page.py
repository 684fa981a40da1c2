"""The options of the HTML report."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import click

from werdict.cli.options import grouped
from werdict.cli.output import notify
from werdict.evaluation.result import Evaluation
from werdict.formats.storage import check_output


class PageOptions(NamedTuple):
    html: str | None
    audio: str | None
    embed_audio: bool

    def prepare(self, inputs: Iterable[str], *, no_text: bool, note: str) -> Callable[[Evaluation], None]:
        """Check the options before any scoring, and give what writes the page afterwards."""
        if (self.audio and not self.html) or (self.embed_audio and not self.audio):
            raise click.UsageError("--embed-audio needs --audio, and --audio needs --html")
        if self.audio and no_text:
            raise click.UsageError("--audio would give away what --no-text leaves out; drop one of them")
        if (html := self.html) is None:
            return lambda _: None
        from werdict.report import page

        check_output(html, inputs)
        # Taken for a switch, the option would swallow the name of the transcript after it.
        if not html.lower().endswith((".html", ".htm")):
            raise click.UsageError(f"--html takes the name of the report, such as report.html, and not {html!r}")
        audio = page.Audio(self.audio, embed=self.embed_audio) if self.audio else None
        check_output(html, audio.paths if audio else ())
        return lambda evaluation: notify([*page.write(evaluation, html, audio, note), f"Wrote {html}"])


page_options = grouped(
    "page",
    PageOptions,
    click.option("--html", metavar="FILE", help="Also write a report that opens in a browser, offline."),
    click.option("--audio", metavar="DIR", help="Recordings named after the clips, for the report to play."),
    click.option("--embed-audio", is_flag=True, help="Put the recordings in the report, rather than link them."),
)
