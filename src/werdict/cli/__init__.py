"""The `werdict` command: parses options, calls the library, prints, and exits."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module

import click

from werdict.errors import InputError
from werdict.screen import printable
from werdict.version import VERSION

BAD_INPUT = 2
INTERRUPTED = 130

_COMMANDS = ("demo", "score", "align", "tokens", "explain", "read", "freeze", "diff", "sclite")


class _Commands(click.Group):
    """Loads only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name) if cmd_name in _COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION, message="werdict %(version)s")
def werdict() -> None:
    """Score speech-to-text transcripts against checked references, offline.

    \b
    Example:
      werdict score references/ zoom=zoom-exports/ whisper=whisper-output/
    """


def main() -> None:
    # Scoring makes millions of objects and hardly a cycle, so looking for cycles often only takes time.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)
    # NumPy and SciPy would each start a thread for every core, and nothing here multiplies matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        werdict.main(prog_name="werdict", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as problem:
        problem.show()
        sys.exit(BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    except InputError as problem:
        _fail(str(problem))
    except MemoryError:
        _fail("there is not enough memory for this input")
    except OSError as problem:
        _discard(sys.stdout.fileno())
        if not isinstance(problem, BrokenPipeError):
            _fail(f"{problem.filename}: {problem.strerror}" if problem.filename else str(problem.strerror or problem))


def _discard(stream: int) -> None:
    """Whatever could not be written would fail again at exit, and change the status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def _fail(message: str) -> None:
    lines = ("\t".join(map(printable, line.split("\t"))) for line in message.split("\n"))
    try:
        click.echo("error: " + "\n".join(lines), err=True)
    except OSError:
        _discard(sys.stderr.fileno())
    sys.exit(BAD_INPUT)
