"""The texts that a character error rate compares."""

from dataclasses import dataclass

import regex

_GRAPHEME = regex.compile(r"\X")


@dataclass(frozen=True)
class CharacterUnit:
    """By default, code points, with one space between words."""

    spaces: bool = True
    graphemes: bool = False

    @property
    def label(self) -> str:
        return ("graphemes" if self.graphemes else "codepoints") + ("" if self.spaces else "-nospaces")

    def spell(self, text: str) -> str:
        """`text`, ready to be split into code points or, for graphemes, on whitespace."""
        words = text.split()
        if self.graphemes:
            # Two underscores are no grapheme, so they can stand for a space.
            return (" __ " if self.spaces else " ").join(" ".join(_GRAPHEME.findall(word)) for word in words)
        return (" " if self.spaces else "").join(words)
