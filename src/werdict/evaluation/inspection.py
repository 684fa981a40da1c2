"""A close look at one clip: its tokens, and its alignment."""

from werdict.alignment.paths import Paths
from werdict.alignment.result import Alignment
from werdict.errors import InputError
from werdict.evaluation.scorer import Depth, Scorer
from werdict.evaluation.sides import Clip
from werdict.normalize.profiles import DEFAULT, ProfileLike, language_code, resolve
from werdict.normalize.tokens import Token, Tokens
from werdict.transcript import Transcript


def tokens(text: Clip, *, profile: ProfileLike = DEFAULT, lang: str = "en") -> list[Token]:
    """The words of `text` as they will be scored, in their default reading."""
    return read_clip(text, profile, lang).default()


def align(reference: Clip, hypothesis: Clip, *, profile: ProfileLike = DEFAULT, lang: str = "en") -> Alignment:
    """The alignment of one pair. It prints readably, and draws itself in a notebook."""
    said, heard = _transcript(reference, "the reference"), _transcript(hypothesis, "the hypothesis")
    scorer = Scorer(resolve(profile), language_code(lang))
    first, second = scorer.rewrite((said.text, heard.text))
    found: list[Paths] = []
    counts = scorer.words((first,), (second,), Depth.STEPS, lambda _, paths: found.append(paths)).run()
    [paths] = found
    return Alignment.from_path(
        paths.steps(0),
        Tokens(said, first, paths.references, 0, paths.words),
        Tokens(heard, second, paths.hypotheses, 0, paths.words),
        counts,
    )


def read_clip(text: Clip, profile: ProfileLike, lang: str) -> Tokens:
    """One clip with all its readings."""
    transcript = _transcript(text, "the text")
    scorer = Scorer(resolve(profile), language_code(lang))
    [scored] = scorer.rewrite((transcript.text,))
    found: list[Paths] = []
    scorer.words((scored,), ("",), Depth.STEPS, lambda _, paths: found.append(paths)).run()
    return Tokens(transcript, scored, found[0].references, 0, found[0].words)


def _transcript(clip: object, role: str) -> Transcript:
    if isinstance(clip, Transcript):
        return clip
    if isinstance(clip, str):
        return Transcript(clip)
    raise InputError(f"{role} must be one string or one Transcript, not {clip!r:.40}")
