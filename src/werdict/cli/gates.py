"""The options that make `score` pass or fail."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import click

from werdict.cli.options import grouped
from werdict.evaluation.result import Evaluation

GATE_FAILED = 1


class GateOptions(NamedTuple):
    fail_over: Sequence[str]
    baseline: str | None
    tolerance: str | None

    def prepare(self) -> Callable[[Evaluation], Evaluation]:
        """Gives the function that adds the gates' outcomes. A mistake in them shows now, before the scoring."""
        if self.tolerance is not None and self.baseline is None:
            raise click.UsageError("--tolerance needs a --baseline")
        if not self.fail_over and self.baseline is None:
            return lambda evaluation: evaluation
        from werdict.evaluation.gates import check_gates, parse_limit, parse_tolerance
        from werdict.evaluation.saved import load_result

        limits = list(map(parse_limit, self.fail_over))
        tolerance = 0.0 if self.tolerance is None else parse_tolerance(self.tolerance)
        baseline = None if self.baseline is None else load_result(self.baseline)
        return lambda scored: replace(scored, gates=check_gates(scored, limits, baseline=baseline, tolerance=tolerance))


gate_options = grouped(
    "gates",
    GateOptions,
    click.option(
        "--fail-over", metavar="METRIC=LIMIT", multiple=True, help="Exit 1 above a limit: wer=10%. Repeatable."
    ),
    click.option("--baseline", metavar="RESULT.json", help="Exit 1 if worse than this, overall or in a --by group."),
    click.option("--tolerance", metavar="LIMIT", help="How much worse than the baseline may pass, such as 0.5%."),
)
