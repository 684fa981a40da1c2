"""Takes both sides through their transforms, and checks that the clips still pair."""

from collections.abc import Iterator
from itertools import repeat
from typing import Any, NamedTuple, TypeAlias

from werdict.errors import InputError, examples
from werdict.jiwer.scanning import has_odd_whitespace
from werdict.jiwer.transforms import (
    Compose,
    ReduceToListOfListOfChars,
    ReduceToListOfListOfWords,
    ReduceToSingleSentence,
    Transform,
)

Sentences: TypeAlias = Any
"""A string or a list of strings, unless the transform takes something else."""

Clip: TypeAlias = str | list[str]
"""Tokens, or a text that is yet to be split: the kernels split far sooner than Python does."""


class Pairs(NamedTuple):
    references: list[Clip]
    hypotheses: list[Clip]
    characters: bool
    """Whether a text stands for its characters. If not, it stands for `text.split()`."""


def pair(
    reference: Sentences, hypothesis: Sentences, reference_transform: Transform, hypothesis_transform: Transform
) -> Pairs:
    reference, hypothesis = ([side] if isinstance(side, str) else side for side in (reference, hypothesis))
    # A transform may edit its list in place.
    given_said, given_heard = (side.copy() if isinstance(side, list) else None for side in (reference, hypothesis))
    said, characters = _apply(reference_transform, reference, "reference")
    heard, heard_characters = _apply(hypothesis_transform, hypothesis, "hypothesis")
    if len(said) != len(heard):
        raise InputError(
            "After applying the transforms on the reference and hypothesis sentences, their lengths must match. "
            f"Instead got {len(said)} reference and {len(heard)} hypothesis sentences."
        )
    _check_places(
        _places(reference_transform, given_said, len(said)), _places(hypothesis_transform, given_heard, len(heard))
    )
    if heard_characters != characters:
        heard = [tokens(clip, heard_characters) for clip in heard]
    return Pairs(said, heard, characters)


def tokens(clip: Clip, characters: bool) -> list[str]:
    if isinstance(clip, list):
        return clip
    return list(clip) if characters else clip.split()


def _steps(transform: Transform) -> Iterator[Transform]:
    # A subclass may be called in another way, so it stays whole.
    if type(transform) is Compose:
        for step in transform.transforms:
            yield from _steps(step)
    else:
        yield transform


def _apply(transform: Transform, clips: Any, role: str) -> tuple[list[Clip], bool]:
    """The clips, and whether the texts among them stand for their characters."""
    *steps, last = list(_steps(transform)) or [transform]
    for step in steps:
        clips = step(clips)
    if type(last) in (ReduceToListOfListOfChars, ReduceToListOfListOfWords) and _are_strings(clips) and clips:
        if not isinstance(last, ReduceToListOfListOfWords):
            return clips, True
        if last.word_delimiter is None:
            return clips, False
        if last.word_delimiter == " ":
            return [last(text)[0] if has_odd_whitespace(text) else text for text in clips], False
    clips = last(clips)
    if not isinstance(clips, list) or not all(map(_are_strings, clips)):
        raise InputError(
            f"After applying the transformation, each {role} should be a list of strings, one for each word or "
            "character. End the chain with ReduceToListOfListOfWords() or ReduceToListOfListOfChars()."
        )
    return clips, False


def _are_strings(items: object) -> bool:
    return isinstance(items, list) and all(map(isinstance, items, repeat(str)))


def _places(transform: Transform, clips: list[Any] | None, left: int) -> list[int] | range | None:
    """Where the `left` clips that came out of a transform stood before. `None` if it regrouped them."""
    if clips is None or left > len(clips):
        return None
    if left == len(clips):
        return range(left)
    if any(type(step) is ReduceToSingleSentence for step in _steps(transform)):
        return None
    # Any callable may drop clips, so ask it about each. Given one twice, only what keeps it returns two:
    # a single result could be a join, or the empty clip that stands for none.
    try:
        kept = [place for place, clip in enumerate(clips) if len(transform([clip, clip])) == 2]
    except Exception:  # It needs the whole list, and has already worked on that.
        return None
    return kept if len(kept) == left else None


def _check_places(said: list[int] | range | None, heard: list[int] | range | None) -> None:
    if said is None or heard is None or said == heard:
        return
    if lopsided := sorted(set(said).symmetric_difference(heard)):
        raise InputError(
            f"the transforms dropped the clips at positions {examples(list(map(str, lopsided)))} from one side only, "
            "which would shift the pairs; take RemoveEmptyStrings, or whatever drops clips, out of the chain"
        )
