"""What each rule did to a score: the steps from `raw` to a profile."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from werdict.alignment.aligned import Aligned
from werdict.alignment.differences import differences
from werdict.counts import Counts
from werdict.errors import percent
from werdict.evaluation import parallel
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.ladder import Forgiver, Pair, ladder
from werdict.evaluation.scorer import Progress
from werdict.evaluation.sides import Pairs, Side, unpaired_notices
from werdict.normalize.profiles import DEFAULT, EXTRA_STEPS, ProfileLike, Rulebook, resolve
from werdict.screen import printable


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


@dataclass(frozen=True, repr=False)
class Explanation:
    signature: str
    stages: list[Stage]
    """From `raw` to the profile. Each keeps the steps before it."""
    further: list[Stage]
    """The profile with one step that it leaves off, such as `repetitions`."""
    notices: list[str]

    def __repr__(self) -> str:
        def line(stage: Stage) -> str:
            scores = (
                f"{name} {percent(each.rate)} ({each.errors:,}/{each.reference:,})"
                for name, each in stage.words.items()
            )
            return printable(f"{stage.name:14}{', '.join(scores)}")

        return "\n".join([*map(line, self.stages), self.signature])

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
    books, further = ladder(corpus.book, corpus.languages), further_steps(corpus.book)
    stages = [Stage(name, {}, {}) for name in (*books, *further)]
    every = [*books.values(), *further.values()]

    def score(step: int, _: object = None) -> None:
        under = corpus.under(every[step])
        for name, pairs in corpus.systems.items():
            stages[step].words[name] = under.words(pairs, progress=progress).total

    # Several clips share the cores among themselves. A user's own function need not be safe for threads.
    if len(corpus.ids) == 1 and corpus.book.function is None:
        parallel.run(score, len(every))
    else:
        for step in range(len(every)):
            score(step)
    forgiver = Forgiver(books)
    for name, pairs in corpus.systems.items() if top else ():
        counted = _forgiven_by_step(corpus, pairs, forgiver)
        for step, stage in enumerate(stages[: len(books)]):
            commonest = sorted(counted[step].items(), key=lambda item: (-item[1], item[0]))[:top]
            stage.forgiven[name] = [Forgiven(*pair, times) for pair, times in commonest]
    notices = [
        notice
        for name, pairs in corpus.systems.items()
        for notice in unpaired_notices(name, pairs.missing, pairs.extra, len(corpus.ids))
    ]
    signature = corpus.book.signature(list(corpus.languages))
    return Explanation(signature, stages[: len(books)], stages[len(books) :], notices)


def further_steps(book: Rulebook) -> dict[str, Rulebook]:
    steps = [step for step in EXTRA_STEPS if step not in book.steps] if book.base == "standard" else []
    return {step: replace(book, steps=book.steps | {step}) for step in steps}


def _forgiven_by_step(corpus: Corpus, pairs: Pairs, forgiver: Forgiver) -> defaultdict[int, Counter[Pair]]:
    counted: Counter[tuple[str, Pair]] = Counter()

    def collect(aligned: Aligned) -> None:
        for index, position in enumerate(aligned.positions):
            if corpus.texts[position] == pairs.hypotheses[position]:
                continue
            said, heard = aligned.reference(index), aligned.hypothesis(index)
            forgiven = differences(aligned.paths, index, said, heard).forgiven
            for _, _, pair in forgiver.note(aligned.lang, position, said.text, heard.text, forgiven):
                counted[aligned.lang, pair] += 1

    corpus.words(pairs, [collect])
    steps = forgiver.steps()
    by_step: defaultdict[int, Counter[Pair]] = defaultdict(Counter)
    for (lang, pair), times in counted.items():
        step = steps[lang, pair]
        by_step[step][(_bare(pair[0]), _bare(pair[1])) if step > 2 else pair] += times
    return by_step


def _bare(text: str) -> str:
    """Without the case and closing punctuation, which earlier steps forgave."""
    return text.rstrip(",.?!;:").lower()
