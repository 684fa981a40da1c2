"""A closed pipe, a full disk, a read-only folder, an ASCII locale and forked workers."""

import ctypes
import multiprocessing
import os
import subprocess
import sys

import pytest

import werdict

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices and limits")


@pytest.fixture
def score(tmp_path):
    (tmp_path / "said.txt").write_text("we met Zoë at the café", encoding="utf-8")
    (tmp_path / "heard.txt").write_text("we met Chloë at the café", encoding="utf-8")

    def run(*arguments, stdout=subprocess.PIPE, **options):
        command = [sys.executable, "-B", "-m", "werdict", "score", "said.txt", "heard.txt", *arguments]
        return subprocess.run(command, cwd=tmp_path, stdout=stdout, stderr=subprocess.PIPE, check=False, **options)

    return run


def test_a_closed_pipe_is_quiet(score):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        assert score(stdout=pipe).stderr == score().stderr


def test_a_full_disk_is_named(score):
    with open("/dev/full", "wb") as full:
        done = score(stdout=full)
    assert done.returncode == 2 and done.stderr.endswith(b"error: No space left on device\n")


def test_a_write_that_fails_leaves_the_old_file(score, tmp_path):
    import resource

    (tmp_path / "result.json").write_text("old")
    done = score("-o", "result.json", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert done.returncode == 2 and b"result.json: cannot write" in done.stderr
    assert (tmp_path / "result.json").read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {"said.txt", "heard.txt", "result.json"}


def obey_permissions():
    """Root gives up the right to write anywhere, for the program that it starts next."""
    drop, override = 24, 1  # PR_CAPBSET_DROP and CAP_DAC_OVERRIDE.
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(drop, override, 0, 0, 0) == 0


@pytest.mark.parametrize("option", [("-o", "closed/a.json"), ("--html", "closed/a.html")])
def test_a_read_only_folder_is_named_before_any_work(score, tmp_path, option):
    (tmp_path / "closed").mkdir(0o555)
    done = score(*option, preexec_fn=obey_permissions)
    assert done.returncode == 2 and not done.stdout and not os.listdir(tmp_path / "closed")
    assert done.stderr.startswith(f"error: {option[1]}: cannot write this file: its folder is read-only".encode())


def test_an_ascii_locale(score):
    done = score(env={**os.environ, "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"})
    assert done.returncode == 0 and b"16.67%" in done.stdout


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_forked_after_a_batch():
    batch = ["we sold five of them"] * 20_000, ["we sold 5 of those"] * 20_000
    assert werdict.count(*batch).errors == 20_000
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert [counts.errors for counts in pool.starmap_async(werdict.count, [batch] * 2).get(60)] == [20_000] * 2
