"""The two kernels, and the alignments that they find. They see integers, never text rules."""
