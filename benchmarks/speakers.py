"""The rows for cpWER and tcpWER. Both sides start from the same turns, already in memory."""

import logging
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import agwer
import meeteval.wer
from harness import Row

import werdict
from werdict import Segment, Transcript

Meetings = dict[str, Transcript]
Turns = list[dict[str, Any]]

COLLAR = 5


def long_meeting(hours: int = 4, speakers: int = 30) -> tuple[Meetings, Meetings]:
    """A made-up meeting, with one word in seven misheard and one turn in twenty misattributed."""
    rng = random.Random(0)
    words = ["".join(rng.choices("bdfgklmnprstaeiou", k=rng.randint(3, 8))) for _ in range(5000)]
    draw = partial(rng.choices, words, cum_weights=list(accumulate(1 / rank for rank in range(1, len(words) + 1))))
    said, heard, time = [], [], 0.0
    while time < hours * 3600:
        speaker, spoken = rng.randrange(speakers), draw(k=rng.randint(1, 40))
        end = time + 0.35 * len(spoken)
        said.append(Segment(" ".join(spoken), f"S{speaker}", time, end))
        written = [other for word in spoken for other in (draw(k=rng.randrange(3)) if rng.random() < 1 / 7 else [word])]
        label = rng.randrange(speakers) if rng.random() < 0.05 else speaker
        heard.append(Segment(" ".join(written), f"spk{label}", time + 0.1, end + 0.1))
        time = end + rng.uniform(-0.3, 1.0)
    return {"meeting": Transcript.from_segments(said)}, {"meeting": Transcript.from_segments(heard)}


def as_turns(clip: Transcript) -> Turns:
    return [dict(zip(("words", "speaker", "start_time", "end_time"), turn, strict=True)) for turn in clip.segments]


def by_speaker(turns: Turns) -> dict[str, str]:
    streams: dict[str, list[str]] = {}
    for turn in sorted(turns, key=lambda turn: turn["start_time"]):
        streams.setdefault(turn["speaker"], []).append(turn["words"])
    return {speaker: " ".join(texts) for speaker, texts in streams.items()}


def agwer_counts(metric: str, said: Turns, heard: Turns) -> tuple[int, int]:
    if metric == "cpwer":
        found = agwer.cp_statistics(by_speaker(said), by_speaker(heard))
    else:
        found = agwer.tcp_statistics(said, heard, COLLAR)
    return found["errors"], found["ref_words"]


def meeteval_counts(metric: str, said: Turns, heard: Turns) -> tuple[int, int]:
    if metric == "cpwer":
        found = meeteval.wer.cp_word_error_rate(by_speaker(said), by_speaker(heard))
    else:
        found = meeteval.wer.time_constrained_minimum_permutation_word_error_rate(said, heard, collar=COLLAR)
    return found.errors, found.length


def pooled(count: Callable[..., tuple[int, int]], metric: str, pairs: list[tuple[Turns, Turns]]) -> float:
    errors, words = map(sum, zip(*(count(metric, *pair) for pair in pairs), strict=True))
    return errors / words


def evaluated(metric: str, said: Meetings, heard: Meetings) -> float:
    evaluation = werdict.evaluate(said, {"system": heard}, profile="raw", lang="en", metrics=[metric])
    return evaluation["system"].rates()[metric] or 0.0


def meeting_rows(label: str, said: Meetings, heard: Meetings, **counters: Callable[..., Any]) -> Iterator[Row]:
    pairs = [(as_turns(said[name]), as_turns(heard[name])) for name in said]
    for metric, title in (("cpwer", "cpWER"), ("tcpwer", "tcpWER")):
        peers = {name: partial(pooled, count, metric, pairs) for name, count in counters.items()}
        yield Row(f"{title}, raw, {label}", partial(getattr(werdict, metric), said, heard, profile="raw"), peers)
        whole = f"{title} with its counts and WER, raw, {label}"
        yield Row(whole, partial(evaluated, metric, said, heard), {"agwer": peers["agwer"]})


def rows(root: Path) -> Iterator[Row]:
    # meeteval warns of every overlap, and the writing would be timed.
    logging.disable(logging.WARNING)
    said, heard = (werdict.read(root / "notsofar" / side) for side in ("reference", "but"))
    yield from meeting_rows("NOTSOFAR", said, heard, agwer=agwer_counts, meeteval=meeteval_counts)
    # meeteval refuses more than 20 speakers.
    yield from meeting_rows("4 hours, 30 speakers", *long_meeting(), agwer=agwer_counts)
