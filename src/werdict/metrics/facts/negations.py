"""Finds "not" and its kin. Their value is only that they are there, so "no" may stand for "not any"."""

from collections.abc import Iterator

from werdict.metrics.facts.result import Fact
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.vocabulary import Vocabulary

# French words that negate only beside "ne", which speech often drops.
_WITH_NE = frozenset(["plus", "personne"])


def negations(speech: Speech, vocabulary: Vocabulary) -> Iterator[Fact]:
    tokens = speech.tokens
    for at in speech.find(vocabulary.negations | _WITH_NE if vocabulary.lang == "fr" else vocabulary.negations):
        if tokens[at] in _WITH_NE:
            nearby = {*tokens[max(at - 3, 0) : at], speech.at(at + 1)}
            if not nearby & {"ne", "n"} or nearby & vocabulary.negations:
                continue
        if not (speech.written(at) == "No." and speech.in_digits(at + 1)):
            yield Fact("negation", range(at, at + 1))
