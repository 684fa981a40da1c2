"""Loads the labelled cases."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[1]


def load(name):
    """`name` is a file in `tests/cases`, or a path."""
    return list(map(json.loads, (ROOT / "tests" / "cases" / name).read_text(encoding="utf-8").splitlines()))
