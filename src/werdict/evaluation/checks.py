"""Runs the metrics that list mistakes, for one system after another: facts, terms and passages."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from werdict.alignment.aligned import Observer
from werdict.counts import Counts
from werdict.errors import InputError
from werdict.evaluation.corpus import Corpus
from werdict.evaluation.scorer import Scorer
from werdict.evaluation.sides import Pairs
from werdict.metrics.facts.check import FactCheck, ReferenceFacts
from werdict.metrics.facts.names import Names
from werdict.metrics.facts.result import Facts
from werdict.metrics.facts.values import Errors
from werdict.metrics.passages import PassageCheck, Passages, covered_time
from werdict.metrics.phrases import Phrase
from werdict.metrics.terms import TermCheck, Terms
from werdict.normalize.profiles import STEPS, Rulebook

MOST_TERM_WORDS = 64


class Findings(NamedTuple):
    facts: Facts | None
    terms: Terms | None
    passages: Passages | None


class Checks:
    """Holds what all the systems share."""

    def __init__(self, corpus: Corpus, chosen: Sequence[str], terms: Sequence[str]) -> None:
        self.corpus, self.chosen, self.terms = corpus, chosen, terms
        self.phrases = cache(self._phrases)
        distinct = {term for lang in corpus.languages for term in self.phrases(lang).values()} if terms else set()
        self.terms = [term for term in terms if term in distinct]
        self.errors = cache(self._errors)
        book = corpus.book
        lists = (book.equivalents, book.fillers) if book.base == "standard" else ((), ())
        by_value = Rulebook(book.name, book.version, "standard", book.steps | frozenset(STEPS), *lists)
        # Facts are compared under `standard`, whatever profile the words are scored by.
        self.by_value = corpus if by_value == book else corpus.under(by_value)
        if "facts" in chosen:
            english = map(corpus.clips.__getitem__, corpus.languages.get("en", ()))
            phrases = Scorer(by_value, "en").tokens(tuple(terms)) if terms else []
            self.facts = ReferenceFacts(Names(english, list(filter(None, phrases))))
        self.seconds = covered_time(corpus.clips) if "passages" in chosen else None

    def start(self, pairs: Pairs) -> "SystemChecks":
        return SystemChecks(self, pairs)

    def _phrases(self, lang: str) -> Mapping[Phrase, str]:
        """Each term under its tokens, and under its possessive. Of two that are scored alike, the first stands."""
        phrases: dict[Phrase, str] = {}
        for term, phrase in zip(self.terms, Scorer(self.corpus.book, lang).tokens(tuple(self.terms)), strict=True):
            if not phrase:
                raise InputError(f"the term {term!r} holds no word that the profile scores; remove it")
            if len(phrase) > MOST_TERM_WORDS:
                raise InputError(
                    f"the term {term[:40]!r}… is past the limit of {MOST_TERM_WORDS} words; list one term a line"
                )
            phrases.setdefault(phrase, term)
        if self.corpus.book.base == "standard" and lang == "en":
            return {(*phrase[:-1], phrase[-1] + "'s"): term for phrase, term in phrases.items()} | phrases
        return phrases

    def _errors(self, lang: str) -> Errors:
        scorer = Scorer(self.by_value.book, lang)
        return lambda said, heard: scorer.errors(tuple(said), tuple(heard)) if said else ()


class SystemChecks:
    def __init__(self, shared: Checks, pairs: Pairs) -> None:
        self._shared, self._pairs, ids = shared, pairs, shared.corpus.ids
        self._facts = FactCheck(ids, shared.facts, shared.errors) if "facts" in shared.chosen else None
        self._terms = TermCheck(shared.terms, shared.phrases) if shared.terms else None
        self._passages = PassageCheck(ids) if "passages" in shared.chosen else None

    @property
    def observers(self) -> list[Observer]:
        facts = self._facts if self._shared.by_value is self._shared.corpus else None
        return [check.add for check in (facts, self._terms, self._passages) if check]

    def holds_fact(self, position: int, start: int, end: int) -> bool:
        """Whether there is a fact between two offsets of a reference."""
        return self._facts is not None and self._facts.holds_fact(position, start, end)

    def finish(self, words: Counts) -> Findings:
        shared = self._shared
        if self._facts and shared.by_value is not shared.corpus:
            shared.by_value.words(self._pairs, [self._facts.add])
        return Findings(
            self._facts.result(list(shared.corpus.languages)) if self._facts else None,
            self._terms.result(words) if self._terms else None,
            self._passages.result(words.reference, shared.seconds) if self._passages else None,
        )
