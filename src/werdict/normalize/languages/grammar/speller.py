"""Spells whole numbers with unicode-rbnf, which is loaded when the first one is met."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from werdict.normalize.languages.grammar.phrasebook import REMEMBERED, Phrasebook, Reading, compiled

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

MOST_DIGITS = 18
"""No rule set spells a longer number."""

ORDINALS = "ordinal.*"

_PREFIX = "spellout-"
_SOFT_HYPHEN = "\xad"


class Speller:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._language = book, book.language
        self._variants = compiled(book.language.number_variants)
        self._rule_sets = lru_cache(None)(self._find_rule_sets)
        self.spell = lru_cache(REMEMBERED)(self._spell)
        self.run_together = lru_cache(REMEMBERED)(self._run_together)

    def cardinals(self, number: int, ending: str = "") -> list[Reading]:
        """Every form of a number, the default first, with `ending` joined to its last word."""
        return self.spell(number, self._language.cardinals, ending)

    def ordinals(self, number: int, rule_sets: str = ORDINALS) -> list[Reading]:
        # Where a rule set has no ordinal it falls back on the cardinal, which is other speech.
        cardinals = self.cardinals(number)
        return [reading for reading in self.spell(number, rule_sets, "") if reading not in cardinals]

    def _run_together(self, first: int, second: int) -> bool:
        """Whether two numbers in a row sound like one, as "quatre" and "vingt-deux" do."""
        if not (first and second):
            return False
        rest = int(str(second)[1:] or 0)
        totals = (first + second, first * (second - rest) + rest)
        starts, ends = self._sounds(first), self._sounds(second)
        return any(
            sound.startswith(start) and sound[len(start) :] in ends
            for total in totals
            for sound in self._sounds(total)
            for start in starts
        )

    def _sounds(self, number: int) -> set[str]:
        return set(map("".join, self.cardinals(number)))

    def _spell(self, number: int, rule_sets: str, ending: str) -> list[Reading]:
        from unicode_rbnf.engine import RbnfError

        texts: dict[str, None] = {}
        for engine, name in self._rule_sets(rule_sets):
            if self._language.misspelled and re.fullmatch(self._language.misspelled, f"{name} {number}"):
                continue
            try:
                text = "".join(engine.iter_format_number(number, name))
            except RbnfError:
                continue
            texts[text.strip(_SOFT_HYPHEN + " ") + ending] = None
        for expression, replacement in self._variants:
            texts |= dict.fromkeys([expression.sub(replacement, text) for text in texts])
        if not self._language.closed_words:
            texts |= dict.fromkeys([text.replace(_SOFT_HYPHEN, " ") for text in texts])
        return list(dict.fromkeys(filter(None, map(self._book.tokens, texts))))

    def _find_rule_sets(self, expression: str) -> list[tuple["RbnfEngine", str]]:
        found = []
        for engine in map(_engine, self._language.spellers):
            names = [
                name
                for name, rules in engine.rulesets.items()
                if not rules.is_private and re.fullmatch(f"{_PREFIX}(?:{expression})", name)
            ]
            found += [(engine, name) for name in sorted(names, key=_precedence)]
        return found


def _precedence(rule_set: str) -> tuple[bool, bool]:
    return rule_set != _PREFIX + "numbering", rule_set.endswith(("plural", "adjective"))


@cache
def _engine(locale: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(locale)
