"""Write a CMake project for a tree that has none, from the build settings."""

from pathlib import Path, PurePosixPath

from hipify_py.buildfiles.libraries import IN_SHIMS, NO_EQUIVALENT, equivalent_of
from hipify_py.buildfiles.nvcc_table import options_table
from hipify_py.catalogue.shimset import SHIM_FOLDER, shim_root
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.options import hipcc_options, include_folders
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.rendering import render
from hipify_py.toolchain.targets import Platform
from hipify_py.toolchain.units import Language, TreeFile, select_units

_GPU_LANGUAGES = {Platform.AMD: "HIP", Platform.NVIDIA: "CUDA", Platform.CPU: ""}
_SEPARABLE = frozenset({"-fgpu-rdc", "-rdc=true", "--relocatable-device-code=true"})
_FOR_THE_LINKER = ("-L", "-Wl,", "-fopenmp", "-pthread", "-fsanitize")


def write_project(plan: Plan) -> Path:
    """Returns the folder of the CMakeLists.txt."""
    gpu_language = _GPU_LANGUAGES[plan.target.platform]
    languages = {Language.GPU: gpu_language, Language.CXX: "CXX", Language.C: "C", None: ""}
    flags = _gpu_flags(plan)
    if "-xhip" in flags:
        languages[Language.CXX] = gpu_language
    units = [unit for unit in _units(plan) if languages[unit.language]]
    sources: dict[str, list[Path]] = {}
    for unit in units:
        sources.setdefault(languages[unit.language], []).append(plan.tree / unit.compiled)
    defines = [f"-D{define}" for define in plan.settings.defines]
    # nvcc has options such as -lineinfo.
    linked = [flag for flag in flags if flag.startswith("-l") and flag not in options_table()]
    compile_flags = [
        flag for flag in flags if flag not in linked and not flag.startswith(("-L", "-Wl,", "-xhip"))
    ]
    suffix = ".hsaco" if plan.target.rocm else ".ptx"
    render(
        "CMakeLists.txt.j2",
        plan.work / "project/CMakeLists.txt",
        kind=plan.kind,
        product=PurePosixPath(plan.name.replace(".", "/") if plan.kind == "extension" else plan.name),
        gpu_language=gpu_language,
        shims=plan.tree / SHIM_FOLDER,
        support=Path(shim_root(), "cmake/Hipify.cmake"),
        sources=sources,
        code_objects={plan.tree / u.compiled: PurePosixPath(u.source).with_suffix(suffix) for u in units},
        include_dirs=include_folders(plan.settings, plan.source, plan.tree),
        options={"": defines} | ({gpu_language: compile_flags} if gpu_language else {}),
        link_options=[flag for flag in flags if flag.startswith(_FOR_THE_LINKER)],
        separable=not _SEPARABLE.isdisjoint(flags),
        libraries=_libraries(plan, [flag[2:] for flag in linked]),
    )
    return plan.work / "project"


def _units(plan: Plan) -> list[TreeFile]:
    units = select_units(plan.files, plan.settings.sources)
    if plan.kind == "code-objects":
        units = [unit for unit in units if unit.language is Language.GPU]
    if plan.target.platform is Platform.CPU:
        units = [unit for unit in units if unit.language is not Language.GPU]
    if not units:
        raise HipifyError(
            f"none of the sources can be built as {plan.kind} for {plan.target.architectures[0]}"
        )
    return units


def _gpu_flags(plan: Plan) -> list[str]:
    if plan.target.platform is Platform.AMD:
        return [*hipcc_options(plan.settings.flags), *plan.settings.hip_flags]
    return list(plan.settings.flags) if plan.target.platform is Platform.NVIDIA else []


def _libraries(plan: Plan, from_flags: list[str]) -> list[str]:
    libraries = []
    for name in [*plan.settings.libraries, *from_flags]:
        equivalent = equivalent_of(name)
        if equivalent is None or plan.target.platform is Platform.NVIDIA:
            libraries.append(name)
        elif plan.target.platform is Platform.AMD and equivalent != IN_SHIMS:
            if equivalent == NO_EQUIVALENT:
                raise HipifyError(
                    f"the library {name} has no equivalent on AMD; take it out of the build settings"
                )
            libraries.append(equivalent)
    return list(dict.fromkeys(libraries))
