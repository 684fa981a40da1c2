"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest
from formats.meeting import FORMATS, TURNS, save
from labelled import ROOT

import werdict
from werdict.cli.demo import EXAMPLE

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
EXPORTS = {name: name for name in ("fireflies.pdf", "zoom.vtt", "deepgram.json")}
TURN = "SPEAKER call 1 {} 4 <NA> <NA> {} <NA> <NA>\n"


def text_of(page):
    return page.read_text(encoding="utf-8")


def python_of(page):
    return re.findall(r"^```python\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def commands_of(page):
    """Each `werdict` command in a block of code, without any comment or redirection."""
    fenced = "".join(
        re.findall(
            r"^```(?:sh)?\n(.*?)^```",
            re.sub(r"(?s)```(python|toml).*?```", "", text_of(page)),
            re.DOTALL | re.MULTILINE,
        )
    )
    lines = re.findall(r"^werdict (.*)", fenced.replace("\\\n", ""), re.MULTILINE)
    lines += re.findall(r"^    werdict (.*)", text_of(page), re.MULTILINE)
    return [shlex.split(line.partition(" > ")[0], comments=True) for line in lines]


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """The files that the examples name."""
    monkeypatch.chdir(tmp_path)
    folders = {"references": "reference", "recordings": "audio", "whisper": "whisper-small", "v1": "whisper-tiny"}
    for name, source in (folders | {"v2": "whisper-small", "new": "reference"}).items():
        shutil.copytree(EXAMPLE / source, name)
    (tmp_path / "zoom").mkdir()
    for clip, said in werdict.read("references").items():
        cues = (
            f"00:{at * 5:02}.000 --> 00:{at * 5 + 5:02}.000\n<v {turn.speaker}>{turn.text}\n"
            for at, turn in enumerate(said.segments)
        )
        (tmp_path / "zoom" / f"{clip}.vtt").write_text("WEBVTT\n\n" + "\n".join(cues), encoding="utf-8")
    for name, kind in (
        EXPORTS | {"reference.docx": "teams.docx", "reference.vtt": "teams.vtt", "whisper.json": "whisperx.json"}
    ).items():
        save(tmp_path, name, FORMATS[kind](TURNS))
    files = {
        "clips.csv": (EXAMPLE / "metadata.csv").read_text().replace("condition", "room"),
        "products.txt": "Kestrel\n",
        **dict.fromkeys(["references.tsv", "ref.txt", "hyp.txt"], "utt1\tone cat\nutt2\ttwo dogs\n"),
        **dict.fromkeys(["reference.txt", "system.txt"], "Es kostet 3,50 €.\n"),
        **dict.fromkeys(["ref.trn", "hyp.trn"], "one cat (ann-1)\n"),
        **dict.fromkeys(["reference.rttm", "diarizer.rttm"], TURN.format(0, "A") + TURN.format(5, "B")),
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")


@pytest.mark.parametrize("page", list(filter(commands_of, PAGES)), ids=lambda page: page.name)
def test_commands(page, workspace, cli):
    for arguments in commands_of(page):
        run = cli(*arguments)
        assert run.status == 0, (arguments, run.err)


@pytest.mark.parametrize("page", list(filter(python_of, PAGES)), ids=lambda page: page.name)
def test_python(page, workspace):
    names = {"werdict": werdict, "__name__": "example"}
    for code in python_of(page):
        exec(code, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    broken = []
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        other = page.parent / target if target else page
        titles = re.findall(r"^#+ (.+)", text_of(other), re.MULTILINE) if anchor and other.exists() else []
        anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
        if not other.exists() or (anchor and anchor not in anchors):
            broken.append(f"{target}#{anchor}")
    assert broken == []
