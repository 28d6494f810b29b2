from pathlib import Path

import pytest
from click.testing import CliRunner

from hipify_py.cli import main


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def explain(name):
    result = CliRunner().invoke(main, ["explain", name], catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cudaFree", "cudaFree (Runtime API) It is renamed to hipFree."),
        ("cudaFree()", "renamed to hipFree"),
        ("<nvml.h>", "A shim provides it as hipify/nvml.h"),
        ("__shfl_down_sync", "A shim provides it as hipify_shfl_down_sync"),
        ("nvmlDeviceGetPowerUsage", "See hipify-shims/hipify/nvml/readings.h"),
        ("CUDNN_DATA_DOUBLE", "MIOpen has no double precision"),
        ("cudnn_frontend::graph::Graph", "unsupported, so each use gets an error. The cuDNN graph front end"),
        ("cub::BlockScan", "hipcub::BlockScan"),
        ("hipFree", "This is what cudaFree becomes"),
        ("__launch_bounds__", "HP502"),
        ("HP801", "HP801 stale (error) An output is out of date."),
        ("hp801", "HP801 stale"),
        ("hand-edited", "HP804"),
        ("HP505", "Example src/lock.cu: __global__ void count("),
        ("[HP802]", "$ hipify-py check Fix Translate again. $ hipify-py translate"),
        ("HP009", "HP009 internal-error"),
        ("library-without-twin", "HP703 unsupported-library"),
    ],
)
def test_explains(name, expected):
    status, text = explain(name)
    assert status == 0
    assert expected in text


def test_a_slip_gets_a_suggestion():
    status, text = explain("cudamaloc")
    assert status == 2
    assert "did you mean cudaMalloc or" in text


def test_the_projects_settings_count():
    Path("hipify-py.toml").write_text('[mappings]\nmy_sync = "our_sync"\n[severity]\nHP102 = "ignore"\n')
    assert "renamed to our_sync" in explain("my_sync")[1]
    assert "ignore in this project, warning by default" in explain("HP102")[1]
