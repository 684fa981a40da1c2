"""Published and independently counted scores of real recognizers."""

import pytest
from oracle import fewest_errors_over_graphs

import werdict
from werdict.alignment.aligner import Depth
from werdict.evaluation.batch import Batch
from werdict.normalize.lexicon import Lexicon
from werdict.normalize.profiles import resolve


@pytest.fixture(scope="module")
def calls(shared):
    return werdict.read(shared / "corpora/earnings21/reference")


@pytest.mark.parametrize(
    ("system", "raw", "basic"),
    [
        ("google", 32_043, 17_912),
        ("amazon", 29_116, 17_679),
        ("microsoft", 34_740, 18_986),
        ("speechmatics", 27_957, 18_135),
        ("rev-kaldi", 36_135, 16_117),
        ("rev-espnet", 37_262, 16_682),
        ("kaldi-librispeech", 99_263, 54_150),
    ],
)
def test_earnings_calls(shared, calls, system, raw, basic):
    heard = werdict.read(shared / "corpora/earnings21" / system)
    for profile, errors, length in (("raw", raw, 96_681), ("basic", basic, 97_551)):
        counts = werdict.count(calls, heard, profile=profile)
        assert (counts.errors, counts.reference) == (errors, length)
        assert werdict.wer(calls, heard, profile=profile) == errors / length


def read_speech(shared, system):
    return (werdict.read(shared / "corpora/librispeech" / name) for name in ("reference.tsv", system))


@pytest.mark.parametrize(("system", "errors"), [("rnnt.tsv", 1921), ("rnnt-biased.tsv", 1042)])
def test_read_speech(shared, system, errors):
    counts = werdict.count(*read_speech(shared, system), profile="raw")
    assert (counts.errors, counts.reference) == (errors, 52_576)


@pytest.mark.parametrize(
    ("system", "published"),
    [("whisper-tiny.json", 7.47), ("whisper-large-v3.json", 1.82), ("parakeet-tdt-0.6b-v2.json", 1.69)],
)
def test_the_whisper_profile_gives_the_published_figures(shared, system, published):
    assert 100 * werdict.wer(*read_speech(shared, system), profile="whisper") == pytest.approx(published, abs=0.02)


def test_a_real_consultation_against_the_whole_table(shared):
    folder = shared / "corpora/primock57"
    said = min(werdict.read(folder / "reference").items(), key=lambda clip: len(clip[1].text))
    heard = werdict.read(next((folder / "parakeet").glob(f"{said[0].removesuffix('_pure_text')}*")))
    found = []
    texts = (said[1].text,), tuple(clip.text for clip in heard.values())
    counts = Batch(
        *texts, Lexicon(resolve("standard").rules("en")), Depth.STEPS, observe=lambda _, p: found.append(p)
    ).run()
    assert counts.reference > 500 and 0 < counts.rate < 0.5
    assert counts.errors == fewest_errors_over_graphs(found[0].references.describe(0), found[0].hypotheses.describe(0))
