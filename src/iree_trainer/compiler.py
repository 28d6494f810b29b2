"""Runs iree-compile on demand, and keeps what it makes."""

import hashlib
import json
import os
import platform
import re
import subprocess
import tempfile
import warnings
import zipfile
from importlib import import_module, metadata
from pathlib import Path

from iree_trainer import replay
from iree_trainer.atomic_file import commit
from iree_trainer.devices import Device
from iree_trainer.errors import TrainerError
from iree_trainer.program import Program

CACHE_FORMAT = 1
NO_COMPILER = "IREE's compiler is not installed; install it with `pip install 'hipify-py[trainer]'`"

# IREE knows nothing after Ampere. The driver compiles its PTX for any later GPU.
CUDA_TARGETS = (80, 75, 70, 60)


def target_flags(device: Device) -> list[str]:
    if device.kind == "hip":
        return ["--iree-hal-target-device=hip", f"--iree-rocm-target={device.chip}"]
    if device.kind == "cuda":
        capability = int(re.sub(r"\D", "", device.chip))
        target = next((known for known in CUDA_TARGETS if known <= capability), capability)
        return ["--iree-hal-target-device=cuda", f"--iree-cuda-target=sm_{target}"]
    return [
        "--iree-hal-target-device=local",
        "--iree-hal-local-target-device-backends=llvm-cpu",
        f"--iree-llvmcpu-target-cpu={device.chip}",
    ]


def speed_flags(program: Program, device: Device) -> list[str]:
    """Flags that make matrix products faster. IREE fails on some models with them."""
    if device.kind == "cpu":
        return ["--iree-opt-data-tiling", "--iree-llvmcpu-enable-ukernels=all"]
    # For CUDA, IREE 3.11 accepts --iree-codegen-tuning-spec-path and ignores it.
    return ["--iree-codegen-transform-dialect-library=tuning.mlir"] if program.tuning_spec else []


def compile_program(program: Program, device: Device) -> Path:
    """The path of the compiled module, from the cache if it is there."""
    source, flags, for_speed = program.source(), target_flags(device), speed_flags(program, device)
    processor = _host_processor() if device.chip == "host" else None
    every_flag = [*flags, *for_speed, *(replay.FLAGS if program.replays else [])]
    key = json.dumps([source, program.tuning_spec, every_flag, processor, iree_version()])
    module = cache_folder() / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.vmfb"
    if _is_whole(module):
        return module
    try:
        module.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=module.parent) as name:
            folder = Path(name)
            (folder / "model.mlir").write_text(source, encoding="utf-8")
            (folder / "tuning.mlir").write_text(program.tuning_spec or "", encoding="utf-8")
            compile_fast = _compile_for_replay if program.replays else _run_compiler
            complaint = compile_fast(folder, [*flags, *for_speed])
            has_slower_way = for_speed or program.replays
            if complaint and has_slower_way and not (complaint := _run_compiler(folder, flags)):
                warnings.warn(f"IREE can compile this model for {device} only in a slower way", stacklevel=2)
            if complaint:
                raise TrainerError(f"iree-compile failed for {device} ({device.chip}): {complaint}")
            commit(folder / "model.vmfb", module)
    except OSError as error:
        raise TrainerError(
            f"cannot compile into {module.parent} (XDG_CACHE_HOME moves it): {error}"
        ) from error
    return module


def cache_folder() -> Path:
    try:
        root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute()
    except RuntimeError as error:  # as in a container, under a user that /etc/passwd does not list
        raise TrainerError(
            "there is no home folder to keep compiled modules in; set XDG_CACHE_HOME"
        ) from error
    return root / "iree_trainer" / f"v{CACHE_FORMAT}"


def iree_version() -> str:
    """The runtime's version stands in for a missing compiler's, so a machine with a full cache needs none."""
    compiler, runtime = _installed("iree-base-compiler"), _installed("iree-base-runtime")
    if compiler and runtime and compiler != runtime:
        raise TrainerError(
            f"iree-base-compiler is {compiler} and iree-base-runtime is {runtime}, and a module loads only "
            f"in its own release; run `pip install iree-base-runtime=={compiler}`"
        )
    if version := compiler or runtime:
        return version
    raise TrainerError(NO_COMPILER)


def _installed(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def _host_processor() -> str:
    """What `host` means here. Machines that share a home folder may have different instructions."""
    try:
        features = re.search(r"^(?:flags|Features)\s*:.*", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    except OSError:
        features = None
    return features[0] if features else platform.node()


def _is_whole(module: Path) -> bool:
    """A module is a zip file, so it carries checksums."""
    try:
        with zipfile.ZipFile(module) as archive:
            return archive.testzip() is None
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile):
        return False


def _compile_for_replay(folder: Path, flags: list[str]) -> str | None:
    """Like `_run_compiler`, but stops on the way to rewrite how the commands are recorded."""
    if complaint := _run_compiler(folder, [*flags, *replay.FLAGS, "--compile-to=hal"], output="hal.mlir"):
        return complaint
    rewritten = replay.record_once((folder / "hal.mlir").read_text(encoding="utf-8"))
    if rewritten is None:
        return "its commands cannot be replayed"
    (folder / "hal.mlir").write_text(rewritten, encoding="utf-8")
    return _run_compiler(folder, [*flags, "--compile-from=hal"], source="hal.mlir")


def _run_compiler(
    folder: Path, flags: list[str], source: str = "model.mlir", output: str = "model.vmfb"
) -> str | None:
    """Compiles a file in the folder, or returns the reason why not."""
    try:
        compiler = import_module("iree.compiler.tools.binaries").find_tool("iree-compile")
    except ImportError as error:
        raise TrainerError(NO_COMPILER) from error
    command = [compiler, source, "-o", output, "--iree-input-type=stablehlo", *flags]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if run.returncode == 0:
        return None
    first_error = re.search(r"error: (.+)", run.stderr)
    reason = first_error[1] if first_error else run.stderr.strip().partition("\n")[0]
    return reason[:500] or f"status {run.returncode}"
