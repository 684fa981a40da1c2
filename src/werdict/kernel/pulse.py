"""Lets Ctrl-C through a kernel that has released the GIL."""

import cython
from cython import Py_ssize_t
from cython.cimports.cpython.exc import PyErr_CheckSignals

# In table cells: some tens of milliseconds.
PERIOD = cython.declare(Py_ssize_t, 1 << 24)


@cython.final
@cython.cclass
class Pulse:
    def beat(self, work: Py_ssize_t) -> cython.int:
        """Count work done, and now and then look for a reason to stop.

        Only the main thread sees signals, so the others watch `stop`, an event that it sets.
        """
        self.work += work
        if self.work > PERIOD:
            self.work = 0
            with cython.gil:
                PyErr_CheckSignals()
                if self.stop is not None and self.stop.is_set():
                    raise InterruptedError
        return 0
