"""The packaging of Word and Excel files: a zip archive of XML parts."""

from __future__ import annotations

import io
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from werdict.formats.source import MAX_DEPTH, MAX_UNPACKED_BYTES, Content, Source

MAX_XML = 64 << 20
"""A parsed document takes some 15 times its size in memory."""

_DAMAGED = "the file is damaged or cut off; export or download it again"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


def read(source: Source) -> Content:
    names = open_archive(source).namelist()
    if any(name.startswith("word/") for name in names):
        from werdict.formats import word

        return word.read(source)
    if any(name.startswith("xl/") for name in names):
        from werdict.formats import spreadsheet

        return spreadsheet.read(source)
    if "content.xml" in names:
        raise source.error("this is an OpenDocument file; save it as .docx or .xlsx")
    raise source.error("this is an archive, not a Word or Excel file; unpack it, and give the transcripts inside")


def open_archive(source: Source) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source.data))
    except _ZIP_ERRORS:
        raise source.error(_DAMAGED if source.data.startswith(b"PK") else "this is not a Word or Excel file") from None
    if sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename) > MAX_UNPACKED_BYTES:
        raise source.error(
            f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB; save it as plain text or CSV"
        )
    return archive


def read_part(source: Source, archive: zipfile.ZipFile, name: str) -> bytes:
    try:
        with archive.open(name) as part:
            return part.read(MAX_UNPACKED_BYTES)
    except (KeyError, *_ZIP_ERRORS):
        raise source.error(_DAMAGED) from None


def parse_xml(source: Source, xml: str | bytes) -> Element:
    """Parse XML that may declare no entities, and so can neither swell nor open another file."""
    if len(xml) > MAX_XML:
        raise source.error(f"holds more than the limit of {MAX_XML >> 20} MB of XML; save it as plain text")
    try:
        root = ElementTree.fromstring(xml)
    except DefusedXmlException:
        raise source.error(
            "the XML declares entities, which no transcript needs; export it again without them"
        ) from None
    except ParseError as error:
        line = error.position[0] if isinstance(xml, str) else None
        raise source.error("the XML is damaged or cut off; export or download it again", line) from None
    except (LookupError, ValueError):
        raise source.error(_DAMAGED) from None
    level = [root]
    for _ in range(MAX_DEPTH):
        if not (level := [child for element in level for child in element]):
            return root
    raise source.too_deep()


def local(tag: str) -> str:
    """A tag or attribute without its namespace."""
    return tag.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}
