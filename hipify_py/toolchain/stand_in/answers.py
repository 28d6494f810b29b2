"""Answer what builds ask of NVIDIA's tools, for the toolkit and the GPU that the settings describe."""

from collections.abc import Sequence

from hipify_py.buildfiles.nvcc_table import options_table
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.stand_in.command_line import Invocation
from hipify_py.toolchain.stand_in.context import Context

_CAPABILITIES = (50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 120)


def to_nvcc(call: Invocation, context: Context) -> str | None:
    capabilities = sorted({*_CAPABILITIES, context.compute_capability})
    if call.has("-V"):
        return version("nvcc", context)
    if call.has("-arch-ls", "-code-ls"):
        return "\n".join(f"{'compute' if call.has('-arch-ls') else 'sm'}_{one}" for one in capabilities)
    if call.has("-h"):
        # Builds search this text for options, and for the architectures in quotes.
        architectures = ",".join(f"'{kind}_{one}'" for kind in ("compute", "sm") for one in capabilities)
        usage = "Usage  : nvcc [options] <inputfile>\n\nThis is hipify-py's stand-in for nvcc. Its options:"
        return "\n".join(
            [usage, *sorted(options_table()), f"Allowed values for --gpu-code: {architectures}."]
        )
    return None


def version(program: str, context: Context) -> str:
    """Builds recognise the first line, and take the numbers from the fourth or from the last V."""
    return (
        f"{program}: NVIDIA (R) Cuda compiler driver\n"
        "This is hipify-py's stand-in for it, and no product of that company.\n"
        "It compiles for AMD GPUs with hipcc.\n"
        f"Cuda compilation tools, release {context.release}, V{context.release}.0\n"
        f"Build cuda_{context.release}.r{context.release}/hipify-py"
    )


def library_option(context: Context) -> str:
    return f"-L{context.toolkit}/lib64"


def surroundings(context: Context) -> str:
    """The start of what -v prints, from which CMake learns the toolkit's folders and its default target."""
    lines = (
        f"_HERE_={context.toolkit}/bin",
        f"TOP={context.toolkit}",
        f"NVVMIR_LIBRARY_DIR={context.toolkit}/nvvm/libdevice",
        f'INCLUDES="-I{context.toolkit}/include"',
        f"LIBRARIES={library_option(context)}",
        f": the code is told -arch compute_{context.compute_capability}",
    )
    return "\n".join(f"#$ {line}" for line in lines)


def to_nvidia_smi(arguments: Sequence[str], context: Context) -> str:
    name = f"AMD {context.architectures[0]}"
    if arguments and arguments[0] in ("-L", "--list-gpus"):
        return f"GPU 0: {name}"
    options = dict(word.partition("=")[::2] for word in arguments)
    capability = f"{context.compute_capability // 10}.{context.compute_capability % 10}"
    known = {"compute_cap": capability, "name": name, "gpu_name": name, "index": "0", "count": "1"}
    fields = options.get("--query-gpu", "").split(",")
    if not arguments:
        return f"hipify-py's stand-in for nvidia-smi\nGPU 0: {name}    CUDA Version: {context.release}"
    if not known.keys() >= set(fields):
        raise HipifyError(f"the stand-in answers only -L, and --query-gpu for {', '.join(known)}")
    values = ", ".join(known[field] for field in fields)
    return values if "noheader" in " ".join(arguments) else f"{', '.join(fields)}\n{values}"
