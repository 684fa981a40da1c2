"""The languages that unicode-rbnf spells and that have no file here, and the rules for all the rest."""

from werdict.normalize.languages.grammar.language import BEFORE_SMALL_LETTER, Language

# Code; decimal mark, doubled where `3.` may be an ordinal; the words for minus, the point and percent.
_ROWS = """
    af  ,   min; komma; persent
    ak  .   kaw; pɔw;
    am  .   ቅንስናሽ; ነጥብ; በመቶ
    be  ,   мінус; коска; працэнтаў|працэнты|працэнта|працэнт|адсоткаў
    bg  ,   минус; цяло и|запетая; процента|процент|на сто
    bs  ,,  minus; zarez; posto|odsto
    ccp .   ;;
    chr .   ;;
    cs  ,,  minus|mínus; celá|celé|celých|čárka; procent|procenta|procento
    cy  .   minws; pwynt; y cant
    da  ,,  minus; komma; procent
    ee  .   ;;
    eo  ,   minus; komo; procentoj|procento|elcentoj
    et  ,,  miinus; koma; protsenti|protsent
    ff  ,   ;;
    fi  ,,  miinus; pilkku; prosenttia|prosentti|prosentin
    fil .   minus|negatibong; punto|tuldok; porsiyento|porsyento
    fo  ,,  minus; komma; prosent
    ga  .   míneas; pointe|ponc; faoin gcéad
    hr  ,,  minus; zarez|cijela|cijelih; posto
    hu  ,,  mínusz; egész|vessző; százalék
    hy  ,   մինուս; ամբողջ; տոկոս
    is  ,,  mínus; komma; prósent
    ka  ,   მინუს; მთელი|მძიმე; პროცენტი
    kk  ,   минус; бүтін|үтір; пайыз
    kl  ,   minus; komma; procent
    km  .   ដក; ចុច|ក្បៀស; ភាគរយ
    ky  ,   минус; бүтүн|үтүр; пайыз
    lb  ,,  minus; Komma; Prozent
    lo  ,   ລົບ; ຈຸດ; ເປີເຊັນ
    lrc .   ;;
    lt  ,   minus; kablelis; procentų|procentai|procento|procentas
    lv  ,,  mīnus; komats; procenti|procentu|procents|procentiem
    mk  ,   минус; запирка; проценти|отсто|процент
    ms  .   negatif|tolak; perpuluhan|titik; peratus
    mt  .   minus; punt; fil-mija
    my  .   အနုတ်; ဒသမ; ရာခိုင်နှုန်း
    ne  .   माइनस|ऋणात्मक; दशमलव; प्रतिशत
    nn  ,,  minus; komma; prosent
    no  ,,  minus; komma; prosent
    qu  .   ;;
    se  ,,  ;; proseantta
    sk  ,,  mínus; celá|celé|celých|čiarka; percent|percentá|percento
    sl  ,,  minus; cela|celi|cele|celih|vejica; odstotkov|odstotka|odstotke|odstotek
    sq  ,   minus; presje|pikë; për qind|përqind
    sr  ,,  minus|минус; zarez|зарез|zapeta|запета; posto|посто|odsto|одсто
    su  ,   mineus; koma; persén
    sv  ,   minus; komma; procent
    sw  .   hasi|kasoro; nukta; asilimia {n}
    ta  .   மைனஸ்|கழித்தல்; புள்ளி; சதவீதம்|சதவிகிதம்|விழுக்காடு
    vec ,   manca; vìrgoła; par sento
    zu  .   ;;
"""
_SPELLERS = {"sr": ("sr", "sr_Latn"), "bs": ("sr_Latn", "bs")}
# Where the library gives two numbers the same words, such as "dva tisoč" for 2000 and for 3000.
_MISSPELLED = {
    "ak": r".* \d{9,}",
    "ff": r".* \d{5,}",
    "ga": r".* (?:[2-9]\d{4}|\d{6,})",
    "hr": r".*ordinal.* \d*600",
    "ky": r".*verbose .*",
    "lt": r".* \d*[1-9]00(?:\d{3})+",
    "sl": r".* \d*[34](?:\d{3})+",
    "ta": r".*ordinal.* (?:2[1-9]|[3-9]\d|\d{3,})",
    "zu": r".* \d{5,}",
}
_VARIANTS = {
    "sv": ((r"^ett?[\xad ]?(?=hundra|tusen)", ""), (r"(?<=tusen) ", "")),
    "da": ((r"^(?=hundrede|tusind)", "et "),),
    "no": ((r"^(?=hundre|tusen)", "ett "), ("é", "e")),
    "hu": ((r"kettő$", "két"),),
    "mk": (("еднасто", "сто"), (r"^една (?=илјада)", "")),
    "lo": (("ร้อย", "ຮ້ອຍ"), ("พัน", "ພັນ"), ("หมื่น", "ໝື່ນ"), ("แสน", "ແສນ"), ("ล้าน", "ລ້ານ")),
    "bs": (("dve", "dvije"),),
    "be": (("i", "і"),),
}


def describe(code: str) -> Language:
    row = next((row.split(None, 2) for row in _ROWS.splitlines() if row.split()[:1] == [code]), None)
    if row is None:
        return Language()
    _, marks, words = row
    minus, point, percent = map(str.strip, words.split(";"))
    phrases = {"minus": minus, "decimal": point and f"{{whole}} ({point}) {{fraction}}"}
    return Language(
        spellers=_SPELLERS.get(code, (code,)),
        misspelled=_MISSPELLED.get(code, ""),
        number_variants=_VARIANTS.get(code, ()),
        decimal_mark=marks[0],
        dotted_ordinals=len(marks) == 2,
        ordinal_contexts=BEFORE_SMALL_LETTER if len(marks) == 2 else "",
        units={"%": percent} if percent else {},
        phrases={name: template for name, template in phrases.items() if template},
    )
