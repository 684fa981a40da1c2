"""Time and memory of whole commands at two sizes, and the cost of the report. Usage: scale.py CORPORA

It needs GNU time, and Chromium with Playwright to time the opening of a page.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import corpora

Arguments = list[object]


def run(*arguments: object) -> tuple[float, float]:
    """The seconds, and the most megabytes."""
    start = time.perf_counter()
    command = ["time", "-f", "%M", sys.executable, "-m", "werdict", *map(str, arguments)]
    notices = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
    return time.perf_counter() - start, int(notices.split()[-1]) / 1024


class Inputs:
    def __init__(self, root: Path, folder: Path) -> None:
        self.folder, self.short = folder, corpora.librispeech(root)
        self.calls = [
            [" ".join(side).split() for side in corpora.calls(root, system)] for system in ("google", "amazon")
        ]

    def clips(self, count: int) -> Arguments:
        """LibriSpeech's clips over and over, of 20 words on average."""
        paths = [self.folder / f"{side}-{count}.tsv" for side in ("ref", "hyp")]
        for path, texts in zip(paths, self.short, strict=True):
            with path.open("w", encoding="utf-8") as file:
                file.writelines(f"c{at}\t{text}\n" for at, text in enumerate(islice(cycle(texts), count)))
        return [*paths]

    def files(self, count: int) -> Arguments:
        paths = [self.folder / f"{side}-files-{count}" for side in ("ref", "hyp")]
        for path, texts in zip(paths, self.short, strict=True):
            path.mkdir()
            for at, text in enumerate(islice(cycle(texts), count)):
                (path / f"c{at}.txt").write_text(text, encoding="utf-8")
        return [*paths]

    def pair(self, words: int) -> Arguments:
        """Earnings calls end to end."""
        sides = [first + second for first, second in zip(*self.calls, strict=True)]
        share = words / len(sides[0])
        return self._pair(f"pair-{words}", [" ".join(side[: round(share * len(side))]) for side in sides])

    def chinese(self, characters: int) -> Arguments:
        """Made-up sentences with a number in one in five, and one character in ten wrong."""
        rng, han = random.Random(0), [chr(0x4F00 + at) for at in range(2500)]
        said = "".join(
            "".join(rng.choices(han, k=18)) + f"{rng.randrange(500)}元" * (rng.random() < 0.2) + "。"
            for _ in range(characters // 20)
        )
        heard = "".join(
            rng.choice(han) if han[0] <= letter <= han[-1] and rng.random() < 0.1 else letter for letter in said
        )
        return self._pair(f"chinese-{characters}", [said, heard])

    def _pair(self, name: str, texts: list[str]) -> Arguments:
        paths = [self.folder / f"{name}-{side}.txt" for side in ("ref", "hyp")]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return [*paths]


def growth(inputs: Inputs) -> None:
    print("| Command | Input | At a tenth of the size | At full size |\n|---|---|--:|--:|")
    jobs: list[tuple[str, Callable[[int], Arguments], int, list[str]]] = [
        ("clips", inputs.clips, 1_000_000, ["score --metrics wer", "score"]),
        ("files", inputs.files, 10_000, ["score"]),
        ("words in one pair", inputs.pair, 190_000, ["score --metrics wer", "score", "align", "explain"]),
        ("Chinese characters in one pair", inputs.chinese, 100_000, ["score"]),
    ]
    for what, make, size, commands in jobs:
        sizes = make(size // 10), make(size)
        for command in commands:
            cells = ("{:.1f} s, {:,.0f} MB".format(*run(*command.split(), *files)) for files in sizes)
            print(f"| `{command}` | {size:,} {what} | {' | '.join(cells)} |", flush=True)


def opening(page: Path) -> str:
    """Until the first transcript is drawn."""
    if not (program := shutil.which("chromium")):
        return "n/a"
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=program).new_page()
        start = time.perf_counter()
        tab.goto(page.as_uri())
        tab.wait_for_selector("#text article")
        return f"{time.perf_counter() - start:.1f} s"


def reports(root: Path, inputs: Inputs) -> None:
    print("\n| Report of | `score` | With `--html` | Size | Opens in |\n|---|--:|--:|--:|--:|")
    calls: Arguments = [root / "earnings21" / name for name in ("reference", *corpora.ALL_SYSTEMS)]
    for what, files in (("Earnings-21, 7 systems", calls), ("100,000 clips", inputs.clips(100_000))):
        page = inputs.folder / "report.html"
        plain, whole = run("score", *files)[0], run("score", *files, "--html", page)[0]
        print(f"| {what} | {plain:.1f} s | {whole:.1f} s | {page.stat().st_size / 1e6:.1f} MB | {opening(page)} |")


def main() -> None:
    if len(sys.argv) != 2 or not (root := Path(sys.argv[1])).joinpath("earnings21").is_dir():
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(root, Path(folder))
        growth(inputs)
        reports(root, inputs)


if __name__ == "__main__":
    main()
