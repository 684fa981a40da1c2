"""Indonesian."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    fillers="eee em emm hmm mmm",
    abbreviations={"dll": "dan lain-lain", "dsb": "dan sebagainya", "dr": "dokter|doktor", "jl": "jalan"},
    signs={"+": "tambah|plus", "=": "sama dengan", "&": "dan"},
    spellers=("id",),
    number_variants=((r"^satu juta", "sejuta"), (r"^(?:nol|kosong)$", "kosong"), ("milyar", "miliar")),
    closed_words=r"(?P<part>ke)(?P<part>dua|tiga|empat|lima|enam|tujuh|delapan|sembilan|sepuluh|sebelas)",
    scales={3: table("ribu rb = ribu"), 6: table("juta jt = juta"), 9: {"miliar": "miliar"}},
    units=table("""
        % = persen
        ° °C = derajat (|Celsius)
        km = kilometer
        m = meter
        kg = kilogram|kilo
    """),
    currencies=table("""
        Rp Rp. IDR = rupiah
        $ US$ USD = dolar
    """),
    phrases=table("""
        minus = minus|negatif
        decimal = {whole} koma {fraction}
        half = {whole} setengah
        over = {n} per {d}
        range = sampai|hingga
        time = {h} lewat {m} (|menit)
        dial-30 = setengah {next}
    """),
    idioms={"1/2": "setengah", "1/4": "seperempat"},
)
