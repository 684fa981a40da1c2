"""Fixed outputs, so that no change in the rules or in unicode-rbnf moves a score unnoticed.

When one of these must change, raise the version of the `standard` and `verbatim` profiles too.
"""

import hashlib
from pathlib import Path

import pytest
from unicode_rbnf import RbnfEngine

import werdict
from werdict.normalize import languages
from werdict.normalize.profiles import resolve

NUMBERS = (
    "0 ; 1 ; 2 ; 8 ; 11 ; 16 ; 21 ; 71 ; 80 ; 100 ; 101 ; 200 ; 1000 ; 1984 ; 2024 ; 21000 ; 2500000 "
    " ; 007 ; -4 °C ; 1,5 ; 3.25 ; 12 % ; 4,99 € ; $0.50 ; 2 kg ; 3/4 ; 10-20 ; 3. a ; 9:00 ; 14:30 ; 7:45"
    " ; 2024-03-15"
)

# A text, its default reading, and a digest of every reading of it and of `NUMBERS`.
FIXED = {
    "ar": (
        "إنَّ لديه ٢٥ كتابًا و3.5% من 1990",
        "إن لديه خمسة وعشرون كتابا و ثلاثة فاصلة خمسة بالمئة من الف وتسعة مئة وتسعون",
        "fc73ded4",
    ),
    "az": (
        "İndi 21 manat, 3,5% və 5-ci",
        "indi iyirmi bir manat üç vergül beş faiz və beşinci",
        "b4f02b3a",
    ),
    "ca": (
        "L'any 2024 va costar 4,50 €",
        "l any dos mil vint i quatre va costar quatre euros cinquanta",
        "054a3f61",
    ),
    "de": (
        "Äh, am 3. Mai um 14:30 Uhr z. B. 1,5 Mio. €",
        "am dritte mai um vierzehn uhr dreissig zum beispiel eins komma fünf millionen euro",
        "3287cb65",
    ),
    "el": (
        "ΟΔΟΣ 21, 3,5% και 4,50 €",
        "οδοσ είκοσι ένα τρία κόμμα πέντε τοισ εκατό και τέσσερα ευρώ πενήντα",
        "27613198",
    ),
    "es": (
        "Eh, el Sr. Ruiz pagó 4,99 € el 3/04/2024",
        "el señor ruiz pagó cuatro euros noventa y nueve el tres de abril de dos mil veinticuatro",
        "b1a734b9",
    ),
    "fa": (
        "مي\u200cخواهم ۲۵ درصد و ۳٫۵",
        "می خواهم بیست و پنج درصد و سه ممیز پنج",
        "552800fa",
    ),
    "fr": (
        "Euh, M. Roy l’a payé 1 500 € le 1er à 14h30",
        "m roy l a payé mille cinq cents euros le premier à quatorze heures trente",
        "046ebe92",
    ),
    "he": (
        "ב-5 ש״ח וגם 3.5%",
        "ב חמש שקלים וגם שלוש נקודה חמש אחוז",
        "305c72e5",
    ),
    "hi": (
        "ज़रूर ₹२,५०,००० और 3.5%",
        "जरूर दो लाख पचास हजार रुपये और तीन दशमलव पांच प्रतिशत",
        "41ff1b96",
    ),
    "id": (
        "Rp 25.000 dan 3,5% pukul 14:30",
        "dua puluh lima ribu rupiah dan tiga koma lima persen pukul empat belas lewat tiga puluh",
        "e86248c1",
    ),
    "it": (
        "L'anno 2024, 4,50 € e il 3º",
        "l anno duemilaventiquattro quattro euro cinquanta e il terzo",
        "371b6d5c",
    ),
    "ja": (
        "えーと、１億2000万円の3.5%",
        "一 億 二 千 万 円 の 三 点 五 パ ー セ ン ト",
        "036b4608",
    ),
    "ko": (
        "3시 30분에 5만 원, 3.5%",
        "삼 시 삼십 분에 오 만 원 삼 점 오 퍼센트",
        "f7691add",
    ),
    "nl": (
        "Eh, bijv. € 4,50 om 14:30 uur, de 22e",
        "bijvoorbeeld vier euro vijftig om veertien uur dertig de tweeentwintigste",
        "c292141d",
    ),
    "pl": (
        "Np. 21 zł i 3,5%, 3. raz",
        "na przykład dwadzieścia jeden złotych i trzy przecinek pięć procent 3. raz",
        "633f73f6",
    ),
    "pt": (
        "O Dr. Sá pagou R$ 2,50 às 14h30, 3ª vez",
        "o doutor sá pagou dois reais cinquenta às catorze e trinta terceira vez",
        "6c8cc5f7",
    ),
    "ro": (
        "Şi 21 km, 3,5%",
        "și douăzeci și unu kilometri trei virgulă cinci la sută",
        "931d02a9",
    ),
    "ru": (
        "Ещё 5-го мая 2,5 млн руб., т. е. 3%",
        "еще пятого мая два запятая пять миллионов рублей то есть три процентов",
        "d9432ff1",
    ),
    "th": (
        "ราคา ๒๕ บาท 3.5%",
        "ร า ค า ยี่ สิ บ ห้ า บ า ท ส า ม จุ ด ห้ า เ ป อ ร์ เ ซ็ น ต์",
        "a7ee0983",
    ),
    "tr": (
        "IĞDIR'da 3. kat %20, 4'ü 50 TL",
        "ığdırda üçüncü kat yüzde yirmi dördü elli lira",
        "6dbeaf8e",
    ),
    "uk": (
        "П’ять і 21 грн, 3,5%",
        "п'ять і двадцять один гривень три кома п'ять відсотків",
        "d10bcaf0",
    ),
    "vi": (
        "Hòa 21.000 đ lúc 14h30",
        "hoà hai mươi mốt nghìn đồng lúc mười bốn giờ ba mươi",
        "f2e42858",
    ),
    "yue": (
        "25蚊同3.5%",
        "二 十 五 蚊 同 百 分 之 三 点 五",
        "55dd0347",
    ),
    "zh": (
        "嗯，2024年涨了3.5%，1.2万元",
        "二 零 二 四 年 涨 了 百 分 之 三 点 五 一 点 二 万 元",
        "06574449",
    ),
}
WITHOUT_A_FILE = """
    af:b7763317 ak:d871bce0 am:47f46a7e be:a02ad0c5 bg:c16ea9c4 bs:7053e446 ccp:c51dadae chr:9bde5bd8
    cs:ec421668 cy:7ca692fb da:5a510398 ee:adbcaa19 eo:f3b1e991 et:d329a688 ff:ef166dba fi:31a07b3c
    fil:22aacdd9 fo:16631faa ga:d8b43758 hr:ef29a00c hu:e1532ff2 hy:95a7e43e is:f57c68fa ka:02fd95cc
    kk:a2f08794 kl:5215644f km:8b795ed5 ky:af60e71b lb:d10bfc1a lo:2e9053d4 lrc:ed9bf616 lt:1066b93b
    lv:22ad42f9 mk:77d0cc52 ms:89371b3e mt:23205a18 my:ba47db80 ne:7a233f35 nn:d2df3e0a no:963db6fb
    qu:1244a27e se:a05fd35d sk:fc839bf1 sl:edf321b0 sq:f639f646 sr:8dac41c9 su:c6225bd5 sv:0e465786
    sw:225afefd ta:5c06b99b vec:867c269b zu:0324352d und:230dccf8
"""


def digest(lang, text):
    pattern = resolve("standard").rules(lang).read(f"{text} {NUMBERS}")
    return hashlib.sha256(pattern.encode()).hexdigest()[:8]


@pytest.mark.parametrize("lang", FIXED)
def test_a_language_with_a_file(lang):
    text, words, expected = FIXED[lang]
    assert " ".join(map(str, werdict.tokens(text, lang=lang))) == words
    assert digest(lang, text) == expected


@pytest.mark.parametrize("row", WITHOUT_A_FILE.split())
def test_a_language_without_a_file(row):
    lang, expected = row.split(":")
    assert digest(lang, "") == expected


def test_every_language_is_held():
    files = {path.stem for path in Path(languages.__file__).parent.glob("*.py") if len(path.stem) <= 3}
    spelled = {locale.partition("_")[0] for locale in RbnfEngine.get_supported_languages()}
    assert set(FIXED) == files
    assert spelled - files - {row.partition(":")[0] for row in WITHOUT_A_FILE.split()} == {"en"}
