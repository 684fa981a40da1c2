"""Reading and writing the files that werdict itself keeps: results and locks."""

from __future__ import annotations

import json
import os
import stat
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from werdict.errors import InputError
from werdict.formats.source import Source


def parse_json(
    source: Source, what: str, text: str, *, first_line: int = 1, hook: Callable[[dict[str, Any]], Any] | None = None
) -> Any:
    try:
        return json.loads(text, object_hook=hook)
    except json.JSONDecodeError as problem:
        message = f"this is not {what}, or it is damaged or cut off ({problem.msg.lower().removesuffix(' at')})"
        raise source.error(message, first_line + problem.lineno - 1) from None
    except RecursionError:
        raise source.too_deep() from None
    except ValueError:
        raise source.error(f"this is not {what}: it holds a number too long to read") from None


def check_output(path: str, inputs: Iterable[str] = ()) -> None:
    """Stop if `path` cannot be written, would replace an input, or would add a file to a folder that is read as one."""
    for given in filter(os.path.exists, inputs):
        if os.path.isdir(given):
            folder = os.path.join(os.path.realpath(given), "")
            if any(place.startswith(folder) for place in (os.path.realpath(path), _located(path))):
                raise InputError(f"{path}: this is inside {given}, which is an input; write it somewhere else")
        elif os.path.exists(path) and os.path.samefile(path, given):
            raise InputError(f"{path}: this is an input, and would be lost; write to another file")
    target = os.path.realpath(path)
    if not os.path.basename(path) or (os.path.lexists(target) and not os.path.isfile(target)):
        raise InputError(f"{path}: this is not a file; give a file's name")
    if os.path.exists(target) and not os.stat(target).st_mode & 0o222:
        raise InputError(f"{path}: this file is read-only; write to another")
    if not os.path.isdir(folder := os.path.dirname(target)):
        raise InputError(f"{path}: cannot write this file: there is no such folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"{path}: cannot write this file: its folder is read-only; write it somewhere else")


def refuse_other_kind(path: str, mark: str, what: str) -> None:
    """Stop if `path` holds something, and no `mark` near its start shows it to be an earlier `what`."""
    if os.path.isfile(path):
        with open(path, "rb") as file:
            head = file.read(400).replace(b"\0", b"")
        if head and mark.encode() not in head:
            raise InputError(f"{path}: this is not {what}, and would be lost; write to another file, or delete it")


def write_atomically(path: str, lines: Iterable[str]) -> None:
    write_bytes(path, (f"{line}\n".encode(errors="backslashreplace") for line in lines))


def write_bytes(path: str, pieces: Iterable[bytes]) -> None:
    """Whatever happens, `path` holds either all that it held or all of `pieces`."""
    check_output(path)
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".werdict-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as problem:
        raise InputError(f"{path}: cannot write this file: {problem.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _located(path: str) -> str:
    """Where the name itself lies, though it may link elsewhere."""
    folder, name = os.path.split(os.path.abspath(path))
    return os.path.join(os.path.realpath(folder), name)
