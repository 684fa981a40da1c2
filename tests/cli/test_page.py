"""The HTML report, as a file and in a real browser."""

import json
import os
import re
import shlex
import shutil

import pytest

import werdict
from werdict.cli.demo import EXAMPLE, SYSTEMS

MARKUP = "<img src=x onerror=alert(1)></script><script>alert(2)</script><!--"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--autoplay-policy=no-user-gesture-required"])


@pytest.fixture
def visit(browser):
    """Opens a report. Afterwards, checks that it logged nothing and asked for nothing but its own audio."""
    events, pages = [], []

    def open_page(path, width=1280):
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.set_default_timeout(10_000)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, events.append)
        own = re.compile(rf"{re.escape(path.as_uri())}$|file:.*\.mp3$|data:")
        page.on("request", lambda request: own.match(request.url) or events.append(request.url))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert events == []


@pytest.fixture(scope="module")
def example():
    systems = {name: werdict.read(EXAMPLE / name) for name in SYSTEMS}
    references = werdict.read(EXAMPLE / "reference")
    return werdict.evaluate(references, systems, marks=True, metadata=EXAMPLE / "metadata.csv", by=["condition"])


@pytest.fixture
def report(example, tmp_path):
    shutil.copytree(EXAMPLE / "audio", tmp_path / "my audio #1")
    werdict.save_html(example, tmp_path / "report.html", audio=tmp_path / "my audio #1")
    return tmp_path / "report.html"


def written(tmp_path, reference, hypothesis, **options):
    werdict.save_html(werdict.evaluate(reference, hypothesis, marks=True, **options), tmp_path / "report.html")
    return tmp_path / "report.html"


def focused(page):
    return page.evaluate("document.activeElement.textContent")


@pytest.mark.parametrize("width", [1280, 380])
def test_the_first_screen_has_the_verdict_ranking_and_signature(visit, report, example, width):
    page = visit(report, width)
    header = page.inner_text("header")
    assert example.verdict in header and example.signature in header
    assert [name.split()[-1] for name in page.locator(".rank .name").all_inner_texts()] == list(SYSTEMS)
    assert page.locator(".rank").nth(1).bounding_box()["y"] < 800
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_filtering_mistakes_and_jumping_to_one(visit, report, example):
    page = visit(report)
    page.select_option("#mistake-system", label="3. wav2vec2")
    page.click("[data-kind=negation]")
    negations = [error for error in example["wav2vec2"].facts.errors if error.kind == "negation"]
    rows = page.locator("#mistake-list button")
    assert rows.count() == len(negations) > 1
    rows.last.click()
    chosen = page.locator(f"article:has(h3 bdi:text-is('{negations[-1].clip}')) .chosen").first
    assert chosen.inner_text().strip(".,") in negations[-1].reference and 0 < chosen.bounding_box()["y"] < 800
    assert page.inner_text("#systems [aria-pressed=true]").endswith("wav2vec2")


def test_keys_step_through_the_errors(visit, tmp_path):
    said = {str(at): "one cat sat " + "and so on " * 1500 for at in range(3)}
    page = visit(
        written(tmp_path, said, {"x": {at: text.replace("cat", f"hat{'s' * int(at)}") for at, text in said.items()}})
    )
    seen = []
    for key in "nnnnpp":
        page.keyboard.press(key)
        seen.append(focused(page))
    assert seen == ["hat", "hats", "hatss", "hat", "hatss", "hats"]


def test_search_finds_either_side(visit, tmp_path):
    page = visit(written(tmp_path, {"a": "red (fox)", "b": "a red hen"}, {"x": {"a": "red fox", "b": "a red wren"}}))
    for query, found, chosen in (("RED", "1 of 2", "red"), ("wren", "1 of 1", "hen"), ("(fox", "1 of 1", "(fox")):
        page.fill("#search", query)
        page.wait_for_selector(f".chosen:text-is('{chosen}')")
        assert page.inner_text("#found") == found


def test_forgiven_differences_show_with_their_rule(visit, tmp_path):
    page = visit(written(tmp_path, "😀 We owe um $5 today", {"x": "😀 we owe five dollars tonight"}))
    assert page.locator("#text ins").all_inner_texts() == ["tonight"] and page.inner_text("#text del") == "today"
    page.check("#forgiven")
    rules = page.locator("#text ins.forgiven i:last-child").all_inner_texts()
    assert rules == ["case", "fillers", "numbers"]


def test_several_systems_share_a_chip_where_they_agree(visit, tmp_path):
    page = visit(written(tmp_path, "a red fox ran", {"x": "a bed fox ran", "y": "a bed fox can"}))
    page.locator("#systems button").last.click()
    assert page.locator("#text ins").all_text_contents() == ["12bed", "2can"]


@pytest.mark.parametrize("embed", [False, True])
def test_a_click_plays_from_just_before_the_word(visit, example, report, embed):
    if embed:
        werdict.save_html(example, report, audio=EXAMPLE / "audio", embed_audio=True)
    page = visit(report)
    page.evaluate("player.addEventListener('seeked', () => (document.body.dataset.at = player.currentTime))")
    page.click("del:text-is('15%')")
    word = next(word for word in werdict.read(EXAMPLE / "whisper-tiny")["contract"].segments if "discount" in word.text)
    at = float(page.wait_for_selector("body[data-at]").get_attribute("data-at"))
    assert word.start - 1 < at < word.end - 1 and not page.evaluate("player.paused")


def test_markup_anywhere_stays_text(visit, tmp_path):
    said = werdict.Transcript.from_segments([werdict.Segment(f"pay $5 {MARKUP} now", MARKUP)])
    heard = {MARKUP: {MARKUP: f"pay $6 <b>{MARKUP}"}}
    options = {"profile": "raw", "terms": [MARKUP], "metadata": {MARKUP: {"room": MARKUP}}, "by": ["room"]}
    page = visit(written(tmp_path, {MARKUP: said}, heard, **options))
    assert page.locator("img, script:not(#data)").count() == 1
    for part in (".rank .name", "#text h3", ".turn > div", "#conditions", "#terms"):
        assert MARKUP in page.inner_text(part)
    assert "<b><img" in page.inner_text("#text p")


@pytest.mark.parametrize(
    ("reference", "hypothesis", "wrong", "direction"),
    [
        ("明天3点在北京开会。", "明天三点在背景开会", "北京", "ltr"),
        ("Acme لن توقع العقد", "Acme توقع العقد", "لن", "rtl"),
    ],
)
def test_other_scripts(visit, tmp_path, reference, hypothesis, wrong, direction):
    page = visit(written(tmp_path, reference, {"x": hypothesis}))
    assert page.locator("#text del").all_inner_texts() == [wrong]
    assert page.get_attribute("#text p", "dir") == direction


def test_a_profile_that_rewrites_still_marks_the_original(visit, tmp_path):
    page = visit(
        written(tmp_path, "Um, we've paid $5 to Priya.", {"x": "we have paid five dollars to Maria"}, profile="whisper")
    )
    assert page.inner_text("#text del") == "Priya."


def test_the_page_shows_no_absolute_path(cli, tmp_path):
    rows = [{"audio_filepath": f"/home/secret/{at}/a.wav", "text": "pay $5", "pred_text": "pay $6"} for at in "xy"]
    files = {
        "m.jsonl": "\n".join(map(json.dumps, rows)),
        "wavs/x/a.wav": b"",
        "m.csv": "id,room\n/home/secret/x/a.wav,A",
    }
    cli(
        "score",
        tmp_path / "m.jsonl",
        "--html",
        tmp_path / "r.html",
        "--format",
        "json",
        "-o",
        tmp_path / "old.json",
        files=files,
    )
    options = "--metadata", tmp_path / "m.csv", "--by", "room", "--baseline", tmp_path / "old.json"
    assert cli("score", tmp_path / "m.jsonl", "--html", tmp_path / "r.html", *options).status == 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert '"id":"x/a.wav"' in page and "secret" not in page and str(tmp_path) not in page


def test_no_text_gives_a_summary_with_no_word_of_the_transcripts(cli, tmp_path):
    arguments = [EXAMPLE / name for name in ("reference", *SYSTEMS)]
    assert cli("score", *arguments, "--terms", EXAMPLE / "terms.txt", "--no-text", "--html", "r.html").status == 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8").lower()
    assert "8.68%" in page and "<script" not in page
    assert [word for word in ("okafor", "priya", "daniel", "invoice", "discount", "rotterdam") if word in page] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--html", "ref.txt"], "this is an input"),
        (["--html", "calls/x.mp3"], "takes the name of the report"),
        (["-o", "r.html"], "--html writes a page"),
        (["-o", "new/"], "this is not a file"),
        (["--audio", "calls"], "--audio needs --html"),
        (["--html", "r.html", "--audio", "calls", "--no-text"], "give away"),
        (["--html", "r.html", "--audio", "nowhere"], "no such file"),
        (["--html", "r.html", "--audio", "hyp.txt"], "no audio that a browser plays"),
        (["--html", "r.html", "--audio", "calls"], "no recording is named after a clip"),
    ],
)
def test_bad_options_are_refused(cli, tmp_path, arguments, message):
    files = {"ref.txt": "a", "hyp.txt": "b", "calls/x.mp3": b"", "calls/y.mp3": b""}
    run = cli("score", "ref.txt", "hyp.txt", *arguments, files=files)
    assert run.status == 2 and message in run.err
    assert (tmp_path / "ref.txt").read_text() == "a" and not (tmp_path / "r.html").exists()


def test_the_demo_prints_a_command_that_does_the_same(cli, tmp_path):

    demo = cli("demo")
    assert "ranks no product" in (tmp_path / "werdict-demo.html").read_text(encoding="utf-8")
    command = shlex.split(re.search(r"  werdict (score .*)", demo.err)[1], posix=os.name != "nt")
    assert cli(*command).out == demo.out != ""
    assert cli("demo", files={"werdict-demo.html": "<p>my own page</p>"}).status == 2
