"""Pairing files, unfinished references, and the `read` command."""

import json
import random
import subprocess
import sys

import pytest
from click.testing import CliRunner
from formats.meeting import FORMATS, NAMELESS, TURNS, Turn, xlsx
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

import werdict
from werdict.alignment.search import locate
from werdict.cli.read import read
from werdict.errors import InputError
from werdict.evaluation.inputs.loading import load
from werdict.evaluation.inputs.pairing import match_ids
from werdict.formats.options import ReadOptions


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def paired(reference="ref", hypothesis="hyp", **options):
    inputs = load(reference, [hypothesis], ReadOptions(**options))
    (system,) = inputs.systems.values()
    return {said.text: system[id].text if id in system else None for id, said in inputs.references.items()}


def speech(seed, count):
    chance = random.Random(seed)
    return " ".join("".join(chance.choices("bdgkpt", k=2)) + chance.choice(["ado", "iba", "oku"]) for _ in range(count))


@pytest.mark.parametrize(
    ("references", "hypotheses"),
    [
        (["a.txt", "b.md"], ["a.text", "b.out"]),
        (["x/a.txt", "y/a.txt"], ["x/a.txt", "y/a.txt"]),
        (["x/a.txt", "y/b.txt"], ["a.txt", "b.txt"]),
        (["a.txt", "b.txt"], ["a/transcript.txt", "b/transcript.txt"]),
        (["Call One.txt", "café.txt"], ["call one.wav.txt", "cafe\u0301.en.txt"]),
        (["call 1.txt", "call 2.txt"], ["call_1.txt", "call-2.txt"]),
        (["ref_1.txt", "ref_2.txt"], ["whisper-v3_1.txt", "whisper-v3_2.txt"]),
        (
            ["d1_c01_pure_text.txt", "d1_c02_pure_text.txt"],
            ["d1_c01_conversation.txt", "d1_c02_conversation.txt"],
        ),
        (["sync.2026.03.01.txt", "sync.2026.03.02.txt"], ["sync.2026.03.01", "sync.2026.03.02"]),
        (["sync_ref.txt"], ["sync_whisper.txt"]),
    ],
)
def test_folders_pair_by_name(write, references, hypotheses):
    for side, names in (("ref", references), ("hyp", hypotheses)):
        for at, name in enumerate(names):
            write(f"{side}/{name}", f"{side} {at}")
        for stray in ("a.wav", ".DS_Store", "~$a.docx", ".git/config", "Thumbs.db", "README.md"):
            write(f"{side}/{stray}", b"\0\1")
    assert paired() == {f"ref {at}": f"hyp {at}" for at in range(len(references))}


def test_a_lone_hypothesis_finds_its_reference(write):
    for name in ("ref/c1_pure.txt", "ref/c2_pure.txt", "hyp/c2_asr_out.txt"):
        write(name, name[4:6])
    assert paired() == {"c1": None, "c2": "c2"}


@pytest.mark.parametrize("names", [("day1_a", "day1_b", "day2_a", "day2_b"), ("a", "b", "c", "d")])
def test_different_recordings_do_not_pair(write, names):
    for at, name in enumerate(names):
        write(f"{'ref' if at < 2 else 'hyp'}/{name}.txt", speech(at, 20))
    with pytest.raises(InputError, match=r"no ID in common.*--pairs"):
        paired()


def test_two_files_claim_one_id(write):
    write("ref/a.txt", "one"), write("ref/a.md", "one")
    with pytest.raises(InputError, match=r"a\.md and .*a\.txt both claim the ID 'a'"):
        werdict.read("ref")


def test_two_single_files_pair_whatever_their_names(write):
    write("a.txt", "one"), write("b.txt", "won")
    assert paired("a.txt", "b.txt") == {"one": "won"}
    assert list(match_ids(werdict.read("a.txt"), werdict.read("b.txt"))) == ["a"]
    plain = {"B": "won"}
    assert match_ids({"b": "one"}, plain) is plain


def test_a_manifest_pairs_with_a_folder(write):
    (
        write("ref.csv", "path,text\n/data/a.wav,one\n/data/b.wav,two\n"),
        write("hyp/a.txt", "won"),
        write("hyp/b.txt", "too"),
    )
    assert paired("ref.csv") == {"one": "won", "two": "too"}


def test_the_other_side_shows_that_first_words_are_ids(write):
    write("ref.csv", "id,text\nalpha,one\n2,two\n"), write("hyp.txt", "2 too\nalpha won\n")
    assert paired("ref.csv", "hyp.txt") == {"one": "won", "two": "too"}


def test_an_empty_file_is_silence_in_every_clip_but_is_no_reference(write):
    write("ids.txt", "utt1 one\nutt2 two\n"), write("empty.txt", "")
    assert paired("ids.txt", "empty.txt") == {"one": "", "two": ""}
    with pytest.raises(InputError, match=r"empty\.txt is one recording with no IDs"):
        paired("empty.txt", "ids.txt")


def test_the_proposed_pairing_can_be_passed_back(write):
    for at, title in enumerate(["Sync, March 3", "Budget v1.2"]):
        write(f"ref/m{at}.txt", speech(at, 40)), write(f"hyp/{title}.txt", speech(at, 35))
    with pytest.raises(InputError, match="no ID in common") as refusal:
        paired()
    table = str(refusal.value).split("\n\n")[1]
    assert table == 'reference,hyp\nm0.txt,"Sync, March 3.txt"\nm1.txt,Budget v1.2.txt'
    expected = {speech(at, 40): speech(at, 35) for at in range(2)}
    assert paired(pairs=write("pairs.csv", table)) == expected
    assert (
        paired(pairs=write("pairs.xlsx", xlsx(A=[["m0", "hyp/Sync, March 3.txt"], ["m1", "Budget v1.2"]]))) == expected
    )
    with pytest.raises(InputError, match=r"pairs\.csv:2: 'Bugdet' is not among"):
        paired(pairs=write("pairs.csv", "reference,hypothesis\nm1,Bugdet\n"))


def test_lines_must_be_as_many(write):
    write("a.txt", "one\n\nthree\n"), write("b.txt", "won\ntoo\ntree\n\n\n"), write("c.txt", "won\n")
    assert paired("a.txt", "b.txt", lines=True) == {"one": "won", "": "too", "three": "tree"}
    with pytest.raises(InputError, match=r"a\.txt has 3 lines but c\.txt has 1"):
        paired("a.txt", "c.txt", lines=True)


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["zoom.txt", "x=teams.txt"], ["zoom", "x"]),
        (["sync.txt", "sync.md"], ["sync.txt", "sync.md"]),
        (["zoom/sync.txt", "teams/sync.txt"], ["zoom", "teams"]),
        (["beam=5.txt"], ["beam=5"]),
        (["a.txt", "a.txt"], ["a", "a (2)"]),
    ],
)
def test_system_names(write, paths, names):
    for path in paths:
        write(path.removeprefix("x="), "won")
    assert list(load(write("ref.txt", "one"), paths, ReadOptions()).systems) == names


def test_channels_and_ignored_stretches(write):
    write("ref.stm", "r a x 0.0 2.0 one\nr b y 1.0 3.0 two\nr a x 5.0 9.0 IGNORE_TIME_SEGMENT_IN_SCORING\n")
    write("hyp.ctm", "r A 0.5 0.2 won\nr A 6.0 0.2 cough\n"), write("mixed.txt", "won too")
    assert paired("ref.stm", "hyp.ctm") == {"one": "won", "two": None}
    assert paired("ref.stm", "mixed.txt") == {"one\ntwo": "won too"}


HOUR = [Turn(TURNS[at].speaker, at * 60, speech(at, 40)) for at in range(60)]


@pytest.mark.parametrize("hypothesis", ["prose.txt", "zoom.vtt", "deepgram.json"])
@pytest.mark.parametrize("reference", ["typed.txt", "fireflies.srt"])
def test_an_excerpt(write, reference, hypothesis):
    (
        write(reference, FORMATS[reference](HOUR[20:30])),
        write(hypothesis, (FORMATS | NAMELESS)[hypothesis](HOUR)),
    )
    with pytest.raises(InputError, match=r"only part.*--excerpt.*--whole"):
        paired(reference, hypothesis)
    ((said, heard),) = paired(reference, hypothesis, excerpt=True).items()
    assert heard.split() == said.split()
    assert "400 of 2,400 words" in load(reference, [hypothesis], ReadOptions(excerpt=True)).notices[-1]
    assert len(paired(reference, hypothesis, whole=True)[said].split()) == 2400


def test_an_excerpt_keeps_the_errors_at_its_edges(write):
    (
        write("a.txt", f"first {speech(1, 50)} last"),
        write("b.txt", f"{speech(0, 99)} thirst {speech(1, 50)} lost {speech(2, 99)}"),
    )
    assert list(paired("a.txt", "b.txt", excerpt=True).values()) == [f"thirst {speech(1, 50)} lost"]


def test_one_talkative_system_is_scored_not_refused(write):
    write("a.txt", speech(1, 50)), write("b.txt", speech(1, 500)), write("c.txt", speech(1, 50))
    write("loop.txt", speech(1, 50) + " thank you" * 200)
    assert len(load("a.txt", ["b.txt", "c.txt"], ReadOptions()).systems["b"]["a"].text.split()) == 500
    assert len(paired("a.txt", "loop.txt")[speech(1, 50)].split()) == 450


def test_one_unfinished_reference_among_several(write):
    for at in range(4):
        write(f"ref/m{at}.txt", speech(at, 50 if at == 2 else 200))
        write(f"a/m{at}.txt", speech(at, 198)), write(f"b/m{at}.txt", speech(at, 197))
        write(f"poor/m{at}.txt", speech(at, 200 if at == 2 else 100))
    with pytest.raises(InputError, match=r"only part of the recording in m2.*--excerpt.*--whole"):
        load("ref", ["a", "b"], ReadOptions())
    for systems in (["a"], ["a", "poor"]):
        notice = load("ref", systems, ReadOptions()).notices[-1]
        assert all(part in notice for part in ("m2", "--excerpt", "--whole"))
    assert "--excerpt" not in load("ref", ["a", "b"], ReadOptions(whole=True)).notices[-1]


def test_the_proposed_table_shows_what_already_pairs(write):
    for at, (zoom, otter) in enumerate([("x", "m0_otter"), ("y", "m1_otter"), ("z", "Other")]):
        for path in (f"ref/m{at}", f"zoom/{zoom}", f"otter/{otter}", f"same/m{at}"):
            write(f"{path}.txt", speech(at, 40))
    with pytest.raises(InputError) as refusal:
        load("ref", ["zoom", "otter", "same"], ReadOptions())
    table = str(refusal.value).split("\n\n")[1]
    assert table.split() == [
        "reference,zoom,otter,same",
        "m0.txt,x.txt,m0_otter.txt,m0.txt",
        "m1.txt,y.txt,m1_otter.txt,m1.txt",
        "m2.txt,z.txt,Other.txt,m2.txt",
    ]
    inputs = load("ref", ["zoom", "otter", "same"], ReadOptions(pairs=write("pairs.csv", table)))
    assert all(clips.keys() == inputs.references.keys() for clips in inputs.systems.values())


def test_frozen_references_given_as_the_hypothesis(write):
    for name in ("ref/a.txt", "ref/werdict.lock", "copy/a.txt", "copy/werdict.lock", "hyp/a.txt"):
        write(name, "one")
    assert "may be swapped" in load("hyp", ["ref"], ReadOptions()).notices[-1]
    for other in ("hyp", "copy", "ref"):
        assert "swapped" not in " ".join(load("ref", [other], ReadOptions()).notices)


def test_speakers_who_speak_once(write):
    write("two.txt", "Priya: hello\nMaria: hi"), write("one.txt", "Priya: hello"), write("hyp.txt", "hello hi")
    assert paired("two.txt", "hyp.txt") == {"hello\nhi": "hello hi"}
    assert "'Priya', is read as speech" in " ".join(load("one.txt", ["hyp.txt"], ReadOptions()).notices)


def test_an_empty_reference_facing_a_meeting(write):
    write("a.txt", "\n"), write("b.txt", speech(1, 500)), write("c.txt", "thanks for watching")
    with pytest.raises(InputError, match=r"a\.txt: the reference is empty.*--whole"):
        paired("a.txt", "b.txt")
    assert paired("a.txt", "c.txt") == {"": "thanks for watching"}


@given(st.lists(st.sampled_from("abc"), min_size=1, max_size=6), st.lists(st.sampled_from("abc"), max_size=12))
def test_locate_finds_the_closest_stretch(part, whole):
    start, stop, errors = locate(part, whole)
    every = (whole[first:last] for last in range(len(whole) + 1) for first in range(last + 1))
    assert (
        errors == Levenshtein.distance(part, whole[start:stop]) == min(Levenshtein.distance(part, one) for one in every)
    )


def test_read_shows_what_was_understood(write):
    result = CliRunner().invoke(read, [write("a.txt", "Weekly sync\n\nPriya  0:01\nhello\n\nMaria  0:09\nhi\n")])
    assert "speaker turns, 2 speakers" in result.stdout
    assert "0:00:09.0  Maria: hi" in result.stdout
    assert "line 1, before the first turn: Weekly sync" in result.stdout


def test_read_writes_seglst_from_standard_input():
    result = CliRunner().invoke(read, ["-", "--format", "json"], input="hello there")
    assert json.loads(result.stdout) == [
        {"session_id": "stdin", "speaker": None, "start_time": None, "end_time": None, "words": "hello there"}
    ]


def test_plain_text_loads_no_document_library(write):
    code = (
        "import sys, werdict.evaluation.inputs.loading as i; "
        "i.load('a.txt', ['a.txt'], i.ReadOptions()); print(*sys.modules)"
    )
    write("a.txt", "Priya: one\nMaria: two\n")
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert "werdict.formats.plain" in loaded
    assert not loaded & {
        "pypdfium2",
        "markdown_it",
        "python_calamine",
        "defusedxml",
        "rich",
        "werdict.formats.table",
    }


@pytest.mark.parametrize("length", [255, 256, 257, 700])
def test_locate_a_long_part(length):
    rng = random.Random(length)
    whole = rng.choices([f"w{number}" for number in range(50)], k=2000)
    part = whole[900 : 900 + length]
    part[100] = "other"
    assert locate(part, whole) == (900, 900 + length, 1)
