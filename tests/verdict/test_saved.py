"""Saved results: their schema, loading them, their records, and what `--no-text` leaves of them."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pandas as pd
import polars as pl
import pytest
from verdict.made_up import scored, sides

import werdict
from werdict.formats.storage import write_atomically

VERSION_1 = Path(__file__).with_name("version-1")

SAID = [
    ("Zelda Quist", "Kowalczyk owes Brightwater $7,351 before Thursday."),
    ("Ulrich Vane", "Marzipan giraffes never juggle turquoise umbrellas, honestly."),
    ("Zelda Quist", "Pelicans adore Zanzibar pottery."),
    ("Ulrich Vane", "Walruses gossip loudly underwater."),
]
HEARD = [
    ("Ulrich Vane", "Kovalchik owes Brightwater $7,451 before Tuesday."),
    ("Zelda Quist", "honestly."),
    ("Zelda Quist", "Pelicans adore Zanzibar lottery."),
    ("Yorick Plume", "Walruses gossip loudly underwater. Subscribe kindly toward splendid quilting podcasts."),
]


def meetings(turns):
    rows = (
        f'{call},{speaker},{5 * at},{5 * at + 4},"{words}"\n'
        for call in ("m1", "m2")
        for at, (speaker, words) in enumerate(turns)
    )
    return "session,speaker,start,end,text\n" + "".join(rows)


@pytest.fixture
def everything(cli):
    files = {
        "ref.csv": meetings(SAID),
        "one.csv": meetings(SAID[:1] + HEARD[1:]),
        "two.csv": meetings(HEARD),
        "terms.txt": "Kowalczyk\npottery\n",
        "hosts.csv": "id,speaker\nm1,Zelda Quist\nm2,zelda quist\n",
    }
    arguments = "score ref.csv one.csv two.csv three=two.csv --terms terms.txt --metadata hosts.csv --by speaker"
    return lambda *options: cli(*arguments.split(), "--fail-over", "wer=1%", *options, files=files)


@pytest.mark.parametrize(
    "form", ["--format=table", "--format=json", "--format=csv", "--format=markdown", "--per-clip", "--mistakes"]
)
def test_no_text_leaves_no_word_or_name_in_any_format(everything, form):
    private = set(re.findall(r"[a-z]{4,}|7,\d51", str(SAID + HEARD).lower()))

    def shown(*options):
        run = everything(form, *options)
        assert run.status == 1
        return {word for word in private if word in (run.out + run.err).lower()}

    assert shown() and not shown("--no-text")


@pytest.mark.parametrize("options", [[], ["--no-text"], ["--metrics=wer,cer"]])
def test_a_result_fits_the_schema_and_loads_back_whole(everything, options):
    everything("-o", "result.json", *options)
    data = json.loads(Path("result.json").read_text())
    jsonschema.validate(data, werdict.result_schema())
    assert werdict.load_result("result.json").to_dict() == data
    assert data.keys() == werdict.result_schema()["properties"].keys()
    assert data["systems"][0].keys() == werdict.result_schema()["$defs"]["system"]["properties"].keys()


def test_no_text_changes_no_rate(everything):
    results = [json.loads(everything("--format=json", *options).out) for options in ([], ["--no-text"])]
    plain, blank = ([system["rates"] for system in result["systems"]] for result in results)
    assert plain == blank and None not in [plain[1][name] for name in ("facts", "terms", "cpwer", "misnamed")]


def test_records_go_straight_into_a_data_frame(tmp_path):
    result = scored([1200, 10, 0], a=[7, 2, 0], b=[30, 0, 0])
    result.save(tmp_path / "result.json")
    saved = werdict.load_result(tmp_path / "result.json")
    assert saved.records() == result.records() and saved.to_dict() == result.to_dict()
    assert (saved["a"].words, saved.comparisons) == (result["a"].words, result.comparisons)
    assert pd.DataFrame(saved.records()).groupby("system").errors.sum().to_dict() == {"a": 9, "b": 30}
    assert pl.DataFrame(saved.records())["wer"].to_list()[3:] == [0.025, 0.0, None]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:900], r"result.json:\d+: this is not a saved result"),
        (lambda text: '{"text": "a transcript"}', "this is not a saved result"),
        (lambda text: text.replace('"schema": 1', '"schema": 2'), "upgrade werdict"),
        (lambda text: text.replace('"signature"', '"sign"'), "it lacks 'signature'"),
        (lambda text: text.replace('"hits": 9,', '"hits": 8,'), "do not add up"),
        (lambda text: text.replace('"hits": 9,', '"hits": "9",'), "damaged"),
    ],
)
def test_a_damaged_result_is_an_input_error(tmp_path, damage, message):
    (tmp_path / "result.json").write_text(damage("\n".join(scored([10, 20], a=[1, 2]).json_lines())))
    with pytest.raises(werdict.InputError, match=message):
        werdict.load_result(tmp_path / "result.json")


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def lines():
        yield "half"
        raise KeyboardInterrupt

    (tmp_path / "result.json").write_text("whole")
    with pytest.raises(KeyboardInterrupt):
        write_atomically(str(tmp_path / "result.json"), lines())
    with pytest.raises(werdict.InputError, match="would be lost"):
        scored([10], a=[1]).save(tmp_path / "result.json")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]


def test_the_files_of_version_1_still_open(cli, tmp_path):
    """These fixtures are never written again: every release must open them as they are."""
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    saved = werdict.load_result("result.json")
    jsonschema.validate(saved.to_dict(), werdict.result_schema())
    assert saved["draft"].words == werdict.Counts(12, 1, 1, 0)
    run = cli("score", "meetings.csv", "draft.csv", "--profile", "team.toml", "--format", "json")
    result = json.loads(run.out)
    assert "as frozen" in run.err and result["references"]["fingerprint"] == saved.fingerprint
    assert result["systems"][0]["words"] == saved["draft"].words.to_dict()
    assert "unchanged" in cli("diff", "result.json", "result.json").out


def test_partitions_on_a_dask_cluster_add_up_to_the_same_total():
    import dask.bag
    from distributed import Client

    references, systems = sides([30] * 40, a=[at % 7 for at in range(40)])
    pairs = [(f"{references[clip]} $5", f"{heard} five dollars") for clip, heard in systems["a"].items()]

    def count(partition):
        said, heard = zip(*partition, strict=True)
        return werdict.count(said, heard, lang="en")

    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        total = dask.bag.from_sequence(pairs, npartitions=7).reduction(count, sum).compute()
    assert total == count(pairs) and total.errors > 100
