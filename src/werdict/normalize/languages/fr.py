"""French, with the numbers of Belgium and Switzerland."""

from werdict.normalize.languages.grammar.language import Language, table

_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"

LANGUAGE = Language(
    # The circumflex on i and u is optional, except where it tells two words apart.
    respellings=((r"î", "i"), (r"û", "u"), ("æ", "ae")),
    distinct="dû|mûre?s?|sûre?s?|jeûnes?|croî[st]|crû|[fe]ût",
    lost_accents=(
        (r"^A$", "À"),
        (r"^C(?=[aA]$)", "Ç"),
        (r"(?<=^|')E(?=[^\Waeiouyxnm][aeiouyéèrlh]|[nm][aeiouyé])(?!lle)", "É"),
        (r"^E(?=tre|tes)", "Ê"),
    ),
    equivalents={
        "clef": "clé",
        "clefs": "clés",
        "ok": "okay",
        "pourcent": "pour cent",
        "pourcents": "pour cent",
    },
    elisions="[cdjlmnst]|(?:jus|lors|puis|quoi)?qu",
    fillers="euh euhh heu heuh hum humm hm hmm mmm",
    abbreviations=table("""
        M. mr = monsieur
        MM. = messieurs
        mme = madame
        mmes = mesdames
        mlle = mademoiselle
        mlles = mesdemoiselles
        dr = docteur|docteure
        dre = docteure
        pr = professeur|professeure
        st = saint
        ste = sainte
        av. = avenue|avant
        bd = boulevard
        n° nº = numéro
        art. = article
        chap. = chapitre
        tél = téléphone
        env. = environ
        etc = et cetera|et cætera|etcetera|etcétéra
        p.ex = par exemple
        c.-à-d c-à-d càd = c'est-à-dire
        svp s.v.p = s'il vous plaît
        stp = s'il te plaît
        rdv = rendez-vous
        av.J.-C = avant Jésus-Christ
        apr.J.-C ap.J.-C = après Jésus-Christ
        vs = versus|contre
        Ier = premier
        janv = janvier
        févr fév = février
        avr = avril
        juil = juillet
        oct = octobre
        nov = novembre
        déc = décembre
    """),
    signs=table("""
        & = et
        + = plus
        = = égale|égal|égalent|est égal à
        × = fois|par
        ÷ = divisé par
        ± = plus ou moins
        @ = arobase|at
        # = numéro|dièse|hashtag
        § = paragraphe
    """),
    address_signs=table("""
        . = point
        @ = arobase|arrobase|at
        / = slash|barre oblique
        - = tiret
        _ = tiret bas|tiret du bas|underscore
        : = deux points
        www = trois w|double v double v double v
    """),
    spellers=("fr", "fr_BE", "fr_CH"),
    cardinals="numbering.*|cardinal.*",
    number_variants=(
        (r"(?<=cent|vingt|illion|illiard)s\b", ""),
        (r"(?<=quatre-vingt|\w[ -]cent)$", "s"),
        (r"huitante", "octante"),
        (r"(?<=cent|mille|quatre-vingt)[ -]et[ -](?=\w+ième)", " "),
    ),
    groups_digits=True,
    ordinal_marks=table("""
        er = ordinal-masculine
        re ère = ordinal-feminine
        ers = ordinal-masculine-plural
        res ères = ordinal-feminine-plural
        e è ème eme ième ieme º = ordinal-(masculine|feminine)
        es èmes ièmes = ordinal-.*-plural
        d nd de nde ds nds des ndes = none
    """),
    ordinal_contexts=f"1 (?:{_MONTHS.replace(' ', '|')})",
    denominators=(("ordinal-masculine.*", ""),),
    scales={
        3: table("mille k K = mille"),
        6: table("million millions M = million/-s"),
        9: table("milliard milliards Md Mds Mrd = milliard/-s"),
        12: table("billion billions = billion/-s"),
    },
    units=table("""
        % = pour cent
        ‰ = pour mille
        ° = degré/-s
        °C ºC = degré/-s (|Celsius)
        °F ºF = degré/-s Fahrenheit
        x = fois|par
        km = kilomètre/-s
        m = mètre/-s
        cm = centimètre/-s
        mm = millimètre/-s
        μm = micromètre/-s
        km² km2 = kilomètre/-s carré/-s
        m² m2 = mètre/-s carré/-s
        cm² cm2 = centimètre/-s carré/-s
        m³ m3 = mètre/-s cube/-s
        cm³ cm3 = centimètre/-s cube/-s
        ha = hectare/-s
        t = tonne/-s
        kg = kilo/-s|kilogramme/-s
        g = gramme/-s
        mg = milligramme/-s
        μg = microgramme/-s
        l L = litre/-s
        cl cL = centilitre/-s
        ml mL = millilitre/-s
        h = heure/-s
        min mn = minute/-s
        s = seconde/-s
        ms = milliseconde/-s
        km/h = kilomètre/-s (|par|à l') heure
        m/s = mètre/-s (|par) seconde
        W = watt/-s
        kW = kilowatt/-s
        MW = mégawatt/-s
        kWh = kilowattheure/-s|kilowatt/-s heure/-s
        V = volt/-s
        Hz = hertz
        MHz = mégahertz
        GHz = gigahertz
        dB = décibel/-s
        kcal = kilocalorie/-s
        ko Ko = kilooctet/-s|kilo octet/-s
        Mo = mégaoctet/-s|méga/-s (|octet/-s)
        Go = gigaoctet/-s|giga/-s (|octet/-s)
        To = téraoctet/-s|téra/-s (|octet/-s)
    """),
    currencies=table("""
        € EUR = euro/-s ; centime/-s (|d'euro)
        $ = dollar/-s ; cent/-s|centime/-s|sou/-s
        US$ $US USD = dollar/-s (|américain/-s|US) ; cent/-s|centime/-s
        $CA CAD = dollar/-s canadien/-s|dollar/-s ; cent/-s|sou/-s
        £ GBP = livre/-s (|sterling) ; penny/pence
        CHF = franc/-s (|suisse/-s) ; centime/-s
        ¥ JPY = yen/-s
        ₩ = won/-s
    """),
    silent_plurals=True,
    hour_marks="h",
    clock_words="min|h",
    day_parts={
        range(13, 17): "de l'après-midi",
        range(17, 19): "de l'après-midi|du soir",
        range(19, 24): "du soir",
    },
    months=_MONTHS,
    phrases=table("""
        minus = moins
        below-zero = {n} (sous|en dessous de|au-dessous de) zéro
        decimal = {whole} (virgule|point) {fraction}
        half = {whole} et (demi|demie)
        half-unit = {whole} {unit} et (demi|demie)
        fraction = {n} {parts}
        fraction-2 = {n} (demi/-s|demie)
        fraction-3 = {n} tiers
        fraction-4 = {n} quart/-s
        over = {n} sur {d}
        mixed = {whole} (|et) {fraction}
        of = (de|d') {unit}
        range = à|au|et|tiret
        ratio = à|pour
        slash = sur|slash
        per = par|le|la|du|de l'
        height = {whole} {unit} {cents}
        dash = tiret
        price = {whole} {unit} (|et) {cents} (|{minor})
        cents = {cents} {minor}
        hour hours dial-hour = {h} heure/-s
        time = {h} heure/-s (|et) {m} (|minute/-s)
        seconds = {h} heure/-s {m} minute/-s (|et) {s} seconde/-s
        dial-named = {now} {m}
        dial-15 = {now} et quart {part}|{now} un quart {part}
        dial-30 = {now} et (demie|demi) {part}
        dial-45 = {next} moins (|le|un) quart {part}|{now} (|et) trois quarts {part}
        dial-to = {next} moins {left} {part}
        afternoon = {h} heure/-s {part}
        afternoon-time = {h} heure/-s {m} {part}
        date = {day} {month}
        date-1 = {nth} {month}
        date-year = {date} {year}
    """),
    idioms=table("""
        0.5 = (un|une) (demi|demie)
        1/2 = demi|demie|moitié
        0:00 24:00 = minuit
        12:00 = midi
        2d 2nd 2e 2ème = second
        2de 2nde 2e 2ème = seconde
        2ds 2nds = seconds
        2des 2ndes = secondes
    """),
)
