"""The rows for word and character errors."""

import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import agwer
import corpora
import edlib
import jiwer
import kaldialign
import werpy
import werx
from harness import Row, output
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

import werdict


def rapidfuzz_wer(said: list[str], heard: list[str], **hint: int) -> float:
    errors = length = 0
    for reference, hypothesis in zip(said, heard, strict=True):
        words = reference.split()
        errors += Levenshtein.distance(words, hypothesis.split(), **hint)
        length += len(words)
    return errors / length


def rapidfuzz_editops(said: list[str], heard: list[str], **hint: int) -> float:
    errors = length = 0
    for reference, hypothesis in zip(said, heard, strict=True):
        words = reference.split()
        errors += len(Levenshtein.editops(words, hypothesis.split(), **hint))
        length += len(words)
    return errors / length


def rapidfuzz_cer(said: list[str], heard: list[str], **hint: int) -> float:
    distance = partial(Levenshtein.distance, **hint) if hint else Levenshtein.distance
    return sum(map(distance, said, heard)) / sum(map(len, said))


def edlib_cer(said: list[str], heard: list[str]) -> float:
    return sum(edlib.align(*pair)["editDistance"] for pair in zip(said, heard, strict=True)) / sum(map(len, said))


def kaldialign_counts(said: list[str], heard: list[str]) -> float:
    results = [kaldialign.edit_distance(a.split(), b.split()) for a, b in zip(said, heard, strict=True)]
    return sum(result["total"] for result in results) / sum(result["ref_len"] for result in results)


def whisper_then_rapidfuzz(said: list[str], heard: list[str], **hint: int) -> float:
    normalize = EnglishTextNormalizer()
    return rapidfuzz_wer(list(map(normalize, said)), list(map(normalize, heard)), **hint)


def counted_rate(said: list[str], heard: list[str]) -> float:
    return werdict.count(said, heard, profile="raw").rate or 0.0


def raw_rows(label: str, pairs: corpora.Pairs, *, long: bool, slow_peers: bool = True) -> Iterator[Row]:
    hint = {"score_hint": 64} if long else {}

    def row(
        work: str, ours: Callable[..., float], rapidfuzz: Callable[..., float], **peers: Callable[..., float]
    ) -> Row:
        others = {name: partial(peer, *pairs) for name, peer in peers.items() if slow_peers}
        return Row(
            f"{work}, raw, {label}",
            partial(ours, *pairs),
            {"RapidFuzz": partial(rapidfuzz, *pairs, **hint), **others},
        )

    short_only = {} if long else {"werx": werx.wer, "werpy": werpy.wer}
    yield row(
        "WER",
        partial(werdict.wer, profile="raw"),
        rapidfuzz_wer,
        agwer=agwer.wer,
        jiwer=jiwer.wer,
        **short_only,
    )
    yield row("S, D and I", counted_rate, rapidfuzz_editops, **({} if long else {"kaldialign": kaldialign_counts}))
    yield row("CER", partial(werdict.cer, profile="raw"), rapidfuzz_cer, agwer=agwer.cer, edlib=edlib_cer)


def standard_row(label: str, pairs: corpora.Pairs, *, long: bool, leeway: float = 0.03) -> Row:
    peer = partial(whisper_then_rapidfuzz, *pairs, **({"score_hint": 64} if long else {}))
    return Row(f"WER, standard, {label}", partial(werdict.wer, *pairs), {"whisper-normalizer": peer}, leeway)


def one_pair_row() -> Row:
    said, heard = (
        "please send the final budget to Priya by Friday",
        "please send the budget to Maria by Friday too",
    )
    calls = 20_000

    def ours() -> float:
        for _ in range(calls):
            rate = werdict.wer(said, heard, profile="raw")
        return rate

    def theirs(wer: Callable[[str, str], float]) -> float:
        for _ in range(calls):
            rate = wer(said, heard)
        return rate

    peers = {"werx": partial(theirs, werx.wer), "agwer": partial(theirs, agwer.wer)}
    return Row("One short pair a call, raw", ours, peers, calls=calls)


def process_row(folder: Path) -> Row:
    said, heard = folder / "reference.txt", folder / "hypothesis.txt"
    said.write_text("please send the final budget by friday\n")
    heard.write_text("please send the budget by monday\n")

    def ours() -> float:
        _, _, errors, words, *_ = output("werdict", "score", said, heard, "--metrics", "wer").splitlines()[1].split()
        return int(errors) / int(words)

    peers = {"jiwer": lambda: float(output("jiwer", "-r", said, "-h", heard))}
    return Row("score --metrics wer, one line, whole process", ours, peers)


def default_rows(root: Path) -> Iterator[Row]:
    """Every default metric, against WER alone. Each result is the first system's WER."""
    folder, names = root / "earnings21", corpora.ALL_SYSTEMS
    references, systems = werdict.read(folder / "reference"), {name: werdict.read(folder / name) for name in names}
    pairs = [corpora.calls(root, name) for name in names]

    def theirs(count: int) -> float:
        normalize = EnglishTextNormalizer()
        rates = [jiwer.wer(*([normalize(text) for text in side] for side in pair)) for pair in pairs[:count]]
        return rates[0]

    def evaluated(count: int) -> float:
        return werdict.evaluate(references, {name: systems[name] for name in names[:count]}).systems[0].words.rate or 0

    def whole_process() -> float:
        printed = output("werdict", "score", *(folder / name for name in ("reference", *names)), "--format", "json")
        return json.loads(printed)["systems"][0]["words"]["rate"]

    for work, ours, count in (
        ("evaluate, default metrics, 1 system", partial(evaluated, 1), 1),
        ("evaluate, default metrics, 7 systems", partial(evaluated, 7), 7),
        ("score, default metrics, 7 systems, whole process", whole_process, 7),
    ):
        yield Row(work, ours, {"whisper-normalizer and jiwer": partial(theirs, count)}, 0.03)


def rows(root: Path) -> Iterator[Row]:
    short, long, read = corpora.sentences(root), corpora.calls(root, "google"), corpora.librispeech(root)
    yield standard_row("long", long, long=True)
    yield standard_row("short", short, long=False)
    yield standard_row("LibriSpeech", read, long=False)
    yield from default_rows(root)
    yield from raw_rows("short", short, long=False)
    yield from raw_rows("long", long, long=True)
    yield from raw_rows("LibriSpeech", read, long=False)
    yield one_pair_row()
    with tempfile.TemporaryDirectory() as folder:
        yield process_row(Path(folder))


def hard_rows(root: Path) -> Iterator[Row]:
    for label, pairs in corpora.hard_shapes(root).items():
        yield standard_row(f"hard: {label}", pairs, long=True, leeway=0.06)
        yield from raw_rows(f"hard: {label}", pairs, long=True, slow_peers=False)
