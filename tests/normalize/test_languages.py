"""The `standard` profile in every language but English."""

import itertools
import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from unicode_rbnf import RbnfEngine

import werdict
from werdict.errors import InputError
from werdict.normalize import languages
from werdict.normalize.folds import clean
from werdict.normalize.languages import code_of, rules_for
from werdict.normalize.profiles import STEPS, Profile, resolve

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
SPELLED = sorted({locale.partition("_")[0] for locale in RbnfEngine.get_supported_languages()} - {"en"})
WITH_A_FILE = sorted(path.stem for path in Path(languages.__file__).parent.glob("*.py") if len(path.stem) <= 3)
IN_FULL = ["es", "de", "fr", "pt"]


def errors(reference, hypothesis, lang, profile="standard"):
    return werdict.count(reference, hypothesis, lang=lang, profile=profile).errors


def rules(lang):
    return resolve("standard").rules(lang)


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [row for row in map(json.loads, lines) if row["lang"] != "en"]


CASES = rows(ROOT / "tests/cases/languages.jsonl") + rows(ROOT / "tests/cases/forms.jsonl")


@pytest.mark.parametrize("lang", sorted({row["lang"] for row in CASES}))
def test_labelled_pairs_in_both_directions(lang):
    misjudged = [
        (first, second)
        for row in CASES
        if row["lang"] == lang
        for first, second in itertools.permutations([row["ref"], row["hyp"]])
        if (errors(first, second, lang) == 0) != row["same"]
    ]
    assert misjudged == []


def test_examples_in_the_manual():
    examples = re.findall(r"^\|.*\| `(\w+)` \| (.+) \| (.+) \| (.+) \|$", MANUAL, re.MULTILINE)
    assert len(examples) > 50
    for lang, written, same, different in examples:
        for other in same.split("; ") if same != "–" else ():
            assert errors(written, other, lang) == 0, (written, other)
        for other in different.split("; ") if different != "–" else ():
            assert errors(written, other, lang) > 0, (written, other)


@pytest.mark.parametrize(("lang", "share"), [("es", 0.8), ("de", 0.9), ("fr", 0.9)])
def test_nemo_pairs(shared, lang, share):
    pairs = [row for row in rows(shared / "corpora/nemo/pairs.jsonl") if row["lang"] == lang]
    assert sum(errors(row["written"], row["spoken"], lang) == 0 for row in pairs) >= share * len(pairs)


@pytest.mark.parametrize("lang", SPELLED)
def test_numbers_match_their_own_words_and_no_others(lang):
    engine = RbnfEngine.for_language(lang)
    for number in (7, 40, 58, 300):
        words = engine.format_number(number).text
        assert errors(str(number), words, lang) == 0, words
        assert errors(str(number + 1), words, lang) > 0, words
        assert errors(f"-{number}", words, lang) > 0, words
        assert errors(f"{number}%", words, lang) > 0, words


@pytest.mark.parametrize("lang", SPELLED)
def test_no_two_numbers_share_a_spelling(lang):
    rounded = (a * 10**power + b for a in (1, 2, 3, 11, 20, 101) for power in (2, 3, 5, 6, 9, 12) for b in (0, 1))
    speller, owners = rules(lang).numbers.speller, {}
    for number in sorted({*range(25), *rounded, 600, 10_001}):
        for reading in speller.cardinals(number) + (speller.ordinals(number) if number < 1000 else []):
            assert owners.setdefault(reading, number) == number, reading


FORMS = (
    "{a};{a}{b};{a}{c};{a}{point}{b};{a}{point}{c};{a} %;{a} €;{a}{point}{c} €;$ {a}{point}{c};{a} km;"
    "{b}/{a};{b}:{c};{a}-{c};{b}/0{d}/20{c};0{c} {c} {c}{b} {c};-{a} °C;{a}.{b}.{d}.{c}"
)


@pytest.mark.parametrize("lang", [*IN_FULL, "zh", "ja", "ko", "hi", "ar", "tr", "ru", "th", "sv", "und"])
def test_changing_one_digit_is_always_an_error(lang):
    chance = random.Random(lang)
    for form in FORMS.split(";") * 4:
        digits = {"a": chance.randint(1, 999), "b": chance.randint(1, 9), "c": chance.randint(10, 59)}
        text = form.format(**digits, d=chance.randint(1, 9), point=rules(lang).language.decimal_mark)
        at = chance.choice([at for at, mark in enumerate(text) if mark.isdigit()])
        changed = text[:at] + chance.choice("0123456789".replace(text[at], "")) + text[at + 1 :]
        said = " ".join(map(str, werdict.tokens(changed, lang=lang)))
        assert errors(text, changed, lang) > 0, (text, changed)
        assert errors(text, said, lang) > 0, (text, said)


@pytest.mark.parametrize("lang", WITH_A_FILE)
def test_changing_a_unit_or_scale_is_always_an_error(lang):
    language = rules(lang).language
    names = {reading: key for key, reading in reversed({**language.units, **language.currencies}.items())}
    scales = [next(iter(words)) for words in language.scales.values()]
    # Plain degrees are Celsius, and a plain dollar is that of the United States.
    alike = [{"°", "°C"}, {"$", "US$"}]
    for amount in ("5", f"0{language.decimal_mark}50"):
        texts = [(key, f"{amount} {key}") for key in [*names.values(), *scales, ""]]
        pairs = [(a, b) for (x, a), (y, b) in itertools.combinations(texts, 2) if {x, y} not in alike]
        assert [pair for pair in pairs if not errors(*pair, lang)] == []


WRITTEN = """
    0 1 2 5 00 12 30 100 2024 123456 ½ ² . , : / - – − + % € $ R$ ° º ª ' " ( ) [ { } < > | * \\ & @ _ ~ 〇
    h km m M mil Uhr de er e x XIV z B Sr www com l ein und 万 年 点 ๆ 만 원 ال İ ß Σ ٣ ，
    \u0e48 \u093c \u200c \u0301
"""
PIECES = [*WRITTEN.split(), *" " * 12]


@pytest.mark.parametrize("lang", [*WITH_A_FILE, "fi", "sw", "und"])
def test_any_text_matches_itself_and_not_silence(lang):
    chance = random.Random(lang)
    texts = ["".join(chance.choices(PIECES, k=chance.randint(1, 9))) for _ in range(250)]
    assert [text for text in texts if errors(text, text, lang)] == []
    silence = werdict.count(texts, [""] * len(texts), lang=lang)
    assert silence.deletions == silence.errors == silence.reference


@pytest.mark.parametrize("lang", ["de", "ru", "zh"])
@pytest.mark.parametrize("piece", ["7", "12 ", "1.", "123.", "1-", "1,", "1万", "1/"])
def test_readings_grow_in_step_with_the_digits(lang, piece):
    short, long = (len(rules(lang).read(piece * times + "7")) for times in (100, 1000))
    assert long < 12 * short


def test_a_number_of_five_thousand_digits():
    digits = "1234567890" * 500
    assert errors(digits, digits, "es") == 0
    assert errors(digits, digits[:-1] + "1", "es") == 1


@pytest.mark.parametrize(
    ("lang", "written", "said", "expected"),
    [
        ("zh", "13812345678", "幺三八幺二三四五六七九", (1, 11)),
        ("es", "612345678", "seis uno dos tres cuatro cinco seis siete nueve", (1, 9)),
        ("tr", "5321234567'yi", "beş üç iki bir iki üç dört beş beş yediyi", (1, 10)),
        ("es", "2000000", "tres millones", (1, 2)),
        ("es", "100001", "cien mil dos", (1, 3)),
    ],
)
def test_long_runs_of_digits_default_to_one_by_one(lang, written, said, expected):
    counts = werdict.count(written, said, lang=lang)
    assert (counts.errors, counts.reference) == expected


LISTS = Profile(
    "lists",
    1,
    equivalents=[
        ["微信", "WeChat"],
        ["帐号", "账号"],
        ["苹果支付", "Apple Pay"],
        ["サーバー", "サーバ"],
        ["5G", "五代"],
    ],
    fillers=["那个"],
)


@pytest.mark.parametrize(
    ("lang", "first", "second", "same"),
    [
        ("zh", "我用微信", "我用WeChat", True),
        ("zh", "我的帐号", "我的账号", True),
        ("zh", "那个，我要", "我要", True),
        ("zh", "我那个要微信帐号", "我要 wechat 账号", True),
        ("zh", "我 用 微 信", "我用WeChat", True),
        ("zh", "用苹果支付吧", "用Apple Pay吧", True),
        ("zh", "用苹果支付吧", "用 Apple Pay吧", True),
        ("zh", "微信涨了5 %的帐号", "WeChat涨了百分之五的账号", True),
        ("zh", "我用[微信 提示音]帐号", "我用账号", True),
        ("zh", "{我/他}用微信", "他用WeChat", True),
        ("ja", "サーバーが落ちた", "サーバが落ちた", True),
        ("zh", "我用微信", "我用WeChatter", False),
        ("zh", "我用微信", "他用WeChat", False),
        ("zh", "那，个子高", "子高", False),
        ("zh", "用3.5G网", "用3.五代网", False),
        ("zh", "那个人", "这个人", False),
    ],
)
def test_word_lists_inside_text_without_spaces(lang, first, second, same):
    assert (errors(first, second, lang, LISTS) == 0) == (errors(second, first, lang, LISTS) == 0) == same


@pytest.mark.parametrize("lang", ["zh", "ja", "en"])
def test_any_text_with_listed_words_matches_itself(lang):
    chance, pieces = random.Random(lang), [*PIECES, *["微信", "那个", "Apple Pay", "5G"] * 6]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 9))) for _ in range(1000)]
    assert [text for text in texts if errors(text, text, lang, LISTS)] == []


@pytest.mark.parametrize(("profile", "words"), [("standard", 5), ("verbatim", 5), ("basic", 2), ("raw", 1), (str, 1)])
def test_which_profiles_score_by_character(profile, words):
    assert len(werdict.tokens("好，明天开会", lang="zh", profile=profile)) == words


def test_a_near_miss_costs_one_word():
    counts = werdict.count("en 1984", "en mil novecientos ochenta y cinco", lang="es")
    assert (counts.errors, counts.reference) == (1, 6)


@pytest.mark.parametrize(
    ("step", "lang", "written", "said"),
    [
        ("numbers", "es", "25", "veinticinco"),
        ("symbols", "es", "5 €", "cinco euros"),
        ("symbols", "de", "A & B", "a und b"),
        ("abbreviations", "de", "z. B.", "zum Beispiel"),
        ("abbreviations", "fr", "5 km", "cinq kilomètres"),
        ("compounds", "de", "zweihundert", "zwei hundert"),
        ("spelling", "ru", "ещё", "еще"),
        ("fillers", "fr", "euh oui", "oui"),
        ("fillers", "ja", "えーと、はい", "はい"),
        ("fragments", "es", "la ca- casa", "la casa"),
        ("tags", "es", "hola [risas]", "hola"),
    ],
)
def test_each_step_can_be_switched_off(step, lang, written, said):
    assert errors(written, said, lang) == 0
    assert errors(written, said, lang, Profile("strict", 1, off=[step])) > 0


@pytest.mark.parametrize("lang", WITH_A_FILE)
def test_a_language_uses_only_the_phrases_in_the_manual(lang):
    listed = re.findall(r"`([\w-]+)`", MANUAL.partition("### Phrases")[2])
    names = [re.sub(r"-(\d+|[x0]{2})$", "-N", name) for name in rules(lang).language.phrases]
    assert set(names) <= set(listed)


def test_each_language_has_a_signature_of_its_own():
    hashes = {resolve("standard").signature([lang]).split("|")[2] for lang in WITH_A_FILE}
    assert len(hashes) == len(WITH_A_FILE)


def test_the_speller_loads_with_the_first_number():
    script = (
        "import sys, werdict\n"
        "for text in ('El Sr. Ruiz no vino, eh.', 'Vinieron 3.'):\n"
        "    werdict.count(text, text, lang='es')\n"
        "    print('unicode_rbnf' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["False", "True"]


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("pt", ["pt", "pt-BR", "pt_br", "PT", "por", "Portuguese", "Brazilian Portuguese", "pt_PT.UTF-8"]),
        ("zh", ["cmn", "zh-Hans", "zh_TW", "cmn_hans_cn", "Mandarin", "Chinese (Simplified)"]),
        ("yue", ["yue", "zh-yue", "Cantonese"]),
        ("en", ["en-US", "eng", " English "]),
        ("no", ["nb", "nb-NO", "Norwegian"]),
        ("he", ["iw", "heb"]),
        ("is", ["is", "Icelandic"]),
        ("as", ["as", "asm"]),
        ("or", ["or", "Odia"]),
        ("und", ["und", "unknown"]),
    ],
)
def test_names_of_languages(code, names):
    assert [code_of(name) for name in names] == [code] * len(names)
    assert rules_for(code, frozenset(STEPS)).code == code


@pytest.mark.parametrize("name", ["", "xx", "xx-CA", "klingon", "42", "../en", "grammar", "codes", "auto"])
def test_what_is_no_language_is_refused(name):
    with pytest.raises(InputError, match="is not a language"):
        code_of(name)


def test_every_spelled_language_has_a_name():
    assert [code_of(code) for code in SPELLED] == SPELLED


def test_cleaning_keeps_the_spaces():
    text = " ".join(map(chr, [*range(0x21, 0x3400), *range(0xFB00, 0x10000)]))
    text = " ".join(text.split())
    assert clean(text).count(" ") == text.count(" ")
    assert clean("10² ｶﾞ １ᵉʳ ٣٫٥") == "10² ガ 1er 3.5"
