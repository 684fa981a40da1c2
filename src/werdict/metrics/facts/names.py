# cython: annotation_typing=False
"""Finds names, from the reference's capitals, its speaker labels and the user's terms."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache

from werdict.metrics.facts.name_lists import ALSO_WORDS, NAMES, NOT_NAMES, ROLES, VERBS
from werdict.metrics.facts.result import Fact
from werdict.metrics.facts.speech import Speech
from werdict.metrics.phrases import Phrase, Phrases
from werdict.transcript import Transcript

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]{2,})?")
_CAPITAL_WITHIN = re.compile(r" (?<=[a-z,] )([A-Z][^\W\d_]+)")
_DERIVED = re.compile(r".{3}(?:ing|ings|ly|tions?|ments?|ness|ized|ised|ability|wise)$")
_SHORTEST_TITLE_CASE = 8


@cache
def _dictionary() -> Set[str]:
    from spellchecker import SpellChecker

    return SpellChecker().word_frequency.dictionary.keys()


def is_cased(text: str) -> bool:
    """Whether the text's capitals can mean anything."""
    return not (text.islower() or text.isupper() or (text.istitle() and text.count(" ") >= _SHORTEST_TITLE_CASE))


def stem(token: str) -> str:
    return token.removesuffix("'s")


class Names:
    """What all the references together show of which words are names."""

    def __init__(self, references: Iterable[str | Transcript], terms: Sequence[Phrase]) -> None:
        texts: list[str] = []
        labels: set[str] = set()
        for clip in references:
            texts.append(clip if isinstance(clip, str) else clip.text)
            if isinstance(clip, Transcript) and clip.segment_columns:
                labels.update(map(str, clip.speakers))
        cased = "\n".join(filter(is_cased, texts))
        self.has_capitals = bool(cased.strip()) and not cased.islower()
        self._written = Counter(cased.split())
        self._capitals = Counter(map(str.lower, _CAPITAL_WITHIN.findall(cased)))
        self.terms = Phrases(dict.fromkeys(terms, True))
        parts = (word.lower() for label in labels for word in _WORD.findall(label))
        self.labels = {word for word in parts if len(word) > 2} - ROLES - NOT_NAMES
        known = {*NAMES, *self.labels, *self.terms.longest, *self._capitals} - NOT_NAMES
        self.known = known | {f"{word}'s" for word in known}
        """The words that may be names with no capital."""

    def in_reference(self, speech: Speech, taken: Set[int]) -> Iterator[Fact]:
        """`taken` holds the tokens of other facts."""
        track, tokens = speech.track, speech.tokens
        found: set[int] = set()
        for at in speech.find(self.terms.longest.keys()):
            found.update(range(at, at + self.terms.length(tokens, at)))
        found.update(at for at in speech.find(self.labels) if self._is_only_a_name(tokens[at]))
        cased = list(map(is_cased, track.sources.scored))
        if any(cased):
            for at in speech.capitals():
                if tokens[at] not in NOT_NAMES and at not in taken and cased[track.clip(at)]:
                    found.update([at] * self._is_name(speech, at))
        run: list[int] = []
        for at in [*sorted(found - taken), -1]:
            if run and not (at == run[-1] + 1 and speech.joined(at) and stem(tokens[at - 1]) == tokens[at - 1]):
                if len(run) > 1 or not self._is_mostly_small(tokens[run[0]]):
                    yield Fact("name", range(run[0], run[-1] + 1))
                run = []
            run.append(at)

    def is_invented(self, speech: Speech, at: int) -> bool:
        """Whether a hypothesis's word is plainly a name. A recognizer's capitals alone are too freely given."""
        word = stem(speech.tokens[at])
        if word in NOT_NAMES or len(word) < 3:
            return False
        if word in NAMES or (word,) in self.terms.meanings:
            return True
        if word in self.labels or self._is_mostly_capital(word):
            return self._is_only_a_name(word)
        capital = speech.written(at).istitle() and not speech.begins_sentence(at)
        return capital and len(word) > 4 and word.isalpha() and word not in _dictionary()

    def _is_name(self, speech: Speech, at: int) -> bool:
        word, written = stem(speech.tokens[at]), speech.written(at)
        spelled = next((part for part in _WORD.findall(written) if part.lower().replace("’", "'") == word), None)
        if spelled is None:
            # It was respelled, or is one of the words of "U.S." or "We'll".
            is_first = speech.form(at).start == at
            spelled = written.lstrip("\"'(“") if is_first and "'" not in written and "’" not in written else ""
        if spelled == spelled.lower() or len(word) < 2:
            return False
        if not speech.begins_sentence(at) or speech.form(at).start < at or not spelled[1:].islower():
            return True
        if word in NAMES or self._is_mostly_capital(word):
            return True
        if word in ALSO_WORDS or word in self.labels:
            following = speech.at(at + 1)
            surname = word != "will" and following not in ("", "i") and speech.written(at + 1).istitle()
            acts = following in VERBS or (following.endswith("ed") and word not in ("will", "rich"))
            return surname or acts or word != speech.tokens[at] or written.endswith(",")
        return not self._small(word) and word.isalpha() and not _DERIVED.match(word) and word not in _dictionary()

    def _small(self, word: str) -> int:
        return sum(self._written.get(word + mark, 0) for mark in ("", ",", ".", "?"))

    def _is_mostly_capital(self, word: str) -> bool:
        return self._capitals[word] > self._small(word)

    def _is_mostly_small(self, token: str) -> bool:
        """A word that the references usually write small, and that is listed nowhere."""
        word = stem(token)
        listed = word in ALSO_WORDS or word in self.labels or word in self.terms.longest or word == "us"
        return not listed and self._small(word) > self._capitals[word] + 1

    def _is_only_a_name(self, word: str) -> bool:
        return word in NAMES or word not in _dictionary()
