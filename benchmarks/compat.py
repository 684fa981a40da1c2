"""The rows for `werdict.jiwer` and `werdict sclite` beside the real tools, on the same input."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from types import ModuleType

import corpora
import jiwer
from harness import Row

import werdict.jiwer


def standardized(library: ModuleType, said: list[str], heard: list[str]) -> float:
    return library.wer(said, heard, library.wer_standardize, library.wer_standardize)


def without_case_or_punctuation(library: ModuleType, said: list[str], heard: list[str]) -> float:
    steps = ("ToLowerCase", "RemovePunctuation", "RemoveMultipleSpaces", "Strip", "ReduceToListOfListOfWords")
    chain = library.Compose([getattr(library, step)() for step in steps])
    return library.wer(said, heard, chain, chain)


def one_by_one(library: ModuleType, said: list[str], heard: list[str]) -> float:
    return sum(map(library.wer, said, heard))


WORK: dict[str, Callable[..., float]] = {
    "wer": lambda library, *pairs: library.wer(*pairs),
    "cer": lambda library, *pairs: library.cer(*pairs),
    # MER depends on the ties, so equal results say more than WER would.
    "process_words": lambda library, *pairs: library.process_words(*pairs).mer,
    "wer, wer_standardize": standardized,
    "wer, no case or punctuation": without_case_or_punctuation,
}


def sclite_rate(*command: object) -> float:
    report = subprocess.run(list(map(str, command)), capture_output=True, check=True).stdout
    numbers = re.findall(rb"[\d.]+", report[report.index(b" Sum/Avg") :][:200])
    return float(numbers[6])


def sclite_rows(pairs: corpora.Pairs) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        said, heard = Path(folder, "ref.trn"), Path(folder, "hyp.trn")
        for path, texts in zip((said, heard), pairs, strict=True):
            lines = enumerate(islice(cycle(texts), 20_000))
            path.write_text("".join(f"{text} (s{at // 500}-{at})\n" for at, text in lines), encoding="utf-8")
        for report in ("sum", "all"):
            flags = ("sclite", "-r", said, "trn", "-h", heard, "trn", "-i", "rm", "-o", report, "stdout")
            yield Row(
                f"sclite -o {report}, 20,000 trn lines, whole process",
                partial(sclite_rate, Path(sys.executable).with_name("werdict"), *flags),
                {"sclite": partial(sclite_rate, "sctk", *flags)},
            )


def rows(root: Path) -> Iterator[Row]:
    def row(work: str, call: Callable[..., float], pairs: corpora.Pairs, calls: int = 1) -> Row:
        peers = {"jiwer": partial(call, jiwer, *pairs)}
        return Row(f"jiwer.{work}", partial(call, werdict.jiwer, *pairs), peers, calls=calls)

    short = corpora.sentences(root)
    for label, pairs in {"short": short, "long": corpora.calls(root, "google")}.items():
        for work, call in WORK.items():
            yield row(f"{work}, {label}", call, pairs)
    yield row("wer, one short pair a call", one_by_one, short, len(short[0]))
    if shutil.which("sctk"):
        yield from sclite_rows(corpora.librispeech(root))
