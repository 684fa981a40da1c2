"""`werdict freeze`."""

import os
from contextlib import suppress

import click

from werdict.cli.output import notify, show
from werdict.cli.reading import input_options
from werdict.errors import InputError, plural
from werdict.evaluation.inputs import lock
from werdict.evaluation.inputs.loading import load_one
from werdict.evaluation.references import changes
from werdict.formats.options import ReadOptions
from werdict.formats.storage import check_output
from werdict.screen import printable


@click.command(short_help="Lock the references, so that no change goes unseen.")
@click.argument("reference", metavar="REF")
@click.option("--lock", "path", metavar="FILE", help="Where to write it. By default, where score looks for it.")
@input_options
def freeze(reference: str, path: str | None, reading: ReadOptions) -> None:
    """Write each reference's ID and hash, and no transcript text, to a lock file.

    From then on, score stops if a reference was changed, added or removed.

    \b
    Example:
      werdict freeze references/
    """
    path = lock.place(reference) if path is None else path
    check_output(path, [reference] if os.path.isdir(reference) and not path.endswith(".lock") else [])
    clips, notices = load_one(reference, reading._replace(hyp_columns=()))
    notify(notices)
    new, changed = lock.Lock.of(clips, reading), ""
    # Freezing is also the way to replace a lock that is damaged.
    with suppress(InputError):
        changed = changes(lock.Lock.read(path).clips, new.clips)
    new.write(path)
    lines = [f"Froze {plural(len(clips), 'clip')} in {path}, references:{new.fingerprint}"]
    if changed:
        lines.append(f"Since the last freeze: {changed}. Earlier results no longer compare, so rescore every system.")
    show(map(printable, lines))
