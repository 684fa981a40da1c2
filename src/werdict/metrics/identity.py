"""Which speaker labels are names, and which names are the same person's."""

import unicodedata
from collections.abc import Iterable
from enum import Enum
from itertools import combinations

import regex

from werdict.formats.vocabulary import vocabulary

Name = tuple[str, ...]

_UNKNOWN = vocabulary(
    "anonymous desconocido inconnu na nan none null unassigned unbekannt unidentified unk unknown unlabeled "
    "unlabelled unnamed uu"
)
_PLACEHOLDERS = vocabulary(
    "ch chan channel cluster falante female guest hablante hyp id intervenant label left locuteur male man mic "
    "orador oratore parlante participant participante person ref right sp speaker spk spkr sprecher "
    "sprecherin spreker stream sys system talare talker teilnehmer track user voice woman "
    "говорящий спикер 发言人 發言人 说话人 說話人 話者 話し手 スピーカー 화자 참석자"
)
_ROLES = vocabulary(
    "agent analyst assistant attendee audience caller candidate chair chairman client clinician customer doctor "
    "everyone facilitator host interviewee interviewer me moderator narrator nurse operator other others patient "
    "presenter researcher respondent student teacher them therapist you"
)
_NUMBERS = vocabulary("zero one two three four five six seven eight nine ten eleven twelve ii iii iv")
_TITLES = vocabulary("dr frau herr jr md miss mme mr mrs ms mx phd prof professor sir sr sra the")

_ASIDE = regex.compile(r"\([^()]*\)|\[[^\[\]]*\]|(?<=\w)@.*|\s[|–—-]\s.*|['’]s\s.*")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*|\p{N}+")
_CAMEL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}])\p{M}+|['’]")


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    UNNAMED = "unnamed"
    """The hypothesis gives no name, or one that could also be somebody else's."""


def is_unknown(label: str) -> bool:
    """Whether the label says that the speaker was not told."""
    words = _words(label)
    if not words:
        return not label.strip("?-_ ")
    rest = set(words) - _PLACEHOLDERS
    return words == ("n", "a") or label == "-1" or bool(rest and rest <= _UNKNOWN)


def same_person(one: str, other: str) -> bool:
    return _one_person([_name(one), _name(other)])


class Names:
    """The labels of one recording's two sides."""

    def __init__(self, said: Iterable[str], heard: Iterable[str]) -> None:
        one, other = ({label: name for label in side if (name := _name(str(label)))} for side in (said, heard))
        shared = set(one.values()) & set(other.values())
        self.said, self.heard = (
            {label: name for label, name in side.items() if name in shared or _is_personal(str(label), name)}
            for side in (one, other)
        )
        self._candidates = {label: self._closest(name) for label, name in self.heard.items()}

    def __bool__(self) -> bool:
        return bool(self.said and self.heard)

    def judge(self, reference: str, hypothesis: str) -> Verdict | None:
        """`None` if there is no name to be right or wrong about."""
        if not self or reference not in self.said:
            return None
        if hypothesis not in self.heard:
            return Verdict.UNNAMED
        name, candidates = self.said[reference], self._candidates[hypothesis]
        if name not in candidates:
            return Verdict.WRONG
        if _same(name, self.heard[hypothesis]):
            return Verdict.RIGHT
        rivals = [self.heard[label] for label, others in self._candidates.items() if name in others]
        return Verdict.RIGHT if _one_person(candidates) and _one_person(rivals) else Verdict.UNNAMED

    def _closest(self, name: Name) -> list[Name]:
        known = self.said.values()
        return [other for other in known if _same(name, other)] or [other for other in known if _fits(name, other)]


def _words(label: str) -> Name:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", _CAMEL.sub(" ", label)))
    return tuple(_WORD.findall(plain.casefold()))


def _name(label: str) -> Name:
    """The words that tell who it is, or none for a placeholder such as `Speaker 2`."""
    for text in (_ASIDE.sub(" ", label), label):
        words = [word for word in _words(text) if word not in _TITLES]
        telling = [word for word in words if not _is_filler(word)]
        if words and words[0] in _PLACEHOLDERS and len(words[0]) > 3:
            # After Z come `Speaker AA` and `Speaker AB`.
            telling = [word for word in telling if len(word) > 2 or not word.isascii()]
        if telling and not is_unknown(text):
            labelled = any(word in _PLACEHOLDERS for word in words)
            return tuple(telling if labelled else words)
    return ()


def _is_filler(word: str) -> bool:
    return word.isdigit() or (len(word) == 1 and word.isascii()) or word in _FILLERS


_FILLERS = _UNKNOWN | _NUMBERS | {"".join(_words(word)) for word in _PLACEHOLDERS}


def _is_personal(label: str, name: Name) -> bool:
    """A role, a code or a pair of initials is a name only where both sides use it."""
    initials = len(label) <= 2 and label.isascii() and not label.istitle()
    return not (initials or _ROLES.issuperset(name) or any(map(str.isdigit, name)))


def _same(one: Name, other: Name) -> bool:
    return sorted(one) == sorted(other) or "".join(one) == "".join(other)


def _fits(one: Name, other: Name) -> bool:
    """Whether one is a shorter form of the other: a part of it, or with initials."""
    short, long = sorted((one, other), key=lambda name: (len(name), len("".join(name))))
    missing, spare = [word for word in short if word not in long], [word for word in long if word not in short]
    if len(missing) == len(short):
        return False
    for word in missing:
        match = next((full for full in spare if word == full[0] or full == word[0]), None)
        if match is None:
            return False
        spare.remove(match)
    return True


def _one_person(names: Iterable[Name]) -> bool:
    return all(_same(*pair) or _fits(*pair) for pair in combinations(names, 2))
