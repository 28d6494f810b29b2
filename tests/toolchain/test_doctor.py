import pytest

from hipify_py.toolchain import doctor


@pytest.fixture
def without_iree(monkeypatch):
    monkeypatch.setattr(doctor, "_IREE_PACKAGES", ("no-such-compiler", "no-such-runtime"))


@pytest.mark.usefixtures("without_iree")
def test_each_fault_comes_with_its_fix(fake_rocm, cli):
    root = fake_rocm(version="5.2", gpus="gfx90a gfx90a gfx1201")
    lines = [" ".join(line.split()) for line in cli("doctor", status=1).stdout.splitlines()]
    assert lines[0] == f"ok ROCm: {root}, found by ROCM_PATH"
    assert "ok GPUs: 2 x gfx90a, 1 x gfx1201" in lines
    assert "ok Probe: a translated kernel compiles for gfx90a" in lines
    troubles = {
        line: lines[index + 1] for index, line in enumerate(lines) if line.startswith(("fault", "warn"))
    }
    assert all(advice.startswith("fix: ") for advice in troubles.values())
    assert any("cannot compile for gfx1201" in line and "too old" in troubles[line] for line in troubles)
    assert any(line.startswith("warning HIP: 5.2") for line in troubles)
    assert any(line.startswith("warning Emulator") and "hsa-rocr-dev" in troubles[line] for line in troubles)


@pytest.mark.usefixtures("without_iree")
def test_a_wrong_root_is_a_fault_and_the_rest_is_still_examined(cli):
    text = cli("doctor", "--rocm-path", "nowhere", status=1).stdout
    assert text.startswith("fault    ROCm: --rocm-path is nowhere")
    assert "no-such-compiler is not installed" in text


def test_iree_releases_that_differ_are_a_fault(cli, monkeypatch):
    monkeypatch.setattr(doctor.metadata, "version", lambda name: "3.11" if "compiler" in name else "3.14")
    monkeypatch.setattr(doctor, "_LIST_IREE_DRIVERS", "print('local-task')")
    text = cli("doctor", "--rocm-path", "nowhere", status=1).stdout
    assert "iree-base-runtime==3.11" in text
    assert "local-task, but not hip" in text


@pytest.mark.hipcc
def test_a_working_toolchain_has_no_fault(cli):
    text = cli("doctor", "--arch", "gfx942").stdout
    assert "a translated kernel compiles for gfx942" in text
    assert "ok       Emulator: a kernel runs on an emulated gfx942" in text
