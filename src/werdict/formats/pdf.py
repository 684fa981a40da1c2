"""PDF, as lines of text without the headers, footers and numbers of its pages."""

from __future__ import annotations

import re
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from ctypes import c_double
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from werdict.formats.document import read_lines
from werdict.formats.lines import Line, tidy
from werdict.formats.source import Content, Source

MAX_PAGES = 10_000

_EDGE_LINES = 4
_PAGE_NUMBER = re.compile(r"(?i)(?:page |p\. ?|seite |página |- ?)?(\d{1,5})(?: ?(?:/|of|von|de) ?\d{1,5})?(?: ?-)?")
_COUNT = re.compile(r"(?<![\d:])\d+(?![\d:])")
_ONE_AT_A_TIME = threading.Lock()
"""PDFium is not safe to call from two threads."""


class _Placed(NamedTuple):
    text: str
    height: float
    """Of its baseline, in points above the foot of the page."""


def read(source: Source) -> Content:
    if b"%%EOF" not in source.data[-4096:]:
        raise source.error("the PDF is damaged or cut off; export or download it again")
    try:
        with _ONE_AT_A_TIME:
            pages = _pages(source)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise source.error("the PDF is encrypted; save a copy without the password") from None
        raise source.error("the PDF is damaged or cut off; export or download it again") from None
    steps = [above.height - line.height for page in pages for above, line in pairwise(page)]
    steps = sorted(step for step in steps if step > 2) or [12.0]
    leading = median(steps[: len(steps) // 2 + 1])
    furniture = _furniture(pages, leading)
    lines = []
    for number, page in enumerate(pages):
        for at, line in enumerate(page):
            if (number, at) in furniture:
                source.set_aside(line.text, "page header or footer")
            else:
                lines.append(Line(line.text, opens=at > 0 and page[at - 1].height - line.height > 1.25 * leading))
    return read_lines(source, lines, "PDF")


def _pages(source: Source) -> list[list[_Placed]]:
    document = pypdfium2.PdfDocument(source.data)
    try:
        if len(document) > MAX_PAGES:
            raise source.error(f"more than the limit of {MAX_PAGES:,} pages; export the transcript as text")
        pages = []
        for number, page in enumerate(document, 1):
            lines = _lines(page.get_textpage())
            # A picture may be a cover, but after that it is a page of speech that cannot be read.
            if not lines and number > 1 and any(page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE])):
                raise source.error(
                    f"page {number} is a scan, with no text; run OCR on it, or export the transcript as text"
                )
            pages.append(lines)
            page.close()
    finally:
        document.close()
    if not any(pages):
        raise source.error(
            "the PDF has no text, so it is probably a scan; run OCR on it, or export the transcript as text"
        )
    return pages


def _lines(page: pypdfium2.PdfTextPage) -> list[_Placed]:
    lines = []
    at = 0
    x, y = c_double(), c_double()
    for line in page.get_text_range().split("\n"):
        # PDFium joins a word that was broken at a hyphen, and marks the place.
        if text := tidy(line.replace("\ufffe", "-").replace("\x02", "-")):
            first = pdfium.FPDFText_GetCharIndexFromTextIndex(page, at + len(line) - len(line.lstrip()))
            pdfium.FPDFText_GetCharOrigin(page, first, x, y)
            lines.append(_Placed(text if text.isascii() else text.translate(_LIGATURES), y.value))
        at += len(line.encode("utf-16-le")) // 2 + 1
    return lines


_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def _furniture(pages: Sequence[Sequence[_Placed]], leading: float) -> set[tuple[int, int]]:
    """The page and position of each line that numbers its page, or recurs in one place at the edge."""
    found = set()
    places: dict[tuple[str, int], list[tuple[int, int]]] = defaultdict(list)
    for number, page in enumerate(pages):
        upward = sorted(range(len(page)), key=lambda at: page[at].height)
        for at in {*upward[:_EDGE_LINES], *upward[-_EDGE_LINES:]}:
            places[_COUNT.sub("0", page[at].text), round(page[at].height / 3)].append((number, at))
        for at in {*upward[:2], *upward[-2:]} if len(page) > 1 else ():
            counted = _PAGE_NUMBER.fullmatch(page[at].text)
            if counted and int(counted[1]) == number + 1 and _nearest(page, [at]) > 1.6 * leading:
                found.add((number, at))
    anywhere = Counter(_COUNT.sub("0", line.text) for page in pages for line in page)
    recurring = {
        place
        for (text, _), same in places.items()
        if len(same) >= max(2, len(pages) / 2, anywhere[text] / 2 + 0.5)
        for place in same
    }
    for number, page in enumerate(pages):
        upward = sorted(range(len(page)), key=lambda at: page[at].height)
        for inward in (upward, upward[::-1]):
            edge: list[int] = []
            for at in inward[:_EDGE_LINES]:
                if (number, at) not in recurring and (number, at) not in found:
                    break
                edge.append(at)
            # Speech can recur by chance, but only on a few pages, and with no margin between it and the rest.
            while (
                edge
                and not (_nearest(page, edge) > 1.25 * leading and not _is_speech(page[edge[-1]].text))
                and len(pages) < 6
            ):
                edge.pop()
            found.update((number, at) for at in edge)
    return found


def _nearest(page: Sequence[_Placed], block: Sequence[int]) -> float:
    """The distance from the last line of a block to the closest line outside it."""
    height = page[block[-1]].height
    gaps = [abs(line.height - height) for at, line in enumerate(page) if at not in block]
    return min((gap for gap in gaps if gap > 2), default=float("inf"))


def _is_speech(text: str) -> bool:
    return text.endswith((".", "?", "!", ":")) and len(text.split()) < 5
