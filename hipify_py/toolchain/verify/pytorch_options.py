"""What PyTorch's extension builder would add to each compile, if the tree is an extension."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hipify_py.cpp.index.project import Project
from hipify_py.cpp.index.pytorch import INCLUDES_PYTORCH
from hipify_py.toolchain.pytorch.headers import rocm_headers
from hipify_py.toolchain.pytorch.installation import header_folders, require_installation
from hipify_py.toolchain.pytorch.options import BUILDERS_GPU_OPTIONS, BUILDERS_OPTIONS, gpu_options


class PytorchOptions(NamedTuple):
    """`notice` is for the user. All are empty for a tree that is no extension."""

    common: Sequence[str] = ()
    for_gpu: Sequence[str] = ()
    notice: str = ""


def pytorch_options(project: Project, folders: Sequence[Path], scripts: Sequence[Path]) -> PytorchOptions:
    """`folders` are the header folders that the user named, and `scripts` the places for a setup.py."""
    if not any(INCLUDES_PYTORCH.search(project.text(path)) for path in project.paths):
        return PytorchOptions()
    text = next((path.read_text("latin-1") for path in scripts if path.is_file()), "")
    allowed = re.findall(r"-U__CUDA_NO_HALF\w+", re.sub(r"#.*", "", text))
    for_gpu = [*BUILDERS_GPU_OPTIONS, *gpu_options(allowed)]
    if any((folder / "ATen").is_dir() for folder in folders):
        return PytorchOptions(BUILDERS_OPTIONS, for_gpu)
    pytorch = require_installation()
    headers = [f"-isystem{folder}" for folder in header_folders(rocm_headers(pytorch))]
    notice = f"PyTorch {pytorch.version} is not a ROCm build, so a stand-in for that build's headers is used."
    return PytorchOptions([*BUILDERS_OPTIONS, *headers], for_gpu, "" if pytorch.hip else notice)
