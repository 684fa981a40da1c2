"""Spanish."""

from werdict.normalize.languages.grammar.language import Language, table

_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
_CENTS = "céntimo/-s|centavo/-s"

LANGUAGE = Language(
    equivalents={"setiembre": "septiembre", "sólo": "solo", "porciento": "por ciento", "ok": "okay|okey"},
    fillers="eh ehh em emm ehm eee hm hmm mmm",
    abbreviations=table("""
        sr = señor
        sra = señora
        srta = señorita
        sres = señores
        sras = señoras
        dr = doctor
        dra = doctora
        D. = don
        s. = siglo
        c/ = calle
        dña = doña
        prof = profesor|profesora
        lic = licenciado|licenciada
        ing. = ingeniero|ingeniera
        ud vd = usted
        uds vds = ustedes
        sta = santa
        sto = santo
        av avda = avenida
        núm n.º nº nro = número
        pág = página
        págs = páginas
        art. = artículo
        cap. = capítulo
        tel tfno = teléfono
        ext. = extensión
        dpto depto = departamento
        aprox = aproximadamente
        etc = etcétera
        p.ej = por ejemplo
        vs = versus|contra
        ee.uu eeuu = estados unidos
        a.C a.c. = antes de cristo
        d.C d.c. = después de cristo
        a.m = de la mañana|de la madrugada|a eme
        p.m pm = de la tarde|de la noche|pe eme
        ene. = enero
        feb = febrero
        abr = abril
        jun = junio
        jul = julio
        ago. = agosto
        sep sept = septiembre
        oct = octubre
        nov = noviembre
        dic = diciembre
    """),
    signs=table("""
        & = y
        + = más
        = = igual|igual a|es igual a
        × = por
        ÷ = entre|dividido (|entre|por)
        ± = más menos
        @ = arroba
        # = número|almohadilla|numeral|hashtag
        § = párrafo|sección
    """),
    address_signs=table("""
        . = punto
        @ = arroba
        / = barra|diagonal
        - = guion|guión|guion medio
        _ = guion bajo|guión bajo|barra baja
        : = dos puntos
        www = uve doble uve doble uve doble|doble ve doble ve doble ve|doble u doble u doble u
        www = triple (w|uve doble|doble u|doble ve)
    """),
    spellers=("es",),
    number_variants=(
        (r"ientos(?= mil\b(?! millones))", "ientas"),
        (r"(?<=^(?:.* )?(?:veinti|y ))[uú]n(?= mil\b(?! millones))", "una"),
        (r"^(vigésim|trigésim)[oa] (?:o(?=ct))?", r"\1o"),
        (r"ésimo(?=\w{4})", "esimo"),
        (r"^decimo(?=[pstcqn]\w+([oa])s?$)", "décim\\1 "),
        (r"^decimo(?=[pstcqn])", "décimo "),
        (r"^decimoprimer([oa])", r"undécim\1"),
        (r"^decimosegund([oa])", r"duodécim\1"),
        (r"(?<=sim)a(?= \w+a$)", "o"),
        (r"aavo", "avo"),
    ),
    either_mark_groups=True,
    groups_digits=True,
    ordinal_marks=table("""
        º ° o ro do to mo vo no ero = ordinal-masculine(-adjective)?
        ª a ra da ta ma va na era = ordinal-feminine
        er = ordinal-masculine-adjective
        os = ordinal-masculine-plural
        as = ordinal-feminine-plural
    """),
    ordinal_contexts=f"1 de (?:{_MONTHS.replace(' ', '|')})",
    denominators=(("ordinal-(masculine|feminine).*", ""), ("numbering", "avo"), ("numbering", "avos")),
    scales={
        3: table("mil k K = mil"),
        6: table("millón millones M mill. = millón/millones"),
        9: table("mil_millones = mil millones\n millardo millardos = millardo/-s"),
        12: table("billón billones = billón/billones"),
    },
    units=table("""
        % = por ciento|por cien
        ‰ = por mil
        ° = grado/-s
        °C ºC = grado/-s (|centígrado/-s|celsius)
        °F ºF = grado/-s fahrenheit
        x = por|vez/veces
        km = kilómetro/-s
        m = metro/-s
        cm = centímetro/-s
        mm = milímetro/-s
        km² km2 = kilómetro/-s cuadrado/-s
        m² m2 = metro/-s cuadrado/-s
        cm² cm2 = centímetro/-s cuadrado/-s
        m³ m3 = metro/-s cúbico/-s
        cm³ cm3 cc = centímetro/-s cúbico/-s
        t = tonelada/-s
        kg = kilo/-s|kilogramo/-s
        g gr = gramo/-s
        mg = miligramo/-s
        μg mcg = microgramo/-s
        l L = litro/-s
        cl = centilitro/-s
        ml mL = mililitro/-s
        h hs hrs = hora/-s
        min = minuto/-s
        s seg = segundo/-s
        ms = milisegundo/-s
        km/h kph = kilómetro/-s (por|la) hora|kilómetro/-s hora
        m/s = metro/-s por segundo
        mph = milla/-s por hora
        W = vatio/-s|watt/-s
        kW = kilovatio/-s|kilowatt/-s
        MW = megavatio/-s
        kWh = kilovatio/-s (|por) hora
        V = voltio/-s|volt/-s
        Hz = hercio/-s|hertz
        MHz = megahercio/-s|megahertz
        GHz = gigahercio/-s|gigahertz
        dB = decibelio/-s|decibel/-es
        kcal = kilocaloría/-s
        kB = kilobyte/-s
        MB = megabyte/-s|mega/-s
        GB = gigabyte/-s|giga/-s
        TB = terabyte/-s|tera/-s
    """),
    currencies=table(f"""
        € EUR = euro/-s ; {_CENTS}
        $ = dólar/-es|peso/-s ; {_CENTS}
        US$ U$S USD = dólar/-es (|estadounidense/-s|americano/-s) ; {_CENTS}
        MX$ Mex$ MXN = peso/-s mexicano/-s|peso/-s ; {_CENTS}
        ARS = peso/-s argentino/-s|peso/-s ; {_CENTS}
        COP = peso/-s colombiano/-s|peso/-s ; {_CENTS}
        CLP = peso/-s chileno/-s|peso/-s ; {_CENTS}
        S/ S/. = sol/-es ; {_CENTS}
        R$ BRL = real/-es ; {_CENTS}
        £ GBP = libra/-s (|esterlina/-s) ; penique/-s
        CHF = franco/-s (|suizo/-s) ; {_CENTS}
        ¥ JPY = yen/-es
        ₡ = colón/colones ; {_CENTS}
        ₧ = peseta/-s ; {_CENTS}
        ₩ = won/-es
    """),
    hour_marks="h",
    clock_words="hrs|hs|h|min",
    day_parts={
        range(12, 16): "de la tarde|del mediodía",
        range(16, 19): "de la tarde",
        range(19, 22): "de la tarde|de la noche",
        range(22, 25): "de la noche",
    },
    months=_MONTHS,
    phrases=table("""
        minus = menos
        below-zero = {n} bajo cero
        decimal = {whole} (coma|punto|con) {fraction}
        half = {whole} y (medio|media)
        half-unit = {whole} {unit} y (medio|media)
        one-and-half-unit = {unit} y (medio|media)
        fraction = {n} {parts} (|parte/-s)
        fraction-2 = {n} medio/-s
        fraction-3 = {n} tercio/-s
        over = {n} (sobre|entre|de|barra|partido por) {d}
        mixed = {whole} (|y) {fraction}
        of = de {unit}
        range = a|al|y|hasta|guion
        ratio = a
        slash = barra|de
        per = por|al|el|a la|la
        height = {whole} {unit} (|y|con) {cents}
        dash = guion|guión
        price = {whole} {unit} (|con|y) {cents} (|{minor})
        price-with = {whole} con {cents}
        cents = {cents} {minor}
        hours = {h} hora/-s
        hour = {h} (|hora/-s|en punto)
        time = {h} (|hora/-s) (|y|con) {m} (|minutos|horas)
        seconds = {h} hora/-s {m} minuto/-s (|y) {s} segundo/-s
        dial-past = {now} y {m} {part}
        dial-15 = {now} y cuarto {part}
        dial-30 = {now} y media {part}
        dial-45 = {next} menos cuarto {part}|(|un) cuarto para (las|la) {next} {part}
        dial-to = {next} menos {left} {part}|{left} para (las|la) {next} {part}
        afternoon = {h} (|en punto) {part}
        afternoon-time = {h} {m} {part}
        date = {day} (de {month}|del {m})
        date-1 = {nth} de {month}
        date-year = {date} (de|del) {year}
    """),
    idioms=table("""
        0.5 = medio|media
        1/2 = medio|media|mitad
        0:00 24:00 = medianoche|doce de la noche
        12:00 = mediodía
        11er 11.er = decimoprimer|décimo primer
    """),
)
