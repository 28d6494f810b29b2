"""Translate a CMake file. What a rename cannot do is left to shims/cmake/Hipify.cmake."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hipify_py.buildfiles import codes
from hipify_py.buildfiles.cmake_options import translate_options
from hipify_py.buildfiles.cmake_parser import Argument, CMakeSyntaxError, Command, parse
from hipify_py.buildfiles.editing import (
    TOOLKIT_FOLDER,
    Draft,
    line_ending,
    mentions_cuda,
    path_to_shims,
)
from hipify_py.buildfiles.libraries import HIP_RUNTIME, IN_SHIMS, NO_EQUIVALENT, equivalent_of
from hipify_py.buildfiles.nvcc_options import NO_EQUIVALENT_HELP
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Report
from hipify_py.settings import Settings

SUPPORT = "cmake/Hipify.cmake"

_WORTH_A_LOOK = re.compile(r"c(?:u|ccl|ommand)|n(?:v|ccl|pp)|thrust|-|\*\.c")
_READS_FILES = re.compile(r"\w*(?:include\w*|add_(?:executable|library|subdirectory)|_sources)")
_VARIABLE = re.compile(r"\bCMAKE_CUDA_(\w+)")
# Conditions on these are about nvcc, so they are answered for the toolkit that the shims stand for.
_ANSWERED_BY_SUPPORT = {
    "COMPILER_ID": "HIPIFY_CUDA_COMPILER_ID",
    "COMPILER_VERSION": "HIPIFY_CUDA_VERSION",
    "COMPILER_TOOLKIT_VERSION": "HIPIFY_CUDA_VERSION",
    "TOOLKIT_INCLUDE_DIRECTORIES": "HIPIFY_INCLUDE_DIRS",
}
_WITHOUT_EFFECT = frozenset({"HOST_COMPILER", "RUNTIME_LIBRARY", "RESOLVE_DEVICE_SYMBOLS"})
_PROPERTIES = frozenset(
    f"CUDA_{name}"
    for name in (
        "ARCHITECTURES",
        "COMPILER_LAUNCHER",
        "EXTENSIONS",
        "SEPARABLE_COMPILATION",
        "STANDARD",
        "STANDARD_REQUIRED",
        "VISIBILITY_PRESET",
    )
)
_NVIDIA_PRODUCT = re.compile(r"CUDA_(PTX|CUBIN|FATBIN|OPTIX)_COMPILATION|cuda_compile\w*|cuda_wrap_srcs")
_TARGET = re.compile(r"\bCUDA::(\w*)")
_FEATURE = re.compile(r"\b(cuda)_std_(?=[\d$])")
_LANGUAGE_TEST = re.compile(r"\$<(?:(?:COMPILE|LINK)_LANG(?:UAGE|_AND_ID)|CUDA_COMPILER_ID):[\w,]*")
_COMPILER = re.compile(
    r"\$\{(?:CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE|CUDAToolkit_NVCC_EXECUTABLE)\}|(?:.*/)?nvcc"
)
_RENAMED_COMMANDS = {
    "cuda_add_executable": "hipify_add_executable",
    "cuda_add_library": "hipify_add_library",
    "cuda_add_cublas_to_target": "hipify_add_hipblas_to_target",
    "cuda_add_cufft_to_target": "hipify_add_hipfft_to_target",
    "cuda_include_directories": "include_directories",
    "cuda_select_nvcc_arch_flags": "hipify_select_arch_flags",
}
_PACKAGES = {"CUDAToolkit": "hipify_find_toolkit", "CUDA": "hipify_find_legacy_toolkit"}
_NVIDIA_PACKAGES = frozenset(
    {"cccl", "cub", "cudnn", "libcudacxx", "nccl", "nvidiacutlass", "nvtx3", "thrust"}
)
_NVIDIA_HEADERS = frozenset({"cublas_v2.h", "cuda.h", "cuda_runtime.h", "cudnn.h", "nccl.h", "nvml.h"})
_TAKE_LANGUAGES = frozenset(
    {
        "check_compiler_flag",
        "check_language",
        "check_linker_flag",
        "check_source_compiles",
        "check_source_runs",
        "enable_language",
    }
)
_CONDITIONS = frozenset({"if", "elseif", "else", "endif", "while", "endwhile"})
_ARCHITECTURES = "${HIPIFY_ARCHITECTURES}"


def translate(text: str, path: str, settings: Settings) -> Iterator[Edit | Report | Need]:
    if f'hipify-shims/{SUPPORT}")' in text:
        yield from (Need(SUPPORT), Need("hipify/config.h"))
        return
    if not mentions_cuda(text):
        return
    try:
        commands = list(parse(text))
    except CMakeSyntaxError as error:
        yield Report(
            codes.NOT_TRANSLATED, error.offset, str(error), "Fix the syntax; the file is copied as it is."
        )
        return
    draft = Draft(text)
    own_targets = {c.arguments[0].text for c in commands if c.name == "add_library" and c.arguments}
    lowered = text.lower()
    for command in commands:
        if _WORTH_A_LOOK.search(lowered, command.start, command.end):
            _translate_command(draft, command, own_targets, settings.keep_names)
    if ".." in text and path.endswith("CMakeLists.txt"):
        inputs = (command for command in commands if _READS_FILES.fullmatch(command.name))
        draft.review_way_up(((at.start, at.end) for command in inputs for at in command.arguments), path)
    if draft.needs_support:
        yield _include_support(text, path, commands)
        yield from (Need(SUPPORT), Need("hipify/config.h"))
    yield from draft.finish()


def _include_support(text: str, path: str, commands: list[Command]) -> Edit:
    """Before the first command, since project() must see what it sets, but after cmake_minimum_required()."""
    first = commands[commands[0].name == "cmake_minimum_required" and len(commands) > 1]
    line = f'include("${{CMAKE_CURRENT_LIST_DIR}}/{path_to_shims(path)}/{SUPPORT}")'
    if first is commands[0]:
        return Edit(0, 0, line + line_ending(text))
    return Edit(commands[0].end, commands[0].end, line_ending(text) + line)


def _translate_command(draft: Draft, command: Command, own_targets: set[str], keep_names: bool) -> None:
    prose, arguments = _separate_prose(command)
    if command.name == "set" and arguments and arguments[0].text == "CMAKE_CUDA_COMPILER":
        return  # The path of nvcc must not become HIP's compiler; under its own name it does nothing.
    _translate_name(draft, command)
    _translate_architectures(draft, command, arguments)
    _translate_keywords(draft, command, arguments)
    _translate_libraries(draft, command, arguments, own_targets)
    searches = command.name == "string" and any(a.text in ("REGEX", "REPLACE", "FIND") for a in arguments[:1])
    if command.name not in _CONDITIONS and not searches:
        translate_options(draft, command, arguments)
    for argument in arguments:
        if "cu" in argument.text.lower():
            _translate_references(draft, argument)
        if not keep_names and ("*." in argument.text or "cu" in argument.text.lower()):
            draft.rename_sources(argument.start, argument.end)
    for argument in prose:
        for match in _VARIABLE.finditer(draft.text, argument.start, argument.end):
            if draft.text.endswith("${", 0, match.start()):
                _rename_variable(draft, match)


def _separate_prose(command: Command) -> tuple[list[Argument], list[Argument]]:
    """Messages and descriptions, which stay as written, and the arguments that have an effect."""
    if command.name in ("message", "option"):
        return command.arguments, []
    prose = set()
    for index, argument in enumerate(command.arguments):
        if argument.text in ("COMMENT", "DESCRIPTION", "DOC"):
            prose.add(index + 1)
        elif argument.text == "CACHE" and command.name == "set":
            prose.add(index + 2)
    return (
        [argument for index, argument in enumerate(command.arguments) if index in prose],
        [argument for index, argument in enumerate(command.arguments) if index not in prose],
    )


def _translate_name(draft: Draft, command: Command) -> None:
    end = command.start + len(command.name)
    if command.name in _RENAMED_COMMANDS:
        draft.replace(command.start, end, _RENAMED_COMMANDS[command.name])
    elif _NVIDIA_PRODUCT.fullmatch(command.name):
        _refuse_product(draft, command.start, command.name)
    elif command.name in ("find_package", "find_dependency") and command.arguments:
        package = command.arguments[0]
        if package.text in _PACKAGES:
            draft.replace(command.start, end, _PACKAGES[package.text])
        elif package.text.lower() in _NVIDIA_PACKAGES:
            _review_search(draft, package)


def _translate_architectures(draft: Draft, command: Command, arguments: list[Argument]) -> None:
    """Compute capabilities give way to the AMD targets that the build is configured for."""
    texts = [argument.text for argument in arguments]
    values: list[Argument] = []
    if command.name == "set" and texts[:1] == ["CMAKE_CUDA_ARCHITECTURES"]:
        stop = next((i for i, text in enumerate(texts) if text in ("CACHE", "PARENT_SCOPE")), len(texts))
        values = arguments[1:stop]
    elif command.name == "list" and texts[:2] == ["APPEND", "CMAKE_CUDA_ARCHITECTURES"]:
        values = arguments[2:]
    elif "CUDA_ARCHITECTURES" in texts and command.name in ("set_property", "set_target_properties"):
        index = texts.index("CUDA_ARCHITECTURES") + 1
        values = arguments[index:] if command.name == "set_property" else arguments[index : index + 1]
    elif command.name in ("if", "elseif", "foreach"):
        compared = command.name != "foreach" and any(
            t.startswith(("GREATER", "LESS", "VERSION_")) for t in texts
        )
        for argument in arguments:
            if "CMAKE_CUDA_ARCHITECTURES" in argument.text and (compared or "IN_LIST" in texts):
                draft.review(
                    argument.start,
                    "the architectures are now names such as gfx1100, not compute capabilities",
                    "Check which branch the AMD build should take.",
                )
    if values:
        start, end = _outer_span(draft, values[0])[0], _outer_span(draft, values[-1])[1]
        # Parentheses are arguments too, and one may have its partner outside the list.
        between = "".join(draft.text[one.end : other.start] for one, other in pairwise(values))
        kept = re.sub(r"#[^\n]*|[^()]", "", between)
        draft.replace(start, end, f'"{_ARCHITECTURES}"{kept}')


def _outer_span(draft: Draft, argument: Argument) -> tuple[int, int]:
    margin = int(argument.form == "quoted")
    if argument.form == "bracket":
        margin = argument.start - draft.text.rindex("[", 0, argument.start - 1)
    return argument.start - margin, argument.end + margin


def _translate_keywords(draft: Draft, command: Command, arguments: list[Argument]) -> None:
    """The language CUDA, the properties named after it, and its compiler."""
    holds_languages = command.name in _TAKE_LANGUAGES or (
        command.name in ("set", "list") and any("LANG" in argument.text.upper() for argument in arguments[:2])
    )
    texts = ["", *(argument.text for argument in arguments), ""]
    for index, argument in enumerate(arguments):
        before, text, after = texts[index : index + 3]
        if text == "CUDA":
            is_language = (
                holds_languages
                or (command.name == "project" and index > 0)
                or before in ("LANGUAGE", "LINKER_LANGUAGE")
                or (after == "IN_LIST" and "LANG" in texts[min(index + 3, len(texts) - 1)].upper())
            )
            if is_language:
                draft.replace(argument.start, argument.end, "HIP")
        elif "propert" in command.name and text in _PROPERTIES:
            draft.replace(argument.start, argument.start + len("CUDA"), "HIP")
        elif "propert" in command.name and _NVIDIA_PRODUCT.fullmatch(text):
            _refuse_product(draft, argument.start, text)
        elif before == "COMMAND" and _COMPILER.fullmatch(text):
            draft.replace(*_outer_span(draft, argument), "${HIPIFY_COMPILE_COMMAND}")
            if after in ("--version", "-V", "--list-gpu-arch", "--list-gpu-code"):
                draft.review(
                    argument.start, "hipcc answers this differently from nvcc", "Check what reads it."
                )
        elif before == "COMMAND":
            draft.review_tools(argument.start, argument.end)


def _translate_libraries(
    draft: Draft, command: Command, arguments: list[Argument], own_targets: set[str]
) -> None:
    """Libraries given by their plain names."""
    if command.name == "find_path":
        for argument in arguments:
            if argument.text in _NVIDIA_HEADERS:
                _review_search(draft, argument)
    elif command.name in ("target_link_libraries", "link_libraries", "find_library"):
        for argument in arguments[command.name != "link_libraries" :]:
            if argument.text in ("HINTS", "PATHS", "PATH_SUFFIXES"):
                break
            equivalent = equivalent_of(argument.text)
            if equivalent is None or argument.text == "toolkit" or argument.text in own_targets:
                continue
            if command.name != "find_library":
                _link_equivalent(draft, argument.start, argument.end, equivalent)
            elif equivalent == NO_EQUIVALENT:
                _review_search(draft, argument)
            else:
                draft.replace(
                    argument.start, argument.end, HIP_RUNTIME if equivalent == IN_SHIMS else equivalent
                )


def _translate_references(draft: Draft, argument: Argument) -> None:
    span = (draft.text, argument.start, argument.end)
    for match in _VARIABLE.finditer(*span):
        _rename_variable(draft, match)
    for match in _TARGET.finditer(*span):
        if match[1]:
            _link_equivalent(draft, *match.span(), equivalent_of(match[1]) or NO_EQUIVALENT)
        else:
            draft.review(
                match.start(), "the name of this target is computed", "Write the targets' names in full."
            )
    for match in _FEATURE.finditer(*span):
        draft.replace(*match.span(1), "hip")
    for match in _LANGUAGE_TEST.finditer(*span):
        if "CUDA" in match[0]:
            draft.replace(*match.span(), match[0].replace("CUDA", "HIP").replace("NVIDIA", "Clang"))
    for match in TOOLKIT_FOLDER.finditer(*span):
        draft.replace(*match.span(), "${HIPIFY_ROCM_PATH}")


def _rename_variable(draft: Draft, match: re.Match[str]) -> None:
    if match[1] not in _WITHOUT_EFFECT:
        draft.replace(*match.span(), _ANSWERED_BY_SUPPORT.get(match[1], f"CMAKE_HIP_{match[1]}"))


def _link_equivalent(draft: Draft, start: int, end: int, equivalent: str) -> None:
    if equivalent == NO_EQUIVALENT:
        message = f"the library {draft.text[start:end]} has no equivalent on AMD"
        draft.reports.append(Report(codes.UNSUPPORTED_LIBRARY, start, message, NO_EQUIVALENT_HELP))
    else:
        draft.replace(
            start, end, "hipify::" + ("runtime" if equivalent in (HIP_RUNTIME, IN_SHIMS) else equivalent)
        )


def _refuse_product(draft: Draft, offset: int, name: str) -> None:
    advice = 'Build code objects with kind = "code-objects", or run nvcc -fatbin in a custom command.'
    draft.reports.append(
        Report(codes.UNSUPPORTED_OPTION, offset, f"{name} has no equivalent for HIP", advice)
    )


def _review_search(draft: Draft, argument: Argument) -> None:
    draft.review(
        argument.start,
        f"this searches for NVIDIA's {argument.text}, which the AMD build does not use",
        "Make the search optional: ROCm's headers and the libraries that the shims need are always found.",
    )
