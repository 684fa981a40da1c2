"""The rules of `standard` for each language.

A module here that is named by a language's code describes it to the shared grammar, as `LANGUAGE`, or
brings rules of its own, as `RULES`. The languages with no module are rows of `others`.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from werdict.normalize.languages.codes import code_of

if TYPE_CHECKING:
    from werdict.normalize.standard import Standard

__all__ = ["code_of", "rules_for"]


def rules_for(code: str, steps: frozenset[str]) -> "Standard":
    name = f"{__name__}.{code}"
    module = import_module(name) if find_spec(name) else None
    own: type[Standard] | None = getattr(module, "RULES", None)
    if own:
        return own(code, steps)

    from werdict.normalize.languages.grammar.reader import Reader
    from werdict.normalize.languages.others import describe

    return Reader(code, steps, module.LANGUAGE if module else describe(code))
