"""German."""

from werdict.normalize.languages.grammar.language import Language, table

_MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
_NUMBER_PIECES = (
    "(?:drei|vier|fünf|sech|sieb|acht|neun)zehn|(?:zwan|vier|fünf|sech|sieb|acht|neun)zig|dreissig|hundert"
    "|tausend|eins?|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf"
)
_LAST_PIECES = (
    rf"(?:{_NUMBER_PIECES})(?:s?te[lmnrs]?|er)|eine[mnrs]?|(?:ers|drit|sieb|ach)te[lmnrs]?"
    r"|halb|mal|uhr|prozentig\w*"
)
# A dot after a number makes an ordinal or ends a sentence. The words on each side tell which.
_DETERMINERS = r"[ai]m|ins|zu[mr]|vom|beim|d(?:e[mnrs]|ie|as)|(?:[mds]?ein|ihr|unser|eue?r|jed|dies)(?:e[mnrs]?)?"
_OPENERS = "und|aber|oder|also|dann|danach|danke|bitte|ja|nein|ich|du|er|sie|es|wir|der|die|das|wie|was|jetzt"
_RANKED = "Platz|Stock|Etage|Klasse|Jahrhunderts?|Quartal|Kapitel|Auflage|Geburtstag|Liga|Runde|Semester|Mal"

LANGUAGE = Language(
    # Case folding writes ß as ss, as Swiss spelling and capitals do.
    distinct="maßen?|bußen?|floß|schoß|aßen?|rußen?",
    respellings=((r"(?<=\w\w)'s$", "s"), (r"(?<=\w{3})str$", "strasse")),
    equivalents={"ok": "okay"},
    closed_words=(
        rf"(?P<part>{_NUMBER_PIECES})(?P<part>{_NUMBER_PIECES}|und(?=.))*(?P<part>{_LAST_PIECES})?"
        r"|(?P<part>quadrat|kubik|kilowatt)(?P<part>\w*meter|stunden?)"
    ),
    fillers="äh ähh ähm ähmm öh öhm ehm hm hmm mmm",
    abbreviations=table("""
        z.b zb = zum Beispiel
        d.h = das heißt
        u.a = unter anderem|und andere
        u.u = unter Umständen
        z.t = zum Teil
        v.a = vor allem
        i.d.r = in der Regel
        o.ä = oder Ähnliches
        v.chr = vor Christus
        n.chr = nach Christus
        usw = und so weiter
        etc = et cetera|etcetera
        bzw = beziehungsweise
        bspw = beispielsweise
        bzgl = bezüglich
        ca = circa|zirka
        evtl = eventuell
        ggf = gegebenenfalls
        inkl = inklusive
        exkl = exklusive
        zzgl = zuzüglich
        vgl = vergleiche
        sog. = sogenannte|sogenannten|sogenannter|sogenanntes
        max. = maximal
        mind. = mindestens
        nr = Nummer
        abs. = Absatz
        abb = Abbildung
        kap. = Kapitel
        tel = Telefon
        str = Straße
        st. = Sankt
        dr = Doktor
        prof = Professor|Professorin
        hr hrn = Herr|Herrn
        fr. = Frau|Freitag
        Mo. = Montag
        Di. = Dienstag
        Mi. = Mittwoch
        Do. = Donnerstag
        Sa. = Samstag
        S. = Seite
        mr = Mister
        mwst = Mehrwertsteuer
        jh = Jahrhundert|Jahrhunderts
        mio = Millionen|Million
        mrd = Milliarden|Milliarde
        vs = versus|gegen
        Jan. = Januar
        feb = Februar
        apr = April
        jun = Juni
        jul = Juli
        aug. = August
        sep sept = September
        okt = Oktober
        nov = November
        dez = Dezember
    """),
    signs=table("""
        & = und
        + = plus
        = = gleich|ist gleich
        × = mal
        ÷ = durch|geteilt durch
        ± = plus minus
        @ = at|ät
        # = Nummer|Raute|Hashtag
        § = Paragraf|Paragraph
    """),
    address_signs=table("""
        . = Punkt
        @ = at|ät
        / = Slash|Schrägstrich
        - = Bindestrich|minus|Strich
        _ = Unterstrich
        : = Doppelpunkt
    """),
    spellers=("de",),
    cardinals="numbering.*|cardinal.*",
    number_variants=(
        (r"(?<!\S)ein\xad(?=hundert|tausend)", ""),
        (r"(hundert|tausend)\xad(?!.*(?:hundert|tausend))", r"\1und"),
        (r"^eine (?=Million|Milliarde)", "einer "),
        (r"^zwei$", "zwo"),
        (r"siebte", "siebente"),
    ),
    groups_digits=True,
    dotted_ordinals=True,
    ordinal_marks=table("te ter ten tes tem ste ster sten = ordinal.*"),
    ordinal_contexts=(
        rf"(?<=\b(?:{_DETERMINERS}) )\d+\. (?!(?:{_OPENERS})\b)\w"
        rf"|\d+\. (?!(?:{_OPENERS})\b)(?:(?-i:\p{{Ll}})|(?:{_RANKED})\b)"
        rf"|\d\d?\.? ?(?:{_MONTHS.replace(' ', '|')}|(?:Jan|Feb|Apr|Ju[nl]|Aug|Sept?|Okt|Nov|Dez)\.)(?!\w)"
    ),
    denominators=(("ordinal", "l"),),
    scales={
        3: table("tausend Tsd. Tsd k = tausend"),
        6: table("million millionen Mio. Mio mio = Million/-en"),
        9: table("milliarde milliarden Mrd. Mrd mrd = Milliarde/-n"),
        12: table("billion billionen Bio. = Billion/-en"),
    },
    units=table("""
        % = Prozent
        %ig = prozentig
        %ige = prozentige
        %igen = prozentigen
        %iger = prozentiger
        ‰ = Promille
        ° = Grad
        °C ºC = Grad (|Celsius)
        °F ºF = Grad Fahrenheit
        x = mal
        km = Kilometer|Kilometern
        m = Meter|Metern
        cm = Zentimeter|Zentimetern
        mm = Millimeter|Millimetern
        μm = Mikrometer
        km² km2 qkm = Quadratkilometer|Quadratkilometern
        m² m2 qm = Quadratmeter|Quadratmetern
        cm² cm2 = Quadratzentimeter
        m³ m3 = Kubikmeter|Kubikmetern
        cm³ cm3 ccm = Kubikzentimeter
        ha = Hektar
        ft = Fuß
        t = Tonne/-n
        kg = Kilo|Kilogramm
        g = Gramm
        mg = Milligramm
        μg = Mikrogramm
        l L = Liter|Litern
        cl = Zentiliter
        ml mL = Milliliter
        h Std. Std = Stunde/-n
        min Min. = Minute/-n
        s Sek. sek = Sekunde/-n
        ms = Millisekunde/-n
        km/h = Kilometer/-n (pro|die|in der) Stunde|Kilometer (pro|die|in der) Stunde
        km/h = Stundenkilometer|Stundenkilometern|kmh|k m h
        m/s = (Meter|Metern) pro Sekunde
        W = Watt
        kW = Kilowatt
        MW = Megawatt
        kWh = Kilowattstunde/-n
        V = Volt
        mV = Millivolt
        Hz = Hertz
        MHz = Megahertz
        GHz = Gigahertz
        dB = Dezibel
        kcal = Kilokalorie/-n
        kB = Kilobyte
        MB = Megabyte
        GB = Gigabyte
        TB = Terabyte
        ct Ct. = Cent
    """),
    currencies=table("""
        € EUR = Euro ; Cent
        $ = Dollar ; Cent
        US$ USD = (|US|u s) Dollar ; Cent
        £ GBP = Pfund ; Penny/Pence
        CHF = Franken|Schweizer Franken ; Rappen
        ¥ JPY = Yen
    """),
    clock_words="Uhr|h",
    day_parts={
        range(12, 15): "mittags|nachmittags|am Nachmittag",
        range(15, 17): "nachmittags|am Nachmittag",
        range(17, 19): "nachmittags|am Nachmittag|abends|am Abend",
        range(19, 25): "abends|am Abend|nachts",
    },
    months=_MONTHS,
    phrases=table("""
        minus = minus
        below-zero = {n} unter null
        decimal = {whole} (Komma|Punkt) {fraction}
        half = {whole} (|und) einhalb
        fraction = {n} {parts}
        fraction-2 = {n} (halb|halbe|halben|halber|halbes)
        over = {n} (durch|von|Strich|Schrägstrich) {d}
        mixed = {whole} (|und) {fraction}
        range = bis|bis zum|und|zu|Strich
        ratio = zu
        slash = Strich|Schrägstrich|von
        per = pro|je|im|am|die|der|das
        height = {whole} {unit} {cents}
        dash = Strich|Bindestrich
        regnal = (der|die|des|dem|den) {nth}
        price = {whole} {unit} (|und) {cents} (|{minor})
        cents = {cents} {minor}
        hour = {h} Uhr|{h}
        time = {h} Uhr (|und) {m} (|Minuten)|{h} zu {m}
        seconds = {h} (Uhr|Stunde/-n) {m} Minute/-n (|und) {s} Sekunde/-n
        dial-past = {m} (|Minuten) nach {now} {part}
        dial-15 = viertel nach {now} {part}|viertel {next} {part}
        dial-20 = zehn vor halb {next} {part}
        dial-25 = fünf vor halb {next} {part}
        dial-30 = halb {next} {part}
        dial-35 = fünf nach halb {next} {part}
        dial-40 = zehn nach halb {next} {part}
        dial-45 = viertel vor {next} {part}|dreiviertel {next} {part}
        dial-to = {left} (|Minuten) vor {next} {part}
        afternoon = {h} (|Uhr) {part}
        afternoon-time = {h} Uhr {m} {part}
        date = {nth} ({month}|{mth})
        date-year = {date} {year}
    """),
    idioms=table("""
        0.5 1/2 = (|ein|eine|einen|einem|einer) (halb|halbe|halben|halber|halbes)
        1.5 = anderthalb
        0:00 24:00 = Mitternacht
    """),
)
