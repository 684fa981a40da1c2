"""`werdict sclite`."""

import sys

import click

from werdict.cli.output import notify
from werdict.formats.storage import write_bytes
from werdict.sclite.options import parse
from werdict.sclite.reports import make_reports
from werdict.screen import printable

_PLAIN = bytes(range(32, 127)) + b"\t\n"


class _Verbatim(click.Command):
    """Takes its arguments as they are typed, since click's grammar is not sclite's."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        super().parse_args(ctx, ["--help"] if "--help" in args else [])
        ctx.params["arguments"] = args
        return []


@click.command(
    cls=_Verbatim,
    short_help="Score with sclite's flags, counts and reports.",
    options_metavar="-r REF [trn|stm] -h HYP [trn|ctm [TITLE]] [FLAGS]",
    context_settings={"help_option_names": ["--help"]},
)
def sclite(arguments: list[str]) -> None:
    """Score trn against trn, or STM against CTM, with the flags, counts and reports of NIST's sclite.

    \b
    Flags:
      -r FILE [FORMAT]          The reference.
      -h FILE [FORMAT [TITLE]]  A hypothesis. May be repeated.
      -i rm|swb|spu_id|wsj      How a trn ID names its speaker.
      -o REPORT...              sum, rsum, pra, dtl, all or none; stdout prints them.
      -O FOLDER, -n NAME        Where the reports go. By default, beside the hypothesis.
      -s                        Tell upper case from lower.
      -e utf-8|gb|euc [LOCALE]  The encoding, and an alphabet to fold, such as babel_turkish.
      -c [NOASCII] [DH]         Score characters; keep ASCII words whole; drop hyphens.
      -F                        A fragment such as tom- matches the word that it begins.
      -D                        A word in parentheses may be left out.
      -f 0|1|2                  Quiet; name the files written; also print the alignments.

    \b
    Example:
      werdict sclite -r ref.trn trn -h hyp.trn trn -i rm -o all stdout
    """
    options = parse(arguments)
    reports, notices = make_reports(options)
    notify(notices)
    for path, content in reports:
        if path is not None:
            write_bytes(path, [content])
            notify([f"Wrote {path}"] if options.feedback else [])
    for path, content in reports:
        if path is None:
            click.echo(_harmless(content), nl=False)


def _harmless(content: bytes) -> bytes:
    """Escape what a terminal would act on. A pipe gets bytes that are not UTF-8 as they came, for `-e gb`."""
    if not content.translate(None, _PLAIN):
        return content
    text = content.decode("utf-8", "backslashreplace" if sys.stdout.isatty() else "surrogateescape")
    for character in set(text) - set("\t\n"):
        if not "\udc80" <= character <= "\udcff" and printable(character) != character:
            text = text.replace(character, printable(character))
    return text.encode("utf-8", "surrogateescape")
