"""From counts to a verdict: blocks, intervals, comparisons, conditions, and the sentences that state them."""
