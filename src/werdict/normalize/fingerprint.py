"""A short hash of rules and their data that is the same in every process."""

import hashlib
import inspect
import re
from collections.abc import Callable, Mapping, Set
from copy import copy
from functools import partial
from itertools import repeat

from werdict.normalize.rewriting import is_chain, is_jiwer_class, rewriter

# What a user's function makes of this shows a change in the code or data that it calls.
_PROBE = "Um, Dr. O’Neil can't pay $1,250.50 (12%) by 3:30 p.m. on May 3rd [noise] at the well-known café, colour B2."


def fingerprint(rules: object) -> str:
    return hashlib.sha256(_describe(rules).encode("utf-8", "surrogatepass")).hexdigest()[:8]


def _describe(value: object) -> str:
    if isinstance(value, str):
        return repr(value)
    if isinstance(value, Mapping):
        return f"{{{','.join(sorted([f'{_describe(key)}:{_describe(each)}' for key, each in value.items()]))}}}"
    if isinstance(value, Set):
        # Word lists are long, and this is their quick way.
        return repr(sorted(value if all(map(isinstance, value, repeat(str))) else map(_describe, value)))
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_describe, value))}]"
    if isinstance(value, re.Pattern):
        return _describe(value.pattern)
    if callable(value) and is_chain(value):
        return _describe([_outline(value), rewriter((), value, None)(_PROBE)])
    if callable(value):
        return _describe([_source(value), value(_PROBE)])
    return repr(value)


def _outline(part: object, depth: int = 0) -> object:
    """A part of a jiwer chain, as plain data. Order is kept, since each substitution feeds the next."""
    if depth > 16:  # A step may refer back to its chain.
        return None
    inner = partial(_outline, depth=depth + 1)
    if isinstance(part, re.Pattern):
        return part.pattern, part.flags
    if isinstance(part, Mapping):
        return list(map(inner, part.items()))
    if isinstance(part, list | tuple):
        return list(map(inner, part))
    if is_chain(part):
        return [type(part).__name__, *map(inner, _transform_parts(part))]
    if inspect.ismethod(part) or isinstance(part, staticmethod | classmethod):
        return inner((part.__func__, getattr(part, "__self__", None)))
    if callable(part):
        return getattr(part, "__qualname__", None), _source(part)
    return part if _is_plain(part) else type(part).__qualname__


def _transform_parts(transform: object) -> list[object]:
    """Its settings, and what the user's subclasses define."""
    # Reading the punctuation set would take the transform off its fast path, so a copy is asked.
    settings = {**vars(transform), "tokens_to_remove": getattr(copy(transform), "tokens_to_remove", None)}
    parts: list[object] = [*sorted(settings.items())]
    for kind in type(transform).__mro__[:-1]:
        if not is_jiwer_class(kind):
            members = vars(kind).items()
            parts += [(name, member) for name, member in members if inspect.isfunction(member) or name[:2] != "__"]
    return parts


def _source(function: Callable[..., object]) -> str:
    """The function's code and the plain data that it holds, as far as they can be seen."""
    if isinstance(function, partial):
        return _source(function.func) + _plain_data([*function.args, *function.keywords.values()])
    if inspect.isfunction(function):
        seen = inspect.getclosurevars(function)
        held = [*seen.nonlocals.values(), *seen.globals.values(), *(function.__defaults__ or ())]
        constants = [constant for constant in function.__code__.co_consts if not inspect.iscode(constant)]
        try:
            code = inspect.getsource(function).strip()
        except OSError:  # Typed at a prompt.
            code = _describe([function.__code__.co_names, constants])
        return code + _plain_data(held)
    return type(function).__qualname__ + _plain_data(list(getattr(function, "__dict__", {}).values()))


def _plain_data(values: list[object]) -> str:
    return _describe([value for value in values if _is_plain(value)])


def _is_plain(value: object, depth: int = 0) -> bool:
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple | Set):
        return depth < 6 and all(_is_plain(item, depth + 1) for item in value)
    return value is None or isinstance(value, str | int | float | re.Pattern)
