import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from explaingec import Explainer, ModelError

# The trainers are not in the wheel. Being last, the checkout hides no installed package.
sys.path.append(str(Path(__file__).parents[1]))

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


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not os.environ.get("CI"):
        pytest.importorskip("playwright")
        if not chromium:
            pytest.skip("needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, chromium_sandbox=not is_root)
