"""Timestamp accuracy, and what is left out where times or speakers are lacking."""

import random

import pytest
from speakers.meetings import meeting, scored, timed_words

import werdict
from werdict import Transcript, Word

WORDS = timed_words(" ".join(f"word{chr(97 + at % 26)}" for at in range(600)))
SAID = meeting(("A", "shall we begin", 0, 2), ("B", "yes let us", 2, 4))


def moved(clock, jitter=0.03):
    rng = random.Random(0)
    words = [
        word._replace(start=clock(word.start) + rng.uniform(-jitter, jitter), end=clock(word.end)) for word in WORDS
    ]
    return scored(Transcript.from_words(WORDS), Transcript.from_words(words))["timing"]


def test_worked_example():
    said, heard = (Transcript.from_words([Word("a", None, *times)]) for times in ((1.0, 1.5), (1.1, 1.8)))
    timing = scored(said, heard)["timing"]
    assert [timing[key] for key in ("mean_shift", "median_shift", "within", "coverage")] == [0.2, 0.1, 0, 1]
    assert scored(said, heard, time_tolerance=0.3)["timing"]["within"] == 1


def test_an_offset_is_named():
    (fault,) = moved(lambda time: time + 1.5)["faults"]
    assert (fault["kind"], fault["offset"]) == ("offset", pytest.approx(1.5, abs=0.02))


def test_a_drift_is_named():
    (fault,) = moved(lambda time: time * 1.01)["faults"]
    assert (fault["kind"], fault["drift"]) == ("drift", pytest.approx(36, abs=0.5))


@pytest.mark.parametrize("jitter", [0.03, 2.0])
def test_noise_is_neither(jitter):
    assert moved(lambda time: time, jitter)["faults"] == []


def test_a_form_is_timed_from_its_first_word_to_its_last():
    said = Transcript.from_words([Word("$900", None, 0.0, 1.5), Word("today", None, 1.5, 2.0)])
    timing = scored(said, Transcript.from_words(timed_words("nine hundred dollars tonight")))["timing"]
    assert (timing["samples"], timing["mean_shift"], timing["coverage"]) == (1, 0, 0.75)


def test_turns_that_have_only_a_start_are_compared_there():
    said = meeting(("A", "shall we begin", 0), ("B", "yes let us", 2))
    heard = Transcript.from_words(
        timed_words("shall we begin", 0.6, speaker="x") + timed_words("yes let us", 2.6, speaker="y")
    )
    system = scored(said, heard)
    assert [system["timing"][key] for key in ("basis", "samples", "tolerance", "within")] == ["turns", 2, 1, 1]
    assert [system["speakers"][metric] for metric in ("tcpwer", "der")] == [None, None]
    assert system["speakers"]["cpwer"]["errors"] == 0
    assert "the reference gives only the start of each turn" in system["speaker_notes"][0]


@pytest.mark.parametrize(
    ("times", "why"),
    [
        ([(), ()], "has no times"),
        ([(0,), (2,)], "only the start"),
        ([(0, 2), ()], "without a start or an end"),
        ([(0, 2), (4, 3)], "ends before it starts"),
        ([(0, 2), (2, float("inf"))], "no finite time"),
        ([(50_000, 50_002), (50_002, 50_004)], "different clocks"),
    ],
)
def test_times_that_would_mislead(times, why):
    system = scored(SAID, meeting(("x", "shall we begin", *times[0]), ("y", "yes let us", *times[1])))
    assert (system["speakers"]["cpwer"]["errors"], system["speakers"]["tcpwer"], system["speakers"]["der"]) == (
        0,
        None,
        None,
    )
    assert why in system["speaker_notes"][0]


@pytest.mark.parametrize(
    "labels", [("1", "1"), ("unknown", "Unknown Speaker"), (None, None), ("UU", None), ("Ann", "Ann")]
)
def test_one_label_did_not_try(labels):
    heard = meeting((labels[0], "shall we begin", 0, 2), (labels[1], "yes let us", 2, 4))
    for metrics in (None, ["speakers"]):
        system = scored(SAID, heard, metrics=metrics)
        assert system["speakers"] is None
        assert "did not try to tell speakers apart" in system["speaker_notes"][0]


def test_a_metric_asked_for_by_name_is_given_with_a_warning():
    system = scored(SAID, meeting(("1", "shall we begin yes let us")), metrics=["cpwer"])
    assert system["speakers"]["cpwer"]["errors"] == 6
    assert "did not try" in system["speaker_notes"][0]


def test_a_system_gains_nothing_by_merging_one_recordings_speakers():
    system = scored({"a": SAID, "b": SAID}, {"a": SAID, "b": meeting(("1", "shall we begin yes let us", 0, 4))})
    assert (system["speakers"]["cpwer"]["errors"], system["speakers"]["cpwer"]["reference"]) == (6, 12)
    assert system["speaker_notes"] == ["All the voices are under one label in b."]


def test_references_without_speakers_are_named():
    system = scored({"a": SAID, "b": "hello"}, {"a": SAID, "b": "hello"})
    assert system["speakers"]["cpwer"]["reference"] == 6
    assert "the reference has no speakers in b" in system["speaker_notes"][0]


def test_an_empty_hypothesis_scores_100_percent():
    rates = werdict.evaluate(SAID, {"system": ""})["system"].rates()
    assert [rates[metric] for metric in ("cpwer", "tcpwer", "der", "wder")] == [1, 1, 1, None]


def test_only_the_chosen_metrics_run():
    rates = werdict.evaluate(SAID, {"system": SAID}, metrics=["der"])["system"].rates()
    assert [rates[metric] for metric in ("der", "cpwer", "tcpwer", "wder", "timing")] == [0, None, None, None, None]
    assert scored("a b", "a b")["speaker_notes"] == []
    assert scored("a b", "a b", metrics=["cpwer"])["speaker_notes"] == [
        "cpWER is left out: the reference has no speakers."
    ]
