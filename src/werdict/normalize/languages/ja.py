"""Japanese. Kanji and kana spellings of one word differ."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    characters={"〇": "零"},
    respellings=((r"[ヶケヵカ箇](?=[月所国年])", "か"),),
    repeat_marks={"々": 1},
    doubtful_fillers="えー えーと えーっと えっと ええと あのー そのー うーん んー",
    signs=table("""
        + = プラス|足す|たす
        = = イコール
        × = かける|掛ける
        ÷ = わる|割る
        & = アンド
    """),
    spellers=("ja",),
    cardinals="numbering",
    number_variants=((r"(?<=^|[万億兆])千", "一千"), (r"^〇$", "ゼロ")),
    digit_names={"0": "まる|れい"},
    decimal_mark=".",
    scales={
        2: {"百": "百"},
        3: {"千": "千"},
        4: {"万": "万"},
        6: {"百万": "百万"},
        7: {"千万": "千万"},
        8: {"億": "億"},
        12: {"兆": "兆"},
    },
    units=table("""
        % = パーセント
        ° °C = 度
        km = キロメートル|キロ
        m = メートル
        cm = センチ|センチメートル
        mm = ミリ|ミリメートル
        m² m2 = 平方メートル|平米
        kg = キログラム|キロ
        g = グラム
        mg = ミリグラム
        L = リットル
        ml mL = ミリリットル
        km/h = {n}キロ(|メートル)毎時|時速{n}キロ(|メートル)
        MB = メガ|メガバイト
        GB = ギガ|ギガバイト
    """),
    currencies=table("""
        ¥ JPY = 円
        $ US$ USD = ドル ; セント
        € EUR = ユーロ ; セント
        £ GBP = ポンド
    """),
    day_parts={range(12, 24): "午後"},
    phrases=table("""
        minus = マイナス
        below-zero = (零下|氷点下){n}
        decimal = {whole}(点|てん|テン){fraction}
        over = {d}分の{n}
        mixed = {whole}と{fraction}
        range = から|対|の
        ratio = 対
        dash = の
        price = {whole}{unit}{cents}{minor}
        cents = {cents}{minor}
        hour = {h}時
        time = {h}時{m}分|{h}対{m}
        seconds = {h}(時|時間){m}分{s}秒
        dial-30 = {part}{now}時半
        afternoon = {part}{h}時
        afternoon-time = {part}{h}時{m}分
        date = {month}月{day}日
        date-year = {year}年{date}
    """),
    idioms={"12:00": "正午", "1/2": "半分"},
)
