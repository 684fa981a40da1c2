"""Checks a text's alternatives, and puts them in the order in which sclite settles ties."""

from collections.abc import Iterable

from werdict.alignment.weighted import CLOSE, OPEN, OR, Term
from werdict.errors import InputError

Terms = tuple[Term, ...]
Piece = str | Terms
"""One of the marks `{`, `/` and `}`, or the terms of one written word."""

_Option = list[Terms]

_MOST_DEPTH = 100


class Split(Terms):
    """The terms of a word that `-c` has changed."""


def arrange(pieces: Iterable[Piece]) -> list[Term]:
    """As in sclite, an option left blank is no option: `@` is the way to say that."""
    choices: list[list[_Option]] = [[[]]]
    for piece in pieces:
        if not isinstance(piece, str):
            choices[-1][-1].append(piece)
        elif piece == "{":
            if len(choices) > _MOST_DEPTH:
                raise InputError(f"alternatives are nested more than {_MOST_DEPTH} deep; check the braces")
            choices.append([[]])
        elif len(choices) == 1:
            raise InputError("these alternatives were never opened; add an <ALT_BEGIN> row")
        elif piece == "/":
            choices[-1].append([])
        else:
            closed = _close([option for option in choices.pop() if option])
            choices[-1][-1].append(closed)
    if len(choices) > 1:
        raise InputError("a { is never closed; write alternatives as { one / other }")
    return [term for word in choices[0][0] for term in word]


def _close(options: list[_Option]) -> Terms:
    if not options:
        raise InputError("these alternatives hold no words; write @ for the empty word")
    # An option whose last word `-c` has changed goes behind the others: lone words in order, then the rest in reverse.
    split = [option for option in options if isinstance(option[-1], Split)]
    ordered = [option for option in options if not isinstance(option[-1], Split)]
    ordered += [option for option in split if len(option) == 1]
    ordered += [option for option in reversed(split) if len(option) > 1]
    terms = [term for option in ordered for word in ((OR,), *option) for term in word]
    return OPEN, *terms[1:], CLOSE
