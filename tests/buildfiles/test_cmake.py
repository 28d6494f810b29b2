import re
from pathlib import Path

import pytest

from hipify_py import translate_source
from hipify_py.buildfiles.libraries import amd_libraries, equivalent_of
from hipify_py.catalogue.shimset import shim_root
from tests.buildfiles.translation import CMAKE_INCLUDE, cmake_body, findings, translated

CHANGES = {
    "project": ("project(cuda LANGUAGES CXX CUDA)", "project(cuda LANGUAGES CXX HIP)"),
    "project-named-CUDA": ("project(CUDA CUDA)", "project(CUDA HIP)"),
    "enable-language": ("ENABLE_LANGUAGE(CUDA)", "ENABLE_LANGUAGE(HIP)"),
    "check-language": (
        "check_language(CUDA)\nif(CMAKE_CUDA_COMPILER)\nendif()",
        "check_language(HIP)\nif(CMAKE_HIP_COMPILER)\nendif()",
    ),
    "toolkit": ("find_package(CUDAToolkit 12 REQUIRED)", "hipify_find_toolkit(CUDAToolkit 12 REQUIRED)"),
    "legacy": (
        "find_package(CUDA)\ncuda_add_executable(a a.cu)",
        "hipify_find_legacy_toolkit(CUDA)\nhipify_add_executable(a a.hip)",
    ),
    "imported-targets": (
        "target_link_libraries(a CUDA::cudart_static CUDA::cublas CUDA::nvml)",
        "target_link_libraries(a hipify::runtime hipify::hipblas hipify::runtime)",
    ),
    "plain-libraries": (
        "target_link_libraries(a m curand -lcufft)",
        "target_link_libraries(a m hipify::hiprand -lhipfft)",
    ),
    "find-library": (
        "find_library(L cublas PATH_SUFFIXES cuda)",
        "find_library(L hipblas PATH_SUFFIXES cuda)",
    ),
    "architectures": (
        "set(CMAKE_CUDA_ARCHITECTURES 70 80-real CACHE STRING doc)",
        'set(CMAKE_HIP_ARCHITECTURES "${HIPIFY_ARCHITECTURES}" CACHE STRING doc)',
    ),
    "properties": (
        'set_target_properties(a PROPERTIES CUDA_ARCHITECTURES "70;80" CUDA_STANDARD 17)',
        'set_target_properties(a PROPERTIES HIP_ARCHITECTURES "${HIPIFY_ARCHITECTURES}" HIP_STANDARD 17)',
    ),
    "source-language": (
        "set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)",
        "set_source_files_properties(a.cpp PROPERTIES LANGUAGE HIP)",
    ),
    "sources": (
        'add_library(k a.cu "b c.cu" d.cuh e.cu.in)\nfile(GLOB s *.cu)',
        'add_library(k a.hip "b c.hip" d.cuh e.cu.in)\nfile(GLOB s *.hip)',
    ),
    "feature": (
        "target_compile_features(a PUBLIC cuda_std_20)",
        "target_compile_features(a PUBLIC hip_std_20)",
    ),
    "flags-in-a-string": (
        'set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -arch=sm_80 -Xcompiler -fPIC,-Wall -lineinfo")',
        'set(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS} -fPIC -Wall -gline-tables-only")',
    ),
    "flags-in-a-generator-expression": (
        "add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda -G -Xcompiler=-fPIC,-g>)",
        "add_compile_options($<$<COMPILE_LANGUAGE:HIP>: -ggdb -fPIC;-g>)",
    ),
    "host-arithmetic-stays-on-the-host": (
        'set(CMAKE_CUDA_FLAGS "-O3 -Xcompiler -ffast-math --fmad=false")',
        'set(CMAKE_HIP_FLAGS "-O3 -Xarch_host -ffast-math -ffp-contract=off")',
    ),
    "a-dropped-flag-keeps-its-place": (
        "set_target_properties(a PROPERTIES COMPILE_OPTIONS --expt-relaxed-constexpr CUDA_STANDARD 17)",
        'set_target_properties(a PROPERTIES COMPILE_OPTIONS "" HIP_STANDARD 17)',
    ),
    "custom-command": (
        "add_custom_command(OUTPUT k COMMAND ${CMAKE_CUDA_COMPILER} -fatbin k.cu -o k COMMENT k.cu)",
        "add_custom_command(OUTPUT k COMMAND ${HIPIFY_COMPILE_COMMAND} --genco k.hip -o k COMMENT k.cu)",
    ),
    "version-test": (
        "if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 11.4)\nendif()",
        "if(HIPIFY_CUDA_VERSION VERSION_LESS 11.4)\nendif()",
    ),
    "toolkit-folder": (
        "include_directories(/usr/local/cuda-12.1/include)",
        "include_directories(${HIPIFY_ROCM_PATH}/include)",
    ),
    "message": (
        'message("CUDA flags for a.cu: ${CMAKE_CUDA_FLAGS}")',
        'message("CUDA flags for a.cu: ${CMAKE_HIP_FLAGS}")',
    ),
}

UNCHANGED = {
    "comments": "# project(a CUDA)\n#[=[ enable_language(CUDA)\n]=]\n",
    "option": 'option(WITH_CUDA "Compile a.cu with CUDA" ON)\nif(WITH_CUDA)\nendif()',
    "own-target": "add_library(\n  cublas a.cpp)\ntarget_link_libraries(a cublas)",
    "another-tools-flags": "set(cuda_note 1)\nexecute_process(COMMAND cmake -G Ninja -t 4)",
    "nvcc-path": "set(CMAKE_CUDA_COMPILER /usr/local/cuda/bin/nvcc)",
    "no-cuda": "project(a CXX)\nadd_compile_options(-arch arm64)",
    "off": "set(a 1)\n# hipify-py: off\nadd_library(k a.cu)\n",
}


@pytest.mark.parametrize(("before", "after"), CHANGES.values(), ids=CHANGES)
def test_changes(before, after):
    assert cmake_body(before) == after
    assert findings(before, "CMakeLists.txt") == []


@pytest.mark.parametrize("text", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(text):
    assert translated(text, "CMakeLists.txt") == text


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("target_link_libraries(a CUDA::nppc)", "HP703"),
        ("set_target_properties(a PROPERTIES CUDA_PTX_COMPILATION ON)", "HP702"),
        ("add_custom_command(OUTPUT k COMMAND nvcc -ptx k.cu)", "HP702"),
        ("execute_process(COMMAND cuobjdump a.cu.o)", "HP704"),
        ("find_package(CUDNN REQUIRED)", "HP704"),
        ("if(CMAKE_CUDA_ARCHITECTURES GREATER 70)", "HP704"),
        ("file(GLOB s *.cu*)", "HP704"),
        ("project(a CUDA", "HP701"),
        ('project(a CUDA ")', "HP701"),
        ("project(a CUDA))", "HP701"),
        ("project(a CUDA [=[ ]])", "HP701"),
    ],
)
def test_reports(text, code):
    assert findings("\n" + text, "x.cmake") == [(2, code)]


def test_the_module_is_included_between_the_version_and_the_project():
    text = "cmake_minimum_required(VERSION 3.25)\nproject(a CUDA)\n"
    lines = translated(text, "deep/down/CMakeLists.txt").splitlines(keepends=True)
    assert lines[1] == CMAKE_INCLUDE.replace("}/", "}/../../")
    assert "cmake/Hipify.cmake" in translate_source(text.encode(), "CMakeLists.txt").shims


def test_keep_names_keeps_sources():
    assert cmake_body("project(a CUDA)\nadd_library(k a.cu)", keep_names=True).endswith("(k a.cu)")


@pytest.mark.parametrize("way", ["../../common", '"${CMAKE_CURRENT_SOURCE_DIR}/../.."'])
def test_a_path_above_the_tree_is_reported_once(way):
    text = f"project(a CUDA)\ninclude_directories(x/../../y {way})\ninclude_directories({way})\n"
    assert findings(text, "one/CMakeLists.txt") == [(2, "HP705")]
    assert findings(text, "one/two/CMakeLists.txt") == []


def test_the_module_gives_libraries_the_equivalents_that_the_table_does():
    module = Path(shim_root(), "cmake/Hipify.cmake").read_text()
    pairs = dict(re.findall(r"([\w-]+)=(\w+)", module.partition("set(equivalents")[2].partition(")")[0]))
    assert pairs == {name: equivalent_of(name).replace("amdhip64", "runtime") for name in pairs}
    assert {*pairs.values(), "amdhip64"} >= set(amd_libraries())
