"""Intervals, comparisons and the verdict, against a plain jackknife and SciPy."""

import math
import random
import subprocess
import sys

import pytest
from scipy import stats
from verdict.made_up import evaluate, scored, sides, text

import werdict
from werdict.evaluation.verdict.jackknife import holm


def plain_error(errors, words):
    k = len(words)
    without = [(sum(errors) - errors[at]) / (sum(words) - words[at]) for at in range(k)]
    return math.sqrt((k - 1) / k * sum((rate - sum(without) / k) ** 2 for rate in without))


def plain_interval(errors, words, error=None):
    rate = sum(errors) / sum(words)
    factor = math.exp(stats.t.ppf(0.975, len(words) - 1) * (error or plain_error(errors, words)) / rate)
    return pytest.approx((rate / factor, rate * factor))


def test_the_interval_of_a_worked_example():
    assert scored([1000, 1000, 500], a=[100, 150, 90])["a"].interval == pytest.approx((0.066, 0.280), abs=5e-4)


@pytest.mark.parametrize("seed", range(5))
def test_intervals_and_differences_match_a_plain_jackknife(seed):
    rng = random.Random(seed)
    words = [rng.randint(30, 200) for _ in range(rng.randint(2, 30))]
    a, b = ([rng.randint(1, 30) for _ in words] for _ in "ab")
    result = scored(words, a=a, b=b)
    assert result["a"].interval == plain_interval(a, words)
    excess = [one - other for one, other in zip(a, b, strict=True)]
    size, error, [pair] = sum(excess) / sum(words), plain_error(excess, words), result.comparisons
    assert pair.difference == pytest.approx(size)
    assert pair.interval == pytest.approx(stats.t.interval(0.95, len(words) - 1, size, error))
    assert pair.wins[:2] == (sum(each < 0 for each in excess), sum(each > 0 for each in excess))


def test_with_equal_lengths_p_is_the_paired_t_test_corrected_by_holm():
    errors = {"a": [5, 9, 4, 7, 6], "b": [8, 11, 9, 9, 10], "c": [6, 9, 3, 9, 7]}
    result = scored([100] * 5, **errors)
    raw = [stats.ttest_rel(errors[pair.a], errors[pair.b]).pvalue for pair in result.comparisons]
    assert [pair.p for pair in result.comparisons] == pytest.approx([3 * raw[0], raw[1], 2 * raw[2]])
    assert [pair.better for pair in result.comparisons] == ["a", None, None]
    assert result.verdict.startswith("This data cannot tell a from c (though it shows that a beats b)")


def test_holm_gives_the_figures_of_statsmodels():
    assert holm([0.01, 0.04, 0.03]) == pytest.approx([0.03, 0.06, 0.06])


def test_stretches_of_500_words_set_a_floor():
    """The recordings nearly agree, but each has all its errors in its first half."""
    heard = [" ".join([text(500, errors), *text(1000).split()[500:]]) for errors in (100, 101, 99)]
    system = evaluate([text(1000)] * 3, {"a": heard})["a"]
    assert system.stretches == {0: [100, 0], 1: [101, 0], 2: [99, 0]}
    assert system.interval == plain_interval(
        [100, 101, 99], [1000] * 3, plain_error([100, 0, 101, 0, 99, 0], [500] * 6)
    )


def test_many_clips_fall_into_30_runs_of_ids_whatever_their_order():
    errors = [at // 10 + at % 3 for at in range(120)]
    references, systems = sides([20] * 120, a=errors)
    shuffled = dict(random.Random(0).sample(list(references.items()), 120))
    runs = [sum(errors[start : start + 4]) for start in range(0, 120, 4)]
    assert evaluate(shuffled, systems)["a"].interval == plain_interval(runs, [80] * 30)


def test_a_group_or_a_recording_is_one_block():
    references, systems = sides([50] * 6, a=[1, 2, 9, 8, 4, 5])
    calls = {clip: {"call": f"call {at // 2}"} for at, clip in enumerate(references)}
    named = {clip: werdict.Transcript(said, recording=calls[clip]["call"]) for clip, said in references.items()}
    expected = plain_interval([3, 17, 9], [100] * 3)
    assert evaluate(references, systems, metadata=calls, group="Call")["a"].interval == expected
    assert evaluate(named, systems)["a"].interval == expected


@pytest.mark.parametrize("words", [[400], [400, 0, 0]])
def test_one_recording_gives_no_interval_and_no_verdict(words):
    silent = [0] * (len(words) - 1)
    result = scored(words, a=[4, *silent], b=[200, *silent])
    assert result["a"].interval is None
    assert result.comparisons[0][2:6] == (-0.49, None, None, None)
    assert result.verdict.startswith("No interval and no verdict: one recording")


def test_a_system_against_itself_is_a_tie():
    result = scored([100] * 4, a=[3, 9, 5, 1], b=[3, 9, 5, 1])
    assert result.comparisons[0][2:7] == (0, (0, 0), 1, None, (0, 0, 4))
    assert result.verdict == "a and b tie, each at 4.50%."


def test_clips_that_agree_by_chance_are_no_proof():
    assert scored([5, 5], a=[0, 0], b=[1, 1]).comparisons[0].p > 0.3
    assert scored([100] * 8, a=[2] * 8, b=[20] * 8).comparisons[0].better == "a"


def test_the_verdict_names_a_winner_from_its_own_side():
    result = scored([100] * 5, worse=[8, 11, 9, 9, 10], good=[5, 9, 4, 7, 6])
    assert result.verdict == (
        "good is better than worse: its WER is 3.20 points lower "
        "(95% interval 1.58 to 4.82, p = 0.005, better on 5 of 5 clips)."
    )


def test_the_data_said_to_be_needed_is_enough():
    a, b = [5, 9, 4, 7], [8, 8, 9, 7]
    pair = scored([100] * 4, a=a, b=b).comparisons[0]
    times = math.ceil(pair.data_needed)
    assert pair.better is None and 2 < times < 8
    assert scored([100] * 4 * times, a=a * times, b=b * times).comparisons[0].better == "a"


@pytest.mark.parametrize(("errors", "better"), [([5, 6, 4] * 4, None), ([30, 33, 31] * 4, "a")])
def test_missing_clips_alone_name_no_winner(errors, better):
    references, systems = sides([100] * 12, a=[5] * 12, b=errors)
    systems["b"] = dict(list(systems["b"].items())[:6])
    result = evaluate(references, systems)
    assert result.comparisons[0].p < 0.05 and result.comparisons[0].better == better
    assert ("rests on missing clips" in result.verdict) == (better is None)


def test_a_lower_wer_with_more_wrong_facts_is_pointed_out():
    said = "we will pay $900 for the new chairs in the hall"
    systems = {"neat": said.replace("900", "800"), "rough": "we well pay $900 for a new chair in a hall"}
    assert (
        "neat has the lower WER but more wrong facts than rough: 1 against 0."
        in werdict.evaluate(said, systems).cautions
    )


@pytest.mark.parametrize(("errors", "suspect"), [(1, True), (8, False)])
def test_a_reference_corrected_from_one_system_is_pointed_out(errors, suspect):
    cautions = scored([200] * 3, a=[errors] * 3, b=[24] * 3).cautions
    assert any("so close to a" in caution for caution in cautions) == suspect


def test_too_little_audio_goes_by_times_and_else_by_words():
    def cautions(reference):
        return " ".join(evaluate(reference, {"a": "yes"}).cautions)

    def lasting(minutes):
        return werdict.Transcript.from_segments([werdict.Segment("yes", None, 0.0, 60.0 * minutes)])

    assert "about 29 minutes (by their times)" in cautions(lasting(29))
    assert "about 10 minutes (estimated at 150 words a minute)" in cautions(text(1500))
    assert "minutes" not in cautions(lasting(30)) + cautions(text(4500))


def test_doubtful_references_are_where_all_agree():
    references = {"a": "Send it to Maria by noon, please.", "b": "we can go now", "c": "unheard"}
    heard = ["send it to Priya by noon please", "send it to priya by moon please", "Sand it to Priya by noon."]
    systems = {str(at): {"a": words, "b": "we can not go now"} for at, words in enumerate(heard)}
    doubts = werdict.evaluate(references, systems).doubts
    assert [doubt[:3] for doubt in doubts] == [("a", "Maria", "Priya"), ("b", "", "not")]
    assert references["a"][doubts[0].start : doubts[0].end] == "Maria"
    assert werdict.evaluate(references, dict(list(systems.items())[:2])).doubts is None


@pytest.mark.parametrize(("clips", "loaded"), [(1, "[]"), (3, "['numpy', 'scipy.special']")])
def test_only_an_interval_loads_scipy(clips, loaded):
    script = (
        f"import sys, werdict; werdict.evaluate(['a b'] * {clips}, dict(a=['a c'] * {clips})).to_dict();"
        "print([name for name in ('numpy', 'scipy.special', 'scipy.stats', 'scipy.optimize') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == loaded
