"""One file on its way in: its bytes and text, and what a reader makes of them."""

from __future__ import annotations

import codecs
import io
import os
import re
import sys
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import BinaryIO, NamedTuple

from werdict.errors import InputError
from werdict.formats.options import ReadOptions, Side
from werdict.transcript import Transcript

MAX_BYTES = 1 << 30
MAX_UNPACKED_BYTES = 256 << 20
MAX_DEPTH = 100

STDIN = "-"

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
)
_HEAD_CHARACTERS = 16_384
_HEAD_LINES = 40


class Aside(NamedTuple):
    """Something in a file that is not speech."""

    text: str
    reason: str
    line: int | None = None


class Content(NamedTuple):
    """What a reader found: one recording, or clips under the IDs that the file gives them."""

    format: str
    speech: Transcript | dict[str, Transcript]
    systems: Mapping[str, dict[str, Transcript]] | None = None
    """The hypotheses, by column, of a table that holds both sides."""
    columns: Sequence[str] = ()


class Source:
    """A file's content. Readers record here what they set aside and what the user should know."""

    def __init__(self, name: str, data: bytes, options: ReadOptions, side: Side = "reference") -> None:
        self.name = name
        self.data = data
        self.options = options
        self.side = side
        self.suffix = os.path.splitext(name)[1].lower()
        self.aside: list[Aside] = []
        self.notes: list[str] = []

    @classmethod
    def open(cls, path: str, options: ReadOptions, side: Side = "reference") -> Source:
        if path == STDIN:
            return cls("standard input", _bounded(sys.stdin.buffer, 0, "standard input"), options, side)
        try:
            with open(path, "rb", buffering=0) as file:
                return cls(path, _bounded(file, os.fstat(file.fileno()).st_size, path), options, side)
        except FileNotFoundError:
            raise InputError(f"{path}: no such file or folder; check the path") from None

    @cached_property
    def text(self) -> str:
        """The decoded file, with `\\n` for every line end."""
        import chardet

        encoding = (
            self.options.encoding
            or (chardet.detect(self.data, max_bytes=len(self.data) + 1, include_encodings=_ENCODINGS)["encoding"])
        )
        if encoding is None:
            raise self.error("this is not text; give a transcript, or name its encoding with --encoding")
        try:
            text = self.data.decode(encoding)
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise self.error(
                f"the text is not valid {encoding}; the file is damaged, or needs another --encoding", line
            ) from None
        except (LookupError, UnicodeError):
            raise self.error(f"unknown text encoding {encoding!r}; try utf-8, utf-16 or cp1252") from None
        if "\0" in text:
            raise self.error("this is not text; give a transcript, or name its encoding with --encoding")
        if not codecs.lookup(encoding).name.startswith(("utf", "ascii")):
            self.notes.append(f"decoded as {encoding}; --encoding overrides")
        return _unwrapped(text)

    @cached_property
    def head(self) -> list[str]:
        """The first lines that are not blank, trimmed: enough to tell the format by."""
        lines = self.text[: 2 * _HEAD_CHARACTERS].lstrip()[:_HEAD_CHARACTERS].split("\n")
        if len(self.text) > _HEAD_CHARACTERS and len(lines) > 2:
            lines.pop()
        return list(islice(filter(None, map(str.strip, lines)), _HEAD_LINES))

    @property
    def format_option(self) -> str:
        return "--ref-format" if self.side == "reference" else "--hyp-format"

    def release(self) -> None:
        """Let go of the file once it is parsed."""
        self.data, self.text = b"", ""

    def set_aside(self, text: str, reason: str, line: int | None = None) -> None:
        if text := text.strip():
            self.aside.append(Aside(text, reason, line))

    def error(self, message: str, line: int | None = None) -> InputError:
        return InputError(f"{self.name}: {message}" if line is None else f"{self.name}:{line}: {message}")

    def too_deep(self) -> InputError:
        return self.error(f"nested more than {MAX_DEPTH} levels deep; check that it is the right file")

    def repeated_id(self, ids: Sequence[str], lines: Sequence[int] | None = None) -> InputError:
        """The error for `ids`, which hold a repeat. `lines` says where each one stands."""
        first: dict[str, int] = {}
        index = next(index for index, clip in enumerate(ids) if first.setdefault(clip, index) != index)
        also = f" (first on line {lines[first[ids[index]]]})" if lines else ""
        message = f"the ID {quote(ids[index])} is repeated{also}; give each clip an ID of its own"
        return self.error(message, lines[index] if lines else None)


def quote(text: str, most: int = 60) -> str:
    """A piece of a file, for a message."""
    return repr(text if len(text) <= most else text[:most] + "…")


def _unwrapped(text: str) -> str:
    """Text without what it picks up from a system, a terminal or a chat window. Lines keep their numbers."""
    if "\r" in text:
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
    if text.startswith("```") and text.count("```") == 2 and text.rstrip().endswith("\n```"):
        text = text[text.index("\n") : text.rindex("```")]
    if text.startswith("//") and (comments := re.match(r"(?://.*\n)+(?=\s*[{[])", text)):
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    # Files joined end to end keep a byte order mark at each join.
    return text.replace("\ufeff", "")


def _bounded(file: BinaryIO, size: int, name: str) -> bytes:
    if 0 < size <= MAX_BYTES:
        return file.read()
    # A pipe reports no size, so it is read a piece at a time.
    pieces: list[bytes] = []
    total = 0
    while max(size, total) <= MAX_BYTES:
        if not (piece := file.read(1 << 20)):
            return b"".join(pieces)
        pieces.append(piece)
        total += len(piece)
    raise InputError(
        f"{name}: larger than the limit of {MAX_BYTES >> 20:,} MB a file; "
        "check that it is a transcript, and split it if so"
    )
