"""A jiwer chain, werdict's or the real library's, as a profile."""

import os
import re
import subprocess
import sys

import pytest

import werdict
import werdict.jiwer

SAID, HEARD = ["It's a [noise] Test, OK?", "", "two  words"], ["it is a test ok", "uh", "Two birds"]


@pytest.fixture(params=["werdict.jiwer", "jiwer"])
def jiwer(request):
    return pytest.importorskip(request.param)


def signature(profile):
    return werdict.evaluate(SAID, {"system": HEARD}, profile=profile, lang="en").to_dict()["signature"]


def test_a_chain_scores_as_it_does_in_jiwer(jiwer):
    bare = jiwer.Compose([jiwer.ToLowerCase(), jiwer.RemovePunctuation(), jiwer.RemoveEmptyStrings()])
    whole = jiwer.Compose([bare, jiwer.ReduceToListOfListOfWords()])
    for chain in (jiwer.wer_default, jiwer.wer_standardize):
        assert werdict.wer(SAID, HEARD, profile=chain) == jiwer.wer(SAID, HEARD, chain, chain)
    assert werdict.wer(SAID, HEARD, profile=bare) == werdict.wer(SAID, HEARD, profile=whole) == 5 / 7
    assert werdict.wer("A b", "a c", profile=jiwer.ToLowerCase()) == 0.5
    assert werdict.cer("ab cd", "ab ce", profile=jiwer.cer_default) == jiwer.cer("ab cd", "ab ce")
    assert [token.source for token in werdict.tokens("Hello, World", profile=whole)] == ["Hello", "World"]


def test_name_and_version_go_into_the_signature(jiwer):
    assert signature(werdict.Profile("house", 3, extends=jiwer.wer_standardize)).startswith("profile:house-3|")
    assert signature(werdict.jiwer.Compose([jiwer.Strip()], name="house", version=4)).startswith("profile:house-4|")
    assert signature(werdict.jiwer.wer_standardize).startswith("profile:jiwer.wer_standardize-1|")


def test_the_hash_follows_the_chain(jiwer):
    def user_transform(old):
        class Mine(jiwer.AbstractTransform):
            def process_string(self, s):
                return s.replace(old, "")

        return Mine()

    def chains():
        keeping = jiwer.RemovePunctuation()
        keeping.tokens_to_remove = keeping.tokens_to_remove - {"¿"}
        for steps in (
            [],
            [jiwer.Strip()],
            [jiwer.Strip(), jiwer.RemoveMultipleSpaces()],
            [jiwer.RemoveMultipleSpaces(), jiwer.Strip()],
            [jiwer.RemovePunctuation()],
            [keeping],
            [jiwer.SubstituteWords({"x": "y", "y": "z"})],
            [jiwer.SubstituteWords({"y": "z", "x": "y"})],
            [jiwer.SubstituteRegexes({re.compile("zz"): ""})],
            [jiwer.SubstituteRegexes({re.compile("zz", re.I): ""})],
            [jiwer.SubstituteRegexes({"zz": lambda found: found[0][0]})],
            [jiwer.SubstituteRegexes({"zz": lambda found: found[0] * 2})],
            [jiwer.Compose([jiwer.RemoveSpecificWords(["x"])])],
            [jiwer.Compose([jiwer.RemoveSpecificWords(["y"])])],
            [user_transform("xx")],
            [user_transform("yy")],
        ):
            yield jiwer.Compose(steps)

    first = list(map(signature, chains()))
    assert len(set(first)) == len(first)
    assert first == list(map(signature, chains()))


def test_the_hash_is_the_same_in_every_process(jiwer):
    script = (
        f"import {jiwer.__name__} as j, werdict; chain = j.Compose([j.RemovePunctuation(), j.wer_standardize]);"
        "print(werdict.evaluate('a', {'s': 'a'}, profile=chain).to_dict()['signature'])"
    )
    run = [sys.executable, "-c", script]
    assert len({subprocess.check_output(run, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"}) == 1


def test_a_chain_that_returns_no_text(jiwer):
    with pytest.raises(werdict.InputError, match="must return strings"):
        werdict.wer("a", "a", profile=jiwer.Compose([len]))
