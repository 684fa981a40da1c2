"""Metadata as people keep it, and the scores by condition."""

import io
import json

import openpyxl
import pytest
from verdict.made_up import evaluate, scored, sides, table

import werdict

REFERENCES, SYSTEMS = sides([100, 100, 50, 50, 10], a=[10, 20, 1, 4, 5])
FILES = {"ref.csv": table(REFERENCES), "a.csv": table(SYSTEMS["a"])}
ROOMS = "id,room\nc0,café\nc1,café\nc2,none\nc3,none\nc4,\n"


def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes", "for later"])
    sheet = book.create_sheet("Clips")
    for row in ["Our meetings", "", *ROOMS.splitlines()]:
        sheet.append(row.split(","))
    book.save(data)
    return data.getvalue()


RECORDS = [dict(zip(("id", "room"), row.split(","), strict=True)) for row in ROOMS.splitlines()[1:]]
SAVED_AS = {
    "plain": ROOMS,
    "semicolons": ROOMS.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
    "tabs": ROOMS.replace(",", "\t").replace("c4\t", "c4").encode("utf-16"),
    "title": "Meetings, March\n\n" + ROOMS.replace("id,room", "Clip ID, room ").replace("c2", "\n,\nc2"),
    "files": ROOMS.replace("id,", "file,").replace("\nc", "\naudio/C").replace(",c", ".wav,c").replace(",n", ".wav,n"),
    "unnamed": ROOMS.replace("id,", "take,"),
    "repeated": ROOMS + "c0,café\n",
    "no row": ROOMS.replace("c4,\n", ""),
    "json": json.dumps(RECORDS, indent=1),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json by id": json.dumps({record["id"]: {"room": record["room"]} for record in RECORDS}),
    "excel": workbook(),
}


def by_room(cli, metadata, *options):
    arguments = "score", "ref.csv", "a.csv", "--profile", "raw", "--metadata", "meta.csv", "--by", "Room", *options
    return cli(*arguments, files={**FILES, "meta.csv": metadata})


@pytest.mark.parametrize("form", SAVED_AS)
def test_metadata_reads_the_same_however_it_was_saved(cli, form):
    [system] = json.loads(by_room(cli, SAVED_AS[form], "--format", "json").out)["systems"]
    groups = system["conditions"]["room"]
    assert {value: group["words"]["rate"] for value, group in groups.items()} == {
        "café": 0.15,
        "none": 0.05,
        "(no value)": 0.5,
    }
    assert groups["café"]["interval"] == list(scored([100, 100], a=[10, 20])["a"].interval)
    assert system["macro_average"]["room"] == pytest.approx(0.7 / 3)
    assert system["worst"] == ["c4", "c1", "c0", "c3", "c2"]


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        (ROOMS + "c0,hall\n", "meta.csv:7: the ID 'c0' is repeated (first on line 2)"),
        (ROOMS + "c9,hall,big\n", "meta.csv:7: the row starting 'c9' has 3 cells"),
        (ROOMS.replace("room", "place"), "no column is called 'Room'; the columns are 'id', 'place'"),
        (ROOMS.replace("\nc", "\nk"), "no column holds the clips' IDs"),
        ("id,room\n", "a header but no rows"),
        ("", "meta.csv"),
        ('[{"id": "c0",\n', "meta.csv:2"),
    ],
)
def test_bad_metadata_names_its_cause(cli, metadata, message):
    run = by_room(cli, metadata)
    assert (run.status, run.out) == (2, "") and message in run.err


def test_what_does_not_pair_is_named_and_text_stays_text(cli):
    metadata = ROOMS.replace("c4,", "c9,hall").replace("none", "=<b>|").replace("c1,café", "c1,Café")
    run = by_room(cli, metadata, "--format", "markdown")
    assert "no row for 1 clip: c4" in run.err and "no clip for 1 row: c9" in run.err and "Café = café" in run.err
    assert r"| =\<b\>\| | 2 | 100 | 5.00% (" in run.out and "| Macro-average |" in run.out
    assert "a,room,'=<b>|,0.05," in by_room(cli, metadata, "--format", "csv").out


@pytest.mark.parametrize(
    ("column", "values", "groups"),
    [
        ("snr", [*range(12, 0, -1), "n/a"], ["1 to 3", "4 to 6", "7 to 9", "10 to 12", "(no value)"]),
        ("rate", [16000, "8,000", "16000.0", 950], ["950", "8,000", "16000"]),
        ("snr", ["10,5", "9,5"], ["9,5", "10,5"]),
        ("snr", ["1.250,75", "３", "#DIV/0!", "12,5"], ["３", "12,5", "1.250,75", "(no value)"]),
        ("snr", ["1.250", "2"], ["1.250", "2"]),
        ("speaker_id", range(12), list(map(str, range(12)))),
    ],
)
def test_numbers_fall_into_ranges(column, values, groups):
    references, systems = sides([10] * len(values), a=[1] * len(values))
    metadata = {clip: {column: value} for clip, value in zip(references, values, strict=True)}
    assert list(evaluate(references, systems, metadata=metadata, by=column)["a"].conditions[column]) == groups


def test_a_pool_of_words_and_characters_is_not_called_a_wer(cli):
    clips = "id,language,ref,hyp\na,en,the cat sat down,the cat sat town\nb,zh,我们明天开会,我们今天开会\n"
    lines = [
        line.split() for line in cli("score", "c.csv", "--by", "language", files={"c.csv": clips}).out.splitlines()
    ]
    assert lines[0][:3] == ["System", "Error", "rate"]
    assert ["en", "WER", "1", "4", "25.00%"] in lines and ["zh", "CER", "1", "6", "16.67%"] in lines


def test_the_metadata_gives_each_clip_its_language():
    references, heard = ["3 cats", "3 Katzen"], ["three cats", "drei Katzen"]
    result = werdict.evaluate(iter(references), {"a": heard}, metadata={0: {"lang": "en"}, 1: {"lang": "de"}})
    assert result["a"].words.errors == 0 and "|lang:de+en|" in result.signature
