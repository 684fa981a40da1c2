"""Everything but numbers: spelling, abbreviations, acronyms, addresses and signs."""

import re
from collections.abc import Callable
from dataclasses import astuple
from functools import cache, cached_property

import regex

from werdict.normalize.languages.grammar.language import Language
from werdict.normalize.languages.grammar.phrasebook import Phrasebook, any_key, choice, compiled
from werdict.normalize.patterns import either, literal, optional, symbol
from werdict.normalize.rules import ANYTHING, Found
from werdict.normalize.scripts import SPACED_LETTER, UNSPACED
from werdict.normalize.standard import Standard

_UNSPACED_LETTER = rf"[{UNSPACED}&&\p{{L}}]"
_UNSPACED_RUN = regex.compile(rf"(?:{_UNSPACED_LETTER}\p{{M}}*)+", regex.VERSION1)
_CHARACTER = regex.compile(r".\p{M}*")
_FIRST_LETTERS = regex.compile(rf"{SPACED_LETTER}*", regex.VERSION1)
_DOTTED_LETTERS = regex.compile(rf"\p{{Lu}}(?:\.\p{{Lu}}){{1,5}}(?!{SPACED_LETTER})", regex.VERSION1)
_NO_VOWEL = re.compile("[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]+")
_LONGEST_ACRONYM, _LONGEST_WORD = 5, 40
_DOMAINS = "com org net edu gov gob info io eu es mx ar co de at ch fr be ca pt br it nl pl ru tr cn jp kr"
_ADDRESS = re.compile(
    rf"""(?: [\w.+-]{{1,64}}@[\w-]{{1,64}}(?:\.[\w-]{{1,64}}){{1,4}}
           | (?:https?://|www\.)[\w-]{{1,64}}(?:\.[\w-]{{1,64}}){{1,4}}
           | (?:[\w-]{{2,64}}\.){{1,3}}(?:{"|".join(_DOMAINS.split())})(?!\.?\w)
         )(?:/[\w/?=&.-]{{0,200}}\w)?""",
    re.VERBOSE | re.ASCII,
)
_ADDRESS_PIECE = re.compile(r"[a-z]+|\d+|.")


class Words(Standard):
    def __init__(self, code: str, steps: frozenset[str], language: Language) -> None:
        super().__init__(code, steps)
        self.language, self.book = language, Phrasebook(language, steps)
        self.fillers = frozenset(map(self.fold, language.fillers.split()))
        self.doubtful_fillers = frozenset(map(self.fold, language.doubtful_fillers.split()))
        self._lost_accents = compiled(language.lost_accents if "spelling" in steps else ())
        self._signs = {**language.units, **language.currencies, **language.signs} if "symbols" in steps else {}

        # A unit such as "km" is no word, so it is an abbreviation after a spelled number too.
        units = {key: reading for key, reading in language.units.items() if _is_unmistakable(key)}
        self._abbreviations: dict[str, dict[str, str]] = {}
        for key, reading in {**units, **language.abbreviations}.items() if "abbreviations" in steps else ():
            self._abbreviations.setdefault(_first_letters(key, 0).lower(), {})[key] = reading
        self._simplifies = language.simplified is not None and "spelling" in steps
        self._forms = cache(self._with_simplified)
        self._expansions = cache(self._expand)
        self._open_ended = {
            first for first, keys in self._abbreviations.items() if any(re.search(r"[. ]\w", key) for key in keys)
        }

    def data(self) -> object:
        return [super().data(), astuple(self.language)]

    def fold(self, letters: str) -> str:
        return self.book.fold(letters)

    def plain(self, word: str) -> str:
        return self.book.plain(word)

    def neighbours(self, text: str) -> tuple[int, int, int]:
        """The `z.` of `z. B.` needs the word after it, and so does a word that may have been cut off."""
        opens = text.endswith("-") or text.strip("([\"'¿¡«.").lower() in self._open_ended
        return 0, 0, ANYTHING if opens else 0

    def letters(self, text: str, at: int) -> Found:
        if not text[at].isascii() and (run := _UNSPACED_RUN.match(text, at)):
            return self._characters(run[0]), run.end()
        written = _first_letters(text, at)
        if found := self.address(text, at) or self._abbreviation(text, at, written):
            return found
        if "compounds" in self.steps and len(written) == 1 and (dotted := _DOTTED_LETTERS.match(text, at)):
            letters = self.fold(dotted[0]).split(".")
            return either(" ".join(letters), "".join(letters)), dotted.end()
        pattern, end = super().letters(text, at)
        if pattern and not pattern.startswith("(|") and len(written) <= _LONGEST_WORD:
            pattern = self._with_other_spellings(pattern, written, text[at:end])
        return pattern, end

    def mark(self, text: str, at: int) -> Found:
        sign = text[at]
        if sign in self._signs:
            return self.book.say(self._signs[sign].partition(" ; ")[0], n=""), at + 1
        return super().mark(text, at)

    def is_fragment(self, word: str, text: str, end: int) -> bool:
        following = _first_letters(text, end + 2).lower()
        is_suspended = text.startswith("-,", end) or following in self.language.conjunctions.split()
        return not is_suspended and super().is_fragment(word, text, end)

    def address(self, text: str, at: int) -> Found | None:
        """An e-mail or web address, whose marks are spoken and whose words may be spelled out."""
        signs = self.language.address_signs
        found = _ADDRESS.match(text, at) if signs and "." in text[at : at + 130] and "symbols" in self.steps else None
        if found is None:
            return None
        patterns = []
        for piece in _ADDRESS_PIECE.findall(found[0].lower()):
            if piece.isdigit():
                patterns.append(self.digits(piece, 0)[0])
            elif piece.isalpha():
                spelled = " ".join(piece) if len(piece) <= _LONGEST_WORD else ""
                patterns.append(either(self.plain(self.fold(piece)), spelled, self.book.say(signs.get(piece, ""))))
            else:
                patterns.append(self.book.say(signs.get(piece, "")) or literal(piece))
        return " ".join(patterns), found.end()

    def _characters(self, run: str) -> str:
        """Nothing marks a filler's edges here, so it counts for nothing and yet matches its characters."""
        pieces = self._unspaced_filler.split(self.fold(run))
        patterns = list(map(self._one_at_a_time, pieces))
        patterns[1::2] = map(optional, patterns[1::2])
        return " ".join(filter(None, patterns))

    def _one_at_a_time(self, letters: str) -> str:
        characters = list(letters) if letters.isalpha() else _CHARACTER.findall(letters)
        patterns = list(map(self._forms, characters)) if self._simplifies else characters.copy()
        for mark, longest in self.language.repeat_marks.items():
            for at in (at for at, character in enumerate(characters) if character == mark) if mark in letters else ():
                words = (" ".join(characters[max(at - size, 0) : at]) for size in range(1, longest + 1))
                patterns[at] = either(mark, *words)
        return " ".join(patterns)

    def _with_simplified(self, character: str) -> str:
        """One character at a time, so that no reading depends on where a text was cut."""
        return either(character, (self.language.simplified or {}).get(character) or _simplifier()(character))

    @cached_property
    def _unspaced_filler(self) -> regex.Pattern[str]:
        return regex.compile(f"({any_key(self.doubtful_fillers if 'fillers' in self.steps else ())})")

    def _abbreviation(self, text: str, at: int, first_letters: str) -> Found | None:
        keys = self._abbreviations.get(first_letters.lower(), {})
        for key in sorted(keys, key=len, reverse=True):
            if found := _abbreviation_form(key).match(text, at):
                return self._expansions(key, keys[key]), found.end()
        return None

    def _expand(self, key: str, template: str) -> str:
        """What an abbreviation stands for, and its own letters: apart, closed up, or spelled out."""
        parts = self.book.tokens(key) if key[-1] not in "²³23" else ()
        closed = "".join(parts)
        said = self.book.say(template, n="")
        # A key that needs its dot is also a word, which may only be ending its sentence.
        first = [closed, said] if key.endswith((".", "/")) and len(parts) == 1 else [said, closed]
        spelled = " ".join(closed) if _NO_VOWEL.fullmatch(closed) else ""
        return symbol(" ".join(self.book.tokens(template)), *first, " ".join(parts), spelled)

    def _with_other_spellings(self, pattern: str, first_letters: str, written: str) -> str:
        """An acronym may be spelled out, and a capital may have lost its accent."""
        others = [
            self.plain(self.fold(written[: found.start()] + found.expand(accented) + written[found.end() :]))
            for expression, accented in (self._lost_accents if "-" not in written else ())
            for found in expression.finditer(written)
        ]
        is_short_word = first_letters == written and 1 < len(written) <= _LONGEST_ACRONYM
        if is_short_word and "compounds" in self.steps and (written.isupper() or _NO_VOWEL.fullmatch(written.lower())):
            others.append(" ".join(self.fold(written)))
        return choice([pattern, *others]) if others else pattern


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


@cache
def _abbreviation_form(key: str) -> regex.Pattern[str]:
    whole_word = "" if key.endswith((".", "/")) else rf"(?!'?{SPACED_LETTER})"
    flags = regex.VERSION1 | (regex.IGNORECASE if key.islower() else 0)
    return regex.compile(any_key([key]) + whole_word, flags)


def _first_letters(text: str, at: int) -> str:
    found = _FIRST_LETTERS.match(text, at)
    return found[0] if found else ""


def _is_unmistakable(unit: str) -> bool:
    letters = _first_letters(unit, 0).lower()
    return len(unit) > 1 and _NO_VOWEL.fullmatch(letters) is not None
