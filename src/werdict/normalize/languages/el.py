"""Greek."""

from werdict.normalize.languages.grammar.language import Language, table

LANGUAGE = Language(
    # A word in capitals drops its tonos, which may have been on any vowel.
    lost_accents=((r"(?<=^(?=..)\p{Lu}*)[ΑΕΗΙΟΥΩ](?=\p{Lu}*$)", "\\g<0>\u0301"),),
    fillers="εε εεε εμ εμμ χμ χμμ μμμ",
    abbreviations={"π.χ": "παραδείγματος χάριν|για παράδειγμα", "δηλ": "δηλαδή", "κλπ": "και λοιπά"},
    signs={"+": "συν", "=": "ίσον", "&": "και"},
    spellers=("el",),
    number_variants=(
        ("χίλιάδες", "χιλιάδες"),
        ("εννενήντα", "ενενήντα"),
        ("επτ(?=[άα])", "εφτ"),
        ("οκτ(?=[ώα])", "οχτ"),
        ("εννέα", "εννιά"),
        ("μία", "μια"),
    ),
    groups_digits=True,
    ordinal_endings="ος|ο|η|ης|ου",
    units=table("""
        % = τοις εκατό
        ° °C = βαθμοί|βαθμούς|βαθμών
        km χλμ = χιλιόμετρο/χιλιόμετρα
        kg = κιλό/κιλά
    """),
    currencies={"€": "ευρώ ; λεπτό/λεπτά", "$": "δολάριο/δολάρια"},
    phrases=table("""
        minus = μείον|πλην
        decimal = {whole} κόμμα {fraction}
        range = έως|με|ως
        price = {whole} {unit} (|και) {cents} (|{minor})
        time = {h} και {m}
        dial-30 = {now} και μισή
    """),
)
