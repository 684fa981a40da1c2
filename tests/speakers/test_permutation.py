"""cpWER and tcpWER, against meeteval and plain tables."""

import csv
import itertools
import json
import random
from functools import partial
from pathlib import Path

import meeteval.wer
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from oracle import fewest_errors_over_graphs, plain_counts
from scipy.optimize import linear_sum_assignment
from speakers.meetings import meeting, meetings, scored, seglst, timed_words

import werdict
from werdict import InputError, Transcript
from werdict.evaluation.speakers.streams import Streams
from werdict.kernel.graph import Graphs
from werdict.metrics.assignment import best_pairs
from werdict.normalize.lexicon import Lexicon
from werdict.normalize.profiles import resolve

BOTH = ["cpwer", "tcpwer"]
PLAIN = ["a", "bb", "ccc", "d"]
FORMS = [
    "2026",
    "twenty",
    "six",
    "two",
    "$5",
    "dollars",
    "five",
    "105",
    "one",
    "it's",
    "it",
    "is",
    "um",
    "{ well / @ }",
]
ROWS = map(json.loads, (Path(__file__).parents[1] / "cases/reported.jsonl").read_text("utf-8").splitlines())
REPORTED = [row for row in ROWS if "keys are speakers" in row["right"]]

with_fixture = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture(params=[1 << 20, 1], ids=["roomy", "cramped"])
def memory(request, monkeypatch):
    """With little working memory, small inputs take the paths meant for huge ones."""
    monkeypatch.setattr("werdict.evaluation.speakers.scoring.Streams", partial(Streams, budget=request.param))


def by_meeteval(said, heard, collar=5):
    sides = seglst(said), seglst(heard)
    timed = meeteval.wer.time_constrained_minimum_permutation_word_error_rate(*sides, collar=collar)
    return [(rate.errors, rate.length) for rate in (meeteval.wer.cp_word_error_rate(*sides), timed)]


def counts(speakers):
    return [(speakers[metric]["errors"], speakers[metric]["reference"]) for metric in BOTH]


def texts(transcript):
    turns = sorted(transcript.segments, key=lambda turn: turn.start)
    return [" ".join(turn.text for turn in turns if turn.speaker == who) for who in transcript.speakers]


def over_all_mappings(said, heard, errors):
    size = max(len(said), len(heard))
    costs = [[errors(one, other) for other in (heard + [""] * size)[:size]] for one in (said + [""] * size)[:size]]
    return min(sum(map(list.__getitem__, costs, order)) for order in itertools.permutations(range(size)))


@with_fixture
@given(meetings(PLAIN), meetings(PLAIN, "wxyz"), st.sampled_from([0, 0.5, 1, 5]))
def test_equal_to_meeteval(memory, said, heard, collar):
    expected = by_meeteval(said, heard, collar)
    assert counts(scored(said, heard, profile="raw", metrics=BOTH, collar=collar)["speakers"]) == expected
    rates = [werdict.cpwer(said, heard, profile="raw"), werdict.tcpwer(said, heard, profile="raw", collar=collar)]
    assert rates == [errors / length for errors, length in expected]


@given(meetings(PLAIN), meetings(PLAIN, "wxyz"))
def test_each_speaker_has_the_plain_tables_counts(said, heard):
    streams = [dict(zip(side.speakers, texts(side), strict=True)) for side in (said, heard)]
    for row in scored(said, heard, profile="raw", metrics=["cpwer"])["clips"][0]["speakers"]["mapping"]:
        expected = plain_counts(
            streams[0].pop(row["reference"], "").split(), streams[1].pop(row["hypothesis"], "").split()
        )
        assert tuple(row["words"][name] for name in ("hits", "substitutions", "deletions", "insertions")) == expected
    assert streams == [{}, {}]


def graph_errors(one, other):
    lexicon, graphs = Lexicon(resolve("standard").rules("en")), Graphs()
    for text in (one, other):
        lexicon.encode(text, graphs)
    return fewest_errors_over_graphs(graphs.describe(0), graphs.describe(1))


@with_fixture
@given(meetings(FORMS, "ABC"), meetings(FORMS, "xyz"))
def test_readings_give_the_minimum_over_all_mappings(memory, said, heard):
    speakers = scored(said, heard, metrics=BOTH, collar=1000)["speakers"]
    expected = over_all_mappings(texts(said), texts(heard), graph_errors)
    assert [speakers[metric]["errors"] for metric in BOTH] == [expected, expected]


@with_fixture
@given(st.lists(st.tuples(*[st.lists(st.sampled_from(FORMS), max_size=6).map(" ".join)] * 2), min_size=1, max_size=5))
def test_readings_in_distant_turns_score_turn_by_turn(memory, turns):
    framed = [[f"so {text} then" for text in pair] for pair in turns]
    said, heard = (
        meeting(*(("A", pair[side], 60 * at, 60 * at + 2) for at, pair in enumerate(framed))) for side in (0, 1)
    )
    errors = scored(said, heard, metrics=["tcpwer"])["speakers"]["tcpwer"]["errors"]
    assert errors == sum(graph_errors(*pair) for pair in framed)


CHOICES = {
    "red": ["red"],
    "blue": ["blue"],
    "{ red / blue }": ["red", "blue"],
    "{ pink / red blue }": ["pink", "red blue"],
}


def timed_readings(transcript):
    turns = sorted(transcript.segments, key=lambda turn: turn.start)
    for options in itertools.product(*(CHOICES[turn.text] for turn in turns)):
        yield [turn._replace(text=word) for turn, option in zip(turns, options, strict=True) for word in option.split()]


def timed_errors(said, heard, collar):
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(heard):
            middle = (other.start + other.end) / 2
            near = word.start < middle + collar and word.end > middle - collar
            row.append(min(above[at + 1] + 1, row[at] + 1, above[at] + (word.text != other.text if near else 2)))
    return row[-1]


@with_fixture
@given(*[meetings(list(CHOICES), "A", most_words=1, most_turns=6)] * 2, st.sampled_from([0.25, 1, 3]))
def test_readings_within_time_windows_give_the_plain_tables_minimum(memory, said, heard, collar):
    expected = min(timed_errors(*pair, collar) for pair in itertools.product(*map(timed_readings, (said, heard))))
    assert scored(said, heard, metrics=["tcpwer"], collar=collar)["speakers"]["tcpwer"]["errors"] == expected


def test_many_speakers_who_all_say_much_the_same():
    from rapidfuzz.distance import Levenshtein
    from scipy.optimize import linear_sum_assignment

    rng = random.Random(0)
    said, heard = ([rng.sample("abcdefghijkl", 12) for _ in range(40)] for _ in range(2))
    costs = [[Levenshtein.distance(one, other) for other in heard] for one in said]
    least = sum(costs[row][column] for row, column in zip(*linear_sum_assignment(costs), strict=True))
    sides = [meeting(*((f"S{at}", " ".join(words)) for at, words in enumerate(side))) for side in (said, heard)]
    assert scored(*sides, profile="raw")["speakers"]["cpwer"]["errors"] == least


def test_recordings_score_on_threads_as_they_do_apart(monkeypatch):
    monkeypatch.setattr("werdict.evaluation.speakers.scoring._WORTH_A_THREAD", 0)
    rng = random.Random(0)
    said, heard = [], []
    for _ in range(4):
        turns = [(rng.choice("ABC"), " ".join(rng.choices(FORMS, k=20)), 5 * at, 5 * at + 5) for at in range(50)]
        said.append(meeting(*turns))
        heard.append(meeting(*(turn if rng.random() < 0.9 else ("A", *turn[1:]) for turn in turns)))
    apart = [counts(scored(*pair, metrics=BOTH)["speakers"]) for pair in zip(said, heard, strict=True)]
    assert [counts(clip["speakers"]) for clip in scored(said, heard, metrics=BOTH)["clips"]] == apart


@pytest.mark.parametrize("row", REPORTED, ids=lambda row: row["about"])
def test_reported(row):
    said, heard = (meeting(*row[side].items()) for side in ("ref", "hyp"))
    assert scored(said, heard, lang=row["lang"])["speakers"]["cpwer"]["errors"] == row["errors"]


def test_a_word_on_the_wrong_side_of_a_turn_is_attribution_alone():
    said, heard = (
        meeting(("A", "are we ready"), ("B", "yes we are")),
        meeting(("x", "are we ready yes"), ("y", "we are")),
    )
    speakers = scored(said, heard)["speakers"]
    assert speakers["split"] == {"recognition": 0, "attribution": 2}
    assert speakers["wder"] == {"rate": 1 / 6, "wrong": 1, "words": 6}


def test_the_order_of_overlapping_turns_is_not_charged_to_recognition():
    said = meeting(("A", "we ship it soon", 0, 4), ("B", "good to hear", 1, 3), ("A", "send me that list", 5, 7))
    heard = meeting(("y", "good to hear", 0, 3), ("x", "we ship it soon", 1, 4), ("y", "send me that list", 5, 7))
    system = scored(said, heard)
    assert system["words"]["errors"] > 0
    assert system["speakers"]["split"] == {"recognition": 0, "attribution": system["speakers"]["cpwer"]["errors"]}


@pytest.mark.parametrize(("collar", "errors"), [(5.5, 2), (5.6, 0)])
def test_windows_that_only_touch_do_not_overlap(collar, errors):
    speakers = scored(meeting(("A", "a", 0, 1)), meeting(("x", "a", 6, 7)), collar=collar)["speakers"]
    assert speakers["tcpwer"]["errors"] == errors


@pytest.mark.parametrize("profile", ["raw", "standard", "whisper", str.upper])
def test_a_words_own_times_outrank_its_turns(profile):
    said = meeting(("A", "red green blue", 0, 3), ("A", "black", 98, 100))
    words = [*timed_words("red green", speaker="x"), werdict.Word("blue", "x"), *timed_words("black", 99, speaker="x")]
    words.insert(3, werdict.Word("pink", "x", 2.0, 2.5))
    heard = meeting(("x", "red green blue pink black", 0, 100))
    assert scored(said, heard, profile=profile)["speakers"]["tcpwer"]["errors"] > 1
    heard.word_columns = Transcript.from_words(words).word_columns
    assert scored(said, heard, profile=profile)["speakers"]["tcpwer"]["errors"] == 1


def test_unspaced_text_is_timed_by_character():
    said = meeting(("A", "你好朋友再见", 0, 60), ("B", "谢谢", 60, 62))
    heard = meeting(("x", "你好", 0, 20), ("x", "朋友", 20, 40), ("x", "再见", 0, 2), ("y", "谢谢", 60, 62))
    assert counts(scored(said, heard, lang="zh")["speakers"]) == [(4, 8), (4, 8)]


def test_missed_and_extra_speakers_and_clips():
    two, three = (meeting(*zip(names, ["go on", "all right", "no"], strict=False)) for names in ("AB", "xyz"))
    speakers = scored({"a": two, "b": three, "c": two}, {"a": three, "b": two})["speakers"]
    assert speakers["extra"] == [{"clip": "a", "speaker": "z"}]
    assert [tuple(row.values()) for row in speakers["missed"]] == [("b", "z"), ("c", "A"), ("c", "B")]
    assert (speakers["cpwer"]["errors"], speakers["cpwer"]["reference"]) == (6, 13)


def test_the_functions_refuse_what_they_cannot_score():
    with pytest.raises(InputError, match="hypothesis of clip 0 gives only the start"):
        werdict.tcpwer(meeting(("A", "a", 0, 1)), meeting(("A", "a", 0)))
    with pytest.raises(ValueError, match="reference has no words"):
        werdict.cpwer("", "a")


@pytest.fixture(scope="module")
def notsofar(shared):
    return [werdict.read(shared / "corpora/notsofar" / side) for side in ("reference", "but")]


def relabelled(transcript, label):
    """`label` is given the speaker's number and the turn's. A turn with no label is dropped."""
    speakers = sorted(transcript.speakers)
    turns = [
        turn._replace(speaker=label(speakers.index(turn.speaker), at)) for at, turn in enumerate(transcript.segments)
    ]
    return Transcript.from_segments(turn for turn in turns if turn.speaker)


@pytest.mark.parametrize("renamed", [False, True])
def test_notsofar_equals_the_published_counts(shared, notsofar, renamed):
    said, heard = notsofar
    if renamed:
        heard = {name: relabelled(clip, lambda who, _: f"spk{9 - who}") for name, clip in heard.items()}
    with open(shared / "corpora/notsofar/published.csv") as file:
        published = {
            row["session_id"]: [(int(row[f"{kind}_errors"]), int(row[f"{kind}_length"])) for kind in ("cp", "tcp")]
            for row in csv.DictReader(file)
        }
    assert {clip["id"]: counts(clip["speakers"]) for clip in scored(said, heard, profile="raw")["clips"]} == published


@pytest.mark.parametrize(
    "label",
    [lambda who, _: f"m{who // 2}", lambda who, at: f"s{who}-{at % 2}", lambda who, _: who and f"d{who}"],
    ids=["merged", "split", "dropped"],
)
def test_notsofar_equals_meeteval_with_speakers_changed(notsofar, label):
    said, heard = notsofar
    for name in list(said)[::8]:
        changed = relabelled(heard[name], label)
        assert counts(scored(said[name], changed, profile="raw")["speakers"]) == by_meeteval(said[name], changed)


@pytest.mark.parametrize("scale", [1, 0.37, 10**9])
def test_the_mapping_gains_as_much_as_scipys(scale):
    rng = random.Random(0)
    for _ in range(300):
        width, height = rng.randint(1, 9), rng.randint(1, 9)
        gains = [[scale * rng.randrange(-3, 5) + rng.randrange(2) for _ in range(width)] for _ in range(height)]
        ours, theirs = best_pairs(gains), list(zip(*linear_sum_assignment(gains, maximize=True), strict=True))
        assert len({column for _, column in ours}) == len({row for row, _ in ours}) == len(theirs)
        assert sum(gains[u][v] for u, v in ours) == pytest.approx(sum(gains[u][v] for u, v in theirs), abs=1e-6)
