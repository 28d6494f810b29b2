"""pytest passes over some folder names and file names in silence, and their tests would never run."""

import re


def test_every_file_with_tests_is_collected(pytestconfig, collected_files):
    """Of the folders that this run was given, which by default is all of tests/."""
    folders = [pytestconfig.invocation_params.dir / argument for argument in pytestconfig.args]
    sources = [path.resolve() for folder in folders for path in folder.rglob("*.py")]
    tests = pytestconfig.rootpath / "tests"
    with_tests = {
        path
        for path in sources
        if path.is_relative_to(tests) and re.search(r"^\s*def test_", path.read_text(), re.MULTILINE)
    }
    assert with_tests - collected_files == set()
