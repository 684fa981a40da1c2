"""Reading time for each kind of format, at the usual size and at ten times that.

    python benchmarks/reading.py [--large]

The meetings are the tests' own, so this needs the `test` extra.
"""

from __future__ import annotations

import csv
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from werdict.formats import read

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from formats.meeting import FORMATS, NAMELESS, TURNS, save  # noqa: E402

KINDS = {
    "Plain text": "prose.txt",
    "Typed turns": "typed.txt",
    "Otter text": "otter.txt",
    "Gemini Markdown": "gemini.md",
    "Teams Word": "teams.docx",
    "Fireflies PDF": "fireflies.pdf",
    "Zoom WebVTT": "zoom.vtt",
    "TTML": "captions.ttml",
    "Deepgram JSON": "deepgram.json",
    "AWS JSON": "aws.json",
    "SegLST": "seglst.json",
    "CSV of turns": "fireflies.csv",
    "Excel": "table.xlsx",
    "CTM": "sync.ctm",
    "TextGrid": "tiers.TextGrid",
}
HOUR = 700
"""Turns that hold about as many words as an hour's meeting."""
SENTENCE = "the quick brown fox jumps over the lazy dog again"


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def meetings(folder: Path) -> None:
    sizes = [[TURNS[at % len(TURNS)]._replace(start=at * 5) for at in range(count)] for count in (HOUR, 10 * HOUR)]
    usual, long = (sum(len(turn.text.split()) for turn in turns) for turns in sizes)
    print(f"| Format | {usual:,} words | {long:,} words | Ratio |\n|---|---:|---:|---:|")
    for kind, name in KINDS.items():
        write = (FORMATS | NAMELESS)[name]
        usual, long = (seconds(partial(read, save(folder, name, write(turns))), 3) for turns in sizes)
        print(f"| {kind} | {usual * 1000:.0f} ms | {long * 1000:.0f} ms | {long / usual:.1f} |")


def earnings() -> None:
    paths = sorted((ROOT.parent / "shared/corpora/earnings21").glob("*/*.nlp"))
    if not paths:
        print("Earnings-21 is not beside this checkout, so its row is left out.\n")
        return

    def split(path: Path) -> list[list[str]]:
        with path.open(newline="", encoding="utf-8") as file:
            return list(csv.reader(file, delimiter="|", quoting=csv.QUOTE_NONE))

    ours, theirs = (seconds(lambda one=one: [len(one(path)) for path in paths]) for one in (read, split))
    print(
        f"Earnings-21, {len(paths)} .nlp files: {ours * 1000:.0f} ms to read, {theirs * 1000:.0f} ms for csv to split\n"
    )


def large(folder: Path) -> None:
    clips = range(1_000_000)
    files = {
        "clips.tsv": "".join(f"utt{at}\t{SENTENCE}\n" for at in clips),
        "clips.csv": "id,ref,hyp,room\n" + "".join(f'utt{at},"{SENTENCE}",{SENTENCE},a\n' for at in clips),
        "clips.jsonl": "".join(f'{{"id": "utt{at}", "text": "{SENTENCE}"}}\n' for at in clips),
    }
    for name, content in files.items():
        print(f"A million clips in {name}: {seconds(partial(read, save(folder, name, content)), 1):.1f} s")
    for at in range(10_000):
        save(folder, f"many/{at}.txt", SENTENCE)
    print(f"10,000 small files: {seconds(partial(read, folder / 'many'), 2):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        earnings()
        meetings(Path(scratch))
        if "--large" in sys.argv:
            large(Path(scratch))
