"""The built-in profiles, the user's own, and their signatures."""

import hashlib
import os
import re
import subprocess
import sys

import pytest
from labelled import ROOT, load

import werdict
from werdict import InputError, Profile
from werdict.normalize.profiles import BUILT_IN, STEPS, resolve

TEXT = "Um, Dr. O’Neil CAN'T pay $1,250.50 (12%) by 3:30 p.m. [noise] at the well-known café; th- the colour's B2."

# When an output must change, raise the profile's version with it.
FIXED = {
    "raw": (
        "Um, Dr. O’Neil CAN'T pay $1,250.50 (12%) by 3:30 p.m. [noise] at the well-known café; th- the colour's B2.",
        "0c403ea7",
        "profile:raw-1|lang:en|rules:c10d08f2",
    ),
    "basic": (
        "um dr o'neil can't pay 1 250 50 12 by 3 30 p m noise at the well known café th the colour's b2",
        "5087b63c",
        "profile:basic-1|lang:en|rules:ff9ea069",
    ),
    "standard": (
        "doctor o'neil can not pay one thousand two hundred fifty dollars fifty cents twelve percent by three"
        " thirty pm at the well known cafe the color's b two",
        "f5f5e49f",
        "profile:standard-2|lang:en|rules:6fcf5350",
    ),
    "verbatim": (
        "um doctor o'neil can't pay one thousand two hundred fifty dollars fifty cents twelve percent by "
        "three thirty pm at the well known cafe th the color's b two",
        "7a356235",
        "profile:verbatim-2|lang:en|rules:bbc8d08c",
    ),
    "whisper": (
        "doctor 0 neil can not pay $1250.50 by 3 30 p m at the well known cafe th the color is b 2",
        "edd9869b",
        "profile:whisper-1|lang:en|rules:274a7107",
    ),
}


def signature(profile, lang="en"):
    return werdict.evaluate("a", {"x": "a"}, profile=profile, lang=lang).signature


def readings_digest(name):
    book = resolve(name)
    rewrite, rules = book.rewriter("en") or str, book.rules("en")
    texts = [row[side] for row in load("forms.jsonl") if row["lang"] == "en" for side in ("ref", "hyp")]
    return hashlib.sha256("\n".join(rules.read(rewrite(text)) for text in texts).encode()).hexdigest()[:8]


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_rule_changes_without_its_version(name):
    words = " ".join(map(str, werdict.tokens(TEXT, profile=name)))
    assert (words, readings_digest(name), signature(name).rpartition("|")[0]) == FIXED[name]


def test_the_signature_is_the_same_in_every_process():
    code = "import werdict; print(werdict.evaluate('a', {'x': 'a'}, lang='en').signature)"
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
        assert printed.stdout.strip() == signature("standard")


def test_the_hash_follows_every_setting():
    profiles = [
        Profile("team", 1),
        Profile("team", 1, extends="basic"),
        Profile("team", 1, off=["fillers"]),
        Profile("team", 1, on=["informal"]),
        Profile("team", 1, equivalents=[["a", "b"]]),
        Profile("team", 1, equivalents=[["a", "c"]]),
        Profile("team", 1, fillers=["like"]),
        Profile("team", 1, rewrites=[["a", "b"]]),
        lambda text: text.replace("x", "y"),
        lambda text: text.replace("x", "z"),
    ]
    hashes = {re.search(r"rules:(\w+)", signature(profile))[1] for profile in profiles}
    assert len(hashes) == len(profiles)


FORGIVEN_BY = {
    "numbers": ("12 cats", "twelve cats"),
    "symbols": ("salt & pepper", "salt and pepper"),
    "abbreviations": ("Mr. Lee", "mister lee"),
    "compounds": ("health care", "healthcare"),
    "contractions": ("we're here", "we are here"),
    "spelling": ("colour", "color"),
    "fillers": ("um yes", "yes"),
    "fragments": ("bud- budget", "budget"),
    "tags": ("<noise> yes", "yes"),
}


@pytest.mark.parametrize("step", STEPS)
def test_a_step_switched_off_counts_its_own_differences_alone(step):
    profile = Profile("team", 1, off=[step])
    assert [name for name, pair in FORGIVEN_BY.items() if werdict.count(*pair, profile=profile).errors] == [step]


def test_verbatim_counts_fillers_fragments_and_contractions():
    counted = {name for name, pair in FORGIVEN_BY.items() if werdict.count(*pair, profile="verbatim").errors}
    assert counted == {"fillers", "fragments", "contractions"}


def test_a_tag_that_counts_is_its_words_and_no_signs():
    assert werdict.count("<noise> yes", "yes", profile=Profile("team", 1, off=["tags"])).errors == 1


@pytest.mark.parametrize(
    ("reference", "hypothesis", "errors"),
    [
        ("I I think we we can", "I think we can", 0),
        ("yep, we're gonna win", "yes we are going to win", 0),
        ("dial five five one", "dial five one", 1),
    ],
)
def test_repetitions_and_informal_forms_can_be_forgiven(reference, hypothesis, errors):
    assert werdict.count(reference, hypothesis).errors > 0
    tidy = Profile("tidy", 1, on=["repetitions", "informal"])
    assert werdict.count(reference, hypothesis, profile=tidy).errors == errors


@pytest.mark.parametrize("extends", ["standard", "basic", "raw"])
def test_no_rewrite_closes_up_a_hyphen(extends):
    profile = Profile("team", 1, extends=extends, rewrites=[[r"[^\w\s]", ""]])
    assert list(map(str, werdict.tokens("twenty-six", profile=profile))) == ["twenty", "six"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_profile_file_in_the_manual(tmp_path, encoding):
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    path = tmp_path / "team.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding=encoding)
    said = "Yep, you know, Acme Corp runs k8s; see see ticket #12 on colour."
    assert werdict.count(said, "yes acme runs kubernetes see ticket twelve on color", profile=path).errors == 1
    assert signature(str(path)).startswith("profile:team-1|lang:en|")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("name = 'team'", "needs a name and a version"),
        ("name = team", "not valid TOML"),
        ("name = 'standard'\nversion = 1", "not that of a built-in"),
        ("name = 'team'\nversion = 1\nfiller = []", "no setting 'filler'"),
        ("name = 'team'\nversion = 1\noff = ['case']", "no step 'case'"),
        ("name = 'team'\nversion = 1\nfillers = 'like'", "must be a list"),
        ("name = 'team'\nversion = 1\nrewrites = [['(', '']]", "not a pattern"),
        ("name = 'team'\nversion = 1\nextends = 'team.toml'", "extends itself"),
    ],
)
def test_a_bad_profile_file_is_named_with_the_cause(tmp_path, settings, message):
    path = tmp_path / "team.toml"
    path.write_text(settings)
    with pytest.raises(InputError, match=f"team.toml.*{message}"):
        werdict.wer("a", "a", profile=path)


def test_whisper_is_openais_normalizer_without_the_packages_additions():
    words = werdict.tokens("The cause, I dunno, is kinda twenty-six colours", profile="whisper")
    assert " ".join(map(str, words)) == "the cause i dunno is kinda 26 colors"


@pytest.mark.parametrize("base", ["standard", "basic"])
def test_a_repetition_is_found_whatever_its_case_and_marks(base):
    tidy = Profile("tidy", 1, extends=base, on=["repetitions"])
    assert werdict.wer("We, we said that. It was on, it was on time", "we said that it was on time", profile=tidy) == 0
