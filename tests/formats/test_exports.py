"""Real exported files and corpora, against their known readings."""

import json

import pytest

from werdict.evaluation.inputs.loading import load
from werdict.formats import read
from werdict.formats.options import ReadOptions


def reading(path):
    clips = list(read(path).values())
    words = [word for clip in clips for word in clip.text.split()]
    assert words == [word.text for clip in clips for word in clip.words]
    segments = [segment for clip in clips for segment in clip.segments]
    return {
        "words": len(words),
        "first": " ".join(words[:6]),
        "last": " ".join(words[-6:]),
        "speakers": len({name for clip in clips for name in clip.speakers}) or None,
        "timed": any(segment.start is not None for segment in segments),
    }


def test_every_export_reads_as_its_manifest_says(shared):
    rows = list(map(json.loads, (shared / "exports/MANIFEST.jsonl").read_text("utf-8").splitlines()))
    assert rows
    wrong = {}
    for row in rows:
        found = reading(shared / "exports" / row["file"])
        if row["format"] in ("seglst", "ctm"):
            # These files mix two recordings, and end with a row of the first.
            found["last"] = " ".join(read(shared / "exports" / row["file"])["recordingA"].text.split()[-6:])
        if differences := {name: (value, row[name]) for name, value in found.items() if value != row[name]}:
            wrong[row["file"]] = differences
    assert wrong == {}


@pytest.mark.parametrize(
    ("reference", "hypothesis", "clips", "paired", "words"),
    [
        ("earnings21/reference", "earnings21/google", 11, 11, 96_681),
        ("librispeech/reference.tsv", "librispeech/whisper-tiny.json", 2620, 2620, 52_576),
        ("primock57/reference", "primock57/parakeet", 15, 14, 25_819),
        ("notsofar/reference", "notsofar/but", 40, 40, 59_428),
        ("ami/reference.rttm", "ami/vb.rttm", 16, 16, 0),
    ],
)
def test_corpora_pair(shared, reference, hypothesis, clips, paired, words):
    inputs = load(str(shared / "corpora" / reference), [str(shared / "corpora" / hypothesis)], ReadOptions())
    (system,) = inputs.systems.values()
    assert (len(inputs.references), len(system.keys() & inputs.references.keys())) == (clips, paired)
    assert sum(len(clip.text.split()) for clip in inputs.references.values()) == words
