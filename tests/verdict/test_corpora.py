"""The verdict on real recognizers."""

import pytest
from verdict.simulation import coverage, earnings, false_winners

import werdict


@pytest.fixture(scope="module")
def calls(shared):
    corpora = shared / "corpora"
    return earnings(corpora, metadata=corpora / "earnings21" / "metadata.csv", by=["sector", "sample_rate"])


@pytest.mark.parametrize("size", [3, 5, 10])
def test_intervals_hold_and_equal_systems_seldom_get_a_winner(calls, size):
    assert coverage(calls, size, 200) >= 0.85
    assert false_winners(calls, size, 1000) <= 0.06


def test_the_groups_add_up_to_the_corpus(calls):
    assert calls.conditions["sample_rate"].values == ["11025", "16000", "22050", "24000"]
    assert len(calls.conditions["sector"].values) == 7
    for system in calls.systems:
        assert [sum(score.words for score in by.values()) for by in system.conditions.values()] == [system.words] * 2
        assert min(map(min, system.stretches.values())) >= 0


@pytest.mark.parametrize("files", [("rnnt-biased.tsv", "rnnt.tsv"), ("whisper-large-v3.json", "whisper-tiny.json")])
def test_the_known_winners_on_librispeech(shared, files):
    folder = shared / "corpora" / "librispeech"
    systems = {name: werdict.read(folder / name) for name in files}
    result = werdict.evaluate(werdict.read(folder / "reference.tsv"), systems, metrics=["wer"])
    assert result.comparisons[0].better == files[0] and result.cautions == []
