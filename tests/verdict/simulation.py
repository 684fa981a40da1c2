"""How often intervals hold and false winners are named, in samples of real calls."""

import random
from dataclasses import replace
from statistics import mean

import werdict
from werdict.evaluation.result import SystemResult
from werdict.evaluation.verdict.statistics import with_statistics
from werdict.metrics.clips import ClipCounts

SYSTEMS = ("google", "amazon", "microsoft", "speechmatics", "rev-kaldi", "rev-espnet", "kaldi-librispeech")


def earnings(corpora, **options):
    folder = corpora / "earnings21"
    systems = {name: werdict.read(folder / name) for name in SYSTEMS}
    return werdict.evaluate(werdict.read(folder / "reference"), systems, metrics=["wer"], **options)


def redrawn(calls, chosen, **stretches):
    """The statistics of systems that are given as their errors in each stretch of the chosen calls."""
    systems = []
    for name, errors in stretches.items():
        words = (calls.systems[0].clip_words[call].reference for call in chosen)
        # Only the length and the errors matter here, not their kinds.
        tallies = [count for length, each in zip(words, errors, strict=True) for count in (length, 0, 0, sum(each))]
        systems.append(SystemResult(name, ClipCounts(tallies), None, None, [], [], stretches=dict(enumerate(errors))))
    ids = list(map(str, range(len(chosen))))
    return with_statistics(replace(calls, ids=ids, systems=systems, conditions={}), None, 0)


def coverage(calls, size, rounds):
    """The share of intervals that hold the WER of all the calls. Calls are drawn with replacement."""
    rng, held = random.Random(size), []
    for _ in range(rounds):
        chosen = rng.choices(range(len(calls.ids)), k=size)
        for system in calls.systems:
            low, high = redrawn(calls, chosen, a=[system.stretches[call] for call in chosen])["a"].interval
            held.append(low <= system.words.rate <= high)
    return mean(held)


def false_winners(calls, size, rounds, *, whole_calls=False):
    """Two real systems are made equally good by tossing a coin for which is which: for each stretch, or each call."""
    rng, named = random.Random(size), []
    for _ in range(rounds):
        one, other = rng.sample(calls.systems, 2)
        chosen, a, b = rng.choices(range(len(calls.ids)), k=size), [], []
        for call in chosen:
            pairs = list(zip(one.stretches[call], other.stretches[call], strict=True))
            tosses = [rng.randrange(2)] * len(pairs) if whole_calls else rng.choices((0, 1), k=len(pairs))
            a.append([pair[toss] for pair, toss in zip(pairs, tosses, strict=True)])
            b.append([pair[1 - toss] for pair, toss in zip(pairs, tosses, strict=True)])
        named.append(redrawn(calls, chosen, a=a, b=b).comparisons[0].better is not None)
    return mean(named)
