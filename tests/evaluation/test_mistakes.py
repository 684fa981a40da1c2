"""Terms, passages, the displayed text, and how the command shows them."""

import csv
import io
import json
import random

import jiwer
import pytest

import werdict
from werdict import Counts, Segment, Transcript


def scored(reference, hypothesis, **options):
    return werdict.evaluate(reference, {"x": hypothesis}, **{"lang": "en"} | options)["x"]


def test_precision_and_recall_of_terms():
    total = scored("call priya now", "call priya now maria", terms=["priya", "maria"]).terms.total
    assert (total.precision, total.recall) == (0.5, 1)


def test_errors_on_and_off_the_list():
    terms = scored("call priya now", "call pria now maria", terms={"priya", "maria"}).terms
    assert (terms.listed, terms.unlisted) == (Counts(0, 1, 0, 1), Counts(2))
    assert terms.terms["priya"].heard_as == {"pria": 1}


def test_a_term_is_the_longest_phrase_in_any_form():
    said = "Acme Cloud's COVID-19 plan for health care beat Acme"
    heard = "acme cloud's covid nineteen plan for healthcare beat acne"
    terms = scored(said, heard, terms=["Acme", "Acme Cloud", "COVID-19", "healthcare"]).terms.terms
    assert {term: (counts.reference, counts.right, counts.false) for term, counts in terms.items()} == {
        "Acme": (1, 0, 0),
        "Acme Cloud": (1, 1, 0),
        "COVID-19": (1, 1, 0),
        "healthcare": (1, 1, 0),
    }


def test_terms_in_a_script_without_spaces():
    terms = scored("我在北京和上海", "我在背景和上海", terms=["北京", "上海"], lang="zh").terms
    assert (terms.total.recall, terms.terms["北京"].heard_as) == (0.5, {"背景": 1})


def test_a_string_is_no_list_of_terms():
    with pytest.raises(werdict.InputError, match="give a list"):
        scored("call priya", "call maria", terms="terms.txt")


@pytest.mark.parametrize(("system", "published"), [("rnnt", (14.08, 2.37)), ("rnnt-biased", (5.71, 1.52))])
def test_the_published_split_of_rare_words(shared, system, published):
    folder = shared / "corpora/librispeech"
    sides = werdict.read(folder / "reference.tsv"), werdict.read(folder / f"{system}.tsv")
    terms = scored(*sides, profile="raw", metrics=["wer"], terms=(folder / "rare-words.txt").read_text().split()).terms
    assert (100 * terms.listed.rate, 100 * terms.unlisted.rate) == pytest.approx(published, abs=0.3)


def test_token_errors_count_case_marks_and_format():
    assert scored("That will cost $900.", "that will cost $900").display.tokens.rate == 2 / 5
    assert scored("It's 3.5, or 1,000.", "It’s 3.5, or 1000.").display.tokens == Counts(5, 1)


def test_token_errors_equal_jiwers_on_spaced_tokens():
    rng = random.Random(2)
    said, heard = ([" ".join(rng.choices(["a", "A", "b", ".", ","], k=9)) for _ in range(200)] for _ in "ab")
    assert scored(said, heard).display.tokens.rate == pytest.approx(jiwer.wer(said, heard))


def test_punctuation_errors_and_each_marks_f1():
    punctuation = scored("Yes, we can. Ready?", "Yes we can. Ready.").display.punctuation
    assert punctuation.rate == 2 / 3 and punctuation.counts == Counts(1, 1, 1, 0)
    assert {mark: counts.f1 for mark, counts in punctuation.marks.items()} == {",": 0, ".": 2 / 3, "?": 0}


def test_a_mark_that_only_another_system_wrote_is_not_listed():
    result = werdict.evaluate("Yes, we did.", {"loud": "Yes! We did?", "calm": "Yes, we did."}, lang="en")
    listed = {system["name"]: set(system["display"]["punctuation"]["marks"]) for system in result.to_dict()["systems"]}
    assert listed == {"loud": set(",.!?"), "calm": set(",.")}


def test_case_errors_are_among_the_words_that_are_otherwise_right():
    display = scored("Ask Priya at NASA 5", "ask Priya, in Nasa 5").display
    assert (display.case.rate, display.punctuation) == (2 / 3, None)


@pytest.mark.parametrize("reference", ["it costs 3.5 at example.com", "IT IS LOUD"])
def test_an_unformatted_reference_has_no_display_errors(reference):
    assert scored(reference, "It is.").display is None


def test_runs_of_errors():
    said = "a b c 1 2 3 4 d e f g h i j 5 6 k l m n o p"
    heard = "a q r s t u b c 1 2 3 4 j 5 6 x x y y z p"
    passages = scored(said, heard, profile="raw").passages
    assert [(each.kind, each.reference, each.hypothesis) for each in passages.found] == [
        ("dropped", "d e f g h i", ""),
        ("invented", "", "q r s t u"),
        ("garbled", "k l m n o", "x x y y z"),
    ]
    result = passages.to_dict()
    assert [result[name]["count"] for name in ("fabrication", "omission", "hallucination")] == [2, 1, 3]
    assert (result["omission"]["per_1000_words"], result["omission"]["per_hour"]) == (1000 / 22, None)


def test_a_loop_is_listed_once_with_its_place_and_rate():
    turns = [Segment("That is all.", "Ann", 0.0, 900.0), Segment("Thank you. Bye now.", "Bo", 900.0, 1800.0)]
    passages = scored(Transcript.from_segments(turns), "that is all" + " thank you" * 9 + " bye now").passages
    [loop] = passages.found
    assert (loop.kind, loop.hypothesis_words, loop.speaker, loop.time) == ("loop", 18, "Bo", 900)
    assert passages.to_dict()["loop"]["per_hour"] == 2
    assert scored("no " * 9, "no " * 10).passages.found == []


FILES = {
    "ref.txt": "We owe Priya $90 million. " + "It is fine. " * 40,
    "hyp.txt": "we owe =Maria $19 million " + "it is fine " * 40,
}


def test_the_table_shows_facts_in_context_and_a_credited_hint(cli):
    out = cli("score", "ref.txt", "hyp.txt", files=FILES).out
    assert out.split()[:3] == ["System", "WER", "Facts"] and "$90 million → $19 million" in out
    assert '"We owe Priya $90 million. It is' in out and "Azure Speech guidance: the WER of hyp is good" in out


def test_csv_holds_every_mistake_as_text(cli):
    rows = csv.DictReader(io.StringIO(cli("score", "ref.txt", "hyp.txt", "--mistakes", files=FILES).out))
    assert [(row["kind"], row["hypothesis"]) for row in rows] == [("amount", "$19 million"), ("name", "'=Maria")]


@pytest.mark.parametrize(
    "terms", [b"Priya\nfine\n", "\r\n priya ,\r\n\r\nFINE,\r\nfine".encode("utf-16"), b'# ours\n"Priya"\nfine']
)
def test_a_terms_file_as_people_save_it(cli, terms):
    run = cli(
        "score", "ref.txt", "hyp.txt", "--terms", "terms.txt", "--format", "json", files={**FILES, "terms.txt": terms}
    )
    result = json.loads(run.out)["systems"][0]["terms"]
    assert (result["reference"], result["right"], len(result["terms"])) == (41, 40, 2)


@pytest.mark.parametrize(
    ("said", "heard", "loops"),
    [
        ("", " Uh," * 200, [200]),
        ("", " I-" * 30, [30]),
        ("", " um" * 5, []),
        ("", " [Music]" * 30, []),
        (" uh" * 30, " uh" * 30, []),
    ],
)
def test_a_loop_of_words_that_are_not_scored_is_listed(said, heard, loops):
    system = werdict.evaluate(["yes", f"we met{said} today"], {"x": ["yes", f"we met{heard} today"]})["x"]
    assert system.words.errors == 0
    assert [(found.clip, found.kind, found.words) for found in system.passages.found] == [
        ("1", "loop", n) for n in loops
    ]
