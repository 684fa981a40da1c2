"""A transcript after a profile has rewritten its text, with its speakers and times still in place."""

from collections.abc import Callable
from typing import NamedTuple

from werdict.normalize.tokens import word_origins
from werdict.transcript import Transcript, WordColumns


class Rewritten(NamedTuple):
    """`origins` numbers the written word that each word came from, unless the text is unchanged."""

    transcript: Transcript
    origins: list[int] | None

    def origins_of(self, scored: str) -> list[int] | None:
        """The same for the text that was rewritten whole, which can differ at the edges of turns."""
        if self.origins is None:
            return None
        known = self.origins or [0]
        return [known[word] for word in word_origins(self.transcript.text.split(), scored.split())]


def rewritten(transcript: Transcript, rewrite: Callable[[str], str] | None) -> Rewritten:
    """Rewrite a turn at a time, so that no word can pass to another speaker."""
    if rewrite is None:
        return Rewritten(transcript, None)
    segments, origins, passed = [], [], 0
    for segment in transcript.segments:
        written = segment.text.split()
        text = rewrite(segment.text) if written else ""
        segments.append(segment._replace(text=text))
        origins += [passed + word for word in word_origins(written, text.split())]
        passed += len(written)
    columns = transcript.word_columns
    if columns is not None:
        columns = WordColumns(*([column[word] for word in origins] for column in columns))
    return Rewritten(Transcript.from_segments(segments, columns), origins)
