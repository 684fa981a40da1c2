"""Compiles the kernels, which import `cython`, and the plain but hot modules, which begin with `# cython:`."""

import os
import re
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
COMPILED = re.compile(r"^(?:import cython\b|# cython:)", re.MULTILINE)
# No flag here may depend on the processor, or a wheel would fail on another.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]

kernels = [
    Extension(".".join(path.relative_to(SOURCE).with_suffix("").parts), [path.as_posix()], extra_compile_args=FLAGS)
    for path in sorted(SOURCE.rglob("*.py"))
    if COMPILED.search(path.read_text(encoding="utf-8"))
]

setup(
    ext_modules=cythonize(
        kernels,
        build_dir="build",
        include_path=[str(SOURCE)],
        compiler_directives={"language_level": 3, "cdivision": True, "auto_pickle": False},
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
