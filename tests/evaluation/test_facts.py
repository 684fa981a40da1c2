"""Facts, compared by value."""

import random

import pytest
from labelled import load

import werdict
from werdict import Segment, Transcript

CASES = load("facts.jsonl") + load("more_facts.jsonl")
BUDGET = "please send the final budget to Priya by Friday", "please send the budget to Maria by Friday too"


def facts(reference, hypothesis, lang="en", **options):
    return werdict.evaluate(reference, {"x": hypothesis}, lang=lang, metrics=["facts"], **options)["x"].facts


def listed(*arguments, **options):
    return [error[1:5] for error in facts(*arguments, **options).errors]


@pytest.mark.parametrize("profile", ["standard", "raw", "whisper"])
def test_one_wrong_name_and_one_right_date_under_any_profile(profile):
    result = werdict.evaluate(BUDGET[0], {"x": BUDGET[1]}, profile=profile).to_dict()["systems"][0]["facts"]
    counts = {
        kind: [each[key] for key in ("total", "wrong", "missed", "invented")] for kind, each in result["kinds"].items()
    }
    nothing = [0, 0, 0, 0]
    assert counts == {
        "amount": nothing,
        "number": nothing,
        "date": [1, 0, 0, 0],
        "name": [1, 1, 0, 0],
        "negation": nothing,
    }
    [error] = result["errors"]
    assert (error["reference"], error["hypothesis"], error["context"]) == ("Priya", "Maria", BUDGET[0])


def test_labelled_pairs_each_on_its_own():
    misjudged = [
        row
        for row in CASES
        if sorted(error.kind for error in facts(row["ref"], row["hyp"], row.get("lang", "en")).errors)
        != sorted(row["kinds"])
    ]
    assert misjudged == []


def test_no_fact_reaches_into_the_next_clip():
    said, heard = (
        ["we sold twenty", "five of them did not", "no", ""],
        ["we sold twenty five", "of them did", "not no", "nine"],
    )
    found = [(error.clip, error.kind, error.status) for error in facts(said, heard).errors]
    assert found == [
        ("0", "number", "wrong"),
        ("1", "number", "missed"),
        ("1", "negation", "missed"),
        ("2", "negation", "invented"),
        ("3", "number", "invented"),
    ]


def test_any_pair_of_texts_gives_errors_that_point_into_the_reference():
    rng = random.Random(7)
    words = " ".join(row["ref"] + " " + row["hyp"] for row in CASES + load("english.jsonl")).split()

    def text():
        starts = [rng.randrange(len(words)) for _ in range(rng.randint(0, 4))]
        return " ".join(word for at in starts for word in words[at : at + rng.randint(1, 3)])

    said = [text() for _ in range(6000)]
    heard = [" ".join(word if rng.random() < 0.7 else text() for word in clip.split()) or text() for clip in said]
    assert facts(said, said).errors == []
    result = facts(said, heard)
    assert len(result.errors) > 1000
    for error in result.errors:
        assert error.reference in " ".join(said[int(error.clip)][error.start : error.end].split())
        assert error.hypothesis in " ".join(heard[int(error.clip)].split())
    assert all(counts.wrong + counts.missed <= counts.total for counts in result.kinds.values())


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        (
            "It costs $90 million.",
            "it costs nineteen million dollars",
            ("amount", "wrong", "$90 million", "nineteen million dollars"),
        ),
        ("Give 5 mg of it.", "give of it", ("amount", "missed", "5 mg", "")),
        ("We ship soon.", "We ship on March 3rd soon.", ("date", "invented", "", "March 3rd")),
        ("We can't ship.", "we can ship", ("negation", "missed", "can't", "can")),
        ("In 2019, 20 people left.", "in twenty nineteen thirty people left", ("number", "wrong", "20", "thirty")),
        ("It is dated 06/21/2023.", "it is dated 07/21/2023", ("date", "wrong", "06/21/2023", "07/21/2023")),
    ],
)
def test_an_error_is_listed_once_with_both_texts(reference, hypothesis, expected):
    assert listed(reference, hypothesis) == [expected]


def test_errors_carry_the_speaker_and_time_and_commitments_come_first():
    turns = [Segment("Sales were $5 million.", "Ann", 3.0), Segment("Good. I will send 20 copies.", "Bo", 61.5)]
    errors = facts(Transcript.from_segments(turns), "sales were $6 million good i will send 30 copies").errors
    assert [(error.reference, error.speaker, error.time, error.commitment) for error in errors] == [
        ("20", "Bo", 61.5, True),
        ("$5 million", "Ann", 3.0, False),
    ]


def test_names_in_a_lower_case_reference_are_not_reported_as_perfect():
    result = facts("ask priya about zentrix", "ask maria about centrics")
    assert result.kinds["name"] is None and "no capitals" in result.unchecked["name"]
    turns = Transcript.from_segments([Segment("ask priya about zentrix", "Priya Shah")])
    found = listed(turns, "ask maria about centrics", terms=["Zentrix"])
    assert [error[2] for error in found] == ["priya", "zentrix"]


def test_a_kind_that_a_language_lacks_is_said_to_be_unchecked():
    spanish = facts("No vino el lunes.", "vino el martes", "es")
    assert [kind for kind, counts in spanish.kinds.items() if counts is None] == ["date", "name"]
    assert spanish.unchecked["date"] == "not checked in language es" and spanish.kinds["negation"].missed == 1
    assert facts("明天三点", "明天四点", "zh").rates()["facts"] is None
