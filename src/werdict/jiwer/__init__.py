"""The interface of jiwer 4, with its values: `from werdict import jiwer` stands in for `import jiwer`."""

# ruff: noqa: F403
from werdict.jiwer.alignment import *
from werdict.jiwer.measures import *
from werdict.jiwer.process import *
from werdict.jiwer.transformations import *
from werdict.jiwer.transforms import *

name = "jiwer"
