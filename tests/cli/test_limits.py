"""Input past a limit on what is scored gets a message. The limits on files are tested with the readers."""

import json
import random

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

import werdict


def numbers():
    rng = random.Random(0)
    return " ".join(rng.choices([str(rng.randrange(10**10, 10**11)) for _ in range(50)], k=60_000))


PAST = {
    "a.txt: this text has 20,000,002 characters": lambda: ({"a.txt": "a " * 10_000_000 + "ab"}, []),
    "a.tsv: the clip 'y' has 20,000,001": lambda: ({"a.tsv": "x\tso\ny\t" + "a" * 20_000_001}, []),
    "6,000,000 words in their readings": lambda: ({"a.txt": numbers()}, []),
    "1,000 combining marks": lambda: ({"a.txt": "a" + "\u0301\u0316" * 501}, []),
    "limit of 64 words": lambda: ({"a.txt": "so", "terms": "so " * 65}, ["--terms", "terms"]),
    "201 systems are past the limit of 200": lambda: ({"a.txt": "so"}, [f"s{at}=a.txt" for at in range(200)]),
    "p.toml: nested more than": lambda: ({"a.txt": "so", "p.toml": "a = " + "[" * 2000}, ["--profile", "p.toml"]),
}


@pytest.mark.parametrize("message", PAST)
def test_past_a_limit(cli, message):
    files, options = PAST[message]()
    path = next(iter(files))
    run = cli("score", path, path, *options, "--lang", "en", files=files)
    assert run.status == 2 and message in run.err and not run.out


def test_a_list_of_numbers_is_not_one_long_code():
    listed = " ".join(map(str, range(101, 121)))
    assert str(werdict.tokens(listed)[1]) == "hundred"
    assert werdict.wer("4111 1111 1111 1111", "4111111111111111") == 0
    assert werdict.wer(listed, listed.replace(" ", "")) > 0


def test_too_many_speakers_lose_the_speaker_metrics_and_keep_the_words(cli):
    turns = "".join(f"m 1 s{at} {at} {at + 1} so then\n" for at in range(501))
    run = cli("score", "a.stm", "b.stm", "--format", "json", files={"a.stm": turns, "b.stm": turns})
    rates = json.loads(run.out)["systems"][0]["rates"]
    assert (rates["wer"], rates["cpwer"], rates["der"]) == (0, None, None)
    assert "501 speakers against 501 in m are past the limit" in run.out


@pytest.mark.parametrize("far", ["row", "cell"])
def test_a_format_with_no_value_does_not_stretch_a_sheet(tmp_path, cli, far):
    book = Workbook()
    book.active.append(["id", "text", *"abcdefghij"])
    book.active.append(["x", "so then"])
    if far == "row":
        book.active.row_dimensions[1_048_576].height = 13
    else:
        book.active["XFD1048576"].font = Font(bold=True)
    book.save(tmp_path / "a.xlsx")
    run = cli("score", "a.xlsx", "b.csv", "--format", "json", files={"b.csv": "id,text\nx,so when\n"})
    assert json.loads(run.out)["systems"][0]["rates"]["wer"] == 0.5
