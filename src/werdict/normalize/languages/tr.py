"""Turkish."""

from werdict.normalize.languages.grammar.language import BEFORE_SMALL_LETTER, Language, table

_NUMBER_PIECES = (
    "bir|iki|üç|dör[td]|beş|altı|yedi|sekiz|dokuz|on|yirmi|otuz|kırk|elli|altmış|yetmiş|seksen|doksan"
    "|yüz|bin|milyon|milyar|buçu[kğ]|lira|dolar|avro|euro|kilo|metre|kilometre|derece"
)
# What follows an apostrophe after digits, as in `%20'si` and `14.30'da`.
_ENDINGS = r"[ys]?[aeıiuü](?:n(?:[aeıiuü]|d[ae]n?)?)?|[dt](?:[ae]n?|[ıiuü]r?)|y?l[ae]|l[ıiuü]k?|[ıiuü]?nc[ıiuü]"

LANGUAGE = Language(
    characters={"I": "ı", "İ": "i"},
    # An apostrophe sets off a name's endings, and the circumflex is optional except in a few words.
    respellings=(("'", ""), ("â", "a"), ("î", "i"), ("û", "u"), (r"dört(?=[eü])", "dörd")),
    distinct=r"kâr(?:ı|a|da|dan|ın|lı|lar\w*)?|hâlâ|âdet|âlem|âşık|şûra|yâr",
    closed_words=rf"(?P<part>{_NUMBER_PIECES})+(?P<part>{_ENDINGS})?",
    fillers="ıı ııı ee eee hmm hımm ımm mmm",
    abbreviations=table("""
        dr = doktor
        prof = profesör
        doç = doçent
        sn = sayın
        vb = ve benzeri
        vs = vesaire
        örn = örneğin
        no. = numara
        cad = caddesi|cadde
        mah. = mahallesi|mahalle
    """),
    signs={"+": "artı", "=": "eşittir", "×": "çarpı", "÷": "bölü", "&": "ve"},
    address_signs={".": "nokta", "@": "et|at", "-": "tire", "/": "slash|bölü"},
    spellers=("tr",),
    number_variants=((r"dört$", "dörd"),),
    groups_digits=True,
    dotted_ordinals=True,
    ordinal_contexts=BEFORE_SMALL_LETTER,
    scales={3: {"bin": "bin"}, 6: {"milyon": "milyon"}, 9: {"milyar": "milyar"}},
    units=table("""
        % = yüzde {n}
        ° = derece
        °C = derece|santigrat derece
        km = kilometre
        m = metre
        cm = santimetre|santim
        mm = milimetre
        m² m2 = metrekare
        kg = kilo|kilogram
        g gr = gram
        mg = miligram
        l L lt = litre
        ml = mililitre
        dk = dakika
    """),
    currencies=table("""
        ₺ TL TRY = lira|Türk lirası ; kuruş
        $ USD = dolar ; sent
        € EUR = avro|euro ; sent
        £ GBP = sterlin
    """),
    months="Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık",
    phrases=table("""
        minus = eksi
        below-zero = sıfırın altında {n}
        decimal = {whole} (virgül|nokta) {fraction}
        half = {whole} buçuk
        over = {n} bölü {d}
        range = ila|ile
        price = {whole} {unit} {cents} (|{minor})
        cents = {cents} {minor}
        dial-30 = {now} buçuk
        date = {day} {month}
        date-year = {date} {year}
    """),
    idioms=table("""
        0.5 1/2 = yarım
        1/4 = çeyrek|dörtte bir
        1/3 = üçte bir
        3/4 = dörtte üç
    """),
)
