"""Runs slices of a batch on every core. The kernels release the GIL, so threads are enough."""

import os
import threading
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(task: Callable[[int, threading.Event], Result], count: int) -> list[Result]:
    """`task(index, stop)` for each index below `count`, in order.

    `stop` is set when any task fails or the caller is interrupted, and long tasks should watch it.
    """
    results: dict[int, Result] = {}
    failures: list[BaseException] = []
    indices = iter(range(count))
    stop = threading.Event()

    def work() -> None:
        try:
            for index in indices:
                results[index] = task(index, stop)
                if stop.is_set():
                    break
        except BaseException as failure:
            failures.append(failure)
            stop.set()

    threads = [threading.Thread(target=work, daemon=True) for _ in range(min(cores(), count) - 1)]
    try:
        for thread in threads:
            thread.start()
        work()
        for thread in threads:
            # Windows delivers no signal during a wait without a timeout.
            while thread.is_alive():
                thread.join(0.1)
    finally:
        stop.set()
    if failures:
        raise failures[0]
    return [results[index] for index in range(count)]
