"""Romanian."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    # Older fonts and keyboards have a cedilla for the comma below.
    respellings=(("ş", "ș"), ("ţ", "ț")),
    fillers="ăă ăăă îî îîî ăm hmm mmm",
    abbreviations=table("""
        dl = domnul
        dna = doamna
        dr = doctor|doctorul
        nr = numărul|număr
        str = strada
        etc = etcetera
    """),
    signs={"+": "plus", "=": "egal", "&": "și"},
    spellers=("ro",),
    number_variants=(
        (r"^una mie", "o mie"),
        (r"^una$", "o"),
        (r"^unu$", "un"),
        (r"(?<=zeci(?: \w+ \w+)?|sut[ăe]) (?=mii|milioane|miliarde)", " de "),
        ("patrusprezece", "paisprezece"),
        ("şasesprezece", "şaisprezece"),
        ("şasezeci", "şaizeci"),
    ),
    groups_digits=True,
    units=table("""
        % = la sută
        ° °C = (|de) grad/-e
        km = (|de) kilometru/kilometri
        m = (|de) metru/metri
        kg = (|de) kilogram/-e
    """),
    currencies={"€": "(|de) euro", "$": "(|de) dolar/-i", "RON": "(|de) leu/lei"},
    phrases=table("""
        minus = minus
        decimal = {whole} virgulă {fraction}
        time = {h} și {m} (|de) (|minute)
        dial-30 = {now} și jumătate
    """),
)
