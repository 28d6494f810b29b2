"""Tests of the toolkit's version and of the GPU's compute capability, which settings now answer."""

from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.types import expression_types
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.directives import Branch
from hipify_py.cpp.syntax.expressions import numbers, reachable
from hipify_py.cpp.unit import Unit

VERSION_CHOICE = Code(
    "HP509",
    "toolkit-version-choice",
    Severity.WARNING,
    "The CUDA toolkit's version chooses between two pieces of code.",
    "A toolkit version has no meaning on HIP, so macros like `CUDART_VERSION` read as the `cuda-version` "
    "setting. Check that the branch which this selects is the one that AMD GPUs should run.",
)
VERSION_READ = Code(
    "HP510",
    "virtual-version",
    Severity.NOTE,
    "The code reads a CUDA version or compute capability, and gets the one in the settings.",
    "Macros like `CUDART_VERSION` read as `cuda-version`. The `major` and `minor` of device properties read "
    "as `compute-capability` on every AMD GPU, to agree with `__CUDA_ARCH__`. Tables that are keyed by them, "
    "such as cores for each multiprocessor, describe an NVIDIA GPU. `gcnArchName` tells the real one.",
)

_VERSION_MACROS = frozenset(
    {"CUDART_VERSION", "CUDA_VERSION", "__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__", "__CUDART_API_VERSION"}
)
# A test that every toolkit since this one answers alike chooses nothing any more.
_OLDEST_VERSION = 11_000
_FUTURE_VERSION = 99_090
_CAPABILITY = ("cudaDevAttrComputeCapabilityMajor", "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR")


@rule(_VERSION_MACROS)
def toolkit_versions(unit: Unit) -> Iterator[Outcome]:
    version = f"{unit.settings.cuda_version // 1000}.{unit.settings.cuda_version % 1000 // 10}"
    reported = set()
    for group in unit.document.conditionals:
        test = next((branch for branch in group if _compares_version(unit, branch)), None)
        if test is None:
            continue
        bodies = [unit.words_in(branch.body) for branch in group]
        is_choice = sum(bool(words) and words[0] not in ("error", "include") for words in bodies) > 1
        is_live = _taken(group, _OLDEST_VERSION) != _taken(group, _FUTURE_VERSION)
        if is_choice and is_live and test.test not in reported:
            reported.add(test.test)
            message = f"HIP has no toolkit version, so this chooses as CUDA {version} would"
            yield Report(VERSION_CHOICE, test.start, message, "Check that branch, or set cuda-version.")
        else:
            yield Report(VERSION_READ, test.start, f"this is decided as for CUDA {version}")


@rule({"major", *_CAPABILITY})
def compute_capability(unit: Unit) -> Iterator[Outcome]:
    reads = [offset for offset, _ in unit.find_all(_CAPABILITY)]
    if not unit.words.isdisjoint(("cudaDeviceProp", "cudaGetDeviceProperties")) or unit.has_device_code:
        reads += [offset for offset in unit.find("major") if _is_of_properties(unit, offset)]
    if reads:
        major, minor = divmod(unit.settings.compute_capability, 10)
        message = f"the compute capability reads as {major}.{minor} on every AMD GPU"
        yield Report(VERSION_READ, min(reads), message, "Set compute-capability to change it.")


def _taken(group: list[Branch], version: int) -> list[Branch]:
    names = dict.fromkeys(_VERSION_MACROS, version)
    names |= {"__CUDACC_VER_MAJOR__": version // 1000, "__CUDACC_VER_MINOR__": version % 1000 // 10}
    return list(reachable(group, numbers(names)))


def _compares_version(unit: Unit, branch: Branch) -> bool:
    is_comparison = any(sign in branch.test for sign in "<>=")
    return is_comparison and not _VERSION_MACROS.isdisjoint(unit.words_in(branch.condition))


def _is_of_properties(unit: Unit, offset: int) -> bool:
    access = unit.token_before(offset)
    if access not in (".", "->"):
        return False
    variable = unit.token_before(unit.skip_space_back(offset) - len(access))
    if "prop" in variable.lower():
        return True
    node = unit.document.syntax.node_at(offset)
    owner = node and node.parent and node.parent.field("argument")
    types = {found.name for found in expression_types(unit, owner)} - {"auto"} if owner else set()
    return "cudaDeviceProp" in (types or unit.words)
