"""`werdict.jiwer` beside the real library: every field, type and display."""

import inspect
import json
import random
import re
from importlib import import_module

import pytest

import werdict
from werdict import jiwer as ours
from werdict.evaluation.sides import Clips

real = pytest.importorskip("jiwer")

PIECES = [
    *"a b c a b c the The THE uh uh-huh i'm won't Won't can't let's John's O'Toole we'll 'd n't 're've".split(),
    *"<unk> [noise] [a <b c> ] -3.5% 3:30 well-known mr. c++ $ ¿qué? café cafe\u0301 İ ß ΟΔΟΣ 你好。 😀 ’s _ |".split(),
    *["*", "**", "#", "\0", "\ud800", "a-word-of-more-than-sixteen-bytes"],
]
GAPS = [" "] * 24 + ["", "  ", "\t", "\n", " \n", "\xa0", "\u3000", "\x1c", "\x85"]
STEPS = [
    ("ToLowerCase",),
    ("ToUpperCase",),
    ("Strip",),
    ("RemoveMultipleSpaces",),
    ("RemoveWhiteSpace",),
    ("RemoveWhiteSpace", True),
    ("RemovePunctuation",),
    ("RemoveEmptyStrings",),
    ("RemoveKaldiNonWords",),
    ("ExpandCommonEnglishContractions",),
    ("SubstituteWords", {"a": "b", "b": "c", "c c": r"\g<0>!", "mr.": "mister", "c++": "cpp", "$": "dollar"}),
    ("RemoveSpecificWords", ["uh", "i", "the", "-", "café"]),
    ("RemoveSpecificWords", [""]),
    ("SubstituteRegexes", {r"(\w)-(\w)": r"\1 \2", re.compile("THE", re.I): "", r"^\s*a": "b"}),
    ("ReduceToSingleSentence",),
    ("ReduceToSingleSentence", "|"),
]
WORDS = ("ReduceToListOfListOfWords",)
ENDINGS = [WORDS] * 4 + [("ReduceToListOfListOfChars",)] * 3 + [(*WORDS, "|"), (*WORDS, None), ("Strip",)]
MEASURES = ("wer", "cer", "mer", "wil", "wip")


def text(rng, gaps=GAPS):
    pieces = PIECES[: rng.choice([3, len(PIECES)])]
    body = "".join(rng.choice(pieces) + rng.choice(gaps) for _ in range(rng.choice([0, 1, 3, 6, 12])))
    return rng.choice(["", "", " "]) + body[: rng.choice([None, -1])]


def sides(rng, gaps=GAPS):
    count = rng.choice([None, None, 0, 1, 2, 5])
    return [text(rng, gaps) if count is None else [text(rng, gaps) for _ in range(count)] for _ in range(2)]


def build(library, steps):
    return library.Compose([getattr(library, name)(*arguments) for name, *arguments in steps])


def outcome(function, *arguments):
    """The `repr`, which tells 0 from 0.0, or the built-in class of the error."""
    try:
        return repr(function(*arguments))
    except Exception as error:
        return next(kind for kind in type(error).__mro__ if not kind.__module__.startswith("werdict"))


def displays(library, output, seed):
    rng = random.Random(seed)
    flags = [rng.random() < 0.7 for _ in range(5)]
    return (
        library.visualize_alignment(output, *flags[:2], rng.choice([None, None, 0, 6, 12, 30])),
        outcome(library.visualize_error_counts, output, *flags[2:], rng.choice([None, None, 0, 1, 3])),
        [list(counts.items()) for counts in library.collect_error_counts(output)],
    )


def everything(library, arguments, seed):
    found = [outcome(getattr(library, name), *arguments) for name in MEASURES]
    for process in (library.process_words, library.process_characters):
        found.append(outcome(process, *arguments))
        if isinstance(found[-1], str):
            found.append(displays(library, process(*arguments), seed))
    return found


def shifted(pair, chains):
    """Whether the chains keep clips in different places, found by following each through the real steps."""
    kept = []
    for side, steps in zip(pair, chains, strict=True):
        clips = dict(enumerate([side] if isinstance(side, str) else side))
        for step in steps[:-1]:
            if step[0] == "ReduceToSingleSentence":
                return False
            clips = {place: out[0] for place, clip in clips.items() if (out := build(real, [step])([clip]))}
        kept.append(list(clips))
    return all(kept) and kept[0] != kept[1]


@pytest.mark.parametrize("seed", range(8))
def test_random_texts_through_random_chains(seed):
    rng = random.Random(seed)
    for case in range(150):
        pair = sides(rng)
        first, second = ([*rng.choices(STEPS, k=rng.randrange(5)), rng.choice(ENDINGS)] for _ in range(2))
        chains = first, rng.choice([first, first, second])
        found = everything(ours, [*pair, *(build(ours, steps) for steps in chains)], case)
        if shifted(pair, chains):
            assert set(found) == {ValueError}, (pair, chains)
        else:
            assert found == everything(real, [*pair, *(build(real, steps) for steps in chains)], case), (pair, chains)


def test_default_arguments():
    rng = random.Random(0)
    for case in range(400):
        pair = sides(rng, [" "] * 8 + ["  ", "\t\n "])
        assert everything(ours, pair, case) == everything(real, pair, case), pair


@pytest.mark.parametrize("name", real.transformations.__all__)
def test_predefined_chains(name):
    rng = random.Random(0)
    mine, theirs = getattr(ours, name), getattr(real, name)
    if name in ("wer_default", "wer_contiguous"):
        theirs = real.Compose([real.SubstituteRegexes({r"\s": " "}), theirs])
    for case in range(100):
        pair = sides(rng)
        assert everything(ours, [*pair, mine, mine], case) == everything(real, [*pair, theirs, theirs], case), pair


@pytest.mark.parametrize("step", STEPS + ENDINGS[3:5] + ENDINGS[7:9], ids=lambda step: step[0])
def test_each_transform_alone(step):
    rng = random.Random(0)
    mine, theirs = build(ours, [step]), build(real, [step])
    for given in [*(sides(rng)[0] for _ in range(200)), None, 3, ("a",), [None], [1.5], [["a"]]]:
        assert outcome(mine, given) == outcome(theirs, given), given


def test_punctuation_is_the_same_set():
    every = "".join(map(chr, range(0x110000)))
    assert ours.RemovePunctuation()(every) == real.RemovePunctuation()(every)
    assert ours.RemovePunctuation().tokens_to_remove == real.RemovePunctuation().tokens_to_remove


def test_ready_made_tokens():
    rng = random.Random(0)
    for case in range(300):
        pair = [[rng.choices(["a", "b", "", "a b", "\n"], k=rng.randrange(5)) for _ in range(2)] for _ in range(2)]
        arguments = [*pair, list, list]
        assert everything(ours, arguments, case) == everything(real, arguments, case), pair


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("a",),
        (None, "a"),
        (("a",), ("a",)),
        (["a", None], ["a", "b"]),
        (["a"], [float("nan")]),
        ([["a"]], [["a"]]),
        ([b"a"], ["a"]),
        (["a"], ["a", "b"]),
        ([], ["a"]),
        ("a", ["a", "b"]),
        ("a", "a", None, None),
        ("a", "a", list, list),
        ([], [], list, list),
        ([["a", 1]], [["a"]], list, list),
        ([("a",)], [["a"]], list, list),
        ((["a"],), (["b"],), list, list),
        (type("Text", (str,), {})("a b"), [type("Text", (str,), {})("a  c")]),
    ],
    ids=repr,
)
def test_odd_arguments(arguments):
    assert everything(ours, arguments, 0) == everything(real, arguments, 0)


@pytest.mark.parametrize(
    "fields", [("replace", 0, 1, 0, 1), ("x", 0, 0, 0, 0), ("equal", 2, 1, 0, 1), ("insert", 0, 0, 2, 1)]
)
def test_chunk_constructor(fields):
    assert outcome(ours.AlignmentChunk, *fields) == outcome(real.AlignmentChunk, *fields)


@pytest.mark.parametrize("home", ["alignment", "measures", "process", "transformations", "transforms"])
def test_names_and_parameters(home):
    def parameters(function):
        found = inspect.signature(function).parameters.values()
        return [(one.name, one.default is one.empty) for one in found if one.kind != one.KEYWORD_ONLY]

    module = import_module(f"werdict.jiwer.{home}")
    assert sorted(module.__all__) == sorted(getattr(real, home).__all__)
    for name in module.__all__:
        assert getattr(getattr(ours, home), name) is getattr(ours, name)
        assert parameters(getattr(ours, name)) == parameters(getattr(real, name))


def assert_same_alignments(said, heard, unit):
    process, rate = {"words": ("process_words", "wer"), "characters": ("process_characters", "cer")}[unit]
    chains = ()
    if unit == "words":
        chains = (real.Compose([real.SubstituteRegexes({r"[^\S ]": " "}), real.wer_default]),) * 2
    mine, theirs = getattr(ours, process)(said, heard), getattr(real, process)(said, heard, *chains)
    # Named apart, since a failed `==` on values of this size takes minutes to print.
    same_fields, same_displays = repr(mine) == repr(theirs), displays(ours, mine, 1) == displays(real, theirs, 1)
    assert same_fields
    assert same_displays
    assert getattr(ours, rate)(said, heard) == getattr(theirs, rate)


@pytest.mark.parametrize("length", [1500, 2100, 3000, 4500, 9000])
def test_long_pairs_full_of_ties(length):
    """On both sides of the sizes at which RapidFuzz changes its method."""
    rng = random.Random(length)
    for share in (0.01, 0.05, 0.1, 0.2, 0.4, 0.9):
        said = rng.choices("abc", k=length)
        heard = [
            new for old in said for new in (rng.choices("abc", k=rng.randrange(3)) if rng.random() < share else old)
        ]
        ends = rng.choices("abc", k=rng.choice([0, 5000]))
        assert_same_alignments(" ".join(ends + said + ends), " ".join(ends + heard + ends), "words")


EARNINGS = ("google", "amazon", "microsoft", "speechmatics", "rev-kaldi", "rev-espnet", "kaldi-librispeech")
LIBRISPEECH = ("rnnt.tsv", "rnnt-biased.tsv", "whisper-tiny.json", "whisper-large-v3.json", "parakeet-tdt-0.6b-v2.json")
CORPORA = [
    *(("earnings21/reference", f"earnings21/{system}") for system in EARNINGS),
    *(("librispeech/reference.tsv", f"librispeech/{system}") for system in LIBRISPEECH),
    ("primock57/reference", "primock57/parakeet"),
    ("primock57/reference", "primock57/whisper-large-v3"),
    ("notsofar/reference", "notsofar/but"),
    ("sclite/csrnab.ref", "sclite/csrnab.hyp"),
]


@pytest.mark.parametrize(("references", "hypotheses"), CORPORA, ids=[hypotheses for _, hypotheses in CORPORA])
def test_corpora(shared, references, hypotheses):
    read = [werdict.read(shared / "corpora" / path) for path in (references, hypotheses)]
    pairs = Clips(read[0], "the reference").pair(read[1], "the hypothesis")
    said, heard = list(pairs.references), list(pairs.hypotheses)
    assert_same_alignments(said, heard, "words")
    # The real library takes seconds over the characters of a whole set of calls.
    most = 1 if "earnings" in references else 300
    assert_same_alignments(said[:most], heard[:most], "characters")
    rates = [library.wer(said, heard, library.wer_standardize, library.wer_standardize) for library in (ours, real)]
    assert rates[0] == rates[1]


def test_written_and_spoken_pairs(shared):
    rows = [json.loads(line) for line in (shared / "corpora/nemo/pairs.jsonl").read_text("utf-8").splitlines()]
    for unit in ("words", "characters"):
        assert_same_alignments([row["written"] for row in rows], [row["spoken"] for row in rows], unit)
