"""hipcc accepts what each row of the tables gives, and objects to untranslated PTX only if it is reached."""

import itertools
import subprocess
from pathlib import Path

import pytest

from hipify_py.core.tables import read_table
from hipify_py.cpp import ptx
from hipify_py.cpp.ptx.forms import forms, operand_types
from hipify_py.cpp.ptx.types import TYPES
from tests.translating import translate_files

pytestmark = pytest.mark.hipcc

REGISTERS = {"pred": "p", "float": "%3", "double": "%4", 8: "%0", 16: "%0", 32: "%1", 64: "%2"}
OPERANDS = '"+h"(v->h), "+r"(v->r), "+l"(v->l), "+f"(v->f), "+d"(v->d)'
VALUES = "struct Values { unsigned short h; unsigned r; unsigned long long l; float f; double d; };\n"


def register(held):
    return REGISTERS.get(held.name) or REGISTERS.get(held.cpp) or REGISTERS[held.bits]


def instructions():
    """Each option of each form at least once."""
    for root, form in ((root, form) for root, listed in forms().items() for form in listed):
        choices = [sorted(choice.options) for choice in form.modifiers + form.types]
        for turn in range(max(map(len, choices), default=1)):
            chosen = [options[turn % len(options)] for options in choices]
            modifiers, names = chosen[: len(form.modifiers)], chosen[len(form.modifiers) :]
            names = [names[0] if name == "=" else name for name in names]
            types = operand_types([TYPES[name] for name in names])
            operands = [register(types[key]) for key in filter(None, [form.destination, *form.sources])]
            if len(form.expressions) == 2 and types[form.destination].lanes == 1:
                operands[0] += "|p"
            yield f"{'.'.join([root, *modifiers, *names])} {', '.join(operands)};"
    for name, type_name, _ in read_table(Path(ptx.__file__).with_name("special_registers.tsv")):
        yield f"mov.{type_name} {register(TYPES[type_name])}, %{name};"


def compile_translated(source, folder, *flags):
    report = translate_files(folder, {"k.cu": source})
    command = [
        "hipcc",
        "-c",
        "-Wall",
        "-Werror",
        "-Wno-unused-command-line-argument",
        "-Ihipify-shims",
        *flags,
    ]
    return report, subprocess.run([*command, "k.hip"], cwd=folder / "hip", capture_output=True, text=True)


def test_every_form(tmp_path):
    texts = (f'"{text}"\n' for text in instructions())
    batches = iter(lambda: "".join(itertools.islice(texts, 40)), "")
    kernels = [
        f'__global__ void k{index}(Values* v) {{ asm(".reg .pred p;"\n{batch}: {OPERANDS}); }}\n'
        for index, batch in enumerate(batches)
    ]
    flags = ["-std=c++14", "-Wno-self-assign", "--offload-arch=gfx1201"]
    report, result = compile_translated(VALUES + "".join(kernels), tmp_path, *flags)
    assert [finding.message for finding in report.findings if finding.code not in ("HP403", "HP406")] == []
    assert result.returncode == 0, result.stderr


def test_untranslated_ptx_fails_only_the_kernel_that_reaches_it(tmp_path):
    source = """
    __device__ inline void unused(int* p) { asm("ldmatrix.x1.b16 {%0}, [%1];" : "=r"(*p) : "l"(p)); }
    __global__ void spared(int* p) { if (sizeof *p == 1) unused(p); }
    __global__ void reaching(int* p) { if (*p) asm("exit;"); }
    """
    _, result = compile_translated(source, tmp_path, "--offload-arch=gfx942", "--offload-device-only")
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    assert len(errors) == 1
    assert errors[0].startswith("k.cu:4:")
    assert "this inline PTX has no translation" in errors[0]
