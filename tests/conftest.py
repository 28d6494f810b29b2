import os
import shutil
from collections import Counter

import pytest

from tests.repository import CUDA, SETTINGS, Repository

# What CI cannot always have. There, a test that is skipped for any other reason fails.
KNOWN_SKIPS = (
    "needs nvcc",
    "IREE_BUILD_DIR names no build of IREE's runtime",
    "Debian's MIOpen for ROCm 6.4 runs no kernel",
)
COLLECTED_FILES = pytest.StashKey()


def pytest_itemcollected(item):
    item.config.stash.setdefault(COLLECTED_FILES, set()).add(item.path.resolve())


@pytest.fixture
def collected_files(pytestconfig):
    """The files in which this run found tests, whether or not it selected them."""
    return pytestconfig.stash[COLLECTED_FILES]


def pytest_runtest_setup(item):
    if item.get_closest_marker("hipcc") and not shutil.which("hipcc"):
        pytest.skip("needs hipcc")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped_in_ci((yield))


def _failed_if_skipped_in_ci(report):
    is_required = os.environ.get("HIPIFY_REQUIRE_HIPCC") == "1" and not hasattr(report, "wasxfail")
    if report.skipped and is_required and not _reason(report).startswith(KNOWN_SKIPS):
        report.outcome, report.longrepr = "failed", f"CI may not skip this test: {_reason(report)}"
    return report


def _reason(report):
    return report.longrepr[2].removeprefix("Skipped: ")


def pytest_terminal_summary(terminalreporter):
    for reason, count in Counter(map(_reason, terminalreporter.stats.get("skipped", ()))).items():
        terminalreporter.write_line(f"NOT CHECKED, {count} skipped: {reason}", yellow=True, bold=True)


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """With settings and src/a.cu, none of them committed. The user's own git settings play no part."""
    (tmp_path / "gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return Repository.made(tmp_path / "project", {"hipify-py.toml": SETTINGS, "src/a.cu": CUDA})
