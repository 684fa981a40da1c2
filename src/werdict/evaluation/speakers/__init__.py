"""Who said it, and when: which metrics an input allows, their scoring, and their results."""
