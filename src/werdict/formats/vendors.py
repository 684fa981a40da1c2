"""The shape of each recognizer's JSON, as data. `responses` walks them all.

A path is field names joined by points, where `*` is every item of a list and `0` its first. A bar
separates paths to try in turn. A name in camelCase is also tried in snake_case, as SDKs save it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from werdict.formats import clock

Json = dict[str, Any]


class Fields(NamedTuple):
    """Where a segment or a word keeps each thing."""

    text: str = ""
    speaker: str = ""
    channel: str = ""
    start: str = "start"
    end: str = "end"
    duration: str = ""
    confidence: str = "confidence"


class Vendor(NamedTuple):
    name: str
    signs: str
    """Paths, joined by `&`, that only this vendor's responses have together."""
    segments: str = ""
    """The path to the segments. With none, the response is one segment."""
    segment: Fields = Fields()
    words: str = ""
    """The path from a segment to its words."""
    word: Fields = Fields()
    per_second: int = 1
    whole: str = ""
    """The path to the full text, which is trusted if the segments fall short of it."""
    punctuated: bool = False
    """Whether the words are written as well as the text is, so that they are read in its place."""
    kinds: Mapping[str, str] | None = None
    """The types of entry in a word list that are not words: `attach` to the word before, or `skip`."""
    prepare: Callable[[Json], Json] | None = None
    streams: bool = False
    """Whether a recording comes as one response for each utterance."""


def _label_aws_items(response: Json) -> Json:
    """Older jobs keep speakers and channels in lists of their own, matched to the words by time."""
    results = response["results"]
    labels = {}
    for channel in (results.get("channel_labels") or {}).get("channels") or ():
        for item in channel["items"]:
            labels[item.get("start_time"), item["alternatives"][0]["content"]] = channel["channel_label"]
    for segment in (results.get("speaker_labels") or {}).get("segments") or ():
        labels.update({(item["start_time"], ""): segment["speaker_label"] for item in segment["items"]})
    for item in results.get("items") or ():
        start, text = item.get("start_time"), item["alternatives"][0]["content"]
        item.setdefault("speaker_label", labels.get((start, "")) or labels.get((start, text)))
    return response


def _drop_google_repeats(response: Json) -> Json:
    """With diarization, a last result that has no transcript repeats every word with its speaker."""
    results = [result for result in response.get("results") or () if result.get("alternatives")]
    best = [result["alternatives"][0] for result in results]
    for word in (word for alternative in best for word in alternative.get("words") or ()):
        if ("endOffset" in word or "endTime" in word) and "startTime" not in word:
            word.setdefault("startOffset", 0)
        for unset in ("speakerTag", "speaker_tag", "confidence"):
            if word.get(unset) == 0:
                del word[unset]
    repeats = [
        result
        for result, alternative in zip(results, best, strict=True)
        if alternative.get("words") and not alternative.get("transcript")
    ]
    if (
        len(best) > 1
        and not repeats
        and len(best[-1].get("words") or ()) > sum(len(str(other.get("transcript", "")).split()) for other in best[-2:])
    ):
        repeats = results[-1:]
        best[-1].pop("transcript", None)
    return {"results": list({result.get("channelTag"): result for result in repeats}.values()) or results}


def _number_channels(response: Json) -> Json:
    for number, channel in enumerate(response["results"]["channels"]):
        channel["channel"] = number
    return response


def _label_speechmatics_words(response: Json) -> Json:
    """The first format keeps a timeline of speakers apart from the words."""
    turns = sorted((clock.number(turn["time"]) or 0.0, turn["name"]) for turn in response.get("speakers") or ())
    at = 0
    for word in response["words"]:
        while at + 1 < len(turns) and turns[at + 1][0] <= (clock.number(word["time"]) or 0.0):
            at += 1
        word["speaker"] = turns[at][1] if turns else None
        word["type"] = "word" if any(map(str.isalnum, word["name"])) else "punctuation"
    return response


def _join_word_pieces(response: Json) -> Json:
    """whisper.cpp starts each word with a space, so a segment without one continues the word before."""
    items = response["transcription"]
    spaced = any(item["text"].startswith(" ") for item in items)
    joined: list[Json] = []
    for item in items:
        item["text"] = item["text"].replace("[SPEAKER_TURN]", "")
        if spaced and joined and not item["text"].startswith(" ") and " " not in item["text"]:
            last = joined[-1]
            last["text"] += item["text"]
            last["tokens"] = [*last.get("tokens", ()), *item.get("tokens", ())]
            last["offsets"]["to"] = item["offsets"]["to"]
        else:
            joined.append(item)
    return {"transcription": joined}


def _keep_spoken_words(response: Json) -> Json:
    """The text holds sound events too, so it is read only when there are no words."""
    for transcript in response.get("transcripts") or [response]:
        if transcript.get("words"):
            transcript.pop("text", None)
    return response


_PUNCTUATION = {"punctuation": "attach"}
_WHISPER_WORD = Fields("word|text", "speaker", confidence="probability|score|confidence")
_AZURE_TICKS = Fields("word", start="offsetInTicks|offset", duration="durationInTicks|duration")
_AZURE_MILLISECONDS = Fields(
    "text", "speaker", "channel", "offsetMilliseconds|offset", duration="durationMilliseconds|duration"
)
_GOOGLE_WORD = Fields("word", "speakerLabel|speakerTag", "", "startTime|startOffset", "endTime|endOffset")
_DEEPGRAM_WORD = Fields("punctuated_word|word", "speaker")
_SCRIBE_WORD = Fields("text", "speakerId", confidence="logprob")
_SCRIBE_KINDS = {"spacing": "skip", "audio_event": "skip"}

VENDORS = (
    Vendor(
        "AWS Transcribe",
        "results.transcripts|results.items.0.alternatives",
        words="results.items.*",
        word=Fields(
            "alternatives.0.content",
            "speaker_label|channel_label",
            "",
            "start_time",
            "end_time",
            confidence="alternatives.0.confidence",
        ),
        whole="results.transcripts.*.transcript",
        kinds=_PUNCTUATION,
        prepare=_label_aws_items,
    ),
    Vendor(
        "AWS Call Analytics",
        "Transcript.0.Content",
        "Transcript.*",
        Fields("Content", "ParticipantRole|ParticipantId", "", "BeginOffsetMillis", "EndOffsetMillis"),
        "Items.*",
        Fields("Content", "", "", "BeginOffsetMillis", "EndOffsetMillis", confidence="Confidence"),
        per_second=1000,
    ),
    Vendor(
        "Deepgram",
        "results.channels",
        "results.channels.*",
        Fields("alternatives.0.transcript", channel="channel"),
        "alternatives.0.words.*",
        _DEEPGRAM_WORD,
        punctuated=True,
        prepare=_number_channels,
    ),
    Vendor(
        "Deepgram",
        "channel.alternatives",
        segment=Fields("channel.alternatives.0.transcript", duration="duration"),
        words="channel.alternatives.0.words.*",
        word=_DEEPGRAM_WORD,
        punctuated=True,
        streams=True,
    ),
    Vendor(
        "Speechmatics",
        "results.0.alternatives.0.content|job.data_name",
        words="results.*",
        word=Fields(
            "alternatives.0.content",
            "alternatives.0.speaker",
            "channel",
            "start_time",
            "end_time",
            confidence="alternatives.0.confidence",
        ),
        kinds={**_PUNCTUATION, "speaker_change": "skip"},
    ),
    Vendor(
        "Speechmatics",
        "words.0.name",
        words="words.*",
        word=Fields("name", "speaker", start="time", duration="duration"),
        kinds=_PUNCTUATION,
        prepare=_label_speechmatics_words,
    ),
    Vendor(
        "Google Speech-to-Text",
        "results.*.alternatives|totalBilledTime|results.0.resultEndOffset|results.0.resultEndTime",
        "results.*",
        Fields("alternatives.0.transcript", channel="channelTag", end="resultEndTime|resultEndOffset"),
        "alternatives.0.words.*",
        _GOOGLE_WORD,
        prepare=_drop_google_repeats,
    ),
    Vendor(
        "Azure batch",
        "recognizedPhrases",
        "recognizedPhrases.*",
        _AZURE_TICKS._replace(text="nBest.0.display|nBest.0.lexical", speaker="speaker", channel="channel"),
        "nBest.0.displayWords.*|nBest.0.words.*",
        _AZURE_TICKS._replace(text="displayText|word"),
        per_second=10_000_000,
    ),
    Vendor(
        "Azure real-time",
        "RecognitionStatus|NBest|DisplayText",
        segment=Fields("DisplayText|NBest.0.Display", "SpeakerId", "Channel", "Offset", duration="Duration"),
        words="NBest.0.Words.*",
        word=Fields("Word", start="Offset", duration="Duration", confidence="Confidence"),
        per_second=10_000_000,
        streams=True,
    ),
    Vendor(
        "Azure fast",
        "combinedPhrases|phrases.0.offsetMilliseconds",
        "phrases.*",
        _AZURE_MILLISECONDS,
        "words.*",
        _AZURE_MILLISECONDS,
        1000,
        "combinedPhrases.0.text",
    ),
    Vendor(
        "Vosk",
        "monologues.0.terms",
        "monologues.*",
        Fields(speaker="speaker.name"),
        "terms.*",
        Fields("text"),
    ),
    Vendor(
        "Rev AI",
        "monologues",
        "monologues.*",
        Fields(speaker="speaker_info.display_name|speaker"),
        "elements.*",
        Fields("value", start="ts", end="end_ts"),
        kinds={"punct": "attach"},
    ),
    Vendor(
        "ElevenLabs",
        "transcripts.0.words",
        "transcripts.*",
        Fields("text", channel="channelIndex"),
        "words.*",
        _SCRIBE_WORD,
        kinds=_SCRIBE_KINDS,
        prepare=_keep_spoken_words,
    ),
    Vendor(
        "ElevenLabs",
        "words.0.type|words.0.logprob",
        segment=Fields("text"),
        words="words.*",
        word=_SCRIBE_WORD,
        kinds=_SCRIBE_KINDS,
        prepare=_keep_spoken_words,
    ),
    Vendor(
        "AssemblyAI",
        "audio_url|acoustic_model|audio_duration|language_model|utterances.0.words.0.text&words|utterances",
        segment=Fields("text"),
        words="words.*|utterances.*.words.*",
        word=Fields("text", "speaker", "channel"),
        per_second=1000,
        punctuated=True,
    ),
    Vendor(
        "whisper.cpp",
        "transcription.0.offsets|systeminfo",
        "transcription.*",
        Fields("text", "speaker", "", "offsets.from", "offsets.to"),
        "tokens.*",
        Fields("text", "", "", "offsets.from", "offsets.to", confidence="p"),
        prepare=_join_word_pieces,
        per_second=1000,
    ),
    Vendor(
        "Fireflies",
        "sentences.0.raw_text|sentences.0.speaker_name",
        "sentences.*",
        Fields("text|raw_text|sentence", "speaker_name|speaker_id", "", "startTime", "endTime"),
    ),
    Vendor(
        "Whisper",
        "segments.0.start&segments.0.text|segments.0.words.0.word",
        "segments.*",
        Fields("text", "speaker"),
        "words.*",
        _WHISPER_WORD,
        whole="text",
    ),
    Vendor(
        "Whisper",
        "chunks.0.timestamp",
        "chunks.*",
        Fields("text", "speaker", "", "timestamp.0", "timestamp.1"),
        whole="text",
    ),
    Vendor("OpenAI", "words.0.word|words.0.text", segment=Fields("text"), words="words.*", word=_WHISPER_WORD),
    Vendor(
        "Vosk",
        "result.0.word|alternatives.0.text|partial",
        segment=Fields("text|alternatives.0.text"),
        words="result.*|alternatives.0.result.*",
        word=Fields("word", confidence="conf"),
        streams=True,
    ),
)
