"""What one extension is built from, and the same for AMD."""

import dataclasses
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import torch
from torch.utils import cpp_extension

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.pytorch.includes import is_left_alone, is_nvidias
from hipify_py.pytorch.translation import Sources, TranslatedSources, already_translated, translate
from hipify_py.settings import Settings
from hipify_py.toolchain.pytorch.options import amd_library, gpu_options, host_options, joined
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.targets import requested_architectures

_FOLDER_OPTIONS = ("-iquote", "-I", "-isystem", "-idirafter")
_FORCED_INCLUDE = "-include"


class Extension(NamedTuple):
    """`macros` are `NAME` or `NAME=VALUE`. They only tell the translator which branches are taken."""

    sources: list[str]
    folders: list[str]
    macros: list[str]
    host_options: list[str]
    gpu_options: list[str]
    link_options: list[str]
    headers: tuple[str, ...] = ()


def for_amd(extension: Extension, project: Path, work: Path, settings: Settings | None) -> Extension:
    """Translates into `work`, and prints the findings. Raises HipifyError if nothing should be built."""
    if cpp_extension.ROCM_HOME is None:
        raise HipifyError("PyTorch found no ROCm. Install its HIP SDK, or name its folder in ROCM_HOME.")
    chosen = settings or Settings()
    for_host = host_options(extension.host_options)
    for_gpu = [*gpu_options(extension.gpu_options), *chosen.build.hip_flags]
    options = [*for_host, *for_gpu]
    folders = [*extension.folders, *(one for name in _FOLDER_OPTIONS for one in _values(options, name))]
    sources = Sources(
        [Path(os.path.abspath(name)) for name in extension.sources],
        [Path(os.path.abspath(name)) for name in folders],
        list(_values(options, _FORCED_INCLUDE)),
    )
    translated = already_translated(sources.files)
    if translated is None:
        build = dataclasses.replace(chosen.build, defines=(*extension.macros, *_values(options, "-D")))
        chosen = dataclasses.replace(chosen, build=build, hip_macros=(*chosen.hip_macros, "USE_ROCM"))
        translated = translate(sources, project, work, chosen, may_replace_hip_branches=settings is None)
    moved = (_moved_folder(name, translated) for name in extension.folders)
    return Extension(
        [str(translated.files[file]) for file in sources.files],
        [*(str(tree / SHIM_FOLDER) for tree in translated.trees), *filter(None, moved)],
        extension.macros,
        list(_with_moved_paths(for_host, translated)),
        _with_architectures(list(_with_moved_paths(for_gpu, translated)), chosen),
        _link_options(extension.link_options, translated.libraries),
        tuple(map(str, translated.files.values())),
    )


def _values(options: Iterable[str], name: str) -> Iterator[str]:
    return (word.removeprefix(name) for word in options if word.startswith(name))


def _moved_folder(name: str, translated: TranslatedSources) -> str | None:
    """None for a folder that the compiler must not search, since its files are not translated."""
    folder = Path(os.path.abspath(name))
    if is_nvidias(folder):
        return None
    if translated.folders is None or is_left_alone(folder):
        return str(folder)  # Ninja runs in the build's own folder.
    return str(translated.folders[folder]) if folder in translated.folders else None


def _with_moved_paths(options: Iterable[str], translated: TranslatedSources) -> Iterator[str]:
    for word in options:
        if name := next((name for name in _FOLDER_OPTIONS if word.startswith(name)), None):
            if folder := _moved_folder(word.removeprefix(name), translated):
                yield name + folder
        elif word.startswith(_FORCED_INCLUDE):
            header = word.removeprefix(_FORCED_INCLUDE)
            yield f"{_FORCED_INCLUDE}{translated.files.get(Path(os.path.abspath(header)), header)}"
        else:
            yield word


def _with_architectures(options: list[str], settings: Settings) -> list[str]:
    """PyTorch reads only PYTORCH_ROCM_ARCH, and ignores even that if the options name a GPU."""
    named = os.environ.get("PYTORCH_ROCM_ARCH")
    wanted = requested_architectures([named or ""], settings.build.architectures)
    if wanted != ["native"]:
        os.environ["PYTORCH_ROCM_ARCH"] = ";".join(wanted)
        return [word for word in options if word != "--offload-arch=native"]
    if not torch.cuda.device_count() and not any(word.startswith("--offload-arch") for word in options):
        raise HipifyError("no AMD GPU was found to build for. Name one, as in PYTORCH_ROCM_ARCH=gfx1100.")
    return options


def _link_options(options: Iterable[str], needed: Iterable[str]) -> list[str]:
    result = []
    for word in joined(options):
        if not word.startswith("-l"):
            result.append(word)
        elif library := amd_library(word[2:]):
            result.append(f"-l{library}")
        else:
            print(f"hipify-py: {word} is left out, since AMD has no such library", file=sys.stderr)
    return [*result, *(f"-l{name}" for name in needed if _is_installed(name) and f"-l{name}" not in result)]


def _is_installed(library: str) -> bool:
    """One that is not may still be loaded by PyTorch, on which extensions rely for cuBLAS too."""
    is_bundled = Path(cpp_extension.TORCH_LIB_PATH, f"lib{library}.so").exists()
    return is_bundled or Rocm(Path(cpp_extension.ROCM_HOME), "PyTorch").has_library(library)
