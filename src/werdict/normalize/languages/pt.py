"""Portuguese, of Brazil and of Portugal."""

from werdict.normalize.languages.grammar.language import Language, table

_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
_CENTS = "centavo/-s|cêntimo/-s"

LANGUAGE = Language(
    # Spellings that the agreement of 1990 dropped.
    respellings=((r"(?<=[gq])ü", "u"), (r"éia(?=s?$)", "eia"), (r"ôo(?=s?$)", "oo")),
    equivalents={"quatorze": "catorze", "porcento": "por cento", "ok": "okay"},
    fillers="ahn ãh ãhn éh ééé eh ehh ehm hum humm hm hmm mmm",
    abbreviations=table("""
        sr = senhor
        sra sr.ª srª = senhora
        srta = senhorita
        srs = senhores
        dr = doutor
        dra dr.ª drª = doutora
        prof = professor
        profa prof.ª profª = professora
        eng. = engenheiro
        exmo = excelentíssimo
        sta = santa
        sto = santo
        av = avenida
        n.º nº n° núm = número
        pág = página
        art. = artigo
        cap. = capítulo
        tel = telefone
        apto. = apartamento
        ltda = limitada
        aprox = aproximadamente
        etc = etcétera|et cetera|etcetera
        p.ex = por exemplo
        vs = versus|contra
        a.C = antes de Cristo
        d.C = depois de Cristo
        EUA = Estados Unidos
        jan. = janeiro
        fev = fevereiro
        abr = abril
        jun = junho
        jul = julho
        ago. = agosto
        nov = novembro
    """),
    signs=table("""
        & = e
        + = mais
        = = igual|igual a|é igual a
        × = vezes|por
        ÷ = dividido por|a dividir por
        ± = mais ou menos
        @ = arroba
        # = número|cardinal|jogo da velha|hashtag
        § = parágrafo
    """),
    address_signs=table("""
        . = ponto
        @ = arroba
        / = barra
        - = hífen|traço
        _ = underline|underscore|sublinhado
        : = dois pontos
        www = dáblio dáblio dáblio
    """),
    spellers=("pt", "pt_PT"),
    number_variants=(
        (r"\bum mil milhões", "mil milhões"),
        (r"^mil\b(?! milhões)", "um mil"),
        (r"(?<=mil|ão|ões) (?=(?:cento|\w+ent[oa]s) e)", " e "),
        (r"(?<=ão|ões) e (?=.* mil\b)", " "),
        (r"catorze", "quatorze"),
    ),
    digit_names={"6": "meia"},
    groups_digits=True,
    ordinal_marks=table("""
        º ° o = ordinal-masculine
        ª a = ordinal-feminine
    """),
    ordinal_contexts=f"1 de (?:{_MONTHS.replace(' ', '|')})",
    denominators=(("ordinal.*", ""), ("ordinal.*", "s"), ("numbering", " avos")),
    scales={
        3: table("mil k K = mil"),
        6: table("milhão milhões mi M = milhão/milhões"),
        9: table("bilhão bilhões bi = bilhão/bilhões\n mil_milhões = mil milhões"),
        12: table("trilhão trilhões tri = trilhão/trilhões"),
    },
    units=table("""
        % = por cento
        ‰ = por mil
        ° = grau/-s
        °C ºC = grau/-s (|Celsius|centígrado/-s)
        °F ºF = grau/-s Fahrenheit
        x = vez/-es|por|a
        km = quilômetro/-s|quilómetro/-s
        m = metro/-s
        cm = centímetro/-s
        mm = milímetro/-s
        km² km2 = (quilômetro/-s|quilómetro/-s) quadrado/-s
        m² m2 = metro/-s quadrado/-s
        cm² cm2 = centímetro/-s quadrado/-s
        m³ m3 = metro/-s cúbico/-s
        cm³ cm3 = centímetro/-s cúbico/-s
        ha = hectare/-s
        t = tonelada/-s
        kg = quilo/-s|quilograma/-s
        g = grama/-s
        mg = miligrama/-s
        μg mcg = micrograma/-s
        l L = litro/-s
        ml mL = mililitro/-s
        h hs hrs = hora/-s
        min = minuto/-s
        s seg = segundo/-s
        ms = milissegundo/-s
        km/h = (quilômetro/-s|quilómetro/-s) (|por|à) hora
        m/s = metro/-s por segundo
        W = watt/-s
        kW = quilowatt/-s
        MW = megawatt/-s
        kWh = quilowatt/-s (|por) hora
        V = volt/-s
        Hz = hertz
        MHz = megahertz
        GHz = gigahertz
        dB = decibel/decibéis
        kcal = quilocaloria/-s
        kB = kilobyte/-s|quilobyte/-s
        MB = megabyte/-s|mega/-s
        GB = gigabyte/-s|giga/-s
        TB = terabyte/-s|tera/-s
    """),
    currencies=table(f"""
        R$ BRL = real/reais ; {_CENTS}
        € EUR = euro/-s ; {_CENTS}
        $ = dólar/-es ; {_CENTS}
        US$ USD = dólar/-es (|americano/-s) ; {_CENTS}
        £ GBP = libra/-s (|esterlina/-s) ; pence
        CHF = franco/-s (|suíço/-s) ; {_CENTS}
        ¥ JPY = iene/-s
    """),
    hour_marks="h",
    clock_words="min|h|hs",
    day_parts={range(13, 18): "da tarde", range(18, 20): "da tarde|da noite", range(20, 24): "da noite"},
    months=_MONTHS,
    phrases=table("""
        minus = menos
        below-zero = {n} (abaixo de zero|negativo/-s)
        decimal = {whole} (vírgula|ponto) {fraction}
        half = {whole} e (meio|meia)
        half-unit = {whole} {unit} e (meio|meia)
        one-and-half-unit = {unit} e (meio|meia)
        fraction = {n} {parts}
        fraction-2 = {n} meio/-s
        fraction-3 = {n} terço/-s
        over = {n} (sobre|de|barra|por) {d}
        mixed = {whole} (|e) {fraction}
        of = de {unit}
        range = a|ao|à|às|e|até|traço
        ratio = a|para
        slash = barra|de
        per = por|ao|o|a
        height = {whole} {unit} e {cents}
        dash = traço|hífen
        price = {whole} {unit} (|e) {cents} (|{minor})
        price-and = {whole} e {cents}
        cents = {cents} {minor}
        hours = {h} hora/-s
        hour = {h} hora/-s|{h} (|em ponto)
        time = {h} (|hora/-s) e {m} (|minuto/-s)|{h} hora/-s {m} (|minuto/-s)
        seconds = {h} hora/-s {m} minuto/-s (|e) {s} segundo/-s
        dial-past = {now} (|horas) e {m} {part}
        dial-15 = {now} e um quarto {part}
        dial-30 = {now} (|hora/-s) e meia {part}
        dial-45 = {next} menos um quarto {part}|um quarto para (as|a|o) {next} {part}
        dial-to = {left} (para (as|a|o)|pras|pra|pro) {next} {part}|{next} menos {left} {part}
        afternoon = {h} (|hora/-s) {part}
        date = {day} (de {month}|do {m})
        date-1 = {nth} (de {month}|do {m})
        date-year = {date} de {year}
    """),
    idioms=table("""
        0.5 = meio|meia
        1/2 = meio|meia|metade
        0:00 24:00 = meia-noite
        12:00 = meio-dia
    """),
)
