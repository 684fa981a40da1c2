"""What each rule did to a score: the steps from `raw` to a profile."""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from werdict.alignment.paths import Paths
from werdict.counts import Counts
from werdict.evaluation.batch import Batch
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.scorer import Depth, Progress, Scorer, Texts
from werdict.evaluation.sides import Pairs, Side, unpaired_notices
from werdict.metrics.forgiven import forgiven
from werdict.normalize.profiles import BUILT_IN, DEFAULT, EXTRA_STEPS, STEPS, ProfileLike, Rulebook, resolve
from werdict.normalize.tokens import Tokens
from werdict.transcript import Transcript

_CONTEXT = 40
"""Characters on each side of a forgiven pair that its rule may have looked at."""


class Forgiven(NamedTuple):
    """Two ways of writing the same speech. One is empty where the other was dropped."""

    reference: str
    hypothesis: str
    times: int


@dataclass(frozen=True)
class Stage:
    """The scores once one more step applies, and the commonest pairs that it forgave, by system."""

    name: str
    words: dict[str, Counts]
    forgiven: dict[str, list[Forgiven]]

    @property
    def ranking(self) -> list[str]:
        return sorted(self.words, key=lambda system: self.words[system].errors)

    def overturns(self, earlier: "Stage") -> bool:
        """Whether some system that was ahead of another is now behind it."""
        order = sorted(self.words, key=lambda system: (earlier.words[system].errors, self.words[system].errors))
        return any(self.words[first].errors > self.words[second].errors for first, second in pairwise(order))

    def to_dict(self) -> dict[str, Any]:
        systems = [
            {
                "name": name,
                "words": words.to_dict(),
                "forgiven": [
                    {"reference": said, "hypothesis": heard, "count": times}
                    for said, heard, times in self.forgiven.get(name, [])
                ],
            }
            for name, words in self.words.items()
        ]
        return {"step": self.name, "systems": systems}


@dataclass(frozen=True)
class Explanation:
    signature: str
    stages: list[Stage]
    """From `raw` to the profile. Each keeps the steps before it."""
    further: list[Stage]
    """The profile with one step that it leaves off, such as `repetitions`."""
    notices: list[str]

    @property
    def ranking_changes(self) -> list[str]:
        """The steps that change the order of the systems."""
        return [stage.name for earlier, stage in pairwise(self.stages) if stage.overturns(earlier)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "signature": self.signature,
            "steps": [stage.to_dict() for stage in self.stages],
            "further": [stage.to_dict() for stage in self.further],
            "ranking_changes": self.ranking_changes,
        }


def explain(
    references: Side,
    systems: Mapping[str, Side],
    *,
    profile: ProfileLike = DEFAULT,
    lang: str | None = None,
    top: int = 5,
    progress: Progress | None = None,
) -> Explanation:
    """Score the systems under `raw`, and again after each step of the profile.

    `top` is the length of each list of forgiven pairs. `progress` is as for `evaluate`.
    """
    corpus = Corpus(references, systems, resolve(profile), lang)
    books, further = ladder(corpus.book), further_steps(corpus.book)
    stages = [Stage(name, {}, {}) for name in (*books, *further)]
    for stage, book in zip(stages, (*books.values(), *further.values()), strict=True):
        under = corpus.under(book)
        for name, pairs in corpus.systems.items():
            stage.words[name] = under.count(
                pairs, lambda scorer, said, heard: scorer.words(said, heard, Depth.COUNTS, None, progress)
            ).total
    for name, pairs in corpus.systems.items() if top else ():
        for stage, counted in zip(stages, _forgiven_by_step(corpus, pairs, books), strict=False):
            commonest = sorted(counted.items(), key=lambda item: (-item[1], item[0]))[:top]
            stage.forgiven[name] = [Forgiven(*pair, times) for pair, times in commonest]
    notices = [
        notice
        for name, pairs in corpus.systems.items()
        for notice in unpaired_notices(name, pairs.missing, pairs.extra, len(corpus.ids))
    ]
    signature = corpus.book.signature(list(corpus.languages))
    return Explanation(signature, stages[: len(books)], stages[len(books) :], notices)


def ladder(book: Rulebook) -> dict[str, Rulebook]:
    """The rules after each step, ending with `book`."""
    books = {"raw": BUILT_IN["raw"]}
    if book.base != "raw":
        books |= {"case": replace(BUILT_IN["raw"], base="caseless"), "punctuation": BUILT_IN["basic"]}
    steps = [step for step in STEPS + EXTRA_STEPS if step in book.steps]
    for count, step in enumerate(steps, 1):
        books[step] = Rulebook(book.name, book.version, book.base, frozenset(steps[:count]))
    if replace([*books.values()][-1], name=book.name, version=book.version) != book:
        books[book.label] = book
    return books


def further_steps(book: Rulebook) -> dict[str, Rulebook]:
    steps = [step for step in EXTRA_STEPS if step not in book.steps] if book.base == "standard" else []
    return {step: replace(book, steps=book.steps | {step}) for step in steps}


def _forgiven_by_step(corpus: Corpus, pairs: Pairs, books: Mapping[str, Rulebook]) -> list[Counter[tuple[str, str]]]:
    """Each pair that the profile forgives belongs to the first step from which it has no error."""
    by_step: list[Counter[tuple[str, str]]] = [Counter() for _ in books]
    for code, positions in corpus.languages.items():
        said, heard = (tuple(texts[at] for at in positions) for texts in (pairs.references, pairs.hypotheses))
        counted, examples = _forgiven_pairs(Scorer(corpus.book, code), said, heard)
        steps = dict.fromkeys(counted, 0)
        for index, book in enumerate([*books.values()][:-1], 1):
            for pair, wrong in zip(examples, _wrong(Scorer(book, code), [*examples.values()]), strict=True):
                if wrong:
                    steps[pair] = index
        for (first, second), step in steps.items():
            shown = (_bare(first), _bare(second)) if step > 2 else (first, second)
            by_step[step][shown] += counted[first, second]
    return by_step


def _forgiven_pairs(
    scorer: Scorer, references: Texts, hypotheses: Texts
) -> tuple[Counter[tuple[str, str]], dict[tuple[str, str], tuple[str, str]]]:
    """How often each pair occurs, and its first occurrence, with the reference's words around both forms."""
    scored, other_scored = scorer.rewrite(references), scorer.rewrite(hypotheses)
    counted: Counter[tuple[str, str]] = Counter()
    first_seen: dict[tuple[str, str], tuple[int, int, int]] = {}
    lock = threading.Lock()

    def collect(first: int, paths: Paths) -> None:
        for index, at in enumerate(range(first, first + len(paths))):
            said = Tokens(Transcript(references[at]), scored[at], paths.references, index, paths.words)
            heard = Tokens(Transcript(hypotheses[at]), other_scored[at], paths.hypotheses, index, paths.words)
            with lock:
                for start, end, other_start, other_end, _ in forgiven(paths.steps(index), said, heard):
                    pair = _flat(said.text[start:end]), _flat(heard.text[other_start:other_end])
                    counted[pair] += 1
                    first_seen[pair] = min(first_seen.get(pair, (at, start, end)), (at, start, end))

    scorer.words(scored, other_scored, Depth.STEPS, collect).run()
    examples = {}
    for pair, (at, start, end) in first_seen.items():
        before, after = references[at][max(start - _CONTEXT, 0) : start], references[at][end : end + _CONTEXT]
        examples[pair] = f"{before} {pair[0]} {after}", f"{before} {pair[1]} {after}"
    return counted, examples


def _wrong(scorer: Scorer, pairs: Sequence[tuple[str, str]]) -> Iterator[bool]:
    said, heard = (scorer.rewrite(tuple(pair[side] for pair in pairs)) for side in (0, 1))
    batch: Batch = scorer.words(said, heard, Depth.ERRORS)
    batch.run()
    return map(bool, batch.tallies()[3::4])


def _flat(text: str) -> str:
    return " ".join(text.split())


def _bare(text: str) -> str:
    """Without the case and closing punctuation, which earlier steps forgave."""
    return text.rstrip(",.?!;:").lower()
