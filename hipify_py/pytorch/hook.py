"""Change PyTorch's extension builder, so that it compiles hipify-py's translation.

This is the only module that knows the builder's private names. Sources are translated when they are about to
be compiled, so `sdist` and `egg_info` still see the CUDA files.
"""

import inspect
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import torch
from torch.utils import cpp_extension
from torch.utils.hipify import hipify_python

from hipify_py.core.errors import HipifyError
from hipify_py.core.version import __version__
from hipify_py.pytorch import just_in_time, setup_build
from hipify_py.pytorch.disguise import Disguise
from hipify_py.settings import Settings
from hipify_py.settings.file import find_settings
from hipify_py.toolchain.pytorch.build import BuildOrder

# The functions that are replaced, with the parameters that the replacements rely on.
_EXPECTED = {
    "BuildExtension.build_extension": ("ext",),
    "_write_ninja_file": ("path", "cflags", "cuda_cflags"),
    "_write_ninja_file_and_build_library": (*just_in_time.PARAMETERS, "build_directory", "with_cuda"),
}
_GPU_RULE = re.compile(r"(?m)^(rule cuda_compile\n)(  command = \$nvcc )")
_GPU_RULE_WITH_HEADERS = r"\1  depfile = $out.d\n  deps = gcc\n\2-MD -MF $out.d "


@dataclass
class _State:
    """`folder` is that of the script which enabled the hook."""

    folder: Path
    settings: Settings | None
    order: BuildOrder | None
    disguise: Disguise


_state: _State | None = None


def cuda_home() -> str | None:
    home: str | None = cpp_extension.CUDA_HOME
    return home


def install(script: Path, settings: Settings | None, order: BuildOrder | None = None) -> None:
    global _state
    if _state is None:
        _check_builder()
        _state = _State(script.parent, settings, order, Disguise())
        _replace(hipify_python, "hipify", _hipify)
        _replace(cpp_extension.BuildExtension, "build_extension", _build_extension)
        _replace(cpp_extension, "_write_ninja_file_and_build_library", _build_library)
        _replace(cpp_extension, "_write_ninja_file", _write_ninja_file)
        # It would turn -DWITH_CUDA into -DWITH_HIP, which the translated sources do not test.
        cpp_extension.BuildExtension._hipify_compile_flags = lambda *_: None
    _state.settings = settings or _state.settings
    if script.name == "setup.py":
        _state.folder = script.parent
        _state.disguise.put_on(script, _settings_for(script.parent) or Settings(), _state.order)


def _check_builder() -> None:
    for name, wanted in _EXPECTED.items():
        found: Any = cpp_extension
        for part in name.split("."):
            found = getattr(found, part, None)
        if not callable(found):
            raise _unexpected(f"has no {name}")
        if missing := set(wanted) - inspect.signature(found).parameters.keys():
            raise _unexpected(f"has a {name} that takes no {min(missing)}")
    if "hipify_python.hipify(" not in inspect.getsource(cpp_extension.CUDAExtension):
        raise _unexpected("no longer calls hipify_python.hipify")


def _unexpected(what: str) -> HipifyError:
    return HipifyError(
        f"the extension builder of PyTorch {torch.__version__} {what}, so hipify-py {__version__} cannot "
        "take the place of its hipify. Upgrade hipify-py, or install an earlier PyTorch."
    )


def _replace(owner: object, name: str, replacement: Callable[..., Any]) -> None:
    """`replacement` gets the original function before its arguments."""
    original = getattr(owner, name)
    setattr(owner, name, wraps(original)(lambda *given, **named: replacement(original, *given, **named)))


def _settings_for(folder: Path) -> Settings | None:
    assert _state
    return _state.settings or find_settings(folder)


def _hipify(original: Callable[..., Any], *given: Any, **named: Any) -> Any:
    """The builder is told that no file changed. A project's own calls still reach PyTorch's hipify."""
    is_from_builder = sys._getframe(2).f_globals is vars(cpp_extension)
    return {} if is_from_builder else original(*given, **named)


def _build_extension(original: Callable[[Any, Any], None], command: Any, ext: Any) -> None:
    """This comes after whatever a subclass of BuildExtension does to the sources and options."""
    assert _state
    _state.disguise.take_off()
    settings = _settings_for(_state.folder)
    original(command, setup_build.prepared(command, ext, _state.folder, settings, _state.order))


def _build_library(original: Callable[..., None], *given: Any, **named: Any) -> None:
    assert _state
    arguments = inspect.signature(original).bind(*given, **named).arguments
    if arguments["with_cuda"]:
        _state.disguise.take_off()
        work, folder = Path(arguments["build_directory"]), Path(arguments["sources"][0]).absolute().parent
        is_inline = folder == work.absolute()
        arguments |= just_in_time.translated(
            arguments, work, _settings_for(_state.folder if is_inline else folder)
        )
    original(**arguments)


def _write_ninja_file(original: Callable[..., None], *given: Any, **named: Any) -> None:
    arguments = inspect.signature(original).bind(*given, **named).arguments
    arguments["cflags"] = just_in_time.corrected(arguments["cflags"], for_gpu=False)
    arguments["cuda_cflags"] = just_in_time.corrected(arguments["cuda_cflags"], for_gpu=True)
    original(**arguments)
    # On ROCm, PyTorch does not tell ninja which headers a kernel reads, so editing one would rebuild nothing.
    path = Path(arguments["path"])
    text, count = _GPU_RULE.subn(_GPU_RULE_WITH_HEADERS, path.read_text())
    if count:
        path.write_text(text)
    elif arguments["cuda_cflags"] and not re.search(r"rule cuda_compile\n  depfile", text):
        raise _unexpected("writes a build.ninja of an unknown form")
