"""The headers of PyTorch's ROCm build: its own, or a stand-in that is made from a CPU or CUDA build.

PyTorch's ROCm build makes its headers by running PyTorch's hipify over its CUDA ones, and every build ships
both of those. So the stand-in differs only in the few files that CMake writes.
"""

import fcntl
import hashlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from hipify_py.core.cache import cache_folder
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.programs import capture
from hipify_py.toolchain.pytorch.installation import Installation

# Where each folder of headers lies in PyTorch's source tree, which decides the names that its hipify gives.
_IN_SOURCE_TREE = {"c10": ".", "torch": ".", "ATen": "aten/src", "THC": "aten/src"}
_HIPIFIED = ("c10/cuda", "ATen/cuda", "ATen/native/cuda", "ATen/native/sparse/cuda", "THC", "torch")
_RUN_HIPIFY = """
import sys
sys.path.append(sys.argv[1])
from hipify.hipify_python import hipify
ignores = ["*/hip/*", "*/CUDAConfig.h", "*/cuda_cmake_macros.h", "*/resource_strings.h"]
hipify(sys.argv[2], output_directory=sys.argv[2], includes=[sys.argv[2] + "/*"], ignores=ignores)
"""
_FEATURES = {"ROCM": 1, "CUDNN": 0, "CUSPARSELT": 0, "HIPSPARSELT": 0, "MAGMA": 0}
_WRITTEN = {
    "c10/hip/impl/hip_cmake_macros.h": "#define C10_HIP_BUILD_SHARED_LIBS\n"
    "#define C10_CUDA_BUILD_SHARED_LIBS\n",
    "ATen/hip/HIPConfig.h": "".join(f"#define AT_{name}_ENABLED() {on}\n" for name, on in _FEATURES.items()),
    # A CPU build lacks these two, which only lead to their successors.
    "THH/THHAtomics.cuh": "#include <ATen/hip/Atomic.cuh>\n",
    "THH/THHDeviceUtils.cuh": "#include <ATen/hip/DeviceUtils.cuh>\n",
}
_ONLY_IN_A_CUDA_BUILD = ("c10/cuda/impl/cuda_cmake_macros.h", "ATen/cuda/CUDAConfig.h")


def rocm_headers(installation: Installation) -> Path:
    """The `include` folder. A stand-in is made once, in the user's cache."""
    if installation.hip:
        return installation.folder / "include"
    identity = os.fsencode(installation.folder) + Path(__file__).read_bytes()
    cache = cache_folder() / "pytorch"
    folder = cache / f"{installation.version}-{hashlib.sha256(identity).hexdigest()[:12]}"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with open(cache / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.exists():
                with tempfile.TemporaryDirectory(dir=cache) as scratch:
                    _make_stand_in(installation, Path(scratch)).rename(folder)
    except OSError as error:
        raise HipifyError(f"cannot make PyTorch's ROCm headers in {cache}: {error}") from error
    return folder


def _make_stand_in(installation: Installation, scratch: Path) -> Path:
    original, sources, headers = installation.folder / "include", scratch / "sources", scratch / "include"
    shutil.copytree(original, headers)
    for name in _HIPIFIED:
        if (original / name).is_dir():
            shutil.copytree(original / name, sources / _IN_SOURCE_TREE[name.partition("/")[0]] / name)
    result = capture([sys.executable, "-c", _RUN_HIPIFY, installation.folder / "utils", sources])
    if result.returncode:
        raise HipifyError(f"PyTorch {installation.version} cannot hipify its own headers: {result.stderr}")
    for name, place in _IN_SOURCE_TREE.items():
        if (sources / place / name).is_dir():
            shutil.copytree(sources / place / name, headers / name, dirs_exist_ok=True)
    for name, text in _WRITTEN.items():
        (headers / name).parent.mkdir(parents=True, exist_ok=True)
        (headers / name).write_text(text, encoding="ascii")
    for name in _ONLY_IN_A_CUDA_BUILD:
        (headers / name).unlink(missing_ok=True)
    return headers
