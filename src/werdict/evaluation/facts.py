"""Checks each system's facts. Values are compared under `standard`, whatever profile the words are scored by."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from werdict.evaluation.corpus import Corpus
from werdict.evaluation.inspection import tokens
from werdict.evaluation.scorer import Scorer
from werdict.metrics.facts.check import FactCheck
from werdict.metrics.facts.names import Names
from werdict.metrics.facts.values import Errors
from werdict.normalize.profiles import STEPS, Rulebook


class FactChecker:
    def __init__(self, corpus: Corpus, terms: Sequence[str]) -> None:
        book = corpus.book
        lists = (book.equivalents, book.fillers) if book.base == "standard" else ((), ())
        self.book = Rulebook(book.name, book.version, "standard", book.steps | frozenset(STEPS), *lists)
        self.corpus = corpus if self.book == book else corpus.under(self.book)
        """The corpus itself, where its alignments will serve."""
        phrases = [tuple(map(str, tokens(term, profile=self.book))) for term in terms]
        english = corpus.languages.get("en", ())
        self._names = Names(map(corpus.clips.__getitem__, english), phrases)
        self._errors_in = cache(self._errors)

    def start(self) -> FactCheck:
        return FactCheck(self.corpus.ids, self._names, self._errors_in)

    def _errors(self, lang: str) -> Errors:
        scorer = Scorer(replace(self.book, steps=frozenset(STEPS)), lang)
        return lambda said, heard: scorer.errors(tuple(said), tuple(heard))
