"""Hindi."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    respellings=(
        # The nukta of borrowed sounds is optional. That of ड़ and ढ़ is not.
        (r"(?<=[कखगजफ])\u093c", ""),
        # A nasal may be a chandrabindu, an anusvara, or a half letter before one of its own kind.
        (r"ँ|ङ्(?=[कखगघ])|ञ्(?=[चछजझ])|ण्(?=[टठडढ])|न्(?=[तथदध])|म्(?=[पफबभ])", "ं"),
        (r"(?<=[ािु]|^[गन]|आ)ये(?=ं?$|ं?ग[ाीे]$)", "ए"),
        (r"(?<=[ाु]|^[गन]|आ)यी(?=ं?$)", "ई"),
    ),
    distinct="राज़|सज़ा|फ़न|ज़ंग|ज़ीना|ज़लील|ख़ुदा|हँस",
    fillers="उम्म उम अम्म अं",
    abbreviations=table("""
        डॉ डा. = डॉक्टर
        प्रो. = प्रोफ़ेसर
    """),
    signs={"+": "प्लस|जमा|धन", "=": "बराबर", "×": "गुणा", "&": "और|एंड"},
    spellers=("hi",),
    number_variants=(
        (r"^एक (?=सौ|हज़ार)", ""),
        (r"छह", "छः"),
        (r"छह", "छे"),
        (r"^शून्य$", "ज़ीरो"),
        (r"^एक हज़ार नौ सौ", "उन्नीस सौ"),
        (r"वाँ$", "वें"),
        (r"वी$", "वीं"),
        (r"(?<=पहल|दूसर|तीसर|चौथ|छठ)ा$", "े"),
    ),
    decimal_mark=".",
    ordinal_endings="वाँ|वां|वें|वीं|वी|ला|ली|रा|री|था|थी",
    scales={3: table("हज़ार हजार = हज़ार"), 5: {"लाख": "लाख"}, 7: {"करोड़": "करोड़"}, 9: {"अरब": "अरब"}},
    units=table("""
        % = प्रतिशत|फ़ीसदी|फ़ीसद|परसेंट|पर्सेंट
        ° = डिग्री
        °C = डिग्री (|सेल्सियस)
        km किमी कि.मी. = किलोमीटर
        m = मीटर
        cm सेमी = सेंटीमीटर
        kg किग्रा = किलो|किलोग्राम
        g = ग्राम
    """),
    currencies=table("""
        ₹ Rs Rs. INR रु रु. = रुपया/रुपये|रुपए|रुपयों ; पैसा/पैसे
        $ USD = डॉलर ; सेंट
        € = यूरो
    """),
    clock_words="बजे",
    phrases=table("""
        minus = माइनस|ऋण
        decimal = {whole} (दशमलव|पॉइंट|प्वाइंट) {fraction}
        half = साढ़े {whole}
        over = {n} (बटा|बटे) {d}
        range = से
        price = {whole} {unit} (|और) {cents} (|{minor})
        cents = {cents} {minor}
        hour = {h} बजे|{h}
        time = {h} (बजकर|बज कर|बजके) {m} मिनट
        dial-15 = सवा {now} (|बजे)
        dial-30 = साढ़े {now} (|बजे)
        dial-45 = पौने {next} (|बजे)
    """),
    idioms=table("""
        0.5 1/2 = आधा|आधी|आधे
        1.5 = डेढ़
        2.5 = ढाई
        1:30 = डेढ़ (|बजे)
        2:30 = ढाई (|बजे)
    """),
)
