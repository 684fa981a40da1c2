"""One meeting gives the same words, speakers and times in every format, however it is saved."""

import pytest
from formats.meeting import FORMATS, NAMELESS, RESPONSES, TURNS, save

import werdict

SPOKEN = [(word, turn.speaker) for turn in TURNS for word in turn.text.split()]
TEXT_FORMATS = [name for name in FORMATS if not name.endswith((".pdf", ".docx", ".xlsx"))]
UNTIMED = ("typed", "otter-names", "granola", "meet.", "zoom-captions")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("meeting")
    return {name: save(folder, name, write(TURNS)) for name, write in (FORMATS | NAMELESS).items()}


def only(path):
    (clip,) = werdict.read(path).values()
    return clip


def spoken(path):
    return [(word.text, word.speaker) for word in only(path).words]


@pytest.mark.parametrize("name", FORMATS)
def test_words_and_speakers(files, name):
    assert spoken(files[name]) == SPOKEN


@pytest.mark.parametrize("name", NAMELESS)
def test_words_without_speakers(files, name):
    assert only(files[name]).text.split() == [word for word, _ in SPOKEN]


@pytest.mark.parametrize("name", [name for name in FORMATS if not name.startswith(UNTIMED)])
def test_turn_times(files, name):
    assert {turn.start for turn in TURNS} <= {segment.start for segment in only(files[name]).segments}


@pytest.mark.parametrize("name", ["zoom-captions.txt", "zoom-old.txt"])
def test_times_of_day_count_from_the_first_turn_and_past_midnight(files, name):
    assert [segment.start for segment in only(files[name]).segments] == [turn.start - 3 for turn in TURNS]


@pytest.mark.parametrize("name", RESPONSES)
def test_word_times_and_confidences(files, name):
    words = [word for word in only(files[f"{name}.json"]).words if word.text != "&"]
    expected = [timed for turn in TURNS for timed in turn.words if timed[0] != "&"]
    assert [(word.text, word.start, word.end) for word in words] == expected
    assert {word.confidence for word in words} == {0.5}


def test_every_format_scores_zero_against_every_other(files):
    clips = {name: werdict.read(path) for name, path in files.items()}
    assert len({tuple(map(str, werdict.tokens(*side.values(), profile="raw"))) for side in clips.values()}) == 1
    result = werdict.evaluate(clips["typed.docx"], clips, profile="raw", metrics=["wer"]).to_dict()
    assert [system["words"]["errors"] for system in result["systems"]] == [0] * len(files)


SAVINGS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252", "ignore"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n".encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_saved_another_way(files, tmp_path, saving):
    for name in TEXT_FORMATS:
        assert spoken(save(tmp_path, name, SAVINGS[saving](files[name].read_text("utf-8")))) == SPOKEN, name


def test_content_tells_the_format_whatever_the_name(files, tmp_path):
    for name in FORMATS:
        assert spoken(save(tmp_path, "export.txt", files[name].read_bytes())) == SPOKEN, name


@pytest.mark.parametrize("count", [2, 3, 5, 25, 40])
def test_a_short_meeting(tmp_path, count):
    expected = [(word, turn.speaker) for turn in TURNS[:count] for word in turn.text.split()]
    wrong = [name for name, write in FORMATS.items() if spoken(save(tmp_path, name, write(TURNS[:count]))) != expected]
    # Until a name recurs, "Paris - a city" could as well be prose.
    assert wrong == (["typed-dashes.txt"] if count < 4 else [])
