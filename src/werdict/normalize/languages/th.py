"""Thai."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    # Two ways to type sara am, and two sara e for one sara ae.
    respellings=((r"\u0e4d([\u0e48-\u0e4b]?)\u0e32", "\\1\u0e33"), ("เเ", "แ")),
    repeat_marks={"ๆ": 6},
    doubtful_fillers="เอ่อ อืม เอิ่ม",
    signs={"+": "บวก", "=": "เท่ากับ", "×": "คูณ", "÷": "หาร", "&": "และ"},
    spellers=("th",),
    number_variants=(
        (r"^หนึ่ง\u200b(?=ร้อย|พัน|หมื่น|แสน|ล้าน)", ""),
        (r"(?<=(?:ร้อย|พัน|หมื่น|แสน|ล้าน)\u200b)หนึ่ง$", "เอ็ด"),
    ),
    decimal_mark=".",
    scales={3: {"พัน": "พัน"}, 4: {"หมื่น": "หมื่น"}, 5: {"แสน": "แสน"}, 6: {"ล้าน": "ล้าน"}},
    units=table("""
        % = {n} เปอร์เซ็นต์|ร้อยละ {n}
        ° = องศา
        °C = องศา (|เซลเซียส)
        km กม. = กิโลเมตร|กิโล
        m = เมตร
        cm ซม. = เซนติเมตร
        kg กก. = กิโลกรัม|กิโล
        g = กรัม
        ชม. = ชั่วโมง
    """),
    currencies={"฿": "บาท ; สตางค์", "$": "ดอลลาร์ ; เซนต์", "€": "ยูโร"},
    clock_words=r"น\.",
    phrases=table("""
        minus = ลบ|ติดลบ
        decimal = {whole} จุด {fraction}
        over = (|เศษ) {n} (ส่วน|ทับ) {d}
        range = ถึง|ต่อ
        price = {whole} {unit} {cents} (|{minor})
        cents = {cents} {minor}
        hour = {h} (นาฬิกา|โมง)
        time = {h} (นาฬิกา|โมง) {m} (|นาที)
        dial-30 = {now} โมงครึ่ง
    """),
)
