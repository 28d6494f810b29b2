import pytest
from click.testing import CliRunner

from hipify_py import load_settings
from hipify_py.cli import main
from tests.translating import write_tree

KERNEL = "__global__ void k() {}\n"


@pytest.mark.parametrize("command", ["init", "report"])
@pytest.mark.parametrize("has_hip", [True, False])
def test_a_hip_back_end_is_announced(tmp_path, monkeypatch, command, has_hip):
    test = "USE_ROCM" if has_hip else "USE_OWNERSHIP"
    monkeypatch.chdir(write_tree(tmp_path, {"a.cu": f"#ifdef {test}\nint x;\n#endif\n{KERNEL}"}))
    output = CliRunner().invoke(main, [command, "."], catch_exceptions=False).output
    assert ("already has a HIP back end, with branches in a.cu" in output) == has_hip
    assert ('existing-hip = "replace"' in output) == has_hip
    assert command != "init" or load_settings("hipify-py.toml").existing_hip == "keep"
