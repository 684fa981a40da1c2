"""The Python API."""

import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy
import pandas
import polars
import pytest
from labelled import load

import werdict
from werdict import Counts, InputError

SAID = ["Send the draft today", "Meet at nine tomorrow", "Email the final report"]
HEARD = ["Send the draft today", "Meet at tomorrow", "Email a final report please"]
BUDGET = "please send the final budget to Priya by Friday", "please send the budget to Maria by Friday too"


@pytest.mark.parametrize(
    ("reference", "hypothesis", "errors", "length"),
    [
        (SAID[0], HEARD[0], 0, 4),
        (SAID[1], HEARD[1], 1, 4),
        (SAID[2], HEARD[2], 2, 4),
        (SAID, HEARD, 3, 12),
        ("Ready, NOW!", "ready now", 0, 2),
        ("send the draft", "", 3, 3),
        ("yes", "yes yes yes", 2, 1),
        ("reunio\u0301n", "REUNIÓN", 0, 1),
        (*BUDGET, 3, 9),
        ("मेरा दिल", "मेरी दाल", 2, 2),
        (["a b", "a b c d e f g h"], ["a x", "a b c d e f g h"], 1, 10),
    ],
)
def test_errors_over_words_under_basic(reference, hypothesis, errors, length):
    counts = werdict.count(reference, hypothesis, profile="basic")
    assert (counts.errors, counts.reference) == (errors, length)
    assert werdict.wer(reference, hypothesis, profile="basic") == errors / length


@pytest.mark.parametrize("rate", [werdict.wer, werdict.cer])
@pytest.mark.parametrize(("reference", "profile"), [("...", "basic"), ("um", "standard"), (" ", "raw"), ([], "raw")])
def test_a_reference_with_no_words_has_no_rate(rate, reference, profile):
    with pytest.raises(ValueError, match=r"^reference has no words$"):
        rate(reference, "hello" if reference else [], profile=profile)


def test_an_alignment_names_each_error_and_its_source():
    alignment = werdict.align(*BUDGET, profile="basic")
    errors = [(kind, said and said.source, heard and heard.source) for kind, said, heard in alignment.errors]
    assert errors == [("deletion", "final", None), ("substitution", "Priya", "Maria"), ("insertion", None, "too")]
    priya = alignment.errors[1].reference
    assert BUDGET[0][priya.start : priya.end] == "Priya"
    counts = alignment.counts
    assert (counts.mer, counts.wip, counts.wil) == pytest.approx((0.3, 49 / 81, 32 / 81))


def test_words_spelled_alike_pair_within_a_gap():
    errors = werdict.align("a big recognise b", "a recognize b", profile="raw").errors
    assert [(step.kind, step.reference.text) for step in errors] == [("deletion", "big"), ("substitution", "recognise")]


def test_a_notebook_shows_markup_as_text():
    html = werdict.align("<script>x</script>", "<b>", profile="raw")._repr_html_()
    assert "&lt;script&gt;" in html and "<script>" not in html


def test_a_token_remembers_its_form_speaker_and_time():
    turns = [werdict.Segment("Hello.", "Ann", 0.0), werdict.Segment("It's $9 million.", "Bo", 2.5)]
    token = werdict.tokens(werdict.Transcript.from_segments(turns))[-1]
    assert (str(token), token.source, token.speaker, token.time) == ("dollars", "$9 million.", "Bo", 2.5)


@pytest.mark.parametrize(
    "wrap",
    [tuple, iter, numpy.array, pandas.Series, polars.Series, lambda texts: dict(enumerate(texts))],
)
def test_any_column_of_strings_is_a_side(wrap):
    assert werdict.wer(wrap(SAID), wrap(HEARD)) == 0.25


@pytest.mark.parametrize(
    ("hypothesis", "message"),
    [
        (["a", None, "c"], "position 1 is None"),
        (pandas.Series(["a", "b", float("nan")]), "position 2 is nan"),
        (polars.Series(["a", None, "c"]), "position 1 is None"),
        (["a", "b"], "position 2 has no partner"),
        ([["a"], ["b"], ["c"]], "join a clip's words"),
        ({"a", "b", "c"}, "strings in order"),
        (pandas.DataFrame({"text": ["a", "b", "c"]}), "one column"),
    ],
)
def test_a_side_that_is_not_text_names_the_position(hypothesis, message):
    with pytest.raises(InputError, match=message):
        werdict.wer(["a", "b", "c"], hypothesis)


@pytest.mark.parametrize("profile", ["raw", "standard"])
def test_pieces_add_up_to_the_whole(profile):
    said, heard = [*SAID, "", "", "It's $5."], [*HEARD, "thank you", "", "it is five"]
    pieces = [werdict.count(said[at : at + 1], heard[at : at + 1], profile=profile) for at in range(len(said))]
    assert pieces[3] == Counts(insertions=2) and pieces[3].rate is None
    assert sum(pickle.loads(pickle.dumps(pieces))) == werdict.count(said, heard, profile=profile)


@pytest.mark.parametrize(
    ("reference", "hypothesis", "options", "rate"),
    [
        ("ice cream", "icecream", {"profile": "raw"}, 1 / 9),
        ("ice cream", "icecream", {"profile": "raw", "spaces": False}, 0),
        ("किताब", "कताब", {"profile": "raw"}, 1 / 5),
        ("किताब", "कताब", {"profile": "raw", "graphemes": True}, 1 / 3),
        ("in 2026", "in two thousand twenty six", {}, 0),
        ("$5 cat", "five dollars cut", {}, 1 / 16),
        ("明天开会", "明天开车", {"lang": "zh"}, 1 / 4),
    ],
)
def test_character_error_rate(reference, hypothesis, options, rate):
    assert werdict.cer(reference, hypothesis, **options) == rate


def test_an_evaluation_names_what_is_unpaired_or_silent():
    references = {"a": "one cat sat", "b": "two dogs", "quiet": ""}
    result = werdict.evaluate(references, {"x": {"a": "one hat sat", "quiet": "thank you", "z": "more"}})
    [system] = result.to_dict()["systems"]
    assert (system["words"]["errors"], system["words"]["reference"]) == (5, 5)
    assert (system["missing"], system["extra"], system["ser"]) == (["b"], ["z"], 1)
    assert system["silence"] == {"clips": 1, "words": 2, "clips_with_words": 1, "rate_of_others": 0.6}
    assert system["confusions"]["substitutions"] == [{"reference": "cat", "hypothesis": "hat", "count": 1}]
    assert [clip["words"]["rate"] for clip in system["clips"]] == [1 / 3, 1, None]
    with pytest.raises(InputError, match="no ID in common"):
        werdict.evaluate(references, {"x": {"z": "more"}})


# The others are about speakers, files, sclite or characters.
REPORTED = [
    row
    for row in load("reported.jsonl")
    if "keys are speakers" not in row["right"] and "stm" not in row["right"] and "CER" not in row["right"]
]


@pytest.mark.filterwarnings("ignore:hypothesis. 1 of 2 clips")
@pytest.mark.parametrize("row", REPORTED, ids=lambda row: row["about"][:40])
def test_faults_reported_against_other_scorers(row):
    errors = werdict.count(row["ref"], row["hyp"], lang=row["lang"]).errors
    assert errors > 0 if row["errors"] is None else errors == row["errors"]


def test_threads_get_their_own_results():
    jobs = [
        ([f"w{number} costs ${size}" for number in range(size)], [f"w{number} cost" for number in range(size)], profile)
        for size in (1, 50, 4000)
        for profile in ("raw", "basic", "standard")
    ] * 3

    def score(job):
        return werdict.count(*job[:2], profile=job[2])

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(score, jobs)) == list(map(score, jobs))


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("clips", [1, 4])
def test_ctrl_c_stops_a_long_alignment(clips):
    code = f"""
import random, signal, werdict
signal.signal(signal.SIGINT, signal.default_int_handler)
said, heard = (random.randbytes(4_000_000).hex() for _ in "ab")
cer = werdict.cer
print(flush=True)
cer([said] * {clips}, [heard] * {clips}, profile="raw")
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            # The alignment itself would take hours.
            assert b"KeyboardInterrupt" in process.communicate(timeout=60)[1]
        finally:
            process.kill()


def test_importing_loads_nothing_heavy():
    code = "import sys, werdict; werdict.wer('a', 'b'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "werdict.alignment.table" in loaded
    assert not {"numpy", "scipy", "rich", "click", "chardet", "pypdfium2", "jinja2"} & set(loaded)


FRAME = pandas.DataFrame(
    {"ref": ["a b", "c d", "e f"], "hyp": ["x y", "c d", "e x"], "room": ["loud", "quiet", "fair"]}
)
SHUFFLED = FRAME.iloc[[2, 0, 1]]


@pytest.mark.parametrize(
    ("said", "heard", "metadata"),
    [
        (SHUFFLED.ref, SHUFFLED.hyp, SHUFFLED),
        (SHUFFLED.ref, SHUFFLED.hyp, FRAME),
        (SHUFFLED.ref, SHUFFLED.hyp, FRAME[["room"]].to_dict("index")),
        (list(SHUFFLED.ref), list(SHUFFLED.hyp), SHUFFLED),
        (SHUFFLED.ref.to_dict(), FRAME.hyp.to_dict(), FRAME),
        (SHUFFLED.ref, SHUFFLED.hyp, polars.DataFrame(SHUFFLED.to_dict("list"))),
        (*(pandas.concat([FRAME, SHUFFLED])[side] for side in ("ref", "hyp")), pandas.concat([FRAME, SHUFFLED])),
    ],
)
def test_a_shuffled_data_frame_keeps_each_rows_conditions(said, heard, metadata):
    rooms = werdict.evaluate(said, {"x": heard}, metadata=metadata, by=["room"])["x"].conditions["room"]
    assert {room: score.words.rate for room, score in rooms.items()} == {"loud": 1, "quiet": 0, "fair": 0.5}


def test_a_profile_that_cannot_split_a_script_says_so():
    assert "--metrics cer" in werdict.evaluate("明天开会", {"x": "明天开车"}, profile="basic").notices[0]
    assert werdict.evaluate("明天开会", {"x": "明天开车"}).notices == []


def test_columns_with_one_index_in_two_orders_are_refused():
    said = pandas.Series(["a b", "c d"], index=["x", "y"])
    with pytest.raises(werdict.InputError, match="same index in another order"):
        werdict.wer(said, said[::-1])
    assert werdict.wer(said.to_dict(), said[::-1].to_dict()) == werdict.wer(said, said.reset_index(drop=True)) == 0
