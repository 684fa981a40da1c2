"""Chinese. A traditional character may be read as its simplified form."""

from werdict.normalize.languages.grammar.language import Language, table

_TRADITIONAL = dict(zip("〇萬億兩點負塊號鐘", "零万亿两点负块号钟", strict=True))

LANGUAGE = Language(
    characters=_TRADITIONAL,
    simplified={"著": "着", "妳": "你", "衞": "卫"},
    doubtful_fillers="呃 嗯",
    signs=table("""
        + = 加|正
        = = 等于|等於
        × = 乘|乘以
        ÷ = 除以
        & = 和|与|與
    """),
    address_signs={".": "点", "@": "at|艾特", "/": "斜杠", "-": "杠|横杠", "_": "下划线"},
    spellers=("zh",),
    cardinals="numbering|cardinal|cardinal-alternate2",
    number_variants=(
        (r"二(?=千)", "两"),
        (r"(?<!十)二(?=[万亿])", "两"),
        (r"^二(?=百)", "两"),
        # 一万五 is 15,000: the last unit may go when it follows the one above it.
        (r"(?<=百[^零〇])十$|(?<=千[^零〇])百$|(?<=万[^零〇])千$", ""),
        (r"(?<=[千万])两$", "二"),
        (r"(?<=[百零〇])一十", "十"),
        (r"兆$", "万亿"),
    ),
    digit_names={"1": "幺"},
    decimal_mark=".",
    years=r"(?:[12]\d{3}|\d\d)(?: ?[-–~至到] ?\d{4})? ?[年后後]|\d\d ?折|(?<=\d米)\d\d(?!\d)",
    scales={
        2: {"百": "百"},
        3: {"千": "千"},
        4: table("万 萬 = 万"),
        6: table("百万 百萬 = 百万"),
        7: table("千万 千萬 = 千万"),
        8: table("亿 億 = 亿"),
        12: table("万亿 萬億 = 万亿"),
    },
    units=table("""
        % = 百分之{n}
        ‰ = 千分之{n}
        ° = 度
        °C = {n}(摄氏度|攝氏度|度)|(摄氏|攝氏){n}度
        °F = {n}华氏度|华氏{n}度
        km = 公里|千米
        m = 米|公尺
        cm = 厘米|公分
        mm = 毫米
        m² m2 = 平方米|平米|平方公尺
        km² km2 = 平方公里|平方千米
        m³ m3 = 立方米
        kg = 公斤|千克
        g = 克
        mg = 毫克
        L = 升
        ml mL = 毫升
        h = (|个)小时
        min = 分钟
        km/h = {n}(公里|千米)每小时|每小时{n}(公里|千米)
    """),
    currencies=table("""
        ¥ RMB CNY 元 = 元|块|块钱|元人民币|人民币 ; 分
        $ US$ USD = 美元|美金 ; 美分
        HK$ = 港元|港币
        € EUR = 欧元|歐元
        £ GBP = 英镑|英鎊
    """),
    day_parts={range(12, 14): "中午|下午", range(14, 18): "下午", range(18, 24): "晚上|傍晚|下午"},
    phrases=table("""
        minus = 负
        below-zero = 零下{n}
        decimal = {whole}点{fraction}
        over = {d}分之{n}
        mixed = {whole}又{fraction}
        range = 到|至|比|杠
        ratio = 比
        price-x0 = {whole}{unit}{tenths}(|毛|角)
        price-0x = {whole}{unit}零{hundredths}(|分)
        price-xx = {whole}{unit}{tenths}(毛|角){hundredths}(|分)
        cents-x0 = {tenths}(毛|角)(|钱)
        cents-0x = {hundredths}分(|钱)
        cents-xx = {tenths}(毛|角){hundredths}(|分)
        hour = {h}(点|时|時)(|整|钟)
        time = {h}(点|时|時){m}分|{h}点{m}|{h}比{m}
        seconds = {h}(点|时|小时){m}分{s}秒
        dial-15 = {part}{now}点一刻
        dial-30 = {part}{now}点半
        dial-45 = {part}{now}点三刻|{part}差一刻{next}点
        dial-to = {part}差{left}分{next}点
        afternoon = {part}{h}点(|整|钟)
        afternoon-time = {part}{h}点{m}(|分)
        date = {month}月{day}(日|号)
        date-year = {year}年{date}
    """),
    idioms=table("""
        100_% = 百分之百
        1/2 = 一半
    """),
)
