"""The sentences that go with the table of scores."""

from werdict.errors import plural
from werdict.evaluation.result import Evaluation
from werdict.report import mistakes, speakers, verdict
from werdict.report.hint import hint
from werdict.report.rows import has_facts, ranked
from werdict.report.text import percent

LEGEND = "WER (word error rate) is the errors divided by the reference's words. Lower is better."
CHARACTER_LEGEND = (
    "WER here counts each character as a word, since this script has no spaces: the field reports it as CER. "
    "Lower is better."
)
MIXED_LEGEND = "The error rate is the errors divided by the reference's words and characters. Lower is better."


def legend(evaluation: Evaluation) -> list[str]:
    if speakers.only_turns(evaluation):
        return speakers.legend(evaluation)
    best = ranked(evaluation)[0]
    facts = [mistakes.FACT_LEGEND] * has_facts(evaluation)
    others = [*verdict.legend(evaluation), *facts, *speakers.legend(evaluation)]
    if evaluation.unit != "words":
        return [MIXED_LEGEND if evaluation.unit == "mixed" else CHARACTER_LEGEND, *others]
    return [LEGEND, *others, *hint(best.name, best.words)]


def remarks(evaluation: Evaluation) -> list[str]:
    lines = []
    systems = ranked(evaluation)
    if speakers.only_turns(evaluation):
        return speakers.remarks(systems)
    if any((system.words.rate or 0) > 1 for system in systems):
        lines.append(
            "A rate above 100% is valid: inserted words are errors too, "
            "so there can be more errors than reference words."
        )
    if not systems[0].words.reference:
        lines.append("The reference has no words, so there is no rate.")
    elif silent := systems[0].clip_words.silence.clips:
        lines.append(f"Silent clips, with no reference words: {silent:,}. Words written for them count as inserted.")
        for system in systems:
            silence = system.clip_words.silence
            lines.append(
                f"  {system.name} wrote {plural(silence.words, 'word')} there; "
                f"its {evaluation.rate_name} on the other clips is {percent(silence.rate_of_others)}."
            )
    return lines + mistakes.unchecked(systems) + speakers.remarks(systems)
