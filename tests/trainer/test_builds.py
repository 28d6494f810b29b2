"""The other builds of the extension: under sanitizers, on IREE's C API, and for AMD GPUs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.trainer.builds import build_for_cpu, once, repeat_tests, run

FASHION_MNIST = Path("/usr/share/datasets/fashion-mnist")
IREE_BUILD = os.environ.get("IREE_BUILD_DIR")
FFI_OPTIONS = [
    pytest.param([], id="wheel"),
    pytest.param(
        [f"-DIREE_BUILD_DIR={IREE_BUILD}"],
        id="c-api",
        marks=pytest.mark.skipif(not IREE_BUILD, reason="IREE_BUILD_DIR names no build of IREE's runtime"),
    ),
]


def ffi_of(installed):
    script = "from iree_trainer import _native; print(_native.FFI, end='')"
    return run(sys.executable, "-c", script, PYTHONPATH=installed)


@pytest.mark.usefixtures("softmax")
@pytest.mark.parametrize("options", FFI_OPTIONS)
def test_the_c_is_clean_under_sanitizers(tmp_path, options):
    # Python is not built with the sanitizer, which must be loaded first, and must find C++'s exceptions.
    libraries = [run("gcc", f"-print-file-name={name}").strip() for name in ("libasan.so", "libstdc++.so.6")]
    if not os.path.isabs(libraries[0]):
        pytest.skip("gcc has no AddressSanitizer")
    flags = "-g -fsanitize=address,undefined -fno-sanitize-recover=all"
    installed = build_for_cpu(tmp_path, "-DCMAKE_C_COMPILER=gcc", *options, flags=flags)
    environment = {"LD_PRELOAD": " ".join(libraries), "ASAN_OPTIONS": "detect_leaks=0"}
    assert " passed" in repeat_tests(installed, "test_native.py", **environment)


@pytest.mark.parametrize("options", FFI_OPTIONS[1:])
def test_trains_on_irees_c_api(tmp_path, options):
    installed = build_for_cpu(tmp_path, *options)
    assert ffi_of(installed) == "c-api"
    assert " passed" in repeat_tests(installed, "test_trainer.py", "test_device_check.py")


@pytest.fixture
def gfx1100(shared_folder):
    def make(folder):
        run(sys.executable, "build-hip.py", "--arch", "gfx1100", "--build-dir", folder)

    return once(shared_folder / "hip", make) / "gfx1100"


@pytest.mark.hipcc
def test_the_amd_build_holds_the_kernels_and_names_a_missing_gpu(gfx1100, data_folder):
    code = (gfx1100 / "iree_trainer/_native.abi3.so").read_bytes()
    assert b"amdgcn-amd-amdhsa--gfx1100" in code
    assert b"count_correct" in code
    result = subprocess.run(
        [sys.executable, "-m", "iree_trainer", "--device=hip:9999", f"--data={data_folder}"],
        env=os.environ | {"PYTHONPATH": str(gfx1100)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith("error: cannot use the AMD GPU hip:9999")


@pytest.mark.hipcc
def test_the_amd_builds_telemetry_links(gfx1100):
    script = "from iree_trainer import _nvml; _nvml.start(); _nvml.stop(); print('done')"
    assert run(sys.executable, "-c", script, PYTHONPATH=gfx1100) == "done\n"


@pytest.mark.hipcc
def test_the_amd_build_trains_on_the_cpu(gfx1100):
    data = [f"--data={FASHION_MNIST}"] if FASHION_MNIST.is_dir() else []
    command = [sys.executable, "-m", "iree_trainer", "--device=cpu", "--epochs=5", "--json", *data]
    assert json.loads(run(*command, PYTHONPATH=gfx1100).splitlines()[-1])["test_accuracy"] >= 0.85
