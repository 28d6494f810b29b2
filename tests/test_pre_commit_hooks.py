import re
from pathlib import Path


def test_the_hooks_run_from_the_settings_alone(repository):
    hooks = (Path(__file__).parents[1] / ".pre-commit-hooks.yaml").read_text()
    entries = dict(re.findall(r"- id: (\S+)\n(?:  .*\n)*?  entry: hipify-py (.*)", hooks))
    order = ["hipify-py-check", "hipify-py-translate", "hipify-py-check"]
    assert [repository.run(*entries[hook].split()).exit_code for hook in order] == [1, 0, 0]
