"""Hesitations, the answers that sound like them, and words cut off."""

from werdict.normalize.languages.en.numbers import NUMBER_WORDS

_SPELLINGS = {
    "uh": "uhh uhhh uuh",
    "um": "umm ummm uhm uhmm",
    "er": "errr",
    "erm": "ermm ehm",
    "ah": "ahh ahhh aah",
    "eh": "ehh",
    "hmm": "hm hmmm hmmmm",
    "mm": "mmm mmmm",
}
HESITATIONS = {spelling: word for word, others in _SPELLINGS.items() for spelling in (word, *others.split())}
DOUBTFUL = frozenset(["er", "mm"])
"""The emergency room and the millimeter. They count for nothing, yet match the same word."""

_ANSWERS = {
    "uh-huh": "uhhuh uh-hu uh-hum ah-huh uhuh",
    "mm-hmm": "mhm mhmm mmhm mmhmm mm-hm mmm-hmm m-hm m-hmm um-hum um-hmm um-hm mm-hum",
    "uh-uh": "nuh-uh huh-uh unh-unh",
    "mm-mm": "hmm-mm mm-mmm",
    "uh-oh": "",
    "aha": "ah-ha a-ha ah-hah",
}
ANSWERS = {spelling: word for word, others in _ANSWERS.items() for spelling in (word, *others.split())}
"""Yes, no and surprise: words, not fillers."""
YES = ("uh-huh", "mm-hmm")
SECOND_SYLLABLES = frozenset(spelling.partition("-")[2] for spelling in ANSWERS) - {""}


def is_acronym(text: str, at: int, end: int) -> bool:
    """Whether `text[at:end]` is in capitals that set it apart, as in "take him to the ER"."""
    if not text[at:end].isupper() or end - at > 3:
        return False
    around = text[:at] + text[end:]
    return around != around.upper() or text[:at].endswith("THE ")


COMMON_STARTS = frozenset(["co", "de", "e", "pro", "re"])
"""Prefixes that, left hanging on a hyphen, are more often the start of a word cut off."""
_NEGATIONS = frozenset("not never cannot none nothing nobody".split())
_FUNCTION_WORDS = frozenset(
    "it is in if we what when where why who the this that they there you yes and but so".split()
)


def is_weighty(word: str) -> bool:
    """Whether losing the word changes the meaning, so that it is no fragment unless it is said again."""
    return word in _NEGATIONS or word in NUMBER_WORDS or word.endswith("n't")


def is_stutter(first: str, second: str) -> bool:
    """`w-we` and `th-third`, but not `t-test` or `re-read`."""
    if first == second or not second.startswith(first):
        return False
    return second in _FUNCTION_WORDS or (len(first) > 1 and set(first).isdisjoint("aeiouy"))
