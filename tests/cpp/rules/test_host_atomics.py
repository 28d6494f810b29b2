import pytest

from tests.translating import findings


def findings_in(statement, argument="pinned", allocation="cudaHostAlloc((void **)&pinned, 8, 0)"):
    kernel = f"__global__ void k(int *on_device, Totals *on_host) {{ {statement}; }}\n"
    return findings(f"{kernel}void f() {{ {allocation}; k<<<1, 1>>>(other, {argument}); }}")


@pytest.mark.parametrize(
    "statement", ["atomicMin(&on_host->least, 1)", "atomicInc((unsigned *)on_host + 1, 9)"]
)
@pytest.mark.parametrize("argument", ["pinned", "(Totals *)pinned + 1", "reinterpret_cast<Totals *>(pinned)"])
def test_an_atomic_that_pcie_lacks_is_reported(statement, argument):
    assert findings_in(statement, argument) == [(1, "HP524")]


def test_a_mapped_pointer_counts_as_pinned():
    mapping = "cudaHostGetDevicePointer(&mapped, p, 0)"
    assert findings_in("atomicOr(&on_host->bits, 1)", "mapped", mapping) == [(1, "HP524")]


@pytest.mark.parametrize(
    "statement",
    [
        "atomicAdd(&on_host->sum, 1)",
        "atomicMin_system(&on_host->least, 1)",
        "atomicMin(&on_device[on_host->n], 1)",
    ],
)
def test_other_atomics_and_other_memory_are_not(statement):
    assert findings_in(statement) == []
