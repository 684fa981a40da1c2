"""Which language's rules each reference is scored under."""

from collections.abc import Mapping, Sequence

from werdict.errors import InputError
from werdict.evaluation.sides import Clip
from werdict.normalize.languages.detection import detect
from werdict.normalize.profiles import Rulebook, language_code
from werdict.transcript import Transcript


def by_language(clips: Sequence[Clip], book: Rulebook, lang: str | None) -> dict[str, Sequence[int]]:
    """The positions of each language's clips: by `lang`, else by a language column, else by the text."""
    everything = range(len(clips))
    if lang is not None:
        return {language_code(lang): everything}
    stated: dict[str, list[int]] = {}
    for index, clip in enumerate(clips):
        if isinstance(clip, Transcript) and clip.conditions and clip.conditions.get("language"):
            stated.setdefault(clip.conditions["language"], []).append(index)
    if not stated:
        return {_detect(clips, book): everything}

    groups: dict[str, list[int]] = {}
    for name, positions in stated.items():
        try:
            groups.setdefault(language_code(name), []).extend(positions)
        except InputError as problem:
            raise InputError(f"in the references' language column, {problem}") from None
    if unstated := set(everything).difference(*stated.values()):
        groups.setdefault(_detect([clips[index] for index in sorted(unstated)], book), []).extend(unstated)
    return {code: sorted(groups[code]) for code in sorted(groups)}


def _detect(clips: Sequence[Clip], book: Rulebook) -> str:
    texts = [clip if isinstance(clip, str) else clip.text for clip in clips]
    return detect(texts, allow_mixed=not book.needs_language)


def language_of_each(clips: Mapping[str, Clip], book: Rulebook, lang: str | None) -> dict[str, str]:
    """As `by_language`, from clip ID to language."""
    ids = list(clips)
    groups = by_language(list(clips.values()), book, lang)
    return {ids[position]: code for code, positions in groups.items() for position in positions}
