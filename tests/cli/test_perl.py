import re
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from hipify_py.catalogue.shimset import shim_root
from hipify_py.cli import main
from hipify_py.cpp.syntax import scan

SOURCE = """\
#include <cuda_runtime.h>
__global__ void k(int *p) { *p = __shfl_down_sync(0xffffffff, *p, 1); }
void run(int *p) { cudaMalloc(&p, 4); k<<<1, 32>>>(p); cudaFree(p); cudaFree(0); }
"""
UNSUPPORTED = "cudnn_frontend::graph g;\n"


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.cu").write_text(SOURCE)
    Path("sub/deep").mkdir(parents=True)
    Path("sub/deep/b.h").write_text("void f(cudaStream_t stream);\n")


def perl(*arguments, input=None):
    return CliRunner().invoke(main, ["perl", *arguments], input=input, catch_exceptions=False)


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_writes_to_standard_output_alone():
    before = files()
    result = perl("a.cu")
    assert (result.exit_code, result.stderr, files()) == (0, "", before)
    assert result.stdout.endswith("hipMalloc(&p, 4); k<<<1, 32>>>(p); hipFree(p); hipFree(0); }\n")
    assert "#include <hipify/" not in result.stdout


@pytest.mark.parametrize("flag", [["-o=out"], ["--o=out"], ["-o", "out"], ["--o", "out"], ["-O=out"]])
def test_output_file(flag):
    assert perl("a.cu", *flag).stdout == ""
    assert Path("out").read_text() == perl("a.cu").stdout


@pytest.mark.parametrize("flag", ["-inplace", "--inplace", "-in"])
def test_in_place_keeps_a_backup_and_the_mode(flag):
    Path("a.cu").chmod(0o640)
    assert perl(flag, "a.cu").stdout == ""
    assert Path("a.cu.prehip").read_text() == SOURCE
    assert "hipMalloc(&p, 4)" in Path("a.cu").read_text()
    assert {Path(name).stat().st_mode & 0o777 for name in ("a.cu", "a.cu.prehip")} == {0o640}


def test_in_place_starts_again_from_the_backup():
    perl("-inplace", "a.cu")
    Path("a.cu.prehip").write_text(SOURCE.replace("&p, 4", "&p, 8"))
    perl("-inplace", "a.cu")
    assert "hipMalloc(&p, 8)" in Path("a.cu").read_text()
    assert "cudaMalloc(&p, 8)" in Path("a.cu.prehip").read_text()


@pytest.mark.parametrize(
    "flags", [["-examine"], ["-no-output"], ["-examine", "-inplace"], ["-no-output", "-o=a.cu"]]
)
def test_no_output_writes_nothing(flags):
    before = files()
    assert (perl(*flags, "a.cu").stdout, files()) == ("", before)


def test_statistics_for_each_file_and_for_all():
    Path("c.cu").write_text("void f(cudaStream_t s) {\n cudaFree(0); cudaFree(0); }\n")
    sections = perl("-examine", "sub/deep/b.h", "c.cu").stderr.split("\n\n")
    assert [re.search("file '(.*)'", section)[1] for section in sections[:3]] == [
        "sub/deep/b.h",
        "c.cu",
        "GLOBAL",
    ]
    assert sections[2].splitlines()[1:] == [
        "  CONVERTED refs count: 4",
        "  TOTAL lines of code: 3",
        "  WARNINGS: 0",
        "[HIPIFY] info: CONVERTED refs by names:",
        "  cudaFree => hipFree: 2",
        "  cudaStream_t => hipStream_t: 2",
    ]


@pytest.mark.parametrize(
    ("flags", "reported"),
    [
        ([], True),
        (["-whitelist=other"], True),
        (["-whitelist=x,cudnn_frontend"], False),
        (["-quiet-warnings"], False),
    ],
)
def test_findings_go_to_standard_error_and_leave_the_status(flags, reported):
    Path("c.hip").write_text(UNSUPPORTED)
    result = perl(*flags, "c.hip")
    assert (result.exit_code, result.stderr.startswith("c.hip:1:1: error")) == (0, reported)


@pytest.mark.parametrize(
    "flag", ["-exclude-dirs=x,sub", "-exclude-dirs={}/sub/deep", "-exclude-files=x,./sub/deep/b.h"]
)
def test_exclusions(flag):
    result = perl("-inplace", flag.format(Path.cwd()), "a.cu", "sub/deep/b.h")
    assert [name for name in files() if name.endswith(".prehip")] == ["a.cu.prehip"]
    assert "Skipping sub/deep/b.h" in result.stderr


def test_the_hip_launch_syntax_wins():
    output = perl(
        "-hip-kernel-execution-syntax", "-cuda-kernel-execution-syntax", "-experimental", "a.cu"
    ).stdout
    assert "hipLaunchKernelGGL(k, 1, 32, 0, 0, p);" in output


@pytest.mark.parametrize("name", ["k.hip", "k.cu.in", "k", "-"])
def test_any_name_is_translated_and_includes_keep_theirs(name):
    text = '#include "other.cu"\nvoid f() { cudaFree(0); }\n'
    Path(name).write_text(text)
    assert perl(name, input=text).stdout.endswith(text.replace("cudaFree", "hipFree"))


@pytest.mark.parametrize("data", [b"int caf\xe9;\r\nint x;", b"\x00\x01\xff cudaFree\x00\x00"])
def test_a_file_without_cuda_keeps_its_bytes(data):
    Path("c.c").write_bytes(data)
    assert perl("c.c").stdout_bytes == data


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-roc", "a.cu"], "-roc is not supported"),
        (["--miopen", "a.cu"], "-miopen is not supported"),
        (["-inplace", "-frobnicate=1", "a.cu"], "-frobnicate is not supported"),
        (["-exclude=x", "a.cu"], "-exclude-dirs or -exclude-files"),
        (["-o=a.cu", "a.cu"], "use -inplace"),
        (["-o=out", "a.cu", "sub/deep/b.h"], "one input file"),
        (["-o=no/out", "a.cu"], "cannot write no/out"),
        (["-inplace", "sub"], "sub is not a file"),
    ],
)
def test_refusals_change_nothing(arguments, message):
    before = files()
    result = perl(*arguments)
    assert (result.exit_code, result.stdout, files()) == (2, "", before)
    assert message in result.stderr


def test_a_missing_file_does_not_stop_the_others():
    result = perl("missing.cu", "sub/deep/b.h")
    assert (result.exit_code, result.stdout) == (2, "void f(hipStream_t stream);\n")
    assert "cannot read missing.cu" in result.stderr


def test_every_shim_can_be_inlined():
    """These mean something else, or nothing, outside a header of their own."""
    unfit = re.compile(r"(?m)^ *#.*(?:pragma once|pragma.*system_header|include_next|__has_include\(<hipify)")
    shims = [path for path in Path(shim_root(), "hipify").rglob("*") if path.is_file()]
    assert len(shims) > 50
    assert [path.name for path in shims if unfit.search(scan.blank(path.read_text()))] == []


@pytest.mark.hipcc
def test_output_compiles_with_no_include_path_and_errors_name_the_source():
    Path("util.h").write_text(
        "#include <nvml.h>\n__device__ inline int half_of(int x) { return __ldcs(&x) / 2; }\n"
    )
    Path("a.cu").write_text(f'#include "util.h"\n{SOURCE}static_assert(__LINE__ == 5);\n')
    perl("-inplace", "util.h")
    Path("a.hip").write_bytes(perl("-hip-kernel-execution-syntax", "a.cu").stdout_bytes)
    command = ["hipcc", "-c", "-Wall", "-Werror", "--offload-arch=gfx1100", "a.hip"]
    assert subprocess.run(command).returncode == 0


@pytest.mark.hipcc
def test_plain_renames_and_statistics_match_hipify_perl():
    if not shutil.which("hipify-perl"):
        pytest.skip("needs hipify-perl")
    Path("c.h").write_text("void f(cudaStream_t s, cudaEvent_t e, cudaEvent_t g);\n")
    arguments = ["-print-stats", "-quiet", "c.h", "sub/deep/b.h"]
    theirs, ours = (
        subprocess.run(["hipify-perl", *arguments], capture_output=True, text=True),
        perl(*arguments),
    )
    assert (ours.stdout, ours.stderr) == (theirs.stdout, theirs.stderr)
