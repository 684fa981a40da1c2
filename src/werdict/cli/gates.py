"""The options that make `score` pass or fail."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple

import click

from werdict.evaluation.result import Evaluation

Command = Callable[..., Any]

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
        from werdict.evaluation.gates import check_gates, parse_limit, parse_share
        from werdict.evaluation.saved import load_result

        limits = list(map(parse_limit, self.fail_over))
        tolerance = 0.0 if self.tolerance is None else parse_share(self.tolerance, "the tolerance")
        baseline = None if self.baseline is None else load_result(self.baseline)
        return lambda scored: replace(scored, gates=check_gates(scored, limits, baseline=baseline, tolerance=tolerance))


def gate_options(command: Command) -> Command:
    """Add the options, and pass them to the command as one argument, `gates`."""

    @click.option(
        "--fail-over", metavar="METRIC=LIMIT", multiple=True, help="Exit 1 above a limit: wer=10%. Repeatable."
    )
    @click.option("--baseline", metavar="RESULT.json", help="Exit 1 if worse than this, overall or in a --by group.")
    @click.option("--tolerance", metavar="LIMIT", help="How much worse than the baseline may pass, such as 0.5%.")
    @wraps(command)
    def gathered(*arguments: Any, **named: Any) -> Any:
        gates = GateOptions(*(named.pop(name) for name in GateOptions._fields))
        return command(*arguments, gates=gates, **named)

    return gathered
