import pytest

from tests.buildfiles.translation import MAKE_INCLUDE, findings, make_body, translated

CHANGES = {
    "compiler": ("NVCC ?= $(CUDA_HOME)/bin/nvcc", "NVCC ?= $(HIPIFY_HIPCC)"),
    "lookup": ("NVCC := $(shell which nvcc)", "NVCC := $(shell which $(HIPIFY_HIPCC))"),
    "flags-reach-nvcc-through-variables": (
        "CC = nvcc\nDEBUG = -G\nCFLAGS = $(DEBUG) -arch=$(SM) -Xcompiler -Wall\nTAR = -t x\n",
        "CC = $(HIPIFY_HIPCC)\nDEBUG = -ggdb\nCFLAGS = $(DEBUG) $(HIPIFY_ARCH_FLAGS) -Wall\nTAR = -t x\n",
    ),
    "continued-line": (
        "NVCC_FLAGS = -gencode \\\n  arch=compute_80,code=sm_80 --use_fast_math # -G\n",
        "NVCC_FLAGS = \\\n  $(HIPIFY_ARCH_FLAGS) -fgpu-approx-transcendentals"
        " -fgpu-flush-denormals-to-zero # -G\n",
    ),
    "a-comma-in-the-last-argument-of-a-function": (
        "$(foreach n,$(N),$(eval A += -gencode arch=compute_$(n),code=sm_$(n)))\n"
        "A = $(foreach n,$(N),-gencode=arch=compute_$n,code=sm_$n) $(if $(D),-lineinfo,-O3)",
        "$(foreach n,$(N),$(eval A += $(HIPIFY_ARCH_FLAGS)))\n"
        "A = $(foreach n,$(N),$(HIPIFY_ARCH_FLAGS)) $(if $(D),-gline-tables-only,-O3)",
    ),
    "plain-host-compilers": (
        "NVCC_FLAGS = -g -ccbin $(CXX) -ccbin=/usr/bin/g++-11 --compiler-bindir /usr/bin",
        "NVCC_FLAGS = -g",
    ),
    "a-list-of-values": ("NVCC_FLAGS = --define-macro A,B=1", "NVCC_FLAGS = -DA -DB=1"),
    "libraries": ("LIBS = -lcudart -lcublas -lnvidia-ml -lm", "LIBS = -lamdhip64 -lhipblas -lm"),
    "pattern-rule": (
        "OBJ = $(SRC:.cu=.o)\n%.o: %.cu a.cuh\n\t$(NVCC) -dc $< -o $@\n",
        "OBJ = $(SRC:.hip=.o)\n%.o: %.hip a.cuh\n\t$(NVCC) -fgpu-rdc -c $< -o $@\n",
    ),
    "relocatable-link": (
        "a.o: a.cu\n\tnvcc -dc a.cu\na: a.o\n\tnvcc a.o -o a\n",
        "a.o: a.hip\n\t$(HIPIFY_HIPCC) -fgpu-rdc -c a.hip\na: a.o\n\t$(HIPIFY_HIPCC) -fgpu-rdc a.o -o a\n",
    ),
    "sources-beside-objects": (
        "a: a.cu b.o\n\tnvcc $^ -o $@\n",
        "a: a.hip b.o\n\t$(HIPIFY_HIPCC) $(call hipify_inputs,$^) -o $@\n",
    ),
    "prefixed-host-flags": (
        "NVCC_FLAGS = $(addprefix -Xcompiler ,$(CFLAGS))",
        "NVCC_FLAGS = $(addprefix ,$(CFLAGS))",
    ),
    "another-command-on-the-line": (
        "a: ; nvcc -G a.cu && ls -G\n",
        "a: ; $(HIPIFY_HIPCC) -ggdb a.hip && ls -G\n",
    ),
    "toolkit-folder": ("CUDA_HOME ?= /usr/local/cuda", "CUDA_HOME ?= $(HIPIFY_ROCM_PATH)"),
}

UNCHANGED = {
    "comment": "# nvcc a.cu -lcublas\n",
    "messages": "$(info nvcc not found)\na:\n\t@echo building a.cu with nvcc\n",
    "libtool": "a: a.cuh\n\tlibtool --mode=link gcc -Xcompiler -static\n",
    "no-cuda": "CFLAGS = -arch arm64\n",
}


@pytest.mark.parametrize(("before", "after"), CHANGES.values(), ids=CHANGES)
def test_changes(before, after):
    assert make_body(before) == after
    assert findings(before, "Makefile") == []


@pytest.mark.parametrize("text", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(text):
    assert translated(text, "Makefile") == text


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a: ; nvcc -ptx a.cu", "HP702"),
        ("a: ; nvcc -dlink a.o", "HP702"),
        ("a: ; nvcc -cuda a.cu", "HP702"),
        ("a: ; nvcc -ccbin ./mpicxx a.cu", "HP704"),
        ("a: ; nvcc -ccbin $(MPICXX) a.cu", "HP704"),
        ("LIBS = -lcudart -lnvjpeg", "HP703"),
        ("V = $(shell nvcc --version)", "HP704"),
        ("CUDA_SM = $(shell nvidia-smi -L)", "HP704"),
    ],
)
def test_reports(text, code):
    assert findings("\n" + text, "rules.mk") == [(2, code)]


def test_a_template_is_reported_and_copied():
    assert findings("NVCC = nvcc\n", "Makefile.am") == [(1, "HP701")]
    assert translated("NVCC = nvcc\n", "Makefile.am") == "NVCC = nvcc\n"


def test_the_include_leaves_an_interpreter_line_first():
    lines = translated("#!/usr/bin/make -f\nCC = nvcc\n", "Makefile").splitlines(keepends=True)
    assert lines[:2] == ["#!/usr/bin/make -f\n", MAKE_INCLUDE]


def test_a_path_above_the_tree_is_reported():
    text = "run: a.cu\n\t./a ../data\nFLAGS = -I../common\n"
    assert findings(text, "Makefile") == [(3, "HP705")]
    assert findings(text, "one/Makefile") == []
