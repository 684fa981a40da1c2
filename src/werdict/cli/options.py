"""The options that several commands share, and a way to pass a group of options as one argument."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import click

from werdict.errors import InputError, examples
from werdict.normalize.profiles import BUILT_IN, DEFAULT

Command = Callable[..., Any]
Option = Callable[[Command], Command]

profile_option = click.option(
    "--profile",
    default=DEFAULT,
    show_default=True,
    metavar="NAME",
    help=f"The text rules: {', '.join(BUILT_IN)}, or a .toml file of your own.",
)
lang_option = click.option("--lang", metavar="CODE", help="The language. By default it is told from the references.")
clip_option = click.option("--clip", metavar="ID", help="Show this clip only.")


def format_option(*forms: str, help: str) -> Option:
    """`--format`, passed as `form`. The first is the default."""
    return click.option("--format", "form", type=click.Choice(forms, case_sensitive=False), default=forms[0], help=help)


def grouped(argument: str, kind: Any, *options: Option) -> Option:
    """Add `options`, and pass their values as `argument`, a named tuple of the given `kind`."""

    def add(command: Command) -> Command:
        @wraps(command)
        def gathered(**named: Any) -> Any:
            values = kind(**{name: named.pop(name) for name in kind._fields if name in named})
            return command(**named, **{argument: values})

        result: Command = gathered
        for option in reversed(options):
            result = option(result)
        return result

    return add


def chosen_clips(ids: Iterable[str], clip: str | None) -> list[str]:
    every = list(ids)
    if clip is not None and clip not in every:
        raise InputError(f"there is no clip {clip!r}; the IDs are {examples(every)}")
    return every if clip is None else [clip]
