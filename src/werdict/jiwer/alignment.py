"""jiwer's displays of alignments and error counts, character for character."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeVar

from werdict.errors import InputError
from werdict.jiwer.results import AlignmentChunk, CharacterOutput, WordOutput

__all__ = ["collect_error_counts", "visualize_alignment", "visualize_error_counts"]

Output = WordOutput | CharacterOutput
Key = TypeVar("Key", str, tuple[str, str])

_GAP = "*"
_MARGINS = ("REF: ", "HYP: ", "     ")
_MARKS = {"equal": " ", "substitute": "S", "insert": "I", "delete": "D"}


def visualize_alignment(
    output: Output, show_measures: bool = True, skip_correct: bool = True, line_width: int | None = None
) -> str:
    """Each clip's tokens in columns, with S, D or I under each error."""
    parts = []
    for number, (said, heard, chunks) in enumerate(_clips(output), 1):
        if not skip_correct or any(chunk.type != "equal" for chunk in chunks):
            parts.append(f"=== SENTENCE {number} ===\n")
            parts += _blocks(_columns(said, heard, chunks), _separator(output), line_width)
    if show_measures:
        parts.append(_summary(output))
    return "\n".join(parts)


def collect_error_counts(
    output: Output,
) -> tuple[defaultdict[tuple[str, str], int], defaultdict[str, int], defaultdict[str, int]]:
    """Substitutions, insertions and deletions. A key is a whole run of errors, so these do not add up to S, I and D."""
    substitutions: defaultdict[tuple[str, str], int] = defaultdict(int)
    insertions: defaultdict[str, int] = defaultdict(int)
    deletions: defaultdict[str, int] = defaultdict(int)
    join = _separator(output).join
    for said, heard, chunks in _clips(output):
        for chunk in chunks:
            old, new = map(join, _tokens(said, heard, chunk))
            if chunk.type == "substitute":
                substitutions[old, new] += 1
            elif chunk.type == "insert":
                insertions[new] += 1
            elif chunk.type == "delete":
                deletions[old] += 1
    return substitutions, insertions, deletions


def visualize_error_counts(
    output: Output,
    show_substitutions: bool = True,
    show_insertions: bool = True,
    show_deletions: bool = True,
    top_k: int | None = None,
) -> str:
    """The errors of each kind, most frequent first."""
    substitutions, insertions, deletions = collect_error_counts(output)
    sections = []
    if show_substitutions:
        sections.append(_section("SUBSTITUTIONS", substitutions, top_k))
    if show_insertions:
        sections.append(_section("INSERTIONS", insertions, top_k))
    if show_deletions:
        sections.append(_section("DELETIONS", deletions, top_k))
    return "\n".join(sections).removesuffix("\n")


def _separator(output: Output) -> str:
    # By its field, so that the real library's results display too.
    return "" if hasattr(output, "cer") and not isinstance(output, WordOutput) else " "


def _clips(output: Output) -> Iterator[tuple[list[str], list[str], list[AlignmentChunk]]]:
    return zip(output.references, output.hypotheses, output.alignments, strict=False)


def _tokens(said: list[str], heard: list[str], chunk: AlignmentChunk) -> tuple[list[str], list[str]]:
    return said[chunk.ref_start_idx : chunk.ref_end_idx], heard[chunk.hyp_start_idx : chunk.hyp_end_idx]


def _columns(said: list[str], heard: list[str], chunks: list[AlignmentChunk]) -> Iterator[tuple[str, str, str]]:
    for chunk in chunks:
        old, new = _tokens(said, heard, chunk)
        if chunk.type == "insert":
            old = [_GAP] * len(new)
        elif chunk.type == "delete":
            new = [_GAP] * len(old)
        for above, below in zip(old, new, strict=False):
            width = max(len(above), len(below), 1)
            yield _cell(above, width), _cell(below, width), _MARKS[chunk.type].rjust(width)


def _cell(token: str, width: int) -> str:
    """A gap fills its cell. So does a word that is one asterisk, as in jiwer."""
    return token.rjust(width, _GAP if token == _GAP else " ")


def _blocks(columns: Iterator[tuple[str, str, str]], separator: str, line_width: int | None) -> Iterator[str]:
    block: list[tuple[str, str, str]] = []
    used = len(_MARGINS[0])
    for column in columns:
        if line_width is not None and used + len(column[0]) > line_width:
            yield _block(block, separator)
            block, used = [], len(_MARGINS[0])
        block.append(column)
        used += len(column[0]) + len(separator)
    yield _block(block, separator)


def _block(columns: list[tuple[str, str, str]], separator: str) -> str:
    lines = (margin + "".join(column[row] + separator for column in columns) for row, margin in enumerate(_MARGINS))
    return "".join(f"{line.removesuffix(separator)}\n" for line in lines)


def _summary(output: Output) -> str:
    rates = ("mer", "wil", "wip", "wer") if _separator(output) else ("cer",)
    return (
        f"=== SUMMARY ===\nnumber of sentences: {len(output.alignments)}\n"
        f"substitutions={output.substitutions} deletions={output.deletions} "
        f"insertions={output.insertions} hits={output.hits}\n\n"
    ) + "".join(f"{rate}={getattr(output, rate) * 100:.2f}%\n" for rate in rates)


def _section(title: str, counts: Mapping[Key, int], top_k: int | None) -> str:
    if not counts:
        return f"=== {title} ===\nnone"
    if top_k is not None and top_k < 1:
        raise InputError(f"top_k={top_k} leaves no error to show; give 1 or more")
    commonest = sorted(counts.items(), key=lambda item: -item[1])[:top_k]
    rows = [((key,) if isinstance(key, str) else key, times) for key, times in commonest]
    width = max(len(text) for texts, _ in rows for text in texts)
    lines = (f"{' --> '.join(text.ljust(width) for text in texts)} = {times}x\n" for texts, times in rows)
    return f"=== {title} ===\n{''.join(lines)}"
