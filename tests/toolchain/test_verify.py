import json

import pytest

from hipify_py.toolchain.units import TreeFile
from hipify_py.toolchain.verify.diagnostics import CompileError, Locator
from hipify_py.toolchain.verify.findings import findings_in

KERNEL = "__global__ void k(int* x) { *x = 1; }\n"


def test_an_error_in_a_header_that_is_not_ours_goes_to_the_line_that_led_there(tmp_path):
    printed = """\
In file included from a.cu:2:
In file included from ./inc/b.cuh:7:
/usr/include/hip/x.h:1:2: error: first (aka 'int')
/usr/include/hip/x.h:5:2: error: second
/usr/include/hip/y.h:9:1: note: in instantiation of f
a.cu:30:4: note: in instantiation of g
lld: error: undefined symbol: h
clang++: error: amdgcn-link command failed with exit code 1
"""
    locator = Locator(tmp_path, [TreeFile("a.cu", "a.hip"), TreeFile("inc/b.cuh", "inc/b.cuh")])
    errors = locator.errors(printed, "a.cu")
    assert errors == [
        CompileError("inc/b.cuh", 7, 0, "first (aka 'int')"),
        CompileError("a.cu", 30, 4, "second"),
        CompileError("a.cu", 0, 0, "undefined symbol: h"),
    ]
    assert errors[0].cause == "first"


def test_errors_are_grouped_by_cause(fake_rocm, cli, write):
    fake_rocm()
    write({f"src/{name}.cu": KERNEL for name in "abcd"} | {"src/inc/x.h": ""})
    cli("translate", "src", "out")
    missing = "{}.cu:3:1: fatal error: 'x.h' file not found\n"
    write(
        {"out/a.hip.errors": "Segmentation fault\n"}
        | {f"out/{n}.hip.errors": missing.format(n) for n in "bc"}
    )
    text = cli("verify", "out", "--arch", "gfx1100,gfx942", status=1).stdout
    assert text.startswith("src/a.cu:1:1: error: Segmentation fault [HP204]\n")
    assert "src/b.cu:3:1: error: 'x.h' file not found [HP206]\n      = help: The tree has" in text
    assert "    2 files: 'x.h' file not found\n    1 file: Segmentation fault\n" in text
    assert text.endswith("gfx1100: 1 of 4 compile (25%)\ngfx942: 1 of 4 compile (25%)\n")
    assert "1 of 3" in cli("verify", "out", "*.cu", "!a.cu", "--arch", "gfx942", status=1).stdout
    assert "1 of 1" in cli("verify", "out", "out/d.hip", "--arch", "gfx942").stdout


def test_one_file_that_includes_pytorch_does_not_make_the_others_need_it(fake_rocm, cli, write):
    fake_rocm()
    write(
        {"src/a.cu": KERNEL, "src/op.cu": '#include "op.h"\n', "src/op.h": "#include <torch/extension.h>\n"}
    )
    cli("translate", "src", "out")
    assert "PyTorch" not in cli("verify", "out", "a.cu", "--arch", "gfx942").output
    assert "files that include it will fail" in cli("verify", "out", "--arch", "gfx942").output
    assert "has no PyTorch" in cli("verify", "out", "op.cu", "--arch", "gfx942", status=2).output


def test_a_file_that_compiles_only_inside_another_is_not_a_unit(fake_rocm, cli, write):
    fake_rocm()
    write({"src/main.cu": '#include "part.cu"\n', "src/part.cu": KERNEL})
    cli("translate", "src", "out")
    write({"out/part.hip.errors": "part.cu:1:1: error: no\n"})
    result = json.loads(cli("verify", "out", "--arch", "gfx942", "--output-format", "json").stdout)
    assert (result["total"], result["compiled"], result["fragments"]) == (1, {"gfx942": 1}, ["part.cu"])


def test_a_database_for_nvcc_gives_the_files_and_their_options(fake_rocm, cli, write, tmp_path):
    rocm = fake_rocm()
    command = (
        "nvcc -forward-unknown-to-host-compiler --options-file i.rsp -D 'A=b c' -std=c++20 -Xcompiler=-fPIC "
        "--generate-code=arch=compute_80,code=[sm_80] -MD -MF a.d -x cu -rdc=true -c ../src/a.cpp -o a.o"
    )
    write({"src/a.cpp": KERNEL, "src/unbuilt.cu": KERNEL, "src/inc/a.h": "", "cuda/cuda_runtime.h": ""})
    write({"b/i.rsp": '-I"../src/inc" -isystem=../cuda -I .'})
    database = [{"directory": str(tmp_path / "b"), "file": "../src/a.cpp", "command": command}]
    write({"b/compile_commands.json": json.dumps(database)})
    cli("translate", "src", "out")
    assert "1 of 1" in cli("verify", "out", "-p", "b", "--arch", "gfx942", "--device-only").stdout
    [logged] = (rocm / "bin/hipcc.log").read_text().splitlines()
    root = tmp_path.resolve()
    assert (
        f" -I {root}/out/inc -I {root}/b -DA=b c -std=c++20 -xhip -fgpu-rdc -I{root}/out/hipify-shims "
        in logged
    )


def test_a_folder_of_the_cuda_tree_gives_way_to_its_translation(fake_rocm, cli, write, tmp_path):
    rocm = fake_rocm()
    write({"src/a.c": "", "src/inc/a.h": ""})
    cli("translate", "src", "out")
    cli("verify", "out", "-I", "src/inc", "--arch", "gfx942")
    assert f"-I{tmp_path.resolve()}/out/inc " in (rocm / "bin/hipcc.log").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("src --arch gfx942", "not a translated tree"),
        ("out b.cu --arch gfx942", "no C, C++ or CUDA file matches 'b.cu'"),
        ("out --arch cpu", "AMD's GPUs alone"),
        ("out --arch gfx942 -I nowhere", "not a folder"),
        ("out --arch gfx942 -p src/a.cu", "not a compilation database"),
        ("out --arch gfx942 --flag=-ptx", "no equivalent"),
    ],
)
def test_bad_usage(fake_rocm, cli, write, arguments, message):
    fake_rocm()
    write({"src/a.cu": KERNEL})
    cli("translate", "src", "out")
    assert message in cli("verify", *arguments.split(), status=2).stderr


@pytest.mark.hipcc
def test_the_real_compiler_reports_at_the_lines_of_the_cuda_source(cli, write):
    kernel = "__global__ void k(int* x) {\n#ifdef __gfx942__\n    *x = absent;\n#endif\n}\n"
    write(
        {
            "src/it's $(a) b.cu": kernel,
            "src/plain.c": "#include <cuda_runtime.h>\nint new(void) { return cudaDeviceSynchronize(); }\n",
        }
    )
    cli("translate", "src", "out")
    arguments = ("--arch", "gfx1100,gfx942", "--syntax-only", "--output-format", "json")
    result = json.loads(cli("verify", "out", *arguments, status=1).stdout)
    assert result["compiled"] == {"gfx1100": 2, "gfx942": 1}
    [cause] = result["causes"]
    assert cause["message"] == "use of undeclared identifier 'absent'"
    assert cause["places"] == [{"path": "it's $(a) b.cu", "line": 3, "column": 10}]


def test_a_builds_output_becomes_findings(tmp_path, write):
    write({"src/lib/a.cu": "\nint f(int n) { int v[n] = {1}; }\n"})
    printed = """\
[1/2] Building CUDA object
lib/a.cu:1:1: warning: unused
lib/a.cu:1:1: note: because
lib/a.cu:2:20: error: variable-sized object may not be initialized
/somewhere/copy/lib/b.cpp:4:3: error: 'cuGLCtxCreate' was not declared in this scope
/usr/include/lib/b.cpp:9:9: error: not ours
make: *** [all] Error 1
"""
    files = [TreeFile("lib/a.cu", "lib/a.hip"), TreeFile("lib/b.cpp", "lib/b.cpp")]
    first, second = findings_in(printed, tmp_path / "out", files, tmp_path / "src")
    assert (first.path, first.line, first.code) == ("lib/a.cu", 2, "HP205")
    assert first.excerpt == "int f(int n) { int v[n] = {1}; }"
    assert "std::vector" in first.help
    assert (second.path, second.line, second.code) == ("lib/b.cpp", 4, "HP207")


@pytest.mark.parametrize(
    ("error", "help"),
    [
        ("'deep/b.h' file not found", "has this header in lib:"),
        ("deep/b.h: No such file or directory", "has this header in lib:"),
        ("'lib/deep/b.h' file not found", "has this header in .:"),
        ("'other.h' file not found", "install its library"),
    ],
)
def test_a_missing_header_is_looked_for_in_the_tree(tmp_path, error, help):
    files = [TreeFile("a.cu", "a.hip"), TreeFile("lib/deep/b.h", "lib/deep/b.h")]
    (finding,) = findings_in(f"a.cu:1:10: fatal error: {error}", tmp_path, files, None)
    assert (finding.code, help in finding.help) == ("HP206", True)


def test_a_note_may_show_the_cause(tmp_path):
    printed = (  # From ROCm 6.4, shortened.
        "a.cu:1:17: error: constexpr variable 'y' must be initialized by a constant expression\n"
        "a.cu:1:25: note: read of member 'struct (anonymous struct)' of union with active member 'data' "
        "is not allowed in a constant expression\n"
    )
    (finding,) = findings_in(printed, tmp_path, [TreeFile("a.cu", "a.hip")], None)
    assert (finding.code, "Before ROCm 7" in finding.help) == ("HP205", True)


@pytest.mark.parametrize("settings", [{}, {"hipify-py.toml": 'source = "src"\noutput = "out"\n'}])
@pytest.mark.parametrize("change", ["edited", "removed"])
def test_a_stale_tree_is_not_judged(fake_rocm, cli, write, tmp_path, settings, change):
    rocm = fake_rocm()
    write({f"src/{name}.cu": KERNEL for name in "abc"} | settings)
    cli("translate", "src", "out")
    write({"src/a.cu": "syntax error"}) if change == "edited" else (tmp_path / "src/a.cu").unlink()
    result = cli("verify", "out", "--arch", "gfx942", status=1)
    assert f"out/a.hip:1:1: error: {'stale' if change == 'edited' else 'orphaned'}" in result.stdout
    assert not (rocm / "bin/hipcc.log").exists()


BUILDS = {
    "cmake": {
        "CMakeLists.txt": "set(HEADERS ${PROJECT_SOURCE_DIR}/inc)\ninclude_directories(${HEADERS})\n"
        "add_executable(a a.cu)\nadd_executable(b b.cu)\ntarget_compile_definitions(a PRIVATE N=4)\n"
        "target_compile_definitions(b PRIVATE WRONG)\nif(DEBUG)\nadd_definitions(-DWRONG)\nendif()\n"
    },
    "make": {
        "Makefile": "SIZE = 4\nFLAGS = -I inc\nFLAGS += -DN=$(SIZE) -DWRONG=$(shell date)\n"
        "ifdef DEBUG\nFLAGS += -DWRONG\nendif\n"
    },
    "database": {
        "build/compile_commands.json": '[{"directory": "..", "file": "a.cu", "command": "nvcc -Iinc -DN=4"}]',
        "Makefile": "FLAGS = -DWRONG\n",
    },
}


@pytest.mark.parametrize("build", BUILDS.values(), ids=BUILDS)
def test_folders_and_macros_come_from_the_projects_build(fake_rocm, cli, write, tmp_path, build):
    rocm = fake_rocm()
    files = build | {"a.cu": "#include <deep/x.h>\n" + KERNEL, "inc/a.h": "", "other/deep/x.h": ""}
    write({f"src/{name}": text for name, text in files.items()})
    cli("translate", "src", "out")
    cli("verify", "out", "--arch", "gfx942", "--device-only")
    logged, out = (rocm / "bin/hipcc.log").read_text(), tmp_path.resolve() / "out"
    assert f" -I {out}/inc -DN=4 -idirafter{out}/other " in logged
    assert "WRONG" not in logged


ONLY_NVCC = {
    "int host_only(); __host__ __device__ int both() { return host_only(); }": "Make the function inline",
    "int table[4]; __global__ void read(int* p) { *p = table[1]; }": "constexpr or __constant__",
    "void fill(int n) { int v[n] = {1}; }": "std::vector",
    "__device__ int on_gpu(); void on_host() { on_gpu(); }": "does not check host functions",
    "__device__ void jump() { goto end; int y = 1; end:; }": "before the jump",
    "template <class T> void declare() { T::type q; }": "Add the keyword",
    'struct S { __device__ S() { printf("x"); } }; struct W { using type = S; }; template <class T> '
    "__global__ void k() { __shared__ typename T::type s; } void run() { k<W><<<1, 1>>>(); }": "aligned",
    "void flat() { float2 z[2] = {fabsf(1), 2, 3, 4}; }": "braces of its own",
    "struct Pen { Pen(int2, int); }; Pen pen({1}, 2);": "every element",
    "template <class T> void clear(T& v) { v = {}; } template void clear(half2&);": "before the braces",
    "template <class T> struct C { static_assert(std::is_trivial_v<T>); }; C<int2> c;": "Weaken",
    "template <class T> __device__ void g(T); template <class T> void g(T*); "
    "template void g(int);": "here too",
    "template <class T> __device__ void set(T size) { size.x = 1; } "
    "__global__ void grow() { set(blockDim); }": "Copy the value",
    "__global__ void one() { extern __shared__ int count; }": "Remove extern",
    "__device__ void marked(__device__ int* p) {}": "Remove the qualifier",
    "__global__ void late() { __shared__ char alignas(8) bytes[8]; }": "__align__",
    "__device__ bool valid(int* p) { return p > 0; }": "nullptr",
    "__device__ unsigned low(int* p) { return (unsigned)p; }": "uintptr_t",
}


@pytest.mark.hipcc
def test_the_real_compilers_errors_get_a_cause_and_a_fix(cli, write):
    write({"src/a.cu": "\n".join(["#include <cuda_fp16.h>", *ONLY_NVCC])})
    cli("translate", "src", "out")
    arguments = ("--arch", "gfx1100", "--syntax-only", "--output-format", "json")
    found = json.loads(cli("verify", "out", *arguments, status=1).stdout)["findings"]
    helps = {finding["line"]: finding["help"] for finding in found if finding["code"] == "HP205"}
    assert [fix for line, fix in enumerate(ONLY_NVCC.values(), 2) if fix not in helps.get(line, "")] == []


@pytest.mark.hipcc
def test_a_vector_built_from_one_value_in_a_template_is_found(cli, write):
    header = (
        "template <class V> __global__ void fill(V* p, float x) {\n"
        "  V zero{0}, none{}, copy{p[0]};\n"
        "  V partial{x};\n"
        "  p[0] = zero, p[1] = none, p[2] = copy, p[3] = partial;\n}\n"
    )
    write(
        {
            "src/fill.cuh": header,
            "src/a.cu": '#include "fill.cuh"\nvoid f(float4* p) { fill<<<1, 1>>>(p, 1); }',
        }
    )
    cli("translate", "src", "out")
    arguments = ("--arch", "gfx1100", "--syntax-only", "--device-only", "--output-format", "json")
    found = json.loads(cli("verify", "out", *arguments).stdout)["findings"]
    assert [(each["path"], each["line"], each["code"]) for each in found] == [("src/fill.cuh", 3, "HP203")]
