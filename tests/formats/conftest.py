import pytest
from formats.meeting import save

from werdict.formats import read


@pytest.fixture
def write(tmp_path):
    """Save a file, and give its path."""
    return lambda name, content: str(save(tmp_path, name, content))


@pytest.fixture
def texts(write):
    """Save a file and read it, giving each clip's words."""

    def texts(name, content, **options):
        return {id: " ".join(clip.text.split()) for id, clip in read(write(name, content), **options).items()}

    return texts


@pytest.fixture
def turns(write):
    """Save one recording and read it, giving each turn's speaker and words."""

    def turns(name, content, **options):
        (clip,) = read(write(name, content), **options).values()
        return [(segment.speaker, " ".join(segment.text.split())) for segment in clip.segments]

    return turns
