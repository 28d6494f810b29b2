"""Translates a suite, runs it in the wave model, and compares it with its recording."""

from collections.abc import Sequence
from pathlib import Path

from hipify_py import translate_tree
from hipify_py.settings import Settings
from tests.kernels.case import Suite
from tests.kernels.recording import Recording
from tests.wave_model.launch import LaunchError
from tests.wave_model.program import Program, build


def build_translated(
    suite: Suite, arch: str, folder: Path, flags: Sequence[str] = (), warp: str = "cuda"
) -> Program:
    tree = suite.hip_tree or folder / "hip"
    if not suite.hip_tree:
        translate_tree(suite.tree, tree, Settings(include=(suite.file, "*.cuh", "*.h"), warp=warp))
    kernels = [case.launch.kernel for case in suite.cases]
    source = (tree / suite.file).with_suffix(".hip")
    return build(source, arch, folder, kernels, ["-std=c++17", f"-I{tree / 'hipify-shims'}", *flags])


def mismatches(suite: Suite, program: Program, recording_path: Path) -> dict[str, list[str]]:
    """How each kernel that does not match differs."""
    results, found = {}, {}
    for case in suite.cases:
        try:
            results[case.name] = program.run(case.launch)
        except LaunchError as error:
            found[case.name] = [str(error)]
    if found:
        return found
    recording = Recording.load(recording_path)
    differences = {
        case.name: case.differences(results[case.name], recording.outputs_of(case)) for case in suite.cases
    }
    return {name: lines for name, lines in differences.items() if lines}
