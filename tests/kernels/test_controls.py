"""The comparison can fail: code that takes a wave for a warp is caught on 64 lanes, and only there."""

import numpy as np
import pytest

from tests.kernels import recording
from tests.kernels.amd import build
from tests.kernels.case import Case
from tests.kernels.comparison import mismatches
from tests.kernels.discovery import load_suite
from tests.kernels.launch import Launch

RIGHT_AT_ANY_WIDTH = {"bitonic_sort", "block_sum", "octet_maximum"}


def mismatches_with_a_widened_mask(arch, folder):
    suite = load_suite("warp_idioms")
    header = (suite.tree / "kernel.cuh").read_text()
    widened = header.replace("unsigned kFullMask = 0xffffffffu", "unsigned long long kFullMask = ~0ull")
    (folder / "kernel.cuh").write_text(widened)
    (folder / "idioms.hip").write_text(
        "#include <hip/hip_runtime.h>\n" + (suite.tree / suite.file).read_text()
    )
    kernels = [case.name for case in suite.cases]
    program = build(folder / "idioms.hip", arch, folder, ["-DHIP_ENABLE_WARP_SYNC_BUILTINS"])
    return mismatches(suite, program, recording.path_of(suite.name)), set(kernels)


@pytest.mark.hipcc
def test_a_widened_mask_is_right_on_32_lanes(tmp_path):
    found, _ = mismatches_with_a_widened_mask("gfx1100", tmp_path)
    assert found == {}


@pytest.mark.hipcc
def test_a_widened_mask_gives_wrong_numbers_on_64_lanes(tmp_path):
    found, kernels = mismatches_with_a_widened_mask("gfx942", tmp_path)
    assert kernels - found.keys() == RIGHT_AT_ANY_WIDTH


@pytest.mark.parametrize(
    ("ours", "theirs", "rtol", "agree"),
    [
        pytest.param(np.uint32([1, 2]), np.uint32([1, 3]), 0.9, False, id="integers have no tolerance"),
        pytest.param(np.float32([0.0]), np.float32([-0.0]), 0, False, id="the sign of zero"),
        pytest.param(np.float32([1]), np.float32([1.0000001]), 0, False, id="the last bit"),
        pytest.param(np.float32([np.nan]), np.float32([-np.nan]), 0, True, id="any two NaNs"),
        pytest.param(np.float32([1]), np.float32([1.0000001]), 1e-6, True, id="within the tolerance"),
        pytest.param(np.float32([1]), np.float32([1.00001]), 1e-6, False, id="beyond the tolerance"),
        pytest.param(np.float32([np.nan]), np.float32([1]), 1e-6, False, id="NaN for a number"),
    ],
)
def test_what_counts_as_the_same_result(ours, theirs, rtol, agree):
    case = Case("kernel", Launch("kernel", {}), ("out",), rtol=rtol)
    assert (case.differences({"out": ours}, {"out": theirs}) == []) == agree


def test_a_recording_of_other_inputs_is_refused():
    recorded = recording.Recording.load(recording.path_of("warp_idioms"))
    changed = Case("compact", Launch("compact", {"in": np.zeros(4)}), ("out",))
    with pytest.raises(recording.RecordingError, match="launch has changed"):
        recorded.outputs_of(changed)
