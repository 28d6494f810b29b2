"""Each program, translated and run as AMD machine code, prints what it printed on an NVIDIA GPU."""

import os
import re
import shutil

import pytest

from hipify_py import Settings, translate_tree
from hipify_py.toolchain.rocm import find_rocm
from tests.emulating import ARCHITECTURES, compile_program, emulate
from tests.programs.comparison import differences
from tests.programs.program import RECORDINGS, SOURCES, Program, program_names

IS_ROCM_6 = bool(shutil.which("hipcc")) and find_rocm().hip_version[0] == 6

LEFT_OUT_ON_ROCM_6 = {
    "cufft": ARCHITECTURES,  # Its root has only the headers of hipFFT.
    "cudnn": ARCHITECTURES,  # Its MIOpen cannot compile kernels.
    "cublaslt": ARCHITECTURES,  # It has only the headers of hipBLASLt.
    "cublas": ["gfx942"],  # Its rocBLAS has no code for this GPU.
    "curand": ["gfx942"],  # Nor has its rocRAND.
}
LEFT_OUT_ON_ROCM_7 = {"cublaslt": ["gfx942"]}  # Debian's hipBLASLt has no code for this GPU.


def architectures_for(name):
    left_out = (LEFT_OUT_ON_ROCM_6 if IS_ROCM_6 else LEFT_OUT_ON_ROCM_7).get(name, [])
    return [architecture for architecture in ARCHITECTURES if architecture not in left_out]


def build(program, architectures, folder):
    report = translate_tree(SOURCES, folder, Settings(include=(program.source.name, "*.cuh")))
    assert report.ok, report.findings
    flags = ["-std=c++17", f"-I{folder / 'hipify-shims'}", *(f"-l{name}" for name in report.libraries)]
    return compile_program(
        folder / f"{program.name}.hip", folder / "program", *flags, architectures=architectures
    )


@pytest.mark.hipcc
@pytest.mark.parametrize("name", [name for name in program_names() if architectures_for(name)])
def test_prints_what_it_printed_on_nvidia(name, tmp_path):
    program = Program(name)
    executable = build(program, architectures_for(name), tmp_path)
    # MIOpen's search would try assembly kernels that Debian's build lacks, and remember what it found.
    miopen = {"MIOPEN_DEBUG_CONV_IMPLICIT_GEMM": "0", "MIOPEN_USER_DB_PATH": str(tmp_path)}
    faults = []
    for architecture in architectures_for(name):
        result = emulate(architecture, executable, env=os.environ | miopen, timeout=900)
        found = differences(result.stdout.splitlines(), program.recorded())
        if not program.ended_as_meant(result.returncode, result.stderr):
            found.append(f"status {result.returncode}\n{result.stderr}")
        faults += [f"on {architecture}:\n{fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_every_program_has_a_recording():
    assert sorted(path.stem for path in RECORDINGS.iterdir()) == program_names()
    assert all(Program(name).recorded() for name in program_names())


def test_a_program_names_the_libraries_that_recording_it_needs():
    for program in map(Program, program_names()):
        called = re.findall(r"\b(cublasLt|cublas|cudnn|cufft|curand)[A-Z]\w*\(", program.source.read_text())
        assert set(called) <= set(program.libraries), program.name
