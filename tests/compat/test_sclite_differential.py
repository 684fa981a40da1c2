"""`werdict sclite` beside the installed sclite: the reports must be the same text."""

import random
import shutil
import subprocess

import pytest

import werdict

pytestmark = pytest.mark.skipif(not shutil.which("sctk"), reason="NIST's sctk is not installed")

TRN = ("-r", "ref", "trn", "-h", "hyp", "trn", "-i", "rm")
TIMED = ("-r", "ref", "stm", "-h", "hyp", "ctm")
PLAIN = ["a", "b", "c", "d"]
MARKED = [*PLAIN, *PLAIN, "A", "ab", "abc", "(a)", "(b)", "(ab)", "a-", "ab-", "-b", "-bc", "(a-)", "a-b", "@", "b;t"]
WIDE = [*PLAIN, "中", "中文", "文a", "ab中-c", "(中文)", "(中-)", "é", "É", "İ", "I", "ı", "Ç", "a\xa0b", "中\u3000文"]


@pytest.fixture
def agree(cli, tmp_path):
    """Runs both programs, and compares the files that they write."""

    def check(*arguments, files=None):
        arguments = (*arguments, "-o", "all", "dtl", "-O", ".", "-n")
        run = cli("sclite", *arguments, "ours", files=files)
        assert run.status == 0, run.err
        subprocess.run(["sctk", "sclite", *map(str, arguments), "theirs"], check=True, capture_output=True, timeout=60)
        for suffix in ("pra", "raw", "sys", "dtl"):
            ours, theirs = ((tmp_path / f"{name}.{suffix}").read_bytes().split(b"\n") for name in ("ours", "theirs"))
            for number, (line, expected) in enumerate(zip(ours, theirs, strict=True), 1):
                assert line == expected, f"{suffix}:{number}"

    return check


def trn(texts, speakers=7):
    return "".join(f"{text} (s{number % speakers}-{number})\n" for number, text in enumerate(texts))


def sentence(rng, words, depth, most=8, least=0):
    """Few distinct words, so that ties are common."""

    def option():
        return "@" if rng.random() < 0.25 else sentence(rng, words, depth - 1, 2, 1)

    def item():
        if depth and rng.random() < 0.2:
            return "{ " + " / ".join(option() for _ in range(rng.randint(2, 3))) + " }"
        return rng.choice(words)

    return " ".join(item() for _ in range(rng.randint(least, most)))


def recordings(rng, confident):
    """Segments with gaps, overlaps and ignored stretches, and words on a grid that often meets their ends."""
    stm, ctm = [], []

    def row(channel, start):
        confidence = f" {rng.randint(0, 100) / 100}" if confident else ""
        return f"{channel} {start / 10} {rng.choice([0.1, 0.2, 0.4, 1.0])} {rng.choice(MARKED)}{confidence}\n"

    for channel in ("one A", "one B", "two A"):
        start = 5
        for _ in range(60):
            end = start + rng.randint(5, 25)
            text = "IGNORE_TIME_SEGMENT_IN_SCORING" if rng.random() < 0.1 else sentence(rng, MARKED, 1)
            stm.append(f"{channel} S{rng.randrange(4)} {start / 10} {end / 10} {rng.choice(['', '<O,F> '])}{text}\n")
            start = end + rng.choice([-3, 0, 0, 8])
        for tick in range(0, end + 20, 4):
            if rng.random() < 0.1:
                options = ["".join(row(channel, tick + at) for at in range(rng.randint(1, 3))) for _ in range(2)]
                marks = [f"{channel} * * <{mark}>\n" for mark in ("ALT_BEGIN", "ALT", "ALT_END")]
                ctm.append(marks[0] + options[0] + marks[1] + options[1] + marks[2])
            elif rng.random() < 0.8:
                ctm.append(row(channel, tick))
    return {"ref": "".join(stm), "hyp": "".join(ctm)}


@pytest.mark.parametrize("flags", ["", "-D", "-F", "-F -D", "-s", "-c -e utf-8", "-c NOASCII DH -D -e utf-8"])
@pytest.mark.parametrize(
    "pair", ["csrnab.ref csrnab.hyp", "tests.ref tests.hyp", "tests.ref.utf8-2bytes tests.hyp.utf8-2bytes"]
)
def test_nists_transcripts(agree, shared, pair, flags):
    if "csrnab" in pair and flags == "-s":
        flags = "-c"  # The IDs differ in case.
    reference, hypothesis = (shared / "corpora" / "sclite" / name for name in pair.split())
    agree("-r", reference, "-h", hypothesis, "-i", "wsj" if "csrnab" in pair else "spu_id", *flags.split())


@pytest.mark.parametrize("flags", ["", "-F -D", "-e utf-8 -c NOASCII DH", "-e utf-8 -c NOASCII -F -D"])
def test_nists_timed_files(agree, shared, flags):
    folder = shared / "corpora" / "sclite"
    agree("-r", folder / "test.cantonese.stm", "stm", "-h", folder / "test.cantonese.ctm", "ctm", *flags.split())
    for hypothesis in ["stm2ctm_missing.hyp.ctm", *sorted(folder.glob("*hyp-miss*.ctm"))]:
        agree("-r", folder / "stm2ctm_missing.ref.stm", "stm", "-h", folder / hypothesis, "ctm", *flags.split())


@pytest.mark.parametrize("system", ["rnnt", "rnnt-biased"])
def test_librispeech(agree, shared, system):
    def lines(name):
        clips = werdict.read(shared / "corpora" / "librispeech" / f"{name}.tsv")
        return "".join(f"{clip.text} ({key})\n" for key, clip in clips.items())

    agree(*TRN, files={"ref": lines("reference"), "hyp": lines(system)})


@pytest.mark.parametrize(
    ("words", "depth", "flags"),
    [
        *((PLAIN, depth, "") for depth in (0, 2)),
        *((MARKED, 2, flags) for flags in ("", "-D", "-F", "-F -D", "-s -D")),
        *((MARKED, 0, flags) for flags in ("-c", "-c DH -D", "-c NOASCII DH -F -D")),
        # sclite can stall on an optional word within alternatives, under -c -D.
        *((MARKED, 1, flags) for flags in ("-c", "-c DH", "-c NOASCII DH -F")),
        (WIDE, 1, "-e utf-8 -c NOASCII DH"),
        *((WIDE, 0, flags) for flags in ("", "-c", "-c NOASCII", "-e utf-8 -c -D", "-e utf-8 -c NOASCII DH -D")),
        (WIDE, 0, "-e utf-8 babel_turkish"),
    ],
)
def test_random_transcripts(agree, words, depth, flags):
    rng = random.Random(flags)
    files = {side: trn(sentence(rng, words, depth) for _ in range(600)) for side in ("ref", "hyp")}
    agree(*TRN, *flags.split(), files=files)


def test_two_byte_characters(agree):
    rng = random.Random(0)
    words = [*PLAIN, "中", "中文", "文a", "ab中"]
    files = {side: trn(sentence(rng, words, 0) for _ in range(100)).encode("gb2312") for side in ("ref", "hyp")}
    agree(*TRN, "-e", "gb", "-c", "NOASCII", files=files)


@pytest.mark.parametrize("seed", range(8))
def test_random_recordings(agree, seed):
    agree(*TIMED, *["-F", "-D"][: seed % 3], files=recordings(random.Random(seed), confident=seed % 2))


@pytest.mark.parametrize("depth", [0, 1])
def test_long_utterances_wrap(agree, depth):
    rng = random.Random(depth)
    files = {side: trn(sentence(rng, PLAIN, depth, 500, 380) for _ in range(2)) for side in ("ref", "hyp")}
    agree(*TRN, files=files)


@pytest.mark.parametrize("seed", range(30))
def test_tables_of_any_shape(agree, seed):
    rng = random.Random(seed)
    count, speakers = rng.randint(1, 12), rng.randint(1, 8)
    # sclite's statistics go wrong where several speakers have no words.
    said = [sentence(rng, PLAIN, 0, 2, min(at, 1)) for at in range(count)]
    heard = [sentence(rng, PLAIN, 0, rng.choice([3, 40])) for _ in range(count)]
    files = {"ref": trn(said, speakers), "hyp": trn(heard, speakers)}
    agree("-r", "ref", "-h", "hyp", "trn", "t" * rng.randint(1, 150), "-i", "swb", files=files)


def test_wide_numbers(agree):
    said = ["a b c d e f g h i j"] * 1200
    agree(*TRN, files={"ref": trn(said, 1), "hyp": trn([text[2:] for text in said], 1)})


@pytest.mark.parametrize(
    ("heard", "flags"),
    [
        ("0.1 0.1 a 1.0|0.3 0.1 b 1.0|0.5 0.1 ; 1.0", ""),
        ("0.1 0.1 a|1.1 0.1 ignored 0.5", ""),
        ("-0.1 0.1 a|0.3 -0.01 b", ""),
        ("0.1 0.1 a|* * <ALT_BEGIN>|* * @|* * <ALT>|0.3 0.1 x|* * <ALT_END>", ""),
        ("0.1 0.1 ab|0.3 0.1 ;", "-c"),
    ],
)
def test_odd_rows(agree, heard, flags):
    said = "f A s 0 1 a b ;\nf A s 1 2 <o,f> ignore_time_segment_in_scoring\n"
    agree(*TIMED, *flags.split(), files={"ref": said, "hyp": "".join(f"f A {row}\n" for row in heard.split("|"))})
