# cython: annotation_typing=False
"""Compares the facts of two tracks. Only a fact that touches a word error needs its value looked at."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from werdict.alignment.tracks import Track, Tracks
from werdict.metrics.facts.name_lists import NAMES
from werdict.metrics.facts.names import Names, stem
from werdict.metrics.facts.result import Fact, Kind, Status
from werdict.metrics.facts.speech import Speech
from werdict.metrics.facts.values import Errors, Quantity, plainly_differ
from werdict.metrics.facts.vocabulary import Vocabulary
from werdict.normalize.languages.en.spelling import plain_letters

_NEAR = 4
"""Tokens within which a fact counts as said again, or as only moved by the alignment."""


_SOUND_ALIKE = frozenset([("to", "two"), ("too", "two"), ("for", "four"), ("won", "one"), ("know", "no")])
"""The second for the first is a misspelling, and invents no fact."""


class Difference(NamedTuple):
    kind: Kind
    status: Status
    said: range
    heard: range


class Listed:
    """One side's facts of one family, in order."""

    def __init__(self, facts: Sequence[Fact], track: Track) -> None:
        self.facts, self.track = facts, track
        self.starts = [track.first_step[fact.tokens.start] for fact in facts]
        self.ends = [track.end_step[fact.tokens.stop - 1] for fact in facts]

    def steps(self, index: int) -> range:
        return range(self.starts[index], self.ends[index])

    def overlapping(self, steps: range) -> range:
        return range(bisect_right(self.ends, steps.start), bisect_left(self.starts, steps.stop))

    def neighbours(self, index: int) -> Iterator[int]:
        """The facts just before and after, in the same clip."""
        for first, second in ((index - 1, index), (index, index + 1)):
            if first >= 0 and second < len(self.facts):
                between = self.track.tokens[self.facts[first].tokens.stop : self.facts[second].tokens.start]
                if len(between) <= _NEAR and "" not in between:
                    yield first + second - index

    def words(self, index: int) -> list[str]:
        tokens = self.facts[index].tokens
        return self.track.tokens[tokens.start : tokens.stop]


class Comparison:
    def __init__(self, tracks: Tracks, vocabulary: Vocabulary, errors: Errors) -> None:
        self.tracks, self.vocabulary, self.errors = tracks, vocabulary, errors
        self.said, self.heard = Speech(tracks.said), Speech(tracks.heard)

    def quantities(self, said_facts: Sequence[Fact], heard_facts: Sequence[Fact]) -> Iterator[Difference]:
        tracks = self.tracks
        said, heard = Listed(said_facts, tracks.said), Listed(heard_facts, tracks.heard)
        claimed: set[int] = set()
        wrong: dict[int, Difference] = {}
        for index, (kind, tokens) in enumerate(said.facts):
            own = said.steps(index)
            wide = tracks.widened(own)
            hit = tracks.all_hits(own)
            if hit and wide == own:
                continue
            # Errors beside a fact are its own, up to the next fact.
            reach = range(
                max(wide.start, min(said.ends[index - 1], own.start) if index else 0),
                min(wide.stop, max(said.starts[index + 1], own.stop) if index + 1 < len(said.facts) else wide.stop),
            )
            others = heard.overlapping(own if hit else reach)
            claimed.update(others)
            within = tracks.heard.within(reach)
            parts = [_common(heard.facts[other].tokens, within) for other in others]
            if hit and all(tracks.all_hits(tracks.heard.steps(part)) for part in parts if part):
                continue
            whole = [heard.facts[other].tokens for other in heard.overlapping(own if hit else wide)]
            span = range(parts[0].start, parts[-1].stop) if parts else tracks.heard.within(own)
            if any(self._same(kind, tokens, option) for option in dict.fromkeys([span, *parts, *whole]) if option):
                continue
            if len(others) == 1 and len(said.overlapping(heard.steps(others[0]))) <= 1:
                span = heard.facts[others[0]].tokens
            wrong[index] = Difference(kind, "wrong" if span else "missed", tokens, span)
        yield from _unrepeated(said, wrong, _restarts)
        invented = {
            index: Difference(kind, "invented", tracks.said.within(heard.steps(index)), tokens)
            for index, (kind, tokens) in enumerate(heard.facts)
            if index not in claimed and self._is_new(heard, index, said)
        }
        yield from _unrepeated(heard, invented, _restarts)

    def negations(self, said_facts: Sequence[Fact], heard_facts: Sequence[Fact]) -> Iterator[Difference]:
        tracks = self.tracks
        said, heard = Listed(said_facts, tracks.said), Listed(heard_facts, tracks.heard)
        spare = set(range(len(heard.facts)))
        unmatched = []
        for index in range(len(said.facts)):
            if beside := spare.intersection(heard.overlapping(said.steps(index))):
                spare.remove(min(beside))
            else:
                unmatched.append(index)
        spare = {index for index in spare if not tracks.all_hits(heard.steps(index))}
        missed = {}
        for index in unmatched:
            (kind, tokens), own = said.facts[index], said.steps(index)
            if tracks.all_hits(own):
                continue
            wide, clip = tracks.widened(own), tracks.said.clip(tokens.start)
            near = heard.overlapping(range(wide.start - _NEAR + 1, wide.stop + _NEAR - 1))
            moved = [
                other for other in near if other in spare and tracks.heard.clip(heard.facts[other].tokens[0]) == clip
            ]
            if moved:
                spare.remove(moved[0])
            else:
                missed[index] = Difference(kind, "missed", tokens, self._instead(tracks.said, tokens, tracks.heard))
        invented = {
            index: Difference("negation", "invented", self._instead(tracks.heard, tokens, tracks.said), tokens)
            for index in sorted(spare)
            for tokens in [heard.facts[index].tokens]
            if (tracks.said.tokens[tracks.said.within(heard.steps(index)).start], *heard.words(index))
            not in _SOUND_ALIKE
        }
        yield from _unrepeated(said, missed, _negates_again)
        yield from _unrepeated(heard, invented, _negates_again)

    def names(self, said_facts: Sequence[Fact], names: Names, others: Sequence[Fact]) -> Iterator[Difference]:
        """`others` are the reference's other facts, whose errors are listed already."""
        tracks = self.tracks
        said = Listed(said_facts, tracks.said)
        wrong = {}
        for index, (kind, tokens) in enumerate(said.facts):
            own = said.steps(index)
            if tracks.all_hits(own):
                continue
            wide = tracks.heard.within(tracks.widened(own))
            if not _spells(list(dict.fromkeys(said.words(index))), tracks.heard.tokens[wide.start : wide.stop]):
                heard = wide if len(wide) <= len(tokens) + 2 else tracks.heard.within(own)
                wrong[index] = Difference(kind, "wrong" if heard else "missed", tokens, heard)
        yield from _unrepeated(said, wrong, _restarts)

        quantities = Listed(others, tracks.said)
        by_gap: dict[range, list[int]] = {}
        for at in self.heard.misheard(tracks.operations, names.known):
            if names.is_invented(self.heard, at):
                step = tracks.heard.first_step[at]
                by_gap.setdefault(tracks.widened(range(step, step + 1)), []).append(at)
        for gap, found in by_gap.items():
            if said.overlapping(gap) or quantities.overlapping(gap):
                continue
            instead = tracks.said.within(gap)
            nearby = tracks.said.tokens[max(instead.start - _NEAR, 0) : instead.stop + _NEAR]
            words = [tracks.heard.tokens[at] for at in found]
            if not any(_is_misspelling(word, other) for word in words for other in nearby):
                stop = next(at + 1 for at in found if at + 1 not in found)
                yield Difference("name", "invented", instead, range(found[0], stop))

    def _is_new(self, heard: Listed, index: int, said: Listed) -> bool:
        """Whether a fact that no reference fact claimed has a number that the reference lacks."""
        tracks, steps = self.tracks, heard.steps(index)
        if tracks.all_hits(steps):
            return False
        instead = tracks.said.within(steps)
        words, replaced = heard.words(index), tracks.said.tokens[instead.start : instead.stop]
        return not said.overlapping(steps) and words != replaced and (*replaced, *words) not in _SOUND_ALIKE

    def _same(self, kind: Kind, said: range, heard: range) -> bool:
        sides = self.said.tokens[said.start : said.stop], self.heard.tokens[heard.start : heard.stop]
        if plainly_differ(*sides, self.vocabulary):
            return False
        first, second = Quantity.at(self.said, said, self.vocabulary), Quantity.at(self.heard, heard, self.vocabulary)
        # Where the reference has a time, 9.15 is 9:15.
        if first.same_as(second, self.errors) or (kind == "date" and first.text == second.text.replace(".", ":", 1)):
            return True
        # A year such as "twenty twenty" is no stumble.
        fluent = [
            None if kind == "date" and "twenty" in side.words else side.without_stumble() for side in (first, second)
        ]
        return any(fluent) and (fluent[0] or first).same_as(fluent[1] or second, self.errors)

    def _instead(self, track: Track, tokens: range, other: Track) -> range:
        """What the other side has in place of the written word."""
        return other.within(track.steps((self.said if track is self.tracks.said else self.heard).form(tokens.start)))


def _unrepeated(
    listed: Listed, differences: dict[int, Difference], repeats: Callable[[Listed, int, int], bool]
) -> Iterator[Difference]:
    """A fact that is said twice in a row needs to be right only once, and is listed only once."""
    excused: set[int] = set()
    for index, difference in differences.items():
        for other in listed.neighbours(index):
            stands = other not in differences or other > index
            if (stands or other in excused) and repeats(listed, index, other):
                if difference.status != "wrong" or other in differences or len(difference.heard) < len(difference.said):
                    excused.add(index)
        if index not in excused:
            yield difference


def _restarts(listed: Listed, index: int, other: int) -> bool:
    """Whether the fact is its neighbour, or the start of the one that follows."""
    words, others = list(map(stem, listed.words(index))), list(map(stem, listed.words(other)))
    return words == others or (other > index and words == others[: len(words)])


def _negates_again(listed: Listed, index: int, other: int) -> bool:
    """As in "no, no" and "I don't, I don't", but not "no pain, no fever"."""
    first, second = sorted(listed.facts[at].tokens.start for at in (index, other))
    tokens, size = listed.track.tokens, second - first
    written = [listed.track.written[listed.track.first_word[at]].lower() for at in (first, second)]
    if size == 1 or written[0] == "no,":
        return written[0] == "no," or written[0].rstrip(",.") == written[1].rstrip(",.?!")
    return any(
        tokens[first - back : second - back] == tokens[second - back : second - back + size]
        for back in range(min(size, first + 1))
    )


def _spells(name: Sequence[str], heard: Sequence[str]) -> bool:
    """Whether some of the words heard are the name, but for spaces, accents and a possessive."""
    name, heard = ([word if word.isascii() else plain_letters(word) or word for word in side] for side in (name, heard))
    letters = stem("".join(name)).replace("'", "")
    endings = (letters, letters + "s") if stem(name[-1]) != name[-1] else (letters,)
    for start in range(len(heard)):
        joined = ""
        for word in heard[start : start + len(letters)]:
            joined += word
            if stem(joined).replace("'", "") in endings or joined.replace("'", "") in endings:
                return True
            if len(joined) > len(letters):
                break
    return False


def _is_misspelling(name: str, said: str) -> bool:
    return Indel.normalized_similarity(name, said) >= (0.85 if name in NAMES else 0.6)


def _common(first: range, second: range) -> range:
    return range(max(first.start, second.start), min(first.stop, second.stop))
