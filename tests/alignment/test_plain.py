"""Plain word and character sequences, against a plain table and against peers."""

import random
from dataclasses import astuple

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import plain_counts
from rapidfuzz.distance import Levenshtein

import werdict

BOUNDARIES = [1, 2, 63, 64, 65, 127, 128, 129, 191, 192, 193, 255, 256, 257, 511, 512, 513]


def garble(rng, words, rate, vocabulary):
    heard = []
    for word in words:
        if rng.random() >= rate:
            heard.append(word)
        else:
            heard += rng.choice([[], [rng.choice(vocabulary)], [word, rng.choice(vocabulary)]])
    return heard


def expected_by_weights(said, heard):
    """For pairs too long for the table in Python. Of equal errors, fewer substitutions means more hits."""
    unit = len(said) + len(heard) + 1
    errors, substitutions = divmod(Levenshtein.distance(said, heard, weights=(unit, unit, unit + 1)), unit)
    hits = (len(said) + len(heard) - errors - substitutions) // 2
    return hits, substitutions, len(said) - hits - substitutions, len(heard) - hits - substitutions


def check(said, heard, expected):
    reference, hypothesis = " ".join(said), " ".join(heard)
    assert astuple(werdict.count(reference, hypothesis, profile="raw")) == expected
    assert astuple(werdict.count([reference], [hypothesis], profile="basic")) == expected
    if said:
        assert werdict.wer(reference, hypothesis, profile="raw") == sum(expected[1:]) / len(said)
    steps = werdict.align(reference, hypothesis, profile="raw").steps
    assert [step.reference.text for step in steps if step.reference] == said
    assert [step.hypothesis.text for step in steps if step.hypothesis] == heard
    assert all(step.reference.text == step.hypothesis.text for step in steps if step.kind == "hit")
    kinds = [step.kind for step in steps]
    assert tuple(map(kinds.count, ["hit", "substitution", "deletion", "insertion"])) == expected


def test_short_pairs_full_of_ties(any_memory):
    rng = random.Random(1)
    for _ in range(1500):
        said, heard = (rng.choices("abcd"[: rng.randint(1, 4)], k=rng.randint(0, 12)) for _ in range(2))
        check(said, heard, plain_counts(said, heard))


@pytest.mark.parametrize("length", BOUNDARIES)
def test_lengths_around_each_boundary(length, any_memory):
    rng = random.Random(length)
    for vocabulary, rate in [("ab", 0.5), ("abcd", 0.1), ("abcdefghijklmnop", 1.0)]:
        # Different ends keep the whole length from being trimmed.
        said = ["x", *rng.choices(vocabulary, k=length), "x"][:length]
        heard = ["y", *garble(rng, said, rate, vocabulary), "y"]
        oracle = plain_counts if length < 260 else expected_by_weights
        check(said, heard, oracle(said, heard))
        check(heard, said, oracle(heard, said))


@pytest.mark.parametrize("shape", ["dropped", "repeated", "moved", "loop", "unrelated", "half", "disjoint"])
@pytest.mark.parametrize("distinct", [3, 400])
def test_long_pairs_with_a_big_block(shape, distinct, any_memory):
    rng = random.Random(f"{shape}{distinct}")
    vocabulary = [f"w{number}" for number in range(distinct)]
    said = rng.choices(vocabulary, k=rng.randint(2000, 3000))
    start, stop = sorted(rng.sample(range(len(said)), 2))
    head, block, tail = said[:start], said[start:stop], said[stop:]
    heard = {
        "dropped": head + tail,
        "repeated": head + block + block + tail,
        "moved": block + head + tail,
        "loop": head + block[:2] * 700 + tail,
        "unrelated": rng.choices(vocabulary, k=1100),
        "half": said[: len(said) // 2],
        "disjoint": ["other"] * 900,
    }[shape]
    heard = garble(rng, heard, 0.15, vocabulary)
    check(said, heard, expected_by_weights(said, heard))
    check(heard, said, expected_by_weights(heard, said))


def test_the_two_oracles_agree():
    rng = random.Random(2)
    for _ in range(300):
        said, heard = (rng.choices("abc", k=rng.randint(0, 20)) for _ in range(2))
        assert plain_counts(said, heard) == expected_by_weights(said, heard)


AWKWARD = st.text("ab \t\n\x00\x1c\x85\xa0é\u2003\u3000語😀\ud800", max_size=60)


@given(AWKWARD, AWKWARD)
def test_any_text_splits_as_python_splits_it(reference, hypothesis):
    words = werdict.count(reference, hypothesis, profile="raw")
    assert astuple(words) == plain_counts(reference.split(), hypothesis.split())
    characters = werdict.count_characters(reference, hypothesis, profile="raw")
    assert astuple(characters) == plain_counts(" ".join(reference.split()), " ".join(hypothesis.split()))
    assert list(map(str, werdict.tokens(reference, profile="raw"))) == reference.split()


def test_every_kind_of_whitespace_splits_and_nothing_else_does():
    text = "x".join(map(chr, range(0x3100)))
    assert werdict.count(text, "", profile="raw").reference == len(text.split())
    assert werdict.count(text[:256], "", profile="raw").reference == len(text[:256].split())


@pytest.mark.parametrize("length", [7, 8, 9, 15, 16, 17, 24, 25, 1000])
def test_words_that_differ_in_one_byte_are_different(length):
    base = "a" * length
    others = [base[:at] + "b" + base[at + 1 :] for at in range(length)] + [base[1:], base + "a", base + "\0"]
    assert werdict.count([base] * len(others), others, profile="raw").errors == len(others)
    assert werdict.count(others, others, profile="raw").errors == 0


def test_many_distinct_words():
    said = [f"word{number}" for number in range(150_000)]
    heard = [word if index % 1000 else "other" for index, word in enumerate(said)]
    assert werdict.count(" ".join(said), " ".join(heard), profile="raw") == werdict.Counts(149_850, 150)
    assert werdict.count(said, heard, profile="basic") == werdict.Counts(149_850, 150)


def test_rates_equal_jiwers():
    rng = random.Random(3)
    vocabulary = ["one", "two", "three", "año", "four", "五"]
    said = [rng.choices(vocabulary, k=rng.randint(1, 150)) for _ in range(400)]
    references = [" ".join(words) for words in said]
    hypotheses = [" ".join(garble(rng, words, 0.3, vocabulary)) for words in said]
    assert werdict.wer(references, hypotheses, profile="raw") == pytest.approx(jiwer.wer(references, hypotheses))
    assert werdict.cer(references, hypotheses, profile="raw") == pytest.approx(jiwer.cer(references, hypotheses))
