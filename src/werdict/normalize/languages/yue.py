"""Cantonese, which writes its numbers as Chinese does."""

from dataclasses import replace

from werdict.normalize.languages import zh

LANGUAGE = replace(
    zh.LANGUAGE,
    number_variants=(*zh.LANGUAGE.number_variants, (r"二十(?=[一二三四五六七八九])", "廿")),
    units={**zh.LANGUAGE.units, "%": "百分之{n}|{n}(|個)(percent|巴仙)"},
    currencies={**zh.LANGUAGE.currencies, "$": "蚊|元|美元|美金"},
)
