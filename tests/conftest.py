from pathlib import Path

import pytest
from hypothesis import settings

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
