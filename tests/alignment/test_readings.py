"""Graphs of readings, against trying every reading and against a table with no pruning."""

import random

import pytest
from oracle import fewest_errors_over_graphs, fewest_errors_over_readings

from werdict.alignment.aligner import Depth
from werdict.evaluation.batch import Batch
from werdict.normalize.lexicon import Lexicon
from werdict.normalize.rules import Rules


class Patterns(Rules):
    """Each written word is a pattern, with commas for spaces."""

    def word(self, written):
        return written.replace(",", " "), 0, 0, 0


def random_choice(rng, vocabulary, share):
    if rng.random() >= share:
        return [[rng.choice(vocabulary)]]
    others = [rng.choices(vocabulary, k=rng.randint(1, 3)) for _ in range(rng.randint(1, 2))]
    return [rng.choices(vocabulary, k=rng.randint(0, 3)), *others]


def written(choices):
    texts = ["|".join(",".join(option) for option in choice) for choice in choices]
    return " ".join(f"({text})" if "|" in text else text for text in texts)


def align(reference, hypothesis):
    found = []
    counts = Batch(
        (reference,), (hypothesis,), Lexicon(Patterns()), Depth.STEPS, observe=lambda _, p: found.append(p)
    ).run()
    assert Batch((reference,), (hypothesis,), Lexicon(Patterns()), Depth.ERRORS).run().errors == counts.errors
    assert sum(step[0] != 0 for step in found[0].steps(0)) == counts.errors
    return counts, found[0]


def test_short_graphs_against_every_reading(any_memory):
    rng = random.Random(4)
    for _ in range(700):
        said = [random_choice(rng, "abc", 0.4) for _ in range(rng.randint(0, 5))]
        heard = [random_choice(rng, "abc", 0.4) for _ in range(rng.randint(0, 5))]
        if rng.random() < 0.2:
            said.insert(rng.randint(0, len(said)), [[], ["*"], ["*", "*"]])
        counts, _ = align(written(said), written(heard))
        assert counts.errors == fewest_errors_over_readings(said, heard), (written(said), written(heard))
        assert counts.reference == sum(len(choice[0]) for choice in said)
        assert min(counts.hits, counts.substitutions, counts.deletions, counts.insertions) >= 0


@pytest.mark.parametrize("seed", range(8))
def test_long_graphs_against_the_whole_table(seed, any_memory):
    rng = random.Random(seed)
    vocabulary = [f"w{number}" for number in range(rng.choice([5, 60]))]
    said = [random_choice(rng, vocabulary, rng.choice([0.01, 0.1])) for _ in range(rng.randint(300, 650))]
    heard = [
        random_choice(rng, vocabulary, 0.1) if rng.random() < 0.2 else rng.choice([choice, [choice[-1]]])
        for choice in said
    ]
    start = rng.randrange(len(heard))
    heard[start : start + rng.choice([0, 120])] = heard[: rng.choice([0, 90])]
    reference = written(said)
    hypothesis = " ".join(written([choice]) for choice in heard)
    counts, paths = align(reference, hypothesis)
    assert counts.errors == fewest_errors_over_graphs(paths.references.describe(0), paths.hypotheses.describe(0))


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("(a,b|c,d,e)", "c d e", (2, 0, 0, 0)),
        ("(a,b|c,d,e,f)", "c d e x", (1, 1, 0, 0)),
        ("(a|c,d,e,f,g)", "c x y z g", (0, 1, 0, 2)),
        ("(a,b,c|d,e)", "d x", (0, 2, 1, 0)),
        ("(a,b,c|d,e)", "d x e", (0, 3, 0, 0)),
        ("(a,b|b,a,a)", "b a", (1, 0, 1, 0)),
        ("<1>(a,b|c,d)", "<2>(e,f|c,d)", (0, 2, 0, 0)),
        ("<1>(a,b)", "<2>(a,b)", (1, 1, 0, 0)),
        ("<1>(a,b)", "<1>(c,d,e)", (2, 0, 0, 0)),
        ("<20>(a) <5>(b)", "<25>(a,b)", (1, 1, 0, 0)),
    ],
)
def test_the_rules_of_readings(reference, hypothesis, expected):
    counts, _ = align(reference, hypothesis)
    assert (counts.hits, counts.substitutions, counts.deletions, counts.insertions) == expected
