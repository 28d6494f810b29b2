"""Which matrix instructions are translated. tests/kernels/ptx_matrix.cu checks what they compute."""

import pytest

from hipify_py import translate_source
from tests.translating import findings

OPERANDS = '{%0,%1}, {%2,%3}, {%4}, {%0,%1};" : "+r"(c), "+r"(d) : "r"(a), "r"(a), "r"(b));'


def only_finding(source):
    (finding,) = translate_source(source.encode(), "unit.cuh").findings
    return finding


def test_only_a_file_with_a_matrix_instruction_gets_their_shim():
    product = f'asm("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {OPERANDS}'
    assert "hipify/ptx/matrix.h" in translate_source(product.encode(), "k.cu").shims
    assert "hipify/ptx/matrix.h" not in translate_source(b'asm("trap;");', "k.cu").shims
    assert findings(product) == []
    assert findings(product, warp="native") == [(1, "HP404")]


@pytest.mark.parametrize(
    "opcode",
    [
        "mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16",
        "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16",
        "mma.sync.aligned.kind::f8f6f4.m16n8k32.row.col.f32.e2m1.e2m1.f32",
        "mma.sync.aligned.m16n8k8.col.row.f16.f16.f16.f16",
        "mma.sync.aligned.m16n8k8.row.col.f16.bf16.bf16.f16",
        "mma.sync.aligned.m16n8k8.row.col.f32.f16.bf16.f32",
        "mma.sync.aligned.m16n8k64.row.col.f16.f16.f16.f16",
        "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rz",
        "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32",
        "ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8",
        "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16",
        "wmma.mma.sync.aligned.row.col.m16n16k16.f16.f16",
        "tcgen05.mma.cta_group::1.kind::f16",
    ],
)
def test_other_forms_get_an_error_that_names_them(opcode):
    finding = only_finding(f'asm("{opcode} {OPERANDS}')
    assert (finding.code, finding.severity) == ("HP402", "error")
    assert opcode[:50] in finding.message


def test_a_wrong_number_of_registers_is_named():
    finding = only_finding(f'asm("mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {OPERANDS}')
    assert finding.code == "HP401"
    assert "takes 4 registers" in finding.message
