import pytest

from tests.translating import findings

TAKEN_BY_EVERY_THREAD = {
    "compare-and-swap": "while (atomicCAS(&lock, 0, 1) != 0);",
    "exchange": "do {} while (atomicExch(lock, 1u));",
    "goto": "retry: if (atomicCAS(m, 0, 1)) goto retry;",
}
SAFE = {
    "one-thread": "if (threadIdx.x == 0) { while (atomicCAS(m, 0, 1)); }",
    "after-the-others-left": "if (threadIdx.x) return; while (atomicCAS(m, 0, 1));",
    "retry-loop": "while (atomicCAS(p, old, old + 1) != old) old = *p;",
}


@pytest.mark.parametrize("body", TAKEN_BY_EVERY_THREAD.values(), ids=TAKEN_BY_EVERY_THREAD)
def test_a_lock_that_every_thread_takes_is_reported(body):
    assert findings(f"void f() {{ {body} }}") == [(1, "HP505")]


@pytest.mark.parametrize("body", SAFE.values(), ids=SAFE)
def test_other_loops_on_an_atomic_are_not(body):
    assert findings(f"void f() {{ {body} }}") == []
