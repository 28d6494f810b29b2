"""Build what `load` and `load_inline` are given from its translation.

These pass their options to a shell as they are, so one string may hold several, and quotes count.
"""

import os
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from hipify_py.core.errors import HipifyError
from hipify_py.pytorch.extension import Extension, for_amd
from hipify_py.settings import Settings

PARAMETERS = ("sources", "extra_include_paths", "extra_cflags", "extra_cuda_cflags", "extra_ldflags")

# On ROCm, PyTorch gives the host compiler's options to hipcc too, where -ffast-math would change the kernels.
_FOR_THE_HOST_ALONE = "-DHIPIFY_HOST_COMPILER"
# With a distribution's ROCm, PyTorch adds this, and then the C++ library cannot find C's headers.
_BREAKS_INCLUDE_NEXT = "-isystem /usr/include"


def translated(arguments: Mapping[str, Any], work: Path, settings: Settings | None) -> dict[str, list[str]]:
    """New values for `PARAMETERS`."""
    sources, folders, for_host, for_gpu, for_linker = (
        list(map(os.fspath, arguments[name])) for name in PARAMETERS
    )
    given = Extension(sources, folders, [], _words(for_host), _words(for_gpu), _words(for_linker))
    amd = for_amd(given, Path(os.path.abspath(sources[0])).parent, work.absolute() / "hipify", settings)
    values = (
        amd.sources,
        amd.folders,
        [shlex.join([_FOR_THE_HOST_ALONE, *amd.host_options])],
        list(map(shlex.quote, amd.gpu_options)),
        list(map(shlex.quote, amd.link_options)),
    )
    return dict(zip(PARAMETERS, values, strict=True))


def corrected(options: list[str] | None, *, for_gpu: bool) -> list[str] | None:
    """The options that PyTorch is about to write to build.ninja, less those that should not be there."""
    return options and [
        word
        for word in options
        if word != _BREAKS_INCLUDE_NEXT and not (for_gpu and word.startswith(_FOR_THE_HOST_ALONE))
    ]


def _words(options: Iterable[str]) -> list[str]:
    try:
        return [word for option in options for word in shlex.split(option)]
    except ValueError as error:
        raise HipifyError(f"cannot split the options {list(options)}: {error}") from error
