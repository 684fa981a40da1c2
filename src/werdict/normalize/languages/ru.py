"""Russian."""

from werdict.normalize.languages.grammar.language import Language, table

_MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
_RANKED = "числ[оау]|век[аеу]?|класс[аеу]?|этаж[аеу]?|мест[оае]"


def _noun(stem: str, endings: str = "ов - а у ом е ы ам ами ах") -> str:
    """A noun in every case. A dash stands for no ending."""
    return "|".join(stem + ending.strip("-") for ending in endings.split())


_ROUBLES = _noun("рубл", "ей ь я ю ем е и ям ями ях")
_THOUSANDS = _noun("тысяч", "- а и е у ей ам ами ах")

LANGUAGE = Language(
    # Most text writes ё as е, and a stress mark is only a reader's aid.
    respellings=(("ё", "е"), ("\u0301", "")),
    fillers="э ээ эээ э-э э-э-э эм эмм ммм м-м м-м-м хм",
    abbreviations=table("""
        т.е = то есть
        т.д = так далее
        т.п = тому подобное
        т.к = так как
        т.н = так называемый|так называемая|так называемые
        г. = года|году|год|город|города|городе|грамм|граммов
        гг. = годы|годов|годах
        др. = другие|другое
        напр. = например
        ул. = улица|улице|улицы|улицу
        стр. = страница|странице|страницы|страницу
        им. = имени
        тел. = телефон
        г-н = господин
        г-жа = госпожа
    """),
    signs=table("""
        + = плюс
        = = равно
        × = на|умножить на
        & = и
        № = номер|номера|номером|номере
        @ = собака
        § = параграф
    """),
    address_signs={".": "точка", "@": "собака|собачка", "-": "дефис|тире", "/": "слеш|слэш"},
    spellers=("ru",),
    number_variants=(
        (r"^одн(?:а|ой|у) (?=тысяч|миллион)|^од(?:ин|ного) (?=миллион|миллиард)", ""),
        (r"(?<=сороков)ой$", "ом"),
        (r"^ноль$", "нуль"),
    ),
    groups_digits=True,
    ordinal_endings="[ыои]?й|[ое]?го|[ое]?му|[ыо]?м|ы?ми|а?я|у?ю|[ыо]?е|[ыуе]?х|ти",
    ordinal_contexts=(
        rf"\d+(?:[-–]\d+)? ?(?:{_MONTHS.replace(' ', '|')}|{_RANKED})\b"
        r"|\d{4}(?:[-–]\d+)? ?(?:год|гг?\b)|\d+ году|(?<=\b(?:в|с|до|по|к|от) )(?:1[5-9]|20)\d\d(?!\d)"
    ),
    denominators=(("ordinal-(feminine|plural-genitive)", ""),),
    scales={
        3: dict.fromkeys(["тыс.", "тыс", *_THOUSANDS.split("|")], _THOUSANDS),
        6: dict.fromkeys(["млн", *_noun("миллион").split("|")], _noun("миллион")),
        9: dict.fromkeys(["млрд", *_noun("миллиард").split("|")], _noun("миллиард")),
    },
    units=table(f"""
        % = {_noun("процент")}
        ° = {_noun("градус")}
        °C °С = ({_noun("градус")}) (|Цельсия|по Цельсию)
        км km = {_noun("километр")}
        м = {_noun("метр")}
        см = {_noun("сантиметр")}
        мм = {_noun("миллиметр")}
        кг kg = {_noun("килограмм")}|кило
        мг = {_noun("миллиграмм")}
        л = {_noun("литр")}
        мл = {_noun("миллилитр")}
        км/ч = ({_noun("километр")}) в час
        ч = {_noun("час")}
        мин = {_noun("минут", "- а ы е у ой ам ами ах")}
        ГБ = {_noun("гигабайт")}
    """),
    currencies=table(f"""
        ₽ руб руб. р. RUB = {_ROUBLES} ; копеек|копейка|копейки|копейку
        $ USD = {_noun("доллар")} ; {_noun("цент")}
        € EUR = евро ; {_noun("цент")}
    """),
    months=_MONTHS,
    phrases=table("""
        minus = минус
        below-zero = {n} (ниже нуля|мороза)
        decimal = {whole} (запятая|и|точка) {fraction}
        decimal-1 = {whole} (целых|целая|и) (|и) {fraction} (десятых|десятая|десятые)
        decimal-2 = {whole} (целых|целая|и) (|и) {fraction} (сотых|сотая|сотые)
        decimal-3 = {whole} (целых|целая|и) (|и) {fraction} (тысячных|тысячная|тысячные)
        half = {whole} с половиной
        fraction = {n} {parts}
        fraction-2 = {n} (вторая|вторых)
        fraction-3 = {n} (треть|трети)
        fraction-4 = {n} (четверть|четверти)
        over = {n} (дробь|из|на) {d}
        per = в|за|на
        range = до|тире
        price = {whole} {unit} (|и) {cents} (|{minor})
        cents = {cents} {minor}
        hour = {h} (|час|часа|часов|часам)
        time = {h} (час|часа|часов) {m} (|минут|минута|минуты)
        date = {nth} {month}
        date-year = {date} {year} (|года)
    """),
    idioms=table("""
        1.5 = полтора|полторы|полутора
        1/2 = половина|половину|половины
        12:00 = полдень
        0:00 = полночь
    """),
)
