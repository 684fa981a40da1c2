"""Speakers and times from the command line."""

import csv
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from formats.meeting import DOCUMENTS, PEOPLE, RESPONSES, TURNS, save

from werdict.cli import werdict


def score(*arguments):
    result = CliRunner().invoke(werdict, ["score", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def table(folder, name, *turns):
    fields = ("speaker", "words", "start_time", "end_time")
    return save(folder, name, json.dumps([dict(zip(fields, turn, strict=True), session_id="m") for turn in turns]))


def pair(folder, one="Priya", other="Maria"):
    turns = [("I will pay the deposit", 0, 3), ("and I book the hall", 2, 5)]
    return [
        table(folder, name, *((who, *turn) for who, turn in zip(names, turns, strict=True)))
        for name, names in (("said.json", (one, other)), ("heard.json", (other, one)))
    ]


def test_two_swapped_names(tmp_path):
    files = pair(tmp_path)
    output = score(*files)
    rates = dict(zip(*(line.split() for line in output.splitlines()[:2]), strict=True))
    assert (rates["cpWER"], rates["Misnamed"]) == ("0.00%", "100.00%")
    assert "Priya and Maria are swapped" in output
    assert '0:00:00.0 Priya → Maria: "I will pay the deposit"' in output
    assert "overlap in 20.00% of the speech. WER takes whole turns by start time" in output and "go by cpWER" in output
    for options in (["--format", "csv"], ["--per-clip"]):
        (row,) = csv.DictReader(score(*files, *options).splitlines())
        assert (row["cpwer"], row["misnamed"]) == ("0.0", "1.0")


def test_a_word_reference_against_zoom_and_deepgram(tmp_path):
    turns = TURNS[:12]
    muddled = [turn._replace(speaker=turns[0].speaker) if at == 1 else turn for at, turn in enumerate(turns)]
    numbered = [turn._replace(speaker=PEOPLE.index(turn.speaker)) for turn in turns]
    files = [
        save(tmp_path, "reference.docx", DOCUMENTS["otter.docx"](turns)),
        save(tmp_path, "zoom.vtt", DOCUMENTS["zoom.vtt"](muddled)),
        save(tmp_path, "deepgram.json", json.dumps(RESPONSES["deepgram"](numbered))),
    ]
    zoom, deepgram = json.loads(score(*files, "--format", "json"))["systems"]
    (passage,) = zoom["speakers"]["passages"]
    assert (passage["text"], passage["time"]) == (turns[1].text, turns[1].start)
    assert zoom["speakers"]["misnamed"]["wrong"] == passage["words"]
    assert zoom["speakers"]["split"] == {"recognition": 0, "attribution": 2 * passage["words"]}
    assert (deepgram["speakers"]["cpwer"]["errors"], deepgram["speakers"]["misnamed"]) == (0, None)
    assert "zoom, deepgram: tcpWER and DER are left out" in score(*files)


def test_two_rttm_files_score_on_their_own(tmp_path):
    said, heard = (
        save(
            tmp_path, name, "".join(f"SPEAKER m 1 {turn} <NA> <NA> s{at} <NA> <NA>\n" for at, turn in enumerate(turns))
        )
        for name, turns in (("said.rttm", ["0 10", "8 7"]), ("heard.rttm", ["0 9", "9 8"]))
    )
    assert score(said, heard).split()[:4] == ["System", "DER", "heard", "11.76%"]
    output = score(said, heard, "--uem", save(tmp_path, "m.uem", "m 1 0 17\n"), "--der-collar", "0.25")
    assert "21.67%" in output and "|der-collar:0.25|uem:" in output


@pytest.mark.parametrize(("form", "forbidden"), [("table", "\x1b"), ("markdown", "\x1b"), ("markdown", " <b>")])
def test_labels_stay_text(tmp_path, form, forbidden):
    output = score(*pair(tmp_path, "Priya\x1b[2J", "Ma <b>ria|"), "--format", form)
    assert "Priya" in output and forbidden not in output


def test_nothing_heavy_loads_where_it_is_not_needed(tmp_path):
    said, _ = pair(tmp_path)
    plain = save(tmp_path, "plain.txt", "I will pay the deposit and I book the hall")
    for files, module in (
        ((plain, plain), "werdict.evaluation.speakers.scoring"),
        ((said, plain), "scipy"),
        ((said, said), "scipy"),
        ((said, said), "lapjv"),
    ):
        command = [sys.executable, "-X", "importtime", "-m", "werdict", "score", *files]
        imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert "werdict.evaluation.pipeline" in imports and module not in imports
