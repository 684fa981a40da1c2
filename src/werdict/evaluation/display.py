"""Scores the text as it is displayed. No profile applies, since the formatting is what is scored."""

from werdict.evaluation.batch import Batch
from werdict.evaluation.scorer import Depth, Texts
from werdict.metrics.display import Display, DisplayCheck, has_case, has_marks
from werdict.normalize.displayed import Displayed
from werdict.normalize.lexicon import Lexicon


class DisplayScorer:
    def __init__(self, references: Texts) -> None:
        self._references, self._lexicon = references, Lexicon(Displayed())
        self._marks, self._case = has_marks(references), has_case(references)

    def score(self, hypotheses: Texts) -> Display | None:
        """`None` if the references have neither capitals nor punctuation."""
        if not (self._marks or self._case):
            return None
        check = DisplayCheck(marks=self._marks, case=self._case)
        return check.result(Batch(self._references, hypotheses, self._lexicon, Depth.COUNTS, observe=check.add).run())
