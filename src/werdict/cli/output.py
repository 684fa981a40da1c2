"""Results go to standard output; notices and progress go to standard error."""

import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice

import click

from werdict.errors import InputError
from werdict.screen import printable

PATIENCE = 0.5
"""Seconds of work before a progress bar appears."""


def show(lines: Iterable[str]) -> None:
    colour = False if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" else None
    rest = iter(lines)
    # A reader that has had enough, such as `head`, is no failure.
    with suppress(BrokenPipeError):
        while some := list(islice(rest, 1000)):
            click.echo("\n".join(some), color=colour)


def notify(notices: Iterable[str]) -> None:
    for notice in notices:
        click.echo(printable(notice), err=True)


@contextmanager
def quoting_nothing() -> Iterator[None]:
    """Under `--no-text`, an error must not put speech in a log either."""
    try:
        yield
    except InputError as problem:
        raise InputError(unquoted(str(problem))) from None


def unquoted(message: str) -> str:
    """Messages put whatever they take from a transcript in quotes."""
    return re.sub(r"""(?<![\w])(?:'(?:[^'\\]|\\.)*'|".*")(?!\w)""", "'…'", message)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None] | None]:
    """Gives a function that counts work done, or `None` where nobody is watching."""
    if not sys.stderr.isatty():
        yield None
        return
    started, done, lock = time.monotonic(), 0, threading.Lock()
    update: Callable[[int], None] | None = None

    def advance(amount: int) -> None:
        nonlocal done, update
        with lock:
            done += amount
            if update is None and time.monotonic() - started > PATIENCE and done < total:
                update = _start_bar(stack, total)
            if update is not None:
                update(done)

    with ExitStack() as stack:
        yield advance


def _start_bar(stack: ExitStack, total: int) -> Callable[[int], None]:
    from rich.console import Console
    from rich.progress import Progress

    bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
    task = bar.add_task("Scoring", total=total)
    return lambda done: bar.update(task, completed=done)
