"""Hebrew."""

from werdict.normalize.languages.grammar.language import Language, table

_NUMBER_WORDS = "אח[דת]|שנ?ת?י|של[ו]?ש|ארבע|חמי?ש|שי?ש|שבע|שמונ|תשע|עשר|מא[הת]|אל[ףפ]|מיליון"

LANGUAGE = Language(
    equivalents={"שתים": "שתיים"},
    # A one-letter word takes a hyphen before digits, and none before the same number in letters.
    closed_words=rf"(?P<part>[ובלמכהש]{{1,2}}?)(?P<part>(?:{_NUMBER_WORDS}).*)",
    fillers="אה אהה אממ אמממ",
    abbreviations={"דר": "דוקטור", "וכו": "וכולי"},
    signs={"+": "פלוס|ועוד", "=": "שווה"},
    spellers=("he",),
    decimal_mark=".",
    scales={3: {"אלף": "אלף"}, 6: {"מיליון": "מיליון"}, 9: {"מיליארד": "מיליארד"}},
    units={"%": "אחוז|אחוזים", "°": "מעלות", "קמ": "קילומטר|קילומטרים", "קג": "קילו|קילוגרם"},
    currencies=table("""
        ₪ שח = שקלים|שקל ; אגורות
        $ = דולר|דולרים
        € = יורו|אירו
    """),
    phrases=table("""
        minus = מינוס
        decimal = {whole} נקודה {fraction}
        half = {whole} וחצי
        range = עד
        dial-15 = {now} ורבע
        dial-30 = {now} וחצי
    """),
)
