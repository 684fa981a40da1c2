"""Telling speech from what surrounds it, in text, Markdown, Word and subtitles."""

import io

import pytest
from docx import Document
from docx.oxml import parse_xml
from formats.meeting import docx, pdf

from werdict.formats import read

PROSE = [
    "Fine, OK\nand the pain\nOK, alright\nsince when\nFine, OK\nand the cough\nOK, alright\ngood",
    "Overview\nwe begin with the year\nand go on",
    "Operator\nyes and thank you",
    "Note: we start at 5:00",
    "Note: we start at 5:00\nand end at 6:00.\nBring a coat.",
    "Note: we start at 5:00\nWarning: the door sticks\nReminder: bring a coat",
    "Priya: that is the name on the door.\nNobody has seen her since.",
    "The plan is this: we wait.\nAnd the reason: it rains.",
    "1 apple and a pear\n2 oranges\n3 lemons",
    "1. Open the door\n2. Shut the door\n3. Go",
    "1999 was a good year\n2000 was not\n2001 was worse",
    "10:30 works for me\n11:00 is too late\n12:15 is lunch",
    "3rd time lucky\n4th time not",
    "Q1 revenue rose\nQ2 revenue fell",
    "COVID-19 cases fell",
    "B12 is a vitamin\nK2 is a mountain",
    "5-year plans fail\n10-year plans fail harder",
    "4.5 percent is the rate\n3.2 percent was the last",
    "2026-03-12 was a Thursday\n2026-03-13 was a Friday",
    "100 people came\n200 stayed home\n300 never replied",
    "we meet at\n5:00\nor at\n6:00",
    "Lunch 12:30\nDinner 18:00",
    "Meet me at 5:00\nor later.\nSee you at 6:00\nif not.",
    "John 3:16\nis the verse that he read.",
    "we left early (again)\nthey stayed (happily)",
    "it was built long ago (1999)\nand rebuilt (2005)",
    "Text, call, or write\nand we will answer, in time, I hope",
    "Time, speaker and text are all we need.\nThat, at least, is the idea.",
    "yes,no,maybe\nI think so",
    "[Music] hello there\n[Applause] thank you\n[Music] goodbye",
    "[inaudible 00:05:14] and then we left",
    "{ um / uh } we left\n{laughs} so we did",
    "<unk> was here\n<unk> too",
    "Yes\nI think so\nNo\nI do not\nYes\nI do",
    "STUFF IT\nHE SAID NO MORE\nGOOD NIGHT\nSHE WENT HOME",
    "Step 1: open the box.\nStep 2: shut the box.",
    "see https://example.com for more\nor https://example.org instead",
    "go to gate 1 2 3 now\nor to gate 4 5 6 later",
    "It was a long year.\nMuch happened.\nMost of it was dull.\nMarketing: that was the hard part.\n"
    "So it went.\nSales: less so.",
    "WEBVTT is a format for captions",
    "RIFF is what the guitarist called it",
    "Speaker of the house\nis a job",
    "we started transcription\nlast week",
    "it costs $5 * 3 * 2 in all",
    "call me on 555 0142 5 6 times",
]


@pytest.mark.parametrize("text", PROSE)
def test_prose_loses_no_words(turns, text):
    assert turns("a.txt", text) == [(None, " ".join(text.split()))]


A, B = "Priya", "Maria"
DIALOGUES = [
    ("Priya: One.\nMaria: Two.\nTranscript\nPriya: Three.", [(A, "One."), (B, "Two."), (A, "Three.")]),
    ("Priya 10:02 am\none\nMaria 10:03 am\ntwo", [(A, "one"), (B, "two")]),
    ("Sentences: [00:00 - 00:04] Priya: one\n[00:05 - 00:09] Maria: two", [(A, "one"), (B, "two")]),
    ("Priya: one\nHead of Sales: two", [(A, "one"), ("Head of Sales", "two")]),
    ("Priya: hello\nMaria: hi", [(A, "hello"), (B, "hi")]),
    ("Priya:hello\nMaria : hi\n  PRIYA:  bye\nPriya: now", [(A, "hello"), (B, "hi"), (A, "bye"), (A, "now")]),
    ("priya: hello\nmaria: hi", [("priya", "hello"), ("maria", "hi")]),
    ("Speaker 1: hello there", [("Speaker 1", "hello there")]),
    ("Speaker 1  0:01  \nhello there\n\nTranscribed by https://otter.ai", [("Speaker 1", "hello there")]),
    ("Me: hello\nThem: hi", [("Me", "hello"), ("Them", "hi")]),
    ("Q: why?\nA: because.\nQ: oh.", [("Q", "why?"), ("A", "because."), ("Q", "oh.")]),
    ("Agent: hello\nClient: hi", [("Agent", "hello"), ("Client", "hi")]),
    ("Dr. Shah: hello\nMaria S.: hi", [("Dr. Shah", "hello"), ("Maria S.", "hi")]),
    ("王伟：你好\n李娜：再见", [("王伟", "你好"), ("李娜", "再见")]),
    ("Priya: when?\nMaria: 5:00\nPriya: fine", [(A, "when?"), (B, "5:00"), (A, "fine")]),
    (
        "Priya: when?\nMaria: 5:00 or so\nPriya: 6:00 then",
        [(A, "when?"), (B, "5:00 or so"), (A, "6:00 then")],
    ),
    ("Priya: one\nNote: two\nMaria: three", [(A, "one Note: two"), (B, "three")]),
    (
        "Priya: one.\nThe plan is: two.\nMaria: I told Priya: no.",
        [(A, "one. The plan is: two."), (B, "I told Priya: no.")],
    ),
    ("Priya: one\nMaria: two\nPriya (laughing): three", [(A, "one"), (B, "two"), (A, "three")]),
    ("Priya: one\nMaria (00:10): two\nPriya: three", [(A, "one"), (B, "two"), (A, "three")]),
    ("Priya: one\n[00:05:00]\nMaria: two [00:05:10] three", [(A, "one"), (B, "two three")]),
    (
        "Good morning, all.\nPriya: one.\nMaria: two.",
        [(None, "Good morning, all."), (A, "one."), (B, "two.")],
    ),
    (
        "Weekly sync\n12 March 2026\nAttendees: Priya, Maria\n\nPriya: one\nMaria: two",
        [(A, "one"), (B, "two")],
    ),
    (
        "Project Phoenix: Kickoff Meeting\n\nPriya: one.\nMaria: two.\nPriya: three.",
        [(A, "one."), (B, "two."), (A, "three.")],
    ),
    ("Interviewer: Priya Shah\nDate: 3 March\n\nPriya: one.\nMaria: two.", [(A, "one."), (B, "two.")]),
    ("Summary\nThey met and talked.\n\nTranscript\nPriya: one\nMaria: two", [(A, "one"), (B, "two")]),
    (
        "Priya: one.\nMaria: two.\nPriya: three.\n\nAction items\n- Maria: order chairs",
        [(A, "one."), (B, "two."), (A, "three.")],
    ),
    (
        "Priya: one.\nMaria: two.\nSummary\nof it all.\nPriya: three.",
        [(A, "one."), (B, "two. Summary of it all."), (A, "three.")],
    ),
    ("- Priya: one\n- Maria: two\n- Priya: three", [(A, "one"), (B, "two"), (A, "three")]),
    (
        "Me: One. Them: Two. Me: Three. Them: Four.",
        [("Me", "One."), ("Them", "Two."), ("Me", "Three."), ("Them", "Four.")],
    ),
    (
        "Priya\none\n\nMaria\ntwo\n\nPriya\nthree\n\nMaria\nfour",
        [(A, "one"), (B, "two"), (A, "three"), (B, "four")],
    ),
    (
        "Priya 0:01\nsee you at 5:00\nor on Tuesday\nMaria 0:09\nMaria: that is me.\nPriya 0:20\nfine",
        [(A, "see you at 5:00 or on Tuesday"), (B, "Maria: that is me."), (A, "fine")],
    ),
    (
        "Priya - 00:01\nwe start at\n11:30\nsharp\nMaria - 00:09\nfine\nPriya - 00:20\ngood",
        [(A, "we start at 11:30 sharp"), (B, "fine"), (A, "good")],
    ),
    (
        "Priya  0:01\none\nMeeting Room 2  0:09\ntwo\nPriya  0:20\nthree",
        [(A, "one"), ("Meeting Room 2", "two"), (A, "three")],
    ),
    ("[SPEAKER_00]: one\n[SPEAKER_01]: two", [("SPEAKER_00", "one"), ("SPEAKER_01", "two")]),
    ("[0.00s -> 3.20s] one\n[3.20s -> 4.00s] two", [(None, "one"), (None, "two")]),
    (
        "[00:00.000 --> 00:03.000]  (speaker 0) one\n[00:03.000 --> 00:04.000]  (speaker 1) two",
        [("speaker 0", "one"), ("speaker 1", "two")],
    ),
    (
        "00:00:00.000 --> 00:00:02.000\nPriya\none\n\n00:00:02.000 --> 00:00:03.000\nMaria\ntwo\n\n"
        "00:00:03.000 --> 00:00:04.000\nPriya\nthree\n",
        [(A, "one"), (B, "two"), (A, "three")],
    ),
]


@pytest.mark.parametrize(("text", "expected"), DIALOGUES)
def test_dialogue(turns, text, expected):
    assert turns("a.txt", text) == expected


OPENING = ["Priya: Hello all.", "Maria: Hi there.", "Priya: Two things today."]
OPENED = [(A, "Hello all."), (B, "Hi there."), (A, "Two things today.")]


@pytest.fixture(params=["a.txt", "a.docx"])
def typed(request, turns):
    return lambda lines: turns(request.param, docx(lines) if request.param == "a.docx" else "\n".join(lines))


@pytest.mark.parametrize("heading", ["Action items", "ACTION ITEMS:", "Next steps", "Summary"])
@pytest.mark.parametrize("said", [("I will send $500.", "Thanks."), ("The budget is late.", "Nobody knew.")])
def test_turns_go_on_after_a_subheading(typed, heading, said):
    lines = [*OPENING, heading, f"Maria: {said[0]}", f"Priya: {said[1]}"]
    assert typed(lines) == [*OPENED, (B, said[0]), (A, said[1])]


@pytest.mark.parametrize(
    "notes",
    [
        ["Action items", "Maria: Send the contract.", "Priya: Book a room."],
        ["Action items", "Maria - to send the contract", "Priya - book a room", "Maria - order chairs"],
        ["Action items", "- Maria: I will send it"],
        ["Summary", "They met.", "Action items", "Maria: Order chairs"],
    ],
)
def test_a_list_of_tasks_is_not_speech(typed, notes):
    assert typed([*OPENING, *notes]) == OPENED


@pytest.mark.parametrize("name", [B, "Tom"])
@pytest.mark.parametrize("separator", [" - ", "; ", ";", " – ", "—", "- ", " -- ", "\t", " | ", "> "])
def test_one_label_typed_another_way(typed, name, separator):
    lines = [*OPENING, f"{name}{separator}I do not agree.", "Priya: Why not?"]
    assert typed(lines) == [*OPENED, (name, "I do not agree."), (A, "Why not?")]


@pytest.mark.parametrize("line", ["Maria, go on.", "Maria-Jose is late.", "London - that is far.", "Well - I know."])
def test_a_name_in_speech_is_no_label(typed, line):
    assert typed([*OPENING, line, "Maria: Yes."])[2] == (A, f"Two things today. {line}")


def test_the_format_can_be_given(turns):
    assert turns("a.txt", "Priya: hello\nMaria: hi", format="text") == [(None, "Priya: hello Maria: hi")]
    assert turns("a.txt", "Priya: hello", format="turns") == [(A, "hello")]
    assert turns("a.docx", docx(["Priya: hello", "Maria: hi"]), format="text") == [(None, "Priya: hello Maria: hi")]


def test_markdown_shows_only_its_visible_text(turns):
    text = (
        '---\ntitle: Sync\n---\n\n# Sync\n\n<div align="right">\n\n**Priya** [00:01](https://example.com?t=1)\n\n'
        "a *big* [plan](https://example.com) ![a chart](c.png) <unk> 5 \\* 3 &amp; snake_case\n\n"
        "<!-- cut\nhere -->\n"
        "## Part two\n\n**Maria** [00:09](https://example.com?t=9)\n\n1. fine\n"
    )
    assert turns("a.md", text) == [(A, "a big plan <unk> 5 * 3 & snake_case"), (B, "1. fine")]


def test_word_accepts_tracked_changes(turns):
    document = Document()
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    paragraph = document.add_paragraph("we ship on ")._p
    paragraph.append(parse_xml(f"<w:del {namespace}><w:r><w:delText>Monday</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {namespace}><w:r><w:t>Friday</w:t></w:r></w:ins>"))
    document.save(out := io.BytesIO())
    assert turns("a.docx", out.getvalue()) == [(None, "we ship on Friday")]


def test_a_word_table_of_particulars_is_not_speech(turns):
    content = docx(["Priya: one two three.", "Maria: four five six."], [["Date", "3 March"], ["Place", "Leeds"]])
    assert turns("a.docx", content) == [(A, "one two three."), (B, "four five six.")]


def test_speech_that_recurs_at_the_edge_of_pdf_pages_is_kept(turns):
    assert (
        turns("a.pdf", pdf(["Priya: Yes we can do that for you", "Maria: No"] * 120))
        == [(A, "Yes we can do that for you"), (B, "No")] * 120
    )


def cues(*texts, header=""):
    return header + "".join(
        f"{at + 1}\n00:00:{at:02},000 --> 00:00:{at + 1:02},000\n{text}\n\n" for at, text in enumerate(texts)
    )


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (cues("7", "8\n9"), [(None, "7"), (None, "8 9")]),
        (cues("no", "no", "no", "no", "no"), [(None, "no")] * 5),
        (cues("Priya: one", "two", "Maria: three"), [(A, "one"), (A, "two"), (B, "three")]),
        (cues("Priya: one", "two"), [(A, "one"), (A, "two")]),
        (cues("Note: one", "two"), [(None, "Note: one"), (None, "two")]),
        (cues("- Priya: one\n- Maria: two", "- Priya: three"), [(A, "one"), (B, "two"), (A, "three")]),
        (cues("<i>one</i> {\\an8}<unk> &lt;two&gt;"), [(None, "one <unk> <two>")]),
        (cues("one\n\ntwo", "", "three"), [(None, "one two"), (None, "three")]),
        (cues("one", "two").replace("\n\n", "\n"), [(None, "one"), (None, "two")]),
        (cues("one", "two").replace("\n", "\n\n"), [(None, "one"), (None, "two")]),
        (cues("NOTE that we left", header="WEBVTT\n\n"), [(None, "NOTE that we left")]),
        (
            cues("<v.loud Priya>one <v Maria>two", header="WEBVTT\n\nSTYLE\n::cue {}\n\n"),
            [(A, "one"), (B, "two")],
        ),
        (
            cues("a b", "a b", "a b\nc d", "c d", "c d\ne f", "e f", "e f\ng h"),
            [(None, text) for text in ("a b", "c d", "e f", "g h")],
        ),
        ("WEBVTT\n", []),
    ],
)
def test_subtitles(write, content, expected):
    (clip,) = read(write("a.srt", content)).values()
    assert [(segment.speaker, segment.text) for segment in clip.segments] == expected


@pytest.mark.parametrize(
    "name",
    [
        "Or Cohen",
        "An Nguyen",
        "🦄 Ann",
        "John's iPhone",
        "Jo - Head of Sales",
        "Jo | Acme",
        "+44 7700 900123",
    ],
)
def test_an_odd_name_that_speaks_once_in_a_labelled_export(turns, name):
    content = cues(*["Priya: one", "Maria: two"] * 6, f"{name}: three")
    assert turns("a.vtt", content)[-1] == (name, "three")


SPOKEN = [("Priya Shah", "We start on Monday."), ("Tom Becker", "I agree."), ("Priya Shah", "Good, 3 seconds.")]


@pytest.mark.parametrize(
    "turn",
    [
        "00;00;0{at};12 - 00;00;0{at};29\n{name}\n{words}\n\n",
        "{name}\n0 minutes {at} seconds0:0{at}\n{name} 0 minutes {at} seconds\n{words}\n",
        "0:0{at}\n{at} seconds\n{name}: {words}\n",
        "{name}: {words}\n[Wei joins the call]\n",
    ],
)
def test_turns_as_editors_and_pages_give_them(turns, turn):
    text = "".join(turn.format(at=at, name=name, words=words) for at, (name, words) in enumerate(SPOKEN, 3))
    assert turns("a.txt", text) == SPOKEN


def test_a_length_of_time_under_another_time_is_speech(texts):
    assert texts("a.txt", "0:03\n5 seconds\n0:09\nis all it took") == {"a": "5 seconds is all it took"}


def test_a_legend_of_initials_and_a_signature_are_not_speech(turns):
    lines = ["PS = Priya Shah", "TB = Tom Becker", "PS: We start.", "TB: I agree.", "PS: Good."]
    signed = "\n".join([*lines, "Transcribed by Sam Ortiz, 13 March 2026", "Checked by Lee"])
    assert turns("a.txt", signed) == [("PS", "We start."), ("TB", "I agree."), ("PS", "Good.")]
    assert turns("a.txt", "\n".join([*lines, "Checked by Lee, as usual."]))[-1] == (
        "PS",
        "Good. Checked by Lee, as usual.",
    )
