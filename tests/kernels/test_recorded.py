import numpy as np
import pytest

from tests.emulating import ARCHITECTURES
from tests.kernels import recording
from tests.kernels.comparison import build_translated, mismatches
from tests.kernels.discovery import load_suite, suite_names


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("name", suite_names())
def test_translated_kernels_compute_what_nvidia_did(name, arch, tmp_path):
    suite = load_suite(name)
    found = mismatches(suite, build_translated(suite, arch, tmp_path), recording.path_of(name))
    assert not found, "\n".join(f"{kernel}: {line}" for kernel, lines in found.items() for line in lines)


@pytest.mark.parametrize("name", suite_names())
def test_each_kernel_has_a_recording_in_which_it_wrote_something(name):
    cases, recorded = load_suite(name).cases, recording.Recording.load(recording.path_of(name))
    assert set(recorded.outputs) == {case.name for case in cases}
    assert [case.name for case in cases if not any(map(np.any, recorded.outputs_of(case).values()))] == []


def test_each_recording_has_its_source():
    assert {path.stem for path in recording.FOLDER.iterdir()} <= set(suite_names())
