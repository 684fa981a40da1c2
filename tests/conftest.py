from collections import namedtuple
from pathlib import Path

import pytest
from hypothesis import settings

Run = namedtuple("Run", "status out err")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of outside corpora and exports, which lies beside a checkout and not in it."""
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "corpora").is_dir():
        pytest.skip("the outside corpora are not beside this checkout")
    return folder


@pytest.fixture(params=["roomy", "cramped"])
def any_memory(request):
    """Runs a test again with so little working memory that small inputs take the paths meant for huge ones."""
    from werdict.evaluation import batch

    batch.IDLE[:] = [batch.Workspace(1) for _ in range(64)] if request.param == "cramped" else []
    yield
    batch.IDLE.clear()


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, after writing `files` there. Gives the status, output and notices."""
    from werdict.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments, files=None):
        for name, content in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr("sys.argv", ["werdict", *map(str, arguments)])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
