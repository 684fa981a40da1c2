"""Pure functions of alignments and their counts."""
