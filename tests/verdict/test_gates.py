"""Gates, `werdict diff` and `werdict freeze`."""

import json
from pathlib import Path

import pytest
from verdict.made_up import sides, table

import werdict

REFERENCES, SYSTEMS = sides(
    [100] * 6, old=[9, 11, 10, 10, 12, 8], worse=[14, 17, 15, 14, 18, 12], mixed=[2, 3, 4, 11, 13, 8]
)
FILES = {
    "ref.csv": table(REFERENCES),
    **{f"{name}.csv": table(clips) for name, clips in SYSTEMS.items()},
    "rooms.csv": "id,room\nc0,small\nc1,small\nc2,small\nc3,hall\nc4,hall\nc5,hall\n",
}
BY_ROOM = "--metadata", "rooms.csv", "--by", "room"


@pytest.fixture
def score(cli):
    def run(system, *options, files=None):
        return cli("score", "ref.csv", f"{system}.csv", "--profile", "raw", *options, files=files)

    assert run("old", "--no-text", "-o", "old.json", files=FILES).status == 0
    return run


@pytest.mark.parametrize(
    ("gate", "status", "message"),
    [
        ("wer=10%", 0, ""),
        ("WER = 0.1", 0, ""),
        ("wer=9,9 %", 1, "gate failed: old: wer is 10.00%, over the limit of 9.9%."),
        ("wer=10", 2, "add the percent sign"),
        ("wer=nan", 2, "give a percentage"),
        ("wer", 2, "METRIC=LIMIT"),
        ("bleu=1%", 2, "no rate 'bleu'"),
        ("wip=90%", 2, "put the gate on wil"),
        ("cer=90%", 2, "add cer to --metrics"),
        ("amounts=90%", 2, "the gate on amount cannot be evaluated"),
    ],
)
def test_a_limit_passes_fails_or_is_an_error(score, gate, status, message):
    run = score("old", "--fail-over", "ser=100%", "--fail-over", gate)
    assert run.status == status and message in run.err and bool(run.out) == (status < 2)


def test_a_gate_on_a_kind_of_fact(cli):
    files = {"r.txt": "we did not sign", "h.txt": "we did sign"}
    run = cli("score", "r.txt", "h.txt", "--fail-over", "negation=0", "--format", "markdown", files=files)
    assert run.status == 1 and "- FAILED: h: negation is 100.00%" in run.out


@pytest.mark.parametrize(
    ("system", "options", "status", "message"),
    [
        ("old", BY_ROOM, 0, "unchanged"),
        ("worse", (), 1, "15.00% against the baseline's 10.00%, 5.00 points worse (significant: p < 0.001"),
        ("worse", ("--tolerance", "5%"), 0, "within the tolerance"),
        ("worse", ("--tolerance", "0.049"), 1, "beyond the tolerance"),
        ("mixed", (), 0, "3.17 points better (not significant"),
        ("mixed", BY_ROOM, 1, "where room is hall is 10.67% against the baseline's 10.00%"),
        (
            "old",
            ("--profile", "basic"),
            2,
            "old.json: the scores cannot be compared: the rules differ (profile was raw",
        ),
        ("old", ("worse.csv",), 2, "the baseline has no system called worse"),
    ],
)
def test_a_baseline_holds_overall_and_in_each_group(score, system, options, status, message):
    run = score(system, "--baseline", "old.json", *options)
    assert run.status == status and message in run.out + run.err


def test_diff_pairs_clips_by_id_and_ignores_the_release(cli, score):
    backwards = {"ref.csv": table(dict(reversed(REFERENCES.items())))}
    score("worse", *BY_ROOM, "-o", "new.json", files=backwards)
    later = Path("new.json").read_text().replace("|werdict:", "|werdict:9").encode("utf-16")
    run = cli("diff", "old.json", "new.json", "--format", "json", files={"new.json": later})
    [system] = json.loads(run.out)["systems"]
    [pair] = json.loads(score("worse", "old.csv", "--format", "json").out)["comparisons"]
    assert [system["overall"][key] for key in ("difference", "interval", "p")] == [0.05, pair["interval"], pair["p"]]
    assert [(group["value"], group["new"]["errors"]) for group in system["groups"]] == [("hall", 44), ("small", 46)]
    assert "WER went from 10.00% to 15.00%: 5.00 points worse" in cli("diff", "old.json", "new.json").out


def test_diff_refuses_other_references_and_names_them(cli, score):
    score("old", "-o", "new.json", files={"ref.csv": FILES["ref.csv"].replace("c2,w0", "c2,other").replace("c5", "c6")})
    run = cli("diff", "old.json", "new.json")
    assert (run.status, run.out) == (2, "")
    assert "1 clip changed (c2); 1 clip added (c6); 1 clip removed (c5)" in run.err


FOLDERS = {
    "ref/a.txt": "Ann: the secret plan\nBob: agreed\n",
    "ref/b.txt": "one\ntwo\n",
    "hyp/a.txt": "the plan agreed",
}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"ref/b.txt": "one\r\ntwo".encode("utf-16"), "ref/a.txt": FOLDERS["ref/a.txt"].replace("\n", "\r\n")}, None),
        ({"ref/b.txt": "One\ntwo\n"}, "1 clip changed (b)"),
        ({"ref/a.txt": FOLDERS["ref/a.txt"].replace("Bob", "Eve")}, "1 clip changed (a)"),
        ({"ref/c.txt": "three"}, "1 clip added (c)"),
        ({"ref/werdict.lock": "{\n<<<<<<< ours"}, "werdict.lock:2"),
    ],
)
def test_score_stops_if_a_frozen_reference_changed(cli, files, message):
    frozen = cli("freeze", "ref", files=FOLDERS)
    lock = Path("ref/werdict.lock").read_text()
    assert "secret" not in lock and "Ann" not in lock
    run = cli("score", "ref", "hyp", files=files)
    if message is None:
        assert run.status == 0 and frozen.out.split()[-1] in run.out and "skipped" not in run.err
    else:
        assert (run.status, run.out) == (2, "") and message in run.err


def test_a_removed_clip_stops_the_score_until_it_is_frozen_again(cli, score):
    cli("freeze", "ref.csv")
    assert "1 clip removed (c5)" in score("old", files={"ref.csv": FILES["ref.csv"].partition("c5")[0]}).err
    assert "rescore every system" in cli("freeze", "ref.csv").out
    assert score("old").status == 0


@pytest.mark.parametrize("output", ["ref.csv", "./old.csv", "rooms.csv", "old.json", "link.csv"])
def test_nothing_is_written_over_an_input(cli, score, output):
    Path("link.csv").hardlink_to("ref.csv")
    before = Path(output).read_bytes()
    assert score("old", *BY_ROOM, "--baseline", "old.json", "-o", output).status == 2
    assert cli("freeze", "ref.csv", "--lock", output).status == 2
    assert Path(output).read_bytes() == before


def test_nothing_is_written_into_a_folder_of_inputs(cli):
    assert "which is an input" in cli("score", "ref", "hyp", "-o", "hyp/result.json", files=FOLDERS).err


def test_a_tolerance_that_could_be_points_is_refused(score):
    run = score("worse", "--baseline", "old.json", "--tolerance", "0.5")
    assert run.status == 2 and "could mean 0.5% or 50%" in run.err
    assert score("worse", "--baseline", "old.json", "--tolerance", "0.06").status == 0


def test_a_baseline_that_lacks_a_clip_is_no_bar(score):
    short = table(dict(list(SYSTEMS["old"].items())[1:]))
    assert score("short", "-o", "short.json", files={"short.csv": short}).status == 0
    run = score("worse", "--baseline", "short.json")
    assert run.status == 2 and "no hypothesis of short for c0" in run.err
    assert score("short", "--baseline", "short.json").status == 0


def test_a_system_of_the_baseline_cannot_go_missing(score):
    assert score("old", "worse.csv", "-o", "both.json").status == 0
    run = score("old", "--baseline", "both.json")
    assert run.status == 2 and "the baseline also has worse" in run.err


def test_a_gate_that_cannot_be_evaluated_leaves_no_earlier_pass(score):
    assert score("old", "--fail-over", "wer=50%", "-o", "comment.md").status == 0
    assert "all passed" in Path("comment.md").read_text()
    run = score("worse", "--fail-over", "cer=50%", "-o", "comment.md")
    assert run.status == 2 and not run.out
    assert "FAILED: the gate on cer cannot be evaluated" in Path("comment.md").read_text()


def test_a_failed_gate_is_false():
    result = werdict.evaluate("a b", {"x": "a c"})
    assert all(werdict.check_gates(result, ["wer=50%"])) and not all(werdict.check_gates(result, ["wer=49%"]))
