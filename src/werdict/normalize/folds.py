# cython: annotation_typing=True
"""Characters that are another way to type the same thing. NFKC would go too far: it turns 10² into 102."""

import unicodedata

import regex

_INVISIBLE = r"\p{Cf}\p{Variation_Selector}\u034f"
# Arabic and Hebrew are normally written without their vowel points, and a tatweel only stretches a word.
_OPTIONAL_MARKS = r"\u0640\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
# Ligatures, presentation forms, half and full widths, subscripts, ℃ and ℉, and squared unit signs.
_COMPATIBLE = r"\ufb00-\ufdf9\ufe50-\ufefc\uff01-\uffee\u2080-\u2089\u2103\u2109\u3380-\u33df\u2160-\u217f"
# The raised letters of 1ᵉʳ and Mᵐᵉ, and letters that are one code point for two.
_COMPATIBLE += "ᵃᵈᵉʰⁱˡᵐᵒʳˢᵗĲĳǄ-ǌ"
# Armenian writes its question, exclamation and stress marks inside the word.
_INNER_PUNCTUATION = "՛՜՞"

_COMPATIBLE_RUN = regex.compile(f"[{_COMPATIBLE}]+")
_DROPPED = regex.compile(f"[{_INVISIBLE}{_OPTIONAL_MARKS}{_INNER_PUNCTUATION}]")
_OTHER_DIGIT = regex.compile(r"[^\P{Nd}0-9]")
_SAME = {
    **dict.fromkeys("’‘ʼʻʹ′´`＇׳", "'"),
    **dict.fromkeys("“”„″״", '"'),
    **dict.fromkeys("‐‑‒−־", "-"),
} | {"œ": "oe", "Œ": "OE", "⁄": "/", "٫": ".", "٬": ",", "٪": "%", "µ": "μ", "…": "..."}
_HAS_TWIN = regex.compile(f"[{''.join(_SAME)}]")
# Between narrow digits a wide comma ends a clause, and does not group thousands.
_WIDE_COMMA = regex.compile("(?<=[0-9])，(?=[0-9])")
# Persian's half space is typed as a space or as nothing, just as a hyphen is.
_HALF_SPACE = regex.compile(r"(?<=\p{Arabic}\p{M}*)\u200c+(?=\p{Arabic})")
# In Hebrew a double quote inside a word marks an acronym, and a single one changes the sound of ג, ז and צ.
_GERSHAYIM = regex.compile(r'(?<=[א-ת])"(?=[א-ת](?![א-ת]))')
_GERESH = regex.compile("(?<=[גזצץ])'")
# Most words outside ASCII need nothing, and one search shows it.
_FOLDED = _COMPATIBLE + _INVISIBLE + _OPTIONAL_MARKS + _INNER_PUNCTUATION + "".join(_SAME)
_UNUSUAL = regex.compile(f"[{_FOLDED}'\"]|{_OTHER_DIGIT.pattern}")


def clean(text: str) -> str:
    """NFC with the chosen folds. Case is kept, and no space is added or lost."""
    if text.isascii():
        return text.replace("`", "'")
    text = unicodedata.normalize("NFC", text)
    if not _UNUSUAL.search(text):
        return text
    text = _HALF_SPACE.sub("-", _WIDE_COMMA.sub("、", text))
    text = _COMPATIBLE_RUN.sub(lambda run: unicodedata.normalize("NFKC", run[0]).replace(" ", "_"), text)
    text = unicodedata.normalize("NFC", _DROPPED.sub("", unicodedata.normalize("NFC", text)))
    text = _HAS_TWIN.sub(lambda mark: _SAME[mark[0]], text)
    text = _GERESH.sub("ʹ", _GERSHAYIM.sub("", text))
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.digit(digit[0], 0)), text)
