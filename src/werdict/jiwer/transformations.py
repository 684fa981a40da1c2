"""jiwer's predefined chains."""

from werdict.jiwer import transforms as tr

__all__ = [
    "cer_contiguous",
    "cer_default",
    "wer_contiguous",
    "wer_default",
    "wer_standardize",
    "wer_standardize_contiguous",
]


def _chain(name: str, *transforms: tr.Transform) -> tr.Compose:
    return tr.Compose(list(transforms), name=f"jiwer.{name}", version=1)


def _contiguous(name: str, chain: tr.Compose) -> tr.Compose:
    *cleaning, reducer = chain.transforms
    return _chain(name, *cleaning, tr.ReduceToSingleSentence(), reducer)


# jiwer splits on spaces alone here, and so takes two words with a newline between them for one.
wer_default = _chain("wer_default", tr.RemoveMultipleSpaces(), tr.Strip(), tr.ReduceToListOfListOfWords(None))
wer_standardize = _chain(
    "wer_standardize",
    tr.ToLowerCase(),
    tr.ExpandCommonEnglishContractions(),
    tr.RemoveKaldiNonWords(),
    tr.RemoveWhiteSpace(replace_by_space=True),
    tr.RemoveMultipleSpaces(),
    tr.Strip(),
    tr.ReduceToListOfListOfWords(),
)
cer_default = _chain("cer_default", tr.Strip(), tr.ReduceToListOfListOfChars())

wer_contiguous = _contiguous("wer_contiguous", wer_default)
wer_standardize_contiguous = _contiguous("wer_standardize_contiguous", wer_standardize)
cer_contiguous = _contiguous("cer_contiguous", cer_default)
