"""Italian."""

from werdict.normalize.languages.grammar.language import Language, table

_MONTHS = "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"

LANGUAGE = Language(
    respellings=((r"(?<=ch|tr)è$", "é"), (r"(?<=..)tre$", "tré")),
    distinct=r"\w*(?:l|n|s|e|u)tre(?<!milletre)",
    equivalents={"percento": "per cento", "ok": "okay"},
    elisions="[cdlmnstv]|un|(?:a|da|de|ne|su|que)ll|quest|com|dov|cos|anch|sant|tutt|mezz|senz",
    closed_words=r"(?P<part>mille|\w+?mila)?(?P<part>\w*?cento)?(?P<part>(?:un|d[uoi]|tr|qu|cin|se|ott|nov|ven)\w+)?",
    fillers="ehm ehmm eee mmm hmm uhm",
    abbreviations=table("""
        sig = signor|signore
        sig.ra = signora
        dott dr = dottor|dottore
        dott.ssa = dottoressa
        prof = professor|professore
        avv = avvocato
        ing = ingegner|ingegnere
        ecc = eccetera
        pag = pagina
        n° nº = numero
    """),
    signs={"+": "più", "=": "uguale|uguale a", "×": "per", "&": "e", "@": "chiocciola"},
    address_signs={".": "punto", "@": "chiocciola", "-": "trattino", "/": "slash|barra"},
    spellers=("it",),
    number_variants=((r"cent\xad(?=ott)", "cento"), (r"(?<=milion[ei]|miliard[oi]) ", " e ")),
    groups_digits=True,
    ordinal_marks=table("º ° = ordinal-masculine\n ª = ordinal-feminine"),
    ordinal_contexts=f"1 (?:{_MONTHS.replace(' ', '|')})",
    denominators=(("ordinal-masculine.*", ""),),
    scales={
        3: {"mila": "mila"},
        6: table("milione milioni mln = milione/milioni"),
        9: table("miliardo miliardi mld = miliardo/miliardi"),
    },
    units=table("""
        % = per cento
        ° = grado/gradi
        °C = grado/gradi (|centigradi|Celsius)
        km = chilometro/chilometri
        m = metro/metri
        cm = centimetro/centimetri
        mm = millimetro/millimetri
        m² mq = metro/metri (quadrato/quadrati|quadro/quadri)
        kg = chilo/chili|chilogrammo/chilogrammi
        g = grammo/grammi
        l L = litro/litri
        km/h = chilometri (orari|all'ora)
    """),
    currencies=table("""
        € EUR = euro ; centesimo/centesimi
        $ USD = dollaro/dollari ; centesimo/centesimi
        £ GBP = sterlina/sterline
    """),
    months=_MONTHS,
    phrases=table("""
        minus = meno
        below-zero = {n} sotto (|lo) zero
        decimal = {whole} (virgola|punto) {fraction}
        half = {whole} e (mezzo|mezza)
        half-unit = {whole} {unit} e (mezzo|mezza)
        fraction = {n} {parts}
        over = {n} su {d}
        of = di {unit}
        range = a|al|e
        price = {whole} {unit} (|e) {cents} (|{minor})
        price-with = {whole} e {cents}
        cents = {cents} {minor}
        time = {h} e {m} (|minuti)
        dial-15 = {now} e un quarto
        dial-30 = {now} e (mezza|mezzo)
        dial-45 = {next} meno un quarto
        dial-to = {next} meno {left}
        date = {day} {month}
        date-1 = {nth} {month}
        date-year = {date} (|del) {year}
    """),
    idioms={"1/2": "mezzo|mezza|un mezzo|metà", "12:00": "mezzogiorno", "0:00": "mezzanotte"},
)
