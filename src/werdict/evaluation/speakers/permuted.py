"""cpWER and tcpWER of a recording, and as one number for two sides."""

from werdict.counts import Counts
from werdict.errors import InputError
from werdict.evaluation.sides import Side, as_transcript, paired_with_warnings
from werdict.evaluation.speakers.options import SpeakerOptions
from werdict.evaluation.speakers.rewritten import rewritten
from werdict.evaluation.speakers.streams import Streams
from werdict.metrics.permutation import SpeakerCounts, best_permutation, total
from werdict.metrics.turns import lack_of_times, streams_of
from werdict.normalize.profiles import DEFAULT, ProfileLike, language_code, resolve
from werdict.transcript import Seconds, Transcript

_COLLAR = SpeakerOptions().collar


def cpwer(reference: Side, hypothesis: Side, *, profile: ProfileLike = DEFAULT, lang: str = "en") -> float:
    """The word error rate speaker by speaker, under the best one-to-one mapping of each recording's speakers.

    The sides are as for `wer`, with a `Transcript` for each recording.
    Raises `ValueError` if the reference has no words.
    """
    return _rate(reference, hypothesis, profile, lang, None)


def tcpwer(
    reference: Side, hypothesis: Side, *, collar: Seconds = _COLLAR, profile: ProfileLike = DEFAULT, lang: str = "en"
) -> float:
    """As `cpwer`, where words pair only within `collar` seconds. Every turn needs a start and an end."""
    return _rate(reference, hypothesis, profile, lang, SpeakerOptions(collar).checked().collar)


def permute(
    streams: Streams, said: Transcript, heard: Transcript, *, plain: bool, collar: Seconds | None, detailed: bool = True
) -> tuple[list[SpeakerCounts] | None, list[SpeakerCounts] | None]:
    """The speakers' counts for cpWER if `plain`, and for tcpWER if there is a `collar`. Both sides are rewritten."""
    one, other = streams_of(said, collar is not None), streams_of(heard, collar is not None)
    streams.load(one, other)
    names = [stream.speaker for stream in one], [stream.speaker for stream in other]
    untimed = best_permutation(*names, streams, detailed=detailed) if plain else None
    if collar is None:
        return untimed, None
    streams.constrain(collar)
    return untimed, best_permutation(*names, streams, detailed=detailed)


def _rate(reference: Side, hypothesis: Side, profile: ProfileLike, lang: str, collar: Seconds | None) -> float:
    book, code = resolve(profile), language_code(lang)
    streams, rewrite = Streams(book.rules(code)), book.rewriter(code)
    references, pairs = paired_with_warnings(reference, hypothesis)
    counts = Counts()
    for at, clips in enumerate(zip(references.clips, pairs.clips, strict=True)):
        sides = list(map(as_transcript, clips))
        for role, side in zip(("reference", "hypothesis"), sides, strict=True):
            if collar is not None and (lack := lack_of_times(side)):
                raise InputError(f"the {role} of clip {references.ids[at] if references.ids else at} {lack}; use cpwer")
        said, heard = (rewritten(side, rewrite).transcript for side in sides)
        untimed, timed = permute(streams, said, heard, plain=collar is None, collar=collar, detailed=False)
        counts += total(untimed or timed or [])
    if counts.rate is None:
        raise ValueError("reference has no words")
    return counts.rate
