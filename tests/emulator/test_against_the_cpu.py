"""The emulator computes what the CPU does, when both run the same C++."""

import re
from pathlib import Path

import pytest

from tests.emulating import ARCHITECTURES, compile_program, output_of

SOURCE = Path(__file__).parent / "programs/same_on_both.hip"


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_no_function_differs(arch, tmp_path):
    # Both sides must round after each operation. The host's needs no speed.
    flags = [
        "-std=c++20",
        "-O2",
        "-Xarch_host",
        "-O0",
        "-fwrapv",
        "-ffp-contract=off",
        "-Xarch_host",
        "-fexcess-precision=16",
    ]
    program = compile_program(SOURCE, tmp_path / "program", *flags, architectures=[arch])
    printed = output_of(arch, program)
    assert re.fullmatch(r"\d{3} functions\n", printed), printed


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_narrow_types(arch, tmp_path):
    flags = ["-std=c++17", "-O1", *(["-DFNUZ"] if arch == "gfx942" else [])]
    program = compile_program(
        SOURCE.with_name("narrow_types.hip"), tmp_path / "program", *flags, architectures=[arch]
    )
    assert output_of(arch, program) == "the same\n"
