"""Tells the language of the references from a sample: by script, then by common words and letters."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from werdict.errors import InputError
from werdict.normalize.languages.codes import UNKNOWN, name_of
from werdict.normalize.languages.english_clues import BORROWED, COMMON, FUNCTION_WORDS, LOANS

ENGLISH = "en"

MOST_PASSAGES, PASSAGE_LENGTH = 48, 200
"""The size of the sample: so many passages of so many characters."""
REAL_SHARE = 0.15
"""A second language with this share of the sampled words makes the references mixed."""

_GOLDEN_RATIO = (5**0.5 - 1) / 2
_NOT_SPEECH = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|(?<!\S)[!-~]+[@.][a-z]{2}[!-~]*")
_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[\n。！？।؟])")
_LATIN = "a-zA-Zà-öø-ɏÀ-ÖØ-ßəḀ-ỿ"
_WORD = re.compile(
    rf"[¿¡]|[{_LATIN}]+(?:['’][{_LATIN}]+)?"
    r"|[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{1,4}|[\u3041-\u30fa\u3400-\u9fff]"
    r"|[^\W\d_][\w\u0900-\u0963\u0981-\u0dff\u064b-\u0652]*"
)
# Hiragana, and the particles, pronouns and helping verbs that a Chinese sentence is seldom without.
_CHARACTER_GRAMMAR = re.compile(
    r"[\u3041-\u3096的了是我你您他她它们們这這那哪个個吗嗎呢吧啊不没沒有在把被给給请請帮幫用和就也都很要能一么麼]"
)
# Few English words end so, or hold these letters.
_UNLIKE_ENGLISH = re.compile(
    r"[^a-z']|..[aiou]$|[jvz]$|[aeiou]k$(?<![aeo].k)|aa|ii|uu|yy|kk|ij|[csr]z|q[^u]|[^aeioudnb]j|k[aouvt]"
    r"|^(?:ng|mb|mw|kw|nd|nk|ll|dd|ff|gw|[vz][^aeiou])"
)


class Verdict(NamedTuple):
    language: str
    evidence: Counter[str]
    """For each language that the text may be in, how many words speak for it."""


def detect(texts: Sequence[str], *, allow_mixed: bool) -> str:
    """The code of the language that `texts` are in. Latin script that gives no sign is English."""
    passages = [words for words in map(_words, _sample(texts)) if words]
    if all(map(_is_plainly_english, passages)):
        return ENGLISH
    overall = _tell([word for words in passages for word in words]).language
    sizes: Counter[str] = Counter()
    for words in passages:
        language, evidence = _tell(words)
        is_apart = evidence[language] >= 3 and evidence[language] > 2 * evidence[overall]
        sizes[language if is_apart else overall] += len(words)
    spoken = [language for language, size in sizes.most_common() if size >= REAL_SHARE * sizes.total()]
    if len(spoken) > 1 and not allow_mixed:
        *others, last = (f"{name_of(code)} ({code})" for code in spoken)
        raise InputError(
            f"the references mix {', '.join(others)} and {last}; choose one language's rules with --lang, "
            "or give each clip its own in a language column"
        )
    return sizes.most_common(1)[0][0]


def _sample(texts: Sequence[str]) -> list[str]:
    """Passages from all through the texts."""
    chosen = [texts[index] for index in _spread(len(texts), MOST_PASSAGES)]
    chosen = [text for text in chosen if text] or list(islice(filter(None, texts), MOST_PASSAGES))
    each = MOST_PASSAGES // max(len(chosen), 1)
    # Recordings of one length would otherwise all be cut at the same places.
    return [passage for index, text in enumerate(chosen) for passage in _passages(text, each, index)]


def _spread(size: int, count: int, turn: int = 0) -> list[int]:
    """Up to `count` places below `size`. An even step could fall in with clips that alternate."""
    if size <= count:
        return list(range(size))
    return sorted({int((step + turn * count + 1) * _GOLDEN_RATIO % 1 * size) for step in range(count)})


def _passages(text: str, count: int, turn: int) -> Iterator[str]:
    if len(text) <= PASSAGE_LENGTH and count > 1:
        yield from _SENTENCE_END.split(text)
        return
    for index in _spread(math.ceil(len(text) / PASSAGE_LENGTH), count, turn):
        passage = text[index * PASSAGE_LENGTH : (index + 1) * PASSAGE_LENGTH]
        # Leave out the words that were cut.
        whole = passage.split(" ")[bool(index) : -1 if len(text) > PASSAGE_LENGTH else None]
        passage = " ".join(whole) if len(whole) > 3 else passage
        yield from _SENTENCE_END.split(passage) if count > 8 else [passage]


def _words(passage: str) -> list[str]:
    """In lower case, and without names and spelled letters, which say little of the language around them."""
    words = _WORD.findall(unicodedata.normalize("NFKC", _NOT_SPEECH.sub(" ", passage)))
    unnamed = words[:1] + [word for word in words[1:] if not word.istitle() or word.lower() in FUNCTION_WORDS]
    lowered = (word.replace("İ", "i").lower().replace("’", "'") for word in unnamed)
    # Beside another script a capital I is no Polish or Italian word, and may be all the English grammar there is.
    pronoun = "i" if "I" in words and any(_script(word[0]) != "LATIN" for word in words if word.isalpha()) else ""
    return [word for word in lowered if (len(word) > 1 or not word.isascii() or word == pronoun) and word not in LOANS]


def _is_plainly_english(words: list[str]) -> bool:
    return "".join(words).isascii() and 2 * sum(word in COMMON for word in words) >= len(words)


def _tell(words: list[str]) -> Verdict:
    from werdict.normalize.languages import clues

    by_script: dict[str, list[str]] = {}
    for word in words:
        by_script.setdefault(_script(word[0]), []).append(word)
    latin = by_script.pop("LATIN", [])
    script, native = max(by_script.items(), key=lambda item: len(item[1]), default=("", []))
    # Terms in Latin letters are at home in any script. English grammar around a quotation is not.
    if 5 * len(native) < len(words) or len(native) <= 2 * sum(word in FUNCTION_WORDS for word in latin):
        return _tell_latin(latin)
    if _is_quoted(native, latin, opens=words[0] == native[0]):
        return _tell_latin(latin)
    usual, *others = clues.SCRIPTS.get(script, UNKNOWN).split()
    evidence = clues.weigh(native)
    language = max([usual, *others], key=evidence.__getitem__)
    if len(native) > 3 and evidence[language] < 3:
        # The script sets the text apart from other scripts, though not from its neighbours in this one.
        evidence.update(dict.fromkeys([usual, *others], 3))
    return Verdict(language, evidence)


def _is_quoted(native: list[str], latin: list[str], *, opens: bool) -> bool:
    """Whether the words of another script are a few names, with no grammar of their own, in a Latin sentence."""
    from werdict.normalize.languages import clues

    by_character = _script(native[0][0]) == "CJK"
    size = len(native) / 2 if by_character else len(native)
    # A command opens with its verb, and all the rest may be a title in English.
    if len(latin) <= (2 * size if opens else size):
        return False
    has_grammar = _CHARACTER_GRAMMAR.search("".join(native)) if by_character else clues.weigh(native).total()
    return not has_grammar and (not COMMON.isdisjoint(latin) or clues.weigh(latin).total() > 1)


def _tell_latin(words: list[str]) -> Verdict:
    from werdict.normalize.languages import clues

    candidates = clues.SCRIPTS["LATIN"].split()
    evidence = clues.weigh(words)
    rival = max(candidates, key=evidence.__getitem__)
    evidence[ENGLISH] = sum(word in COMMON for word in words)
    unknown = [word for word in words if word not in COMMON and word not in BORROWED]
    # An article that opens a sentence is not part of a name.
    telling = clues.weigh(unknown)[rival] + (len(words) > 2 and words[0] in clues.ARTICLES)
    # A word that English shares counts for both sides, so the rival needs one that English lacks.
    if evidence[ENGLISH] > clues.weigh(word for word in words if word in COMMON)[rival]:
        is_ahead = telling > 0 and evidence[rival] >= evidence[ENGLISH] + 2
    else:
        own = evidence[rival] - evidence[ENGLISH]
        is_ahead = own > 1 or (telling > 0 and (evidence[rival] > 1 or len(words) <= 4))
    if is_ahead and 6 * evidence[rival] >= len(words):
        return Verdict(rival, evidence)
    if _is_plainly_foreign(words, set(unknown), telling):
        return Verdict(rival if telling and 10 * evidence[rival] >= len(words) else UNKNOWN, evidence)
    # Words of two letters, such as "to" and "me", are found in too many languages to set a passage apart.
    evidence[ENGLISH] -= sum(word in COMMON and len(word) == 2 for word in words) // 2
    return Verdict(ENGLISH, evidence)


def _is_plainly_foreign(words: list[str], unknown: set[str], telling: int) -> bool:
    """Whether text has next to no English words, and others that English would not spell so."""
    english = sum(word in COMMON and len(word) > 2 for word in words)
    strange = sum(_UNLIKE_ENGLISH.search(word) is not None for word in unknown)
    if 25 * english < len(words) and len(unknown) >= 5:
        return strange + telling >= max(3, len(unknown) / 8)
    return 8 * english < len(words) and strange >= max(3, 0.4 * len(set(words)))


@cache
def _script(letter: str) -> str:
    if letter < "ɐ":
        return "LATIN"
    name = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if name in ("HIRAGANA", "KATAKANA") else name
