# cython: annotation_typing=True
"""Units and currencies, and the words for them."""

from functools import lru_cache
from typing import NamedTuple

from werdict.normalize.patterns import either, symbol

# `~` is where the plural's s goes.
_MEASURES = """
%: percent, per cent | pct: percent | ‰: per mille, per thousand | bps: basis point~, bits per second, bips
bp: basis point~ | pp: percentage point~ | ppm: part~ per million | ppb: part~ per billion
km: kilometer~, k | m: meter~, minute~ | cm: centimeter~ | mm: millimeter~, mil~ | nm: nanometer~
μm: micrometer~, micron~ | mi: mile~ | yd: yard~ | yds: yard~ | ft: feet, foot | in: inches, inch
dm: decimeter~ | lm: lumen~ | kl: kiloliter~ | v: volt~ | w: watt~
ha: hectare~ | sqft: square feet, square foot | sqm: square meter~ | cc: cubic centimeter~, ccs, cc's
kg: kilogram~, kilo~ | kgs: kilogram~, kilo~ | g: gram~ | gm: gram~ | mg: milligram~ | mgs: milligram~
μg: microgram~ | mcg: microgram~ | ug: microgram~ | ng: nanogram~ | lb: pound~ | lbs: pound~ | oz: ounce~
t: ton~, tonne~, metric ton~ | l: liter~ | ml: milliliter~, mil~, mill~ | dl: deciliter~ | cl: centiliter~
μl: microliter~ | gal: gallon~ | qt: quart~ | pt: point~, pint~ | pts: point~ | tsp: teaspoon~
tbsp: tablespoon~ | bbl: barrel~ | mol: mole~ | mmol: millimole~ | μmol: micromole~ | meq: milliequivalent~
IU: international unit~ | mmhg: millimeter~ of mercury | bpm: beat~ per minute, beat~ a minute
rpm: revolution~ per minute, rpms | wpm: word~ per minute, word~ a minute | fps: frame~ per second, frame~ a second
mph: mile~ per hour, mile~ an hour | kph: kilometer~ per hour, kilometer~ an hour
kmh: kilometer~ per hour, kilometer~ an hour | mpg: mile~ per gallon, mile~ to the gallon
s: second~ | sec: second~ | secs: second~ | ms: millisecond~ | μs: microsecond~ | ns: nanosecond~
min: minute~ | mins: minute~ | h: hour~ | hr: hour~ | hrs: hour~ | d: day~ | wk: week~ | wks: week~
mo: month~ | mos: month~ | yr: year~ | yrs: year~ | yo: year~ old
kb: kilobyte~ | mb: megabyte~, meg~ | gb: gigabyte~, gig~ | tb: terabyte~ | pb: petabyte~
Kb: kilobit~ | Mb: megabit~ | Gb: gigabit~ | kib: kibibyte~ | mib: mebibyte~ | gib: gibibyte~
kbps: kilobit~ per second, kilobit~ a second | mbps: megabit~ per second, megabit~ a second
gbps: gigabit~ per second, gigabit~ a second | px: pixel~ | MP: megapixel~ | dpi: dot~ per inch
hz: hertz | khz: kilohertz | mhz: megahertz | ghz: gigahertz | db: decibel~
W: watt~ | kw: kilowatt~ | mw: megawatt~ | mW: milliwatt~ | gw: gigawatt~ | wh: watt hour~
kwh: kilowatt hour~ | mwh: megawatt hour~ | gwh: gigawatt hour~ | hp: horsepower
V: volt~ | kv: kilovolt~ | mv: millivolt~ | A: amp~, ampere~ | mA: milliamp~, milliampere~ | Ah: amp hour~
mah: milliamp hour~, milliampere hour~ | Ω: ohm~ | kΩ: kilohm~, kilo ohm~ | N: newton~ | Nm: newton meter~
J: joule~ | kj: kilojoule~ | cal: calorie~ | kcal: kilocalorie~, calorie~ | Pa: pascal~ | kpa: kilopascal~
mpa: megapascal~ | psi: pound~ per square inch | atm: atmosphere~ | L: liter~
°: degree~ | deg: degree~ | °c: degree~ (celsius/centigrade/c) | °f: degree~ (fahrenheit/f)
C: degree~ celsius, celsius | F: degree~ fahrenheit, fahrenheit | K: kelvin~ | x: times, by | ×: times, by, x
¢: cent~ | c: cent~ | p: pence
"""
MEASURES = {
    written.strip(): tuple(name.strip().replace("/", "|") for name in names.split(","))
    for entry in _MEASURES.strip().replace("\n", "|").split("|")
    for written, names in [entry.split(":")]
}

# As often a letter or a word as a unit, so that the written form is the default reading.
DOUBTFUL = frozenset("m in t l s h d W V v w A N J L C F K x c p ha pt pp bp yo mo cc atm".split())
# These mean something else where no number comes before them.
NEEDS_NUMBER = DOUBTFUL | frozenset(
    "ft g mm ms mi gal min sec cal mol Ah Pa gm ng ug db pb tb hp mv wh deg dm lm kl".split()
)
_SAME_UNIT = {"pct": "%", "lbs": "lb", "kgs": "kg", "mgs": "mg", "yds": "yd", "hrs": "hr", "mins": "min"}
_SAME_UNIT |= {"secs": "sec", "yrs": "yr", "wks": "wk", "mos": "mo", "mcg": "μg", "ug": "μg", "gm": "g"}
_SAME_UNIT |= {"kmh": "kph", "deg": "°"}
_POWERS = {
    "²": ("square", "squared"),
    "2": ("square", "squared"),
    "³": ("cubic", "cubed"),
    "3": ("cubic", "cubed"),
}
_LENGTHS = frozenset("km m cm mm mi yd ft in s".split())


class Currency(NamedTuple):
    sign: str
    name: str
    cents: str = ""
    country: str = ""
    """It may be said before the name, where the written form tells it."""


_DOLLAR = Currency("$", "dollar~", "cent~")
_POUND = Currency("£", "pound~", "(pence|p|penny)")
_EURO = Currency("€", "euro~", "(cent~|euro cent~)")
CURRENCIES = {
    "$": _DOLLAR,
    "£": _POUND,
    "GBP": _POUND._replace(country="british"),
    **dict.fromkeys(["€", "EUR"], _EURO),
    **dict.fromkeys(["US$", "USD"], _DOLLAR._replace(country="(us|u s|american)")),
    **dict.fromkeys(["C$", "CA$", "CAD"], Currency("C$", "canadian dollar~", "cent~")),
    **dict.fromkeys(["A$", "AU$", "AUD"], Currency("A$", "australian dollar~", "cent~")),
    **dict.fromkeys(["NZ$", "NZD"], Currency("NZ$", "new zealand dollar~", "cent~")),
    **dict.fromkeys(["HK$", "HKD"], Currency("HK$", "hong kong dollar~", "cent~")),
    **dict.fromkeys(["S$", "SGD"], Currency("S$", "singapore dollar~", "cent~")),
    **dict.fromkeys(["R$", "BRL"], Currency("R$", "(reais|real|reals)")),
    "¥": Currency("¥", "(yen|yuan)"),
    "JPY": Currency("¥", "yen", country="japanese"),
    **dict.fromkeys(["CNY", "RMB"], Currency("CNY", "(yuan|renminbi)", country="chinese")),
    **dict.fromkeys(["₹", "INR", "Rs.", "Rs"], Currency("₹", "rupee~", "paise")),
    **dict.fromkeys(["₩", "KRW"], Currency("₩", "won")),
    **dict.fromkeys(["₽", "RUB"], Currency("₽", "ruble~")),
    **dict.fromkeys(["₿", "BTC"], Currency("₿", "bitcoin~")),
    "CHF": Currency("CHF", "franc~", country="swiss"),
    "MXN": Currency("MXN", "peso~", country="mexican"),
    "₱": Currency("₱", "peso~"),
    "₪": Currency("₪", "shekel~"),
    "₺": Currency("₺", "lira"),
    "₦": Currency("₦", "naira"),
}


def measure_of(written: str) -> str | None:
    """The key in `MEASURES` for a written unit, with any power: `km²`. Case counts only where it must."""
    base, power = (written[:-1], written[-1]) if written[-1] in _POWERS else (written, "")
    key = base if base in MEASURES else base.lower() if len(base) > 1 or base == "X" else None
    if key not in MEASURES or (power and key not in _LENGTHS):
        return None
    return key + power


def inflected(name: str, *, one: bool) -> str:
    """Both forms are accepted, since a unit before a noun has no plural: "a five dollar bill"."""
    if "~" not in name:
        return name
    singular, plural = name.replace("~", ""), name.replace("~", "s")
    return either(singular, plural) if one else either(plural, singular)


@lru_cache(maxsize=1024)
def measure(key: str, *, one: bool = False, after_number: bool = True) -> str:
    """The pattern of a unit. `one` says that it follows the number 1, or "per"."""
    base, power = (key[:-1], key[-1]) if key[-1] in _POWERS else (key, "")
    names = [inflected(name, one=one) for name in MEASURES[base]]
    if one and base in ("ft", "in"):
        names.reverse()
    if power:
        before, after = _POWERS[power]
        return symbol(base + after, f"{before} {names[0]}", f"{names[0]} {after}", f"{base} {after}")
    letters = base.lower() if base.isalpha() else ""
    value = _SAME_UNIT.get(base, base)
    if base in DOUBTFUL or not after_number:
        return either(letters, *names) if letters else either(*names)
    return symbol(value, *names, letters, " ".join(letters))


def on_its_own(written: str, before: str, *, counted: bool) -> str | None:
    """The pattern of a unit that follows no digits. `counted` says that the word `before` it is a number."""
    if before == "degrees" and written.lower() in ("c", "f"):
        return "(c|celsius|centigrade)" if written.lower() == "c" else "(f|fahrenheit)"
    key = measure_of(written)
    if key is None or key in ("in", "A") or (key in NEEDS_NUMBER and not counted):
        return None
    return measure(key, one=before in ("one", "per"), after_number=counted)


@lru_cache(maxsize=256)
def currency(written: str, *, one: bool = False) -> str:
    money = CURRENCIES[written]
    name = inflected(money.name, one=one)
    code = written.lower().rstrip(".") if written[0].isalpha() and written[-1] != "$" else ""
    sterling = f"{name} sterling" if written == "GBP" else ""
    return symbol(money.sign, name, f"{money.country} {name}" if money.country else "", sterling, code, " ".join(code))
