"""The words and tables that go with the speaker and timing rates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from werdict.errors import examples, plural
from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.speakers.options import TITLES
from werdict.report.sections import Section, rest, shortened, where
from werdict.report.text import Cell, percent

if TYPE_CHECKING:
    from werdict.evaluation.speakers.result import SpeakerResult
    from werdict.metrics.attribution import Passage
    from werdict.metrics.timing import ClockFault, Timing

COMMON_OVERLAP = 0.05
_MOST_SPEAKERS = 12

_LEGENDS = {
    "cpwer": "cpWER is WER speaker by speaker, under the best mapping of speakers.",
    "tcpwer": "tcpWER is cpWER where words match only within {collar:g} s.",
    "wder": "WDER is the share of aligned words with the wrong speaker, under the best mapping.",
    "misnamed": "Misnamed is the share of aligned words under the wrong name, with no mapping.",
    "der": "DER is the share of speaking time missed, added or confused (collar {der_collar:g} s, overlap {overlap}).",
    "timing": "Mistimed is the share of matched times outside the tolerance.",
}


def shown(evaluation: Evaluation) -> list[str]:
    """The metrics that any system has."""
    found = {metric for system in evaluation.systems if system.speakers for metric in system.speakers.metrics}
    return [metric for metric in TITLES if metric in found]


def headline(evaluation: Evaluation) -> list[str]:
    """Those for the table of scores. Turns' starts are too rough to rank by, unless timing was asked for."""
    timings = [system.speakers.timing for system in evaluation.systems if system.speakers]
    exact = "timing" in evaluation.metrics or any(timing and timing.basis == "words" for timing in timings)
    return [metric for metric in shown(evaluation) if metric != "timing" or exact]


def only_turns(evaluation: Evaluation) -> bool:
    """Whether the references say who spoke when, and have no words."""
    return not evaluation.systems[0].words.reference and "der" in shown(evaluation)


def legend(evaluation: Evaluation) -> list[str]:
    options = next((system.speakers.options for system in evaluation.systems if system.speakers), None)
    if options is None:
        return []
    settings = options._asdict() | {"overlap": "skipped" if options.skip_overlap else "scored"}
    return [_LEGENDS[metric].format(**settings) for metric in headline(evaluation)]


def remarks(systems: Sequence[SystemResult]) -> list[str]:
    """Each thing said once, with the systems that it is true of."""
    scored = [(system.name, system.speakers) for system in systems if system.speakers]
    about: dict[str, list[str]] = {}
    for name, result in scored:
        for note in (*result.notes, *_wrong_names(result)):
            about.setdefault(note, []).append(name)
    lines = [f"{', '.join(names)}: {note}" for note, names in about.items()]
    overlaps = [result.overlap for _, result in scored if result.overlap and result.overlap.share]
    if overlaps:
        order = "by start time" if all(overlap.by_start for overlap in overlaps) else "in the order given"
        line = f"People overlap in {percent(overlaps[0].share)} of the speech. WER takes whole turns {order}"
        advice = ", so overlap inflates it and WDER; go by cpWER, which the order of speakers cannot move."
        lines.append(line + (advice if overlaps[0].share >= COMMON_OVERLAP else "."))
    return lines


def sections(system: SystemResult, ids: Sequence[str], top: int) -> Iterator[Section]:
    if (result := system.speakers) is None:
        return
    lines, table = list(_lines(result, ids)), _by_speaker(result)
    if lines or table:
        yield Section(f"Speakers and times of {system.name}", lines, table, 2)
    if passages := [("", _passage(passage, ids)) for passage in result.passages[:top]]:
        yield Section(f"Misattributed passages of {system.name}", [*passages, *rest(len(result.passages), top)])


def _wrong_names(result: SpeakerResult) -> Iterator[str]:
    """What the best mapping hides."""
    misnamed, confused = result.misnamed, dict(result.confused_names)
    if misnamed is None or not misnamed.wrong or (result.wder and misnamed.wrong <= result.wder.wrong):
        return
    from werdict.metrics.identity import same_person

    (said, heard), *others = confused
    swapped = any(same_person(one, heard) and same_person(other, said) for one, other in others)
    cause = f"{said} and {heard} are swapped" if swapped else f"{said} is labelled {heard}"
    yield f"{percent(misnamed.rate)} of the words are under the wrong name, which cpWER's mapping hides: {cause}."


def _lines(result: SpeakerResult, ids: Sequence[str]) -> Iterator[tuple[str, str]]:
    if result.cpwer and result.cpwer.errors and result.split:
        recognition, attribution = result.split
        errors = plural(result.cpwer.errors, "error")
        yield "cpWER", f"{errors}: {recognition:,} from recognition, {attribution:,} from attribution"
    for label, speakers in zip(("missed", "extra"), result.unmatched(), strict=True):
        if speakers:
            names = [name + _in_clip(ids, at) for at, name in speakers]
            yield label, f"{plural(len(names), 'speaker')}: {examples(names, 3)}"
    if (der := result.der) and der.reference:
        miss, false_alarm, confusion = (percent(der.share(part)) for part in (der.miss, der.false_alarm, der.confusion))
        yield "DER", f"{miss} missed, {false_alarm} false alarm, {confusion} confusion, of {der.reference:,.1f} s"
    if result.timing:
        yield "times", _timing(result.timing)
        if faults := [_fault(fault) + _in_clip(ids, at) for at, fault in result.timing.faults.items()]:
            yield "clock", examples(faults, 3)


def _timing(timing: Timing) -> str:
    unit = plural(timing.samples, "word" if timing.basis == "words" else "turn start")
    return (
        f"median shift {timing.median_shift:+.2f} s, mean size {timing.mean_shift:.2f} s, "
        f"{percent(timing.within)} within {timing.tolerance:g} s, over {unit}"
    )


def _fault(fault: ClockFault) -> str:
    if fault.kind == "drift":
        return f"a drift of {fault.drift:+,.2f} s an hour from {fault.offset:+,.2f} s"
    return f"a constant offset of {fault.offset:+,.2f} s"


def _by_speaker(result: SpeakerResult) -> list[list[Cell]]:
    """The mapping of a single recording. Labels mean nothing across recordings, so for several see the JSON."""
    if len(result.recordings) != 1:
        return []
    (clip,) = result.recordings.values()
    speakers = sorted(clip.cpwer or clip.tcpwer or [], key=lambda row: -row.words.reference)
    rows: list[list[Cell]] = [
        [said or "(extra)", heard or "(missed)", words.rate, words.errors, words.reference]
        for said, heard, words in speakers[:_MOST_SPEAKERS]
    ]
    if others := speakers[_MOST_SPEAKERS:]:
        errors, words = (sum(getattr(row.words, count) for row in others) for count in ("errors", "reference"))
        rows.append([f"{len(others):,} more", "", errors / words if words else None, errors, words])
    return [["Speaker", "Mapped to", "WER", "Errors", "Words"], *rows] if len(rows) > 1 else []


def _passage(passage: Passage, ids: Sequence[str]) -> str:
    label = passage.hypothesis_speaker
    if passage.taken_for not in (None, label, passage.reference_speaker):
        label = f"{passage.taken_for} (labelled {label})"
    place = where(ids[passage.position], passage.time, len(ids))
    return f'{place}{passage.reference_speaker} → {label}: "{shortened(passage.text)}"'


def _in_clip(ids: Sequence[str], position: int) -> str:
    return f" in {ids[position]}" if len(ids) > 1 else ""
