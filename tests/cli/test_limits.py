"""Input past a limit on what is scored gets a message. The limits on files are tested with the readers."""

import random

import pytest

import werdict


def numbers():
    rng = random.Random(0)
    return " ".join(rng.choices([str(rng.randrange(10**10, 10**11)) for _ in range(50)], k=60_000))


PAST = {
    "a.txt: this text has 20,000,002 characters": lambda: ({"a.txt": "a " * 10_000_000 + "ab"}, []),
    "a.tsv: the clip 'y' has 20,000,001": lambda: ({"a.tsv": "x\tso\ny\t" + "a" * 20_000_001}, []),
    "6,000,000 words in their readings": lambda: ({"a.txt": numbers()}, []),
    "1,000 combining marks": lambda: ({"a.txt": "a" + "\u0301\u0316" * 501}, []),
    "limit of 64 words": lambda: ({"a.txt": "so", "terms": "so " * 65}, ["--terms", "terms"]),
    "201 systems are past the limit of 200": lambda: ({"a.txt": "so"}, [f"s{at}=a.txt" for at in range(200)]),
    "p.toml: nested more than": lambda: ({"a.txt": "so", "p.toml": "a = " + "[" * 2000}, ["--profile", "p.toml"]),
}


@pytest.mark.parametrize("message", PAST)
def test_past_a_limit(cli, message):
    files, options = PAST[message]()
    path = next(iter(files))
    run = cli("score", path, path, *options, "--lang", "en", files=files)
    assert run.status == 2 and message in run.err and not run.out


def test_a_list_of_numbers_is_not_one_long_code():
    listed = " ".join(map(str, range(101, 121)))
    assert str(werdict.tokens(listed)[1]) == "hundred"
    assert werdict.wer("4111 1111 1111 1111", "4111111111111111") == 0
    assert werdict.wer(listed, listed.replace(" ", "")) > 0
