"""Times werdict beside its peers, once their results agree. Usage: run.py CORPORA [WORD...]

CORPORA holds `earnings21/` and `librispeech/`. With words, only the rows that contain them all are run.
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import agwer
import corpora
import edlib
import jiwer
import kaldialign
import werpy
import werx
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

import werdict
from werdict.evaluation.parallel import cores

SECONDS = 0.6
"""Spent on repeating each call, at least three times."""


class Row(NamedTuple):
    work: str
    ours: Callable[[], float]
    peers: dict[str, Callable[[], float]]
    same_rules: bool = True
    """Where the rules differ, so does the result, and it is only checked to be close."""
    calls: int = 1


def rapidfuzz_wer(said: list[str], heard: list[str], **hint: int) -> float:
    errors = length = 0
    for reference, hypothesis in zip(said, heard, strict=True):
        words = reference.split()
        errors += Levenshtein.distance(words, hypothesis.split(), **hint)
        length += len(words)
    return errors / length


def rapidfuzz_editops(said: list[str], heard: list[str], **hint: int) -> float:
    errors = length = 0
    for reference, hypothesis in zip(said, heard, strict=True):
        words = reference.split()
        errors += len(Levenshtein.editops(words, hypothesis.split(), **hint))
        length += len(words)
    return errors / length


def rapidfuzz_cer(said: list[str], heard: list[str], **hint: int) -> float:
    distance = partial(Levenshtein.distance, **hint) if hint else Levenshtein.distance
    return sum(map(distance, said, heard)) / sum(map(len, said))


def edlib_cer(said: list[str], heard: list[str]) -> float:
    return sum(edlib.align(*pair)["editDistance"] for pair in zip(said, heard, strict=True)) / sum(map(len, said))


def kaldialign_counts(said: list[str], heard: list[str]) -> float:
    results = [kaldialign.edit_distance(a.split(), b.split()) for a, b in zip(said, heard, strict=True)]
    return sum(result["total"] for result in results) / sum(result["ref_len"] for result in results)


def whisper_then_rapidfuzz(said: list[str], heard: list[str], **hint: int) -> float:
    normalize = EnglishTextNormalizer()
    return rapidfuzz_wer(list(map(normalize, said)), list(map(normalize, heard)), **hint)


def counted_rate(said: list[str], heard: list[str]) -> float:
    return werdict.count(said, heard, profile="raw").rate or 0.0


def raw_rows(label: str, pairs: corpora.Pairs, *, long: bool, slow_peers: bool = True) -> Iterator[Row]:
    hint = {"score_hint": 64} if long else {}

    def row(
        work: str, ours: Callable[..., float], rapidfuzz: Callable[..., float], **peers: Callable[..., float]
    ) -> Row:
        others = {name: partial(peer, *pairs) for name, peer in peers.items() if slow_peers}
        return Row(
            f"{work}, raw, {label}",
            partial(ours, *pairs),
            {"RapidFuzz": partial(rapidfuzz, *pairs, **hint), **others},
        )

    short_only = {} if long else {"werx": werx.wer, "werpy": werpy.wer}
    yield row(
        "WER",
        partial(werdict.wer, profile="raw"),
        rapidfuzz_wer,
        agwer=agwer.wer,
        jiwer=jiwer.wer,
        **short_only,
    )
    yield row("S, D and I", counted_rate, rapidfuzz_editops, **({} if long else {"kaldialign": kaldialign_counts}))
    yield row("CER", partial(werdict.cer, profile="raw"), rapidfuzz_cer, agwer=agwer.cer, edlib=edlib_cer)


def standard_row(label: str, pairs: corpora.Pairs, *, long: bool, same_text: bool = True) -> Row:
    peer = partial(whisper_then_rapidfuzz, *pairs, **({"score_hint": 64} if long else {}))
    return Row(
        f"WER, standard, {label}",
        partial(werdict.wer, *pairs),
        {"whisper-normalizer": peer},
        same_rules=False,
    )


def one_pair_row() -> Row:
    said, heard = (
        "please send the final budget to Priya by Friday",
        "please send the budget to Maria by Friday too",
    )
    calls = 20_000

    def ours() -> float:
        for _ in range(calls):
            rate = werdict.wer(said, heard, profile="raw")
        return rate

    def theirs(wer: Callable[[str, str], float]) -> float:
        for _ in range(calls):
            rate = wer(said, heard)
        return rate

    peers = {"werx": partial(theirs, werx.wer), "agwer": partial(theirs, agwer.wer)}
    return Row("One short pair a call, raw", ours, peers, calls=calls)


def process_row(folder: Path) -> Row:
    said, heard = folder / "reference.txt", folder / "hypothesis.txt"
    said.write_text("please send the final budget by friday\n")
    heard.write_text("please send the budget by monday\n")

    def output(command: str, *arguments: object) -> str:
        program = Path(sys.executable).with_name(command)
        return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, check=True).stdout

    def ours() -> float:
        _, _, errors, words, *_ = output("werdict", "score", said, heard, "--metrics", "wer").splitlines()[1].split()
        return int(errors) / int(words)

    return Row(
        "score --metrics wer, one line, whole process",
        ours,
        {"jiwer": lambda: float(output("jiwer", "-r", said, "-h", heard))},
    )


def rows(root: Path, folder: Path) -> Iterator[Row]:
    short, long, read = corpora.sentences(root), corpora.calls(root, "google"), corpora.librispeech(root)
    yield from raw_rows("short", short, long=False)
    yield from raw_rows("long", long, long=True)
    yield from raw_rows("LibriSpeech", read, long=False)
    yield one_pair_row()
    yield standard_row("short", short, long=False)
    yield standard_row("long", long, long=True)
    yield standard_row("LibriSpeech", read, long=False)
    yield process_row(folder)
    for label, pairs in corpora.hard_shapes(root).items():
        yield from raw_rows(f"hard: {label}", pairs, long=True, slow_peers=False)
        yield standard_row(f"hard: {label}", pairs, long=True)


def forget() -> None:
    """Empty every cache in werdict, so that each repetition starts cold."""
    for name, module in list(sys.modules.items()):
        if name.startswith("werdict."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def best(call: Callable[[], float]) -> tuple[float, float]:
    """The least time, and the result."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < SECONDS:
        forget()
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
    return min(times), result


@contextmanager
def one_core() -> Iterator[None]:
    every = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(every)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, every)


def duration(seconds: float) -> str:
    return f"{seconds * 1e6:.2f} µs" if seconds < 1e-4 else f"{seconds * 1e3:,.{int(seconds < 0.1)}f} ms"


def measure(row: Row) -> str:
    ours, result = best(row.ours)
    alone = "n/a"
    peers = {}
    for name, peer in row.peers.items():
        peers[name], theirs = best(peer)
        if (
            abs(theirs - result) > (1e-9 if row.same_rules else 0.25 * max(theirs, result))
            and "numbers" not in row.work
        ):
            raise SystemExit(f"{row.work}: werdict gives {result} and {name} {theirs}")
    (fastest, time_taken), *others = sorted(peers.items(), key=lambda peer: peer[1])
    if hasattr(os, "sched_setaffinity"):
        with one_core():
            alone = f"{time_taken / best(row.ours)[0]:.1f}×"
    rest = ", ".join(f"{name} {duration(seconds / row.calls)}" for name, seconds in others)
    cells = (
        row.work,
        duration(ours / row.calls),
        f"{fastest} {duration(time_taken / row.calls)}",
        f"{time_taken / ours:.1f}×",
        alone,
        rest,
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    if len(sys.argv) < 2 or not Path(sys.argv[1], "earnings21").is_dir():
        raise SystemExit(__doc__)
    print(f"Python {platform.python_version()}, {platform.machine()}, {cores()} cores\n")
    print("| Work | werdict | Fastest peer | Ratio | werdict on one core | Other peers |\n|---|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for row in rows(Path(sys.argv[1]), Path(folder)):
            if all(word in row.work for word in sys.argv[2:]):
                print(measure(row), flush=True)


if __name__ == "__main__":
    main()
