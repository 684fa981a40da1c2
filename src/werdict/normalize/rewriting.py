"""Rules that rewrite a whole text: the user's expressions and functions, and Whisper's normalizers."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, cast

from werdict.errors import InputError

_SEPARATORS = re.compile(r"\W*[-‐‑–—/]\W*")
_NOT_OPENAIS = ("cause", "dunno", "kinda", "sorta")
_JIWER = ("jiwer.transforms", "werdict.jiwer.transforms")


def rewriter(
    rewrites: Sequence[tuple[str, str]], function: Callable[[str], str] | None, whisper_lang: str | None
) -> Callable[[str], str]:
    stages: list[Callable[[str], str]] = [
        partial(re.compile(pattern).sub, partial(_replacement, template)) for pattern, template in rewrites
    ]
    if function is not None:
        stages.append(_on_text(function) if is_chain(function) else function)
    if whisper_lang is not None:
        stages.append(_whisper(english=whisper_lang == "en"))

    def rewrite(text: str) -> str:
        for stage in stages:
            text = stage(text)
            if not isinstance(text, str):
                raise InputError(f"a profile's function must return a string, not {type(text).__name__}")
        return text

    return rewrite


def is_jiwer_class(kind: type) -> bool:
    """By module, so that neither the real library nor werdict's version of it need be imported."""
    return kind.__module__ in _JIWER


def is_chain(function: object) -> bool:
    """Whether this is a jiwer transform, a `Compose` of them, or a user's subclass of either."""
    return any(map(is_jiwer_class, type(function).__mro__))


def _on_text(chain: Callable[[Any], Any]) -> Callable[[str], str]:
    """A chain takes a list of clips, and gives back clips or their tokens."""
    separator = "" if _ends_in_characters(chain) else " "

    def rewrite(text: str) -> str:
        clips = chain([text])
        if isinstance(clips, str):
            return clips
        try:
            return " ".join([clip if isinstance(clip, str) else separator.join(clip) for clip in clips])
        except TypeError:
            raise InputError(f"a profile's chain must return strings or lists of them, not {clips!r:.40}") from None

    return rewrite


def _ends_in_characters(chain: object) -> bool:
    if steps := list(getattr(chain, "transforms", ())):
        return _ends_in_characters(steps[-1])
    return any(kind.__name__ == "ReduceToListOfListOfChars" for kind in type(chain).__mro__)


def _replacement(template: str, found: re.Match[str]) -> str:
    """Deleting a hyphen, dash or slash leaves a space, so that "twenty-six" stays two words."""
    return found.expand(template) or (" " if _SEPARATORS.fullmatch(found[0]) else "")


@cache
def _whisper(*, english: bool) -> Callable[[str], str]:
    """OpenAI's normalizers, without what the package that carries them has added."""
    try:
        from whisper_normalizer.basic import BasicTextNormalizer
        from whisper_normalizer.english import EnglishTextNormalizer
    except ImportError:
        raise InputError(
            "the whisper profile needs the whisper-normalizer package: install werdict with its [whisper] extra"
        ) from None
    if not english:
        return cast(Callable[[str], str], BasicTextNormalizer())
    normalizer = EnglishTextNormalizer()
    for word in _NOT_OPENAIS:
        normalizer.replacers.pop(rf"\b{word}\b", None)
    return cast(Callable[[str], str], normalizer)
