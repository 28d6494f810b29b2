"""Which device to train on, and what IREE calls it."""

import os
import re
import warnings
from dataclasses import dataclass

from iree_trainer.errors import TrainerError
from iree_trainer.extension import native_errors, require_extension

VENDORS = {"cuda": "NVIDIA", "hip": "AMD"}
EXAMPLE_CHIPS = {"cuda": "sm_80", "hip": "gfx1100"}
KIND_OF_BACKEND = {"cpu": "cpu", "cuda": "cuda", "rocm": "hip", "hip": "hip"}
CHIP_PATTERNS = {"cuda": r"sm_\d{2,3}[a-z]?", "hip": r"gfx[0-9a-f]{3,4}"}


@dataclass(frozen=True)
class Device:
    kind: str
    """cpu, cuda or hip."""
    chip: str
    """Such as sm_90 or gfx1100; for the CPU, `host` or LLVM's name for a processor."""
    index: int = 0
    pci_address: str | None = None

    def __str__(self) -> str:
        return "cpu" if self.kind == "cpu" else f"{self.kind}:{self.index}"


def built_gpu_kind() -> str | None:
    """The kind of GPU that the extension can drive. One source serves both, so ask the runtime it links."""
    require_extension()
    from iree_trainer import _native

    return (
        _native.gpu_success_name().removesuffix("Success") if hasattr(_native, "gpu_success_name") else None
    )


def find_device(request: str | None = None) -> Device:
    """The device named, else IREE_BACKEND's, else this build's GPU, else (with a warning) the CPU."""
    if request is not None:
        return _open(*_parse(request))
    if backend := os.environ.get("IREE_BACKEND"):
        if backend not in KIND_OF_BACKEND:
            raise TrainerError(f"IREE_BACKEND is {backend!r}; it must be cuda, rocm or cpu")
        return _open(KIND_OF_BACKEND[backend], 0)
    if kind := built_gpu_kind():
        try:
            gpu = _describe(kind, 0)
        except TrainerError as error:
            warnings.warn(f"{error}. No device was named, so this run uses the CPU.", stacklevel=3)
        else:
            return _gpu_device(kind, 0, *gpu)
    return _open("cpu", 0)


def _parse(request: str) -> tuple[str, int]:
    match = re.fullmatch(r"(cpu|cuda|hip)(?::(?://)?([0-9]{1,4}))?", request)
    if not match or (match[1] == "cpu" and int(match[2] or 0)):
        raise TrainerError(f"there is no device {request!r}; name cpu, cuda or hip, or an index as in hip:1")
    return match[1], int(match[2] or 0)


def _open(kind: str, index: int) -> Device:
    built = built_gpu_kind()
    if kind == "cpu":
        return Device("cpu", chip_for("cpu", ""))
    if kind != built:
        supported = f"{VENDORS[built]} GPUs ({built}) and the CPU" if built else "the CPU alone"
        raise TrainerError(
            f"this build is for {supported}; for {kind}, use the one from "
            f"`build-hip.py --arch {EXAMPLE_CHIPS[kind]}` (or your GPU's architecture)"
        )
    try:
        gpu = _describe(kind, index)
    except TrainerError as error:
        raise TrainerError(f"{error}. To train without it, choose the device cpu.") from error
    return _gpu_device(kind, index, *gpu)


def _describe(kind: str, index: int) -> tuple[str, str]:
    from iree_trainer import _native

    if kind == "hip" and (runtime := _native.gpu_runtime_path()):
        # IREE would look for libamdhip64.so on the loader's path, which may hold no ROCm, or another.
        os.environ.setdefault("IREE_HIP_DYLIB_PATH", f"file:{runtime}")
    with native_errors(f"cannot use the {VENDORS[kind]} GPU {kind}:{index}"):
        return _native.describe_gpu(index)


def _gpu_device(kind: str, index: int, pci_address: str, description: str) -> Device:
    from iree_trainer import _native

    chip = chip_for(kind, description)
    try:
        _native.check_gpu_code(index)
    except RuntimeError as error:
        present = _chip_in(kind, description) or chip
        built = [f"sm_{name}" if name[0].isdigit() else name for name in _native.built_chips().split()]
        if present in built:
            raise TrainerError(f"cannot load the trainer's kernels on {kind}:{index}: {error}") from error
        raise TrainerError(
            f"this build is for {', '.join(built)}, and the GPU {kind}:{index} is a {present} ({error}); "
            f"run `python build-hip.py --arch {present}` and put build/{present} on PYTHONPATH"
        ) from error
    return Device(kind, chip, index, pci_address)


def chip_for(kind: str, description: str) -> str:
    """IREE_CHIP, or else the chip in IREE's description of the device."""
    chosen = os.environ.get("IREE_CHIP", "").partition(":")[0]  # as in gfx90a:xnack-
    if kind == "cpu":
        # IREE_CHIP is often set once for the machine's GPU, and says nothing of its CPU.
        return chosen if chosen and not chosen.startswith(("gfx", "sm_")) else "host"
    if chosen:
        if not re.fullmatch(CHIP_PATTERNS[kind], chosen):
            raise TrainerError(f"IREE_CHIP is {chosen!r}, but {kind} needs a chip like {EXAMPLE_CHIPS[kind]}")
        return chosen
    if described := _chip_in(kind, description):
        return described
    raise TrainerError(f"IREE does not name this GPU's chip; set IREE_CHIP, as in {EXAMPLE_CHIPS[kind]}")


def _chip_in(kind: str, description: str) -> str | None:
    if kind == "hip" and (name := re.search(r"gpu-arch-name: (gfx\w+)", description)):
        return name[1]
    if kind == "cuda" and (capability := re.search(r"gpu-compute-capability: (\d+)\.(\d)", description)):
        return f"sm_{capability[1]}{capability[2]}"
    return None
