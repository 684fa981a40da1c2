"""Times one row: werdict and its peers, from a cold cache, once their results agree."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

SECONDS = 1.0
"""Spent on repeating each call, at least three times."""

HEADER = "| Work | werdict | Fastest peer | Ratio | On one core | Other peers |\n|---|--:|--:|--:|--:|---|"


class Row(NamedTuple):
    work: str
    ours: Callable[[], float]
    peers: dict[str, Callable[[], float]]
    leeway: float = 1e-9
    """How far the rates may differ. Other text rules give other rates, which are only checked to be close."""
    calls: int = 1


def output(command: str, *arguments: object) -> str:
    """What an installed command prints."""
    program = Path(sys.executable).with_name(command)
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, check=True).stdout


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


def ratio(times: float) -> str:
    return f"{times:.{1 + (times < 1)}f}×"


def measure(row: Row) -> str:
    ours, result = best(row.ours)
    alone = "n/a"
    peers = {}
    for name, peer in row.peers.items():
        peers[name], theirs = best(peer)
        if abs(theirs - result) > row.leeway:
            raise SystemExit(f"{row.work}: werdict gives {result} and {name} {theirs}")
    (fastest, time_taken), *others = sorted(peers.items(), key=lambda peer: peer[1])
    if hasattr(os, "sched_setaffinity"):
        with one_core():
            alone = ratio(time_taken / best(row.ours)[0])
    rest = ", ".join(f"{name} {duration(seconds / row.calls)}" for name, seconds in others)
    cells = (
        row.work,
        duration(ours / row.calls),
        f"{fastest} {duration(time_taken / row.calls)}",
        ratio(time_taken / ours),
        alone,
        rest,
    )
    return f"| {' | '.join(cells)} |"
