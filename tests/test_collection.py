"""pytest passes over some folder names and file names in silence, and their tests would never run."""

import re
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parent


def test_every_file_with_tests_is_collected():
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    listing = subprocess.run(command, cwd=TESTS.parent, capture_output=True, text=True, check=True).stdout
    collected = {line.partition("::")[0] for line in listing.splitlines() if "::" in line}
    with_tests = {
        path.relative_to(TESTS.parent).as_posix()
        for path in TESTS.rglob("*.py")
        if re.search(r"^\s*def test_", path.read_text(), re.MULTILINE)
    }
    assert with_tests - collected == set()
