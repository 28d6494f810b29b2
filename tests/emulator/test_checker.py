"""A kernel's mistake ends the run, with the kernel, the thread and the line of the CUDA source."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest

from hipify_py import Settings, translate_tree
from tests.emulating import ARCHITECTURES, compile_program, emulate, output_of
from tests.kernels.amd import build
from tests.kernels.launch import Launch, LaunchError

pytestmark = [pytest.mark.hipcc, pytest.mark.xdist_group("emulator-checker")]

SOURCE = Path(__file__).parent / "programs/faults.cu"
FIRST_THREAD = "(0, 0, 0) of block (0, 0, 0)"
MISTAKES = {
    "write_past_the_end": (
        "a write of 4 bytes",
        "0 bytes past the end of the allocation of 400 bytes",
        "kernel write_past_the_end(int*)",
        "(4, 0, 0) of block (3, 0, 0)",
    ),
    "read_before_the_start": ("a read of 4 bytes", "4 bytes before the allocation", "thread (5, 0, 0)"),
    "read_freed": ("which was freed", "kernel copy(", FIRST_THREAD),
    "read_host_memory": ("host memory is not visible", FIRST_THREAD),
    "read_null": ("near a null pointer", FIRST_THREAD),
    "overrun_shared": ("offset 128 of the block's 128 bytes of shared memory", "thread (16, 0, 0)"),
    "overrun_local": ("bytes of local memory", "thread (3, 0, 0)"),
    "overrun_in_a_call": ("out of bounds", "thread (2, 0, 0)", "add_one"),
    "fail_an_assertion": ("`threadIdx.x < limit' failed", "trapped", "thread (31, 0, 0)"),
    "wait_for_ever": ("hangs", "kernel wait_for_ever(", "thread (40, 0, 0)"),
    "count_for_ever": ("hangs", "raise --hang-seconds", FIRST_THREAD),
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    tree = tmp_path_factory.mktemp("faults")
    translate_tree(SOURCE.parent, tree, Settings(include=(SOURCE.name,)))
    return compile_program(tree / "faults.hip", tree / "faults", "-g", "-O1", f"-I{tree}/hipify-shims")


def marked_line(mistake):
    lines = SOURCE.read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if mistake in line.partition("// ")[2].split())


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_a_program_with_no_mistake_runs_in_silence(program, arch):
    result = emulate(arch, program, "none")
    assert (result.returncode, result.stdout, result.stderr) == (0, "before\nafter\n", "")


@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_reported_once(program, mistake, arch):
    result = emulate(arch, program, mistake, options=["--hang-seconds", "1"] if "for_ever" in mistake else [])
    assert (result.returncode, result.stdout) == (1, "before\n")
    assert [part for part in MISTAKES[mistake] if part not in result.stderr] == [], result.stderr
    assert f"faults.cu:{marked_line(mistake)}:" in result.stderr.partition("emulator: error:")[2]
    assert result.stderr.count("emulator: error:") == 1


def test_a_fault_that_a_script_hides_still_fails_the_run(program):
    hiding = f"{shlex.quote(str(program))} read_null >/dev/null 2>&1; true"
    result = emulate(ARCHITECTURES[0], "sh", "-c", hiding)
    assert result.returncode == 1
    assert "near a null pointer" in result.stderr


def test_a_program_for_another_gpu_is_named(program):
    other = next(name for name in ("gfx1201", "gfx1100", "gfx90a") if name not in ARCHITECTURES)
    result = emulate(other, program, "none")
    assert result.returncode != 0
    assert f"has code for {', '.join(sorted(ARCHITECTURES))}, and none for {other}" in result.stderr


def test_trace_counts_each_launch(program):
    result = emulate(ARCHITECTURES[0], program, "none", options=["--trace"])
    launch = r"(\d+) wave-instructions in [\d.]+ s, blocks \(3, 1, 1\) of \(32, 1, 1\): write_past_the_end"
    count = int(re.search(launch, result.stderr)[1])
    assert count % 3 == 0
    assert 3 * 5 <= count <= 3 * 30
    assert output_of(ARCHITECTURES[0], program, "none") == result.stdout


def test_an_unknown_instruction_is_refused_only_when_it_is_reached(tmp_path):
    (tmp_path / "odd.hip").write_text("""
        #include <hip/hip_runtime.h>
        extern "C" __global__ void odd(int* out, int which) {
            if (which == 1) asm volatile("v_mullit_f32 v1, v1, v1, v1" ::: "v1");
            if (which == 2) asm volatile("buffer_load_b32 v[1:2], off, s[0:3], 0 tfe" ::: "v1", "v2");
            if (which == 3) asm volatile(".long 0xffffffff");
            *out = 7;
        }""")
    code = build(tmp_path / "odd.hip", "gfx1100", tmp_path)

    def run(which):
        return code.run(Launch("odd", {"out": np.zeros(1, np.int32), "which": np.int32(which)}))["out"][0]

    assert run(0) == 7
    for which, reason in [(1, "v_mullit_f32 is not emulated"), (2, "'tfe'"), (3, "not valid machine code")]:
        with pytest.raises(
            LaunchError, match=f"(?s)unknown instruction: [^\n]*{reason}.*kernel odd.*with -g"
        ):
            run(which)
