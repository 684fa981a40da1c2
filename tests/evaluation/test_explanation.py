"""The score step by step."""

import pytest

import werdict

SAID, HEARD = "The meeting is on September 3, 2026.", "the meeting is on september third twenty twenty six"


def by_step(explanation, system="x"):
    return {stage.name: stage.words[system] for stage in explanation.stages}


def forgiven(reference, hypothesis, **options):
    stages = werdict.explain(reference, {"x": hypothesis}, lang="en", **options).stages
    return {stage.name: stage.forgiven["x"] for stage in stages if stage.forgiven["x"]}


def test_the_steps_from_raw_to_standard():
    steps = by_step(werdict.explain(SAID, {"x": HEARD}))
    shown = [(steps[name].errors, steps[name].reference) for name in ("raw", "case", "punctuation", "numbers", "tags")]
    assert shown == [(6, 7), (4, 7), (4, 7), (0, 9), (0, 9)]


@pytest.mark.parametrize(
    "profile",
    ["raw", "basic", "verbatim", "whisper", str.lower, werdict.Profile("team", 1, equivalents=[["mine", "my"]])],
)
def test_the_last_step_is_the_profile(profile):
    said, heard = "Um, it's mine: $5, OK?", "it is my five dollars okay"
    last = werdict.explain(said, {"x": heard}, profile=profile).stages[-1]
    assert last.words["x"] == werdict.count(said, heard, profile=profile)


def test_each_forgiven_pair_belongs_to_the_step_that_forgave_it():
    said = "Well we're paying, um, Dr. Lee $5 for colour and $5, twice"
    heard = "well we are paying doctor Lee five dollars for color and five dollars thrice"
    assert forgiven(said, heard) == {
        "case": [("Well", "well", 1)],
        "punctuation": [("paying,", "paying", 1)],
        "numbers": [("$5", "five dollars", 2)],
        "abbreviations": [("dr", "doctor", 1)],
        "contractions": [("we're", "we are", 1)],
        "spelling": [("colour", "color", 1)],
        "fillers": [("um", "", 1)],
    }


def test_a_word_that_is_partly_wrong_is_not_listed_as_forgiven():
    assert forgiven("so that could be good", "so that's good") == {}


def test_a_change_of_ranking_is_reported():
    systems = {"digits": "It costs $25 a week.", "words": "it costs twenty five dollars a month"}
    assert werdict.explain("It costs $25 a month.", systems).ranking_changes == ["numbers"]
    assert werdict.explain("it costs", {"a": "it", "b": "it costs"}).ranking_changes == []


def test_what_tidying_costs():
    explanation = werdict.explain("I I think we're gonna win", {"x": "I think we're going to win"})
    assert explanation.stages[-1].words["x"].errors == 3
    assert {stage.name: stage.words["x"].errors for stage in explanation.further} == {"repetitions": 2, "informal": 1}
