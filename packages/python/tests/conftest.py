import pytest
import torch
from support import seed

torch.set_num_threads(1)


@pytest.fixture(autouse=True)
def _seeded():
    seed()


@pytest.fixture
def log(tmp_path):
    return tmp_path / "run.log"
