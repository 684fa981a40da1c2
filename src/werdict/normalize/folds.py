"""Characters that are another way to type the same thing. NFKC would go too far: it turns 10² into 102."""

import unicodedata

import regex

_INVISIBLE = r"\p{Cf}\p{Variation_Selector}\u034f"
# Arabic and Hebrew are normally written without their vowel points, and a tatweel only stretches a word.
_OPTIONAL_MARKS = r"\u0640\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
# Ligatures, presentation forms, half and full widths, subscripts, ℃ and ℉, and squared unit signs.
_COMPATIBLE = r"\ufb00-\ufdf9\ufe50-\ufe6f\ufe70-\ufefc\uff01-\uffee\u2080-\u2089\u2103\u2109\u3380-\u33df\u2160-\u217f"

_COMPATIBLE_RUN = regex.compile(f"[{_COMPATIBLE}]+")
_DROPPED = regex.compile(f"[{_INVISIBLE}{_OPTIONAL_MARKS}]")
_OTHER_DIGIT = regex.compile(r"[^\P{Nd}0-9]")
_SAME = str.maketrans(
    {
        **dict.fromkeys("’‘ʼʹ′´`＇", "'"),
        **dict.fromkeys("“”„″", '"'),
        **dict.fromkeys("‐‑‒−", "-"),
        **{"œ": "oe", "Œ": "OE", "⁄": "/", "٫": ".", "٬": ",", "٪": "%", "µ": "μ", "…": "..."},
    }
)


def clean(text: str) -> str:
    """NFC with the chosen folds. Case is kept, and no space is added or lost."""
    if text.isascii():
        return text.replace("`", "'")
    text = _COMPATIBLE_RUN.sub(lambda run: unicodedata.normalize("NFKC", run[0]).replace(" ", "_"), text)
    text = unicodedata.normalize("NFC", _DROPPED.sub("", unicodedata.normalize("NFC", text)))
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.digit(digit[0], 0)), text.translate(_SAME))
