# cython: annotation_typing=True
"""Contractions, which are read in full, and the informal forms that a profile may forgive."""

import re

from werdict.normalize.languages.en.numbers import NUMBER_WORDS
from werdict.normalize.patterns import either

WHOLE = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "let's": "let us",
    "ain't": "ain't",
}
INFORMAL = {
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "got to",
    "hafta": "have to",
    "oughta": "ought to",
    "tryna": "trying to",
    "kinda": "kind of",
    "sorta": "sort of",
    "outta": "out of",
    "lotta": "lot of",
    "lemme": "let me",
    "gimme": "give me",
    "dunno": "do not know",
    "shoulda": "should have",
    "coulda": "could have",
    "woulda": "would have",
    "y'all": "you all",
    "y'know": "you know",
    "c'mon": "come on",
    "ya": "you",
    "em": "them",
    "til": "until",
    "till": "until",
    "cause": "(cause|because)",
    **dict.fromkeys(["cuz", "coz", "cos"], "because"),
    **dict.fromkeys(["yeah", "yep", "yup"], "yes"),
    **dict.fromkeys(["nope", "nah"], "no"),
}

CLITIC = re.compile(r"(?:['’](?:s|re|ve|ll|d|m)|n['’]t)[,.?!]?", re.IGNORECASE)
"""Some recognizers write these apart from their word: `today 's`."""

UNMARKED = {
    word.replace("'", ""): word
    for word in """don't doesn't didn't isn't wasn't aren't weren't hasn't haven't hadn't can't couldn't wouldn't
    shouldn't i'm i've you're you've you'll we've they're they've they'll that's there's what's""".split()
}
"""Without their apostrophe these are no other word, unlike "were" and "its"."""

_ENDINGS = (("n't", "not"), ("'ve", "have"), ("'ll", "will"), ("'re", "are"), ("'m", "am"))
_QUESTIONS = frozenset("what where when why how who".split())
# After these, 's is never a possessive.
PRONOUNS = frozenset("he she it that there here this".split()) | _QUESTIONS

IRREGULAR_PARTICIPLES = frozenset(
    """arisen become begun bent bet blown borne born bought bound bred brought built burnt burst cast caught
    come cost crept cut dealt done drawn dreamt drunk dug fed felt fled flown fought found gone got grown had
    heard held hid hit hung hurt kept knelt known laid lain learnt led left lent let lit lost made meant met
    overcome overpaid paid put quit read rebuilt repaid reset rid run rung said sat sent set shed shone shot
    shown shrunk shut slept slid sold sought spelt spent split spread sprung spun stood struck stuck stung sung
    sunk swept sworn swum swung taught thought thrown told torn undergone understood undone upset withdrawn
    withheld woken won worn wound better best no""".split()
)
ADVERBS = frozenset(
    """not never ever just already also always still now since all both even only often long yet again once
    then kind sort of uh um er like you know so far pretty much almost indeed perhaps maybe""".split()
)
# After a noun's 's, one of these shows that it may be "is" or "has".
_PREDICATES = frozenset(
    """a an the my your his her its our their this that these those some any one two in on at to from with
    for about over under out off up down back away here there home gonna too very quite more less as how what
    where why when because ready late early right wrong fine good great bad okay ok busy sick ill free full empty
    open due dead alive asleep awake able unable available sure aware happy clear correct true new old high low
    big small hot cold next last first slow fast easy hard nice sorry afraid online offline live safe normal
    stable flat strong weak tight sore red green""".split()
)
_AMOUNT_FOLLOWS = re.compile(r" [-$€£]?\d")
_NEXT_WORDS = re.compile(r" ([a-z]+)(?:,? ([a-z]+))?(?:,? ([a-z]+))?(?:,? ([a-z]+))?")


def is_participle(word: str) -> bool:
    """Errs towards yes."""
    return word.endswith(("ed", "en")) or word in IRREGULAR_PARTICIPLES


def is_adverb(word: str) -> bool:
    return word in ADVERBS or word.endswith("ly")


def expand(word: str, following: str) -> list[str]:
    """The stem, then a pattern for each contracted word. `following` is the text after it.

    "Is" and "would" are always among the readings, so that a contraction matches itself anywhere.
    """
    if word in WHOLE:
        return WHOLE[word].split()
    for ending, full in _ENDINGS:
        if word.endswith(ending) and len(word) > len(ending):
            return [*expand(word[: -len(ending)], ""), full]
    stem, _, ending = word.rpartition("'")
    if ending == "d" and (stem in PRONOUNS or stem in ("i", "you", "we", "they")):
        had = "had" if _perfect_follows(following) else ""
        return [stem, either("would", had, "did" if stem in _QUESTIONS else "")]
    if ending == "s" and stem in _QUESTIONS:
        return [stem, "(is|has|does)"]
    if ending == "s" and stem in PRONOUNS:
        if following.lower().startswith((" been", " got", " had")):
            return [stem, "(has|is)"]
        return [stem, "(is|has)" if _perfect_follows(following) else "is"]
    return [word]


def verb_after_noun(following: str) -> str:
    """What a noun's 's may stand for, given the text after it: "John's leaving", but not "John's report"."""
    found = _NEXT_WORDS.match(following.lower())
    if found is None:
        return "is" if _AMOUNT_FOLLOWS.match(following) else ""
    if _perfect_follows(following):
        return "(is|has)"
    word = found[1]
    return "is" if word in _PREDICATES or word in NUMBER_WORDS or is_adverb(word) or word.endswith("ing") else ""


def _perfect_follows(following: str) -> bool:
    found = _NEXT_WORDS.match(following.lower())
    for word in found.groups() if found else ():
        if word is not None and is_participle(word):
            return True
        if word is None or not is_adverb(word):
            break
    return False
