"""The words that facts are made of. Numbers and units come from the grammar that gives the readings."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from werdict.metrics.phrases import Phrase, Phrases
from werdict.normalize.languages.en import numbers, units
from werdict.normalize.patterns import readings

SCALES = (10**3, 10**6, 10**9, 10**12)


class _Words(NamedTuple):
    """A language's own words, with spaces between."""

    negations: str
    articles: str
    """The forms of "one" that are seldom a number on their own."""
    plus: str
    """As in "a hundred and five"."""
    point: str
    ranges: str
    signs: str
    halves: str
    units: str
    """Those that have no short form in the grammar."""


_LANGUAGES = {
    "en": _Words(
        "not no never nobody nothing none neither nor nowhere without cannot ain't nope nah uh-uh mm-mm noone "
        "hardly barely scarcely dunno non unable unlikely unwilling unavailable unchanged unaware unsafe unpaid "
        "unsuccessful unnecessary unclear unacceptable unauthorized unresolved unaffected unstable unprofitable "
        "impossible ineligible invalid incorrect incomplete insufficient incompatible inactive illegal abnormal "
        "disagree disagreed wont",
        "",
        "and",
        "point dot",
        "to through and or",
        "minus negative plus",
        "half halves quarter quarters dozen",
        "decade~ century centuries acre~ cup~ stone~ knot~ fold byte~ gigs carat~ fortnight~",
    ),
    "es": _Words(
        "no nunca jamás nada nadie ningún ninguno ninguna ni sin tampoco",
        "un una uno",
        "y con",
        "coma punto",
        "a y o",
        "menos",
        "medio media",
        "día~ semana~ mes meses año~ céntimo~ centavo~",
    ),
    "de": _Words(
        "nicht nichts nein nie niemals niemand niemanden niemandem kein keine keinen keinem keiner keines keins "
        "keinerlei keineswegs ohne weder nirgends nirgendwo",
        "ein eine einen einem einer eines",
        "und",
        "komma punkt",
        "bis und oder",
        "minus",
        "halb halbe halben einhalb anderthalb",
        "tag tage tagen woche wochen monat monate monaten jahr jahre jahren cent",
    ),
    "fr": _Words(
        "pas non jamais rien aucun aucune sans ni nul nulle guère",
        "un une",
        "et",
        "virgule point",
        "à et ou",
        "moins",
        "demi demie",
        "jour~ semaine~ mois an~ année~ centime~",
    ),
    "pt": _Words(
        "não nunca jamais nada ninguém nenhum nenhuma nem sem tampouco",
        "um uma",
        "e",
        "vírgula ponto",
        "a e ou",
        "menos",
        "meio meia",
        "dia~ semana~ mês meses ano~ centavo~ cêntimo~",
    ),
}
LANGUAGES = frozenset(_LANGUAGES)

# Readings of a short form that are more often some other word.
_NO_UNITS = frozenset(["by", "x", "times", "point", "k", "p", "mil", "mill", "won", "real", "mal", "fois", "por"])


class Vocabulary:
    def __init__(self, lang: str) -> None:
        own = _LANGUAGES[lang]
        self.lang = lang
        self.negations, self.articles, self.plus, self.point, self.ranges, self.signs, self.halves = (
            frozenset(words.split()) for words in own[:-1]
        )
        cardinals, ordinals, short_forms = _english() if lang == "en" else _other(lang)
        self.cardinals = Phrases(cardinals)
        self.ordinals = Phrases({phrase: value for phrase, value in ordinals.items() if phrase not in cardinals})
        named: dict[Phrase, list[str]] = {}
        for short, pattern in [*short_forms, *(("", units.inflected(name, one=False)) for name in own.units.split())]:
            ways = [phrase for phrase in readings(pattern) if phrase and " ".join(phrase) not in _NO_UNITS]
            for phrase in ways:
                named.setdefault(phrase, []).append(short or " ".join(ways[0]))
        self.units = Phrases(named)
        """The short forms that each name may stand for."""
        pieces = sorted((phrase[0] for phrase in cardinals if len(phrase) == 1), key=len, reverse=True)
        self._piece = re.compile("|".join([*pieces, *self.plus, *self.halves])) if lang == "de" else None

    def opened(self, word: str) -> Phrase:
        """The pieces of a number that is written as one word, as in German; or else the word."""
        pieces = self._piece.findall(word) if self._piece else []
        return tuple(pieces) if "".join(pieces) == word else (word,)


@cache
def vocabulary(lang: str) -> Vocabulary:
    return Vocabulary(lang)


_Tables = tuple[dict[Phrase, int], dict[Phrase, int], Iterable[tuple[str, str]]]


def _english() -> _Tables:
    cardinals = {tuple(numbers.cardinal(value).split()): value for value in range(100)}
    cardinals |= {(word,): 10**power for word, power in numbers.SCALES.items()}
    ordinals = {(*phrase[:-1], numbers.ordinal_word(phrase[-1])): value for phrase, value in cardinals.items()}
    measures = [(short, units.inflected(name, one=False)) for short, names in units.MEASURES.items() for name in names]
    powers = [
        (short + power, units.measure(short + power)) for short in ("m", "km", "ft", "mi", "cm") for power in "²³"
    ]
    money = [(sign, units.currency(sign)) for sign in units.CURRENCIES]
    return cardinals, ordinals, [*measures, *powers, *money, ("$", "(bucks|buck|grand)"), ("£", "quid")]


def _other(lang: str) -> _Tables:
    from werdict.normalize.languages import rules_for
    from werdict.normalize.languages.grammar.reader import Reader
    from werdict.normalize.profiles import STEPS

    reader = rules_for(lang, frozenset(STEPS))
    assert isinstance(reader, Reader)
    speller, book, language = reader.numbers.speller, reader.book, reader.language
    cardinals = {
        phrase: value for value in (*range(100), *range(100, 1000, 100)) for phrase in speller.cardinals(value)
    }
    cardinals = {phrase: value for phrase, value in cardinals.items() if value < 100 or len(phrase) == 1}
    for scale in (100, *SCALES):
        for phrase in (*speller.cardinals(scale), *speller.cardinals(2 * scale), speller.cardinals(scale + 1)[0][:1]):
            if len(phrase) > 1 or scale == 100 or phrase in speller.cardinals(scale):
                cardinals.setdefault(phrase[-1:], scale)
    ordinals = {phrase: value for value in range(1, 32) for phrase in speller.ordinals(value)}
    templates = {**language.units, **language.currencies}
    return cardinals, ordinals, [(short, book.say(form.partition(" ; ")[0], n="")) for short, form in templates.items()]
