"""Scores in the lines of Kaldi's compute-wer."""

from collections.abc import Iterator

from werdict.evaluation.result import Evaluation
from werdict.screen import printable


def render(evaluation: Evaluation) -> Iterator[str]:
    """Three lines for each system, as with `--mode=all`: a clip with no hypothesis counts as deleted.

    With several systems, each line ends in its system's name. Every field keeps its place, and a
    line that `grep` picks out still says whose it is.
    """
    clips = len(evaluation.ids)
    for system in evaluation.systems:
        words = system.words
        wrong = round((system.clip_words.sentence_error_rate or 0) * clips)
        name = f" {printable(system.name)}" if len(evaluation.systems) > 1 else ""
        # A name such as `lowWER` on another line would answer a grep meant for the first.
        aside = name.replace("WER", "wer")
        yield (
            f"%WER {_percent(words.errors, words.reference)} [ {words.errors} / {words.reference}, "
            f"{words.insertions} ins, {words.deletions} del, {words.substitutions} sub ]"
            f"{' [PARTIAL]' if system.missing else ''}{name}"
        )
        yield f"%SER {_percent(wrong, clips)} [ {wrong} / {clips} ]{aside}"
        yield f"Scored {clips} sentences, {len(system.missing)} not present in hyp.{aside}"


def _percent(part: int, whole: int) -> str:
    if not whole:
        return "inf" if part else "nan"
    return f"{100 * part / whole:.2f}"
