"""Recognizers' responses."""

from __future__ import annotations

from typing import Any

from werdict.formats.source import Content, Source


def read_response(source: Source, value: dict[str, Any]) -> Content | None:
    return None


def read_stream(source: Source, values: list[Any]) -> Content | None:
    return None
