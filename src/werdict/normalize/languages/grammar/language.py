"""What a language's file may state. All of it is data, and all of it is optional.

Readings are templates: words as they are spelled, and

    (a|b)  (|a)     a choice, and an optional word, as in `patterns`
    euro/-s         a word's singular and plural, as does real/reais; the amount chooses
    {n}             a slot, which the grammar fills
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

BEFORE_SMALL_LETTER = r"\d+\. (?-i:\p{Ll})"
"""For `ordinal_contexts`: a dot that does not end the sentence."""

Table = Mapping[str, str]
Rewrites = tuple[tuple[str, str], ...]
"""Pairs of a `regex` expression and its replacement."""


def table(rows: str) -> dict[str, str]:
    """Read lines of `key key = template`. A key writes a space as `_`, and a repeated key gains options."""
    templates: dict[str, str] = {}
    for row in rows.strip().splitlines():
        keys, template = row.strip().split(" = ", 1)
        for key in keys.split():
            key = key.replace("_", " ") if len(key) > 1 else key
            templates[key] = f"{templates[key]}|{template}" if key in templates else template
    return templates


@dataclass(frozen=True)
class Language:
    # Words

    characters: Table = field(default_factory=dict)
    """Characters to replace before case is removed, such as capitals that break the usual rule."""
    respellings: Rewrites = ()
    """Applied to each word in lower case, to remove differences that are not heard."""
    distinct: str = ""
    """An expression for the words that case folding or `respellings` would turn into other words."""
    lost_accents: Rewrites = ()
    """Each place where one matches a word as written gives a further reading."""
    equivalents: Table = field(default_factory=dict)
    """Other spellings that a word matches."""
    simplified: Table | None = None
    """If set, each Han character also matches its simplified form: the one listed here, or else OpenCC's."""
    elisions: str = ""
    """An expression for what is a word of its own before an apostrophe."""
    closed_words: str = ""
    """An expression for a word that may also be written apart. The group `part` captures each piece."""
    repeat_marks: Mapping[str, int] = field(default_factory=dict)
    """Marks that repeat the word before them, each with the most characters that the word may have."""
    fillers: str = ""
    doubtful_fillers: str = ""
    conjunctions: str = "und oder bzw sowie bis en of et ou y o e och og eller ja tai és i и или"
    """Before one of these a word that ends in a hyphen is whole, as in "Ein- und Ausgang"."""
    abbreviations: Table = field(default_factory=dict)
    """A key's capitals must be written, and so must a final dot. A space may follow each inner dot."""
    signs: Table = field(default_factory=dict)
    address_signs: Table = field(default_factory=dict)
    """The marks in e-mail and web addresses, and `www`."""

    # Numbers

    spellers: tuple[str, ...] = ()
    """The locales of unicode-rbnf that spell this language's numbers. With none, digits stay digits."""
    cardinals: str = "numbering|cardinal.*|construct.*"
    """An expression for the rule sets that count. `numbering`, or else the first, is the default."""
    misspelled: str = ""
    """An expression, over a rule set's name, a space and digits, for where it spells some other number."""
    number_variants: Rewrites = ()
    """Each gives a further reading of every spelled number that it changes."""
    digit_names: Table = field(default_factory=dict)
    """What a digit may also be called in a string of digits."""
    decimal_mark: str = ","
    """Settles whether `1,500` and `1.500` are fractions or thousands."""
    either_mark_groups: bool = False
    """Whether regions differ on that. Then both are worth 1500, and both may be said as a decimal."""
    groups_digits: bool = False
    """Whether a string of digits may be read in twos and threes."""
    years: str = ""
    """An expression, tried where a number starts, for years and the like that are read digit by digit."""
    ordinal_marks: Table = field(default_factory=dict)
    """What follows the digits of an ordinal, and an expression for its rule sets."""
    ordinal_endings: str = ""
    """An expression for endings, as in `5-го`, that choose among all of a number's forms."""
    dotted_ordinals: bool = False
    """Whether `3.` may be an ordinal."""
    ordinal_contexts: str = ""
    """An expression, tried where a number starts, for where `3.` must be an ordinal and `3` may be."""
    denominators: tuple[tuple[str, str], ...] = ()
    """Rule sets that name the parts of a fraction, each with an ending to add."""

    # Amounts, times and dates

    scales: Mapping[int, Table] = field(default_factory=dict)
    """Words such as "million" and their abbreviations, by power of ten."""
    units: Table = field(default_factory=dict)
    """A reading follows its number, unless it places `{n}` itself."""
    currencies: Table = field(default_factory=dict)
    """As `units`, with the name of the hundredth part after a semicolon."""
    silent_plurals: bool = False
    """Whether a unit's singular and plural sound alike."""
    hour_marks: str = ""
    """An expression for what may stand between hours and minutes, as in `14h30`."""
    clock_words: str = ""
    """An expression for what may follow a time and belongs to it, as in `14:30 Uhr`."""
    day_parts: Mapping[range, str] = field(default_factory=dict)
    """What is said with an hour after noon on the twelve-hour clock."""
    months: str = ""
    phrases: Table = field(default_factory=dict)
    """Templates by name; docs/languages.md lists the names and their slots."""
    idioms: Table = field(default_factory=dict)
    """Further readings of one value, such as `1.5`, `1/2`, `100_%` or `12:00`."""
