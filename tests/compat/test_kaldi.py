import werdict
from werdict.report import kaldi

SAID = {"a": "we left early", "b": "so long", "c": "see you"}


def test_one_system_is_compute_wers_text():
    heard = {"a": "we lift early now", "b": "so", "c": "see you"}
    assert list(kaldi.render(werdict.evaluate(SAID, {"mine": heard}, profile="raw"))) == [
        "%WER 42.86 [ 3 / 7, 1 ins, 1 del, 1 sub ]",
        "%SER 66.67 [ 2 / 3 ]",
        "Scored 3 sentences, 0 not present in hyp.",
    ]


def test_several_systems_are_named_and_grep_finds_one_line_each():
    lines = list(kaldi.render(werdict.evaluate(SAID, {"lowWER": SAID, "cut\n": {"b": "so long"}}, profile="raw")))
    assert [line for line in lines if "WER" in line] == [
        "%WER 0.00 [ 0 / 7, 0 ins, 0 del, 0 sub ] lowWER",
        "%WER 71.43 [ 5 / 7, 0 ins, 5 del, 0 sub ] [PARTIAL] cut\\n",
    ]
    assert lines[-1] == "Scored 3 sentences, 2 not present in hyp. cut\\n"
