"""Titles, abbreviations, spelled-out letters and Roman numerals."""

import re
from collections.abc import Callable
from itertools import pairwise

from werdict.normalize.languages.en import dates, numbers
from werdict.normalize.patterns import either
from werdict.normalize.rules import Found


def _table(text: str) -> dict[str, str]:
    return {
        short: either(*full.split("/")) for short, full in (entry.strip().split(" ", 1) for entry in text.split(","))
    }


ALWAYS = _table(
    """mr mister, mrs missus/misses/missis, messrs messieurs/messers, jr junior, snr senior, jnr junior,
    blvd boulevard, hwy highway, pkwy parkway, dept department, govt government, mgmt management, mgr manager,
    asst assistant, sgt sergeant, capt captain, ltd limited, bros brothers, etc et cetera/etcetera,
    vs versus/vs, approx approximately/approx, esq esquire, intl international, qty quantity, acct account,
    appt appointment, avg average, attn attention, bldg building"""
)
"""Never said as written."""
ALSO_AS_WRITTEN = _table(
    """ms miz/mizz, sr senior/sister, inc incorporated, corp corporation, ave avenue, rd road,
    mt mount/mountain, ln lane, lt lieutenant, misc miscellaneous, assoc associate/association, univ university,
    feb february, apr april, aug august, sep september, sept september, oct october, nov november,
    dec december, tue tuesday, tues tuesday, weds wednesday, thu thursday, thur thursday, thurs thursday,
    fri friday, xmas christmas, yoy year over year/year on year, qoq quarter over quarter/quarter on quarter,
    aka also known as, asap a sap, ste suite, ext extension, tel telephone, sq square, fl fluid/floor"""
)
BEFORE_A_NAME = _table(
    """prof professor, gen general, sen senator, rep representative, gov governor, col colonel, rev reverend,
    hon honorable, pres president, maj major, adm admiral, cpl corporal, pvt private, det detective,
    supt superintendent, fr father, ft fort, amb ambassador, cmdr commander, insp inspector, v versus"""
)
BEFORE_A_NUMBER = _table(
    """no number, nos numbers, fig figure, figs figures, vol volume, ch chapter, chap chapter, p page, pg page,
    pp pages, apt apartment, rm room, fl floor, sec section, art article, para paragraph, eq equation,
    ref reference, est established/estimated, ver version, ca circa, rte route, rt route, ex exercise/example"""
)
AFTER_A_NAME = _table("co company, ct court, pl place, ter terrace, cir circle")
TITLE_OR_STREET = {"dr": ("doctor", "drive"), "st": ("saint", "street")}
# Each is a name or a word too.
SHORT_DATES = {name: full for name, full in (dates.MONTH_NAMES | dates.WEEKDAY_NAMES).items() if name != full}
DOTTED = {"eg": "(for example|e g|eg|for instance)", "ie": "(that is|i e|ie)", "ok": "okay"}
SLASHED = {
    "w/o": "without",
    "w/": "with",
    "n/a": "(n a|na|not applicable|n slash a)",
    "c/o": "care of",
    "b/c": "because",
}
NUMBERED = frozenset(
    """act annex appendix article book bowl category chapter class division episode factor figure grade level
    mark part phase round schedule section series stage step table tier title type volume war""".split()
)
"""A Roman numeral after one of these is said as a cardinal."""
ANYWHERE = frozenset([*BEFORE_A_NAME, *AFTER_A_NAME, *TITLE_OR_STREET, *SHORT_DATES])
COMPASS = _table(
    """n north/newtons, s south, e east, w west/watts, ne northeast/north east, nw northwest/north west,
    se southeast/south east, sw southwest/south west"""
)
SHORT_WORDS = ANYWHERE | BEFORE_A_NUMBER.keys() | COMPASS.keys()
REPEATS = {"double": 2, "triple": 3}

_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx")
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN = {tens + ones: 10 * ten + one for ten, tens in enumerate(_TENS) for one, ones in enumerate(_ONES) if ten or one}
NUMERALS = frozenset([*ROMAN, *(stage + part for stage in ("ii", "iii", "iv") for part in "abc")])
_ALSO_WORDS = frozenset("i v x iv vi xi xx xxx li liv lx xxl".split())
RULERS = frozenset(
    """Alexander Benedict Charles Edward Elizabeth Francis George Henry James John Leo Louis Mary Napoleon
    Nicholas Paul Peter Philip Pius Richard Rocky William""".split()
)

_DOTTED = re.compile(r"(?:(?:[A-Za-z]|Ph|Ed|Sc)\.){1,12}(?:[A-Za-z]|Sc|Ed)(?:\.?'?s)?(?![\w'])")
_SLASHED = re.compile(r"w/o\b|w/(?![\w/])|n/a\b|c/o\b|b/c\b", re.IGNORECASE)
_LETTER = r"[A-Za-z](?![^\W\d]|-[A-Za-z]|\.[A-Za-z]|'(?!s\b))"
_MORE = rf"\.? (?i:double |triple )?{_LETTER}"
_LETTER_RUN = re.compile(rf"(?:(?i:double|triple) {_LETTER}|[A-Za-z]{_MORE})(?:{_MORE})*('s\b)?")
_NAME_FOLLOWS = re.compile(r"\.? [A-Z]")
_NUMBER_FOLLOWS = re.compile(r"\. ?#?\d")
_DATE_AROUND = re.compile(
    r"\.?,? (?:'?\d|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|at|morning|afternoon))|\.?[-–/]",
    re.IGNORECASE,
)
_BEFORE_A_DATE = frozenset("in on by until till since of through last next early late mid every this".split())


def read_short_word(word: str, text: str, at: int, end: int) -> str | None:
    """An abbreviation that only its neighbours can show to be one."""
    capital, dotted = text[at].isupper(), text[end : end + 1] == "."
    earlier, before = _words_before(text, at)
    name_before = before[:1].isupper() or before[:1].isdigit()
    name_after = _NAME_FOLLOWS.match(text, end) is not None
    if word in TITLE_OR_STREET:
        title, street = TITLE_OR_STREET[word]
        if text[at:end].istitle():
            # The first word of a sentence has a capital and need not be a name.
            if name_after and not (name_before and earlier and earlier[-1] not in ".?!"):
                return title
            if name_before and not name_after:
                return street
        return either(title, street)
    if word in COMPASS and text[at:end].isupper() and (len(word) == 2 or (name_after and before[:1].isdigit())):
        return either(word, COMPASS[word])
    if word in BEFORE_A_NAME and (dotted or word == "prof") and name_after and (capital or word == "v"):
        return either(BEFORE_A_NAME[word], word)
    if word in BEFORE_A_NUMBER and _NUMBER_FOLLOWS.match(text, end):
        return (
            either(word, BEFORE_A_NUMBER[word]) if word == "no" and not before else either(BEFORE_A_NUMBER[word], word)
        )
    ends = text[end : end + 1] in " .,;:?!)\"'"
    if word in AFTER_A_NAME and capital and ends and (name_before or text[at - 2 : at] == "& "):
        return either(word, AFTER_A_NAME[word])
    if word in SHORT_DATES and capital and (before.lower() in _BEFORE_A_DATE or _DATE_AROUND.match(text, end)):
        return either(word, SHORT_DATES[word])
    return None


def read_roman(word: str, text: str, at: int, end: int) -> str | None:
    """A Roman numeral after a name (`Henry VIII`) or a word such as "phase"."""
    earlier, before = _words_before(text, at)
    before = before or text[max(at - 16, 0) : at].rpartition(" ")[2].rstrip("-")
    if word not in ROMAN:
        stage = numbers.number(str(ROMAN[word[:-1]]))
        return either(f"{stage} {word[-1]}", word) if before.lower() in NUMBERED else None
    value, capitals = ROMAN[word], text[at:end].isupper()
    if before.lower() in NUMBERED and (capitals or len(word) > 1):
        # One letter may be just that: "the part I like", "class L".
        cardinal = numbers.number(str(value))
        return either(word, cardinal) if len(word) == 1 else either(cardinal, word)
    # The first word of a sentence has a capital and need not be a name: "The IV", "Then I".
    begins_sentence = not earlier or earlier[-1] in ".?!"
    named = before in RULERS or (before[:1].isupper() and not begins_sentence)
    if word == "i":
        named = named and (before in RULERS or text[end : end + 1] in (".", "?", "!"))
    if capitals and word not in ("l", "xl") and (named or word not in _ALSO_WORDS):
        return either(word, numbers.number(str(value)), f"(|the) {numbers.ordinal(value)}")
    return None


def _words_before(text: str, at: int) -> tuple[str, str]:
    """The two words before `at`. Both are empty where punctuation ends the nearer."""
    *_, earlier, before, _ = ["", "", "", *text[max(at - 60, 0) : at].split(" ")]
    return (earlier, before.lstrip("\"'(")) if before[-1:].isalnum() and text[at - 1] == " " else ("", "")


def read_letters(text: str, at: int, plain: Callable[[str], str]) -> Found | None:
    """`U.S.`, `w/o`, or a run of single letters, which may be closed up whole or in two parts."""
    if found := _DOTTED.match(text, at):
        parts = found[0].lower().replace(".'", "'").split(".")
        joined = "".join(parts)
        return DOTTED.get(joined) or either(plain(joined), joined.replace("'", ""), " ".join(parts)), found.end()
    if found := _SLASHED.match(text, at):
        return SLASHED[found[0].lower()], found.end()
    found = _LETTER_RUN.match(text, at)
    if found is None:
        return None
    words = found[0].lower().replace(".", "").split()
    if set(words) <= {"a", "i"} and words[-2:] not in (["a", "i"], ["a", "a"]):
        return None
    letters: list[str] = []
    for before, word in pairwise(["", *words]):
        if word not in REPEATS:
            letters += [word[0]] * (REPEATS.get(before, 1) - 1) + [word]

    def closed(*groups: list[str]) -> str:
        return " ".join(plain("".join(group)) for group in groups if group)

    splits = [closed(letters[:cut], letters[cut:]) for cut in range(len(letters))]
    inner = closed(letters[:1], letters[1:-1], letters[-1:]) if len(letters) > 3 else ""
    plural = "".join(letters).replace("'", "") if found[1] else ""
    return either(" ".join(words), " ".join(letters), *splits, inner, plural), found.end()
