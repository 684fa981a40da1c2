"""Polish."""

from werdict.normalize.languages.grammar.language import BEFORE_SMALL_LETTER, Language, table

LANGUAGE = Language(
    fillers="yy yyy eee ee hmm mmm",
    abbreviations=table("""
        np = na przykład
        itd = i tak dalej
        itp = i tym podobne
        tzn = to znaczy
        m.in = między innymi
        dr = doktor
        prof = profesor
        nr = numer
        ul. = ulica|ulicy|ulicę
    """),
    signs={"+": "plus", "=": "równa się", "&": "i", "@": "małpa"},
    address_signs={".": "kropka", "@": "małpa", "-": "myślnik", "/": "ukośnik"},
    spellers=("pl",),
    groups_digits=True,
    dotted_ordinals=True,
    ordinal_contexts=BEFORE_SMALL_LETTER,
    scales={
        3: table("tys. tys tysięcy tysiące = tysięcy|tysiące|tysiąca|tysiąc"),
        6: table("mln milion miliony milionów miliona = milionów|miliony|miliona|milion"),
        9: table("mld miliard miliardy miliardów miliarda = miliardów|miliardy|miliarda|miliard"),
    },
    units=table("""
        % proc. = procent|procenta
        ° °C = (stopni|stopnie|stopnia|stopień) (|Celsjusza)
        km = kilometrów|kilometry|kilometra|kilometr
        m = metrów|metry|metra|metr
        kg = kilogramów|kilogramy|kilograma|kilogram|kilo
    """),
    currencies=table("""
        zł PLN = złotych|złote|złotego|złoty ; groszy|grosze|grosz
        € EUR = euro
        $ USD = dolarów|dolary|dolara|dolar
    """),
    phrases=table("""
        minus = minus
        decimal = {whole} (przecinek|kropka) {fraction}
        half = {whole} i pół
        range = do
        price = {whole} {unit} (|i) {cents} (|{minor})
        cents = {cents} {minor}
    """),
    idioms={"1.5": "półtora|półtorej", "0.5": "pół", "1/2": "pół|jedna druga"},
)
