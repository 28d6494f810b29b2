"""Projects with build files of their own, built with the real toolchain."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.toolchain.binaries import REPOSITORY, gpu_targets, needed_libraries, run

pytestmark = pytest.mark.hipcc

LAUNCHER = "__global__ void k(int* x) { *x = VALUE; }\nint main() { k<<<1, 1>>>(nullptr); }\n"


def copy_example(name, folder):
    ignored = shutil.ignore_patterns("build", "hip")
    shutil.copytree(REPOSITORY / "examples" / name, folder, dirs_exist_ok=True, ignore=ignored)


def test_the_trainer_holds_its_code_objects_and_imports_with_no_gpu(tmp_path):
    shutil.copytree(REPOSITORY / "src", tmp_path / "src")
    shutil.copy(REPOSITORY / "pyproject.toml", tmp_path)
    build = (sys.executable, REPOSITORY / "build-hip.py", "--arch", "gfx1100")
    run(*build)
    assert gpu_targets((tmp_path / "build/gfx1100/iree_trainer/_native.abi3.so").read_bytes()) == {"gfx1100"}
    program = "from iree_trainer import _native; print(_native.gpu_success_name())"
    assert run(sys.executable, "-c", program, cwd="build/gfx1100") == "hipSuccess\n"
    assert "Building" not in run(*build)

    run(*build, "--arch", "gfx942", "--wheel")
    [path] = (tmp_path / "build/wheels").glob("iree_trainer-0.1.0+hip*.gfx1100.gfx942-*.whl")
    with zipfile.ZipFile(path) as wheel:
        assert gpu_targets(wheel.read("iree_trainer/_native.abi3.so")) == {"gfx1100", "gfx942"}
        assert "iree_trainer/__main__.py" in wheel.namelist()


def test_the_cmake_example(cli, tmp_path):
    copy_example("heat", tmp_path)
    cli("build", "--arch", "gfx1100")
    program = tmp_path / "build/gfx1100/bin/heat"
    assert gpu_targets(program.read_bytes()) == {"gfx1100"}
    assert "hipblas" in needed_libraries(program)
    cli("check")


def test_the_kernel_example_rebuilds_only_what_changed(cli, tmp_path, capfd):
    copy_example("kernels", tmp_path)
    cli("build")
    for architecture in ("gfx1100", "gfx942"):
        for name in ("softmax", "count"):
            code = (tmp_path / f"build/{architecture}/{name}.hsaco").read_bytes()
            assert (code[:4], gpu_targets(code)) == (b"\x7fELF", {architecture})
    header = tmp_path / "src/warp.cuh"
    header.write_text(header.read_text().replace("= 16", "= 8"))
    capfd.readouterr()
    cli("build", "--arch", "gfx942")
    printed = capfd.readouterr().out
    assert "softmax" in printed
    assert "count.hip" not in printed


@pytest.mark.parametrize("via", ["stand-in", "translation"])
def test_a_project_that_uses_findcuda_and_installs_nothing(cli, write, tmp_path, via):
    lists = """cmake_minimum_required(VERSION 2.8)
project(old CXX)
find_package(CUDA 10 REQUIRED)
set(CUDA_NVCC_FLAGS "-DVALUE=1 -gencode arch=compute_60,code=sm_60 -Xcompiler -fopenmp")
cuda_add_executable(old main.cu)
"""
    main = LAUNCHER + "void meet() {\n#pragma omp barrier\n}\n"
    write({"src/CMakeLists.txt": lists, "src/main.cu": main, "hipify-py.toml": "keep-names = true\n"})
    cli("build", "src", "--arch", "gfx1100", "--via", via)
    assert gpu_targets((tmp_path / "build/gfx1100/old").read_bytes()) == {"gfx1100"}


def test_a_translated_makefile(cli, write, tmp_path):
    makefile = """NVCC ?= /usr/local/cuda/bin/nvcc
FLAGS = -DVALUE=1 -O0 -Xptxas -v --use_fast_math
$(foreach n,75 80,$(eval FLAGS += -gencode arch=compute_$(n),code=sm_$(n)))
app: main.cu host.o
\t$(NVCC) $(FLAGS) $^ -o $@ -lcudart
"""
    host = "#include <nvrtc.h>\nint drop(nvrtcProgram* p) { return nvrtcDestroyProgram(p); }\n"
    write({"src/Makefile": makefile, "src/main.cu": LAUNCHER, "src/host.c": host})
    cli("build", "src", "out", "--arch", "gfx942", "--via", "translation")
    program = tmp_path / "build/gfx942/app"
    assert gpu_targets(program.read_bytes()) == {"gfx942"}
    assert "hiprtc" in needed_libraries(program)
    assert not (tmp_path / "out/app").exists()


@pytest.mark.usefixtures("installed_on_path")
def test_the_cmake_module_translates_at_build_time(write, tmp_path):
    lists = """cmake_minimum_required(VERSION 3.25)
project(app CXX)
execute_process(COMMAND hipify-py build --cmake-dir OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE)
include("${folder}/HipifyTranslate.cmake")
hipify_translate(.)
add_executable(app main.cu host.cpp)
target_include_directories(app PRIVATE include)
set_source_files_properties(main.cu PROPERTIES COMPILE_DEFINITIONS VALUE=1)
"""
    host = '#include "status.h"\nint status() { return STATUS; }\n'
    header = "#include <cuda_runtime.h>\n#define STATUS cudaSuccess\n"
    write({"CMakeLists.txt": lists, "main.cu": LAUNCHER, "host.cpp": host, "include/status.h": header})
    run("cmake", "-B", "b", "-GNinja", env=os.environ | {"GPU_TARGETS": "gfx942"})
    run("cmake", "--build", "b")
    assert gpu_targets((tmp_path / "b/app").read_bytes()) == {"gfx942"}

    write({"include/status.h": '#include "new.h"\n', "include/new.h": header})
    printed = run("cmake", "--build", "b")
    assert "host.cpp" in printed
    assert "main.hip" not in printed
    write({"include/new.h": "#error seen at once\n"})
    assert "seen at once" in subprocess.run(["cmake", "--build", "b"], capture_output=True, text=True).stdout
