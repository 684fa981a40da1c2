"""The `sum` and `rsum` reports: a row for each speaker, in percentages or in counts."""

from collections.abc import Callable, Iterator, Sequence
from math import isnan, sqrt
from typing import NamedTuple

from werdict.sclite.layout import PAGE, box, centred, rounded
from werdict.sclite.scores import Scores, Sentence, cross_entropy, total, with_errors

_NOTES = """
* No Reference words for this/these speaker(s).  Word counts supplied
  rather than percents.
# No Reference words for this/these speaker(s).  NCE not computable.
+ Speaker(s) with no reference data is ignored"""


class _Row(NamedTuple):
    sentences: int
    words: int
    outcomes: Sequence[float]
    """Hits, substitutions, deletions, insertions and errors."""
    wrong_sentences: float
    entropy: float


def render(scores: Scores, *, raw: bool, characters: bool) -> Iterator[str]:
    speakers = {name: _measure(sentences, raw, scores.confident) for name, sentences in scores.speakers.items()}
    silent = not all(row.words for row in speakers.values())
    headings = [" SPKR ", " # Snt", "# Chr" if characters else "# Wrd"]
    headings += [f"{name:>5} " for name in ("Corr", "Sub", "Del", "Ins", "Err")]
    rows: list[list[str] | str] = [[*headings, "S.Err", "NCE"]]
    for name, row in speakers.items():
        rows += ["-", _cells(f" {name} ", row, raw)]
    everyone = _measure(scores.sentences, raw, scores.confident)
    if not raw and not everyone.words:
        everyone = everyone._replace(outcomes=[0.0] * 5)
    rows += ["=", _cells(" Sum" if raw else " Sum/Avg", everyone, raw, whole=True), "="]
    flush = len(rows)
    for name, statistic in (("Mean", _mean), ("S.D.", _deviation), ("Median", _median)):
        rows.append([name, *_statistics(statistic, list(speakers.values()), marked=silent and not raw)])
    if not scores.confident:
        rows = [row if isinstance(row, str) else row[:-1] for row in rows]

    yield from ("", "", "", centred("SYSTEM SUMMARY PERCENTAGES by SPEAKER", PAGE), "")
    yield from box(scores.title, rows, (0, 2, 8), flush)
    if silent and not raw:
        yield _NOTES


def _measure(sentences: list[Sentence], raw: bool, confident: bool) -> _Row:
    counts, wrong = total(sentences), with_errors(sentences)
    outcomes: Sequence[float] = (counts.hits, counts.substitutions, counts.deletions, counts.insertions, counts.errors)
    if not raw and counts.reference:
        outcomes = [count / counts.reference * 100 for count in outcomes]
    entropy = cross_entropy(sentences) if confident and counts.reference else 0.0
    return _Row(len(sentences), counts.reference, outcomes, wrong if raw else wrong / len(sentences) * 100, entropy)


def _cells(name: str, row: _Row, raw: bool, *, whole: bool = False) -> list[str]:
    show = _count if raw else _decimal
    unrated = not row.words and not whole
    outcomes = [f"{value:5}*" if unrated and not raw else show(value) for value in row.outcomes]
    entropy = "#" if unrated else _entropy(row.entropy)
    return [name, f"{row.sentences:5}", f"{row.words:5}", *outcomes, show(row.wrong_sentences), entropy]


def _statistics(statistic: Callable[[Sequence[float]], float], rows: list[_Row], *, marked: bool) -> list[str]:
    """With `marked`, the speakers who have no words are left out of the rates."""
    rated = [row for row in rows if row.words or not marked]
    mark = "+" if marked else " "
    return [
        _decimal(statistic([row.sentences for row in rows])),
        _decimal(statistic([row.words for row in rows])),
        *(_decimal(statistic([row.outcomes[at] for row in rated] or [0]), mark) for at in range(5)),
        _decimal(statistic([row.wrong_sentences for row in rows])),
        _entropy(statistic([row.entropy for row in rows]), "#" if marked else " "),
    ]


def _count(value: float) -> str:
    return f"{value:5} "


def _decimal(value: float, mark: str = " ") -> str:
    return f"{rounded(value):5.1f}{mark}"


def _entropy(value: float, mark: str = " ") -> str:
    return f"{rounded(value, 3):7.3f}{mark}"


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _deviation(values: Sequence[float]) -> float:
    mean = _mean(values)
    return sqrt(sum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1))


def _median(values: Sequence[float]) -> float:
    ordered = sorted(values, key=lambda value: (not isnan(value), value))
    return (ordered[len(values) // 2] + ordered[(len(values) - 1) // 2]) / 2
