"""jiwer's result classes: mutable dataclasses, with its fields in its order."""

from dataclasses import dataclass

from werdict.errors import InputError

_TYPES = ("equal", "substitute", "insert", "delete")


@dataclass
class AlignmentChunk:
    """A run of one operation, over half-open ranges of tokens."""

    type: str
    ref_start_idx: int
    ref_end_idx: int
    hyp_start_idx: int
    hyp_end_idx: int

    def __post_init__(self) -> None:
        if self.type == "replace":
            self.type = "substitute"
        if self.type not in _TYPES:
            raise InputError(f"a chunk's type is one of {', '.join(_TYPES)}, not {self.type!r}")
        for side, start, end in (
            ("ref", self.ref_start_idx, self.ref_end_idx),
            ("hyp", self.hyp_start_idx, self.hyp_end_idx),
        ):
            if start > end:
                raise InputError(f"{side}_start_idx={start} is larger than {side}_end_idx={end}")


@dataclass
class WordOutput:
    """The transformed clips, one list of chunks for each, and the pooled measures."""

    references: list[list[str]]
    hypotheses: list[list[str]]
    alignments: list[list[AlignmentChunk]]
    wer: float
    mer: float
    wil: float
    wip: float
    hits: int
    substitutions: int
    insertions: int
    deletions: int


@dataclass
class CharacterOutput:
    """As `WordOutput`, for characters."""

    references: list[list[str]]
    hypotheses: list[list[str]]
    alignments: list[list[AlignmentChunk]]
    cer: float
    hits: int
    substitutions: int
    insertions: int
    deletions: int
