"""Clips with a known number of errors."""

import werdict


def text(words, errors=0):
    """`errors` of the words are wrong, evenly spread."""
    wrong = {at * words // errors for at in range(errors)}
    return " ".join("x" if at in wrong else f"w{at}" for at in range(words))


def sides(words, **errors):
    references = {f"c{at}": text(count) for at, count in enumerate(words)}
    return references, {
        name: dict(zip(references, map(text, words, each), strict=True)) for name, each in errors.items()
    }


def evaluate(references, systems, **options):
    return werdict.evaluate(references, systems, **{"profile": "raw", "lang": "en", "metrics": ["wer"], **options})


def scored(words, **errors):
    return evaluate(*sides(words, **errors))


def table(clips):
    return "id,text\n" + "".join(f"{clip},{said}\n" for clip, said in clips.items())
