"""DER, against NIST's md-eval."""

import random
import re
import shutil
import subprocess

import pytest
from speakers.meetings import meeting, scored

import werdict
from werdict import InputError
from werdict.evaluation.inputs.loading import load
from werdict.formats.nist import read_uem
from werdict.formats.options import ReadOptions
from werdict.formats.source import Source

PARTS = {"reference": "SCORED", "miss": "MISSED", "false_alarm": "FALARM", "confusion": "ERROR"}
needs_sctk = pytest.mark.skipif(not shutil.which("sctk"), reason="SCTK is not installed")


def md_eval(said, heard, *options):
    command = ["sctk", "md-eval", "-r", said, "-s", heard, *options]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout.replace(
        "SPEAKER ERROR", "ERROR SPEAKER"
    )
    found = {part: float(re.search(rf"{name} SPEAKER TIME =\s*([\d.]+)", report)[1]) for part, name in PARTS.items()}
    return pytest.approx(found, abs=0.011)


def times(said, heard, **options):
    inputs = load(str(said), [f"system={heard}"], ReadOptions())
    der = scored(inputs.references, inputs.systems["system"], **options)["speakers"]["der"]
    return {part: der[part] for part in PARTS}


@pytest.mark.parametrize(
    ("options", "percent"),
    [
        ({"uem": {"0": [(0, 17)]}}, 23.53),
        ({"uem": {"0": [(0, 17)]}, "skip_overlap": True}, 15.38),
        ({"uem": {"0": [(0, 17)]}, "der_collar": 0.25}, 21.67),
        ({}, 11.76),
    ],
)
def test_worked_example(options, percent):
    said, heard = meeting(("A", "", 0, 10), ("B", "", 8, 15)), meeting(("1", "", 0, 9), ("2", "", 9, 17))
    assert round(100 * scored(said, heard, **options)["speakers"]["der"]["rate"], 2) == percent


def test_ami_is_as_published(shared):
    said, heard = (werdict.read(shared / "corpora/ami" / name) for name in ("reference.rttm", "vb.rttm"))
    assert f"{scored(said, heard)['speakers']['der']['rate']:.2%}" == "21.50%"


@needs_sctk
def test_ami_equals_md_eval_with_a_collar(shared):
    files = shared / "corpora/ami/reference.rttm", shared / "corpora/ami/vb.rttm"
    assert times(*files, der_collar=0.25) == md_eval(*files, "-c", "0.25")


@needs_sctk
@pytest.mark.parametrize("with_uem", [False, True])
@pytest.mark.parametrize("skip_overlap", [False, True])
@pytest.mark.parametrize("collar", [0, 0.25])
def test_random_turns_equal_md_eval(tmp_path, collar, skip_overlap, with_uem):
    rng = random.Random(f"{collar}{skip_overlap}{with_uem}")
    files = tmp_path / "said.rttm", tmp_path / "heard.rttm"
    for file, recordings in zip(files, (25, 24), strict=True):
        rows = [
            f"SPEAKER r{at} 1 {rng.uniform(0, 60):.4f} {rng.uniform(0.1, 8):.4f} <NA> <NA> {rng.randrange(voices)} <NA>"
            for at in range(recordings)
            for voices in [rng.randint(1, 6)] * 15
        ]
        file.write_text("\n".join(rows) + "\n")
    options, uem = ["-c", str(collar), *["-1"] * skip_overlap], None
    if with_uem:
        path = tmp_path / "regions.uem"
        path.write_text("".join(f"r{at} 1 2 30\nr{at} 1 35.5 70\n" for at in range(25)))
        options, uem = [*options, "-u", path], read_uem(Source.open(str(path), ReadOptions()))
    assert times(*files, der_collar=collar, skip_overlap=skip_overlap, uem=uem) == md_eval(*files, *options)


@needs_sctk
def test_a_stretch_marked_noscore_is_left_out(tmp_path):
    said, heard = tmp_path / "said.rttm", tmp_path / "heard.rttm"
    said.write_text("SPEAKER r 1 0 10 <NA> <NA> A <NA>\nNOSCORE r 1 2 3 <NA> <NA> <NA> <NA>\n")
    heard.write_text("SPEAKER r 1 4 6 <NA> <NA> x <NA>\n")
    assert times(said, heard) == md_eval(said, heard)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"uem": {"other": [(0, 1)]}}, "no region for 0; it names other"),
        ({"uem": {"0": [(2, 1)]}}, "give a list of"),
        ({"uem": "regions.uem"}, "must map each recording"),
        ({"der_collar": -1}, "DER collar is -1"),
        ({"collar": float("nan")}, "collar is nan"),
    ],
)
def test_bad_settings(options, message):
    with pytest.raises(InputError, match=message):
        scored(meeting(("A", "", 0, 1)), meeting(("x", "", 0, 1)), **options)
