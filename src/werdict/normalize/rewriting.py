"""Rules that rewrite a whole text: the user's expressions and functions, and Whisper's normalizers."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import cast

from werdict.errors import InputError

_SEPARATORS = re.compile(r"\W*[-‐‑–—/]\W*")
_NOT_OPENAIS = ("cause", "dunno", "kinda", "sorta")


def rewriter(
    rewrites: Sequence[tuple[str, str]], function: Callable[[str], str] | None, whisper_lang: str | None
) -> Callable[[str], str]:
    stages: list[Callable[[str], str]] = [
        partial(re.compile(pattern).sub, partial(_replacement, template)) for pattern, template in rewrites
    ]
    if function is not None:
        stages.append(function)
    if whisper_lang is not None:
        stages.append(_whisper(english=whisper_lang == "en"))

    def rewrite(text: str) -> str:
        for stage in stages:
            text = stage(text)
            if not isinstance(text, str):
                raise InputError(f"a profile's function must return a string, not {type(text).__name__}")
        return text

    return rewrite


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
