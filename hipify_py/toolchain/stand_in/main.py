"""Where each of the toolkit's programs starts."""

import os
import sys
import tempfile
from collections.abc import Sequence

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.stand_in import answers
from hipify_py.toolchain.stand_in.context import WRAPPERS, read_context
from hipify_py.toolchain.stand_in.host import run_host_compiler
from hipify_py.toolchain.stand_in.nvcc import run_nvcc
from hipify_py.toolchain.stand_in.runner import Runner, StepFailedError

FOR_NVIDIAS_CODE = ("cuobjdump", "fatbinary", "nvdisasm", "nvlink", "nvprune", "ptxas")
PROGRAMS = ("nvcc", "nvidia-smi", "__nvcc_device_query", "bin2c", *FOR_NVIDIAS_CODE)


def main(toolkit: str, program: str, *arguments: str) -> int:
    """`program` is one of `PROGRAMS`, or the path of a host compiler."""
    # A compiler such as ccache's looks for the next one on PATH, which must not be its wrapper again.
    folders = os.environ.get("PATH", os.defpath).split(os.pathsep)
    os.environ["PATH"] = os.pathsep.join(one for one in folders if one != os.path.join(toolkit, WRAPPERS))
    try:
        context = read_context(toolkit)
        # SCons and others run compilers with little more than PATH.
        os.environ.update(
            {name: value for name, value in context.search_paths.items() if name not in os.environ}
        )
        with tempfile.TemporaryDirectory(prefix="hipify-py-") as scratch:
            _run(Runner(context, scratch), program, arguments)
    except StepFailedError as failure:
        return failure.status if failure.status > 0 else 128 - failure.status
    except (HipifyError, OSError) as error:
        print(f"{os.path.basename(program)} (hipify-py): error: {error}", file=sys.stderr)
        return 1
    return 0


def _run(runner: Runner, program: str, arguments: Sequence[str]) -> None:
    if program == "nvcc":
        run_nvcc(runner, arguments)
    elif program == "nvidia-smi":
        print(answers.to_nvidia_smi(arguments, runner.context))
    elif program == "__nvcc_device_query":
        print(runner.context.compute_capability)
    elif program == "bin2c":
        from hipify_py.toolchain.stand_in.bin2c import as_c_array  # Its argparse would slow every compile.

        print(as_c_array(arguments))
    elif program not in FOR_NVIDIAS_CODE:
        run_host_compiler(runner, program, arguments)
    elif "--version" in arguments or "-V" in arguments:
        print(answers.version(program, runner.context))
    else:
        raise HipifyError("this tool works only on NVIDIA's code. Leave its step out of the AMD build.")
