"""Times werdict beside its peers, once their results agree. Usage: run.py CORPORA [WORD...]

CORPORA holds `earnings21/`, `librispeech/` and `notsofar/`. With words, only the rows that contain them all are run.
"""

import platform
import sys
from pathlib import Path

import compat
import speakers
import words
from harness import HEADER, measure

from werdict.evaluation.parallel import cores


def main() -> None:
    if len(sys.argv) < 2 or not Path(sys.argv[1], "earnings21").is_dir():
        raise SystemExit(__doc__)
    print(f"Python {platform.python_version()}, {platform.machine()}, {cores()} cores\n\n{HEADER}")
    for rows in (words.rows, speakers.rows, compat.rows, words.hard_rows):
        for row in rows(Path(sys.argv[1])):
            if all(word in row.work for word in sys.argv[2:]):
                print(measure(row), flush=True)


if __name__ == "__main__":
    main()
