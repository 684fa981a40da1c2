"""From the command line's paths to references and systems that share their clip IDs."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from werdict.errors import InputError, examples, plural
from werdict.evaluation.pairing import find_pairs, match_ids, renamed
from werdict.formats.files import Clips, describe, read_clips, remarks, stem
from werdict.formats.options import ReadOptions
from werdict.formats.source import STDIN
from werdict.transcript import Transcript

__all__ = ["Inputs", "ReadOptions", "load", "load_one", "match_ids"]


class Inputs(NamedTuple):
    references: dict[str, Transcript]
    systems: dict[str, dict[str, Transcript]]
    notices: list[str]


def load(reference: str, hypotheses: Sequence[str], options: ReadOptions) -> Inputs:
    """Read the reference and each `[NAME=]PATH`. With no hypotheses, the reference holds both sides."""
    paths = _named_paths(hypotheses)
    if [reference, *paths.values()].count(STDIN) > 1:
        raise InputError("standard input can stand for only one file; give the others by path")
    references = read_clips(reference, options._replace(hyp_columns=()) if paths else options, "reference")
    notices = [f"reference: {describe(references)}", *remarks(references)]
    if not paths:
        return Inputs(references, dict(_columns_as_systems(references)), notices)
    systems: dict[str, dict[str, Transcript]] = {}
    for name, path in paths.items():
        clips = read_clips(path, options, "hypothesis")
        notices += [f"{name}: {describe(clips)}", *remarks(clips)]
        systems[name] = renamed(clips, find_pairs(references, clips))
    return Inputs(references, systems, notices)


def load_one(path: str, options: ReadOptions) -> tuple[dict[str, Transcript], list[str]]:
    """Read one side alone, and say what was understood."""
    clips = read_clips(path, options, "reference")
    return clips, [f"{clips.path}: {describe(clips)}", *remarks(clips)]


def _columns_as_systems(table: Clips) -> dict[str, Clips]:
    systems: dict[str, Clips] = {}
    for file in table.files:
        if not file.content.systems:
            columns = file.content.columns
            raise InputError(
                f"{file.path}: no hypothesis among the columns {examples(columns, 12)}; name it with "
                "--hyp-column, or give a second file"
                if columns
                else f"{file.path}: this holds one side only; give a hypothesis after it, as in: werdict score REF HYP"
            )
        for name, clips in file.content.systems.items():
            systems.setdefault(name, table.with_clips({})).update(clips)
    return systems


def _named_paths(hypotheses: Sequence[str]) -> dict[str, str]:
    """Each system's path, under the name given to it or else the shortest that tells it from the others."""
    given = [_split(hypothesis) for hypothesis in hypotheses]
    chosen = [name for name, _ in given if name]
    if repeated := [name for name, count in Counter(chosen).items() if count > 1]:
        raise InputError(
            f"{plural(chosen.count(repeated[0]), 'system')} are named {repeated[0]!r}; give each its own name"
        )
    options = [[name] if name else _names_for(path) for name, path in given]
    paths: dict[str, str] = {}
    for names, (explicit, path) in zip(options, given, strict=True):
        others = {name for other in options if other is not names for name in other}
        name = explicit or next((name for name in names if name not in others), names[0])
        copy = 1
        while not explicit and (name in paths or name in chosen):
            copy += 1
            name = f"{names[0]} ({copy})"
        paths[name] = path
    return paths


def _split(hypothesis: str) -> tuple[str, str]:
    name, equals, path = hypothesis.partition("=")
    if equals and name and path and not os.path.exists(hypothesis):
        return name, os.path.expanduser(path)
    return "", hypothesis


def _names_for(path: str) -> list[str]:
    if path == STDIN:
        return ["stdin"]
    folder, file = os.path.split(os.path.abspath(path))
    short = file if os.path.isdir(path) else stem(file)
    return [short, file, os.path.basename(folder), f"{os.path.basename(folder)}/{short}", path]
