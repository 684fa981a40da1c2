"""Reads a user's profile from TOML."""

import os
import sys
from dataclasses import fields
from pathlib import Path

from werdict.errors import InputError
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source
from werdict.normalize.profiles import Profile, Rulebook, resolve

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


def load(path: str | os.PathLike[str], seen: frozenset[Path] = frozenset()) -> Rulebook:
    """The file's rulebook. A file that it extends is looked for beside it."""
    path = Path(path)
    source = Source.open(str(path), ReadOptions())
    if path.resolve() in seen:
        raise source.error("this profile extends itself, through the files that it names")
    try:
        settings = tomllib.loads(source.text)
    except tomllib.TOMLDecodeError as problem:
        raise source.error(f"this is not valid TOML: {problem}") from None
    except RecursionError:
        raise source.too_deep() from None
    known = [field.name for field in fields(Profile)]
    if unknown := [key for key in settings if key not in known]:
        raise source.error(f"there is no setting {unknown[0]!r}; a profile has {', '.join(known)}")
    if "name" not in settings or "version" not in settings:
        raise source.error('a profile needs a name and a version, such as name = "team" and version = 1')
    if str(settings.get("extends")).lower().endswith(".toml"):
        settings["extends"] = load(path.parent / settings["extends"], seen | {path.resolve()})
    try:
        return resolve(Profile(**settings))
    except InputError as problem:
        raise source.error(str(problem)) from None
