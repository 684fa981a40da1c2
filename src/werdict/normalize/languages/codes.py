"""The names and codes that languages go by."""

import re
from functools import cache

from werdict.errors import InputError

UNKNOWN = "und"

# The code used here, the English name, then other codes and names.
_LANGUAGES = """
    und undetermined unknown mul mis zxx, aa Afar aar, ab Abkhaz abk, af Afrikaans afr,
    ak Akan aka tw twi, am Amharic amh, an Aragonese arg,
    ar Arabic ara arb arz ary apc acm afb aeb ars العربية, as Assamese asm, ast Asturian,
    av Avar ava, ay Aymara aym, az Azerbaijani aze azj azeri, ba Bashkir bak, bas Basaa,
    be Belarusian bel, bg Bulgarian bul, bho Bhojpuri, bi Bislama bis, bm Bambara bam,
    bn Bengali ben bangla, bo Tibetan bod tib, br Breton bre, bs Bosnian bos,
    ca Catalan cat valencian català, ccp Chakma, ce Chechen che, ceb Cebuano, ch Chamorro cha,
    chr Cherokee, ckb Sorani, cnh Hakha, co Corsican cos, cr Cree cre, cs Czech ces cze čeština,
    cv Chuvash chv, cy Welsh cym wel, da Danish dan dansk, de German deu ger deutsch, doi Dogri,
    dv Dhivehi div, dyu Dyula, dz Dzongkha dzo, ee Ewe, el Greek ell gre ελληνικά, en English eng,
    eo Esperanto epo, es Spanish spa español espanol castilian, et Estonian est ekk,
    eu Basque eus baq, fa Persian fas per pes prs farsi dari فارسی, ff Fula ful fuv fulah,
    fi Finnish fin suomi, fil Filipino tl tgl tagalog, fj Fijian fij, fo Faroese fao,
    fr French fra fre français francais, fy Frisian fry, ga Irish gle, gd Gaelic gla,
    gl Galician glg, gn Guarani grn, gsw Alemannic, gu Gujarati guj, gv Manx glv, ha Hausa hau,
    hak Hakka, haw Hawaiian, he Hebrew heb iw עברית, hi Hindi hin हिन्दी हिंदी, hr Croatian hrv,
    hsb Sorbian, ht Haitian hat, hu Hungarian hun magyar, hy Armenian hye arm, ia Interlingua ina,
    id Indonesian ind in, ie Interlingue ile, ig Igbo ibo, ii Yi iii, ik Inupiaq ipk, io Ido,
    is Icelandic isl ice, it Italian ita italiano, iu Inuktitut iku, ja Japanese jpn 日本語,
    jv Javanese jav jw, ka Georgian kat geo, kab Kabyle, kam Kamba, kea Kabuverdianu, kg Kongo kon,
    ki Kikuyu kik, kk Kazakh kaz, kl Greenlandic kal, km Khmer khm, kn Kannada kan,
    ko Korean kor 한국어, kok Konkani, kr Kanuri kau, ks Kashmiri kas, ku Kurdish kur kmr, kv Komi kom,
    kw Cornish cor, ky Kyrgyz kir, la Latin lat, lb Luxembourgish ltz, lg Ganda lug luganda,
    li Limburgish lim, ln Lingala lin, lo Lao, lrc Luri, lt Lithuanian lit, lu Luba lub, luo Luo,
    lv Latvian lav lvs, mai Maithili, mg Malagasy mlg, mh Marshallese mah, mi Maori mri mao,
    mk Macedonian mkd mac, ml Malayalam mal, mn Mongolian mon khk, mni Manipuri, mr Marathi mar,
    ms Malay msa may zsm zlm, mt Maltese mlt, my Burmese mya bur myanmar, na Nauruan nau,
    nan Hokkien, nd Ndebele nde nr nbl, ne Nepali nep npi, ng Ndonga ndo,
    nl Dutch nld dut flemish nederlands, nn Nynorsk nno,
    no Norwegian nor nb nob norsk bokmål bokmal, nso Sepedi, nv Navajo nav, ny Chichewa nya nyanja,
    oc Occitan oci, oj Ojibwe oji, om Oromo orm, or Odia ori ory oriya, os Ossetian oss,
    pa Punjabi pan panjabi, pi Pali pli, pl Polish pol polski, ps Pashto pus pushto,
    pt Portuguese por português portugues, qu Quechua que, rm Romansh roh, rn Rundi run,
    ro Romanian ron rum mo moldovan română, ru Russian rus русский, rw Kinyarwanda kin,
    sa Sanskrit san, sah Yakut, sat Santali, sc Sardinian srd, sd Sindhi snd, se Sami sme,
    sg Sango sag, si Sinhala sin sinhalese, sk Slovak slk slo, sl Slovenian slv slovene,
    sm Samoan smo, sn Shona sna, so Somali som, sq Albanian sqi alb, sr Serbian srp sh,
    ss Swati ssw, st Sotho sot, su Sundanese sun, sv Swedish swe svenska, sw Swahili swa swh,
    ta Tamil tam, te Telugu tel, tg Tajik tgk, th Thai tha ไทย, ti Tigrinya tir, tk Turkmen tuk,
    tn Tswana tsn, to Tongan ton, tr Turkish tur türkçe, ts Tsonga tso, tt Tatar tat,
    ty Tahitian tah, ug Uyghur uig, uk Ukrainian ukr українська, umb Umbundu, ur Urdu urd,
    uz Uzbek uzb, ve Venda ven, vec Venetian, vi Vietnamese vie, wa Walloon wln, wo Wolof wol,
    wuu Wu, xh Xhosa xho, yi Yiddish yid ji, yo Yoruba yor, yue Cantonese 粵語 粤语, za Zhuang zha,
    zh Chinese zho chi cmn mandarin 中文 普通话, zu Zulu zul
"""


def code_of(lang: str) -> str:
    """The code that names a language's rules: `pt` for `pt-BR`, `pt_br`, `por` or `Brazilian Portuguese`."""
    codes = _codes()
    first, *rest = re.split(r"[-_.,\s()]+", str(lang).strip().lower())
    if first == "zh" and rest[:1] == ["yue"]:
        return "yue"
    # A name may follow a word such as "Swiss", but a code comes first: the `ca` of `xx-CA` is a country.
    for name in (first, *(word for word in rest if len(word) > 4 and len(first) > 3)):
        if name in codes:
            return codes[name]
    raise InputError(
        f"{lang!r} is not a language that werdict knows; give a code such as en, es or zh, "
        f"or {UNKNOWN} for the rules that hold in every language"
    )


def name_of(code: str) -> str:
    """The English name of a code that `code_of` returned."""
    return next(row[1] for row in _rows() if row[0] == code)


def _rows() -> list[list[str]]:
    return [row.split() for row in _LANGUAGES.split(",")]


@cache
def _codes() -> dict[str, str]:
    rows = _rows()
    return {name.lower(): row[0] for row in rows for name in row} | {row[0]: row[0] for row in rows}
