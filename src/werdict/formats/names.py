"""How much a piece of text looks like the name of a speaker."""

from __future__ import annotations

import re
from enum import IntEnum
from functools import lru_cache

from werdict.formats.vocabulary import vocabulary


class Likeness(IntEnum):
    NONE = 0
    """`The plan is`, `Note`, `Date`."""
    DOUBTFUL = 1
    """`Will from sales`: a name only if it recurs."""
    POSSIBLE = 2
    """`stokes`, `pk910`, `jane doe`."""
    LIKELY = 3
    """`Priya`, `Doe, Jane`, `Ann (Acme)`."""
    CERTAIN = 4
    """`Speaker 2`, `Interviewer`."""


_GENERIC = re.compile(
    r"(?:(?:unknown|unidentified|male|female) )?(?:speaker|spk|spkr|participant|sprecher|locuteur|hablante)"
    r"(?:[ _-]?#?\d{1,3}|[ _-][a-z])?|interviewer|interviewee|moderator|operator|(?:说话人|話者) ?\d{1,3}",
    re.IGNORECASE,
)
_DECORATION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")
_NOT_IN_NAMES = re.compile(r'[?!;:"“”…。，？！=<>{}$%]|[,.]$')
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?(?:st|nd|rd|th)\b")
_NUMBERED = re.compile(r"[\d\s.#]+$")

_PARTICLES = vocabulary("al bin da de del della den der di do dos du el la le ten ter van von y zu")
_SMALL_WORDS = vocabulary(
    "about after again all also an and are around as at be because been before between but by can could "
    "did does for from had has have he her here his how if in into is it it's its i i'll i'm just let's "
    "like me my not of on one or our past said say says she should since than that that's the their them "
    "then there there's these they thing this those three till to told two until us was we we'll we're "
    "were what what's when where which who why with would you you're your"
)
_ROLES = frozenset(["me", "them", "you", "i", "he", "she", "an", "my"])
_LINKS = vocabulary("and at from in of the")
_REPLIES = vocabulary("alright fine mm no ok okay really uh um yeah yes")
_CAPTIONS = vocabulary(
    "actually advice alert alright anyway attention background basically breaking bye careful caution "
    "chapter conclusion context correction day decision disclaimer edit eg error example fact fifth "
    "finally first firstly fourth fyi goal good great headline hello hey hi hint honestly however idea "
    "imagine important ingredients instructions issue item last lastly lesson listen look meanwhile "
    "meaning nb next no nope note notice now number oh ok okay option otherwise overall part phase plan "
    "please plus point problem quote re reason recap remember reminder result right rule second "
    "secondly section see seriously so solution sorry spoiler step sure thanks third thirdly tip today "
    "todo tomorrow tonight translation uh um update verdict wait warning well yeah yep yes yesterday "
    "monday tuesday wednesday thursday friday saturday sunday budget deadline timeline cost total "
    "status news forecast weather revenue hinweis achtung nota remarque applause crosstalk inaudible "
    "laughs laughter music noise pause silence unintelligible unk cough coughs sighs pii redacted "
    "blank_audio foreign"
) | {
    "bottom line",
    "side note",
    "fun fact",
    "good news",
    "bad news",
    "breaking news",
    "next steps",
    "thank you",
}
FIELDS = vocabulary(
    "agenda attachments attendees audio created date datum description duration fecha file filename "
    "guests invited invitees keywords language length link location meeting notes organiser organizer "
    "overview participants place platform present project recorded recording source speakers subject "
    "summary tags time title topic transcriber transcript transcription url venue version"
) | {
    *("action item", "action items", "audio file", "created at", "date and time", "end time", "file name"),
    *("meeting created at", "meeting date", "meeting id", "meeting name", "meeting participants"),
    *("meeting title", "recorded on", "start time", "summary keywords", "transcribed by", "interview date"),
}
"""What stands before a colon in a document's particulars."""


@lru_cache(maxsize=4096)
def likeness(text: str) -> Likeness:
    if len(text) > 80:
        return Likeness.NONE
    if _GENERIC.fullmatch(text):
        return Likeness.CERTAIN
    name = _DECORATION.sub("", text).strip()
    words = name.split()
    folded = " ".join(words).casefold()
    if not 0 < len(words) <= 7 or _NOT_IN_NAMES.search(_without_initial(name)):
        return Likeness.NONE
    if not any(map(str.isalpha, name)):
        # Someone who dials in is shown by telephone number.
        return Likeness.POSSIBLE if sum(map(str.isdigit, name)) >= 7 and name[0] in "+1" else Likeness.NONE
    if _DATE.search(name):
        return Likeness.NONE
    stem = _NUMBERED.sub("", folded)
    if stem in _CAPTIONS or stem in FIELDS or not (name[0].isalnum() or name[0] in "@_"):
        return Likeness.NONE
    return _by_wording(name, words, folded)


def _by_wording(name: str, words: list[str], folded: str) -> Likeness:
    """Names are capitalized, and have few of the small words that sentences are full of."""
    bare = folded.replace("’", "'").replace(",", " ").split()
    small = [word in _SMALL_WORDS for word in bare]
    if not _REPLIES.isdisjoint(bare) and ("," in name or name.isupper() or len(words) == 1):
        return Likeness.NONE
    if _is_title(words):
        return Likeness.LIKELY
    if folded in _ROLES:
        return Likeness.POSSIBLE if name[0].isupper() else Likeness.DOUBTFUL
    if sum(small) * 2 >= len(small) or small[-1]:
        # Or Cohen, An Nguyen and The Chair are names all the same.
        capitalized = len(words) == 2 and name.istitle() and not all(small)
        return Likeness.POSSIBLE if capitalized else Likeness.NONE
    if any(small) or (len(words) > 1 and bare[0] in _CAPTIONS):
        return Likeness.DOUBTFUL
    lower = [word.islower() and word not in _PARTICLES for word in words]
    if not any(lower) and not name[0].isdigit():
        # A script without capitals gives no sign but length.
        long = len(words) > 3 or max(map(len, words)) > 8
        return Likeness.DOUBTFUL if long and name.upper() == name.lower() else Likeness.LIKELY
    return Likeness.POSSIBLE if len(words) <= 2 else Likeness.DOUBTFUL


def _is_title(words: list[str]) -> bool:
    """`Head of Sales`, `Question from Audience`."""
    outer = all(word.istitle() and word.lower() not in _SMALL_WORDS for word in (words[0], words[-1]))
    inner = words[1:-1]
    return outer and not _LINKS.isdisjoint(inner) and all(word in _LINKS or word.istitle() for word in inner)


def _without_initial(name: str) -> str:
    """`Priya S.` and `John Doe Jr.` end in a point, but are not sentences."""
    *before, last = name.split()
    short = last[0].isupper() and (len(last) == 2 or last in ("Jr.", "Sr.", "Ph.D.", "M.D.", "Inc."))
    return name.removesuffix(".") if before and short else name
