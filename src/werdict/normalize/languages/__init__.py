"""The rules of `standard` for each language.

A module or package here that is named by a language's code holds its rules, as `RULES`.
"""

import re
from importlib import import_module
from importlib.util import find_spec

from werdict.errors import InputError
from werdict.normalize.standard import Standard


def rules_for(code: str, steps: frozenset[str]) -> Standard:
    name = f"{__name__}.{code}"
    rules: type[Standard] = import_module(name).RULES if find_spec(name) else Standard
    return rules(code, steps)


def code_of(lang: str) -> str:
    """The code that names a language's rules."""
    code = re.split("[-_]", lang.strip().lower())[0]
    if not re.fullmatch("[a-z]{2,3}", code):
        raise InputError(f"{lang!r} is not a language; give a code such as en, es or zh")
    return code
