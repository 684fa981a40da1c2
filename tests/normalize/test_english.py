"""The `standard` profile in English."""

import itertools
import random
import re

import pytest
from labelled import ROOT, load

import werdict
from werdict.alignment.aligner import Depth
from werdict.evaluation.batch import Batch
from werdict.normalize.languages.en.english import English
from werdict.normalize.lexicon import Lexicon
from werdict.normalize.profiles import STEPS
from werdict.normalize.rules import ANYTHING
from werdict.normalize.standard import Standard

CASES = [row for row in load("forms.jsonl") + load("english.jsonl") if row.get("lang", "en") == "en"]
TEXTS = [row[side] for row in CASES for side in ("ref", "hyp")]


def errors(reference, hypothesis):
    return werdict.count(reference, hypothesis).errors


def test_labelled_pairs_in_both_directions():
    misjudged = [
        (first, second)
        for row in CASES
        for first, second in itertools.permutations([row["ref"], row["hyp"]])
        if (errors(first, second) == 0) != row["same"] and not re.search("inaudible|crosstalk|unintell", second, re.I)
    ]
    assert misjudged == []


def test_examples_in_the_manual():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8").partition("## The steps of")[2]
    rows = re.findall(r"^\|.*\| (.+) \| (.+) \| (.+) \|$", manual.partition("## Your own")[0], re.MULTILINE)
    examples = [row for row in rows if row[0] != "Written"]
    assert len(examples) > 55
    misjudged = [
        (written, other)
        for written, *columns in examples
        for same, column in zip((True, False), columns, strict=True)
        for other in column.split("; ")
        if other != "–" and (errors(written, other) == 0) != same
    ]
    assert misjudged == []


def test_nemo_pairs(shared):
    pairs = [row for row in load(shared / "corpora/nemo/pairs.jsonl") if row["lang"] == "en"]
    assert sum(errors(row["written"], row["spoken"]) == 0 for row in pairs) >= 0.9 * len(pairs)


def shuffled_texts(seed, count):
    """Runs of words from the cases, so that every form meets odd neighbours."""
    rng = random.Random(seed)
    words = " ".join(TEXTS).split()
    starts = ([rng.randrange(len(words)) for _ in range(4)] for _ in range(count))
    return [" ".join(word for at in some for word in words[at : at + rng.randint(1, 3)]) for some in starts]


def test_a_text_against_itself_is_right_and_against_nothing_all_wrong():
    texts = TEXTS + shuffled_texts(1, 3000)
    assert [text for text in texts if errors(text, text)] == []
    nothing = werdict.count(texts, [""] * len(texts))
    assert nothing.rate == 1 and nothing.deletions == nothing.reference


def test_the_reference_length_never_depends_on_the_hypothesis():
    for row, other in zip(CASES, shuffled_texts(2, len(CASES)), strict=True):
        length = len(werdict.tokens(row["ref"]))
        for hypothesis in (row["hyp"], other, ""):
            counts = werdict.count(row["ref"], hypothesis)
            assert counts.reference == length
            assert min(counts.hits, counts.substitutions, counts.deletions, counts.insertions) >= 0


def test_one_changed_digit_sign_unit_or_scale_is_an_error():
    rng = random.Random(3)
    parts = [
        ["", "-"],
        ["", "$", "€", "£"],
        None,
        ["", " thousand", " million", " billion"],
        ["", "%", " kg", " mg", " km", " mm", " ml"],
    ]

    def digits():
        return str(rng.randrange(1, 10 ** rng.randint(1, 7))) + rng.choice(["", "", f".{rng.randint(1, 99):02}"])

    for _ in range(2500):
        said = [digits() if options is None else rng.choice(options) for options in parts]
        said[rng.choice([1, 4])] = ""
        heard, at = list(said), rng.randrange(5)
        if at == 2:
            place = rng.choice([place for place, mark in enumerate(said[2]) if mark != "."])
            digit = rng.choice([digit for digit in "123456789" if digit != said[2][place]])
            heard[2] = said[2][:place] + digit + said[2][place + 1 :]
        else:
            heard[at] = rng.choice([option for option in parts[at] if option != said[at]])
        first, second = (f"it was {''.join(side)} then" for side in (said, heard))
        spoken = " ".join(map(str, werdict.tokens(second)))
        assert errors(first, second) and errors(first, spoken) and errors(spoken, first), (first, second)


@pytest.mark.parametrize("text", ["7" * 5000, "12 345 6.7 " * 700, "1-" * 2500, "a " * 2500, "{" * 5000, "$" * 5000])
def test_readings_stay_in_proportion_to_the_text(text):
    found = []
    rules = English("en", frozenset(STEPS))
    counts = Batch((text,), (text,), Lexicon(rules), Depth.STEPS, observe=lambda _, paths: found.append(paths)).run()
    assert counts.errors == 0
    assert len(found[0].references.describe(0)) < 25 * len(text)


class AskingEverywhere(English):
    def word(self, written):
        return super().word(written)[0], ANYTHING, ANYTHING, ANYTHING


def test_the_short_ways_to_read_a_word_equal_the_scan():
    rules, rng = English("en", frozenset(STEPS)), random.Random(5)
    numbers = [
        f"{rng.randrange(10 ** rng.randint(1, 7))}{rng.choice(['', '.5', '.25', '.30', '.075'])}" for _ in range(3000)
    ]
    amounts = [
        rng.choice(["", "$"]) + number + rng.choice(["", "", "%"]) + rng.choice(["", ",", "."]) for number in numbers
    ]
    words = {*" ".join(TEXTS).split(), *amounts}
    assert [word for word in words if rules.word(word)[0] != Standard.word(rules, word)[0]] == []


def test_asking_for_context_only_where_it_may_matter_changes_no_reading():
    def graphs(rules, texts):
        found = {}

        def collect(first, paths):
            for index in range(len(paths)):
                nodes = paths.references.describe(index)
                found[texts[first + index]] = [(paths.words[node.word], node.back, node.flags) for node in nodes]

        lexicon = Lexicon(rules("en", frozenset(STEPS)))
        Batch(tuple(texts), ("",) * len(texts), lexicon, Depth.STEPS, observe=collect).run()
        return found

    texts = TEXTS + shuffled_texts(4, 6000)
    quick, thorough = graphs(English, texts), graphs(AskingEverywhere, texts)
    assert [text for text in texts if quick[text] != thorough[text]] == []
