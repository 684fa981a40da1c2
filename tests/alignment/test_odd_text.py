"""Text that strains the kernels' raw memory. `make sanitize` runs this, and the other kernel tests, with checks on."""

import os
import random

import pytest
from oracle import plain_counts

import werdict
from werdict import Segment, Transcript, jiwer

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
PIECES = [
    *("a", "b", "B", "no", "$5", "1,000", "3:30", "twenty", "five", "'s", "-", "um", "[inaudible]", "{", "/", "@", "}"),
    *(
        "\0",
        "\ud800",
        "\udfff",
        "😀",
        "𠀀",
        "é",
        "e\u0301",
        "中",
        "文",
        "ß",
        "İ",
        "\u200d",
        "\ufeff",
        "(",
        "|",
        "<",
        "*",
        "\\",
    ),
    *(
        " ",
        " ",
        " ",
        " ",
        " ",
        "  ",
        "\n",
        "\t",
        "\x1c",
        "\x85",
        "\xa0",
        "\u2028",
        "\u3000",
        ".",
        ",",
        "x" * 9,
        "y" * 70,
    ),
]


def odd_text(rng):
    return "".join(rng.choices(rng.sample(PIECES, rng.choice([4, len(PIECES)])), k=rng.choice([0, 1, 7, 40, 300])))


def test_raw_counts_of_odd_text(any_memory):
    rng = random.Random(1)
    for _ in range(3 * ROUNDS):
        said, heard = odd_text(rng), odd_text(rng)
        counts = werdict.count(said, heard, profile="raw")
        assert counts == werdict.Counts(*plain_counts(said.split(), heard.split()))
        spaced = (" ".join(text.split())[:200].strip() for text in (said, heard))
        said, heard = spaced
        assert werdict.count_characters(said, heard, profile="raw") == werdict.Counts(*plain_counts(said, heard))
        assert jiwer.process_words("a " + said, heard).hits <= len(said.split()) + 1


@pytest.mark.parametrize(
    ("profile", "lang"), [("standard", "en"), ("standard", "de"), ("standard", "zh"), ("basic", "en")]
)
def test_every_metric_of_odd_text(profile, lang, any_memory, tmp_path):
    rng = random.Random(lang)

    def meeting():
        turns = [
            Segment(odd_text(rng), rng.choice(["Ann", "Bo"]), 9.0 * at, 9.0 * at + 10)
            for at in range(rng.randint(0, 3))
        ]
        return Transcript.from_segments(turns)

    said, *systems = ([meeting() for _ in range(ROUNDS)] for _ in range(3))
    options = {"profile": profile, "lang": lang}
    result = werdict.evaluate(
        said, dict(zip("xyz", [*systems, said], strict=True)), marks=True, terms=["a b"], **options
    )
    assert result["z"].words.errors == 0 < result["x"].words.errors
    assert result["x"].words == sum(
        werdict.align(*pair, **options).counts for pair in zip(said, systems[0], strict=True)
    )
    assert werdict.cer(said, said, **options) == 0
    for at, marks in result.markup.marks["x"].items():
        assert all(0 <= mark.start <= mark.end <= len(said[at].text) for mark in marks)
    werdict.save_html(result, tmp_path / "report.html")
    result.save(tmp_path / "result.json")


def test_a_system_scores_the_same_alone_and_beside_another():
    rng = random.Random(3)
    words = ["Priya", "no", "$5", "five", "we", "We", "did", "Friday", "um", "yes,", "yes.", "why?", "go!", "so;"]
    for _ in range(ROUNDS):
        said, first, second = ([" ".join(rng.choices(words, k=rng.randint(1, 6))) for _ in range(2)] for _ in range(3))
        alone, beside = (
            werdict.evaluate(said, systems, lang="en", terms=["we did"]).to_dict()["systems"]
            for systems in ({"x": first}, {"y": second, "x": first})
        )
        assert alone == [system for system in beside if system["name"] == "x"]


@pytest.mark.parametrize("profile", ["raw", "basic", "standard"])
def test_a_megabyte_long_word(profile):
    word = "ab" * 500_000
    assert werdict.count(f"x {word} {word}", f"x {word} {word}c", profile=profile) == werdict.Counts(2, 1)


@pytest.mark.parametrize("profile", ["raw", "basic"])
def test_very_many_distinct_words(profile):
    size = 5_000 * min(ROUNDS, 400)
    words = [f"w{number:x}" for number in range(size)]
    assert werdict.count(" ".join(words), " ".join(["new", *words[:-1]]), profile=profile) == werdict.Counts(
        size - 1, 0, 1, 1
    )
