"""Builds small meetings, and scores them."""

from hypothesis import strategies as st

import werdict
from werdict import Segment, Transcript, Word


def meeting(*turns):
    """Each turn is a speaker, a text, and perhaps a start and an end."""
    return Transcript.from_segments(Segment(text, speaker, *times) for speaker, text, *times in turns)


def timed_words(text, start=0.0, step=0.5, speaker=None):
    words = enumerate(text.split())
    return [Word(word, speaker, start + at * step, start + (at + 1) * step) for at, word in words]


def scored(reference, hypothesis, **options):
    """The system's entry in the result JSON."""
    return werdict.evaluate(reference, {"system": hypothesis}, **{"lang": "en"} | options).to_dict()["systems"][0]


def seglst(transcript):
    return [
        dict(zip(("words", "speaker", "start_time", "end_time"), turn, strict=True)) for turn in transcript.segments
    ]


def meetings(words, speakers="ABCD", most_words=6, most_turns=8):
    """Turns in any order, on a coarse grid of times so that edges often touch."""
    text = st.lists(st.sampled_from(words), min_size=1, max_size=most_words).map(" ".join)
    turn = st.tuples(st.sampled_from(speakers), text, st.integers(0, 24), st.integers(1, 8))
    return st.lists(turn, min_size=1, max_size=most_turns).map(
        lambda turns: meeting(*((who, text, start / 2, (start + length) / 2) for who, text, start, length in turns))
    )
