# cython: annotation_typing=True
"""Signs and symbols that are said aloud, and e-mail and web addresses."""

import re
from collections.abc import Callable

from werdict.normalize.languages.en import numbers, units
from werdict.normalize.patterns import either, optional
from werdict.normalize.rules import Found

SAID = {
    "&": "and",
    "@": "at",
    "%": units.measure("%"),
    "°": units.measure("°"),
    "+": "(plus|positive)",
    "=": "(equals|equal|is equal to|equal to)",
    "≠": "(is not equal to|not equal to|does not equal)",
    "≈": "(approximately|is approximately|about|roughly|approximately equals)",
    "<": "(less than|is less than|under|below|fewer than)",
    ">": "(greater than|is greater than|more than|over|above)",
    "≤": "(less than or equal to|is less than or equal to|at most)",
    "≥": "(greater than or equal to|is greater than or equal to|at least)",
    "±": "(plus or minus|plus minus)",
    "×": "(times|by|x)",
    "÷": "(divided by|over)",
    "√": "(square root of|the square root of|root)",
    "∞": "infinity",
    "§": "(section|paragraph)",
    "№": "number",
    "©": optional("copyright"),
    "→": optional("to"),
    "_": optional("underscore"),
    "\\": optional("backslash"),
}
GREEK = dict(
    zip(
        "αβγδεθλμπρστφχω",
        "alpha beta gamma delta epsilon theta lambda mu pi rho sigma tau phi chi omega".split(),
        strict=True,
    )
)
_RANGE = "to|through|till|until"
# Marks whose reading depends on what they stand between, first match first.
_IN_CONTEXT = [
    (re.compile(pattern), reading)
    for pattern, reading in [
        (r"<=", SAID["≤"]),
        (r">=", SAID["≥"]),
        (r"!=", SAID["≠"]),
        (r"\+/-", SAID["±"]),
        (r">>+|<<+|==+|__+|--+>?|(?<!\w)_|_(?!\w)", ""),
        (r"[-=]>", SAID["→"]),
        (r"(?<=[A-Za-z])#(?!\w)", "sharp"),
        (r"#(?= ?\d)", "(number|hash|pound|hashtag)"),
        (r"#(?=[A-Za-z])", "(hashtag|hash|pound|hash tag)"),
        (r"#", optional("pound", "hash", "number")),
        (r"~(?= ?[$€£]?\d)", optional("about", "approximately", "around", "roughly")),
        (r"(?<=\d)\*(?=\d)|(?<=\d )\*(?= \d)", "(times|by|star)"),
        (r"\*(?= ?\d)", optional("star")),
        (r"/", optional("slash", "or", "per", "over", "forward slash")),
        (r"(?<=\d)'(?!\w)", optional("feet", "foot")),
        (r"(?<=\d)\"", optional("inches", "inch")),
        (
            r"(?<=\d)[-–](?=\d)|(?<=[\d.][aApP][mM])[-–](?=\d)|(?<=\d [aApP][mM])[-–](?=\d)",
            f"(|{_RANGE}|dash)",
        ),
        (r"(?i:(?<=utc|gmt))[-–](?=\d)", "minus"),
        (r"(?<=\d)\.(?=[xX]\b)", "(point|dot)"),
        (r"(?<=[A-Z])-(?=\d)|(?<=\d)-(?=[A-Z])", optional("dash", "hyphen", "to", "through")),
        (r"(?<=\w)–(?=\w)|(?<=[\d.mM] )[-–](?= \d)|(?<=m\.)[-–](?=\d)", f"(|{_RANGE})"),
        (r"(?<=[a-z]{2}|.\d)\.(?=[a-z]{2})|(?<!\S)\.(?=[A-Za-z]{3})", optional("dot")),
    ]
]
_STARTS_IN_CONTEXT = frozenset("<>!+=_-#~*/'\"–.")

_DOMAINS = "com|org|net|edu|gov|mil|int|io|ai|co|uk|ca|au|nz|de|fr|es|eu|ie|info|biz|dev|app|tv|ly|xyz|tech|health"
_ADDRESS = re.compile(
    rf"""(?:https?://|www\.|[a-z0-9][\w.+-]{{0,63}}@)[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{0,8}}(?::\d+)?(?:/[\w./?=&#~-]{{0,200}}\w|/\w)?
    | (?:[a-z0-9][a-z0-9-]{{0,62}}\.){{1,8}}(?:{_DOMAINS})\b(?:/[\w./?=&#~-]{{0,200}}\w|/\w)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_ADDRESS_HINT = re.compile(r"[\w+-]{1,64}(?:@\w|\.\d*[A-Za-z@]|://)")
_ADDRESS_PIECE = re.compile(r"https?://|[a-z]+|\d+|.")
_ADDRESS_MARKS = {
    ".": "(dot|point|period)",
    "@": "(at|at sign)",
    "/": "(slash|forward slash)",
    "-": "(dash|hyphen)",
    "_": "(underscore|under score)",
    ":": "colon",
    "+": "plus",
    "?": "question mark",
    "=": "equals",
    "&": "(and|ampersand)",
    "#": "(hash|pound)",
    "~": "tilde",
    "www": "(www|w w w|triple w|dub dub dub|double u double u double u)",
}


def read_mark(text: str, at: int) -> Found | None:
    mark = text[at]
    if mark in _STARTS_IN_CONTEXT:
        for pattern, reading in _IN_CONTEXT:
            if found := pattern.match(text, at):
                return reading, found.end()
    if mark in units.CURRENCIES:
        return units.currency(mark), at + 1
    return (SAID[mark], at + 1) if mark in SAID else None


def read_address(text: str, at: int, plain: Callable[[str], str]) -> Found | None:
    """An address has no spaces, so a long word in one may have been said as two."""
    found = _ADDRESS_HINT.match(text, at) and _ADDRESS.match(text, at)
    if not found:
        return None
    readings = []
    for piece in _ADDRESS_PIECE.findall(found[0].lower()):
        if piece.endswith("://"):
            scheme = piece[:-3]
            readings.append(
                f"({scheme}|{' '.join(scheme)}) colon (slash slash|double slash|forward slash forward slash)"
            )
        elif piece.isdigit():
            readings.append(numbers.number(piece, "label"))
        elif piece in _ADDRESS_MARKS:
            readings.append(_ADDRESS_MARKS[piece])
        else:
            cuts = range(1, len(piece) - 1) if 4 < len(piece) <= 24 else ()
            halves = (f"{plain(piece[:cut])} {plain(piece[cut:])}" for cut in cuts)
            readings.append(either(plain(piece), " ".join(piece), *halves))
    return " ".join(readings), found.end()
