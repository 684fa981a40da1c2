"""Every feature at four sizes, through the command line and through Python. Usage: features.py CORPORA

It needs GNU time.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import corpora
from harness import duration, forget
from scale import Inputs, run

import werdict

TERMS = ["revenue", "free cash flow", "budget", "the king"]


class Job(NamedTuple):
    """The references and each system, as files."""

    paths: list[Path]
    folder: Path

    def file(self, name: str) -> Path:
        return self.folder / name


class Loaded(NamedTuple):
    job: Job
    said: dict[str, werdict.Transcript]
    systems: dict[str, dict[str, werdict.Transcript]]

    def evaluate(self, **options: object) -> werdict.Evaluation:
        return werdict.evaluate(self.said, self.systems, **options)

    def each(self, score: Callable[..., object], **options: object) -> None:
        for heard in self.systems.values():
            score(self.said, heard, **options)


class Feature(NamedTuple):
    name: str
    command: Callable[[Job], list[object]]
    call: Callable[[Loaded], object] | None
    at_scale: bool = True
    """Whether it is meant for a million clips. Nobody reads that many alignments."""


def score(*options: object) -> Callable[[Job], list[object]]:
    return lambda job: ["score", *job.paths, *(job.file(each) if "." in str(each) else each for each in options)]


def aligned(data: Loaded) -> None:
    for clip, heard in next(iter(data.systems.values())).items():
        werdict.align(data.said.get(clip) or next(iter(data.said.values())), heard)


FEATURES = [
    Feature("Reading", lambda job: ["read", job.paths[0]], lambda data: werdict.read(data.job.paths[0])),
    Feature(
        "WER, raw", score("--metrics", "wer", "--profile", "raw"), lambda data: data.each(werdict.wer, profile="raw")
    ),
    Feature("WER", score("--metrics", "wer"), lambda data: data.each(werdict.wer)),
    Feature("CER", score("--metrics", "cer"), lambda data: data.each(werdict.cer)),
    Feature(
        "Default metrics, saved as JSON",
        score("-o", "result.json"),
        lambda data: data.evaluate().save(data.job.file("saved.json")),
    ),
    Feature("Speakers", score("--metrics", "speakers"), lambda data: data.evaluate(metrics=["speakers"])),
    Feature(
        "Terms",
        score("--metrics", "wer", "--terms", "terms.txt"),
        lambda data: data.evaluate(metrics=["wer"], terms=TERMS),
    ),
    Feature(
        "Conditions and a baseline",
        score("--metrics", "wer", "--metadata", "rooms.csv", "--by", "room", "--baseline", "result.json"),
        lambda data: werdict.check_gates(
            data.evaluate(metrics=["wer"], metadata=data.job.file("rooms.csv"), by=["room"]),
            baseline=werdict.load_result(data.job.file("saved.json")),
        ),
    ),
    Feature(
        "`diff`",
        lambda job: ["diff", job.file("result.json"), job.file("result.json")],
        lambda data: werdict.diff(*(werdict.load_result(data.job.file("saved.json")) for _ in range(2))),
    ),
    Feature("`explain`", lambda job: ["explain", *job.paths], lambda data: werdict.explain(data.said, data.systems)),
    Feature("`freeze`", lambda job: ["freeze", job.paths[0], "--lock", job.file("frozen.lock")], None),
    Feature(
        "The report",
        score("--html", "report.html"),
        lambda data: werdict.save_html(data.evaluate(marks=True), data.job.file("page.html")),
        at_scale=False,
    ),
    Feature("`align`, one system", lambda job: ["align", *job.paths[:2]], aligned, at_scale=False),
    Feature(
        "`tokens`",
        lambda job: ["tokens", job.paths[0]],
        lambda data: list(map(werdict.tokens, data.said.values())),
        at_scale=False,
    ),
]


def jobs(root: Path, folder: Path) -> dict[str, list[Path]]:
    pair = [folder / "said.txt", folder / "heard.txt"]
    for path, text in zip(pair, ["Send $4,500 to Priya by Friday.", "send 4500 dollars to maria"], strict=True):
        path.write_text(text)
    calls = [root / "earnings21" / name for name in ("reference", *corpora.ALL_SYSTEMS)]
    return {
        "One short pair": pair,
        "One call": [min(calls[0].glob("*.nlp")), min(calls[2].glob("*.nlp"))],
        "Earnings-21, 7 systems": calls,
        "A million clips": Inputs(root, folder).clips(1_000_000),
    }


def seconds(call: Callable[[], object]) -> float:
    """The best of as many cold runs as fit in a second, after one more if that was quick."""
    times: list[float] = []
    while not times or (sum(times) < 1 and len(times) < 20) or (len(times) < 2 and times[0] < 3):
        forget()
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def shown(taken: float) -> str:
    return f"{taken:.1f} s" if taken >= 1 else duration(taken)


def cell(feature: Feature, data: Loaded) -> str:
    if len(data.said) > 1000 and not feature.at_scale:
        return "–"
    command = shown(seconds(lambda: run(*feature.command(data.job))))
    return f"{command} / {shown(seconds(lambda: feature.call(data))) if feature.call else '–'}"


def main() -> None:
    if len(sys.argv) != 2 or not (root := Path(sys.argv[1])).joinpath("earnings21").is_dir():
        raise SystemExit(__doc__)
    columns = {}
    with tempfile.TemporaryDirectory() as name:
        for title, paths in jobs(root, Path(name)).items():
            systems = {path.name: werdict.read(path) for path in paths[1:]}
            data = Loaded(Job(paths, Path(name)), werdict.read(paths[0]), systems)
            data.job.file("terms.txt").write_text("\n".join(TERMS))
            rooms = (f"{clip},room {at % 4}\n" for at, clip in enumerate(data.said))
            data.job.file("rooms.csv").write_text("id,room\n" + "".join(rooms))
            columns[title] = [cell(feature, data) for feature in FEATURES]
    print(f"| Feature | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for feature, *cells in zip(FEATURES, *columns.values(), strict=True):
        print(f"| {feature.name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
