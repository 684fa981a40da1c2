"""Profiles: the built-in ones, the user's own, and the signature that names their rules."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from werdict.errors import InputError
from werdict.normalize.rules import Basic, Caseless, Rules
from werdict.version import VERSION

STEPS = (
    "numbers",
    "symbols",
    "abbreviations",
    "compounds",
    "contractions",
    "spelling",
    "fillers",
    "fragments",
    "tags",
)
"""What `standard` forgives, and a profile may switch off."""

EXTRA_STEPS = ("repetitions", "informal")
"""What `standard` counts, and a profile may switch on."""

DEFAULT = "standard"


@dataclass(frozen=True)
class Profile:
    """Your own rules, on top of another profile. A TOML file takes the same fields."""

    name: str
    version: int | str
    extends: ProfileLike = DEFAULT
    off: Sequence[str] = ()
    """Steps whose differences are to count as errors, such as `"fillers"`."""
    on: Sequence[str] = ()
    """Steps whose differences are to be forgiven, such as `"repetitions"`."""
    equivalents: Sequence[Sequence[str]] = ()
    """Groups of words or phrases that match one another."""
    fillers: Sequence[str] = ()
    """Words or phrases to drop from both sides."""
    rewrites: Sequence[Sequence[str]] = ()
    """Pairs of a regular expression and its replacement, applied in order to the text as written."""


ProfileLike: TypeAlias = "str | os.PathLike[str] | Profile | Rulebook | Callable[[str], str]"


@dataclass(frozen=True)
class Rulebook:
    """A profile with everything that it extends folded in."""

    name: str
    version: int | str
    base: str
    steps: frozenset[str] = frozenset()
    equivalents: tuple[tuple[str, ...], ...] = ()
    fillers: tuple[str, ...] = ()
    rewrites: tuple[tuple[str, str], ...] = ()
    function: Callable[[str], str] | None = None

    @property
    def label(self) -> str:
        return f"{self.name}-{self.version}"

    @property
    def needs_language(self) -> bool:
        return self.base in ("standard", "whisper")

    def rewriter(self, lang: str) -> Callable[[str], str] | None:
        """What must be done to a whole text before it is split, if anything."""
        if not (self.rewrites or self.function or self.base == "whisper"):
            return None
        from werdict.normalize.rewriting import rewriter

        return rewriter(self.rewrites, self.function, lang if self.base == "whisper" else None)

    def rules(self, lang: str) -> Rules:
        return _rules(self.base, self.steps, self.equivalents, self.fillers, lang)

    def signature(self, languages: Sequence[str]) -> str:
        """Names the rules that made a score. The hash covers the settings, and each language's word lists."""
        from werdict.normalize.fingerprint import fingerprint

        settings = (self.base, self.steps, self.equivalents, self.fillers, self.rewrites, self.function)
        digest = fingerprint([self.label, settings, [_data_digest(self.rules(lang)) for lang in languages]])
        return f"profile:{self.label}|lang:{'+'.join(languages)}|rules:{digest}|werdict:{VERSION}"


# A change that can move a score raises the version of each profile that it touches.
BUILT_IN = {
    book.name: book
    for book in (
        Rulebook("raw", 1, "raw"),
        Rulebook("basic", 1, "basic"),
        Rulebook("standard", 2, "standard", frozenset(STEPS)),
        Rulebook("verbatim", 2, "standard", frozenset(STEPS) - {"fillers", "fragments", "contractions"}),
        Rulebook("whisper", 1, "whisper"),
    )
}


def resolve(profile: ProfileLike) -> Rulebook:
    """The rulebook for a built-in name, a TOML file, a `Profile`, a function from text to text, or a jiwer chain."""
    if isinstance(profile, str) and profile.lower() in BUILT_IN:
        return BUILT_IN[profile.lower()]
    if isinstance(profile, Rulebook):
        return profile
    if isinstance(profile, Profile):
        return _extend(profile)
    if callable(profile):
        name = getattr(profile, "name", None) or getattr(profile, "__name__", type(profile).__name__)
        name, version = (re.sub(r"[^\w.-]", "", str(part)) for part in (name, getattr(profile, "version", 0)))
        return Rulebook(name, version, "raw", function=profile)
    if isinstance(profile, os.PathLike) or str(profile).lower().endswith(".toml"):
        from werdict.normalize.profile_file import load

        return load(profile)
    raise InputError(f"there is no profile {profile!r}; choose {', '.join(BUILT_IN)}, or give a .toml file")


def language_code(lang: str) -> str:
    """`pt` for `pt-BR`, `por` or `Portuguese`."""
    if lang == "en":
        return lang
    from werdict.normalize.languages import code_of

    return code_of(lang)


@lru_cache(maxsize=64)
def _rules(
    base: str,
    steps: frozenset[str],
    equivalents: tuple[tuple[str, ...], ...],
    fillers: tuple[str, ...],
    lang: str,
) -> Rules:
    rules: Rules
    if base == "standard":
        from werdict.normalize.languages import rules_for

        rules = rules_for(lang, steps)
    else:
        rules = {"basic": Basic, "caseless": Caseless}.get(base, Rules)()
    if equivalents or fillers or "repetitions" in steps:
        from werdict.normalize.custom import Custom

        rules = Custom(rules, equivalents, fillers, repetitions="repetitions" in steps)
    return rules


@lru_cache(maxsize=64)
def _data_digest(rules: Rules) -> str:
    from werdict.normalize.fingerprint import fingerprint

    return fingerprint(rules.data())


def _extend(profile: Profile) -> Rulebook:
    """Check a user's profile, and add it to the one that it extends."""
    if not re.fullmatch(r"[\w.-]+", str(profile.name)) or str(profile.name).lower() in BUILT_IN:
        raise InputError(f"name {profile.name!r} must be one word, and not that of a built-in profile")
    if not re.fullmatch(r"[\w.-]+", str(profile.version)):
        raise InputError(f"version {profile.version!r} must be a number, or one word")
    parent = resolve(profile.extends)
    off, on = _strings(profile.off, "off"), _strings(profile.on, "on")
    known = STEPS + EXTRA_STEPS if parent.base == "standard" else ("repetitions",)
    for step in off + on:
        if step not in known:
            raise InputError(f"{parent.name} has no step {step!r} to switch; it has {', '.join(known)}")
        if step in off and step in on:
            raise InputError(f"the step {step!r} is both on and off")
    rewrites = []
    for rewrite in _lists(profile.rewrites, "rewrites", '["pattern", "replacement"]'):
        try:
            pattern, replacement = rewrite
            re.compile(pattern).sub(replacement, "")
        except (ValueError, IndexError, re.error) as problem:
            raise InputError(f"rewrite {list(rewrite)} is not a pattern and its replacement: {problem}") from None
        rewrites.append((pattern, replacement))
    return replace(
        parent,
        name=profile.name,
        version=profile.version,
        steps=parent.steps - set(off) | set(on),
        equivalents=parent.equivalents + _lists(profile.equivalents, "equivalents", '["gonna", "going to"]'),
        fillers=parent.fillers + _strings(profile.fillers, "fillers"),
        rewrites=parent.rewrites + tuple(rewrites),
    )


def _strings(value: object, field: str) -> tuple[str, ...]:
    if not isinstance(value, list | tuple | set | frozenset) or not all(isinstance(item, str) for item in value):
        raise InputError(f"{field} must be a list of strings, not {value!r}")
    return tuple(value if isinstance(value, list | tuple) else sorted(value))


def _lists(value: object, field: str, example: str) -> tuple[tuple[str, ...], ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(row, list | tuple) and row[1:] for row in value):
        raise InputError(f"{field} must be a list of lists such as {example}, not {value!r}")
    return tuple(_strings(row, f"each of the {field}") for row in value)
