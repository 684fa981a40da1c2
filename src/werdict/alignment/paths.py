"""The alignments of a run of pairs, held as integers until something asks for words."""

import cython
from cython import Py_ssize_t, address, cast, pointer
from cython.cimports.werdict.alignment.table import HIT, Step
from cython.cimports.werdict.kernel.graph import ANY, DETOUR, INNER, JOIN, Graph, Graphs, Node
from cython.cimports.werdict.kernel.memory import Buffer


@cython.final
@cython.cclass
class Paths:
    """Pair `k`'s steps lie last first in `step_memory`, between `ends[k]` and `ends[k + 1]`.

    `words` lists the scored words by number, and `said[k]` and `heard[k]` are the pair's written words.
    """

    def __init__(self) -> None:
        self.references, self.hypotheses = Graphs(), Graphs()
        self.step_memory, self.ends = Buffer(), Buffer()
        self.words: list[str] = []
        self.said: list[list[str]] = []
        self.heard: list[list[str]] = []

    def __len__(self) -> int:
        return self.references.count

    def steps(self, index: Py_ssize_t) -> list[tuple[int, int, int]]:
        """Each step's operation, reference node and hypothesis node. A side with no node has 0."""
        count: Py_ssize_t = 0
        steps: pointer[Step] = self._steps(index, address(count))
        return [(step.operation, step.reference, step.hypothesis) for step in steps[:count]][::-1]

    def gaps(self) -> list[tuple[list[str], list[str]]]:
        """The reference's and the hypothesis's words in every run of errors, for all the pairs."""
        gaps: list = []
        index: Py_ssize_t
        count: Py_ssize_t = 0
        for index in range(self.references.count):
            steps: pointer[Step] = self._steps(index, address(count))
            a: Graph = self.references.graph(index)
            b: Graph = self.hypotheses.graph(index)
            at: Py_ssize_t = count - 1
            while at >= 0:
                if steps[at].operation != HIT:
                    said, heard = [], []
                    while at >= 0 and steps[at].operation != HIT:
                        if steps[at].reference:
                            said.append(self.words[a.nodes[steps[at].reference].word])
                        if steps[at].hypothesis:
                            heard.append(self.words[b.nodes[steps[at].hypothesis].word])
                        at -= 1
                    gaps.append((said, heard))
                at -= 1
        return gaps

    def as_read(self, index: Py_ssize_t) -> tuple[list[str], list[str]]:
        """The reference's default reading, and the hypothesis with each forgiven form read that way too."""
        count: Py_ssize_t = 0
        steps: pointer[Step] = self._steps(index, address(count))
        a: Graph = self.references.graph(index)
        b: Graph = self.hypotheses.graph(index)
        said: list = []
        heard: list = []
        at: Py_ssize_t = count - 1
        said_start: Py_ssize_t = 0
        u: Py_ssize_t
        for u in range(1, a.last + 1):
            node: pointer[Node] = a.nodes + u
            if not node.flags & (JOIN | DETOUR):
                said.append(self.words[node.word])
            if node.flags & INNER:
                continue
            # A word or a whole form ends here. Insertions before it are no part of it.
            while at >= 0 and not steps[at].reference:
                heard.append(self.words[b.nodes[steps[at].hypothesis].word])
                at -= 1
            heard_start: Py_ssize_t = len(heard)
            forgiven: cython.bint = True
            stop: Py_ssize_t = at
            while at >= 0 and steps[at].reference <= u:
                at -= 1
            while at < stop and not steps[at + 1].reference:
                at += 1
            for step in range(stop, at, -1):
                forgiven &= steps[step].operation == HIT
                if steps[step].hypothesis and not a.nodes[steps[step].reference].flags & ANY:
                    heard.append(self.words[b.nodes[steps[step].hypothesis].word])
            if forgiven and node.flags & JOIN:
                heard[heard_start:] = said[said_start:]
            said_start = len(said)
        heard.extend([self.words[b.nodes[steps[u].hypothesis].word] for u in range(at, -1, -1)])
        return said, heard

    def _steps(self, index: Py_ssize_t, count: pointer[Py_ssize_t]) -> pointer[Step]:
        ends = cast(pointer[Py_ssize_t], self.ends.data)
        count[0] = ends[index + 1] - ends[index]
        return cast(pointer[Step], self.step_memory.data) + ends[index]
