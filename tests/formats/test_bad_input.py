"""Bad input gives a result or one clear error, never a traceback."""

import contextlib
import io
import json
import random
import zipfile

import pytest
from formats.meeting import FORMATS, NAMELESS, TURNS, docx, pdf, xlsx
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from werdict.errors import InputError
from werdict.formats import ReadOptions, archive, read, source
from werdict.formats.detect import READERS, read_source
from werdict.formats.source import Source
from werdict.formats.vendors import VENDORS


def scan(*texts):
    document = FPDF()
    document.set_font("Helvetica")
    for text in texts:
        document.add_page()
        document.cell(text=text) if text else document.image(Image.new("L", (9, 9)))
    return bytes(document.output())


def zipped(name, content):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return out.getvalue()


REFUSED = [
    ("a.txt", b"RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0", "audio or video"),
    ("a.mp3", b"anything", "audio or video"),
    ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), r"old Word.*\.docx"),
    ("a.rtf", r"{\rtf1\ansi hello}", "RTF"),
    ("a.html", "<!DOCTYPE html><html><p>hello", "web page"),
    ("a.zip", zipped("a.txt", "hello"), "unpack it"),
    ("a.bin", bytes(range(32)) * 9, "not text"),
    ("a.pdf", scan(""), "scan"),
    ("a.pdf", scan("Priya: hello", ""), "page 2 is a scan"),
    ("a.pdf", pdf(["hello"], password="secret"), "encrypted"),
    ("a.pdf", pdf(["hello"])[:-200], "cut off"),
    ("a.docx", docx(["hello"])[:-200], "cut off"),
    ("a.docx", b"", "empty"),
    ("a.docx", zipped("word/document.xml", "<a>" * 500 + "</a>" * 500), "100 levels"),
    ("a.xlsx", xlsx(One=[["id", "text"], ["a", "b"]], Two=[["id", "text"], ["a", "c"]]), "One, Two.*--sheet"),
    ("a.xlsx", zipped("xl/worksheets/sheet1.xml", '<c r="XFD1000000"><v>1</v></c>'), "10,000,000 cells"),
    ("a.xml", '<?xml version="1.0"?><!DOCTYPE tt [<!ENTITY a SYSTEM "b.txt">]><tt>&a;</tt>', "entities"),
    ("a.ttml", "<tt><body>\n<p>hello", "a.ttml:2: .*cut off"),
    ("a.json", '{"text": "hel', "cut off"),
    ("a.json", "[" * 100_000, "100 levels"),
    ("a.json", '{"widgets": {"count": 3}, "size": [1]}', "no transcript.*'widgets'"),
    ("a.json", '{"title": "Sync", "summary": "They met."}', "no transcript"),
    ("a.json", '{"id": "j", "status": "error", "error": "no audio", "text": null}', "failed.*no audio"),
    ("a.json", '{"error": {"message": "bad key"}}', "failed.*bad key"),
    ("a.json", '{"err_code": "X", "err_msg": "corrupt", "request_id": "r"}', "failed.*corrupt"),
    ("a.json", '{"TranscriptionJob": {"TranscriptionJobStatus": "IN_PROGRESS"}}', "not finished"),
    ("a.json", '{"id": "j", "status": "queued", "text": null, "words": null}', "not finished"),
    ("a.json", '{"name": "1", "metadata": {"progressPercent": 40}}', "not finished"),
    ("a.json", '{"monologues": [{"elements": [{"value": 3}]}]}', "Rev AI"),
    ("a.json", '{"monologues": [{"speaker": 0, "items": ["hello"]}]}', "Rev AI"),
    ("a.json", '{"a": "one", "a": "two"}', "'a' is repeated"),
    (
        "a.jsonl",
        '{"id": "a", "text": "x"}\n{"id": "b", "text": "y"\n{"id": "c", "text": "z"}',
        "a.jsonl:2: not valid JSON",
    ),
    ("a.jsonl", '{"id": "a", "text": "x"}\n\n{"id": "b"}', "a.jsonl:3: .*no 'text'"),
    ("a.csv", "id,text\na,one\nb,two\na,three\n", r"a.csv:4: the ID 'a' is repeated \(first on line 2"),
    ("a.csv", "id,text\na,one\nb,two, three\n", "a.csv:3: .*3 cells.*quotes"),
    ("a.csv", "id,ref,hyp\na,one,won\nb,two\n", "a.csv:3: .*2 cells"),
    ("a.csv", 'id,text\na,"one\nb,two\n', "a.csv:2: .*never closed"),
    ("a.csv", "id,text\na,one\n,two\n", "a.csv:3: .*give it an ID"),
    ("a.csv", "id,alpha,beta\na,one,two\n", "'alpha', 'beta'.*--text-column"),
    ("a.csv", "id,text,Text\na,one,two\n", "two columns"),
    ("a.csv", "id,text\n", "no rows"),
    ("a.csv", "start,end,text\n0,1,one\nsoon,2,two\n", "a.csv:3: 'soon' is not a time"),
    ("a.tsv", "a\tone\nb two three\nc\tfour\n", "a.tsv:2: "),
    ("text", "utt1 one\nutt2 two\nutt1 three\n", "text:3: the ID 'utt1' is repeated"),
    ("text", "utt1 one\nutt2 two\nand more\nutt3 three\n", "text:3: .*'and'"),
    ("a.trn", "one (a)\ntwo\n", "a.trn:2: .*end in an ID"),
    ("a.stm", "r 1 A 4.0 3.1 hello\n", "a.stm:1: end 3.1 is before start 4.0"),
    ("a.stm", "r 1 A soon 3.1 hello\n", "a.stm:1: 'soon'"),
    ("a.ctm", "r 1 0.1 0.2 a\nr 1 0.3 0.2 b\nr 1 0.5\n", "a.ctm:3: .*3 fields"),
    ("a.nlp", "token|speaker\nhi|1\nthere\n", "a.nlp:3: .*1 field"),
    ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nhi\n\n2\n00:00:0", "a.srt:.*cut off"),
    ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nhi\n\n2\n00:00:03,000 --> 00:0", "a.srt:.*cut off"),
    ("a.TextGrid", 'File type = "ooTextFile"\nObject class = "TextGrid"\n0 9 <exists> 1', "cut off"),
    (
        "a.md",
        "# Sync\n\n## Summary\n\nThey met.\n\n## Action items\n\n- Priya: order chairs\n- Maria: book it\n",
        "summary",
    ),
    (
        "a.txt",
        "Chairs\n- Priya: order them\n\nChat with meeting transcript: https://notes.granola.ai/t/1",
        "summary",
    ),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSED, ids=range(len(REFUSED)))
def test_refusal_names_the_file_and_the_cause(write, name, content, message):
    path = write(name, content)
    with pytest.raises(InputError, match=message) as refusal:
        read(path)
    assert str(refusal.value).startswith(path)


def test_a_missing_file_and_a_folder_with_no_transcripts(write, tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read(tmp_path / "absent.txt")
    write("call.wav", "")
    with pytest.raises(InputError, match=r"no transcripts.*call\.wav"):
        read(tmp_path)


def test_size_limits(write, monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(InputError, match="unpacks to more than the limit of 1 MB"):
        read(write("a.docx", zipped("word/document.xml", " " * (2 << 20))))
    monkeypatch.setattr(source, "MAX_BYTES", 1 << 20)
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        read(write("a.txt", "a" * (2 << 20)))


def test_encodings(write, texts):
    assert texts("a.txt", "£5 for a naïve café, señor".encode("cp1252")) == {"a": "£5 for a naïve café, señor"}
    assert texts("a.txt", "żółć".encode("cp1250"), encoding="cp1250") == {"a": "żółć"}
    with pytest.raises(InputError, match=r"a\.txt:2: .*not valid utf-8"):
        read(write("a.txt", b"one\ntw\xf6"), encoding="utf-8")
    with pytest.raises(InputError, match="unknown text encoding"):
        read(write("a.txt", "one"), encoding="klingon")


def read_or_refuse(name, data, format=None):
    """Read the bytes, and check that whatever comes out is a sound transcript."""
    with contextlib.suppress(InputError):
        speech = read_source(Source(name, data, ReadOptions(ref_format=format))).speech
        for clip in speech.values() if isinstance(speech, dict) else [speech]:
            assert [word.text for word in clip.words] == clip.text.split()


PIECES = [
    *'\n\n\t ,;:|"{}[]()<>*#-0\\',
    "-->",
    "00:01",
    "1:02:03.5",
    "Priya",
    "null",
    "é",
    "WEBVTT",
    "text",
    "id",
    "1e999",
    "9" * 30,
]


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.choice([0, 0, 1, 5, 40, len(data)])] = chance.choice(["", *PIECES]).encode()
    return bytes(data)


@pytest.mark.parametrize("name", FORMATS | NAMELESS)
def test_damaged_files(name, rounds=30):
    content = (FORMATS | NAMELESS)[name](TURNS[:4])
    chance = random.Random(name)
    for _ in range(rounds):
        read_or_refuse(name, damaged(content if isinstance(content, bytes) else content.encode(), chance))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from([None, *READERS]))
def test_any_text_as_any_format(text, format):
    read_or_refuse("a.txt", text.encode(), format)


FIELDS = sorted(
    {step for vendor in VENDORS for step in f"{vendor.signs}.{vendor.words}.id.text".replace("|", ".").split(".")}
)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["", "one two", "0.5s"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=3),
)


@settings(max_examples=300)
@given(JSON)
def test_any_json(value):
    read_or_refuse("a.json", json.dumps(value).encode())


WORDS = st.lists(
    st.sampled_from(["we", "at", "5:00", "the", "plan:", "42", "go,", "no.", "(yes)", "-"]),
    min_size=1,
    max_size=8,
)


@given(
    st.lists(WORDS.map(lambda words: " ".join(["so", *words])), min_size=4, max_size=8),
    st.sampled_from(["typed.txt", "otter.txt", "zoom.vtt", "rev.txt", "fireflies.md", "fireflies.csv"]),
)
def test_any_speech_comes_back_whole(speeches, name):
    turns = [turn._replace(text=speech) for turn, speech in zip(TURNS, speeches, strict=False)]
    clip = read_source(Source(name, FORMATS[name](turns).encode(), ReadOptions())).speech
    assert [(word.text, word.speaker) for word in clip.words] == [
        (word, turn.speaker) for turn in turns for word in turn.text.split()
    ]
