"""Make the bundled example: speak the meetings in meetings.toml, and transcribe them with three recognizers.

pip install -r scripts/requirements-example.txt
python scripts/make_example.py
"""

import argparse
import json
import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import lameenc
import numpy as np
import onnxruntime
import soundfile
import tomllib
import torch
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice
from scipy import signal
from transformers import AutoModelForCTC, AutoModelForSpeechSeq2Seq, AutoProcessor

HERE = Path(__file__).resolve().parent
EXAMPLE = HERE.parent / "src" / "werdict" / "example"

RATE = 16_000
KILOBITS = 32
SPEECH_LEVEL = 0.07  # Root mean square, which leaves room for peaks and noise.
ECHO_SECONDS = 0.35  # The time in which reflections fall by 60 dB.
TWO_FORMS = re.compile(r"\{([^|}]*)\|([^|}]*)\}")


def silence(seconds: float) -> np.ndarray:
    return np.zeros(round(seconds * RATE))


def at_level(sound: np.ndarray, level: float) -> np.ndarray:
    return sound * level / np.sqrt(np.mean(sound**2))


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


@cache
def load_voice(name: str) -> PiperVoice:
    model, config = (hf_hub_download("rhasspy/piper-voices", name + suffix) for suffix in (".onnx", ".onnx.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(config).read_text(encoding="utf-8"))),
    )


def speak(text: str, voice: PiperVoice) -> np.ndarray:
    parts = []
    for sentence in voice.synthesize(text):
        parts += [signal.resample_poly(sentence.audio_float_array, RATE, sentence.sample_rate), silence(0.15)]
    return at_level(np.concatenate(parts), SPEECH_LEVEL)


def perform(meeting: dict, voices: dict[str, str], random: np.random.Generator) -> tuple[np.ndarray, str]:
    """Return a meeting's clean sound and its reference."""
    sound = silence(meeting.get("seconds", 0.3))
    lines = []
    for turn in meeting["turns"]:
        speaker, text = turn.split(": ", 1)
        written, spoken = TWO_FORMS.sub(r"\1", text), TWO_FORMS.sub(r"\2", text)
        minutes, seconds = divmod(round(len(sound) / RATE), 60)
        lines.append(f"[{minutes}:{seconds:02}] {speaker}: {written}\n")
        sound = np.concatenate([sound, speak(spoken, load_voice(voices[speaker])), silence(random.uniform(0.2, 0.5))])
    return sound, "".join(lines)


def reverberate(sound: np.ndarray, echo: float, random: np.random.Generator) -> np.ndarray:
    time = np.arange(round(ECHO_SECONDS * RATE)) / RATE
    response = random.standard_normal(len(time)) * gain(-60 * time / ECHO_SECONDS) * (time > 0.01)
    response *= gain(-echo) / np.linalg.norm(response)
    response[0] = 1
    return signal.fftconvolve(sound, response)[: len(sound)]


def noise(length: int, random: np.random.Generator) -> np.ndarray:
    """Return pink noise that swells and fades, like traffic through a window."""
    frequencies = np.fft.rfftfreq(length, 1 / RATE)
    spectrum = np.fft.rfft(random.standard_normal(length)) / np.sqrt(np.maximum(frequencies, 150))
    knots = np.arange(0, length + RATE, RATE)
    swell = np.interp(np.arange(length), knots, random.uniform(-6, 6, len(knots)))
    return np.fft.irfft(spectrum, length) * gain(swell)


def to_mp3(sound: np.ndarray) -> bytes:
    """Encode at a constant bit rate, so that browsers seek to the right place."""
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(2)
    samples = (np.clip(sound, -1, 1) * 32767).astype("<i2")
    return bytes(encoder.encode(samples.tobytes()) + encoder.flush())


def record(plan: dict) -> Iterator[tuple[str, bytes, str]]:
    """Yield each meeting's ID, MP3 and reference."""
    onnxruntime.set_seed(1)
    for clip, meeting in plan["meetings"].items():
        random = np.random.default_rng(zlib.crc32(clip.encode()))
        condition = plan["conditions"][meeting["condition"]]
        sound, reference = perform(meeting, plan["voices"], random)
        sound = reverberate(sound, condition["echo"], random)
        sound += at_level(noise(len(sound), random), SPEECH_LEVEL * gain(-condition["snr"]))
        yield clip, to_mp3(sound), reference


@cache
def load_recognizer(name: str, kind: type) -> tuple:
    return AutoProcessor.from_pretrained(name), kind.from_pretrained(name, dtype=torch.float32)


def whisper(name: str, sound: np.ndarray) -> list[dict]:
    """Return timed segments, decoded greedily, one 30-second window after another."""
    processor, model = load_recognizer(name, AutoModelForSpeechSeq2Seq)
    inputs = processor(
        sound,
        sampling_rate=RATE,
        return_tensors="pt",
        return_attention_mask=True,
        truncation=False,
        padding="longest" if len(sound) > 30 * RATE else "max_length",
    )
    output = model.generate(**inputs, language="en", task="transcribe", return_timestamps=True, return_segments=True)
    return [
        {
            "id": number,
            "start": round(float(segment["start"]), 2),
            "end": round(float(segment["end"]), 2),
            "text": processor.decode(segment["tokens"], skip_special_tokens=True),
        }
        for number, segment in enumerate(output["segments"][0])
    ]


def wav2vec2(name: str, sound: np.ndarray) -> list[tuple[str, float, float]]:
    """Return each word with its start and end, decoded greedily."""
    processor, model = load_recognizer(name, AutoModelForCTC)
    logits = model(**processor(sound, sampling_rate=RATE, return_tensors="pt")).logits[0]
    words = processor.tokenizer.decode(logits.argmax(-1), output_word_offsets=True).word_offsets
    frame = model.config.inputs_to_logits_ratio / RATE
    return [(word["word"], word["start_offset"] * frame, word["end_offset"] * frame) for word in words]


def to_json(segments: list[dict]) -> str:
    result = {"text": "".join(segment["text"] for segment in segments), "segments": segments, "language": "en"}
    return json.dumps(result, indent=2, ensure_ascii=False) + "\n"


def to_vtt(segments: list[dict]) -> str:
    def clock(seconds: float) -> str:
        return f"{int(seconds // 60):02}:{seconds % 60:06.3f}"

    cues = (f"\n{clock(cue['start'])} --> {clock(cue['end'])}\n{cue['text'].strip()}\n" for cue in segments)
    return "WEBVTT\n" + "".join(cues)


def to_ctm(clip: str, words: list[tuple[str, float, float]]) -> str:
    return "".join(f"{clip} 1 {start:.2f} {end - start:.2f} {word}\n" for word, start, end in words)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the bundled example.")
    parser.add_argument("folder", nargs="?", type=Path, default=EXAMPLE, help="where to write it")
    folder = parser.parse_args().folder

    def write(name: str, content: str | bytes) -> None:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        print(name, flush=True)

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    plan = tomllib.loads((HERE / "meetings.toml").read_text(encoding="utf-8"))
    rows = (f"{clip},{meeting['condition']}\n" for clip, meeting in plan["meetings"].items())
    write("metadata.csv", "id,condition\n" + "".join(rows))
    write("terms.txt", "".join(f"{term}\n" for term in plan["terms"]))
    for clip, mp3, reference in record(plan):
        write(f"reference/{clip}.txt", reference)
        write(f"audio/{clip}.mp3", mp3)
        # The recognizers hear the compressed copy, as the report's reader does.
        sound, rate = soundfile.read(folder / "audio" / f"{clip}.mp3", dtype="float32")
        assert rate == RATE
        write(f"whisper-tiny/{clip}.json", to_json(whisper("openai/whisper-tiny", sound)))
        write(f"whisper-small/{clip}.vtt", to_vtt(whisper("openai/whisper-small", sound)))
        write(f"wav2vec2/{clip}.ctm", to_ctm(clip, wav2vec2("facebook/wav2vec2-base-960h", sound)))


if __name__ == "__main__":
    main()
