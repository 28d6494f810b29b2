"""Examine this machine's toolchain, and say how to fix each fault."""

import contextlib
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from hipify_py.buildfiles.libraries import amd_libraries
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.emulator.probe import run_probe
from hipify_py.toolchain.emulator.session import ARCHITECTURES
from hipify_py.toolchain.programs import capture, find_program
from hipify_py.toolchain.pytorch.installation import find_installation
from hipify_py.toolchain.rocm import OLDEST_TESTED_HIP, Rocm, find_rocm
from hipify_py.toolchain.targets import resolve_targets
from hipify_py.toolchain.units import translated_files
from hipify_py.toolchain.verify.verifier import Job, Verifier
from hipify_py.tree.sync import translate_tree

_OLDEST_CMAKE = (3, 25)
_DEFAULT_TARGET = "gfx1100"
_GPU_DEVICE = "/dev/kfd"
_IREE_PACKAGES = ("iree-base-compiler", "iree-base-runtime")
_LIST_IREE_DRIVERS = "import iree.runtime; print(*sorted(iree.runtime.HalDriver.query()))"
_PROBE = """\
__global__ void probe(float* x) { *x = expf(__shfl_down_sync(0xffffffff, *x, 1)); }
cudaError_t launch(float* x) { probe<<<1, 32>>>(x); return cudaGetLastError(); }
"""


class Status(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


class Check(NamedTuple):
    status: Status
    subject: str
    detail: str
    fix: str = ""


def examine(
    architectures: Sequence[str], rocm_path: Path | None, announce: Callable[[str], None]
) -> Iterator[Check]:
    yield from _amd_toolchain(architectures, rocm_path, announce)
    yield _cmake()
    yield from _iree()
    yield from _pytorch(rocm_path)


def _amd_toolchain(
    architectures: Sequence[str], rocm_path: Path | None, announce: Callable[[str], None]
) -> Iterator[Check]:
    try:
        rocm = find_rocm(rocm_path)
        yield Check(Status.OK, "ROCm", f"{rocm.root}, found by {rocm.found_by}")
        yield _hip_version(rocm)
    except HipifyError as error:
        yield _fault("ROCm", error)
        return
    gpus = rocm.gpus()
    yield _gpus(gpus)
    yield _libraries(rocm)
    native = gpus or [_DEFAULT_TARGET]
    for name in dict.fromkeys(
        n for wanted in architectures for n in (native if wanted == "native" else [wanted])
    ):
        try:
            yield _probe(name, rocm, rocm_path)
        except HipifyError as error:
            yield _fault("Probe", error)
    emulable = [name for name in architectures if name in ARCHITECTURES]
    yield _emulator(emulable[0] if emulable else _DEFAULT_TARGET, rocm, announce)


def _fault(subject: str, error: HipifyError) -> Check:
    """Each of these errors says what is wrong, and then what to do."""
    detail, *fix = re.split(r"\. (?=[A-Z])|; (?=write )", str(error), maxsplit=1)
    return Check(Status.FAULT, subject, detail, "".join(fix))


def _hip_version(rocm: Rocm) -> Check:
    if rocm.hip_version >= OLDEST_TESTED_HIP:
        return Check(Status.OK, "HIP", rocm.hip_release)
    detail = f"{rocm.hip_release}, older than any that the shims are tested on"
    return Check(Status.WARNING, "HIP", detail, "Install ROCm {}.{} or later.".format(*OLDEST_TESTED_HIP))


def _gpus(gpus: Sequence[str]) -> Check:
    if gpus:
        return Check(
            Status.OK, "GPUs", ", ".join(f"{count} x {name}" for name, count in Counter(gpus).items())
        )
    if os.path.exists(_GPU_DEVICE) and not os.access(_GPU_DEVICE, os.R_OK | os.W_OK):
        fix = "Run `sudo usermod -aG render,video $USER`, and log in again."
        return Check(Status.FAULT, "GPUs", f"this user may not open {_GPU_DEVICE}", fix)
    fix = (
        "`build` and `emulate` need none. To use one, load the amdgpu driver; a container also needs "
        "--device /dev/kfd --device /dev/dri."
    )
    return Check(Status.WARNING, "GPUs", "no AMD GPU was found", fix)


def _libraries(rocm: Rocm) -> Check:
    missing = [name for name in amd_libraries() if not rocm.has_library(name)]
    present = ", ".join(name for name in amd_libraries() if name not in missing)
    if not missing:
        return Check(Status.OK, "Libraries", present)
    fix = "Install the development package of any that `libraries` in hipify-manifest.json names."
    return Check(Status.WARNING, "Libraries", f"has {present or 'none'}; lacks {', '.join(missing)}", fix)


def _probe(architecture: str, rocm: Rocm, rocm_path: Path | None) -> Check:
    [target] = resolve_targets([architecture], rocm_path)
    if target.rocm is None:
        return Check(
            Status.WARNING, "Probe", f"{architecture} is not AMD's", "Pass one such as --arch gfx1100."
        )
    with tempfile.TemporaryDirectory(prefix="hipify-") as folder:
        source, output = Path(folder, "probe.cu"), Path(folder, "hip")
        source.write_text(_PROBE, encoding="ascii")
        translate_tree(source, output)
        files = translated_files(output)
        result = Verifier(output, files, rocm, [architecture]).run([Job(files[0], [])], 1, None)
    if not result.causes:
        return Check(Status.OK, "Probe", f"a translated kernel compiles for {architecture}")
    error = result.causes[0].message
    if re.search(r"'(cmath|cstdlib|new|type_traits)' file not found|standard C\+\+ header", error):
        fix = "Install the C++ library's headers for the newest GCC in /usr/lib/gcc (libstdc++-N-dev)."
    else:
        fix = "Install HIP's headers and device libraries of the same release as hipcc."
    return Check(Status.FAULT, "Probe", f"a kernel does not compile for {architecture}: {error}", fix)


def _emulator(architecture: str, rocm: Rocm, announce: Callable[[str], None]) -> Check:
    try:
        run_probe(architecture, rocm, announce)
    except HipifyError as error:
        check = _fault("Emulator", error)
        return check._replace(status=Status.WARNING, fix=check.fix or "Only `hipify-py emulate` needs it.")
    return Check(Status.OK, "Emulator", f"a kernel runs on an emulated {architecture}")


def _cmake() -> Check:
    fix = "Run `pip install cmake ninja`. Only `hipify-py build` needs it."
    cmake = find_program("cmake")
    version = cmake and re.search(r"version (\d+)\.(\d+)", capture([cmake, "--version"]).stdout)
    if not version:
        return Check(Status.WARNING, "CMake", "not found", fix)
    detail = f"{version[1]}.{version[2]} at {cmake}"
    if (int(version[1]), int(version[2])) < _OLDEST_CMAKE:
        return Check(Status.WARNING, "CMake", detail + ", older than {}.{}".format(*_OLDEST_CMAKE), fix)
    return Check(Status.OK, "CMake", detail)


def _pytorch(rocm_path: Path | None) -> Iterator[Check]:
    try:
        pytorch = find_installation()
    except HipifyError as error:
        yield _fault("PyTorch", error)
        return
    if pytorch is None:
        fix = "If the project is a PyTorch extension, install PyTorch's ROCm build beside hipify-py."
        yield Check(Status.WARNING, "PyTorch", "not installed", fix)
        return
    if not pytorch.hip:
        fix = "`verify` works with it. To build an extension, install PyTorch's ROCm build."
        yield Check(Status.WARNING, "PyTorch", f"{pytorch.version}, which is not a ROCm build", fix)
        return
    detail = f"{pytorch.version}, built for HIP {pytorch.hip}"
    with contextlib.suppress(HipifyError):  # The check of ROCm has said what is wrong with it.
        if (rocm := find_rocm(rocm_path)).hip_version[0] != int(pytorch.hip.partition(".")[0]):
            fix = "An extension would load two HIP runtimes. Install a ROCm and a PyTorch of one release."
            yield Check(Status.FAULT, "PyTorch", f"{detail}, while hipcc is {rocm.hip_release}", fix)
            return
    yield Check(Status.OK, "PyTorch", detail)


def _iree() -> Iterator[Check]:
    try:
        compiler, runtime = map(metadata.version, _IREE_PACKAGES)
    except metadata.PackageNotFoundError as error:
        fix = f"If the project uses IREE, run `pip install {' '.join(_IREE_PACKAGES)}`."
        yield Check(Status.WARNING, "IREE", f"{error.name} is not installed", fix)
        return
    versions = f"compiler {compiler}, runtime {runtime}"
    if compiler == runtime:
        yield Check(Status.OK, "IREE", versions)
    else:
        fix = f"A module loads only in its own release. Run `pip install iree-base-runtime=={compiler}`."
        yield Check(Status.FAULT, "IREE", versions, fix)
    answer = capture([sys.executable, "-c", _LIST_IREE_DRIVERS])
    drivers = answer.stdout.split()
    fix = "Run `pip install --force-reinstall iree-base-runtime`."
    if answer.returncode:
        yield Check(Status.FAULT, "IREE drivers", answer.stderr.strip().rpartition("\n")[2], fix)
    elif "hip" in drivers:
        yield Check(Status.OK, "IREE drivers", ", ".join(drivers))
    else:
        yield Check(Status.FAULT, "IREE drivers", f"{', '.join(drivers)}, but not hip", fix)
