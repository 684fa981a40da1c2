"""Takes every piece of transcript text out of an evaluation, so that no format can show any."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from werdict.evaluation.result import Evaluation, SystemResult
from werdict.evaluation.verdict.groups import NO_VALUE
from werdict.formats.columns import recognize
from werdict.formats.options import ReadOptions

if TYPE_CHECKING:
    from werdict.evaluation.speakers.result import Recording

_TEXTS = ("reference", "hypothesis", "context", "hypothesis_context", "text")
_NAMES = ("speaker", "reference_speaker", "hypothesis_speaker", "taken_for")


class _Aliases(dict[Any, Any]):
    """Numbers the speakers in order of first mention."""

    def __missing__(self, name: str | None) -> str | None:
        return name and self.setdefault(name, f"speaker {len(self) + 1}")


def without_text(evaluation: Evaluation) -> Evaluation:
    aliases = _Aliases()
    conditions = {
        column: condition._replace(
            values=[
                f"{column} {number}" if _is_private(column) and value != NO_VALUE else value
                for number, value in enumerate(condition.values, 1)
            ]
        )
        for column, condition in evaluation.conditions.items()
    }
    systems = []
    for system in evaluation.systems:
        scores = {
            column: dict(zip(conditions[column].values, groups.values(), strict=True))
            for column, groups in system.conditions.items()
        }
        systems.append(replace(_system(system, aliases), conditions=scores))
    doubts = evaluation.doubts and [_blanked(doubt, aliases) for doubt in evaluation.doubts]
    private = tuple(f"{column}: " for column in (*conditions, evaluation.blocks.column) if _is_private(column or ""))
    notes = [note for note in evaluation.notes if not note.startswith(private)]
    markup = evaluation.markup and replace(evaluation.markup, references=(), marks={}, times={})
    blanked = replace(evaluation, systems=systems, conditions=conditions, doubts=doubts, notes=notes, markup=markup)
    return replace(blanked, has_text=False)


def _is_private(column: str) -> bool:
    """Whether a column's values are speech, or the names of speakers."""
    columns = recognize([column], ReadOptions())
    return bool(columns.speech) or columns.speaker is not None


def _system(system: SystemResult, aliases: _Aliases) -> SystemResult:
    facts, terms, passages, speakers = system.facts, system.terms, system.passages, system.speakers
    if facts:
        facts = replace(facts, errors=[_blanked(error, aliases) for error in facts.errors])
    if terms:
        numbered = enumerate(terms.terms.values(), 1)
        terms = replace(terms, terms={f"term {at}": replace(counts, heard_as=Counter()) for at, counts in numbered})
    if passages:
        passages = replace(passages, found=[_blanked(passage, aliases) for passage in passages.found])
    if speakers:
        speakers = replace(speakers, recordings={at: _recording(c, aliases) for at, c in speakers.recordings.items()})
    return replace(system, confusions=None, facts=facts, terms=terms, passages=passages, speakers=speakers)


def _recording(clip: Recording, aliases: _Aliases) -> Recording:
    cpwer, tcpwer = (
        rows and [row._replace(reference=aliases[row.reference], hypothesis=aliases[row.hypothesis]) for row in rows]
        for rows in (clip.cpwer, clip.tcpwer)
    )
    if attribution := clip.attribution:
        names = {(aliases[said], aliases[heard]): words for (said, heard), words in attribution.confused_names.items()}
        passages = [_blanked(passage, aliases) for passage in attribution.passages]
        attribution = replace(attribution, confused_names=Counter(names), passages=passages, moves=[])
    return replace(clip, cpwer=cpwer, tcpwer=tcpwer, attribution=attribution)


def _blanked(found: Any, aliases: _Aliases) -> Any:
    """A named tuple with its place and its kind, and none of its words."""
    texts = {name: "" for name in _TEXTS if name in found._fields}
    return found._replace(**texts, **{name: aliases[getattr(found, name)] for name in _NAMES if name in found._fields})
