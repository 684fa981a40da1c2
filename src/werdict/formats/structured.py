"""JSON and JSON Lines: a recognizer's response, or clips and turns kept as records."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from werdict.errors import examples
from werdict.formats.columns import key, recognize
from werdict.formats.detect import MEDIA_SUFFIXES
from werdict.formats.source import MAX_DEPTH, Content, Source, quote
from werdict.formats.table import Table, read_table
from werdict.formats.vocabulary import vocabulary
from werdict.transcript import Segment, Transcript

_BLANKS = re.compile(r"[\s,]*")
_WRAPPERS = vocabulary(
    "inlineresult data result results response output body json transcript transcription transcripts "
    "clips items records rows samples utterances segments sentences turns entries messages captions "
    "predictions"
)
_PARTICULARS = vocabulary("title summary status message name id version date url type error detail description")
_FAILED = frozenset(["error", "failed", "failure", "rejected", "cancelled", "canceled", "expired", "deleted"])
_UNFINISHED = frozenset(["queued", "processing", "inprogress", "running", "notstarted", "pending", "transcribing"])


def read(source: Source) -> Content:
    values, lines = _parse(source)
    if not values:
        return Content("JSON", Transcript(""))
    try:
        content = _read_value(source, values[0]) if len(values) == 1 else _read_list(source, values, lines)
    except RecursionError:
        raise source.too_deep() from None
    if content is None:
        first = values[0][0] if isinstance(values[0], list) and values[0] else values[0]
        has = f" (its keys are {examples(list(map(quote, first)), 8)})" if isinstance(first, dict) and first else ""
        raise source.error(
            f"no transcript was found in this JSON{has}. Give a recognizer's own response, a mapping from ID "
            'to text, or records such as {"id": "a", "text": "..."}; --text-column names another field'
        )
    return content


def _parse(source: Source) -> tuple[list[Any], Sequence[int]]:
    """Every value in the file, and the line on which each starts."""
    text = source.text
    decode = json.JSONDecoder(strict=False).raw_decode
    values, lines = [], []
    line, counted, at = 1, 0, len(text) - len(text.lstrip())
    try:
        while at < len(text):
            line += text.count("\n", counted, at)
            counted = at
            value, at = decode(text, at)
            values.append(value)
            lines.append(line)
            at = _BLANKS.match(text, at).end()  # type: ignore[union-attr]
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip() or (error.msg.startswith("Unterminated") and '"' not in text[error.pos + 1 :]):
            raise source.error("the JSON is cut off; export or download it again", error.lineno) from None
        # In JSON Lines, a record left open is only found out on the line after it.
        blamed = line if values and "\n{" in text[counted : error.pos + 1] else error.lineno
        raise source.error(
            f"not valid JSON ({error.msg.removesuffix(' at').lower()}); mend it or export it again", blamed
        ) from None
    except RecursionError:
        raise source.too_deep() from None
    except ValueError:
        raise source.error("not valid JSON (a number has too many digits)", line) from None
    if "\\u" in text and re.search(r"(?i)\\ud[89a-f]", text):
        try:
            json.dumps(values, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise source.error("the JSON holds half of a character (a lone surrogate); export it again") from None
    return values, lines


def _read_value(source: Source, value: Any, depth: int = 0) -> Content | None:
    from werdict.formats.responses import read_response

    if depth > MAX_DEPTH:
        raise source.too_deep()
    if isinstance(value, list):
        return _read_list(source, value, None)
    if not isinstance(value, dict):
        return None
    _refuse_failed_job(source, value)
    if not depth and recognize(list(value), source.options).id is not None and _is_record(source, value):
        return _read_records(source, [value], [1])
    if content := read_response(source, value):
        return content
    if content := _read_batch(source, value, depth):
        return content
    for inner in _wrapped(value):
        if content := _read_value(source, inner, depth + 1):
            return content
    if content := _read_mapping(source, value, depth):
        return content
    silent = any(value.get(name) == [] for name in ("segments", "utterances", "sentences"))
    return Content("JSON", Transcript("")) if silent else None


def _read_batch(source: Source, value: dict[str, Any], depth: int) -> Content | None:
    """Responses under the names of their audio files, as Google's batches are."""
    if not value or not all(isinstance(inner, dict) for inner in value.values()):
        return None
    if not all("://" in name or name[name.rfind(".") :].lower() in MEDIA_SUFFIXES for name in value):
        return None
    clips = {}
    for name, inner in value.items():
        content = _read_value(source, inner, depth + 1)
        if content is None or not isinstance(content.speech, Transcript):
            raise source.error(f"there is no transcript for {quote(name)}; give the file that its job wrote")
        format, clips[name] = content.format, content.speech
    return Content(format, clips[name] if len(clips) == 1 and "://" in name else clips)


def _is_record(source: Source, value: dict[str, Any]) -> bool:
    """Whether a lone object is a one-line manifest rather than a response, whose `id` names a job."""
    flat = not any(isinstance(field, (list, dict)) for field in value.values())
    return flat and "status" not in value and bool(recognize(list(value), source.options).speech)


def _wrapped(value: dict[str, Any]) -> Iterator[Any]:
    for name, inner in value.items():
        if (
            isinstance(inner, (list, dict))
            and inner
            and (key(name) in _WRAPPERS or (len(value) == 1 and isinstance(inner, list) and isinstance(inner[0], dict)))
        ):
            yield inner


def _refuse_failed_job(source: Source, value: dict[str, Any]) -> None:
    if len(value) > 200:
        return
    fields = {key(name): field for name, field in value.items()}
    for job in ("job", "transcriptionjob", "callanalyticsjob"):
        if isinstance(fields.get(job), dict):
            _refuse_failed_job(source, fields[job])
    states = [
        key(field) for name, field in fields.items() if name.endswith(("status", "state")) and isinstance(field, str)
    ]
    names = ("error", "errors", "errmsg", "failurereason", "failuredetail", "errormessage", "detail")
    reason = next((fields[name] for name in names if fields.get(name)), None)
    if _FAILED.intersection(states) or (reason and "completed" not in states and (len(fields) <= 5 or states)):
        if isinstance(reason, list):
            reason = reason[0]
        said = (
            f" ({quote(str(reason.get('message', reason) if isinstance(reason, dict) else reason), 120)})"
            if reason
            else ""
        )
        raise source.error(f"this is the response of a job that failed{said}; run the job again and save its result")
    running = fields.get("done") is False or (
        "done" not in fields and "progressPercent" in str(fields.get("metadata")) and "response" not in fields
    )
    if _UNFINISHED.intersection(states) or running:
        raise source.error("this is the response of a job that had not finished; fetch its result again when it has")


def _read_list(source: Source, values: list[Any], lines: Sequence[int] | None) -> Content | None:
    from werdict.formats.responses import read_stream

    if values and lines is None and all(isinstance(value, str) for value in values):
        return Content("JSON", Transcript.from_segments(map(Segment, values)))
    if not values:
        return Content("JSON", {})
    if not isinstance(values[0], dict):
        return None
    columns = recognize(
        list({name: None for value in values[:20] if isinstance(value, dict) for name in _flat(value)}),
        source.options,
    )
    if (columns.id is None or not columns.speech) and (content := read_stream(source, values)):
        return content
    if columns.speech:
        return _read_records(source, values, lines)
    if len(values) == 1:
        return _read_value(source, values[0], 1)
    if all(isinstance(value, dict) and len(value) == 1 for value in values):
        pairs = [pair for value in values for pair in value.items()]
        return _read_pairs(source, pairs, lines) if pairs[0][0] != pairs[1][0] else None
    return None


def _read_mapping(source: Source, value: dict[str, Any], depth: int) -> Content | None:
    """Text by ID, records by ID, or a table held by column."""
    kinds = set(map(type, value.values())) - {type(None)}
    columns = recognize(list(value), source.options) if len(value) < 200 else None
    if columns and columns.speech:
        names, fields = list(value), list(value.values())
        first = fields[columns.speech[0]]
        if isinstance(first, str):
            if len(columns.speech) > 1 and (columns.reference is not None or columns.hypotheses):
                return _read_records(source, [value], [1])
            vague = key(names[columns.speech[0]]) in ("message", "content", "output", "label", "word")
            return None if vague else Content("JSON", Transcript(first.strip()))
        if (
            len(kinds) == 1
            and isinstance(first, (list, dict))
            and all(len(field or ()) == len(first) for field in fields)
        ):
            rows = list(first) if isinstance(first, dict) else range(len(first))
            if rows and all(isinstance(first[row], str) or first[row] is None for row in rows):
                cell = dict.get if isinstance(first, dict) else list.__getitem__
                records = [{name: cell(field, row) for name, field in value.items()} for row in rows]
                if isinstance(first, dict) and columns.id is None:
                    records = [{"id": row, **record} for row, record in zip(rows, records, strict=True)]
                return _read_records(source, records, None)
        return None
    if len(value) < 200 and sum(key(name) in _PARTICULARS for name in value) * 2 >= max(len(value), 1):
        return None
    if kinds == {str} and (not depth or len(value) > 1):
        # A mapping keeps only the last of two equal keys, so look at the pairs as they were written.
        pairs = value.items() if depth else json.loads(source.text.strip(", \n"), object_pairs_hook=list, strict=False)
        return _read_pairs(source, list(pairs), None)
    if kinds == {dict} and all(value.values()) and recognize(list(next(iter(value.values()))), source.options).speech:
        return _read_records(source, [{**record, "id": clip} for clip, record in value.items()], None)
    return None


def _read_pairs(source: Source, pairs: Sequence[tuple[str, Any]], lines: Sequence[int] | None) -> Content | None:
    if not all(text is None or isinstance(text, str) for _, text in pairs):
        return None
    clips = {clip.strip(): Transcript(text or "") for clip, text in pairs}
    if len(clips) < len(pairs):
        raise source.repeated_id([clip.strip() for clip, _ in pairs], lines)
    return Content("JSON", clips)


def _read_records(source: Source, records: list[Any], lines: Sequence[int] | None) -> Content:
    format = "JSON" if lines is None else "JSON Lines"
    places = _RecordLines(source, len(records)) if lines is None else lines
    for at, record in enumerate(records):
        if not isinstance(record, dict):
            raise source.error(f"record {at + 1} is not an object like the others", places[at])
    if any(isinstance(field, dict) for field in records[0].values()):
        records = list(map(_flat, records))
    header = list(records[0])
    if any(record.keys() != records[0].keys() for record in records):
        records, header = _same_spelling(records)
    columns = recognize(header, source.options)
    for column in columns.speech:
        name = header[column]
        for at, record in enumerate(records):
            field = record.get(name, ...)
            if (
                field is ...
                or isinstance(field, (dict, bool))
                or (isinstance(field, list) and column == columns.speech[0] and not _is_words(field))
            ):
                has = "has no" if field is ... else "does not have text under"
                raise source.error(f'record {at + 1} {has} {name!r}; write "" where nothing was said', places[at])
    cells = [
        [field if type(field) is str else _cell(field) for record in records for field in (record.get(name),)]
        for name in header
    ]
    if "session_id" in header and "words" in header:
        format = "SegLST"
    elif "audio_filepath" in header:
        format = "NeMo manifest"
    return read_table(source, Table(header, cells, places), format)


def _same_spelling(records: list[dict[str, Any]]) -> tuple[list[dict[str, Any]], list[str]]:
    """The records with each field spelled as it first was, and all the fields' names."""
    spelling: dict[str, str] = {}
    names = {
        name: spelling.setdefault(key(name) or name, name) for name in dict.fromkeys(n for r in records for n in r)
    }
    if len(spelling) < len(names):
        records = [{names[name]: field for name, field in record.items()} for record in records]
    return records, list(spelling.values())


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """Lift nested fields, so that `{"audio": {"path": ...}}` gives `audio.path`."""
    flat: dict[str, Any] = {}
    for name, field in record.items():
        if isinstance(field, dict):
            flat.update({f"{name}.{inner}": value for inner, value in field.items()})
        else:
            flat[name] = field
    return flat


def _is_words(field: list[Any]) -> bool:
    return all(isinstance(word, str) for word in field)


def _cell(field: Any) -> str:
    if isinstance(field, list):
        return " ".join(field) if _is_words(field) else ""
    if field is None or field != field or isinstance(field, dict):
        return ""
    return json.dumps(field) if isinstance(field, bool) else str(field)


class _RecordLines(Sequence[int]):
    """The line of each record in a list, worked out only if a message needs one."""

    def __init__(self, source: Source, count: int) -> None:
        self._text, self._count = source.text, count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        text = self._text
        if not text.lstrip().startswith("["):
            return None
        at = text.index("[") + 1
        for _ in range(index + 1):
            start = _BLANKS.match(text, at).end()  # type: ignore[union-attr]
            try:
                at = json.JSONDecoder(strict=False).raw_decode(text, start)[1]
            except ValueError:
                return None
        return text.count("\n", 0, start) + 1
