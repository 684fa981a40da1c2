"""An `Explanation` for a terminal."""

from collections.abc import Iterator

from click import style

from werdict.errors import plural
from werdict.evaluation.explanation import Explanation, Stage
from werdict.report.text import Cell, counted, percent, table
from werdict.screen import printable

_EXAMPLES = {"repetitions": 'Repetitions ("I I think")', "informal": 'Informal forms ("yep", "gonna")'}


def render(explanation: Explanation) -> Iterator[str]:
    final = explanation.stages[-1]
    if len(final.words) > 1:
        rows: list[list[Cell]] = [
            [stage.name, *(stage.words[system].rate for system in final.ranking)] for stage in explanation.stages
        ]
        header, *lines = table([["WER after", *final.ranking], *rows])
        yield from (style(header, bold=True), *lines, "", *_ranking(explanation), "")
    for system in final.ranking:
        yield style(printable(system), bold=True)
        yield from _steps(explanation.stages, system)
        for stage in explanation.further:
            cost = final.words[system].errors - stage.words[system].errors
            rate = percent(stage.words[system].rate)
            yield f"  {_EXAMPLES[stage.name]} cost {plural(cost, 'error')}; forgiven, the WER would be {rate}."
        yield ""
    if explanation.further:
        names = ", ".join(f'"{stage.name}"' for stage in explanation.further)
        yield f"A tool that tidies speech loses by those to a literal reference. To forgive them: on = [{names}]"
        yield "in a profile file."
    yield style(explanation.signature, dim=True)


def _ranking(explanation: Explanation) -> Iterator[str]:
    if not explanation.ranking_changes:
        yield "The ranking is the same at every step."
        return
    yield style(f"The ranking changes on the way, at: {', '.join(explanation.ranking_changes)}.", fg="yellow")
    yield f"  Under raw:   {printable(', '.join(explanation.stages[0].ranking))}"
    yield f"  In the end:  {printable(', '.join(explanation.stages[-1].ranking))}"


def _steps(stages: list[Stage], system: str) -> Iterator[str]:
    rows: list[list[Cell]] = [["Step", "WER", "Errors/words"]]
    notes = ["Commonest forgiven"]
    for stage in stages:
        words = stage.words[system]
        rows.append([stage.name, words.rate, f"{words.errors:,}/{words.reference:,}"])
        pairs = stage.forgiven.get(system, [])
        notes.append(counted([(f"{said or '∅'} = {heard or '∅'}", times) for said, heard, times in pairs], "; "))
    for line, note in zip(table(rows), notes, strict=True):
        yield f"  {line}  {printable(note)}".rstrip()
