"""Text to graphs. The rules run once for each distinct written word, and again only where context matters."""

import cython
import regex
from cython import Py_ssize_t, cast, p_int, pointer, sizeof
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.cpython.object import PyObject
from cython.cimports.werdict.kernel.graph import Graphs, Node
from cython.cimports.werdict.kernel.memory import Buffer
from cython.cimports.werdict.normalize.parser import Parser
from cython.cimports.werdict.normalize.split import Splitter

from werdict.errors import InputError
from werdict.normalize.rules import ANYTHING, Rules

# Scripts without spaces make every sentence a new written word, so what is remembered has a bound.
MOST_NODES = cython.declare(Py_ssize_t, 1 << 20)
# Nodes that one text may have beyond one a word. A number in digits has up to some hundreds.
MOST_READINGS = cython.declare(Py_ssize_t, 6_000_000)
# Unicode normalization takes time with the square of a run of marks.
MOST_MARKS = cython.declare(Py_ssize_t, 1000)
EDGE = cython.declare(cython.int, ANYTHING)


def _too_many_readings() -> InputError:
    return InputError(
        f"the numbers in one clip have more than the limit of {MOST_READINGS:,} words in their readings; "
        "cut it into several clips, or use --profile basic --metrics wer"
    )


@cython.final
@cython.cclass
class Lexicon:
    """For one thread at a time. Texts that are to be compared must share a lexicon."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.echo = rules, rules.echo
        self.nodes, self.splitter = Graphs(), Splitter()
        self.parser = Parser(self.nodes)
        self.numbers, self.forms = Buffer(), Buffer()
        self._forget()

    def encode(self, text: str, out: Graphs) -> cython.int:
        """Add the graph of `text` to `out`."""
        if self.nodes.size > MOST_NODES:
            self._forget()
        count: Py_ssize_t = self.splitter.words(cast(pointer[PyObject], text), self.numbers)
        if self.splitter.size > len(self.written):
            self._learn(count)
        numbers = cast(p_int, self.numbers.data)
        forms = cast(pointer[Form], self.forms.data)
        self.words, self.count = [], count
        at: Py_ssize_t = 0
        index: Py_ssize_t
        out.begin()
        room: Py_ssize_t = out.size + count + MOST_READINGS
        while at < count:
            form: Form = forms[numbers[at]]
            covered: Py_ssize_t = 1
            if (
                form.before & (forms[numbers[at - 1]].kinds if at else EDGE)
                | form.after & (forms[numbers[at + 1]].kinds if at + 1 < count else EDGE)
            ) or (self.echo and self._recurs(at)):
                found = self.rules.phrase(self.split(), at)
                if found is not None:
                    pattern, covered = found
                    known = self.phrases.get(pattern)
                    if known is None:
                        form = self._parse(pattern)
                        self.phrases[pattern] = form.start, form.size
                    else:
                        form.start, form.size = known
                PyErr_CheckSignals()
            if out.size + form.size > room:
                raise _too_many_readings()
            nodes: pointer[Node] = out.extend(form.size)
            for index in range(form.size):
                nodes[index] = self.nodes.nodes[form.start + index]
                nodes[index].source, nodes[index].span = at, covered
            at += covered
        return 0

    def split(self) -> list:
        """The written words of the text that was encoded last."""
        if not self.words:
            numbers = cast(p_int, self.numbers.data)
            self.words = [self.written[numbers[at]] for at in range(self.count)]
        return self.words

    def _recurs(self, at: Py_ssize_t) -> cython.bint:
        numbers = cast(p_int, self.numbers.data)
        forms = cast(pointer[Form], self.forms.data)
        later: Py_ssize_t = min(at + self.echo, self.count - 1)
        while later > at and forms[numbers[later]].key != forms[numbers[at]].key:
            later -= 1
        return later > at

    def _learn(self, count: Py_ssize_t) -> cython.int:
        """Read the words that the splitter has just met for the first time."""
        numbers = cast(p_int, self.numbers.data)
        forms = cast(pointer[Form], self.forms.reserve(self.splitter.size * sizeof(Form)))
        read = self.rules.word
        room: Py_ssize_t = self.nodes.size + count + MOST_READINGS
        at: Py_ssize_t
        for at in range(count):
            if numbers[at] == len(self.written):
                written: str = self.splitter.written(at)
                if len(written) > MOST_MARKS and regex.search(rf"(?<!\p{{M}})\p{{M}}{{{MOST_MARKS + 1}}}", written):
                    raise InputError(f"a letter has more than the limit of {MOST_MARKS:,} combining marks")
                pattern, kinds, before, after = read(written)
                form: Form = self._parse(pattern)
                form.kinds, form.before, form.after = kinds, before, after
                form.kinds |= EDGE
                if self.echo:
                    form.key = self.keys.setdefault(self.rules.key(written), len(self.keys))
                forms[numbers[at]] = form
                self.written.append(written)
                if self.nodes.size > room:
                    raise _too_many_readings()
                PyErr_CheckSignals()
        return 0

    def _parse(self, pattern: str) -> Form:
        start: Py_ssize_t = self.nodes.size
        self.parser.parse(pattern)
        return Form(start, self.nodes.size - start, 0, 0, 0, 0)

    def _forget(self) -> cython.int:
        self.splitter.clear()
        self.nodes.clear()
        self.nodes.begin()
        self.written, self.phrases, self.keys = [""], {}, {}
        return 0
