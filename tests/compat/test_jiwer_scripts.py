"""What scripts do with the jiwer names, and the deliberate differences."""

import dataclasses
import gc
import pickle
import subprocess
import sys

import pytest

from werdict import jiwer
from werdict.jiwer.transforms import AbstractTransform, BaseRemoveTransform

WORDS = jiwer.ReduceToListOfListOfWords()


def both(*steps):
    chain = jiwer.Compose([*steps, WORDS])
    return {"reference_transform": chain, "hypothesis_transform": chain}


class Spell(AbstractTransform):
    def __init__(self, day, year):
        self.spellings = {"3": day, "2026": year}

    def process_string(self, s):
        return " ".join(self.spellings.get(word, word) for word in s.split())


def test_the_meeting():
    pair = "The meeting is on September 3, 2026.", "the meeting is on september third twenty twenty six"
    bare = jiwer.ToLowerCase(), jiwer.RemovePunctuation()
    hyphens = jiwer.SubstituteRegexes({"-": " "})
    rates = [
        jiwer.wer(*pair),
        jiwer.wer(*pair, **both(*bare)),
        jiwer.wer(*pair, **both(*bare, Spell("three", "two thousand and twenty-six"), hyphens)),
        jiwer.wer(*pair, **both(*bare, Spell("third", "twenty twenty-six"), hyphens)),
    ]
    assert [round(rate, 3) for rate in rates] == [0.857, 0.571, 0.364, 0.0]


@pytest.mark.parametrize("gap", ["\n", "\t", "\xa0", "\u3000"])
def test_the_default_chain_splits_on_any_whitespace(gap):
    assert jiwer.wer("a b", f"a{gap}b") == jiwer.wer(["a b"], [f"a{gap}b"]) == 0
    assert jiwer.process_words("a b", f"a{gap}b").hypotheses == [["a", "b"]]
    assert jiwer.wer_contiguous([f"a{gap}b", "c"]) == [["a", "b", "c"]]
    assert jiwer.wer("a b", f"a{gap}b", **both()) == 1


class DropBlanksInPlace(AbstractTransform):
    def process_list(self, inp):
        inp[:] = filter(None, inp)
        return inp


@pytest.mark.parametrize(
    "drop", [jiwer.RemoveEmptyStrings(), DropBlanksInPlace(), lambda clips: list(filter(None, clips))]
)
@pytest.mark.parametrize("score", [jiwer.wer, jiwer.cer, jiwer.mer, jiwer.process_words])
def test_dropped_clips_may_not_shift_the_pairs(drop, score):
    for said, heard in [(["a", "", "c"], ["a", "c", ""]), (["a", "", "c"], ["a", "c"])]:
        with pytest.raises(ValueError, match="positions 1, 2 from one side only"):
            score(said, heard, **both(drop))
    assert score(["a", "", "c"], ["a", "", "d"], **both(drop)) == score(["a", "c"], ["a", "d"], **both())


@pytest.mark.parametrize("join", [jiwer.ReduceToSingleSentence(), lambda clips: [" ".join(clips)]])
def test_clips_that_are_joined_may_be_dropped_anywhere(join):
    assert jiwer.wer(["a", ""], ["", "a"], **both(jiwer.RemoveEmptyStrings(), join)) == 0


def test_a_transform_that_needs_the_whole_list():
    def first_and_last(clips):
        return [clips[0], clips[2]]

    assert jiwer.wer(["a", "b", "c"], ["a", "x", "y"], **both(first_and_last)) == 0.5


def test_subclasses_of_built_in_transforms_are_obeyed():
    class Initials(jiwer.ReduceToListOfListOfWords):
        def process_string(self, s):
            return [[word[0] for word in s.split()]]

    class Lowering(jiwer.Compose):
        def __call__(self, text):
            return super().__call__([clip.lower() for clip in text])

    assert jiwer.wer("ab cd", "ax cy", Initials(), Initials()) == 0
    lowering = Lowering(jiwer.wer_default.transforms)
    assert jiwer.wer("A", "a", lowering, lowering) == 0
    assert BaseRemoveTransform(["ab", "c"], "-")("abc") == "--"


def test_a_step_added_to_a_default_chain(monkeypatch):
    for chain in (jiwer.wer_default, jiwer.cer_default):
        monkeypatch.setattr(chain, "transforms", [jiwer.ToLowerCase(), *chain.transforms])
    assert jiwer.wer("A", "a") == jiwer.cer("A", "a") == 0


def test_edited_punctuation():
    class Commas(jiwer.RemovePunctuation):
        tokens_to_remove = ","

    keeping, spacing = jiwer.RemovePunctuation(), jiwer.RemovePunctuation()
    keeping.tokens_to_remove.discard("'")
    spacing.replace_token = " "
    found = [remove("it's,") for remove in (keeping, spacing, Commas(), jiwer.RemovePunctuation())]
    assert found == ["it's", "it s ", "it's", "its"]


def test_results_are_dataclasses_and_everything_pickles():
    output = jiwer.process_words(reference="a b", hypothesis="a c")
    assert dataclasses.astuple(output)[2] == [[("equal", 0, 1, 0, 1), ("substitute", 1, 2, 1, 2)]]
    assert output.alignments[0][0] == jiwer.AlignmentChunk("equal", 0, 1, 0, 1)
    wer, chain, copy = pickle.loads(pickle.dumps((jiwer.wer, jiwer.wer_standardize, output)))
    assert copy == output
    assert wer("It's", "it is", chain, chain) == 0


@pytest.mark.parametrize("collecting", [False, True])
def test_the_collector_is_left_as_it_was(collecting):
    (gc.enable if collecting else gc.disable)()
    jiwer.process_words("a", "b")
    after = gc.isenabled()
    gc.enable()
    assert after == collecting


def test_it_loads_on_first_use_and_without_the_real_library():
    script = (
        "import sys, werdict; print('werdict.jiwer' in sys.modules);"
        "print(werdict.jiwer.transforms.Strip()(' a '), 'jiwer' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "a", "False"]
