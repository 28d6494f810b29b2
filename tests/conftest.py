import os
import shutil

import pytest


def pytest_runtest_setup(item):
    if item.get_closest_marker("hipcc") and not shutil.which("hipcc"):
        if os.environ.get("HIPIFY_REQUIRE_HIPCC") == "1":
            pytest.fail("HIPIFY_REQUIRE_HIPCC=1, but there is no hipcc on PATH")
        pytest.skip("needs hipcc")
