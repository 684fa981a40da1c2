"""`werdict sclite` where it needs no sclite beside it: known values, deliberate differences and bad input."""

import random
import re

import pytest

from werdict.alignment.weighted import WeightedAligner
from werdict.sclite.options import Options
from werdict.sclite.terms import Lexicon

TRN = "-r ref trn -h hyp trn -i rm"
TIMED = "-r ref stm -h hyp ctm"
SAID, HEARD = "we left early (bob-1)\n", "we lift early now (bob-1)\n"


@pytest.fixture
def sclite(cli):
    return lambda flags, ref=SAID, hyp=HEARD: cli("sclite", *flags.split(), files={"ref": ref, "hyp": hyp})


def scores(run):
    assert run.status == 0, run.err
    return dict(re.findall(r"id: \((.*)\)\n(?:.*\n)*?Scores: \(.*\) (.*)", run.out))


@pytest.mark.parametrize(
    ("said", "heard", "flags", "expected"),
    [
        ("red blue green up down", "up down cat dog fox", "", "2 0 3 3"),
        ("we { um / uh / @ } left", "we er left", "", "2 0 0 1"),
        ("we are {going to/gonna} go", "we are going go", "", "4 0 1 0"),
        ("we (um) left", "we left", "", "2 0 1 0"),
        ("we (um) left", "we left", "-D", "3 0 0 0"),
        ("we left", "we (um) left", "-D", "3 0 0 0"),
        ("the tom- tomato", "the tomb tomato", "-F", "3 0 0 0"),
        ("the tom- tomato", "the tomato", "-F -D", "2 0 1 0"),
        ("# one", "# two", "", "1 1 0 0"),
        ("x^{2} a", "x^{2} b", "", "1 1 0 0"),
        ("a - b", "a b", "-c DH", "2 0 0 0"),
    ],
)
def test_known_counts(sclite, said, heard, flags, expected):
    assert scores(sclite(f"{TRN} {flags} -o pra stdout", f"{said} (a-1)\n", f"{heard} (A-1)\n")) == {"a-1": expected}


def test_a_last_line_without_a_newline_is_scored(sclite):
    run = sclite(f"{TRN} -o pra stdout", "\ufeffa (s-1)\r\nb (s-2)", "a (s-1)\nc (s-2)")
    assert scores(run) == {"s-1": "1 0 0 0", "s-2": "0 1 0 0"}


def test_a_missing_utterance_is_deleted_and_named(sclite):
    run = sclite(f"{TRN} -o pra stdout", SAID + "so long (zoë-1)\n")
    assert scores(run) == {"bob-1": "2 1 0 1", "zoë-1": "0 0 2 0"}
    assert "zoë-1" in run.err


def test_unsorted_files_score_as_sorted_ones(sclite):
    stm = ["f A s 0 1 a b\n", "f A s 1 2 c\n", "g A t 0 1 d\n"]
    ctm = ["f A 0.1 0.2 a\n", "f A 0.5 0.2 b\n", "f A 1.2 0.2 x\n", "g A 0.2 0.2 d\n"]
    run = sclite(f"{TIMED} -o pra stdout", "".join(stm[at] for at in (1, 2, 0)), "".join(ctm[::-1]))
    assert scores(run) == {"s-000": "2 0 0 0", "s-001": "0 1 0 0", "t-000": "1 0 0 0"}


def test_a_word_taken_for_a_label_is_named(sclite):
    run = sclite(f"{TIMED} -o pra stdout", "f A s 0 1 <unk> a\n", "f A 0.1 0.2 a\n")
    assert scores(run) == {"s-000": "1 0 0 0"}
    assert "<unk>" in run.err


def test_statistics_leave_out_every_speaker_with_no_words(sclite):
    run = sclite(TRN, "(a-1)\n(b-1)\nx y (c-1)\n", "z (a-1)\nz (b-1)\nx (c-1)\n")
    assert re.search(r"Mean .*\|  ?50\.0\+   0\.0\+  50\.0\+   0\.0\+  50\.0\+", run.out)


@pytest.mark.parametrize(
    ("flags", "written"),
    [
        ("-o all", "hyp.pra hyp.raw hyp.sys"),
        ("-o sum -o dtl -n run -O out", "out/run.dtl out/run.sys"),
        ("-h ref -o sum -n run", "run.hyp.sys run.ref.sys"),
        ("-o all stdout", ""),
        ("-o none", ""),
    ],
)
def test_where_reports_go(sclite, tmp_path, flags, written):
    (tmp_path / "out").mkdir()
    assert sclite(f"{TRN} {flags}").status == 0
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert found - {"ref", "hyp"} == set(written.split())


def test_a_report_never_replaces_an_input(cli, tmp_path):
    run = cli("sclite", "-r", "hyp.raw", "-h", "hyp", "-i", "rm", "-o", "all", files={"hyp.raw": SAID, "hyp": HEARD})
    assert (run.status, (tmp_path / "hyp.raw").read_text()) == (2, SAID)
    assert not (tmp_path / "hyp.sys").exists()


def test_printed_words_stay_text(sclite):
    run = sclite(f"{TRN} -o all dtl stdout", "a\x1b[2j \u202eb (s\x07-1)\n", "\x9b (s\x07-1)\n")
    assert "\\x1b[2J" in run.out
    assert not set(run.out) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize(
    ("flags", "ref", "hyp", "message"),
    [
        *((f"{TRN} {flag}", SAID, HEARD, flag) for flag in ("-T", "-p", "-l", "-C", "--x", "-o lur", "-c X", "-e x")),
        (f"{TRN} -n", SAID, HEARD, "-n needs a value"),
        (f"{TRN} -s x", SAID, HEARD, "too many for -s"),
        (f"{TRN} -o sum -O nowhere", SAID, HEARD, "nowhere: no such folder"),
        (f"{TRN} -h hyp trn again -o sum", SAID, HEARD, "two reports"),
        ("", SAID, HEARD, "name both files"),
        ("-r ref -h hyp", SAID, HEARD, "need -i"),
        ("-r ref -h gone -i rm", SAID, HEARD, "gone: no such file"),
        ("-r ref stm -h hyp txt", SAID, HEARD, "stm against txt"),
        (TRN, "", "", "no utterances"),
        (TRN, SAID, HEARD + "a (zoë-1)\n", "no reference for zoë-1"),
        (TRN, SAID, HEARD + "a (BOB-1)\n", "hyp:2: the ID 'bob-1' is repeated"),
        (TRN, SAID + "no id\n", HEARD, "ref:2: the line does not end in an ID"),
        (TRN, "a { b / c (bob-1)\n", HEARD, "ref:1: a { is never closed"),
        (TRN, "a { / } (bob-1)\n", HEARD, "ref:1: these alternatives hold no words"),
        (TRN, SAID.encode("utf-16"), HEARD, "save it as UTF-8"),
        (f"{TRN} -e utf-8", b"\xe9 (bob-1)\n", HEARD, "ref:1: the text is not valid UTF-8"),
        (TIMED, "f A s 0 1 a\n", "g A 0 1 a\n", "no reference for g a"),
        (TIMED, "f A s 0 1 a\n", "f A * * <ALT_END>\n", "never opened"),
    ],
)
def test_bad_input_gets_one_message(sclite, flags, ref, hyp, message):
    run = sclite(flags, ref, hyp)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert message in run.err


def test_little_memory_changes_no_alignment():
    rng = random.Random(0)
    lexicon = Lexicon(Options(fragments=True, optional=True))
    roomy, cramped = WeightedAligner(lexicon.completes), WeightedAligner(lexicon.completes, 1)
    for words in (["a", "b", "c"], ["a", "b", "ab", "a-", "(b)", "{ a / @ }", "{ b { a / c } / c / a b }"]):
        for _ in range(60):
            pair = [lexicon.text(" ".join(rng.choices(words, k=rng.randrange(400)))) for _ in range(2)]
            assert cramped.align(*pair) == roomy.align(*pair)
