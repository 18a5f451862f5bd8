import os
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

import pyslu
from tests.helpers import MODELS, TRANSIT

if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # or the workers' threads would fight for cores

settings.register_profile(
    "pyslu", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("pyslu")


@pytest.fixture(scope="session")
def demo():
    return pyslu.Engine.demo()


@pytest.fixture(scope="session")
def transit():
    return pyslu.train(TRANSIT / "en" / "domain.yml", "successive")


@pytest.fixture(scope="session", params=["successive", "fused", "prog-birnn", "att-birnn-concat"])
def tiny(request):
    """Each kind of model, on the domain of tests/models/home.yml."""
    return pyslu.Engine.load(MODELS / "v1" / f"{request.param}.slu")


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Trains a domain given as text, offline. The same text and model are trained once."""

    @cache
    def build(domain, model="successive"):
        path = tmp_path_factory.mktemp("domain") / "domain.yml"
        path.write_text(domain, "utf-8")
        # The attention models train longer by default than these tests need.
        return pyslu.train(path, model, pretrained="none", effort=0.6 if "birnn" in model else None)

    return build


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
