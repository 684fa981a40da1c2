"""Dutch."""

from werdict.normalize.languages.grammar.language import Language, table

_NUMBER_PIECES = (
    "(?:der|veer|vijf|zes|zeven|acht|negen)tien|(?:twin|der|veer|vijf|zes|zeven|tach|negen)tig|honderd|duizend"
    "|een|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf"
)

LANGUAGE = Language(
    respellings=((r"(?<=twee|drie)ën", "en"),),
    closed_words=rf"(?P<part>{_NUMBER_PIECES})(?P<part>{_NUMBER_PIECES}|en(?=.))+",
    fillers="eh ehm uh uhm euh hmm mmm",
    abbreviations=table("""
        bijv bv = bijvoorbeeld
        d.w.z = dat wil zeggen
        o.a = onder andere|onder anderen
        enz = enzovoort|enzovoorts
        ca = circa
        nr = nummer
        dhr = de heer
        mevr mw = mevrouw
        dr = dokter|doctor
    """),
    signs={"+": "plus", "=": "is", "×": "keer|maal", "&": "en", "@": "apenstaartje|at"},
    address_signs={".": "punt", "@": "apenstaartje|at", "-": "streepje", "/": "slash"},
    spellers=("nl",),
    number_variants=((r"^een$", "één"),),
    groups_digits=True,
    ordinal_marks=table("e de ste = ordinal"),
    denominators=(("ordinal", ""),),
    scales={6: table("miljoen mln = miljoen"), 9: table("miljard mld = miljard")},
    units=table("""
        % = procent
        ° = graad/graden
        °C = graad/graden (|Celsius)
        km = kilometer
        m = meter
        cm = centimeter
        kg = kilo|kilogram
        g = gram
        l L = liter
        km/u km/h = kilometer per uur
    """),
    currencies=table("""
        € EUR = euro ; cent
        $ USD = dollar ; cent
    """),
    clock_words="uur",
    months="januari februari maart april mei juni juli augustus september oktober november december",
    phrases=table("""
        minus = min
        decimal = {whole} (komma|punt) {fraction}
        half = {whole} en een half
        fraction = {n} {parts}
        over = {n} (op|van) {d}
        hundreds = {n} honderd {rest}
        range = tot|à|en
        price = {whole} {unit} (|en) {cents} (|{minor})
        cents = {cents} {minor}
        hour = {h} uur|{h}
        time = {h} uur {m}
        dial-past = {m} over {now}
        dial-15 = kwart over {now}
        dial-30 = half {next}
        dial-45 = kwart voor {next}
        dial-to = {left} voor {next}
        date = {day} {month}
        date-year = {date} {year}
    """),
    idioms={"1.5": "anderhalf|anderhalve", "1/2": "(|een) (half|halve)", "1/4": "(|een) kwart"},
)
