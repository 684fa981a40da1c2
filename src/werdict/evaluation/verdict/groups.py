"""Sorts the clips into groups: the conditions that are reported, and the blocks that are independent."""

import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import repeat
from operator import attrgetter

from werdict.errors import examples, plural
from werdict.evaluation.sides import Clip
from werdict.evaluation.verdict.findings import Blocks, Condition, Unit
from werdict.formats import clock
from werdict.formats.columns import names_recording, recognize
from werdict.formats.options import ReadOptions
from werdict.normalize.profiles import Rulebook

Units = Mapping[Unit, list[Sequence[int]]]
"""The positions of the clips that are scored in each unit, language by language."""

NO_VALUE = "(no value)"

_MOST_NUMBERS = 8
"""A column with no more numbers than this, such as sample rates, keeps a group for each."""
_RANGES = 4
_NO_NUMBER = re.compile(r"(?i)|n/?a|nan|null|none|unknown|[-?]|#[a-z/0]+[!?]?")
_THOUSANDS = r"[-+]?[1-9]\d{{0,2}}(?:[{0}]\d{{3}})+(?:[{1}]\d+)?"
_UNSPACED = frozenset(["zh", "yue", "ja", "th", "lo", "km", "my", "bo"])


def units(languages: Mapping[str, Sequence[int]], base: str) -> Units:
    found: dict[Unit, list[Sequence[int]]] = {}
    for code, positions in languages.items():
        unspaced = base == "standard" and code.partition("-")[0] in _UNSPACED
        found.setdefault("characters" if unspaced else "words", []).append(positions)
    return found


def unsplit(languages: Collection[str], book: Rulebook) -> list[str]:
    """A notice where the profile takes whole phrases for words."""
    codes = [code for code in languages if code in _UNSPACED and book.base != "standard"]
    advice = "unless the texts are already split into words, go by --metrics cer, or use the standard profile"
    return [f"{book.name} splits {examples(codes)} text only at spaces or marks; {advice}."] * bool(codes)


def pooled_unit(found: Collection[Unit]) -> Unit:
    return "mixed" if len(found) > 1 else next(iter(found), "words")


def condition(column: str, values: Sequence[str], scored_in: Units, notices: list[str]) -> Condition:
    """Numbers in order of size, words in the alphabet's, and the clips with no value last."""
    counted = Counter(values)
    labels = _by_number(column, counted, notices) or _by_spelling(column, counted, notices)
    names = list(dict.fromkeys([*labels.values(), *[NO_VALUE] * (len(labels) < len(counted))]))
    numbers = {name: at for at, name in enumerate(names)}
    of_clips = array("i", map({value: numbers[labels.get(value, NO_VALUE)] for value in counted}.__getitem__, values))
    present = {unit: {of_clips[at] for part in parts for at in part} for unit, parts in scored_in.items()}
    sizes, groups = Counter(of_clips), range(len(names))
    group_units = [pooled_unit([unit for unit in present if group in present[unit]]) for group in groups]
    return Condition(names, of_clips, [sizes[group] for group in groups], group_units)


def by_column(column: str, values: Sequence[str], notices: list[str]) -> Blocks:
    labels = _by_spelling(column, Counter(values), notices)
    keys = list(map(labels.get, values, repeat("")))
    if unknown := keys.count(""):
        notices.append(f"{column}: no value for {plural(unknown, 'clip')}, which count as one group.")
    return Blocks("group", column, *_numbered(keys))


def by_recording(ids: Sequence[str], clips: Sequence[Clip]) -> Blocks | None:
    """The recordings, if the references' format or their table names them."""
    transcripts = [clip for clip in clips if not isinstance(clip, str)]
    tables = filter(None, map(attrgetter("conditions"), transcripts))
    column = min(filter(names_recording, set().union(*tables)), default="")
    if not column and not any(map(attrgetter("recording"), transcripts)):
        return None
    keys = [
        name if isinstance(clip, str) else clip.recording or (clip.conditions or {}).get(column) or name
        for name, clip in zip(ids, clips, strict=True)
    ]
    return Blocks("recording", None, *_numbered(keys))


def _numbered(keys: Sequence[str]) -> tuple[int, Sequence[int]]:
    numbers = {name: at for at, name in enumerate(sorted(set(keys)))}
    return len(numbers), array("i", map(numbers.__getitem__, keys))


def _by_spelling(column: str, counted: Counter[str], notices: list[str]) -> dict[str, str]:
    """Values that differ only in case or spacing are one, under the commonest spelling."""
    alike: dict[str, list[str]] = {}
    for value in sorted(counted, key=lambda value: (-counted[value], value)):
        if folded := unicodedata.normalize("NFC", " ".join(value.split())).casefold():
            alike.setdefault(folded, []).append(value)
    spellings = (sorted(set(map(str.strip, values))) for values in alike.values())
    if merged := [" = ".join(values) for values in spellings if len(values) > 1]:
        notices.append(f"{column}: values that differ only in case or spacing count as one: {examples(merged, 3)}.")
    return {value: " ".join(alike[folded][0].split()) for folded in sorted(alike) for value in alike[folded]}


def _by_number(column: str, counted: Counter[str], notices: list[str]) -> dict[str, str]:
    """Each number's group, or nothing if the column holds anything else."""
    written = sorted(value for value in counted if not _NO_NUMBER.fullmatch(value.strip()))
    sizes: dict[float, list[str]] = {}
    others: list[str] = []
    for value, found in zip(written, _numbers(written), strict=True):
        (others if found is None else sizes.setdefault(found, [])).append(value)
    if others:
        if len(sizes) > max(_MOST_NUMBERS, len(others)) and not _numbers_name(column):
            notices.append(f"{column}: no ranges, since not every value is a number: {examples(others, 3)}.")
        return {}
    ranged = len(sizes) > _MOST_NUMBERS and not _numbers_name(column)
    parts: dict[int, list[float]] = {}
    passed, total = 0, sum(map(counted.__getitem__, written))
    for rank, size in enumerate(sorted(sizes)):
        clips = sum(map(counted.__getitem__, sizes[size]))
        parts.setdefault(_RANGES * (2 * passed + clips) // (2 * total) if ranged else rank, []).append(size)
        passed += clips
    labels = {}
    for part in parts.values():
        label = " to ".join(dict.fromkeys(sizes[size][0].strip() for size in (part[0], part[-1])))
        labels.update({value: label for size in part for value in sizes[size]})
    return labels


def _numbers(values: Sequence[str]) -> list[float | None]:
    """A comma or a point parts thousands only if it can do so in every value that has one."""
    texts = [unicodedata.normalize("NFKC", value).strip().replace("−", "-").removesuffix("%") for value in values]
    for mark, decimal in (",.", ".,"):
        marked = [text for text in texts if mark in text]
        # By itself, 1.250 is a decimal.
        possible = mark == "," or any(decimal in text or text.count(mark) > 1 for text in texts)
        if marked and possible and all(re.fullmatch(_THOUSANDS.format(mark, decimal), text) for text in marked):
            texts = [text.replace(mark, "") for text in texts]
            break
    return [None if "_" in text else clock.number(text) for text in texts]


def _numbers_name(column: str) -> bool:
    """Whether the numbers stand for people or things, so that a range of them would mean nothing."""
    named = recognize([column], ReadOptions())
    return named.id is not None or named.speaker is not None or bool(re.search(r"(?i:[\W_]id)$|[a-z]I[dD]$", column))
