"""Hesitations, and the answers that sound like them."""

_SPELLINGS = {
    "uh": "uhh uhhh uuh",
    "um": "umm ummm uhm uhmm",
    "er": "err errr",
    "erm": "ermm ehm",
    "ah": "ahh ahhh aah",
    "eh": "ehh",
    "hmm": "hm hmmm hmmmm",
    "mm": "mmm mmmm",
}
HESITATIONS = {spelling: word for word, others in _SPELLINGS.items() for spelling in (word, *others.split())}
DOUBTFUL = frozenset(["er", "err", "mm"])
"""The emergency room, "to err" and the millimeter."""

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
SECOND_SYLLABLES = frozenset(spelling.partition("-")[2] for spelling in ANSWERS) - {""}



def is_acronym(text: str, at: int, end: int) -> bool:
    """Whether `text[at:end]` is in capitals that set it apart, as in "take him to the ER"."""
    if not text[at:end].isupper() or end - at > 3:
        return False
    around = text[:at] + text[end:]
    return around != around.upper() or text[:at].endswith("THE ")
