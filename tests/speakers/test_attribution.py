"""WDER, names and passages."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from speakers.meetings import meeting, scored

import werdict

FIRST, SECOND = "I will send the budget", "then we can sign"


def two(one, other):
    return meeting((one, FIRST), (other, SECOND))


@given(st.lists(st.tuples(st.sampled_from("ABC"), st.sampled_from("xyz"), st.booleans()), min_size=1, max_size=20))
def test_wder_is_the_least_over_all_mappings(words):
    said = meeting(*((who, f"w{at}") for at, (who, _, _) in enumerate(words)))
    heard = meeting(*((label, f"w{at}" if right else "wrong") for at, (_, label, right) in enumerate(words)))
    mappings = (dict(zip("ABC", order, strict=True)) for order in itertools.permutations("xyz"))
    wrong = min(sum(mapping[who] != label for who, label, _ in words) for mapping in mappings)
    speakers = scored(said, heard, profile="raw", metrics=["wder"])["speakers"]
    assert (speakers["wder"]["wrong"], speakers["wder"]["words"]) == (wrong, len(words))
    assert sum(passage["words"] for passage in speakers["passages"]) == wrong


@pytest.mark.parametrize("heard", [("send the budgets", "now go"), ("send the", "yess now go")])
def test_a_misheard_word_at_a_turns_edge_stays_with_its_speaker(heard):
    said = meeting(("A", "send the budget"), ("B", "yes now go"))
    assert scored(said, meeting(*zip("xy", heard, strict=True)))["speakers"]["wder"]["wrong"] == 0


@pytest.mark.parametrize("profile", ["standard", "whisper"])
def test_the_profile_applies_and_keeps_words_with_their_speakers(profile):
    said = meeting(("A", "It costs $900, um."), ("B", "I'm sure."))
    heard = meeting(("x", "it costs nine hundred dollars"), ("y", "i am sure"))
    speakers = scored(said, heard, profile=profile)["speakers"]
    assert (speakers["cpwer"]["errors"], speakers["wder"]["wrong"]) == (0, 0)


@pytest.mark.parametrize(
    "label",
    ["Priya", "priya shah", "Shah, Priya", "PRIYA_SHAH", "Priya S.", "P. Shah", "Dr. Shah", "Priya Shah (she/her)",
     "Priya's iPhone", "priya.shah@example.org", "PriyaShah", "Príya", "Speaker 1 (Priya)", "Priya Shah - Acme"],
)  # fmt: skip
def test_forms_of_a_name(label):
    said = two("Priya Shah", "Maria Lopez")
    assert scored(said, two(label, "Maria"))["speakers"]["misnamed"] == {
        "rate": 0,
        "wrong": 0,
        "words": 9,
        "unnamed": 0,
    }
    assert scored(said, two("Maria", label))["speakers"]["misnamed"]["rate"] == 1


@pytest.mark.parametrize("names", [("王伟", "李娜"), ("Li Na", "Nan Wu"), ("Doctor", "Patient"), ("MEE071", "MEE073")])
def test_a_swap_of_labels_that_both_sides_use(names):
    speakers = scored(two(*names), two(*reversed(names)))["speakers"]
    assert (speakers["cpwer"]["rate"], speakers["misnamed"]["rate"]) == (0, 1)
    assert [passage["text"] for passage in speakers["passages"]] == [FIRST, SECOND]


@pytest.mark.parametrize(
    "labels",
    [("Speaker 2", "Speaker 1"), ("SPEAKER_01", "SPEAKER_00"), ("spk_1", "spk0"), ("B", "A"), ("1", "0"), ("S2", "S1"),
     ("Speaker AB", "Speaker Two"), ("Unknown Speaker 2", "Guest-1"), ("说话人2", "화자 1"),
     ("channel 1", "Sprecher 2"), (1, 0)],
)  # fmt: skip
def test_placeholders_are_no_names(labels):
    for said in (two("Priya", "Maria"), two(*reversed(labels))):
        speakers = scored(said, two(*labels))["speakers"]
        assert (speakers["misnamed"], speakers["passages"]) == (None, [])


def test_roles_on_one_side_are_no_names():
    assert scored(two("Priya", "Maria"), two("Me", "Them"))["speakers"]["misnamed"] is None


@pytest.mark.parametrize(
    ("said", "heard", "wrong", "unnamed"),
    [
        (("Priya Shah", "Priya Patel"), ("Priya", "Priya Patel"), 0, 5),
        (("Priya Shah", "Priya Patel"), ("Priya P.", "Shah"), 9, 0),
        (("Priya", "Maria"), ("Priya Shah", "Priya Patel"), 4, 5),
        (("Priya", "Priya Shah"), ("priya", "Shah, Priya"), 0, 0),
        (("Priya", "Maria"), ("Priya", "Speaker 2"), 0, 4),
        (("Priya Shah", "Maria"), ("Priya Patel", "Maria"), 5, 0),
        (("Dan", "Maria"), ("Dana", "Maria"), 5, 0),
    ],
)
def test_a_name_matches_only_where_it_is_unambiguous(said, heard, wrong, unnamed):
    misnamed = scored(two(*said), two(*heard))["speakers"]["misnamed"]
    assert (misnamed["wrong"], misnamed["unnamed"]) == (wrong, unnamed)


@pytest.mark.parametrize("profile", ["basic", "standard", "whisper"])
def test_a_passage_has_its_place_speakers_and_time(profile):
    turns = [("Ann", "Shall we start the review now?", 0), ("Bo", "Yes, go ahead with all of it.", 4)]
    said = meeting(*turns, ("Ann", "Bo owes $900.", 9))
    heard = meeting(("0", turns[0][1]), ("1", f"{turns[1][1]} Bo owes $900."))
    (passage,) = scored({"a": said, "b": said}, {"a": said, "b": heard}, profile=profile)["speakers"]["passages"]
    assert said.text[passage["start"] : passage["end"]] == passage["text"] == "Bo owes $900."
    fields = ("clip", "position", "reference_speaker", "hypothesis_speaker", "taken_for", "time")
    assert [passage[field] for field in fields] == ["b", 1, "Ann", "1", "Bo", 9]


def test_a_passage_never_quotes_another_speaker():
    said = meeting(("Ann", "send it"), ("Bo", "right"), ("Ann", "by friday"), ("Bo", "fine"))
    passages = scored(said, meeting(("Bo", "send it by friday"), ("Cy", "fine")))["speakers"]["passages"]
    assert [passage["text"] for passage in passages] == ["by friday", "send it", "fine"]
    assert [passage["holds_fact"] for passage in passages] == [True, False, False]


def test_a_passage_in_unspaced_text_is_cut_at_its_characters():
    said, heard = meeting(("A", "你好朋友再见"), ("B", "谢谢大家")), meeting(("x", "你好朋友"), ("y", "再见谢谢大家"))
    result = werdict.evaluate(said, {"system": heard})["system"]
    assert [passage.text for passage in result.speakers.passages] == ["再见"]
