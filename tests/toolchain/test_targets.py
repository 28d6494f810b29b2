from pathlib import Path

import pytest

from hipify_py import HipifyError
from hipify_py.toolchain import rocm
from hipify_py.toolchain.targets import Platform, requested_architectures, resolve_targets
from hipify_py.toolchain.wheel import publish_wheel, wheel_version


@pytest.fixture
def no_rocm(monkeypatch, tmp_path):
    for name in ("ROCM_PATH", "ROCM_HOME", "HIP_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(rocm, "_USUAL_ROOTS", ())


def test_the_flag_wins_over_the_environment_and_that_over_the_settings(monkeypatch):
    assert requested_architectures([], []) == ["native"]
    assert requested_architectures([], ["gfx90a"]) == ["gfx90a"]
    monkeypatch.setenv("IREE_CHIP", "gfx1101")
    assert requested_architectures([], ["gfx90a"]) == ["gfx1101"]
    monkeypatch.setenv("PYTORCH_ROCM_ARCH", "gfx942;gfx1201")
    assert requested_architectures([], ["gfx90a"]) == ["gfx942", "gfx1201"]
    assert requested_architectures(["cpu,sm_90", "cpu"], ["gfx90a"]) == ["cpu", "sm_90"]


def test_targets_are_grouped_by_platform(fake_rocm):
    fake_rocm(gpus="gfx942 gfx942")
    targets = resolve_targets(["gfx90a:xnack-", "cpu", "native"], None)
    assert [(target.platform, target.folders) for target in targets] == [
        (Platform.AMD, ["gfx90a_xnack-", "gfx942"]),
        (Platform.CPU, ["cpu"]),
    ]
    assert wheel_version("1.2", targets[0]) == "1.2+hip6.4.gfx90a.xnackoff.gfx942"


def test_a_wheel_does_not_hide_the_users_folder_of_wheels_from_git(write, tmp_path):
    write({"dist/new.whl": "", "wheels/mine.whl": ""})
    wheel = publish_wheel(tmp_path / "dist", tmp_path)
    assert sorted(path.name for path in wheel.parent.iterdir()) == ["mine.whl", "new.whl"]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("gfx11", "write gfx1100 or gfx1101 or gfx1151"),
        ("GFX942", "write gfx942"),
        ("mi300", "such as gfx1100"),
        ("gfx1201", r"\(HIP 6.4\) cannot compile for gfx1201.*too old.*install a newer"),
        ("gfx1100:xnack-", "lacks a feature.*write gfx1100"),
        ("native", "no AMD GPU.*--arch gfx1100"),
    ],
)
def test_a_bad_target_gets_advice(fake_rocm, name, advice):
    fake_rocm()
    with pytest.raises(HipifyError, match=advice):
        resolve_targets([name], None)


@pytest.mark.usefixtures("no_rocm")
def test_no_hipcc_gets_advice_and_does_not_stop_the_cpu():
    with pytest.raises(HipifyError, match=r"no hipcc.*Install ROCm.*ROCM_PATH"):
        resolve_targets(["gfx1100"], None)
    assert resolve_targets(["cpu"], None)[0].rocm is None


@pytest.mark.usefixtures("no_rocm")
def test_rocm_is_found_by_flag_then_variable_then_path(fake_rocm, monkeypatch):
    root = fake_rocm()
    assert rocm.find_rocm(root).found_by == "--rocm-path"
    assert rocm.find_rocm().found_by == "ROCM_PATH"
    monkeypatch.delenv("ROCM_PATH")
    monkeypatch.setenv("PATH", str(root / "bin"))
    assert rocm.find_rocm() == rocm.Rocm(root.resolve(), "hipcc on PATH")
    with pytest.raises(HipifyError, match="--rocm-path is elsewhere, which has no bin/hipcc"):
        rocm.find_rocm(Path("elsewhere"))
