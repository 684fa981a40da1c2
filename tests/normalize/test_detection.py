"""Telling the language of the references."""

import json
import subprocess
import sys
from collections.abc import Sequence

import pytest

import werdict
from werdict.errors import InputError
from werdict.normalize.languages import clues, code_of
from werdict.normalize.languages.detection import MOST_PASSAGES, detect

SENTENCES = {
    "en": "We will meet at the north gate after lunch, and then you can show me the plans.",
    "es": "Mañana tenemos una reunión con los clientes para hablar del nuevo contrato.",
    "de": "Wir haben morgen ein Treffen mit den Kunden, um über den Vertrag zu sprechen.",
    "fr": "Nous avons une réunion demain avec les clients pour parler du contrat.",
    "pt": "Amanhã temos uma reunião com os clientes para falar do novo contrato.",
    "it": "Domani abbiamo una riunione con i clienti per parlare del nuovo contratto.",
    "nl": "We hebben morgen een vergadering met de klanten over het nieuwe contract.",
    "ca": "Demà tenim una reunió amb els clients per parlar del nou contracte.",
    "ro": "Mâine avem o întâlnire cu clienții pentru noul contract.",
    "pl": "Jutro mamy spotkanie z klientami, żeby porozmawiać o nowej umowie.",
    "cs": "Zítra máme schůzku se zákazníky, protože smlouva ještě není hotová.",
    "sv": "Vi har ett möte med kunderna i morgon och jag ska ta med avtalet.",
    "da": "Jeg ved ikke, hvad kunderne vil sige om aftalen efter mødet.",
    "fi": "Meillä on huomenna kokous, mutta sopimus ei ole vielä valmis.",
    "hu": "Holnap találkozunk az ügyfelekkel, de a szerződés még nem kész.",
    "tr": "Yarın müşterilerle yeni sözleşme için bir toplantı yapacağız.",
    "id": "Besok kami akan bertemu dengan pelanggan untuk membahas kontrak itu.",
    "vi": "Ngày mai chúng tôi có cuộc họp với khách hàng.",
    "sw": "Kesho tuna mkutano na wateja kwa ajili ya mkataba.",
    "ru": "Завтра у нас встреча с клиентами, и мы обсудим новый договор.",
    "uk": "Завтра у нас зустріч із клієнтами, і ми обговоримо новий договір.",
    "bg": "Утре ще се срещнем с клиентите, за да обсъдим договора.",
    "el": "Αύριο έχουμε συνάντηση με τους πελάτες.",
    "he": "מחר יש לנו פגישה עם הלקוחות.",
    "ar": "لدينا اجتماع مع العملاء في الصباح.",
    "fa": "فردا با مشتریان جلسه داریم و این مهم است.",
    "ur": "کل ہماری گاہکوں کے ساتھ میٹنگ ہے۔",
    "hi": "कल ग्राहकों के साथ हमारी बैठक है।",
    "mr": "उद्या आमची बैठक आहे आणि मला वेळ नाही.",
    "ta": "நாளை வாடிக்கையாளர்களுடன் கூட்டம் உள்ளது.",
    "th": "พรุ่งนี้เรามีประชุมกับลูกค้า",
    "ko": "내일 고객과 회의가 있습니다.",
    "zh": "我们明天和客户开会，讨论新的合同。",
    "ja": "明日はお客様と会議があります。",
    "yue": "我哋聽日同啲客開會，佢哋唔係好得閒。",
}


def tell(*texts):
    return detect(texts, allow_mixed=False)


@pytest.mark.parametrize(("code", "sentence"), SENTENCES.items())
def test_one_sentence_many_clips_and_one_long_text(code, sentence):
    assert tell(sentence) == tell(*[sentence] * 500) == tell(" ".join([sentence] * 500)) == code


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Wir treffen uns um drei"),
        ("de", "DAS IST NICHT GUT"),
        ("pt", "tenho um problema"),
        ("es", "¿Quién?"),
        ("fr", "c'est l'équipe"),
        ("zh", "这个 project 的 deadline 是 next week"),
        ("zh", "用 Python 和 TensorFlow 训练 model"),
        ("zh", "帮我 check next week schedule"),
        ("zh", "please check 一下 email"),
        ("zh", "打开 open source"),
        ("zh", "machine learning 模型"),
        ("ru", "включи good morning"),
        ("de", "Wir sind morgen nicht in 東京"),
        ("ja", "明日、ＵＳＢメモリを持ってきます。"),
        ("hi", "मेरा laptop काम नहीं कर रहा, please check"),
    ],
)
def test_short_texts_with_clear_evidence(code, text):
    assert tell(text) == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "42",
        "um",
        "stop",
        "lights off",
        "TURN ON THE LIGHTS",
        "play despacito",
        "call Juan de la Cruz",
        "navigate to los angeles",
        "fly to rio de janeiro",
        "die hard",
        "a café résumé",
        "w w w dot example dot com",
        "apple banana orange tomato lettuce carrot onion pepper",
        "metformin lisinopril atorvastatin amlodipine omeprazole",
        "Zoë paid €5 in 東京",
        "I love 北京",
        "Meet me at 東京駅",
        "東京 office opens next week",
        "Zoë paid €5 in Москва",
        "Zoë paid €5 in 서울",
        "The word 你好 means hello",
        "[música] thanks for watching",
    ],
)
def test_english_and_what_is_too_short_to_tell(text):
    assert tell(text) == "en"


@pytest.mark.parametrize(
    "text",
    [
        "Bihar bezeroekin bilera izango dugu kontratu berriari buruz hitz egiteko.",
        "Kusasa sinomhlangano namakhasimende ukuze sikhulume ngenkontileka entsha.",
        "ᐅᓪᓗᒥ ᑲᑎᒪᓂᐊᖅᑐᒍᑦ",
    ],
)
def test_an_unknown_language_is_not_english(text):
    assert tell(text) == "und"


@pytest.mark.parametrize(("first", "second"), [("en", "de"), ("es", "pt"), ("zh", "en"), ("ja", "zh"), ("ru", "uk")])
@pytest.mark.parametrize("shape", ["alternating", "in blocks", "one text"])
def test_a_plain_mix_is_refused_unless_allowed(first, second, shape):
    clips = [SENTENCES[first], SENTENCES[first], SENTENCES[second]] * 96
    if shape != "alternating":
        clips.sort()
    if shape == "one text":
        clips = [" ".join(clips)]
    with pytest.raises(InputError, match=r"mix .* --lang.* language column") as refusal:
        detect(clips, allow_mixed=False)
    assert f"({first})" in str(refusal.value)
    assert f"({second})" in str(refusal.value)
    assert detect(clips, allow_mixed=True) == first


def test_a_stray_phrase_is_no_mix():
    assert tell(*[SENTENCES["en"]] * 4, "merci beaucoup, à bientôt") == "en"
    assert tell(*[SENTENCES["de"]] * 20, SENTENCES["en"]) == "de"
    assert tell(*[SENTENCES["zh"]] * 3, "OK", "thank you") == "zh"


def test_silent_clips_do_not_hide_the_language():
    assert tell(*[""] * 5000, SENTENCES["de"]) == "de"


def test_only_a_sample_is_read():
    class Clips(Sequence):
        read = 0

        def __len__(self):
            return 1_000_000

        def __getitem__(self, index):
            self.read += 1
            return SENTENCES["fr"]

    clips = Clips()
    assert detect(clips, allow_mixed=False) == "fr"
    assert clips.read <= MOST_PASSAGES


def test_plain_english_loads_no_other_language():
    script = (
        "import sys\n"
        "from werdict.normalize.languages.detection import detect\n"
        f"detect([{SENTENCES['en']!r}], allow_mixed=False)\n"
        "print(*(name for name in sys.modules if name.endswith(('.clues', 'grammar', 'rbnf'))))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""


def test_every_answer_is_a_known_code():
    codes = " ".join(clues.SCRIPTS.values()).split()
    assert [code_of(code) for code in codes] == codes


def test_evaluate_keeps_um_in_german():
    result = werdict.evaluate(["Wir treffen uns um drei"], {"system": ["wir treffen uns drei"]}).to_dict()
    assert "|lang:de|" in result["signature"]
    assert result["systems"][0]["words"]["deletions"] == 1


@pytest.mark.parametrize(
    "name", ["earnings21/reference", "librispeech/reference.tsv", "primock57/reference", "notsofar/reference"]
)
def test_the_english_corpora(shared, name):
    texts = [clip.text for clip in werdict.read(shared / "corpora" / name).values()]
    assert tell(*texts) == "en"
    assert {tell(text) for text in texts} == {"en"}


@pytest.mark.parametrize("code", ["en", "es", "de", "fr"])
def test_the_nemo_pairs(shared, code):
    rows = map(json.loads, (shared / "corpora/nemo/pairs.jsonl").read_text(encoding="utf-8").splitlines())
    assert tell(*(row["spoken"] for row in rows if row["lang"] == code)) == code
