"""Korean. Words are scored as they are spaced, except where the rules of spacing are loose."""

from werdict.normalize.languages.grammar.language import Language, table

_NUMERALS = (
    "[영공일이삼사오육칠팔구십백천만억조점]|하나|다섯|여섯|일곱|여덟|아홉|스물|스무|서른|마흔|예순|일흔|여든|아흔"
    "|[한두둘세셋네넷열쉰첫]"
)
_COUNTERS = (
    "퍼센트|프로|달러|유로|시간|개월|주일|번째|킬로미터|킬로그램|센티미터|밀리미터|미터|그램|리터|킬로|페이지|마리|사람|가지"
    "|인분|학년|[원분초시년월일주개명번살세층호회권장대잔병도배차위등점달곳건엔]"
)
_PARTICLES = "[은는이가을를에의도만과와로요예입였쯤씩간째반동정짜밖부까으].*"
_HELPING_VERBS = (
    "(?:주[세셔시십]|줘|드[리립려릴렸]|보[세셨았]|봐|봤|있[다어습는었]|없[다어습는었]|싶|않|같[다아습은]).*"
)

LANGUAGE = Language(
    respellings=((r"^유월", "육월"), (r"^시월", "십월")),
    closed_words=(
        rf"(?P<part>제)?(?P<part>{_NUMERALS})+"
        rf"|(?P<part>제)?(?P<part>{_NUMERALS})*(?P<part>{_COUNTERS})(?P<part>{_PARTICLES})?"
        rf"|(?P<part>{_NUMERALS})+(?P<part>{_PARTICLES})?"
        rf"|(?P<part>.*?[할될볼갈올알을줄한된는은])(?P<part>수|것|거)(?P<part>{_HELPING_VERBS}|[은이을도예입야].*)?"
        rf"|(?P<part>.+?)(?P<part>{_HELPING_VERBS})"
        r"|(?P<part>안|못|잘|..+?)(?P<part>[돼되됩됐된될해했하합한할].*|입니다|이에요)"
    ),
    fillers="으음 음음 흐음",
    doubtful_fillers="음 어",
    signs={"+": "플러스|더하기", "×": "곱하기", "÷": "나누기", "&": "앤|앤드"},
    spellers=("ko",),
    number_variants=((r"^만", "일만"), (r"^일억", "억"), (r"^공$", "제로")),
    ordinal_marks={"번째": "ordinal-native-count"},
    decimal_mark=".",
    scales={
        3: {"천": "천"},
        4: {"만": "만"},
        6: {"백만": "백만"},
        7: {"천만": "천만"},
        8: {"억": "억"},
        12: {"조": "조"},
    },
    units=table("""
        % = 퍼센트|프로
        ° °C = 도
        km = 킬로미터|킬로
        m = 미터
        cm = 센티미터|센티|센치
        mm = 밀리미터|밀리
        kg = 킬로그램|킬로
        g = 그램
        L = 리터
        ml mL = 밀리리터
    """),
    currencies=table("""
        ₩ KRW = 원
        $ USD = 달러|불
        € EUR = 유로
    """),
    day_parts={range(12, 18): "오후", range(18, 24): "오후|저녁|밤"},
    phrases=table("""
        minus = 마이너스
        below-zero = 영하 {n}
        decimal = {whole} (점|쩜) {fraction}
        over = {d} (분의|분 의) {n}
        range = 에서|대|에|다시
        ratio = 대
        dash = 에|다시
        hour = {h} 시
        time = {h} 시 {m} 분
        dial-30 = {part} {now} 시 반
        afternoon = {part} {h} 시
        afternoon-time = {part} {h} 시 {m} 분
        date = {month} 월 {day} 일
        date-year = {year} 년 {date}
    """),
)
