"""An offline evaluator of speech-to-text transcripts.

>>> import werdict
>>> werdict.wer("It costs $900.", "it costs nine hundred dollars")
0.0
"""

from importlib import import_module
from typing import TYPE_CHECKING

from werdict.version import VERSION

if TYPE_CHECKING:
    from werdict import jiwer as jiwer
    from werdict.alignment.result import Alignment, Step
    from werdict.counts import Counts
    from werdict.errors import InputError
    from werdict.evaluation.change import diff
    from werdict.evaluation.explanation import explain
    from werdict.evaluation.gates import check_gates
    from werdict.evaluation.inspection import align, tokens
    from werdict.evaluation.pipeline import evaluate
    from werdict.evaluation.result import Evaluation
    from werdict.evaluation.saved import SavedResult, load_result, result_schema
    from werdict.evaluation.speakers.permuted import cpwer, tcpwer
    from werdict.evaluation.totals import cer, count, count_characters, wer
    from werdict.formats import read
    from werdict.normalize.profiles import Profile
    from werdict.normalize.tokens import Token
    from werdict.report.page import save_html
    from werdict.transcript import Segment, Transcript, Word

__version__ = VERSION

__all__ = [
    "Alignment",
    "Counts",
    "Evaluation",
    "InputError",
    "Profile",
    "SavedResult",
    "Segment",
    "Step",
    "Token",
    "Transcript",
    "Word",
    "align",
    "cer",
    "check_gates",
    "count",
    "count_characters",
    "cpwer",
    "diff",
    "evaluate",
    "explain",
    "load_result",
    "read",
    "result_schema",
    "save_html",
    "tcpwer",
    "tokens",
    "wer",
]

# Each module loads when one of its names is first used.
_HOMES = {
    "alignment.result": ("Alignment", "Step"),
    "counts": ("Counts",),
    "errors": ("InputError",),
    "evaluation.change": ("diff",),
    "evaluation.explanation": ("explain",),
    "evaluation.gates": ("check_gates",),
    "evaluation.inspection": ("align", "tokens"),
    "evaluation.speakers.permuted": ("cpwer", "tcpwer"),
    "evaluation.pipeline": ("evaluate",),
    "evaluation.result": ("Evaluation",),
    "evaluation.saved": ("SavedResult", "load_result", "result_schema"),
    "evaluation.totals": ("cer", "count", "count_characters", "wer"),
    "formats": ("read",),
    "normalize.profiles": ("Profile",),
    "normalize.tokens": ("Token",),
    "report.page": ("save_html",),
    "transcript": ("Segment", "Transcript", "Word"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "jiwer":
            return import_module("werdict.jiwer")
        for home, names in _HOMES.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"werdict.{home}"), name)
                return value
        raise AttributeError(f"module 'werdict' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "jiwer"})
