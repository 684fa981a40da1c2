"""Vietnamese."""

from werdict.normalize.languages.grammar.language import Language, table

# The tone of oa, oe and uy is written on either vowel.
_PAIRS = {"a": "àáảãạ", "e": "èéẻẽẹ", "y": "ỳýỷỹỵ"}

LANGUAGE = Language(
    respellings=tuple(
        (f"{toned}{vowel}$", plain + moved)
        for plain, tones, vowels in (("o", "òóỏõọ", "ae"), ("u", "ùúủũụ", "y"))
        for vowel in vowels
        for toned, moved in zip(tones, _PAIRS[vowel], strict=True)
    ),
    fillers="ừm ờm ưm",
    signs={"+": "cộng", "=": "bằng", "&": "và"},
    spellers=("vi",),
    number_variants=(
        ("nghìn", "ngàn"),
        (r"\blẻ", "linh"),
        (r"(?<=mươi )tư", "bốn"),
        (r"(?<=nghìn|ngàn) (?=(?:\w+ mươi|mười|lẻ|linh)\b(?!.*trăm))", " không trăm "),
    ),
    scales={3: table("nghìn ngàn = nghìn|ngàn"), 6: {"triệu": "triệu"}, 9: table("tỷ tỉ = tỷ|tỉ")},
    units=table("""
        % = phần trăm
        ° = độ
        °C = độ (|C|xê)
        km = ki lô mét|cây số
        m = mét
        kg = ki lô gam|ký|cân
    """),
    currencies=table("""
        ₫ đ VND VNĐ = đồng
        $ USD = đô la|đô
    """),
    hour_marks="h",
    phrases=table("""
        minus = âm
        decimal = {whole} (phẩy|chấm) {fraction}
        over = {n} (phần|trên) {d}
        range = đến|tới
        hour hours = {h} giờ
        time = {h} giờ {m} (|phút)
        dial-30 = {now} (|giờ) rưỡi
    """),
)
