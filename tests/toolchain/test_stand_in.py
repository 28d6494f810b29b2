"""Builds that ask for nvcc, run with the real toolchain."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.toolchain.binaries import REPOSITORY, emulated, gpu_targets, needed_libraries, run

pytestmark = pytest.mark.hipcc

PRODUCTS = Path("build/gfx1100")
PRINT_A_CELL = """#include <cstdio>
__device__ int answer();
__global__ void fill(int *cell) { *cell = answer(); }
int compute() {
    int *cell, value = 0;
    cudaMalloc(&cell, sizeof value);
    fill<<<1, 1>>>(cell);
    cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost);
    return value;
}
"""
MAIN = '#include <cstdio>\nint compute();\nint main() { std::printf("%d\\n", compute()); }\n'


@pytest.fixture
def build(cli):
    return lambda *arguments, status=0: cli("build", "src", "--arch", "gfx1100", *arguments, status=status)


def test_the_meson_example(cli):
    shutil.copytree(REPOSITORY / "examples/histogram", ".", dirs_exist_ok=True)
    assert "histogram (with GPU code)" in cli("build", "--arch", "gfx1100").stderr
    assert emulated(PRODUCTS / "histogram", "abba!") == "! 1\na 2\nb 2\n"


def test_make_with_a_device_link_a_wrapper_and_computed_targets(build, write, capfd):
    makefile = """include ../src/make.config
$(foreach n,75 80,$(eval TARGETS += -gencode arch=compute_$(n),code=sm_$(n)))
all: app again
app: main.o compute.o libanswer.a
\t$(NVCC) $(TARGETS) -dlink compute.o -L. -lanswer -o device.o
\tg++ -flto main.o compute.o device.o -L. -lanswer -o app -L$(TOOLKIT)/lib64 -lcudart -lcufftw
again: app
\t$(NVCC) -ccbin ./mpicxx -lanswer main.o compute.o -L. -o again
libanswer.a: answer.cu
\t$(NVCC) $(TARGETS) -ccbin ./mpicxx -rdc=true -lib -o $@ $<
%.o: %.cu
\t$(NVCC) $(TARGETS) -Xcompiler -Werror,-fno-gnu-unique,-fno-such-option -MMD -MP -dc $<
%.o: %.cpp
\tg++ -flto -fno-fat-lto-objects -c $<
"""
    write(
        {
            "src/Makefile": makefile,
            "src/make.config": "TOOLKIT = /usr/local/cuda\nNVCC = $(TOOLKIT)/bin/nvcc\n",
            "src/mpicxx": '#!/bin/sh\nexec g++ -I"$(dirname "$0")/mpi" -DWRAPPER=2 "$@"\n',
            "src/mpi/mpi.h": "#define MPI 40\n",
            "src/answer.cu": "#include <mpi.h>\n__device__ int answer() { return MPI + WRAPPER; }\n",
            "src/compute.cu": '#include "own.h"\n' + PRINT_A_CELL,
            "src/own.h": "",
            "src/main.cpp": MAIN,
        }
    )
    os.chmod("src/mpicxx", 0o755)
    build()
    said = capfd.readouterr().err
    assert "-fno-such-option, so CUDA files are compiled without" in said
    assert "-lcufftw is left out" in said
    assert emulated("sh", "-c", "./app && ./again", cwd=PRODUCTS) == "42\n42\n"
    rules = Path("build/.work/gfx1100/make/compute.d").read_text()
    assert rules.startswith("compute.o : compute.cu \\\n")
    assert "\nown.h:\n" in rules

    # A fresh copy takes the object that has not changed from the last build, and compiles the other.
    write({"src/mpi/mpi.h": "#define MPI 50\n"})
    build("--target", "app")
    assert emulated(PRODUCTS / "app") == "52\n"


def test_a_script_with_generated_sources_and_a_header_from_elsewhere(build, write, tmp_path):
    script = f"""set -e
mkdir made obj
echo '__device__ int lanes() {{ return __popc(__ballot_sync(0xffffffff, 1)); }}' > made/lanes.cuh
cat head.txt compute.txt > made/compute.cu
nvcc -c -odir obj -I{tmp_path}/elsewhere -Xcompiler -fopenmp made/compute.cu
echo '#include <cuda_runtime.h>
int idle(void) {{ return cudaDeviceSynchronize() == cudaSuccess; }}' > made/idle.c
gcc -c made/idle.c
g++ -fopenmp main.cpp obj/compute.o idle.o -lgomp -lcudart_static -o app
echo 'char cudaMalloc(); int main() {{ return cudaMalloc(); }}' > conftest.c
gcc conftest.c -lcudart -o probe
"""
    head = """#include <omp.h>
#include <outside.cuh>
#include "lanes.cuh"
__device__ int answer() { return lanes() + outside(); }
int threads() {
    int sum = 0;
#pragma omp parallel num_threads(3) reduction(+ : sum)
    sum += omp_get_thread_num();
    return sum;
}
"""
    outside = "inline __device__ int outside() { return __CUDACC_VER_MAJOR__ + cudaSuccess; }\n"
    main = MAIN.replace("int main", "int threads();\nint main").replace(
        "compute())", "compute() * threads())"
    )
    write(
        {"src/build.sh": script, "src/head.txt": head, "src/compute.txt": PRINT_A_CELL, "src/main.cpp": main}
    )
    write({"elsewhere/outside.cuh": outside})
    build("--command", "sh build.sh")
    assert emulated(PRODUCTS / "app") == f"{(1 + 12) * (0 + 1 + 2)}\n"
    assert Path("elsewhere/outside.cuh").read_text() == outside


def test_code_objects_load_and_take_a_staged_launch(build, write):
    script = """set -e
nvcc -arch=compute_75 -ptx scale.cu
nvcc -fatbin scale.ptx
bin2c --const --name image scale.fatbin > image.h
gcc main.c arguments.c -lcuda -o app
"""
    kernel = """extern "C" __global__ void scale(int *cells, int add, float by) {
    extern __shared__ int own[];
    own[threadIdx.y * blockDim.x + threadIdx.x] = add;
    __syncthreads();
    atomicAdd(cells, own[0] * by);
}
"""
    arguments = """#include <cuda.h>
int stage(CUfunction function, CUdeviceptr cell) {
    return cuParamSetv(function, 0, &cell, sizeof cell) || cuParamSeti(function, 8, 5) ||
           cuParamSetf(function, 12, 2.0f) || cuParamSetSize(function, 16) || !cuParamSeti(function, 4094, 0);
}
"""
    main = """#include <cuda.h>
#include <stdio.h>
#include "image.h"
int stage(CUfunction, CUdeviceptr);
int main(void) {
    CUmodule from_file, from_memory;
    CUfunction one, other;
    CUdeviceptr cell;
    int sum = 0;
    if (cuInit(0) || cuModuleLoad(&from_file, "scale.ptx") || cuModuleLoadData(&from_memory, image)) return 1;
    if (cuModuleGetFunction(&one, from_file, "scale")) return 2;
    if (cuModuleGetFunction(&other, from_memory, "scale")) return 2;
    if (cuMemAlloc(&cell, 4) || cuMemsetD32(cell, 0, 1) || stage(one, cell) || stage(other, cell)) return 3;
    if (cuFuncSetBlockShape(one, 4, 2, 1) || cuFuncSetBlockShape(other, 1, 1, 1)) return 4;
    if (cuFuncSetSharedSize(one, 32) || cuFuncSetSharedSize(other, 4)) return 5;
    if (cuLaunchGrid(one, 3, 2) || cuLaunch(other) || cuMemcpyDtoH(&sum, cell, 4)) return 6;
    printf("%d\\n", sum);
}
"""
    write({"src/build.sh": script, "src/scale.cu": kernel, "src/arguments.c": arguments, "src/main.c": main})
    build("--command", "sh build.sh")
    assert emulated("./app", cwd=PRODUCTS) == f"{(4 * 2 * 3 * 2 + 1) * 10}\n"


def test_the_host_compiler_takes_what_nvcc_cuda_writes(build, write):
    write({"src/k.cu": PRINT_A_CELL + "__device__ int answer() { return 7; }\n", "src/main.cpp": MAIN})
    build("--command", "nvcc -cuda k.cu && g++ main.cpp k.cu.cpp.ii -lcudart -o app")
    assert emulated(PRODUCTS / "app") == "7\n"


@pytest.mark.parametrize("via", ["stand-in", "translation"])
def test_cmake_with_what_text_does_not_show(build, write, via):
    lists = """cmake_minimum_required(VERSION 3.24)
project(app LANGUAGES CXX)
option(APP_GPU "Use the GPU" OFF)
if(APP_GPU)
  set(CMAKE_CUDA_ARCHITECTURES native)
  set(CMAKE_CUDA_STANDARD 14)
  enable_language(CUDA)
  macro(needs)
    list(APPEND WANTED ${ARGN})
  endmacro()
  needs(cublas nvidia-ml)
  if(CMAKE_CUDA_COMPILER MATCHES "nvcc$")
    find_package(Thrust REQUIRED CONFIG)
    thrust_create_target(Thrust)
    needs(Thrust)
  endif()
  aux_source_directory(lib PARTS)
  add_library(plugin MODULE entry.cpp ${PARTS})
  set_target_properties(plugin PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
  target_compile_options(plugin PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-flto -fno-fat-lto-objects>)
  target_link_options(plugin PRIVATE $<HOST_LINK:-flto>)
  target_link_libraries(plugin ${WANTED})
endif()
"""
    entry = """#include <cublas_v2.h>
int compute();
extern "C" int entry(cublasHandle_t *handle) { return cublasCreate(handle) + compute(); }
"""
    needs_17 = "#include <thrust/version.h>\nstatic_assert(__cplusplus == 201703);\n"
    kernels = needs_17 + PRINT_A_CELL + "__device__ int answer() { return 1; }\n"
    write({"src/CMakeLists.txt": lists, "src/entry.cpp": entry, "src/lib/compute.cu": kernels})
    said = build("--via", via).stderr
    assert "no GPU code was compiled into these products. Try --cmake-option -DAPP_GPU=ON." in said

    assert "no GPU code" not in build("--via", via, "--cmake-option", "-DAPP_GPU=ON").stderr
    plugin = PRODUCTS / "libplugin.so"
    assert gpu_targets(plugin.read_bytes()) == {"gfx1100"}
    assert {"hipblas", "amdhip64"} <= needed_libraries(plugin)
    defined = run("nm", "--dynamic", "--defined-only", "--demangle", plugin)
    assert " entry\n" in defined
    assert " compute()\n" in defined


def test_an_error_of_hipccs_becomes_a_finding_at_the_cuda_line(build, write):
    write({"src/lib/k.cu": "int host();\n__global__ void k() { host(); }\n"})
    said = build("--command", "cd lib; nvcc -c k.cu", status=1).stderr
    assert re.search(r"src/lib/k.cu:2:\d+: error: .*\[HP\d+\]\n +2 \| __global__", said)


def test_a_configure_script_finds_the_toolkit(build, write):
    configure = """#!/bin/sh
echo '#include <cuda_runtime.h>
int main(void) { int count; return cudaGetDeviceCount(&count); }' > conftest.c
cc -I"${1#*=}/include" conftest.c -L"${1#*=}/lib64" -lcudart -o conftest && rm conftest conftest.c &&
sed "s|@NVCC@|${1#*=}/bin/nvcc|" Makefile.in > Makefile
"""
    makefile = "kernel.cubin: kernel.cu\n\t@NVCC@ -cubin $<\n"
    write(
        {"src/configure": configure, "src/Makefile.in": makefile, "src/kernel.cu": "__global__ void k() {}"}
    )
    build("--option=--with-cuda=/usr/local/cuda")
    assert [path.name for path in PRODUCTS.glob("[!.]*")] == ["kernel.cubin"]
    assert gpu_targets((PRODUCTS / "kernel.cubin").read_bytes()) == {"gfx1100"}
