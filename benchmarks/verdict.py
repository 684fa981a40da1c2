"""What the statistics cost, and how often they are right. Usage: verdict.py CORPORA"""

import random
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import corpora

import werdict
from werdict.evaluation.references import References
from werdict.evaluation.verdict.statistics import with_statistics

CLIPS, SYSTEMS, ROUNDS = 100_000, 7, 2000


def many_clips(root: Path) -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """LibriSpeech over and over. Each system is a real one, less a different word in one clip in three."""
    rng = random.Random(0)
    pairs = islice(cycle(zip(*corpora.librispeech(root), strict=True)), CLIPS)
    clips = {f"{at // 70}-{at % 70}": pair for at, pair in enumerate(pairs)}

    def worn(text: str) -> str:
        words = text.split()
        if words and rng.random() < 1 / 3:
            del words[rng.randrange(len(words))]
        return " ".join(words)

    systems = {f"system {at}": {clip: worn(heard) for clip, (_, heard) in clips.items()} for at in range(SYSTEMS)}
    return {clip: said for clip, (said, _) in clips.items()}, systems


def cost(root: Path) -> Iterator[str]:
    """The intervals, comparisons, worst clips, sentences and fingerprint, against the rest of the run."""
    references, systems = many_clips(root)
    yield f"| {SYSTEMS} systems, {CLIPS:,} clips | Whole run | Statistics | Added |\n|---|--:|--:|--:|"
    for label, metrics in (("--metrics wer", ["wer"]), ("default metrics", None)):
        wholes, parts = [], []
        for _ in range(3):
            start = time.perf_counter()
            result = werdict.evaluate(references, systems, metrics=metrics)
            result.to_dict(clips=False)
            middle = time.perf_counter()
            again = with_statistics(result, None, 20)
            _ = again.verdict, again.cautions, References(result.ids, list(references.values())).fingerprint
            wholes.append(middle - start)
            parts.append(time.perf_counter() - middle)
        whole, part = min(wholes), min(parts)
        yield f"| {label} | {whole:.2f} s | {part:.2f} s | {part / (whole - part):.1%} |"


def trust(root: Path) -> Iterator[str]:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "verdict"))
    from simulation import coverage, earnings, false_winners

    calls = earnings(root)
    yield "| Recordings | Intervals that hold | False winners, by stretch | False winners, by call |\n|--:|--:|--:|--:|"
    for size in (3, 5, 10):
        winners = (f"{false_winners(calls, size, ROUNDS, whole_calls=whole):.1%}" for whole in (False, True))
        yield f"| {size} | {coverage(calls, size, ROUNDS):.1%} | {' | '.join(winners)} |"


def main() -> None:
    if len(sys.argv) != 2 or not Path(sys.argv[1], "earnings21").is_dir():
        raise SystemExit(__doc__)
    for table in (trust, cost):
        print(*table(Path(sys.argv[1])), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
