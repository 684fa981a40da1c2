"""Persian. A half space is read as a hyphen is: apart, or closed up."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    respellings=((r"[يى]", "ی"), ("ك", "ک"), (r"ۀ|هٔ|ة", "ه"), ("[أإ]", "ا")),
    closed_words=r"(?P<part>ن?می)(?P<part>..+[مید])|(?P<part>...*?)(?P<part>ها|های|هایی|ترین)|(?P<part>در)(?P<part>صد)",
    fillers="اوم امم اممم",
    signs={"+": "به علاوه|مثبت", "=": "مساوی", "&": "و"},
    spellers=("fa",),
    number_variants=((r"^صد", "یکصد"), (r"^یک (?=هزار)", ""), (r"هجده", "هیجده"), (r"هفده", "هیفده")),
    decimal_mark=".",
    scales={3: {"هزار": "هزار"}, 6: {"میلیون": "میلیون"}, 9: {"میلیارد": "میلیارد"}},
    units={"%": "درصد", "°": "درجه", "km": "کیلومتر", "kg": "کیلوگرم|کیلو"},
    currencies={"$": "دلار", "€": "یورو", "﷼": "ریال"},
    phrases=table("""
        minus = منفی|منهای
        decimal = {whole} ممیز {fraction}
        decimal-1 = {whole} (و|ممیز) {fraction} دهم
        decimal-2 = {whole} (و|ممیز) {fraction} صدم
        half = {whole} و نیم
        range = تا
        time = {h} و {m} (|دقیقه)
        dial-30 = {now} و نیم
    """),
)
