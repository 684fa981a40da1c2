"""The command line."""

import csv
import io
import json
import subprocess
import sys

import pytest

from werdict.screen import width

PAIR = {"ref.txt": "please send the final budget to Priya", "hyp.txt": "please send the budget to Maria"}
FOLDERS = {"ref/a.txt": "one cat", "ref/b.txt": "two dogs ran", "good/a.txt": "1 cat", "good/b.txt": "two dogs run"}


def test_the_table_ranks_the_systems_and_names_a_missing_clip(cli):
    run = cli("score", "ref", "poor", "best=good", files={**FOLDERS, "poor/a.txt": "one hat"})
    assert [line.split()[:2] for line in run.out.splitlines()[1:3]] == [["best", "20.00%"], ["poor", "80.00%"]]
    assert "poor: 1 of 2 clips has no hypothesis and counts as deleted: b." in run.err
    assert run.status == 0 and "ran → run" in run.out and "profile:standard-2|lang:en|" in run.out


def test_a_rate_above_100_percent_is_explained(cli):
    run = cli("score", "ref.txt", "hyp.txt", files={"ref.txt": "yes", "hyp.txt": "yes yes yes"})
    assert "200.00%" in run.out and "above 100% is valid" in run.out


def test_json_is_the_same_bytes_each_time(cli):
    run = cli("score", "ref", "good", "--format", "json", "--metrics", "wer,cer", files=FOLDERS)
    assert run.out == cli("score", "ref", "good", "--format", "json", "--metrics", "wer,cer").out
    result = json.loads(run.out)
    [system] = result["systems"]
    assert (result["schema"], system["name"], system["words"]["rate"]) == (1, "good", 0.2)
    assert system["characters"]["errors"] == 1
    assert [(clip["id"], clip["words"]["errors"]) for clip in system["clips"]] == [("a", 0), ("b", 1)]


def test_one_table_scores_alone_and_csv_keeps_ids_as_text(cli):
    table = "id,reference,hypothesis\n=cmd(),one cat,one hat\n007,two dogs,two dogs\n"
    rows = csv.DictReader(io.StringIO(cli("score", "clips.csv", "--per-clip", files={"clips.csv": table}).out))
    assert [(row["clip"], row["wer"]) for row in rows] == [("'=cmd()", "0.5"), ("007", "0.0")]


def test_markdown_and_the_terminal_keep_text_as_text(cli):
    files = {"ref.txt": "a b", "hyp.txt": "<img|x> \x1b[2Jb"}
    arguments = "score", "ref.txt", "my|*tool*=hyp.txt", "--profile", "raw", "--encoding", "utf-8"
    markdown = cli(*arguments, "--format", "markdown", files=files).out
    assert r"| my\|\*tool\* | 100.00% |" in markdown and r"\<img\|x\>" in markdown
    assert "[2Jb" in cli(*arguments).out and "\x1b" not in cli(*arguments).out + markdown


def test_align_wraps_and_lines_up_wide_characters(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    files = {"ref.txt": "明天 开会 ok " * 9, "hyp.txt": "明天 x ok " * 9}
    lines = cli("align", "ref.txt", "hyp.txt", "--profile", "raw", files=files).out.splitlines()
    drawn = [line for line in lines if "ok" in line]
    assert len(drawn) > 4 and max(map(width, drawn)) <= 40
    for said, heard in zip(drawn[::2], drawn[1::2], strict=True):
        assert width(said[: said.rindex("ok")]) == width(heard[: heard.rindex("ok")])


def test_tokens_shows_the_readings(cli):
    first, second = cli("tokens", "ref.txt", files={"ref.txt": "Um, in 2026."}).out.splitlines()
    assert first == "in twenty twenty six"
    assert "two thousand and twenty six" in second


def test_explain_shows_each_step(cli):
    files = {"ref.txt": "It's on September 3, 2026.", "hyp.txt": "it's on september third twenty twenty six"}
    lines = [line.split() for line in cli("explain", "ref.txt", "hyp.txt", files=files).out.splitlines()]
    assert ["raw", "120.00%", "6/5"] in lines and ["tags", "0.00%", "0/8"] in lines
    result = json.loads(cli("explain", "ref.txt", "hyp.txt", "--format", "json").out)
    assert result["steps"][1]["systems"][0]["forgiven"] == [{"reference": "It's", "hypothesis": "it's", "count": 1}]


def test_the_language_is_told_from_the_references(cli):
    files = {"ref.txt": "Wir treffen uns um drei Uhr in der Stadt.", "hyp.txt": "wir treffen uns drei uhr in der stadt"}
    result = json.loads(cli("score", "ref.txt", "hyp.txt", "--format", "json", files=files).out)
    assert "|lang:de|" in result["signature"] and result["systems"][0]["words"]["errors"] == 1


@pytest.mark.parametrize(
    ("arguments", "files", "message"),
    [
        (["ref.txt", "nowhere.txt"], {}, "nowhere.txt"),
        (["ref.txt", "empty"], {"empty/.hidden": ""}, "no transcripts"),
        (["ref.txt", "call.wav"], {"call.wav": b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0"}, "audio"),
        (["c.csv"], {"c.csv": "id,ref,hyp\na,x,x\na,y,y\n"}, "c.csv:3"),
        (["c.csv"], {"c.csv": "id,ref,hyp\na,x,x\nb,y,y,y,y\n"}, "c.csv:3"),
        (["ref.txt", "hyp.txt", "--profile", "fancy"], {}, "no profile 'fancy'"),
        (["ref.txt", "hyp.txt", "--metrics", "bleu"], {}, "no metric 'bleu'"),
        (["ref.txt", "hyp.txt", "--lang", "elvish"], {}, "elvish"),
    ],
)
def test_bad_input_gives_one_message_and_status_2(cli, arguments, files, message):
    run = cli("score", *arguments, files={**PAIR, **files})
    [error] = [line for line in run.err.splitlines() if line.startswith("error: ")]
    assert (run.status, run.out) == (2, "") and message in error


def test_every_command_has_help_with_an_example(cli):
    listed = cli("--help").out.partition("Commands:")[2]
    commands = [line.split()[0] for line in listed.strip().splitlines()]
    assert "score" in commands
    assert [name for name in commands if f"  werdict {name}" not in cli(name, "--help").out] == []


def test_the_demo_runs_as_a_module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = subprocess.run([sys.executable, "-m", "werdict", "demo"], capture_output=True, text=True, encoding="utf-8")
    assert run.returncode == 0 and "WER" in run.stdout


def test_kaldis_lines(cli):
    run = cli("score", "ref", "good", "--format", "kaldi", files=FOLDERS)
    assert run.out.splitlines()[:2] == ["%WER 20.00 [ 1 / 5, 0 ins, 0 del, 1 sub ]", "%SER 50.00 [ 1 / 2 ]"]


def test_the_files_of_one_system_are_not_taken_for_many(cli):
    files = {f"{side}/{clip}.txt": "we met" for side in ("ref", "zoom") for clip in "ab"}
    run = cli("score", "ref", "zoom/a.txt", "zoom/b.txt", files=files)
    assert run.status == 2 and "give the folder" in run.err


def test_no_text_holds_for_notices_and_errors(cli):
    turns = "Ann: Hello.\nBob: Hi.\nDmitri Volkov - No.\nAnn: Bye.\nBob: Bye."
    files = {"a.txt": turns, "b.csv": "my diagnosis is bad,my diagnosis is sad\nit's so,it is so\n"}
    for arguments, secret in ((["a.txt", "a.txt"], "Volkov"), (["b.csv"], "diagnosis")):
        assert secret in cli("score", *arguments, files=files).err
        assert secret not in "".join(cli("score", *arguments, "--no-text")[1:])


def test_a_verdict_names_the_missing_clip_that_blurs_it(cli):
    files = {f"{side}/{clip}.txt": "we met on time" for side in ("ref", "one", "two") for clip in "abc"}
    del files["two/b.txt"]
    assert "two has no hypothesis for b, so supply that" in cli("score", "ref", "one", "two", files=files).out
