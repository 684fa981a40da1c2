"""Raw memory that grows without the GIL and is freed with its owner."""

import cython
from cython import Py_ssize_t, cast, p_char, p_void
from cython.cimports.libc.stdlib import free, realloc
from cython.cimports.libc.string import memset


@cython.final
@cython.cclass
class Buffer:
    def reserve(self, size: Py_ssize_t) -> p_void:
        """At least `size` bytes. The content is kept, but may move."""
        if size >= self.size:
            size += size // 2 + 64
            grown: p_void = realloc(self.data, size)
            if not grown:
                raise MemoryError
            self.data, self.size = grown, size
        return self.data

    def zeroed(self, size: Py_ssize_t) -> p_void:
        """As `reserve`, and every new byte is zero."""
        before: Py_ssize_t = self.size
        if size >= before:
            self.reserve(size)
            memset(cast(p_char, self.data) + before, 0, self.size - before)
        return self.data

    def __dealloc__(self) -> None:
        free(self.data)
