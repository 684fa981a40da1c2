"""Catalan."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    elisions="[dlmnst]",
    fillers="eh ehm eee mmm hmm",
    abbreviations={"sr": "senyor", "sra": "senyora", "dr": "doctor", "núm": "número", "etc": "etcètera"},
    signs={"+": "més", "=": "igual", "&": "i"},
    spellers=("ca",),
    number_variants=((r"(?<=-)cent\b", "cents"), (r"(?<=-)cents?\b", "centes")),
    groups_digits=True,
    ordinal_endings="[rntèa]",
    scales={6: table("milió milions = milió/milions")},
    units=table("""
        % = per cent
        ° °C = grau/-s
        km = quilòmetre/-s
        kg = quilo/-s|quilogram/-s
    """),
    currencies={"€": "euro/-s ; cèntim/-s", "$": "dòlar/-s"},
    phrases=table("""
        minus = menys
        decimal = {whole} coma {fraction}
        half = {whole} i (mig|mitja)
        of = (de|d') {unit}
        range = a|i
        price = {whole} {unit} (|amb|i) {cents} (|{minor})
        time = {h} i {m}
    """),
)
