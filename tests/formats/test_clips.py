"""Files that carry clip IDs: tables, JSON and the research formats."""

import json
from datetime import date

import pytest
from formats.meeting import delimited, xlsx
from openpyxl import Workbook

from werdict.errors import InputError
from werdict.evaluation.inputs.loading import load
from werdict.formats import read
from werdict.formats.options import ReadOptions

CLIPS = {"007": "NA", "b2": 'she said "no", twice; then left', "c3": "", "d4": "null"}
ROWS = [list(row) for row in CLIPS.items()]
TABLES = {
    "plain.csv": delimited([["id", "text"], *ROWS]),
    "capitals.csv": delimited([["Clip ID", "TRANSCRIPT"], *ROWS]),
    "semicolons.csv": "sep=;\n" + delimited([["id", "text"], *ROWS], ";"),
    "titled.csv": delimited(
        [["March test, all rooms", ""], ["", ""], ["id", "text"], ROWS[0], ["", ""], [], *ROWS[1:]]
    ),
    "joined.csv": delimited([["id", "text"], *ROWS[:2], ["id", "text"], *ROWS[2:]]),
    "reversed.csv": delimited([["sentence", "path", ""], *([text, id, ""] for id, text in ROWS)]),
    "indexed.csv": delimited([["", "id", "text"], *([at, *row] for at, row in enumerate(ROWS))]),
    "headless.csv": delimited(ROWS),
    "misnamed.txt": delimited([["id", "text"], *ROWS]),
    "quoted.tsv": delimited([["id", "text"], *ROWS], "\t"),
    "bare.tsv": "".join(f"{id}\t{text}".strip() + "\n" for id, text in ROWS),
    "text": "".join(f"{id} {text}\n" for id, text in ROWS),
    "a.trn": "".join(f"{text} ({id})\n" for id, text in ROWS),
    "mapping.json": json.dumps(CLIPS),
    "records.json": json.dumps({"data": [{"id": id, "text": text or None} for id, text in ROWS]}),
    "by-id.json": json.dumps({id: {"text": text, "room": "a"} for id, text in ROWS}),
    "by-column.json": json.dumps({"id": list(CLIPS), "text": list(CLIPS.values())}),
    "lines.json": "\n\n".join(json.dumps({"audio": {"path": id}, "Text": text}) for id, text in ROWS),
    "book.xlsx": xlsx(About=[["Typed in March"]], Clips=[["March test"], [], ["ID", "Text"], *ROWS]),
}


@pytest.mark.parametrize("name", TABLES)
def test_one_table_saved_many_ways(texts, name):
    assert texts(name, TABLES[name]) == CLIPS


@pytest.mark.parametrize(
    "header",
    [
        "id,reference,hypothesis",
        "File Name,Ground Truth,Prediction",
        "utt_id,ref,hyp",
        "audio_filepath,text,pred_text",
        "id,reference_text,transcript",
    ],
)
def test_a_table_that_holds_both_sides(write, header):
    inputs = load(write("clips.csv", f"{header},Room,Lang\na,one,won,big,en\nb,two,,,de\n"), [], ReadOptions())
    (system,) = inputs.systems.values()
    assert {id: (clip.text, system[id].text, clip.conditions) for id, clip in inputs.references.items()} == {
        "a": ("one", "won", {"Room": "big", "language": "en"}),
        "b": ("two", "", {"language": "de"}),
    }


def test_several_systems_in_one_table_with_no_ids(write):
    inputs = load(write("clips.csv", "ref,hyp_zoom,whisper_hyp\none,won,on\n"), [], ReadOptions())
    assert {name: clips["1"].text for name, clips in inputs.systems.items()} == {
        "zoom": "won",
        "whisper": "on",
    }


def test_columns_can_be_named(write):
    options = ReadOptions(id_column="Take", ref_column="said", hyp_columns=["zoom", "4"])
    inputs = load(write("clips.csv", "take,said,zoom,teams\nx,one,won,on\n"), [], options)
    assert inputs.references["x"].text == "one"
    assert {name: clips["x"].text for name, clips in inputs.systems.items()} == {"zoom": "won", "teams": "on"}


def test_each_side_takes_its_own_column(texts):
    manifest = '{"audio_filepath": "a.wav", "duration": 1.5, "text": "one", "pred_text": "won"}\n'
    assert texts("m.json", manifest) == {"a.wav": "one"}
    assert texts("m.json", manifest, side="hypothesis") == {"a.wav": "won"}


def test_a_spoken_quote_does_not_swallow_tabbed_rows(texts):
    assert texts("a.tsv", 'id\ttext\na\t"one\nb\ttwo\nc\tthree"\n') == {
        "a": '"one',
        "b": "two",
        "c": 'three"',
    }


def test_a_cell_may_hold_a_whole_transcript(texts):
    assert texts("a.csv", 'id,text\na,"' + "word, word\n" * 20_000 + '"\n')["a"].count("word") == 40_000


def test_whole_numbers_in_a_workbook_stay_whole(texts):
    assert texts("a.xlsx", xlsx(Clips=[["id", "text"], [7, 42]])) == {"7": "42"}


@pytest.mark.parametrize(
    ("content", "starts"),
    [
        ("start,end,text\n0,2,one two\n2,5,three\n", [0, 2]),
        ("start,end,text\n0,2000,one two\n2000,5000,three\n", [0, 2]),
        ("id;Start (s);End (s);text\n0;0,5;2,0;one two\n1;2,5;5;three\n", [0.5, 2.5]),
        ("start;end;text\n0.0;2 000;one two\n2\u202f000;5e3;three\n", [0, 2]),
        ("start_ms,speaker,text\n10,A,one two\n20,B,three\n", [0.01, 0.02]),
        ("Time,Name,Text\n0:05 - 0:09,Priya,one two\n1:00:00 - 1:00:02,Maria,three\n", [5, 3600]),
        ("timestamp,speaker,text\n2026-03-12T23:59:58Z,A,one two\n2026-03-13T00:00:03Z,B,three\n", [0, 5]),
    ],
)
def test_a_timed_table_is_one_recording(write, content, starts):
    clip = read(write("sync.csv", content))["sync"]
    assert (clip.text.split(), [segment.start for segment in clip.segments]) == (
        ["one", "two", "three"],
        starts,
    )


@pytest.mark.parametrize(
    "ids",
    [
        ("utt1", "utt2"),
        ("a1", "b2"),
        ("s-1", "s-2"),
        ("001", "002"),
        ("1272-135-00", "1272-135-01"),
        ("call_a1", "call_b2"),
    ],
)
def test_kaldi_text_under_any_name(texts, ids):
    assert texts("hyp.txt", f"{ids[0]} one two\n\n{ids[1]}\n") == {ids[0]: "one two", ids[1]: ""}


def test_lines_keep_their_blanks(texts):
    assert texts("a.txt", "one\n\nthree\n", lines=True) == {"1": "one", "2": "", "3": "three"}
    assert texts("a.txt", "Priya: one\n\nMaria: three\n", lines=True) == {"1": "one", "2": "", "3": "three"}


def test_nlp(write):
    rows = (
        "token|speaker|ts|endTs|punctuation|case\r\nGood|1|0.5|1|,|UC\r\n\r\nnew york|1|1|2||LC\r\n"
        "|1||||\r\nyes|2|||.|LC\r\n"
    )
    assert [tuple(word[:4]) for word in read(write("a.nlp", rows))["a"].words] == [
        ("Good,", "1", 0.5, 1),
        ("new", "1", 1, 2),
        ("york", "1", 1, 2),
        ("yes.", "2", None, None),
    ]


def test_ctm_is_sorted_and_keeps_alternatives(texts):
    rows = (
        ";; made by hand\nr A 5.0 0.1 left\nr A 1.0 0.1 we;tag\nr A * * <ALT_BEGIN>\nr A 2.0 0.1 um\n"
        "r A * * <ALT>\nr A 2.0 0.1 uh\nr A * * <ALT_END>\n"
    )
    assert texts("a.ctm", rows) == {"r": "we { um / uh } left"}


def test_textgrid_tiers(turns):
    def tier(name, *labels):
        return f'"IntervalTier" "{name}" 0 9 {len(labels)} ' + " ".join(
            f'{at} {at + 1} "{label}"' for at, label in enumerate(labels)
        )

    tiers = [tier("Priya - words", "hi", "", "all"), tier("Priya - phones", "h", "ai")]
    grid = 'File type = "ooTextFile"\nObject class = "TextGrid"\n0 9 <exists> 2\n' + "\n".join(tiers)
    assert turns("a.TextGrid", grid) == [("Priya", "hi all")]
    assert turns("a.TextGrid", grid, tiers=["priya - phones"]) == [("Priya", "h"), ("Priya", "ai")]


def word(text, start, **more):
    return {"word": text, "start": start, "end": start + 0.2, **more}


def alternative(*words):
    return {"alternatives": [{"transcript": " ".join(word["word"] for word in words), "words": list(words)}]}


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        (
            {"results": {"channels": [alternative(word("one", 0), word("three", 4)), alternative(word("two", 2))]}},
            [("channel 0", "one"), ("channel 1", "two"), ("channel 0", "three")],
        ),
        (
            {
                "transcription": [
                    {"offsets": {"from": at, "to": at + 1}, "text": text}
                    for at, text in enumerate(["", " Amer", "icans", ",", " ask"])
                ]
            },
            [(None, "Americans,"), (None, "ask")],
        ),
        (
            {
                "schemaVersion": "2.0",
                "monologues": [
                    {
                        "speaker": {"id": "unknown", "name": None},
                        "terms": [{"text": "one", "start": 0, "end": 1}],
                    }
                ],
            },
            [(None, "one")],
        ),
        (
            [{"alternatives": [{"text": "one"}, {"text": "won"}]}, {"text": "two"}],
            [(None, "one"), (None, "two")],
        ),
        (
            {
                "text": " one two",
                "chunks": [{"timestamp": [0, 1], "text": " one"}, {"timestamp": [1, None], "text": " two"}],
            },
            [(None, "one"), (None, "two")],
        ),
        (
            {"text": "one two three", "segments": [{"start": 0, "end": 1, "text": "one"}]},
            [(None, "one two three")],
        ),
        ({"segments": [{"start": "00:00:01", "speaker": "A", "content": "one"}]}, [("A", "one")]),
        (
            [
                {"speaker": "A", "start": 0, "text": "one", "words": [word("one", 0)]},
                {"speaker": "B", "start": 1, "text": "two", "words": [word("two", 1)]},
            ],
            [("A", "one"), ("B", "two")],
        ),
        ({"utterances": [{"speaker": "A", "text": "one", "start": 0, "end": 900}]}, [("A", "one")]),
        (
            {
                "results": [
                    {
                        "alternatives": [
                            {
                                "transcript": "one",
                                "words": [
                                    {
                                        "word": "one",
                                        "start_time": {},
                                        "end_time": {"nanos": 5e8},
                                        "speaker_tag": 1,
                                    }
                                ],
                            }
                        ]
                    }
                ]
            },
            [("1", "one")],
        ),
        (
            {
                "format": "2.9",
                "results": [
                    {"type": kind, "attaches_to": to, "alternatives": [{"content": text}]}
                    for kind, to, text in [
                        ("word", None, "y"),
                        ("punctuation", "next", "¿"),
                        ("word", None, "qué"),
                        ("punctuation", "previous", "?"),
                    ]
                ],
            },
            [(None, "y ¿qué?")],
        ),
        ({"text": "", "segments": [], "language": "en"}, []),
        ({"segments": [], "word_segments": []}, []),
        ({"monologues": []}, []),
        ({"status": "completed", "audio_url": "x", "text": "", "words": []}, []),
        ({"results": [], "totalBilledTime": "1s"}, []),
        ({"totalBilledTime": "1s", "requestId": "1"}, []),
    ],
)
def test_responses(turns, response, expected):
    assert turns("a.json", json.dumps(response)) == expected


def test_a_manifest_with_word_times_keeps_its_ids(texts):
    rows = [{"id": id, "text": "one", "words": [word("one", 0)]} for id in "ab"]
    assert texts("a.jsonl", "\n".join(map(json.dumps, rows))) == {"a": "one", "b": "one"}


def test_written_words_take_the_times_of_spoken_ones(write):
    response = {
        "text": "Call 911, well-meaning friend.",
        "words": [
            word(text, at) for at, text in enumerate(["call", "nine", "one", "one", "well", "meaning", "friend"])
        ],
    }
    words = read(write("a.json", json.dumps(response)))["a"].words
    assert [(word.text, word.start) for word in words] == [
        ("Call", 0),
        ("911,", 1),
        ("well-meaning", 1),
        ("friend.", 6),
    ]


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// exported in March\n{}"])
def test_json_as_it_is_pasted(texts, wrapping):
    assert texts("a.json", wrapping.format(json.dumps(CLIPS))) == CLIPS


def test_terminal_colours_are_not_words(texts):
    rest = " and so on" * 30
    assert texts("a.txt", f"so \x1b[38;5;71mone\x1b[0m{rest}") == {"a": f"so one{rest}"}


def test_timed_rows_share_an_id_only_as_turns(texts):
    assert texts("a.csv", "file,start,text\na,5,two\na,0,one\nb,0,three\nb,1,four\n") == {
        "a": "one two",
        "b": "three four",
    }
    with pytest.raises(InputError, match="'a' is repeated"):
        texts("a.csv", "id,start,text\na,0,one\nb,1,two\na,2,three\n")


@pytest.mark.parametrize(("value", "shown_as"), [(0.15, "0%"), (25, '"$"#,##0'), (date(2026, 3, 3), "d-mmm")])
def test_speech_that_a_spreadsheet_turned_into_a_value_is_refused(tmp_path, value, shown_as):
    book, path = Workbook(), tmp_path / "a.xlsx"
    for row in (["id", "text", "share"], ["a", 2.5, 0.5], ["b", "hello", 0.25]):
        book.active.append(row)
    book.active["C2"].number_format = "0%"
    book.save(path)
    assert read(path)["a"].text == "2.5"
    book.active["B3"], book.active["B3"].number_format = value, shown_as
    book.save(path)
    with pytest.raises(InputError, match=r"a\.xlsx:3: the speech in cell B3"):
        read(path)


def test_a_column_of_speech_that_is_not_scored_is_named(write):
    rows = "id,reference,whisper,room,prediction\na,hello there,hello their,hall,hi\nb,good day,good say,hall,day\n"
    notices = load(write("a.csv", rows), [], ReadOptions()).notices
    assert [notice.partition(": ")[2] for notice in notices[1:]] == [
        "not scored, though like speech: 'whisper'; --hyp-column names each system"
    ]
