"""Facts in real earnings calls: changed ones are reported, and rewritten ones are not."""

import json
import random
import re

import pytest

import werdict


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "corpora/earnings21"


@pytest.fixture(scope="module")
def tagged(folder):
    """Each call's written words, each with the corpus's own entity classes."""
    calls = {}
    for path in sorted((folder / "reference").iterdir()):
        classes = json.loads((folder / "entity-tags" / f"{path.stem}.wer_tag.json").read_text())
        rows = [line.split("|") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
        calls[path.stem] = [
            (row[0] + row[4], {classes[tag]["entity_type"] for tag in re.findall(r"\d+", row[7]) if tag in classes})
            for row in rows
        ]
    return calls


def fact_errors(references, hypotheses):
    return werdict.evaluate(references, {"x": hypotheses}, lang="en", metrics=["facts"])["x"].facts.errors


SWAPS = {
    "million": "billion",
    "billion": "million",
    "three": "four",
    "four": "nine",
    "five": "fifty",
    "six": "sixty",
    "two": "ten",
    "June": "July",
    "July": "June",
    "April": "August",
    "September": "November",
    "December": "March",
    "today": "tomorrow",
    "yesterday": "today",
    "Monday": "Friday",
    "third": "fourth",
    "fourth": "third",
    "not": "",
    "never": "always",
    "without": "with",
    "don't": "do",
    "didn't": "did",
    "can't": "can",
}


def changed(word, classes, rng):
    """The word with its fact changed, or `None` if it holds none. This knows nothing of the finder."""
    core = word.rstrip(".,?!")
    if core in SWAPS:
        return SWAPS[core] + word[len(core) :]
    if digits := [at for at, mark in enumerate(core) if mark.isdigit() and not core.endswith("-")]:
        at = rng.choice(digits)
        return word[:at] + rng.choice("123456789".replace(word[at], "")) + word[at + 1 :]
    if classes & {"PERSON", "GPE"} and core.istitle() and core.isalpha() and len(core) > 2:
        return "Quorlin" + word[len(core) :]
    return None


def changes_reported(tagged):
    rng = random.Random(5)
    texts, references, hypotheses, places = {}, {}, {}, []
    for call, words in tagged.items():
        texts[call] = [word for word, _ in words]
        for turn in range(12):
            # Changes far enough apart are changes one at a time.
            heard, name = list(texts[call]), f"{call}/{turn}"
            for at in range(turn, len(words), 12):
                repeated = words[at][0].strip(".,") in [
                    word.strip(".,") for word in texts[call][at - 4 : at] + texts[call][at + 1 : at + 5]
                ]
                if not repeated and (other := changed(*words[at], rng)) is not None:
                    heard[at] = other
                    places.append((name, len(" ".join(texts[call][: at + 1])) - len(words[at][0]), call, at))
            references[name], hypotheses[name] = " ".join(texts[call]), " ".join(heard)
    covered = {
        (error.clip, at) for error in fact_errors(references, hypotheses) for at in range(error.start, error.end)
    }
    return len(places), [
        " ".join(texts[call][at - 3 : at + 4]) for *place, call, at in places if tuple(place) not in covered
    ]


def test_changed_facts_are_reported(tagged):
    count, unreported = changes_reported(tagged)
    assert count > 3000 and len(unreported) <= 0.01 * count


def test_facts_in_another_form_are_not_reported(tagged):
    references = {call: " ".join(word for word, _ in words) for call, words in tagged.items()}
    spoken = {call: " ".join(map(str, werdict.tokens(text))) for call, text in references.items()}
    assert fact_errors(references, spoken) == []

    # Both sides in words, so that each of these is a word error.
    def said_otherwise(text):
        text = re.sub(r"\btwenty (twenty|nineteen|eighteen)\b", r"two thousand and \1", text)
        text = re.sub(r"(?<=[a-z]{2}[^ed] )one hundred (?=\w+ty)", "a hundred and ", text)
        return re.sub(r"(?<!zero) point five (?=million|billion|percent)", " and a half ", text)

    other = {call: said_otherwise(text) for call, text in spoken.items()}
    assert werdict.count(spoken, other).errors > 500
    assert fact_errors(spoken, other) == []


def name_finding(tagged):
    """Precision and recall in written words. Against an empty hypothesis, every name is listed as missed."""
    references = {call: " ".join(word for word, _ in words) for call, words in tagged.items()}
    found = {
        (error.clip, references[error.clip].count(" ", 0, error.start) + at)
        for error in fact_errors(references, dict.fromkeys(references, ""))
        if error.kind == "name"
        for at in range(len(error.reference.split()))
    }
    named = {
        (call, at)
        for call, words in tagged.items()
        for at, (word, classes) in enumerate(words)
        if classes & {"PERSON", "ORG", "GPE", "PRODUCT"} and word != word.lower()
    }
    return found, named


def test_names_against_the_corpus_tags(tagged):
    found, named = name_finding(tagged)
    assert len(found & named) >= 0.6 * len(found) and len(found & named) >= 0.75 * len(named)
