"""Which reader a file needs, told by its content. A reader is imported only when it is needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from importlib import import_module

from werdict.formats.source import Content, Source
from werdict.formats.vocabulary import vocabulary

READERS = {
    "text": "plain.read_verbatim",
    "turns": "document.read_turns",
    "markdown": "markdown.read",
    "docx": "word.read",
    "pdf": "pdf.read",
    "srt": "subtitles.read",
    "vtt": "subtitles.read",
    "sbv": "subtitles.read",
    "ttml": "ttml.read",
    "json": "structured.read",
    "jsonl": "structured.read",
    "csv": "delimited.read",
    "tsv": "delimited.read",
    "xlsx": "spreadsheet.read",
    "kaldi": "keyed.read_kaldi",
    "trn": "keyed.read_trn",
    "stm": "nist.read_stm",
    "ctm": "nist.read_ctm",
    "rttm": "nist.read_rttm",
    "nlp": "nlp.read",
    "textgrid": "textgrid.read",
}
"""The names that `--ref-format` and `--hyp-format` take."""

_MEDIA = "this is audio or video, not a transcript; werdict scores text, so give what a recognizer wrote for it"
_PICTURE = "this is a picture, not a transcript; export the transcript as text"
_PACKED = "this is a compressed archive; unpack it, and give the transcripts inside"
_REFUSED = {
    (
        b"RIFF",
        b"RF64",
        b"ID3\x02",
        b"ID3\x03",
        b"ID3\x04",
        b"fLaC",
        b"OggS",
        b"FORM\0",
        b"\x1aE\xdf\xa3",
    ): _MEDIA,
    (
        b"\xff\xfb",
        b"\xff\xf3",
        b"\xff\xf2",
        b"\xff\xf1",
        b"\xff\xf9",
        b"#!AMR",
        b"NIST_1A",
        b"0&\xb2u",
    ): _MEDIA,
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): _PICTURE,
    (b"\x1f\x8b", b"BZh91AY", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"(\xb5/\xfd"): _PACKED,
    (b"{\\rtf",): "this is rich text (RTF); save it as .docx or plain text",
    (b"PAR1",): "this is a Parquet file; save the table as CSV or JSON Lines",
    (b"ooBinaryFile",): "this is a binary Praat file; save it from Praat as a text file",
}
_ALL_REFUSED = tuple(magic for magics in _REFUSED for magic in magics)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
MEDIA_SUFFIXES = vocabulary(
    ".wav .mp3 .m4a .flac .ogg .oga .opus .aac .wma .aif .aiff .amr .sph .pcm .caf .mp4 .m4v .mov .mkv .webm .avi .wmv"
)

# These stay uncompiled: a cheap test of one character guards each, so most runs never need them.
_NUMBER = r"\d{1,9}(?:\.\d+)?(?:e[-+]?\d+)?"
_CUE = r"\d[\d:.,]{2,15}[ \t]*-{1,2}>[ \t]*\d[\d:.,]{2,15}"
_SBV_CUE = r"\d+:\d\d:\d\d\.\d+, ?\d+:\d\d:\d\d\.\d+$"
_CTM_ROW = rf"\S+\s+\S+\s+(?:{_NUMBER}\s+{_NUMBER}|\*\s+\*)\s+\S+(?:\s+(?:-?{_NUMBER}|NA)(?:\s+\S+){{0,2}})?$"
_STM_ROW = rf"\S+\s+(?:\d+|\w|[\w-]*\d)\s+\S+\s+{_NUMBER}\s+{_NUMBER}(?:\s|$)"
_RTTM_ROW = r"(?:SPEAKER|SPKR-INFO|LEXEME|SEGMENT|NOSCORE)\s+\S+\s+\S+\s+(?:[\d.]+|<NA>)\s+(?:[\d.]+|<NA>)\s"
_MARKDOWN = r"#{1,6} \S|(?:\[[\d:]+\] )?\*\*[^*\s][^*]{0,80}\*\*"

_NOT_AN_ID = re.compile(
    r"(?i)speaker[_-]?\d+:?|spk_?\d+:|\d+(?:[-–/.,:]\d+)?(?:[-–]?[a-z]+)*[.):,]?|\d{4}-\d\d-\d\d\S*|\d{3}-\d{3}-[1-9]\d{3}"
    r"|\d+(?:[.,:]\d+)+\S*|\d\d?[-/]\d\d?[-/](?:19|20)?\d\d:?"
)
_ID = re.compile(r"\w[\w./\\@#+=-]*(?<![.]):?")
_SURE_ID = re.compile(
    r"(?i).*_.*|.*\d-\w+-\d.*|.*[a-z]-?\d{3}.*|.*\.(?:wav|mp3|flac)|(?:utt|clip|seg|sample|audio|file|rec|id)[a-z]*-?\d+:?"
)


def read_source(source: Source) -> Content:
    format = source.options.format_of(source.side)
    if format is not None and format.lower() not in READERS:
        raise source.error(f"unknown format {format!r}; the formats are {', '.join(READERS)}")
    _refuse_foreign(source)
    found = _container(source)
    if format is None or (found and format.lower() in ("text", "turns")):
        # The lines of a document are read as asked once they are out of their container.
        return _reader(found or _text_reader(source))(source)
    return _reader(READERS[format.lower()])(source)


def _reader(name: str) -> Callable[[Source], Content]:
    if name not in _loaded:
        module, _, function = name.partition(".")
        _loaded[name] = getattr(import_module(f"werdict.formats.{module}"), function)
    return _loaded[name]


_loaded: dict[str, Callable[[Source], Content]] = {}


def _refuse_foreign(source: Source) -> None:
    data = source.data
    if data.startswith(_ALL_REFUSED) and not (
        data.startswith(b"RIFF") and data[4:12].isascii() and b"\0" not in data[:64]
    ):
        raise source.error(next(why for magics, why in _REFUSED.items() if data.startswith(magics)))
    if source.suffix in MEDIA_SUFFIXES or (data[4:8] == b"ftyp" and data[0] == 0):
        raise source.error(_MEDIA)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise source.error("the document is protected by a password; save a copy without one")
        raise source.error("this is an old Word or Excel file (.doc, .xls); save it as .docx or .xlsx")


def _container(source: Source) -> str | None:
    if source.data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "archive.read"
    if source.data[:1024].lstrip().startswith(b"%PDF-"):
        return READERS["pdf"]
    if source.suffix in (".pdf", ".docx", ".xlsx", ".json") and not source.data:
        raise source.error("the file is empty; export or download it again")
    return None


def _text_reader(source: Source) -> str:
    head = source.head
    if not head:
        if not source.text.strip():
            source.notes.append("the file is empty")
        return "plain.read"
    if format := _marked_format(source, head) or _row_format(source, head):
        return READERS[format]
    if source.suffix in (".md", ".mdx", ".markdown") or _is_markdown(head):
        return READERS["markdown"]
    return "plain.read"


def _marked_format(source: Source, head: Sequence[str]) -> str | None:
    """The formats that announce themselves."""
    first = head[0]
    if first[0] in "{[" and _is_json(source, "".join(head[:2])):
        return "json"
    if first[:6].upper() == "WEBVTT" and (len(first) == 6 or "-->" in source.text):
        return "vtt"
    if first[0] == "<" and re.match(r"(?i)<(?:\?xml|!|(?:\w+:)?tt[\s>]|(?:html|annotation_document)\b)|<tt$", first):
        return "ttml"
    if "ooTextFile" in first:
        return "textgrid"
    if first.lower().replace(" ", "").startswith("token|"):
        return "nlp"
    for line in head:
        if line[0] in "|-:" and "|" in line and "--" in line and not line.strip("|-: "):
            return "markdown"
        if line[0].isdigit():
            if "->" in line and re.match(_CUE, line) and ":" in line and not re.match(r"\d+:\d:\d", line):
                return "srt"
            if re.match(_SBV_CUE, line):
                return "sbv"
    return None


def _is_json(source: Source, start: str) -> bool:
    if source.suffix in (".json", ".jsonl", ".ndjson") and not re.match(r"\[\w", start):
        return True
    return bool(
        re.match(
            r"""\{\s*(?:"[^"]*"\s*:|'\w+':|\}$|$)|\[\s*(?:\{\s*(?:"|$)|"[^"]*"\s*(?:,|\]$|$)|\[\s*["{[]|\]$|$)""",
            start,
        )
    )


def _row_format(source: Source, head: Sequence[str]) -> str | None:
    """The formats in which every line has the same form."""
    suffix = source.suffix[1:]
    rows = [line for line in head if not line.startswith((";;", "# "))]
    if suffix in ("stm", "ctm", "rttm", "trn") and (not rows or head[0].startswith(";;")):
        return suffix
    if not rows:
        return None
    if suffix in ("stm", "ctm", "rttm") or any(map(str.isdigit, "".join(rows[0].split(None, 5)[3:5]))):
        for format, row in (("rttm", _RTTM_ROW), ("ctm", _CTM_ROW), ("stm", _STM_ROW)):
            matching = [line for line in rows if re.match(row, line)]
            sure = suffix == format or any("." in "".join(line.split()[2:5]) for line in matching)
            if (
                _most(len(matching), rows)
                and (sure or len(matching) > 3 or ":" not in rows[0])
                and (sure or len(rows) > 1)
            ):
                return format
    if suffix in ("stm", "ctm", "rttm"):
        return suffix
    if suffix in ("csv", "tsv") or _has_header(source):
        return "csv"
    if _is_trn(source, rows):
        return "trn"
    if _is_tabbed(rows):
        return "tsv"
    return "kaldi" if _is_kaldi(source, rows) else None


def _most(count: int, rows: Sequence[str]) -> bool:
    """Enough of the rows that the rest are faults in them, not signs of another format."""
    return count * 3 >= len(rows) * 2


def _has_header(source: Source) -> bool:
    head = source.head
    if len(head) < 2 or not any(
        len(line) < 2000 and re.search(r"[\t;|]|,\S|^\w+, \w+(?:,|$)", line) for line in head[:8]
    ):
        return False
    from werdict.formats.delimited import has_header

    return has_header(source)


def _is_trn(source: Source, rows: Sequence[str]) -> bool:
    ids = [row[row.rfind("(") + 1 : -1].strip() for row in rows if row.endswith(")") and "(" in row]
    if not ids or source.suffix == ".trn":
        return bool(ids)
    return _most(len(ids), rows) and _are_ids([clip for clip in ids if " " not in clip], len(rows))


def _is_tabbed(rows: Sequence[str]) -> bool:
    """`id<TAB>words`, whatever the IDs are like, so long as they are not names or times."""
    firsts = [row.partition("\t")[0] for row in rows if "\t" in row]
    if not firsts or not _most(len(firsts), rows) or not _most(len(set(firsts)), firsts):
        return False
    return all(
        _ID.fullmatch(first) and first[-1] != ":" and not (first.isalpha() and first[0].isupper()) for first in firsts
    )


def _is_kaldi(source: Source, rows: Sequence[str]) -> bool:
    firsts = [row.split(None, 1)[0] for row in rows]
    if source.suffix == ".text" or source.name.replace("\\", "/").rpartition("/")[2] == "text":
        numbered = [first for first in firsts if _ID.fullmatch(first) and not first.isalpha()]
        if _most(len(numbered), rows):
            return True
    return _are_ids(firsts, len(rows))


def _are_ids(fields: Sequence[str], rows: int) -> bool:
    """Whether these fields, from `rows` lines, name clips. Prose may start with `1999` or `Q3`."""
    numbered = [field for field in fields if not field.isalpha() and any(map(str.isdigit, field))]
    if not numbered or len(numbered) * 3 < rows * 2:
        return False
    if all(map(str.isdecimal, numbered)):
        padded = any(field[0] == "0" and len(field) > 1 for field in numbered) or len(numbered[0]) > 5
        return rows > 1 and padded and len(set(map(len, numbered))) == 1 and len(set(numbered)) > 1
    ids = [field for field in numbered if _ID.fullmatch(field) and not _NOT_AN_ID.fullmatch(field)]
    if len(ids) * 3 < rows * 2:
        return False
    if all(map(_SURE_ID.fullmatch, ids)):
        return not ids[0].endswith(":") or len(set(ids)) == len(ids)
    plausible = rows >= 6 or (rows > 1 and len(ids) == rows and not any(field[0].isupper() for field in ids))
    return plausible and len(set(ids)) * 3 >= len(ids) * 2 and not ids[0].endswith(":")


def _is_markdown(head: Sequence[str]) -> bool:
    if head[0] == "---":
        return len(head) > 2 and ":" in head[1]
    marked = [line for line in head if line[0] in "#*[" and re.match(_MARKDOWN, line)]
    return len(marked) > 1 or (len(head) > 1 and marked == head[:1])
