import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from explaingec import Explainer, ModelError

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def english():
    return Explainer("en")


@pytest.fixture(scope="session")
def arabic():
    try:
        return Explainer("ar")
    except ModelError:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs the Arabic database: run `explaingec download ar`")
