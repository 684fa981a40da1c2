"""What each rule did to a score: the steps from `raw` to a profile."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import compress, pairwise
from typing import Any, NamedTuple

from werdict.alignment.aligned import Aligned
from werdict.counts import Counts
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.scorer import Progress, Scorer, Texts
from werdict.evaluation.sides import Pairs, Side, unpaired_notices
from werdict.metrics.forgiven import forgiven
from werdict.normalize.profiles import BUILT_IN, DEFAULT, EXTRA_STEPS, STEPS, ProfileLike, Rulebook, resolve

_CONTEXT = 40  # Characters.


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
            stage.words[name] = under.words(pairs, progress=progress).total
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
    counted: Counter[tuple[str, str, str]] = Counter()
    first_seen: dict[tuple[str, str, str], tuple[int, int, int]] = {}

    def collect(aligned: Aligned) -> None:
        for index, position in enumerate(aligned.positions):
            said, heard = aligned.reference(index), aligned.hypothesis(index)
            for start, end, other_start, other_end, _ in forgiven(aligned.paths.steps(index), said, heard):
                pair = aligned.lang, _flat(said.text[start:end]), _flat(heard.text[other_start:other_end])
                counted[pair] += 1
                first_seen[pair] = min(first_seen.get(pair, (position, start, end)), (position, start, end))

    corpus.words(pairs, [collect])
    steps = dict.fromkeys(counted, 0)
    for code in corpus.languages:
        found = [pair for pair in counted if pair[0] == code]
        examples = [_in_context(pair[1:], corpus.texts, *first_seen[pair]) for pair in found]
        sides = [tuple(example[side] for example in examples) for side in (0, 1)]
        for step, book in enumerate([*books.values()][:-1], 1):
            steps |= dict.fromkeys(compress(found, Scorer(book, code).errors(*sides)), step)

    by_step: list[Counter[tuple[str, str]]] = [Counter() for _ in books]
    for (code, said, heard), step in steps.items():
        by_step[step][(_bare(said), _bare(heard)) if step > 2 else (said, heard)] += counted[code, said, heard]
    return by_step


def _in_context(pair: tuple[str, str], texts: Texts, position: int, start: int, end: int) -> tuple[str, str]:
    """Both forms, between the reference's words, which a rule may have looked at."""
    before, after = texts[position][max(start - _CONTEXT, 0) : start], texts[position][end : end + _CONTEXT]
    return f"{before} {pair[0]} {after}", f"{before} {pair[1]} {after}"


def _flat(text: str) -> str:
    return " ".join(text.split())


def _bare(text: str) -> str:
    """Without the case and closing punctuation, which earlier steps forgave."""
    return text.rstrip(",.?!;:").lower()
