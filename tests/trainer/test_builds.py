"""The other builds of the extension: under sanitizers, and on IREE's C API."""

import os
import sys

import pytest

from tests.trainer.builds import build_for_cpu, repeat_tests, run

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
