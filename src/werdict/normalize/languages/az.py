"""Azerbaijani."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    characters={"I": "ı", "İ": "i"},
    fillers="ıı ııı eee hmm mmm",
    signs={"+": "üstəgəl|plyus", "&": "və"},
    spellers=("az",),
    number_variants=((r"\bbir (?=yüz)|^bir (?=min)", ""),),
    ordinal_endings="c[ıiuü]",
    scales={3: {"min": "min"}, 6: {"milyon": "milyon"}, 9: {"milyard": "milyard"}},
    units={"%": "faiz", "°": "dərəcə", "km": "kilometr", "kq": "kiloqram|kilo"},
    currencies=table("""
        ₼ AZN = manat ; qəpik
        $ = dollar
        € = avro
    """),
    phrases=table("""
        minus = mənfi|minus
        decimal = {whole} (vergül|nöqtə) {fraction}
        decimal-1 = {whole} tam onda {fraction}
        decimal-2 = {whole} tam yüzdə {fraction}
    """),
)
