"""Turns structurised AMDGPU LLVM IR into IR for the host that calls the functions in runtime/.

`llvm.amdgcn.foo.i32` becomes `model_foo_i32`, so an intrinsic that the runtime lacks is a link error.
"""

import itertools
import re
from collections.abc import Iterator

from tests.wave_model.control_flow import execution_order

# Intrinsics at which a lane waits for the rest of its wave. They call `meet` in the runtime.
CROSS_LANE = re.compile(
    r"call .*@model_(ballot|ds_b?permute|ds_swizzle|read(first)?lane|(update|mov)_dpp|permlane"
    r"|s_barrier|wave_barrier|s_sleep)"
)
# Accesses whose order among lanes code may rely on.
ORDERED_ACCESS = re.compile(r"^  (%\S+ = )?((load|store) (volatile|atomic)|atomicrmw|cmpxchg) ")

FUNCTION = re.compile(r"^(?P<head>define [^\n]*)\n(?P<body>.*?)\n\}\n", re.MULTILINE | re.DOTALL)
SIGNATURE = re.compile(r"@(?P<name>[\w.$]+)\((?P<parameters>.*)\)")
PARAMETER = re.compile(r"(?:[^,(]|\([^)]*\))+")
DYNAMIC_SHARED = re.compile(r"^(@\S+) = external .*addrspace\(3\) global.*\n", re.MULTILINE)
STATIC_SHARED = re.compile(r"^@\S+ = .*addrspace\(3\) global.*", re.MULTILINE)
GPU_ONLY_LINE = re.compile(
    r"^(source_filename |target |attributes |@llvm\.compiler\.used|  fence |declare .*@llvm\.(?!amdgcn)"
    r"|declare .*@llvm\.amdgcn\.wave\.barrier).*\n",
    re.MULTILINE,
)
GPU_ONLY_WORD = re.compile(
    r',? addrspace\(\d+\)| syncscope\("[^"]*"\)| #\d+|, !noalias\.addrspace !\d+| immarg\b'
)
# An empty statement that only hides a value from the optimiser. Its register class becomes the host's.
OPAQUE_VALUE = re.compile(r'( asm (?:sideeffect )?"(?:;[^"]*)?", )"=[vs],0"')
ASSEMBLY = re.compile(r' asm (?:sideeffect )?"[^"].*')

HOST_SPELLING = {
    "addrspacecast": "bitcast",
    "@llvm.fmuladd.": "@llvm.fma.",  # AMD GPUs fuse it
    "@llvm.readcyclecounter(": "@model_cycle_counter(",
    "@llvm.readsteadycounter(": "@model_wall_clock(",
    "@llvm.trap(": "@model_trap(",
}

PRELUDE = """\
@model_dynamic_shared = external global i8
@model_site = external global i32
declare void @model_wave_barrier()
declare void @model_trap()
declare i64 @model_wall_clock()
declare i64 @model_cycle_counter()
"""


class UnsupportedCodeError(Exception):
    """The device code uses something that the model cannot run."""


def retarget(ir: str) -> tuple[str, list[str]]:
    """Returns the host's IR, and the kernels' symbols in the order of its table `model_kernels`."""
    ir = _strip_gpu_dialect(_place_shared_memory(ir))
    kernels: dict[str, str] = {}

    def convert(function: re.Match[str]) -> str:
        head, body = function["head"], function["body"]
        if "amdgpu_kernel" not in head:
            if CROSS_LANE.search(body):
                raise UnsupportedCodeError(f"a cross-lane operation was not inlined: {head}")
            return function[0]
        name, parameters = SIGNATURE.search(head).groups()
        kernels[name] = _entry_point(name, parameters)
        head = re.sub(r"amdgpu_kernel | byref\([^)]*\)", "", head)
        return f"{head}\n{_number_meeting_sites(body)}\n}}\n"

    ir = FUNCTION.sub(convert, ir)
    entries = ", ".join(f"ptr @{name}.entry" for name in kernels)
    table = f"@model_kernels = constant [{len(kernels)} x ptr] [{entries}]\n"
    return PRELUDE + ir + "".join(kernels.values()) + table, list(kernels)


def _place_shared_memory(ir: str) -> str:
    """Gathers all shared memory in one section, which the runtime fills and swaps as a whole."""
    for name in DYNAMIC_SHARED.findall(ir):
        ir = re.sub(re.escape(name) + r"(?![\w.$])", "@model_dynamic_shared", ir)
    return STATIC_SHARED.sub(r'\g<0>, section "model_shared"', DYNAMIC_SHARED.sub("", ir))


def _strip_gpu_dialect(ir: str) -> str:
    ir = GPU_ONLY_WORD.sub("", GPU_ONLY_LINE.sub("", ir))
    for on_gpu, on_host in HOST_SPELLING.items():
        ir = ir.replace(on_gpu, on_host)
    ir = OPAQUE_VALUE.sub(lambda match: match[1].partition('"')[0] + '"", "=r,0"', ir)
    if assembly := ASSEMBLY.search(ir):
        raise UnsupportedCodeError(f"inline assembly:{assembly[0]}")
    return re.sub(r"@llvm\.amdgcn\.([\w.]+)", lambda match: "@model_" + match[1].replace(".", "_"), ir)


def _number_meeting_sites(body: str) -> str:
    """Tells the runtime, before each place where lanes meet, how far into the kernel it is."""
    blocks = {re.match(r"[^:\s]*", block)[0]: block for block in body.split("\n\n")}
    successors = {label: re.findall(r"label %([\w.$-]+)", block) for label, block in blocks.items()}
    order, latches = execution_order(successors)
    sites = itertools.count(1)
    for label in order:
        blocks[label] = "\n".join(_with_sites(blocks[label], label in latches, sites))
    return "\n\n".join(blocks.values())


def _with_sites(block: str, closes_loop: bool, sites: Iterator[int]) -> Iterator[str]:
    for line in block.split("\n"):
        needs_meeting = ORDERED_ACCESS.match(line) or (closes_loop and line.startswith("  br "))
        if needs_meeting or CROSS_LANE.search(line):
            yield f"  store volatile i32 {next(sites)}, ptr @model_site"
        if needs_meeting:
            yield "  call void @model_wave_barrier()"
        yield line


def _entry_point(name: str, parameters: str) -> str:
    """A function that calls the kernel, given its arguments laid out as one struct."""
    types, by_reference = [], []
    for parameter in PARAMETER.findall(parameters):
        struct = re.search(r"byref\((%\"[^\"]*\"|[^)]*)\)", parameter)
        types.append(struct[1] if struct else re.match(r"<[^>]*>|\S+", parameter.strip())[0])
        by_reference.append(bool(struct))
    lines, arguments = [f"define void @{name}.entry(ptr %all) {{"], []
    for index, value_type in enumerate(types):
        lines.append(
            f"  %address{index} = getelementptr {{{', '.join(types)}}}, ptr %all, i32 0, i32 {index}"
        )
        if by_reference[index]:
            arguments.append(f"ptr %address{index}")
        else:
            lines.append(f"  %value{index} = load {value_type}, ptr %address{index}")
            arguments.append(f"{value_type} %value{index}")
    return "\n".join([*lines, f"  call void @{name}({', '.join(arguments)})", "  ret void", "}\n"])
