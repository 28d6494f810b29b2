"""Build the extensions of a setup script from their translation."""

import copy
import os
from pathlib import Path
from typing import Any

from setuptools.errors import CompileError, LinkError
from torch.utils import cpp_extension

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.pytorch.extension import Extension, for_amd
from hipify_py.pytorch.translation import hip_tree_above
from hipify_py.settings import Settings
from hipify_py.toolchain.programs import capture
from hipify_py.toolchain.pytorch.build import BuildOrder
from hipify_py.toolchain.pytorch.options import translated_macro

_RELOCATABLE = b"__CLANG_OFFLOAD_BUNDLE__hip"


def prepared(
    command: Any, extension: Any, project: Path, settings: Settings | None, order: BuildOrder | None
) -> Any:
    """What `command`, a `build_ext`, is to build. It is a copy, so later commands see the script's own."""
    try:
        result = _translated(command, extension, project, settings, order)
    except HipifyError as error:
        raise CompileError(f"hipify-py: {error}") from error  # setuptools prints this without a traceback.
    if "-fgpu-rdc" in _options_of(result, "nvcc"):
        _link_device_code_too(command.compiler)
    return result


def _translated(
    command: Any, original: Any, project: Path, settings: Settings | None, order: BuildOrder | None
) -> Any:
    result = copy.copy(original)
    sources = sorted(map(os.fspath, original.sources))
    if "torch_hip" not in original.libraries and not any(name.endswith(".cu") for name in sources):
        trees = {hip_tree_above(Path(name).absolute()) for name in sources}
        result.include_dirs = [*original.include_dirs, *(str(tree / SHIM_FOLDER) for tree in trees if tree)]
        return result
    macros = [name if value is None else f"{name}={value}" for name, value in original.define_macros]
    # `hipify-py build --arch` decides the GPUs, whatever the script says.
    for_gpu = [
        word for word in _options_of(original, "nvcc") if not (order and word.startswith("--offload-arch"))
    ]
    given = Extension(
        sources,
        [*map(os.fspath, original.include_dirs), *map(os.fspath, command.compiler.include_dirs)],
        macros,
        _options_of(original, "cxx"),
        for_gpu,
        [*(f"-l{name}" for name in original.libraries), *original.extra_link_args],
    )
    amd = for_amd(given, project, Path(command.build_temp, "hipify", original.name).absolute(), settings)
    result.sources = amd.sources
    result.include_dirs = amd.folders
    result.depends = [*original.depends, *amd.headers]
    definitions = (translated_macro(macro).partition("=") for macro in macros)
    result.define_macros = [(name, value if equals else None) for name, equals, value in definitions]
    result.extra_compile_args = {"cxx": amd.host_options, "nvcc": amd.gpu_options}
    result.libraries = []
    result.extra_link_args = amd.link_options
    return result


def _options_of(extension: Any, compiler: str) -> list[str]:
    options = extension.extra_compile_args or []
    return list(map(os.fspath, options.get(compiler, []) if isinstance(options, dict) else options))


def _link_device_code_too(compiler: Any) -> None:
    """This does what `dlink=True` does on CUDA. PyTorch's own step gives nvcc's options to hipcc."""
    link = compiler.link_shared_object

    def link_with_device_code(objects: list[str], *others: Any, **named: Any) -> None:
        unlinked = [name for name in objects if _RELOCATABLE in Path(name).read_bytes()]
        if unlinked:
            merged = f"{unlinked[0]}.linked.o"
            targets = cpp_extension._get_rocm_arch_flags(["-fgpu-rdc"])
            hipcc = [os.path.join(cpp_extension.ROCM_HOME, "bin/hipcc"), "-fgpu-rdc", "--hip-link", *targets]
            result = capture([*hipcc, "-r", "-nostdlib", "-no-hip-rt", *unlinked, "-o", merged], seconds=None)
            if result.returncode:
                raise LinkError(f"the device code does not link:\n{result.stderr}")
            objects = [merged, *(name for name in objects if name not in unlinked)]
        link(objects, *others, **named)

    compiler.link_shared_object = link_with_device_code
