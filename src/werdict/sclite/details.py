"""The `dtl` report: overall rates, and the errors ranked."""

from collections import Counter
from collections.abc import Iterator

from werdict.sclite.layout import rounded
from werdict.sclite.scores import Scores, total, with_errors

_SUBSTITUTED = """
* NOTE: The 'Substitution' words are those reference words
        for which the recognizer supplied an incorrect word.

"""
_FALSE = """
* NOTE: The 'Falsely Recognized' words are those hypothesis words
        which the recognizer incorrectly substituted for a reference word.
"""


def render(scores: Scores) -> Iterator[str]:
    sentences = scores.sentences
    counts, count = total(sentences), len(sentences)
    yield f"DETAILED OVERALL REPORT FOR THE SYSTEM: {scores.title}\n\nSENTENCE RECOGNITION PERFORMANCE\n"
    yield f" sentences {count:43}"
    yield f"{' with errors':39}{_share(with_errors(sentences), count)}\n"
    for name, step in (("substitions", "S"), ("deletions", "D"), ("insertions", "I")):
        yield f"   with {name:31}{_share(sum(step in sentence.steps for sentence in sentences), count)}"

    yield "\n\nWORD RECOGNITION PERFORMANCE\n"
    for name, part, gap in (
        ("Total Error", counts.errors, "\n"),
        ("Correct", counts.hits, "\n"),
        ("Substitution", counts.substitutions, ""),
        ("Deletions", counts.deletions, ""),
        ("Insertions", counts.insertions, ""),
    ):
        yield f"Percent {name:18}= {_share(part, counts.reference)}{gap}"
    accuracy = None if counts.rate is None else 100 - counts.rate * 100
    yield f"Percent Word Accuracy     = {_percent(accuracy)}\n\n"
    aligned = counts.reference + counts.insertions
    for name, part in (("Ref.", counts.reference), ("Hyp.", counts.hypothesis), ("Aligned", aligned)):
        yield f"{name + ' words':26}=           ({part:4})"

    errors = [
        (step, said.text if said else "", heard.text if heard else "")
        for sentence in sentences
        for step, said, heard in sentence.pairs()
        if step in "SDI"
    ]
    confused = [(said, heard) for step, said, heard in errors if step == "S"]
    yield ""
    yield from _ranking("CONFUSION PAIRS", [f"{said} ==> {heard}" for said, heard in confused])
    yield from _ranking("INSERTIONS", [heard for step, _, heard in errors if step == "I"])
    yield from _ranking("DELETIONS", [said for step, said, _ in errors if step == "D"])
    yield from _ranking("SUBSTITUTIONS", [said for said, _ in confused], _SUBSTITUTED)
    yield from _ranking("FALSELY RECOGNIZED", [heard for _, heard in confused], _FALSE)


def _percent(value: float | None) -> str:
    return " UNDEF%" if value is None else f" {rounded(value):5.1f}%"


def _share(part: int, whole: int) -> str:
    return f"{_percent(part / whole * 100 if whole else None)}   ({part:4})"


def _ranking(title: str, errors: list[str], note: str = "\n") -> Iterator[str]:
    ranked = sorted(Counter(errors).items(), key=lambda entry: (-entry[1], entry[0]))
    yield f"{title:33}Total                 ({len(ranked)})"
    yield f"{'':33}With >=  1 occurrences ({len(ranked)})\n"
    for rank, (error, count) in enumerate(ranked, 1):
        yield f"{rank:4}: {count:4}  ->  {error}"
    yield f"     -------\n{len(errors):10}\n\n{note}"
