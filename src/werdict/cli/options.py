"""The options that choose the rules, and one clip among many."""

from collections.abc import Iterable

import click

from werdict.errors import InputError, examples
from werdict.normalize.profiles import BUILT_IN, DEFAULT

profile_option = click.option(
    "--profile",
    default=DEFAULT,
    show_default=True,
    metavar="NAME",
    help=f"The text rules: {', '.join(BUILT_IN)}, or a .toml file of your own.",
)
lang_option = click.option("--lang", metavar="CODE", help="The language. By default it is told from the references.")
clip_option = click.option("--clip", metavar="ID", help="Show this clip only.")


def chosen_clips(ids: Iterable[str], clip: str | None) -> list[str]:
    every = list(ids)
    if clip is not None and clip not in every:
        raise InputError(f"there is no clip {clip!r}; the IDs are {examples(every)}")
    return every if clip is None else [clip]
