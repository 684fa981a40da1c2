"""Where two aligned texts are written differently, as offsets in both: the errors, and what was forgiven."""

from array import array
from typing import NamedTuple

import cython
from cython import Py_ssize_t, address, cast, pointer, sizeof
from cython.cimports.werdict.alignment.paths import Paths
from cython.cimports.werdict.alignment.table import HIT, Step
from cython.cimports.werdict.kernel.memory import Buffer

from werdict.normalize.tokens import Tokens


class Differences(NamedTuple):
    """A difference is a start and an end in the reference, and then in the hypothesis. A side may be blank."""

    errors: list[tuple[int, int, int, int]]
    forgiven: list[tuple[int, int, int, int]]
    hits: "array[int]"
    """Where each stretch with no error starts, in the reference and then in the hypothesis."""


@cython.cfunc
def _stretches(
    paths: Paths, index: Py_ssize_t, said: cython.int[::1], heard: cython.int[::1], memory: Buffer
) -> Py_ssize_t:
    count: Py_ssize_t = 0
    steps: pointer[Step] = paths._steps(index, address(count))
    found = cast(pointer[Stretch], memory.reserve((count + 1) * sizeof(Stretch)))
    size: Py_ssize_t = 0
    new: Stretch = Stretch(0, 0, 0, 0, 0)
    at: Py_ssize_t
    for at in range(count - 1, -1, -1):
        node: Py_ssize_t = steps[at].reference
        other: Py_ssize_t = steps[at].hypothesis
        new = Stretch(new.end, new.end, new.other_end, new.other_end, steps[at].operation != HIT)
        if node:
            new.start, new.end = said[2 * node], max(said[2 * node + 1], new.end)
        if other:
            new.other_start, new.other_end = heard[2 * other], max(heard[2 * other + 1], new.other_end)
        while size:
            last: Stretch = found[size - 1]
            if not (last.end > new.start or last.other_end > new.other_start or (last.wrong and new.wrong)):
                break
            # A side that had no word yet starts where its first one does.
            if last.end > last.start or new.end == new.start:
                new.start = min(new.start, last.start)
            if last.other_end > last.other_start or new.other_end == new.other_start:
                new.other_start = min(new.other_start, last.other_start)
            new.wrong |= last.wrong
            size -= 1
        found[size] = new
        size += 1
    return size


@cython.cfunc
def _is_blank(text: str, start: Py_ssize_t, end: Py_ssize_t) -> cython.bint:
    return start >= end or (end == start + 1 and text[start] == " ")


def differences(paths: Paths, index: Py_ssize_t, reference: Tokens, hypothesis: Tokens) -> Differences:
    said: str = reference.text
    heard: str = hypothesis.text
    memory: Buffer = Buffer()
    size: Py_ssize_t = _stretches(paths, index, reference.spans(), hypothesis.spans(), memory)
    found = cast(pointer[Stretch], memory.data)
    found[size] = Stretch(len(said), len(said), len(heard), len(heard), 0)
    errors, forgiven, hits = [], [], []
    done: Stretch = Stretch(0, 0, 0, 0, 0)
    each: Stretch
    for each in found[: size + 1]:
        # Words that the profile drops lie between the stretches.
        if not (_is_blank(said, done.end, each.start) and _is_blank(heard, done.other_end, each.other_start)):
            if said[done.end : each.start].split() != heard[done.other_end : each.other_start].split():
                forgiven.append((done.end, each.start, done.other_end, each.other_start))
        if each.wrong:
            errors.append((each.start, each.end, each.other_start, each.other_end))
        elif each.end > each.start:
            hits += each.start, each.other_start
            first, second = said[each.start : each.end], heard[each.other_start : each.other_end]
            if first != second and first.split() != second.split():
                forgiven.append((each.start, each.end, each.other_start, each.other_end))
        done = each
    return Differences(errors, forgiven, array("i", hits))
