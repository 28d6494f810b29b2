import re
from pathlib import Path

from click.testing import CliRunner

from hipify_py.cli import main


def test_the_hooks_run_from_the_settings_alone(tmp_path, monkeypatch):
    hooks = (Path(__file__).parents[1] / ".pre-commit-hooks.yaml").read_text()
    entries = dict(re.findall(r"- id: (\S+)\n(?:  .*\n)*?  entry: hipify-py (.*)", hooks))
    monkeypatch.chdir(tmp_path)
    Path("hipify-py.toml").write_text('source = "src"\noutput = "hip"\n')
    Path("src").mkdir()
    Path("src/a.cu").write_text("void f() { cudaFree(0); }\n")
    order = ["hipify-py-check", "hipify-py-translate", "hipify-py-check"]
    assert [CliRunner().invoke(main, entries[hook]).exit_code for hook in order] == [1, 0, 0]
