"""One HTML file that needs no server and makes no request."""

import base64
import hashlib
import json
import os
from importlib.resources import files

import jinja2

from werdict.errors import InputError
from werdict.evaluation.result import Evaluation
from werdict.formats.storage import write_bytes
from werdict.report.page import summary
from werdict.report.page.audio import Audio
from werdict.report.page.transcripts import transcripts
from werdict.report.text import cell_text
from werdict.screen import printable

__all__ = ["Audio", "save_html", "write"]


def save_html(
    evaluation: Evaluation,
    path: str | os.PathLike[str],
    *,
    audio: str | os.PathLike[str] | None = None,
    embed_audio: bool = False,
) -> list[str]:
    """Write the report, and return what to know about it. It shows transcripts if they were kept by `marks=True`.

    `audio` is a folder of recordings named after the clips, or one recording. They are linked by
    relative path, unless `embed_audio` puts them in the file.
    """
    if audio is not None and not (evaluation.markup and evaluation.has_text):
        raise InputError("audio needs the transcripts, so it cannot go in a report without their text")
    recordings = None if audio is None else Audio(os.fspath(audio), embed=embed_audio)
    return write(evaluation, os.fspath(path), recordings)


def write(evaluation: Evaluation, path: str, audio: Audio | None, note: str = "") -> list[str]:
    """`note` stands above the verdict."""
    sources, notices = audio.sources(evaluation, path) if audio else ({}, [])
    evaluation = summary.without_folders(evaluation)
    shown = evaluation.markup is not None and evaluation.has_text
    data = json.dumps(transcripts(evaluation, sources), ensure_ascii=False, separators=(",", ":")) if shown else ""
    template, style, script = (
        files(__name__).joinpath(name).read_text(encoding="utf-8") for name in ("page.html", "page.css", "page.js")
    )
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True, finalize=_as_text)
    environment.filters["cell"] = cell_text
    page = environment.from_string(template).render(
        summary.content(evaluation),
        note=note,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # With no `<`, nothing in a transcript can end the element that holds it.
        data=data.replace("<", "\\u003c"),
        has_audio=bool(sources),
    )
    encoded = f"{page}\n".encode(errors="backslashreplace")
    write_bytes(path, audio.filled(encoded) if audio else [encoded])
    return notices


def _as_text(value: object) -> object:
    return printable(value) if type(value) is str else value
