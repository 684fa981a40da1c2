"""From the command line's paths to references and systems that share their clip IDs."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from werdict.errors import InputError, examples, plural
from werdict.evaluation.inputs import excerpt
from werdict.evaluation.inputs.lock import NAME as LOCK_NAME
from werdict.evaluation.inputs.lock import check, find
from werdict.evaluation.inputs.pairing import find_pairs, renamed
from werdict.evaluation.inputs.reconcile import reconciled
from werdict.formats.files import Clips, describe, read_clips, remarks, stem
from werdict.formats.options import ReadOptions, Side
from werdict.formats.source import STDIN
from werdict.transcript import Transcript


class Inputs(NamedTuple):
    references: dict[str, Transcript]
    systems: dict[str, dict[str, Transcript]]
    notices: list[str]

    def compact_systems(self) -> dict[str, dict[str, str | Transcript]]:
        """Hands the systems over, as bare text where that is all they have, to save memory."""
        systems: dict[str, dict[str, Any]] = dict(self.systems)
        self.systems.clear()
        for clips in systems.values():
            for clip, transcript in clips.items():
                if transcript.segment_columns is None and transcript.word_columns is None:
                    clips[clip] = transcript.text
        return systems


def load(reference: str, hypotheses: Sequence[str], options: ReadOptions, lock: str | None = None) -> Inputs:
    """Read the reference and each `[NAME=]PATH`. With no hypotheses, the reference holds both sides.

    With `lock`, stop unless the references are as that file froze them.
    """
    paths = _named_paths(hypotheses)
    if [reference, *paths.values()].count(STDIN) > 1:
        raise InputError("standard input can stand for only one file; give the others by path")
    if options.excerpt and options.whole:
        raise InputError("--excerpt and --whole say opposite things about the references; give one of them")
    references = _read(reference, options._replace(hyp_columns=()) if paths else options, "reference")
    frozen = [] if lock is None else [check(lock, references, options)]
    if paths:
        systems = {name: _read(path, options, "hypothesis") for name, path in paths.items()}
        swapped = [] if lock or find(reference) else _frozen_hypotheses(reference, paths)
        references, systems = reconciled(references, systems)
        notices = _understood({"reference": references}) + _understood(systems) + swapped
        systems = _with_all_columns(systems)
        systems = _paired(references, systems, options, notices)
        _refuse_scattered(references, systems)
    else:
        notices = _understood({references.path: references})
        systems = _columns_as_systems(references)
    # Plain mappings, so that nothing pairs them again.
    scored = {name: dict(clips) for name, clips in systems.items()}
    _fit_to_references(references, scored, options, notices)
    return Inputs(references, scored, notices + frozen)


def paths_of(hypotheses: Sequence[str]) -> list[str]:
    return list(_named_paths(hypotheses).values())


def _frozen_hypotheses(reference: str, paths: Mapping[str, str]) -> list[str]:
    return [
        f"The arguments may be swapped: {lock} marks {path} as frozen references, but it is scored as a "
        f"hypothesis against {reference}. The references come first: werdict score REF HYP"
        for path in paths.values()
        if (lock := find(path))
    ]


def _read(path: str, options: ReadOptions, side: Side) -> Clips:
    clips = read_clips(path, options, side)
    clips.skipped = [name for name in clips.skipped if name != LOCK_NAME]
    return clips


def _understood(sides: Mapping[str, Clips]) -> list[str]:
    return [line for name, clips in sides.items() for line in (f"{name}: {describe(clips)}", *remarks(clips))]


def _with_all_columns(systems: Mapping[str, Clips]) -> dict[str, Clips]:
    """A table of hypotheses with a column for each of several systems stands for them all."""
    result: dict[str, Clips] = {}
    for name, clips in systems.items():
        if not all(file.content.systems for file in clips.files):
            result[name] = clips
            continue
        for column, system in _columns_as_systems(clips).items():
            result[column if len(systems) == 1 else f"{name}/{column}"] = system
    return result


def _paired(references: Clips, systems: dict[str, Clips], options: ReadOptions, notices: list[str]) -> dict[str, Clips]:
    """The systems under the references' IDs: by the user's table first, and then by name."""
    listed: Mapping[str, Mapping[str, str]] = {}
    if options.pairs:
        from werdict.evaluation.inputs.pair_table import read_pairs

        listed = read_pairs(options.pairs, options, references, systems)
    paired, renames = {}, {}
    for name, clips in systems.items():
        given = listed.get(name, {})
        taken = set(given.values())
        guessed = {
            clip: other
            for clip, other in find_pairs(references, clips).items()
            if clip not in given and other not in taken
        }
        displaced = {clip: f"{clip} (unpaired)" for clip in taken if clip in clips and clip not in given}
        renames[name] = {**displaced, **guessed, **given}
        paired[name] = renamed(clips, renames[name])
        if guessed and (clips.folder or len(clips) > 1):
            clip, other = next(iter(guessed.items()))
            notices.append(
                f"{name}: paired {plural(len(guessed), 'clip')} by likeness of name, such as {clip} with {other}"
            )

    def table(proposals: Mapping[str, Mapping[str, str]]) -> str:
        """It is to replace the user's own, so it keeps those rows, and a blank must mean that there is no file."""
        from werdict.evaluation.inputs.pair_table import write_pairs

        rows = {clip for pairs in (*proposals.values(), *listed.values()) for clip in pairs.values()}
        whole = {}
        for name, clips in systems.items():
            now = {clip: renames[name].get(clip, clip) for clip in clips}
            whole[name] = {clip: proposals.get(name, {}).get(other, other) for clip, other in now.items()}
        return write_pairs(references, systems, whole, rows)

    _check_unpaired(references, paired, table, notices)
    return paired


def _check_unpaired(
    references: Clips,
    systems: Mapping[str, Clips],
    table: Callable[[Mapping[str, Mapping[str, str]]], str],
    notices: list[str],
) -> None:
    """Where files are left over on both sides, see whether their content pairs them."""
    apart = [name for name, clips in systems.items() if clips and references.keys().isdisjoint(clips)]
    proposals = {}
    for name, clips in systems.items():
        if not (references.named or clips.named):
            continue
        for one, other in ((references, clips), (clips, references)):
            if name in apart and one.named and not one.folder and not other.named:
                raise InputError(
                    f"{one.path} is one recording with no IDs, "
                    f"but {other.path} has {plural(len(other), 'clip')}, "
                    f"such as {examples(list(other)[:1])}; give both sides the same IDs"
                )
        unheard = {clip: said for clip, said in references.items() if clip not in clips}
        if unheard and (extra := {clip: heard for clip, heard in clips.items() if clip not in references}):
            from werdict.evaluation.inputs.pair_table import propose

            proposals[name] = propose(unheard, extra)
    advice = "Rename the files, or list the pairs in a table and pass it with --pairs"
    if proposals := {name: pairs for name, pairs in proposals.items() if pairs}:
        advice = (
            "By their content they pair as below; check this, save it as pairs.csv, "
            f"and pass --pairs pairs.csv\n\n{table(proposals)}"
        )
    if apart and (references.named or systems[apart[0]].named):
        clips = systems[apart[0]]
        raise InputError(
            f"{references.path} ({examples(list(references), 3)}) and {clips.path} "
            f"({examples(list(clips), 3)}) "
            f"have no ID in common. {advice}"
        )
    if proposals:
        notices.extend(f"Some files did not pair by name. {advice}".split("\n"))


def _refuse_scattered(references: Clips, systems: Mapping[str, Clips]) -> None:
    """A shell turns `zoom/*` into many arguments, and each would be a system that lacks all the other clips."""
    singles = [clips for clips in systems.values() if len(clips) == 1 and clips.named and not clips.folder]
    if len(references) > 1 and len({clip for clips in singles for clip in clips}) > 1:
        raise InputError(
            f"{examples([clips.path for clips in singles], 3)}: each HYP is a system of its own, and each of these "
            f"has only one of the {len(references):,} clips; put a system's files in one folder, and give the folder"
        )


def _fit_to_references(
    references: Clips, systems: dict[str, dict[str, Transcript]], options: ReadOptions, notices: list[str]
) -> None:
    """Take out of each hypothesis what its reference does not set out to cover."""
    for clip in [clip for clip, reference in references.items() if reference.ignored]:
        for name, clips in systems.items():
            if (heard := clips.get(clip)) is not None:
                clips[clip] = excerpt.without_ignored(references[clip], heard)
                if dropped := len(heard.text.split()) - len(clips[clip].text.split()):
                    notices.append(
                        f"{name}: {clip}: {plural(dropped, 'word')} in stretches that the reference "
                        "leaves out of scoring"
                    )
    if not options.whole:
        excerpt.refuse_empty(references, systems, references.named)
    if options.excerpt:
        for name, clips in systems.items():
            for clip in [clip for clip in references if clip in clips]:
                clips[clip], stretch = excerpt.cut(references[clip], clips[clip])
                notices.append(f"{name}: {clip}: scored {stretch}")
    elif not options.whole:
        notices += excerpt.check_unfinished(references, systems)


def load_one(path: str, options: ReadOptions) -> tuple[dict[str, Transcript], list[str]]:
    """Read one side alone, and say what was understood."""
    clips = _read(path, options, "reference")
    return clips, _understood({clips.path: clips})


def _columns_as_systems(table: Clips) -> dict[str, Clips]:
    systems: dict[str, Clips] = {}
    for file in table.files:
        if not file.content.systems:
            columns = file.content.columns
            raise InputError(
                f"{file.path}: no hypothesis among the columns {examples(columns, 12)}; name it with "
                "--hyp-column, or give a second file"
                if columns
                else (
                    f"{file.path}: this holds one side only; give a hypothesis after it, as in: werdict score REF HYP"
                )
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
