"""The benchmark's inputs: real calls and read speech, and shapes that are hard for an aligner."""

import random
from pathlib import Path

import werdict

Pairs = tuple[list[str], list[str]]

SYSTEMS = ("google", "amazon", "microsoft", "speechmatics")
ALL_SYSTEMS = (*SYSTEMS, "rev-kaldi", "rev-espnet", "kaldi-librispeech")


def paired(references: Path, hypotheses: Path) -> Pairs:
    said, heard = werdict.read(references), werdict.read(hypotheses)
    return [flat(clip) for clip in said.values()], [flat(heard[name]) for name in said]


def flat(transcript: werdict.Transcript) -> str:
    """With single spaces, since some peers split on nothing else."""
    return " ".join(transcript.text.split())


def calls(root: Path, system: str) -> Pairs:
    """Whole Earnings-21 calls against one system."""
    return paired(root / "earnings21" / "reference", root / "earnings21" / system)


def sentences(root: Path) -> Pairs:
    """Four systems' calls, cut where the reference ends a sentence."""
    references, hypotheses = [], []
    for system in SYSTEMS:
        for reference, hypothesis in zip(*calls(root, system), strict=True):
            said, heard = [], []
            for step in werdict.align(reference, hypothesis, profile="raw"):
                said += [step.reference.text] if step.reference else []
                heard += [step.hypothesis.text] if step.hypothesis else []
                if step.reference and step.reference.text[-1] in ".?!":
                    references.append(" ".join(said))
                    hypotheses.append(" ".join(heard))
                    said, heard = [], []
    return references, hypotheses


def librispeech(root: Path) -> Pairs:
    return paired(root / "librispeech" / "reference.tsv", root / "librispeech" / "rnnt.tsv")


def hard_shapes(root: Path) -> dict[str, Pairs]:
    said, heard = calls(root, "google")
    cuts = [text.index(" ", len(text) // 2) for text in heard]
    halves = [(text[:cut], text[cut + 1 :]) for text, cut in zip(heard, cuts, strict=True)]
    rng = random.Random(0)
    numbers = [str(rng.randrange(10 ** rng.randint(1, 6))) for _ in range(5000)]
    misheard = [number if rng.random() < 0.9 else rng.choice(numbers) for number in numbers]
    return {
        "half the words wrong": ([text.upper() for text in said], calls(root, "kaldi-librispeech")[1]),
        "second half missing": (said, [first for first, _ in halves]),
        "a 3,000-word loop": (said, [first + " thank you" * 1500 + " " + second for first, second in halves]),
        "unrelated texts": (said, heard[1:] + heard[:1]),
        "one 97,000-word pair": ([" ".join(said)], [" ".join(heard)]),
        "5,000 numbers": ([" ".join(numbers)], [" ".join(misheard)]),
    }
