"""One meeting, written the way each tool exports it."""

import csv
import io
import json
from typing import NamedTuple


class Turn(NamedTuple):
    speaker: str
    start: int
    text: str

    @property
    def end(self):
        return self.start + 20

    @property
    def words(self):
        """Each word with its start and end."""
        return [(word, self.start + at / 4, self.start + (at + 1) / 4) for at, word in enumerate(self.text.split())]


PEOPLE = ["Priya Shah", "José Núñez", "Doe, Jane", "Priya Shah", "pk910", "José Núñez"]
SAYINGS = [
    "Good morning, everyone. The plan is this: we ship on Friday at 5:00 and tell nobody.",
    'Note: the café needs 40 chairs & two tables, and I said "no" to the piano.',
    "Yes.",
    "Could we move the review? It clashes with the budget call, which nobody here wants to miss, and the "
    "room is only free until 10:30 unless somebody asks the front desk very nicely to keep it open for us.",
    "42",
    "Fine by me, see you at 4:15",
    "I’ll write the summary and send the transcript round afterwards.",
]
TURNS = [Turn(PEOPLE[at % 6], 3 + at * 61, SAYINGS[at % 7]) for at in range(70)]


def short(time):
    hours, rest = divmod(int(time), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def padded(time):
    return short(time).zfill(8 if time >= 3600 else 5)


def full(time, point=None):
    clock = f"{int(time) // 3600:02}:{int(time) // 60 % 60:02}:{int(time) % 60:02}"
    return f"{clock}{point}{round(time % 1 * 1000):03}" if point else clock


def each(turns, form, above="", below=""):
    return above + "".join(map(form, turns)) + below


def escaped(text):
    return text.replace("&", "&amp;")


def delimited(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


def docx(paragraphs, rows=()):
    from docx import Document

    document = Document()
    document.sections[0].footer.paragraphs[0].text = "Transcribed by https://otter.ai"
    for paragraph in paragraphs:
        if paragraph.startswith("# "):
            document.add_heading(paragraph[2:])
        else:
            document.add_paragraph(paragraph)
    if rows:
        table = document.add_table(0, len(rows[0]))
        for row in rows:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    document.save(out := io.BytesIO())
    return out.getvalue()


def xlsx(**sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def pdf(paragraphs, top=(), foot=(), password=None):
    """A PDF whose text wraps and breaks across pages, with `top` and `foot` lines on each."""
    from fpdf import FPDF

    class Pages(FPDF):
        def header(self):
            for line in top:
                self.cell(0, 5, line, new_x="LMARGIN", new_y="NEXT")
            self.ln(8)

        def footer(self):
            self.set_y(-18)
            for line in foot:
                self.cell(0, 5, line.replace("#", str(self.page_no())), new_x="LMARGIN", new_y="NEXT")

    document = Pages()
    document.core_fonts_encoding = "cp1252"
    document.set_font("Helvetica", size=11)
    document.set_auto_page_break(True, 30)
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    document.add_page()
    for paragraph in paragraphs:
        document.multi_cell(0, 5, paragraph, align="L", new_x="LMARGIN", new_y="NEXT")
        document.ln(3)
    return bytes(document.output())


def listed(turns, word):
    return [word(turn, *timed) for turn in turns for timed in turn.words]


def said(turns):
    return " ".join(turn.text for turn in turns)


def textgrid(turns):
    tiers = ""
    for name in dict.fromkeys(turn.speaker for turn in turns):
        own = [turn for turn in turns if turn.speaker == name]
        tiers += f'"IntervalTier"\n"{name}"\n0\n9999\n{len(own)}\n'
        tiers += each(own, lambda t: '{}\n{}\n"{}"\n'.format(t.start, t.end, t.text.replace('"', '""')))
    count = tiers.count("IntervalTier")
    return f'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n9999\n<exists>\n{count}\n{tiers}'


def ttml(turns):
    ids = {name: f"a{at}" for at, name in enumerate(dict.fromkeys(turn.speaker for turn in turns))}
    agents = "".join(f'<ttm:agent xml:id="{id}"><ttm:name>{name}</ttm:name></ttm:agent>' for name, id in ids.items())
    return each(
        turns,
        lambda t: (
            f'<p begin="{t.start}s" dur="20s" '
            f'ttm:agent="{ids[t.speaker]}">{escaped(t.text).replace(" ", "<br/>", 1)}</p>\n'
        ),
        '<?xml version="1.0" encoding="utf-8"?>\n<tt xmlns="http://www.w3.org/ns/ttml" '
        f'xmlns:ttm="http://www.w3.org/ns/ttml#metadata"><head><metadata>{agents}</metadata></head><body><div>\n',
        "</div></body></tt>",
    )


FIREFLIES_TOP = ["Meeting Title: Weekly sync", "Meeting created at: 12th Mar, 2026 - 3:57 AM"]
FIREFLIES_CREDIT = "Transcribed by https://fireflies.ai/"
FIREFLIES_FIELDS = ["sentence", "startTime", "endTime", "speaker_id", "speaker_name"]
OTTER_TOP = [
    *("Weekly sync", "Thu, Jan 22, 2026 4:07PM • 1:10:21", "# SUMMARY KEYWORDS", "chairs, review"),
    *("# SPEAKERS", "Priya Shah, José Núñez", "# SUMMARY", "Priya Shah opened the meeting at 5:00."),
]
GEMINI_TOP = (
    "# 📝 Notes\n\nMar 12, 2026\n\n### Summary\n\nThe team met.\n\n### Suggested next steps\n\n"
    "- [ ] Priya Shah: will order the chairs.\n\n# 📖 Transcript\n\nMar 12, 2026\n\n"
    "## Weekly sync \\- Transcript\n\n"
)
MEET_END = (
    "Meeting ended after 01:10:37 👋\n\nThis editable transcript was computer generated and might contain errors.\n"
)


def fireflies_rows(turns):
    return [[t.text, padded(t.start), padded(t.end), PEOPLE.index(t.speaker), t.speaker] for t in turns]


def teams(turns):
    turns = [f"{t.speaker}   {short(t.start)}\n{t.text}" for t in turns]
    top = ["Weekly sync-20260312_094757-Meeting Recording", "March 12, 2026, 1:47PM", "1h 10m 45s"]
    return [*top, "Priya Shah started transcription", *turns, "Priya Shah stopped transcription"]


def table(turns):
    return [["Time", "Speaker", "Text"], *([full(t.start), t.speaker, t.text] for t in turns)]


DOCUMENTS = {
    "typed.txt": lambda ts: each(ts, lambda t: f"{t.speaker}: {t.text}\n", "Weekly sync\nDate: 12 March\n\n"),
    "typed-above.txt": lambda ts: each(ts, lambda t: f"{t.speaker}:\n{t.text}\n\n"),
    "typed-tabs.txt": lambda ts: each(ts, lambda t: f"{t.speaker}\t{t.text}\n"),
    "typed-brackets.txt": lambda ts: each(ts, lambda t: f"[{t.speaker}] {t.text}\n"),
    "typed-dashes.txt": lambda ts: each(ts, lambda t: f"{t.speaker} - {t.text}\n"),
    "typed-timed.txt": lambda ts: each(ts, lambda t: f"[{full(t.start)}] {t.speaker}: {t.text}\n"),
    "typed.docx": lambda ts: docx(["# Weekly sync", *(f"{t.speaker}: {t.text}" for t in ts)]),
    "typed.pdf": lambda ts: pdf([f"{t.speaker}: {t.text}" for t in ts], foot=["#"]),
    "table.docx": lambda ts: docx(["Weekly sync"], table(ts)),
    "table-headless.docx": lambda ts: docx([], table(ts)[1:]),
    "table.md": lambda ts: each(
        table(ts)[1:], lambda row: f"| {' | '.join(row)} |\n", "| Time | Speaker | Text |\n|---|---|---|\n"
    ),
    "table.xlsx": lambda ts: xlsx(Turns=[["Weekly sync"], [], *table(ts)]),
    "fireflies.pdf": lambda ts: pdf(
        [*(part for t in ts for part in (f"{t.speaker} - {padded(t.start)}", t.text)), FIREFLIES_CREDIT],
        FIREFLIES_TOP,
        ["#/{nb}"],
    ),
    "fireflies-unbranded.pdf": lambda ts: pdf([f"{t.speaker} - {padded(t.start)}\n{t.text}" for t in ts]),
    "fireflies.docx": lambda ts: docx([*(f"{padded(t.start)}\n{t.speaker}\n{t.text}" for t in ts), FIREFLIES_CREDIT]),
    "fireflies.md": lambda ts: each(
        ts, lambda t: f"**{padded(t.start)}**{t.speaker}\\\n{t.text}\n\n", below=f"   {FIREFLIES_CREDIT}"
    ),
    "fireflies-download.md": lambda ts: each(
        ts,
        lambda t: f"**{t.speaker}** *[{padded(t.start)}]*: {t.text}\n",
        "# Weekly sync\n\n**Meeting Date:** 12th Mar, 2026 - 3:57 AM\n\n---\n\n",
    ),
    "fireflies-copied.txt": lambda ts: each(
        ts, lambda t: f"{t.speaker[0].upper()}\n{t.speaker}\n{padded(t.start)}\n{t.text}\n"
    ),
    "fireflies-connector.txt": lambda ts: each(
        ts, lambda t: f"[{padded(t.start)} - {padded(t.end)}] {t.speaker}: {t.text}\n"
    ),
    "fireflies.srt": lambda ts: each(
        enumerate(ts, 1),
        lambda c: f"{c[0]}\n{full(c[1].start, ',')} --> {full(c[1].end, ',')}\n{c[1].speaker}: {c[1].text}\n\n",
        FIREFLIES_TOP[1],
    ),
    "fireflies.csv": lambda ts: delimited([FIREFLIES_FIELDS, *fireflies_rows(ts)]),
    "fireflies.json": lambda ts: json.dumps(
        [dict(zip(FIREFLIES_FIELDS, row, strict=True)) for row in fireflies_rows(ts)], indent=1
    ),
    "otter.txt": lambda ts: each(
        ts,
        lambda t: f"{t.speaker}  {short(t.start)}  \n{t.text} \n\n",
        below="Transcribed by https://otter.ai",
    ),
    "otter-names.txt": lambda ts: each(
        ts, lambda t: f"{t.speaker}  \n{t.text} \n\n", below="Transcribed by https://otter.ai"
    ),
    "otter.docx": lambda ts: docx(
        [*OTTER_TOP, *(part for t in ts for part in (f"{t.speaker}  {short(t.start)}", t.text))]
    ),
    "otter.pdf": lambda ts: pdf(
        [
            *(line.lstrip("# ") for line in OTTER_TOP),
            *(f"{t.speaker}  {short(t.start)}\n{t.text}" for t in ts),
        ],
        foot=["- # -  Transcribed by https://otter.ai"],
    ),
    "teams.docx": lambda ts: docx(teams(ts)),
    "teams.pdf": lambda ts: pdf([paragraph.replace("   ", " ") for paragraph in teams(ts)]),
    "teams-old.docx": lambda ts: docx(
        [
            f"{t.start // 3600}:{t.start // 60 % 60}:{t.start % 60}.0 --> {full(t.end)}.0\n{t.speaker}\n{t.text}"
            for t in ts
        ]
    ),
    "teams.vtt": lambda ts: each(
        ts,
        lambda t: (
            f"62357a1d/{t.start}-0\n{full(t.start, '.')} --> {full(t.end, '.')}\n"
            f"<v {t.speaker}>{escaped(t.text)}</v>\n\n"
        ),
        "WEBVTT\n\nNOTE duration: 1:10\n\n",
    ),
    "meet.txt": lambda ts: each(
        ts,
        lambda t: f"{full(t.start)}\n\n" * (t.start % 5 == 0) + f"{t.speaker}: {t.text}\n\n",
        "Sync – Transcript\nAttendees\n\nPriya Shah, Silent Sam\nTranscript\n\n",
        MEET_END,
    ),
    "gemini.md": lambda ts: each(
        ts,
        lambda t: f"### {full(t.start)} {{#{full(t.start)}}}\n\n**{t.speaker}:** {t.text}  \n",
        GEMINI_TOP,
        "\n### Transcription ended after 01:10:37\n",
    ),
    "zoom.vtt": lambda ts: each(
        enumerate(ts, 1),
        lambda c: f"{c[0]}\n{full(c[1].start, '.')} --> {full(c[1].end, '.')}\n{c[1].speaker}: {c[1].text}\n\n",
        "WEBVTT\n\n",
    ),
    "zoom-captions.txt": lambda ts: each(
        ts, lambda t: f"[{t.speaker}] {full((t.start + 84_600) % 86_400)}\n{t.text}\n\n"
    ),
    "rev.txt": lambda ts: each(
        ts,
        lambda t: f"{t.speaker} ({full(t.start)}):\n" + t.text.replace(". ", f".\n\n({full(t.start + 5)}):\n") + "\n\n",
    ),
    "rev.pdf": lambda ts: pdf(
        [f"{t.speaker}: {padded(t.start)} {t.text}" for t in ts],
        ["This transcript was exported on Mar 12, 2026 - view latest version here."],
        ["Weekly sync (Completed 03/12/26)   Page # of {nb}", "Transcript by Rev.com"],
    ),
    "fathom.txt": lambda ts: each(
        ts,
        lambda t: (
            f"{short(t.start)} - {t.speaker} (Acme)\n  "
            + t.text.replace(
                "? ",
                "?\n  ACTION ITEM: Move the review - WATCH: https://fathom.video/share/a?timestamp=9.9  ",
            )
            + "\n\n"
        ),
        "Weekly sync - March 12\nVIEW RECORDING - 71 mins (No highlights): https://fathom.video/share/a\n\n---\n\n",
    ),
    "granola.txt": lambda ts: each(
        ts,
        lambda t: f"{t.speaker}: {t.text}  \n",
        "Meeting Title: Weekly sync\nDate: Mar 12\n\nTranscript:\n \n",
    ),
    "unmet-vendor.txt": lambda ts: each(ts, lambda t: f"{t.speaker} | {full(t.start)}\n{t.text}\n", "Sync notes\n"),
    "captions.sbv": lambda ts: each(
        ts, lambda t: f"{full(t.start, '.')[1:]},{full(t.end, '.')[1:]}\n({t.speaker})\n{t.text}\n\n"
    ),
    "captions.ttml": ttml,
    "tiers.TextGrid": textgrid,
    "rev.nlp": lambda ts: (
        "token|speaker|ts|endTs|punctuation\n" + "".join(listed(ts, lambda t, w, s, e: f"{w}|{t.speaker}|{s}|{e}|\n"))
    ),
}


def ms(time):
    return round(time * 1000)


def google_words(turns):
    return listed(
        turns,
        lambda t, w, s, e: {"word": w, "startTime": f"{s}s", "endTime": f"{e}s", "speakerLabel": t.speaker},
    )


def ticks(start, end):
    return {"offsetInTicks": start * 1e7, "durationInTicks": (end - start) * 1e7}


RESPONSES = {
    "whisperx": lambda ts: {
        "segments": [
            {
                "start": t.start,
                "end": t.end,
                "text": f" {t.text}",
                "speaker": t.speaker,
                "words": listed([t], lambda t, w, s, e: {"word": w, "start": s, "end": e, "score": 0.5}),
            }
            for t in ts
        ]
    },
    "aws": lambda ts: {
        "status": "COMPLETED",
        "results": {
            "transcripts": [{"transcript": said(ts)}],
            "items": listed(
                ts,
                lambda t, w, s, e: {
                    "type": "pronunciation",
                    "start_time": str(s),
                    "end_time": str(e),
                    "speaker_label": t.speaker,
                    "alternatives": [{"content": w, "confidence": "0.5"}],
                },
            ),
            "audio_segments": [{"transcript": t.text} for t in ts],
        },
    },
    "google-v1": lambda ts: {
        "results": [
            *({"alternatives": [{"transcript": t.text}]} for t in ts),
            {"alternatives": [{"words": [{**word, "confidence": 0.5} for word in google_words(ts)]}]},
        ]
    },
    "google-v2": lambda ts: {
        "results": {
            "gs://bucket/sync.wav": {
                "inlineResult": {
                    "transcript": {
                        "results": [
                            {"resultEndOffset": "1s"},
                            {
                                "alternatives": [
                                    {
                                        "transcript": said(ts),
                                        "words": listed(
                                            ts,
                                            lambda t, w, s, e: {
                                                "word": w,
                                                "startOffset": f"{s}s",
                                                "endOffset": f"{e}s",
                                                "speakerLabel": t.speaker,
                                                "confidence": 0.5,
                                            },
                                        ),
                                    }
                                ]
                            },
                        ]
                    }
                }
            }
        }
    },
    "azure": lambda ts: {
        "recognizedPhrases": [
            {
                "channel": channel,
                "speaker": t.speaker,
                **ticks(t.start, t.end),
                "nBest": [
                    {
                        "display": t.text,
                        "words": listed(
                            [t],
                            lambda t, w, s, e: {
                                "word": w.lower().strip(".,"),
                                **ticks(s, e),
                                "confidence": 0.5,
                            },
                        ),
                    }
                ],
            }
            for channel in (0, 1)
            for t in ts
        ]
    },
    "deepgram": lambda ts: {
        "results": {
            "channels": [
                {
                    "alternatives": [
                        {
                            "transcript": said(ts),
                            "words": listed(
                                ts,
                                lambda t, w, s, e: {
                                    "word": w.lower(),
                                    "punctuated_word": w,
                                    "start": s,
                                    "end": e,
                                    "speaker": t.speaker,
                                    "confidence": 0.5,
                                },
                            ),
                        }
                    ]
                }
            ]
        }
    },
    "assemblyai": lambda ts: {
        "id": "job",
        "status": "completed",
        "audio_duration": 9,
        "text": said(ts),
        "words": listed(
            ts,
            lambda t, w, s, e: {
                "text": w,
                "start": ms(s),
                "end": ms(e),
                "speaker": t.speaker,
                "confidence": 0.5,
            },
        ),
    },
    "speechmatics": lambda ts: {
        "format": "2.9",
        "results": listed(
            ts,
            lambda t, w, s, e: {
                "type": "word",
                "start_time": s,
                "end_time": e,
                "alternatives": [{"content": w, "speaker": t.speaker, "confidence": 0.5}],
            },
        ),
    },
    "rev-ai": lambda ts: {
        "monologues": [
            {
                "speaker": t.speaker,
                "elements": listed(
                    [t],
                    lambda t, w, s, e: {"type": "text", "value": w, "ts": s, "end_ts": e, "confidence": 0.5},
                ),
            }
            for t in ts
        ]
    },
    "elevenlabs": lambda ts: {
        "language_code": "eng",
        "text": f"(laughter) {said(ts)}",
        "words": [
            {"type": "audio_event", "text": "(laughter)"},
            *listed(
                ts,
                lambda t, w, s, e: {
                    "type": "word",
                    "text": w,
                    "start": s,
                    "end": e,
                    "speaker_id": t.speaker,
                    "logprob": -0.6931471805599453,
                },
            ),
        ],
    },
}
"""The responses that give each word a time and a confidence."""

OTHER_JSON = {
    "fireflies-api": lambda ts: {
        "data": {
            "transcript": {
                "summary": {"overview": "They met."},
                "sentences": [
                    {
                        "text": t.text,
                        "raw_text": "x",
                        "speaker_name": t.speaker,
                        "start_time": str(t.start),
                        "end_time": str(t.end),
                    }
                    for t in ts
                ],
            }
        }
    },
    "openai": lambda ts: {
        "text": said(ts),
        "segments": [
            {"id": f"seg_{at}", "speaker": t.speaker, "start": t.start, "end": t.end, "text": t.text}
            for at, t in enumerate(ts)
        ],
    },
    "azure-fast": lambda ts: {
        "combinedPhrases": [{"text": said(ts)}],
        "phrases": [
            {
                "speaker": t.speaker,
                "offsetMilliseconds": ms(t.start),
                "durationMilliseconds": 20_000,
                "text": t.text,
            }
            for t in ts
        ],
    },
    "whisper-cpp": lambda ts: {
        "transcription": [
            {"offsets": {"from": ms(t.start), "to": ms(t.end)}, "speaker": t.speaker, "text": f" {t.text}"} for t in ts
        ]
    },
    "seglst": lambda ts: [
        {
            "session_id": "sync",
            "speaker": t.speaker,
            "start_time": t.start,
            "end_time": t.end,
            "words": t.text,
        }
        for t in ts
    ],
}

FORMATS = DOCUMENTS | {
    f"{name}.json": lambda ts, response=response: json.dumps(response(ts))
    for name, response in (RESPONSES | OTHER_JSON).items()
}
"""Every format that names its speakers, by file name."""

NAMELESS = {
    "prose.txt": lambda ts: each(ts, lambda t: f"{t.text}\n"),
    "otter-times.txt": lambda ts: each(ts, lambda t: f"{short(t.start)}  \n{t.text}\n\n"),
    "zoom-old.txt": lambda ts: each(ts, lambda t: f"{full(t.start + 50_000)} {t.text}\n"),
    "console.txt": lambda ts: each(
        ts,
        lambda t: f"[{full(t.start, '.')} --> {full(t.end, '.')}]   {t.text}\n",
        "Detected language: English\n",
        "whisper_print_timings: total time = 9 ms\n",
    ),
    "whisper.tsv": lambda ts: each(ts, lambda t: f"{ms(t.start)}\t{ms(t.end)}\t{t.text}\n", "start\tend\ttext\n"),
    "whisper.srt": lambda ts: each(
        enumerate(ts, 1),
        lambda c: f"{c[0]}\n{full(c[1].start, ',')} --> {full(c[1].end, ',')}\n{c[1].text}\n\n",
    ),
    "openai-text.json": lambda ts: json.dumps({"text": said(ts), "usage": {"seconds": 9}}),
    "vosk.json": lambda ts: each(
        ts,
        lambda t: (
            '{"partial": "so"}\n'
            + json.dumps(
                {
                    "result": listed([t], lambda t, w, s, e: {"word": w, "start": s, "end": e, "conf": 1}),
                    "text": t.text,
                },
                indent=1,
            )
        ),
        below='{"text": ""}',
    ),
    "sync.stm": lambda ts: each(
        ts, lambda t: f"sync 1 s{PEOPLE.index(t.speaker)} {t.start} {t.end} <o,f0,male> {t.text}\n"
    ),
    "sync.ctm": lambda ts: "".join(listed(ts, lambda t, w, s, e: f"sync 1 {s} {e - s} {w} 0.5\n")),
}


def save(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
