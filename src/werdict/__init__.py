"""An offline evaluator of speech-to-text transcripts."""

__version__ = "0.1.0"
