"""Lower bounds on the errors between graphs, from how often each word occurs. They spare most alignments."""

import cython
from cython import Py_ssize_t, cast, pointer, sizeof
from cython.cimports.werdict.kernel.graph import ANY, DETOUR, INNER, JOIN, Graph, Node
from cython.cimports.werdict.kernel.memory import Buffer


@cython.final
@cython.cclass
class Bags:
    """`by_word` is all zero between calls."""

    def __init__(self) -> None:
        self.by_word, self.uses, self.bags = Buffer(), Buffer(), Buffer()

    def clear(self) -> cython.void:
        self.count = self.size = 0

    def add(self, graph: Graph, alphabet: Py_ssize_t) -> cython.int:
        by_word = cast(pointer[Uses], self.by_word.zeroed(alphabet * sizeof(Uses)))
        uses = cast(pointer[Uses], self.uses.reserve((self.size + graph.last + 1) * sizeof(Uses)))
        bags = cast(pointer[Bag], self.bags.reserve((self.count + 1) * sizeof(Bag)))
        bag: Bag = Bag(self.size, self.size, 0, 0, 0)
        at: Py_ssize_t
        for at in range(1, graph.last + 1):
            node: pointer[Node] = graph.nodes + at
            always: cython.bint = not node.flags & (INNER | JOIN)
            uses[bag.stop].word = node.word
            bag.stop += not by_word[node.word].ever
            by_word[node.word].ever += 1
            by_word[node.word].always += always
            bag.always += always
            bag.length += not node.flags & (JOIN | DETOUR)
            bag.wildcards += node.flags & ANY != 0
        for at in range(bag.first, bag.stop):
            word: cython.int = uses[at].word
            uses[at], by_word[word] = Uses(word, by_word[word].always, by_word[word].ever), Uses(0, 0, 0)
        bags[self.count] = bag
        self.count, self.size = self.count + 1, bag.stop
        return 0

    def length(self, index: Py_ssize_t) -> Py_ssize_t:
        return cast(pointer[Bag], self.bags.data)[index].length

    def floors(self, reference: Py_ssize_t, first: Py_ssize_t) -> list:
        """A bound for one graph against each from `first` on: a word that must be read and cannot be a hit is wrong."""
        by_word = cast(pointer[Uses], self.by_word.data)
        uses = cast(pointer[Uses], self.uses.data)
        said: Bag = cast(pointer[Bag], self.bags.data)[reference]
        floors: list = []
        at: Py_ssize_t
        index: Py_ssize_t
        for at in range(said.first, said.stop):
            by_word[uses[at].word] = uses[at]
        for index in range(first, self.count):
            heard: Bag = cast(pointer[Bag], self.bags.data)[index]
            lost: Py_ssize_t = said.always
            added: Py_ssize_t = heard.always
            for at in range(heard.first, heard.stop):
                lost -= min(by_word[uses[at].word].always, uses[at].ever)
                added -= min(by_word[uses[at].word].ever, uses[at].always)
            floors.append(max(lost, added) - said.wildcards)
        for at in range(said.first, said.stop):
            by_word[uses[at].word] = Uses(0, 0, 0)
        return floors
